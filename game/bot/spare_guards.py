"""Endings that a table would hold but for the strong side's spare advisors and elephants.

The spare guards are taken off the board and the smaller table is read. They can be in the way, or
lend a waiting move, so the answer is an estimate and never a mate. The search plays by the real
rules towards the shortest distance, until it sees the mate for itself.
"""

from typing import NamedTuple

from game.bot.board import Board
from game.bot.encoding import (
    ADVISOR,
    BLACK,
    CANNON,
    CHARIOT,
    ELEPHANT,
    GENERAL,
    HORSE,
    NOWHERE,
    RED,
    SOLDIER,
)
from game.bot.move_tables import FILE_BIT, FILE_LINE, GAPS, RANK_BIT, RANK_LINE
from game.rules.points import Point
from game.tablebases.lookup import look_up

MOST_PHASE = 3  # a chariot against a horse or a cannon; no table has more


class TableEstimate(NamedTuple):
    """What a smaller table says of a position, with its spare guards taken off."""

    strong: int  # the side with the better attacker
    plies: int | None  # to its mate in the smaller table, or None if it does not win there
    screened: bool = False  # a spare guard makes the position legal, so no table has it


def table_estimate(board: Board) -> TableEstimate | None:
    """What the table without the spare guards says, or None if there is no such table."""
    if board.phase > MOST_PHASE or not board.has_standard_pieces():
        return None
    points = board.points
    strong = _strong_side(board)
    distances, screened = [], False
    for kept in _advisors_to_keep(board, strong):
        fewer = points.copy()
        fewer[strong + ADVISOR], fewer[strong + ELEPHANT] = kept, []
        value = look_up(fewer, bool(board.side))
        if value is None:
            return None
        spares = [p for p in points[strong + ADVISOR] if p not in kept] + points[strong + ELEPHANT]
        if not _is_legal_without(board, spares):
            screened = True
        elif value and (value > 0) == (board.side == strong):
            distances.append(value if value > 0 else -value - 1)
    return TableEstimate(strong, min(distances, default=None), screened and not distances)


def _strong_side(board: Board) -> int:
    for kind in (CHARIOT, CANNON, HORSE, SOLDIER):
        if board.points[BLACK + kind]:
            return BLACK
        if board.points[RED + kind]:
            break
    return RED


def _advisors_to_keep(board: Board, strong: int) -> list[list[Point]]:
    """A cannon needs one for a screen, and either may serve."""
    advisors = board.points[strong + ADVISOR] if board.points[strong + CANNON] else []
    return [[point] for point in advisors] or [[]]


def _is_legal_without(board: Board, spares: list[Point]) -> bool:
    """Whether, with them gone, the side that has just moved would not be in check."""
    _toggle(board, spares)
    pieces = [board.squares[point] for point in spares]
    for point in spares:
        board.squares[point] = 0
    ours, theirs = (board.points[side + GENERAL][0] for side in (board.side, board.side ^ BLACK))
    gap = GAPS[ours][theirs]
    facing = gap is not None and not board.lines[gap[0]] & gap[1]
    legal = not facing and board.attacker(theirs, board.side) == NOWHERE
    for point, piece in zip(spares, pieces, strict=True):
        board.squares[point] = piece
    _toggle(board, spares)
    return legal


def _toggle(board: Board, points: list[Point]) -> None:
    for point in points:
        board.lines[RANK_LINE[point]] ^= RANK_BIT[point]
        board.lines[FILE_LINE[point]] ^= FILE_BIT[point]
