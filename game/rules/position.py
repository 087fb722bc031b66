"""A position, and a move from one point to another."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from game.rules.pieces import Kind, Piece, Side
from game.rules.points import Point, point_name, point_named
from game.rules.ruleset import STANDARD, Rules

Board: TypeAlias = tuple[Piece | None, ...]

_ICCS = re.compile(r"([a-i][0-9])-?([a-i][0-9])")
_GENERALS = {side: Piece(side, Kind.GENERAL) for side in Side}


class MalformedMoveError(ValueError):
    """The text is not a move at all."""


class Move(NamedTuple):
    """A move from one point to another, legal or not.

    A point is `rank * 9 + file`, from 0 at Red's near left corner to 89.
    """

    origin: Point
    target: Point

    @classmethod
    def from_iccs(cls, text: str) -> "Move":
        """Read `h2e2` or `H2-E2`. Raises MalformedMoveError; legality is not tested."""
        found = _ICCS.fullmatch(text.lower())
        if not found:
            raise MalformedMoveError(f"{text!r} is not a move such as h2e2")
        return cls(point_named(found[1]), point_named(found[2]))

    def iccs(self) -> str:
        """The move as text, such as `h2e2`: files a to i from Red's left, ranks 0 to 9 from Red."""
        return point_name(self.origin) + point_name(self.target)


class Position(NamedTuple):
    """The placement, indexed by point, the side to move and the rules. It never changes."""

    board: Board  # 90 entries, None where a point is empty
    turn: Side
    rules: Rules = STANDARD

    def pieces(self, side: Side | None = None) -> Iterator[tuple[Point, Piece]]:
        """Each of `side`'s pieces, or of both sides', with its point; from point 0 up."""
        for point, piece in enumerate(self.board):
            if piece and (side is None or piece.side is side):
                yield point, piece

    def general(self, side: Side) -> Point:
        """The point on which `side`'s general stands. Raises ValueError if it has none."""
        return self.board.index(_GENERALS[side])

    def after(self, move: Move) -> "Position":
        """The position after `move`, which is not tested for legality."""
        board = list(self.board)
        board[move.target], board[move.origin] = board[move.origin], None
        return Position(tuple(board), self.turn.opponent, self.rules)

    def with_turn(self, side: Side) -> "Position":
        """The same placement with `side` to move, which is not tested for being possible."""
        return Position(self.board, side, self.rules)

    def with_piece(self, point: Point, piece: Piece | None) -> "Position":
        """The position with `piece`, or nothing, on `point`. It may be an impossible one."""
        board = list(self.board)
        board[point] = piece
        return Position(tuple(board), self.turn, self.rules)

    def attackers(self, side: Side | None = None) -> list[Point]:
        """The points of `side`'s pieces, or of both sides', that can cross the river."""
        return [point for point, piece in self.pieces(side) if self.rules.of(piece).is_attacker]

    def has_standard_pieces(self) -> bool:
        """Whether every piece on the board moves as in the standard game, and none is extra.

        Only then do openings, tablebases and rules of thumb apply. No move can make it false.
        """
        changes = self.rules.changes
        return all(self.board.count(each.piece) <= each.most_as_standard for each in changes)


def follow(point: Point, move: Move) -> Point:
    """Where the piece on `point` stands after `move`."""
    return move.target if point == move.origin else point
