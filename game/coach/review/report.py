"""A review in sum, so far as it has got."""

from itertools import chain
from typing import NamedTuple

from game.coach.review.analysis import Review
from game.coach.review.grades import Grade
from game.coach.review.luck import STROKE, total_luck
from game.coach.review.turning_point import TurningPoint, turning_point
from game.rules import Side


class Report(NamedTuple):
    """The totals of a review: accuracy, the moves of each grade, the turning point and luck.

    Too slow to work out for each frame, so a screen keeps one until the review has news.
    """

    accuracy: dict[Side, float | None]
    plies: dict[tuple[Side, Grade], list[int]]
    faults: dict[int, Grade]  # of both sides, by ply and in order
    turning_point: TurningPoint | None
    luck: dict[Side, float]  # in soldiers
    strokes_of_luck: list[int]  # the plies with much of it, good or bad, in order

    @classmethod
    def of(cls, review: Review, loser: Side | None) -> "Report":
        plies: dict[tuple[Side, Grade], list[int]] = {(s, g): [] for s in Side for g in Grade}
        grades = {ply: move.grade for ply, move in enumerate(review.moves) if move}
        for ply, grade in grades.items():
            plies[review.game.positions[ply].turn, grade].append(ply)
        return cls(
            {side: review.accuracy(side) for side in Side},
            plies,
            {ply: grade for ply, grade in grades.items() if grade.is_fault},
            # Until the last search, the blame may yet pass to an earlier move.
            turning_point(review, loser) if review.complete else None,
            {
                side: total_luck(each for each in chain(*review.reveals) if each.side is side)
                for side in Side
            },
            [ply for ply, each in enumerate(review.reveals) if abs(total_luck(each)) >= STROKE],
        )

    def mistakes(self, side: Side) -> list[int]:
        return sorted(self.plies[side, Grade.MISTAKE] + self.plies[side, Grade.BLUNDER])
