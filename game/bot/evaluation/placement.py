"""What each piece is worth on each point."""

from game.bot.encoding import BLACK, CODES
from game.bot.evaluation import weights
from game.rules.points import FILES, POINTS, RANKS, Point, file_of, rank_of

_PLACEMENT = (
    weights.GENERAL_PLACEMENT,
    weights.ADVISOR_PLACEMENT,
    weights.ELEPHANT_PLACEMENT,
    weights.HORSE_PLACEMENT,
    weights.CHARIOT_PLACEMENT,
    weights.CANNON_PLACEMENT,
    weights.SOLDIER_PLACEMENT,
)


def material(piece: int) -> int:
    """The pair of weights for having `piece` at all."""
    return weights.MATERIAL[(piece & 7) - 1]


def placement(piece: int, point: Point) -> int:
    """The pair of weights for its standing on `point`."""
    # A table shows the left half of the board, with the piece's own edge as its last row.
    rank = RANKS - 1 - rank_of(point) if piece & BLACK else rank_of(point)
    file = min(file_of(point), FILES - 1 - file_of(point))
    table, from_the_end = _PLACEMENT[(piece & 7) - 1], 5 * (rank + 1) - file
    # It leaves out the ranks that the piece cannot reach in the standard game.
    return table[-from_the_end] if from_the_end <= len(table) else 0


def _value(piece: int, point: Point) -> int:
    value = material(piece) + placement(piece, point)
    return -value if piece & BLACK else value


# [piece][point], from Red's view.
VALUES = [[_value(piece, point) for point in POINTS] if piece & 7 else [] for piece in CODES]
