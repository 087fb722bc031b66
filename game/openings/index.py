"""The positions of many games, packed so that those which reached a position are quickly found."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from game.openings.mirror import KEY_BYTES, position_key
from game.rules import Game, Move, Position

_STEP = KEY_BYTES + 2  # a position's key, and the two points of the move that was played there
_NO_MOVE = bytes(2)


class PositionOccurrence(NamedTuple):
    """Where a position came up in one of the games."""

    number: int  # of the game, in the order added
    ply: int
    move: Move | None  # the way round that the board stands. None if the game ended there


class PositionIndex:
    """Finds the games that reached a position, among those that have been added."""

    def __init__(self) -> None:
        self._steps = bytearray()
        self._starts = array("I", [0])  # of each game in `_steps`, and of the one to come

    def add(self, game: Game, plies: int) -> None:
        """Index the positions of `game`, up to the one after `plies`. Jieqi has none here."""
        for ply, position in enumerate([] if game.rules.is_jieqi else game.positions[: plies + 1]):
            keyed = position_key(position)
            move = bytes(keyed.turned(game.moves[ply])) if ply < len(game.moves) else _NO_MOVE
            self._steps += keyed.key + move
        self._starts.append(len(self._steps))

    def games_reaching(self, position: Position) -> Iterator[PositionOccurrence]:
        """The first time that each game reached `position`, or its mirror image."""
        if not position.has_standard_pieces():
            return
        keyed, offset = position_key(position), 0
        moves: dict[bytes, Move | None] = {_NO_MOVE: None}
        while (offset := self._steps.find(keyed.key, offset)) >= 0:
            if offset % _STEP:  # the same bytes, astride two steps
                offset += 1
                continue
            number = bisect_right(self._starts, offset) - 1
            stored = bytes(self._steps[offset + KEY_BYTES : offset + _STEP])
            if stored not in moves:
                moves[stored] = keyed.turned(Move(*stored))
            yield PositionOccurrence(
                number, (offset - self._starts[number]) // _STEP, moves[stored]
            )
            offset = self._starts[number + 1]
