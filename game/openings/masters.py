"""What masters played in each position. `tools/assets/masters.py` writes the file."""

import struct
from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from game.openings.mirror import KEY_BYTES, position_key
from game.rules import Move, Position, Side
from game.system.paths import DATA

COUNTS_FILE = DATA / "masters.bin"
# After a heading that ends in a NUL come rows of these, in the order of their keys:
# a position's key, ECCO code and earliest ply; a move's two points; and that move's results.
ROW = struct.Struct(f">{KEY_BYTES}s3sB BB HHH")
RESULTS = ("1-0", "1/2-1/2", "0-1")  # as game files write them


class Results(NamedTuple):
    """How many games ended in each way."""

    red_wins: int = 0
    draws: int = 0
    black_wins: int = 0
    unknown: int = 0

    @property
    def games(self) -> int:
        return sum(self)

    def score(self, side: Side) -> float:
        """What `side` scored in them: from 0 to 1, with a draw as half a win."""
        wins = self.red_wins if side is Side.RED else self.black_wins
        return (wins + self.draws / 2) / (self.games - self.unknown)


class MasterMoves(NamedTuple):
    """The moves that masters played in one position, and their results."""

    moves: dict[Move, Results]  # the commonest first, and the way round that the board stands
    code: str = ""
    ply: int = 0  # the earliest at which it was reached

    @property
    def total(self) -> Results:
        return Results(*map(sum, zip(*self.moves.values(), strict=True)))


class MasterCounts:
    """The moves and results of master games, by position.

    It searches the file's bytes as they are, so it takes no time to make.
    """

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._rows = range(data.index(b"\0") + 1, len(data), ROW.size)

    def at(self, position: Position) -> MasterMoves | None:
        """What was played in `position`, or None if no master's game reached it."""
        if not position.has_standard_pieces():
            return None
        keyed = position_key(position)
        first = bisect_left(self._rows, keyed.key, key=self._key_at)
        moves, code, ply = {}, b"", 0
        for offset in self._rows[first:]:
            if self._key_at(offset) != keyed.key:
                break
            _, code, ply, origin, target, *results = ROW.unpack_from(self._data, offset)
            moves[keyed.turned(Move(origin, target))] = Results(*results)
        return MasterMoves(moves, code.decode().strip(), ply) if moves else None

    def _key_at(self, offset: int) -> bytes:
        return self._data[offset : offset + KEY_BYTES]


@cache
def master_counts() -> MasterCounts:
    """The counts that come with the game."""
    return MasterCounts(COUNTS_FILE.read_bytes())
