"""What a guess earns, and the running total."""

from dataclasses import dataclass, field
from enum import Enum, auto

from game.records.trees.node import Node

FULL_POINTS = 2
_STARS_FROM = (0.35, 0.6, 0.85)  # shares of the points to be had


class GuessResult(Enum):
    """How a guess compares with the record, which sets its points."""

    RIGHT = auto()
    WINS = auto()  # not the record's answer, but it mates at least as quickly
    HINTED = auto()  # right, after a hint
    AS_GOOD = auto()  # not in the record, but the engine likes it as well
    AS_PLAYED = auto()  # the line's own move, where the record marks it as bad and has a better
    MARKED_BAD = auto()  # an alternative that the record warns against
    MISSED = auto()
    SHOWN = auto()

    @property
    def is_full(self) -> bool:
        return self in (GuessResult.RIGHT, GuessResult.WINS)

    @property
    def points(self) -> int:
        if self.is_full:
            return FULL_POINTS
        return int(self in (GuessResult.HINTED, GuessResult.AS_GOOD, GuessResult.AS_PLAYED))


@dataclass
class GuessScore:
    """The points and the streak of one run."""

    results: list[GuessResult] = field(default_factory=list)
    misses: list[Node] = field(default_factory=list)  # the places that earned less than in full
    points: int = 0
    streak: int = 0
    best_streak: int = 0

    @property
    def possible(self) -> int:
        return FULL_POINTS * len(self.results)

    @property
    def stars(self) -> list[bool]:
        return [self.points > 0 and self.points >= share * self.possible for share in _STARS_FROM]

    def add(self, place: Node, result: GuessResult) -> None:
        """Count a guess. Half marks neither lengthen a streak nor end it."""
        self.results.append(result)
        self.points += result.points
        if result.is_full:
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            return
        self.misses.append(place)
        if not result.points:
            self.streak = 0
