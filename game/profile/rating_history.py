"""The player's rating, and the games that it came from."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import ClassVar

from game.profile import rating_model
from game.profile.opponents import Opponent
from game.profile.rating_model import RatingModel
from game.profile.rating_scale import JIEQI_SCALE, XIANGQI_SCALE, RatingScale
from game.system.files.codec import SKIP_DAMAGED

LOWEST_RATING = 100
SETTLED_WITHIN = 150  # the doubt below which a rating is no longer a first guess
GAMES_KEPT = 500


class GameResult(StrEnum):
    """How a rated game went for the player."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @property
    def score(self) -> float:
        return {GameResult.WIN: 1, GameResult.DRAW: 0.5, GameResult.LOSS: 0}[self]


@dataclass(frozen=True)
class RatedGame:
    """One game, and what it did to the rating."""

    day: date
    opponent: Opponent
    elo: int  # the opponent's rating, on that day
    result: GameResult
    before: int | None  # the player's rating, if there was one
    after: int

    @property
    def change(self) -> int | None:
        return None if self.before is None else self.after - self.before


@dataclass
class RatingHistory:
    """The rating, the model of the player's strength that gives it, and the latest games."""

    scale: ClassVar[RatingScale] = XIANGQI_SCALE

    rating: int | None = None
    best: int = 0  # since the rating first settled
    played: int = 0
    games: list[RatedGame] = field(default_factory=list, metadata=SKIP_DAMAGED)  # the latest
    model: RatingModel = field(default_factory=list, metadata=SKIP_DAMAGED)

    def __post_init__(self) -> None:
        if not rating_model.is_sound(self.model):
            self.model = rating_model.newcomer_model(self.scale)
            if self.rating:  # the model was damaged, and an even score at the rating stands in
                self.model = rating_model.after_results(self.model, self.rating, 5, 5)

    @property
    def best_guess(self) -> int:
        """The middle of the model. Even a newcomer has one."""
        return max(LOWEST_RATING, rating_model.quantile(self.model, 0.5))

    @property
    def doubt(self) -> int:
        """How far the player's strength may be from the rating: within this, two times in three."""
        low, high = (rating_model.quantile(self.model, share) for share in (1 / 6, 5 / 6))
        return (high - low) // 2

    @property
    def is_settled(self) -> bool:
        return self.doubt < SETTLED_WITHIN

    def add(self, day: date, opponent: Opponent, result: GameResult) -> None:
        """Rate one game. The opponent must be a rated one."""
        elo = opponent.on_scale(self.scale).rating
        model, before = rating_model.after_drift(self.model), self.rating
        self.model = rating_model.after_results(model, elo, result.score, 1 - result.score)
        after = self.best_guess
        # The spreading alone may shift the middle by a point, but a win must never cost one.
        if before is not None and result is not GameResult.DRAW:
            after = max(before, after) if result is GameResult.WIN else min(before, after)
        self.rating, self.played = after, self.played + 1
        if self.best or self.is_settled:
            self.best = max(self.best, after)
        game = RatedGame(day, opponent, elo, result, before, after)
        self.games = [*self.games, game][-GAMES_KEPT:]


@dataclass
class JieqiRatingHistory(RatingHistory):
    """The same for Jieqi, on its own scale."""

    scale: ClassVar[RatingScale] = JIEQI_SCALE
