"""What the player has achieved, as far as the game itself or several modes share it.

A mode keeps the rest in a section of the same file, which it declares in its own `record.py`.
"""

from dataclasses import dataclass, field
from datetime import date

from game.profile import upgrades
from game.profile.games.scoring import CountedGame, MatingMove
from game.profile.opponents import Opponent, rival_at
from game.profile.rating_history import JieqiRatingHistory, RatingHistory
from game.rules import Rules, Side
from game.system.files.codec import SKIP_DAMAGED
from game.system.files.versions import JsonFormat

_GAMES_REMEMBERED = 100


@dataclass
class WinLossRecord:
    """The player's record against one opponent."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    unaided_wins_as: list[Side] = field(default_factory=list)

    @property
    def stars(self) -> int:
        """The stars earned: for a win, a win without undo or hint, and that with each colour."""
        return bool(self.wins) + len(set(self.unaided_wins_as))

    def add(self, side: Side, winner: Side | None, assisted: bool) -> None:
        if winner is None:
            self.draws += 1
        elif winner is not side:
            self.losses += 1
        else:
            self.wins += 1
            if not assisted and side not in self.unaided_wins_as:
                self.unaided_wins_as.append(side)


@dataclass(frozen=True)
class CollectedMate:
    """A named mate that the player has given."""

    count: int
    first_day: date
    fen: str  # of the latest, before its move
    move: str  # in ICCS


@dataclass(frozen=True)
class Revisit:
    """How far a missed puzzle, a blunder or an endgame has come in the schedule of revisits."""

    day: date  # of the last miss or success
    successes: int = 0  # since the last miss


@dataclass(frozen=True)
class Blunder:
    """A blunder in one of the player's games, and the move that was better, both in ICCS."""

    played: str
    better: str


@dataclass
class Standing:
    """How the player stands in one game: the results, with their stars, and the rating."""

    win_loss: dict[str, WinLossRecord] = field(default_factory=dict)  # by the opponent's id
    rating_history: RatingHistory = field(default_factory=RatingHistory)

    @property
    def rating(self) -> int | None:
        return self.rating_history.rating

    @property
    def strength(self) -> int:
        """The rating or, until there is one, the best guess at it."""
        return self.rating or self.rating_history.best_guess

    @property
    def rival(self) -> Opponent:
        """The Rival, at the strength at which it would play now."""
        return rival_at(self.strength, self.rating_history.scale)

    def against(self, opponent: Opponent) -> WinLossRecord:
        return self.win_loss.get(opponent.id, WinLossRecord())

    def add_result(
        self, opponent: Opponent, side: Side, winner: Side | None, assisted: bool
    ) -> None:
        self.win_loss.setdefault(opponent.id, WinLossRecord()).add(side, winner, assisted)


@dataclass
class JieqiStanding(Standing):
    """The standing in Jieqi, whose rating is on a scale of its own."""

    rating_history: JieqiRatingHistory = field(default_factory=JieqiRatingHistory)


@dataclass
class Progress(Standing):
    """The standing in Xiangqi, with that in Jieqi, named mates, and what is to be gone over."""

    jieqi: JieqiStanding = field(default_factory=JieqiStanding)
    counted_games: list[str] = field(default_factory=list)  # the latest, so none counts twice
    # A blunder goes by the FEN before it, and a revisit by that FEN, a puzzle's id or `ending ID`.
    blunders: dict[str, Blunder] = field(default_factory=dict, metadata=SKIP_DAMAGED)
    revisits: dict[str, Revisit] = field(default_factory=dict, metadata=SKIP_DAMAGED)
    mates: dict[str, CollectedMate] = field(default_factory=dict, metadata=SKIP_DAMAGED)  # by name
    mate_puzzles: list[str] = field(default_factory=list, metadata=SKIP_DAMAGED)  # counted there

    def standing(self, rules: Rules) -> Standing:
        """The standing that a game under those rules is played for."""
        return self.jieqi if rules.is_jieqi else self

    def count_game(self, name: str, game: CountedGame, day: date) -> None:
        """Count a finished game in the results, the rating and the mates, once for each name."""
        if name in self.counted_games:
            return
        self.counted_games = [*self.counted_games, name][-_GAMES_REMEMBERED:]
        opponent, standing = game.setup.opponent, self.standing(game.setup.rules)
        if game.setup.is_counted:
            standing.add_result(opponent, game.setup.side, game.winner, game.assisted)
        if game.is_rated:
            standing.rating_history.add(day, opponent, game.result)
        if game.mate:
            self.add_mate(game.mate, day)

    def add_mate(self, mate: MatingMove, day: date) -> None:
        earlier = self.mates.pop(mate.name, None)  # so that the latest comes last
        count, first_day = (earlier.count + 1, earlier.first_day) if earlier else (1, day)
        self.mates[mate.name] = CollectedMate(count, first_day, mate.fen, mate.move)

    def add_puzzle_mate(self, puzzle_id: str, mate: MatingMove, day: date) -> None:
        """Count the mate that solved a puzzle, once for each puzzle."""
        if puzzle_id not in self.mate_puzzles:
            self.mate_puzzles.append(puzzle_id)
            self.add_mate(mate, day)

    def add_blunder(self, fen: str, blunder: Blunder, day: date) -> None:
        self.blunders.setdefault(fen, blunder)
        self.revisits.setdefault(fen, Revisit(day))


PROGRESS_FORMAT = JsonFormat(
    "progress",
    Progress,
    version=9,
    upgrades={
        3: upgrades.progress_to_3,
        5: upgrades.progress_to_5,
        7: upgrades.progress_to_7,
        8: upgrades.progress_to_8,
    },
)
