"""What the tables say of a position, whatever moves led to it."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from game.rules import Kind, Position, Side
from game.rules.moves import checks_on
from game.rules.ruleset import STANDARD
from game.tablebases.files import BLOCK_ENTRIES, read_block
from game.tablebases.layout import EndingLayout
from game.tablebases.material import BLACK, CODED_PIECES, PIECE_CODES, all_endings, codes_of

WIN = 1_000  # what a win is worth, less the plies that it takes


class TablebaseResult(NamedTuple):
    """How a position ends with best play. `winner` is None for a draw."""

    winner: Side | None
    plies: int  # to mate; 0 for a draw, or when the side to move is mated

    @property
    def moves(self) -> int:
        """The winner's moves to mate, as in "win in 21"."""
        return (self.plies + 1) // 2

    def worth_to(self, side: Side) -> int:
        """Higher is better: a quick win, a slow one, a draw at 0, a slow loss, a quick one."""
        if not self.winner:
            return 0
        return WIN - self.plies if self.winner is side else self.plies - WIN


DRAWN = TablebaseResult(None, 0)

_COUNTED_CODES = [code for code, piece in CODED_PIECES.items() if piece.kind is not Kind.GENERAL]
_counted = itemgetter(*_COUNTED_CODES)
_NO_ATTACKERS = ("", Side.RED)


@cache
def _endings_by_counts() -> dict[tuple[int, ...], tuple[str, Side]]:
    """By how many there are of each piece: the ending, and its strong side."""
    pieces = (STANDARD.of(CODED_PIECES[code]) for code in _COUNTED_CODES)
    guards = ((0,) if each.is_attacker else range(each.most + 1) for each in pieces)
    endings = dict.fromkeys(product(*guards), _NO_ATTACKERS)
    for ending in all_endings():
        codes = codes_of(ending)
        for strong, swap in ((Side.RED, 0), (Side.BLACK, BLACK)):
            endings[tuple(codes.count(code ^ swap) for code in _COUNTED_CODES)] = ending, strong
    return endings


_layout = cache(EndingLayout)


def look_up(points: Sequence[Sequence[int]], black_to_move: bool) -> int | None:
    """Look up a board of standard pieces, quickly. `points[code]` lists where each stands.

    Gives None for no table, 0 for a draw, n when the mover mates in n plies, and -(n + 1) when
    it is mated in n. If the side that has just moved is in check, the answer means nothing.
    """
    found = _endings_by_counts().get(tuple(map(len, _counted(points))))
    if found is None:
        return None
    if found is _NO_ATTACKERS:
        return 0
    try:
        block, offset = divmod(_layout(*found).index(points, black_to_move), BLOCK_ENTRIES)
        entry = read_block(found[0], block)[offset]
    except LookupError:  # an impossible placement, or a block that could not be read
        return None
    return entry - 1 if entry and entry % 2 == 0 else -entry


def verdict(position: Position) -> TablebaseResult | None:
    """The result with best play, or None if no table holds the position.

    >>> from game.rules import Game
    >>> verdict(Game("2b1k1b2/9/7n1/9/9/9/9/9/9/R2K5 w").position).moves
    21
    """
    if not position.has_standard_pieces():
        return None
    points: list[list[int]] = [[] for _ in range(2 * BLACK)]
    for point, piece in position.pieces():
        points[PIECE_CODES[piece]].append(point)
    mover = position.turn
    value = look_up(points, mover is Side.BLACK)
    if value is None or any(checks_on(position, mover.opponent)):
        return None
    if value == 0:
        return DRAWN
    return (
        TablebaseResult(mover, value) if value > 0 else TablebaseResult(mover.opponent, -value - 1)
    )
