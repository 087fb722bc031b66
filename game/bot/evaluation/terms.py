"""How good a position looks without searching: a short sum of named terms.

A term adds up weights for one side. Each weight is a pair, for a full board and for an empty
one, and the sum is blended between the two by how many pieces are left.
"""

from collections.abc import Callable

from game.bot.board import Board
from game.bot.encoding import (
    ADVISOR,
    BLACK,
    CANNON,
    CHARIOT,
    ELEPHANT,
    FULL_PHASE,
    GENERAL,
    HORSE,
    RED,
    SOLDIER,
)
from game.bot.evaluation import weights
from game.bot.evaluation.drawn_endings import discounted
from game.bot.evaluation.interface import Evaluation
from game.bot.evaluation.placement import VALUES, material, placement
from game.bot.move_tables import GAPS
from game.bot.spare_guards import table_estimate
from game.language import Phrase
from game.rules import Position
from game.rules.points import POINTS, RANKS, distance, rank_of

# [general][point]: how many steps apart they are.
DISTANCE = [[distance(general, point) for point in POINTS] for general in POINTS]
# Changed rules allow more steps and greater distances than were ever fitted.
_HORSE_FREEDOM, _HORSE_DISTANCE, _SOLDIER_DISTANCE = map(
    weights.extended, (weights.HORSE_FREEDOM, weights.HORSE_DISTANCE, weights.SOLDIER_DISTANCE)
)
# A style may ask about a board of Jieqi, where a face-down piece is seen as what it moves as.
_CHARIOT_SEES, _CANNON_SEES, _HORSE_SEES = (
    2 * table for table in (weights.CHARIOT_SEES, weights.CANNON_SEES, weights.HORSE_SEES)
)
# By the number of advisors or of elephants: how many short of a pair that is.
_MISSING = [max(0, 2 - count) for count in POINTS]
# [side][point]: whether the point is over the river.
_OVER_RIVER = [[(rank_of(p) >= 5) == (side == RED) for p in POINTS] for side in range(BLACK + 1)]


def chariots(board: Board, side: int) -> int:
    """A term for chariots: open files and ranks, and the pieces at the end of them."""
    squares, total = board.squares, 0
    for point in board.points[side + CHARIOT]:
        rank, file = board.views(point)
        total += weights.CHARIOT_RANK[len(rank[0])] + weights.CHARIOT_FILE[len(file[0])]
        for step in rank[1]:
            total += _CHARIOT_SEES[squares[point + step] ^ side]
        for step in file[1]:
            total += _CHARIOT_SEES[squares[point + step] ^ side]
    if not board.points[(side ^ BLACK) + CHARIOT] and board.points[side + CHARIOT]:
        total += weights.CHARIOTS_UNOPPOSED[0]
    return total


def cannons(board: Board, side: int) -> int:
    """A term for cannons: what is behind their screens, and whether they face the general."""
    squares, total = board.squares, 0
    facing = GAPS[board.points[(side ^ BLACK) + GENERAL][0]]
    for point in board.points[side + CANNON]:
        rank, file = board.views(point)
        for step in rank[2]:
            total += _CANNON_SEES[squares[point + step] ^ side]
        for step in file[2]:
            total += _CANNON_SEES[squares[point + step] ^ side]
        gap = facing[point]
        if gap:
            screens = (board.lines[gap[0]] & gap[1]).bit_count()
            if screens < 4:
                table = weights.CANNON_ON_RANK if gap[0] < RANKS else weights.CANNON_ON_FILE
                total += table[screens]
    return total


def horses(board: Board, side: int) -> int:
    """A term for horses: the points that they reach, and how near the enemy general is."""
    squares, total = board.squares, 0
    steps_away = DISTANCE[board.points[(side ^ BLACK) + GENERAL][0]]
    for point in board.points[side + HORSE]:
        free = 0
        for target, leg in board.tables[side].steps[side + HORSE][point]:
            if not squares[leg]:
                if squares[target]:
                    total += _HORSE_SEES[squares[target] ^ side]
                else:
                    free += 1
        total += _HORSE_FREEDOM[free] + _HORSE_DISTANCE[steps_away[point]]
    return total


def soldiers(board: Board, side: int) -> int:
    """A term for soldiers over the river: near the enemy general, and standing abreast."""
    total, over_river = 0, _OVER_RIVER[side]
    for point in board.points[side + SOLDIER]:
        if over_river[point]:
            general = board.points[(side ^ BLACK) + GENERAL][0]
            total += _SOLDIER_DISTANCE[DISTANCE[general][point]]
            if point % 9 and board.squares[point - 1] == side + SOLDIER:
                total += weights.SOLDIERS_ABREAST[0]
    return total


def palace_guard(board: Board, side: int) -> int:
    """A term for what missing advisors and elephants cost, against each enemy attacker."""
    points, enemy = board.points, side ^ BLACK
    missing = 3 * _MISSING[len(points[side + ADVISOR])] + _MISSING[len(points[side + ELEPHANT])]
    if not missing:
        return 0
    return (
        weights.GUARD_AGAINST_CHARIOT[missing] * len(points[enemy + CHARIOT])
        + weights.GUARD_AGAINST_CANNON[missing] * len(points[enemy + CANNON])
        + weights.GUARD_AGAINST_HORSE[missing] * len(points[enemy + HORSE])
        + weights.GUARD_AGAINST_SOLDIER[missing] * len(points[enemy + SOLDIER])
    )


TERMS: tuple[tuple[Phrase, Callable[[Board, int], int]], ...] = (
    (Phrase("Chariots on open lines"), chariots),
    (Phrase("Cannons and screens"), cannons),
    (Phrase("Horses' freedom"), horses),
    (Phrase("Soldiers over the river"), soldiers),
    (Phrase("Palace guard"), palace_guard),
)


def total(board: Board, placed: int) -> int:
    """The sum of all weights, from Red's view, unblended. `placed` is the total of VALUES."""
    pair = placed + (-weights.TEMPO[0] if board.side else weights.TEMPO[0])
    for _, term in TERMS:
        pair += term(board, RED) - term(board, BLACK)
    return pair


def blend(pair: int, phase: int) -> int:
    """One score from a sum of weights. It rounds towards zero, to treat both sides alike."""
    if phase > FULL_PHASE:  # with extra pieces
        phase = FULL_PHASE
    full = (pair + 0x8000) >> 16
    empty = pair - (full << 16)
    score = full * phase + empty * (FULL_PHASE - phase)
    return score // FULL_PHASE if score > 0 else -(-score // FULL_PHASE)


def rough_score(board: Board) -> int:
    """The score for the side to move by material, placement and the guard alone."""
    pair = board.total_of(VALUES) + palace_guard(board, RED) - palace_guard(board, BLACK)
    return blend(-pair if board.side else pair, board.phase)


def _score(board: Board, placed: int) -> int:
    score = blend(total(board, placed), board.phase)
    return discounted(board, -score if board.side else score)


NAMED_EVALUATION = Evaluation(VALUES, _score)


def explain(position: Position) -> list[tuple[Phrase, int]]:
    """The evaluation term by term, from Red's view."""
    board = Board(position)
    pieces = [(-1 if p & BLACK else 1, p, at) for at, p in enumerate(board.squares) if p]
    pairs = [
        (Phrase("Material"), sum(sign * material(piece) for sign, piece, _ in pieces)),
        (Phrase("Placement"), sum(sign * placement(piece, at) for sign, piece, at in pieces)),
        *((name, term(board, RED) - term(board, BLACK)) for name, term in TERMS),
    ]
    terms = [(name, blend(pair, board.phase)) for name, pair in pairs]
    # The turn is a small weight of its own, and takes up what rounding leaves over.
    plain = blend(total(board, board.total_of(VALUES)), board.phase)
    terms.append((Phrase("Having the move"), plain - sum(score for _, score in terms)))
    score = -NAMED_EVALUATION(board) if board.side else NAMED_EVALUATION(board)
    # The rules for drawn endings go by the material, and a table knows the position better.
    ending = table_estimate(board)
    if ending and ending.plies is not None and (plain > 0) == (ending.strong == RED):
        score = plain
    return [*terms, (Phrase("Hard to win"), score - plain)]
