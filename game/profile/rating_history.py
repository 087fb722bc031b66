"""The player's rating, and the games that it came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from game.profile import rating_model
from game.profile.opponents import Opponent
from game.profile.rating_model import RatingModel
from game.system.files.codec import SALVAGED

LOWEST_RATING = 100
SETTLED_WITHIN = 150  # the doubt below which a rating is no longer a first guess
GAMES_KEPT = 500
OLD_GAMES_A_LEVEL = 4  # the most that an old record is worth: the player has changed since


class GameResult(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @property
    def score(self) -> float:
        return {GameResult.WIN: 1, GameResult.DRAW: 0.5, GameResult.LOSS: 0}[self]


@dataclass(frozen=True)
class RatedGame:
    day: date
    opponent: Opponent
    elo: int  # the opponent's, on that day
    result: GameResult
    before: int | None  # the player's rating, if there was one
    after: int

    @property
    def change(self) -> int | None:
        return None if self.before is None else self.after - self.before


@dataclass
class RatingHistory:
    rating: int | None = None
    best: int = 0  # since the rating first settled
    played: int = 0
    games: list[RatedGame] = field(default_factory=list, metadata=SALVAGED)  # the latest
    chances: RatingModel = field(default_factory=list, metadata=SALVAGED)

    @property
    def best_guess(self) -> int:
        """The middle of the model. Even a newcomer has one."""
        return max(LOWEST_RATING, rating_model.quantile(self.chances, 0.5))

    @property
    def doubt(self) -> int:
        """The player's strength is within this of the rating, two times in three."""
        low, high = (rating_model.quantile(self.chances, share) for share in (1 / 6, 5 / 6))
        return (high - low) // 2

    @property
    def is_settled(self) -> bool:
        return self.doubt < SETTLED_WITHIN

    def start_from(self, record: Iterable[tuple[int, float, float]]) -> None:
        """`record` has the strength of each opponent met, and the points scored and conceded."""
        self.chances = rating_model.of_a_newcomer()
        if self.rating:  # the model was damaged, and an even score at the rating stands in for it
            self.chances = rating_model.after_results(self.chances, self.rating, 5, 5)
            return
        for elo, scored, conceded in record:
            if games := scored + conceded:
                weight = min(1, OLD_GAMES_A_LEVEL / games)
                chances = rating_model.after_results(
                    self.chances, elo, scored * weight, conceded * weight
                )
                self.chances = rating_model.a_game_later(chances)
                self.rating = self.best_guess

    def add(self, day: date, opponent: Opponent, result: GameResult) -> None:
        """Rate one game. The opponent must be a rated one."""
        elo = opponent.elo
        assert elo is not None
        chances, before = rating_model.a_game_later(self.chances), self.rating
        self.chances = rating_model.after_results(chances, elo, result.score, 1 - result.score)
        after = self.best_guess
        # The spreading alone may shift the middle by a point, but a win must never cost one.
        if before is not None and result is not GameResult.DRAW:
            after = max(before, after) if result is GameResult.WIN else min(before, after)
        self.rating, self.played = after, self.played + 1
        if self.best or self.is_settled:
            self.best = max(self.best, after)
        game = RatedGame(day, opponent, elo, result, before, after)
        self.games = [*self.games, game][-GAMES_KEPT:]
