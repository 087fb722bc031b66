"""What a review has to write into its game: marks, and the lines that were better."""

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.ideas.material import end_of
from game.coach.review.analysis import Review
from game.coach.review.grades import Grade
from game.records.trees import marks
from game.rules import Move, Side

LONGEST_LINE = 8  # plies

_MARKS = {
    Grade.INACCURACY: marks.DUBIOUS,
    Grade.MISTAKE: marks.MISTAKE,
    Grade.BLUNDER: marks.BLUNDER,
}
# The least lead, in hundredths of a soldier, with its marks for Red and for Black.
_LEADS = ((400, 18, 19), (150, 16, 17), (50, 14, 15), (0, 10, 10))


class Annotation(NamedTuple):
    """A mark for the move at `ply`, and any line that was better."""

    ply: int
    mark: int
    better: tuple[Move, ...] = ()
    assessment: int | None = None  # the mark for the position that `better` leads to


def annotations(review: Review) -> Iterator[Annotation]:
    """An annotation for each fault, and for each side's best find."""
    for ply, move in enumerate(review.moves):
        if move and move.better:
            red_moves = review.game.positions[ply].turn is Side.RED
            assessment = _verdict(move.best.score if red_moves else -move.best.score)
            line = move.best.line[:LONGEST_LINE]
            # The record will show what a piece turns up, which the score did not know.
            turns = end_of(review.game.positions[ply], line[:-1]).turns_piece(line[-1])
            yield Annotation(ply, _MARKS[move.grade], line, None if turns else assessment)
        elif ply in review.finds.values():
            yield Annotation(ply, marks.GOOD)


def _verdict(reds_lead: int) -> int:
    _, for_red, for_black = next(lead for lead in _LEADS if abs(reds_lead) >= lead[0])
    return for_red if reds_lead > 0 else for_black
