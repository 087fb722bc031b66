"""How the board shows the last move, a check, a refusal and a hint."""

from collections.abc import Iterable

from game.rules import Move, Position
from game.rules.moves import checks_on
from game.rules.points import Point
from game.rules.refusal import Cause, Refusal
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.draw import theme

_ATTACKS = (Cause.FLYING_GENERAL, Cause.INTO_CHECK, Cause.STILL_IN_CHECK)


def position_marks(position: Position, last_move: Move | None) -> list[Mark]:
    """The marks for the last move and for any check."""
    marks = []
    if last_move:
        marks.append(Mark(Shape.SMALL_SQUARE, last_move.origin, theme.LAST_MOVE))
        marks.append(Mark(Shape.SQUARE, last_move.target, theme.LAST_MOVE))
    for attacker, general, screen in checks_on(position, position.turn):
        marks += [Mark(Shape.BURST, general), *_attack_marks(attacker, general, screen)]
    return marks


def refusal_marks(move: Move, refusal: Refusal) -> list[Mark]:
    """A cross on the refused move's target, and marks on the pieces that forbid it."""
    cross = Mark(Shape.CROSS, move.target)
    if refusal.cause in _ATTACKS:
        return [*_attack_marks(*refusal.points), cross]
    return [*(Mark(Shape.RING, point) for point in refusal.points), cross]


def hint_mark(move: Move, whole: bool) -> Mark:
    """An arrow for the `whole` move, or else a ring on the piece that is to move."""
    return arrow(move) if whole else Mark(Shape.RING, move.origin, theme.ADVICE)


def idea_marks(position: Position, mover: Point, points: Iterable[Point]) -> list[Mark]:
    """Dotted rings on the pieces that a move is about, other than the one that makes it.

    An empty point gets none, since that could give the move away.
    """
    others = (point for point in points if point != mover and position.board[point])
    return [Mark(Shape.DOTTED_RING, point, theme.ADVICE) for point in others]


def _attack_marks(attacker: Point, general: Point, screen: Point | None = None) -> list[Mark]:
    marks = [Mark(Shape.DASHES, attacker, to=general), Mark(Shape.RING, attacker)]
    return marks if screen is None else [*marks, Mark(Shape.BRACKETS, screen)]
