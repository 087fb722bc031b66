"""Endings in which a lead in material does not win.

These are rules of thumb, which a test holds against the tablebases: where one says drawn, at most
a quarter of the quiet positions may be won, and where it says won, at least 70% must be.
They are not applied while any piece on the board is not a standard one.
"""

from game.bot.board import Board
from game.bot.encoding import ADVISOR, BLACK, CANNON, CHARIOT, ELEPHANT, GENERAL, HORSE, SOLDIER

# How much of a lead counts, in sixteenths.
SURE, DOUBTFUL, DRAWN, DEAD = 16, 8, 2, 0


def discounted(board: Board, score: int) -> int:
    """The mover's `score`, less the part that the leader cannot hope to turn into a win."""
    if score > 0:
        return score * winning_chances(board, board.side) // SURE
    return -(-score * winning_chances(board, board.side ^ BLACK) // SURE)


def winning_chances(board: Board, side: int) -> int:
    """How much of its lead `side` can hope to turn into a win."""
    points, enemy = board.points, side ^ BLACK
    chariots, horses = len(points[side + CHARIOT]), len(points[side + HORSE])
    cannons = len(points[side + CANNON])
    if chariots + horses + cannons > 1:
        return SURE
    if not board.has_standard_pieces():
        return SURE if any(points[piece] for piece in board.tables[side].attackers) else DEAD
    # A soldier on the last rank can no longer trap a general.
    last_rank = 0 if side else 9
    soldiers = len([point for point in points[side + SOLDIER] if point // 9 != last_rank])
    advisors, elephants = len(points[enemy + ADVISOR]), len(points[enemy + ELEPHANT])
    guards = advisors + elephants
    minors = len(points[enemy + HORSE]) + len(points[enemy + CANNON])
    enemy_chariots = len(points[enemy + CHARIOT])
    # What stands in the way, counted in advisors.
    defence = guards + 2 * minors + 5 * enemy_chariots

    if chariots:
        if soldiers:
            return DOUBTFUL if soldiers == 1 and defence >= 7 else SURE
        if enemy_chariots or defence >= 5:
            return DRAWN
        if guards == 4:  # a fortress, if the general is at home
            return DRAWN if points[enemy + GENERAL][0] // 9 == last_rank else DOUBTFUL
        return DOUBTFUL if advisors == 2 and points[enemy + CANNON] else SURE
    if cannons and not soldiers:
        # A lone cannon mates only with an advisor of its own for a screen.
        if not points[side + ADVISOR]:
            return DRAWN if points[side + SOLDIER] else DEAD
        return SURE if defence == advisors or defence == 1 else DRAWN
    if horses and not soldiers:
        if points[side + SOLDIER] and defence <= 2:
            return SURE
        return DRAWN if defence > 1 or elephants else SURE
    if horses or cannons:
        if soldiers == 1 and defence >= 4:
            return DOUBTFUL if defence < 6 else DRAWN
        return SURE
    if not soldiers:
        return DEAD
    # One soldier beats a bare general, two beat two guards, and three beat all four.
    if defence <= 2 * (soldiers - 1):
        return SURE
    # Against advisors alone, one on the last rank still helps another that is short of the palace.
    high = any(abs(point // 9 - last_rank) > 2 for point in points[side + SOLDIER])
    if high and defence == advisors and len(points[side + SOLDIER]) > 1:
        return SURE if advisors == 1 else DOUBTFUL
    return DRAWN
