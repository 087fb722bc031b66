"""A position, and a move from one point to another."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from game.rules.pieces import LETTERS, PIECES, Kind, Piece, Side
from game.rules.points import Point, point_name, point_named
from game.rules.ruleset import STANDARD, Rules

Board: TypeAlias = tuple[Piece | None, ...]

_ICCS = re.compile(r"([a-i][0-9])-?([a-i][0-9])([abnrcp]{0,2})", re.IGNORECASE | re.ASCII)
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
        """Read `h2e2`, `H2-E2` or Jieqi's `b2b9Pr`. Raises MalformedMoveError.

        Legality is not tested.
        """
        found = _ICCS.fullmatch(text)
        if not found:
            raise MalformedMoveError(f"{text!r} is not a move such as h2e2")
        move = cls(point_named(found[1].lower()), point_named(found[2].lower()))
        return move.revealing(PIECES[letter] for letter in found[3])

    def iccs(self) -> str:
        """The move as text, such as `h2e2`: files a to i from Red's left, ranks 0 to 9 from Red.

        The letters of any pieces that it `revealed` follow.
        """
        letters = "".join(LETTERS[piece] for piece in self.revealed)
        return point_name(self.origin) + point_name(self.target) + letters

    @property
    def revealed(self) -> tuple[Piece, ...]:
        """In Jieqi, what the mover and then its victim were, if face down and seen."""
        return ()

    def revealing(self, pieces: Iterable[Piece]) -> "Move":
        """The same move, having revealed just those pieces."""
        if not (revealed := tuple(pieces)):
            return Move(self.origin, self.target)
        move = RevealingMove(self.origin, self.target)
        move._revealed = revealed
        return move

    def revealed_of(self, side: Side) -> Piece | None:
        """The piece of `side`'s that it revealed, if any."""
        return next((piece for piece in self.revealed if piece.side is side), None)


class RevealingMove(Move):
    """A move of Jieqi, with what it showed. It equals the bare move that the player chose."""

    _revealed: tuple[Piece, ...]

    @property
    def revealed(self) -> tuple[Piece, ...]:
        return self._revealed

    def __repr__(self) -> str:
        return f"Move.from_iccs({self.iccs()!r})"


class Position(NamedTuple):
    """The placement, indexed by point, the side to move and the rules. It never changes."""

    board: Board  # 90 entries, None where a point is empty
    turn: Side
    rules: Rules = STANDARD
    # In Jieqi, the pieces that the viewer cannot account for: face down, or captured unseen.
    pool: tuple[Piece, ...] = ()

    def pieces(self, side: Side | None = None) -> Iterator[tuple[Point, Piece]]:
        """Each of `side`'s pieces, or of both sides', with its point; from point 0 up."""
        for point, piece in enumerate(self.board):
            if piece and (side is None or piece.side is side):
                yield point, piece

    def general(self, side: Side) -> Point:
        """The point on which `side`'s general stands. Raises ValueError if it has none."""
        return self.board.index(_GENERALS[side])

    def face_down_points(self, side: Side | None = None) -> list[Point]:
        """The points of `side`'s face-down pieces, or of both sides'; from point 0 up."""
        return [point for point, piece in self.pieces(side) if piece.is_face_down]

    def pool_of(self, side: Side) -> list[Piece]:
        """What each of `side`'s face-down pieces may be, with every entry as likely."""
        return [piece for piece in self.pool if piece.side is side]

    def turns_piece(self, move: Move) -> bool:
        """Whether `move` is that of a face-down piece."""
        piece = self.board[move.origin]
        return piece is not None and piece.is_face_down

    def after(self, move: Move) -> "Position":
        """The position after `move`, which is not tested for legality.

        A face-down piece turns into what the move `revealed`. After a bare move it is still face
        down, and gives no check: that is enough to judge the move, and no game can go on from it.
        """
        board, pool = list(self.board), self.pool
        mover = board[move.origin]
        if pool and mover and move.revealed:
            turned = move.revealed_of(mover.side) if mover.is_face_down else None
            mover = turned or mover
            pool = tuple((Counter(pool) - Counter(move.revealed)).elements())
        board[move.target], board[move.origin] = mover, None
        return Position(tuple(board), self.turn.opponent, self.rules, pool)

    def with_turn(self, side: Side) -> "Position":
        """The same placement with `side` to move, which is not tested for being possible."""
        return Position(self.board, side, self.rules, self.pool)

    def with_piece(self, point: Point, piece: Piece | None) -> "Position":
        """The position with `piece`, or nothing, on `point`. It may be an impossible one."""
        board = list(self.board)
        board[point] = piece
        return Position(tuple(board), self.turn, self.rules, self.pool)

    def attackers(self, side: Side | None = None) -> list[Point]:
        """The points of `side`'s pieces, or of both sides', that can cross the river."""
        return [point for point, piece in self.pieces(side) if self.rules.of(piece).is_attacker]

    def has_standard_pieces(self) -> bool:
        """Whether every piece on the board moves as in the standard game, and none is extra.

        Only then do openings, tablebases and rules of thumb apply. No move can make it false.
        """
        if self.rules.is_jieqi:  # whose games end by other rules, whatever is left
            return False
        changes = self.rules.changes
        return all(self.board.count(each.piece) <= each.most_as_standard for each in changes)


def follow(point: Point, move: Move) -> Point:
    """Where the piece on `point` stands after `move`."""
    return move.target if point == move.origin else point
