"""Jieqi's secret: what each face-down piece is. No game or position holds it."""

import random
from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.fen import JIEQI_FEN, parse_fen
from game.rules.pieces import LETTERS, PIECES, Piece, Side
from game.rules.points import Point
from game.rules.position import Move, Position
from game.rules.ruleset import JIEQI

_POINTS = parse_fen(JIEQI_FEN, JIEQI).position.face_down_points()


@dataclass(frozen=True)
class Deal:
    """The piece that lies face down on each starting point. A face-down piece never leaves it.

    Its text has a letter for each of the 30 points from a0 up, or `-` if none is dealt there.
    """

    pieces: Mapping[Point, Piece]

    @classmethod
    def shuffled(cls, position: Position, rng: random.Random) -> "Deal":
        """Deal the face-down pieces of `position` from its pool."""
        pieces: dict[Point, Piece] = {}
        for side in Side:
            points = position.face_down_points(side)
            pieces.update(zip(points, rng.sample(position.pool_of(side), len(points)), strict=True))
        return cls(pieces)

    @classmethod
    def from_text(cls, text: str) -> "Deal":
        """Read what `str` gave. Raises ValueError."""
        if len(text) != len(_POINTS) or not set(text) <= {"-", *PIECES}:
            raise ValueError(f"'{text[:40]}' is not a deal")
        letters = zip(_POINTS, text, strict=True)
        return cls({point: PIECES[letter] for point, letter in letters if letter != "-"})

    def reveal(self, position: Position, move: Move) -> Move:
        """`move`, ready to be played: with the face-down pieces that it turns or takes."""
        hidden = (at for at in move if (piece := position.board[at]) and piece.is_face_down)
        return move.revealing(self.pieces[point] for point in hidden)

    def turn_up(self, position: Position) -> Position:
        """`position` with every piece face up, to be shown once the game is over.

        Ask the rules about `position` itself: here a piece may seem to check that never did.
        """
        board = (
            self.pieces[point] if piece and piece.is_face_down else piece
            for point, piece in enumerate(position.board)
        )
        return Position(tuple(board), position.turn, position.rules)

    def __str__(self) -> str:
        return "".join(LETTERS[self.pieces[at]] if at in self.pieces else "-" for at in _POINTS)
