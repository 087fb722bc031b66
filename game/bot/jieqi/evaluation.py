"""Jieqi's network: as Xiangqi's, with inputs for the face-down pieces and for what they may be.

A face-down piece is an input by its point alone. For each kind, another input tells how many of
that kind a side can expect to have face down, in quarters of a piece. Steps of a quarter would be
too coarse for material, so the exact mean worth of those pieces is added to the score as well.
"""

from functools import cache, lru_cache

from game.bot.board import Board
from game.bot.encoding import ADVISOR, BLACK, CODE_OF, FACE_DOWN, PIECES, RED, SOLDIER, placements
from game.bot.evaluation.interface import Evaluation
from game.bot.evaluation.network import LANES, SCALE, WIDTH, NetworkFile, pack, read_network
from game.bot.jieqi.board import JieqiBoard, Pool, pool_worth
from game.rules import JIEQI, Side
from game.rules.points import POINTS, RAYS, Point, half_turned
from game.system.paths import DATA

QUARTERS = 4
_KINDS = range(ADVISOR, SOLDIER + 1)
# One unit of score for Red, in the two lanes that go straight to the score, in both sides' views.
_FOR_RED = pack([SCALE, *[0] * (LANES - 2), -SCALE]) * (1 - (1 << WIDTH))


def pool_input(side: int, kind: int, quarters: int) -> tuple[int, Point]:
    """The input for expecting so much of a kind. It has the form of a piece on a point."""
    place = POINTS[(2 * QUARTERS + 1) * (kind - ADVISOR) + quarters]
    return FACE_DOWN + side, half_turned(place) if side else place


def _outputs() -> list[tuple[int, Point]]:
    """Red's placements, and the points where a face-down piece can arrive."""
    found = {(code, point) for code, point in placements(JIEQI) if not code & BLACK}
    for each in JIEQI.army(Side.RED):
        for start in each.starts if each.piece.is_face_down else ():
            reached = set(each.steps[start]).union(*RAYS[start] if each.screens else ())
            found |= {(CODE_OF[each.piece], point) for point in reached}
    return sorted(found)


# By side, kind and quarters.
POOL_INPUTS = {
    (side, kind, quarters): pool_input(side, kind, quarters)
    for side in (RED, BLACK)
    for kind in _KINDS
    for quarters in range(QUARTERS * JIEQI.of(PIECES[kind]).most + 1)
}


@cache
def jieqi_network() -> NetworkFile:
    """The file of Jieqi's network."""
    inputs = [*placements(JIEQI), *POOL_INPUTS.values()]
    return NetworkFile(DATA / "jieqi_network.bin", inputs, _outputs())


@cache
def jieqi_evaluation() -> Evaluation:
    """The network, for a `JieqiBoard`. Raises ValueError if its file cannot be read."""
    network = read_network(jieqi_network())

    @lru_cache(512)
    def hidden(side: int, count: int, pool: Pool) -> int:
        """What the side's `count` face-down pieces add to the layers."""
        if not count:
            return 0
        size = sum(pool)
        total = count * pool_worth(pool) // size * (-_FOR_RED if side else _FOR_RED)
        for kind in _KINDS:
            if pool[kind]:
                code, place = POOL_INPUTS[side, kind, QUARTERS * count * pool[kind] // size]
                total += network.values[code][place]
        return total

    def score(board: Board, layers: int) -> int:
        assert isinstance(board, JieqiBoard)
        for side, pool in board.pools.items():
            layers += hidden(side, board.face_down_count(side), pool)
        return network.score(board, layers)

    return network._replace(score=score)
