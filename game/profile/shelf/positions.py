"""A game's positions, packed so that a position is quickly found among thousands of games.

Each step is eight bytes: a position's key, the two points of a move that was played there, and
whether that move is in a variation. The main line comes first.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeAlias, TypeVar

from game.openings.masters import RESULTS, Results
from game.openings.mirror import KEY_BYTES, position_key
from game.records import Record
from game.records.trees.node import Node, moves_of
from game.rules import Move, Position
from game.rules.moves import is_legal
from game.system.tasks import wait_for_frame

T = TypeVar("T")
PackedSteps: TypeAlias = bytes

_STEP = KEY_BYTES + 3
_NO_MOVE = bytes(2)
_UNKNOWN = "*"


def can_be_looked_up(position: Position) -> bool:
    """Whether its pieces are the usual ones, since a key holds neither rules nor a deal."""
    return position.has_standard_pieces() and not position.rules.is_jieqi


def pack_steps(record: Record) -> PackedSteps:
    if not can_be_looked_up(record.game.position):
        return b""
    steps, main_line = bytearray(), {record.root, *record.root.continuation()}
    for node, position in _walk(record):
        keyed = position_key(position)
        for child in node.children or [node]:
            move = bytes(keyed.turned(child.move)) if child.move and child is not node else _NO_MOVE
            steps += keyed.key + move + bytes([child not in main_line])
    return bytes(steps)


def games_reaching(
    position: Position, games: Iterable[tuple[T, PackedSteps]]
) -> list[tuple[T, PackedSteps]]:
    """Those of the games that have `position` or its mirror image."""
    if not can_be_looked_up(position):
        return []
    key = position_key(position).key
    return [(game, steps) for game, steps in games if any(_moves_at(steps, key))]


def moves_played(
    position: Position, games: Iterable[tuple[PackedSteps, str]]
) -> dict[Move, Results]:
    """What was played there or in its mirror image, the commonest first.

    Each game comes with its result, which counts for the move of its first visit. A move that it
    only has in a variation has no result.
    """
    if not can_be_looked_up(position):
        return {}
    keyed = position_key(position)
    counts: defaultdict[bytes, Counter[str]] = defaultdict(Counter)
    for steps, result in games:
        wait_for_frame()
        seen: set[bytes] = set()
        for move, is_variation in _moves_at(steps, keyed.key):
            if move not in seen and (is_variation or not seen):
                counts[move][result if result in RESULTS and not is_variation else _UNKNOWN] += 1
                seen.add(move)
    counts.pop(_NO_MOVE, None)
    played = {
        keyed.turned(Move(*move)): Results(*(counted[each] for each in (*RESULTS, _UNKNOWN)))
        for move, counted in sorted(counts.items(), key=lambda pair: -pair[1].total())
    }
    # Two positions may, very rarely, share a key.
    return {move: results for move, results in played.items() if is_legal(position, move)}


def line_to(record: Record, position: Position) -> list[Move]:
    """The moves that first lead to `position` or its mirror image, or none."""
    key = position_key(position).key
    nodes = (node for node, there in _walk(record) if position_key(there).key == key)
    return moves_of(next(nodes, Node()).path())


def _moves_at(steps: PackedSteps, key: bytes) -> Iterator[tuple[bytes, bool]]:
    offset = -1
    while (offset := steps.find(key, offset + 1)) >= 0:
        if offset % _STEP == 0:  # or else the same bytes lie astride two steps
            yield steps[offset + KEY_BYTES : offset + _STEP - 1], bool(steps[offset + _STEP - 1])


def _walk(record: Record) -> Iterator[tuple[Node, Position]]:
    """Each node with its position, the main line first."""
    waiting = [(record.root, record.game.positions[0])]
    while waiting:
        wait_for_frame()
        node, position = waiting.pop()
        yield node, position
        waiting += ((it, position.after(it.move)) for it in reversed(node.children) if it.move)
