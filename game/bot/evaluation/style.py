"""Playing in a style: a bonus for each move, by the style's own weighting of the terms.

The search stays plain, and only gives each move its bonus as a head start. So what a style gives up
is bounded, and its scores are true. Weighting the far end of each line instead hardly shows in
play: the move that it likes can always wait.
"""

from collections.abc import Callable, Iterable
from functools import partial

from game.bot.board import Board
from game.bot.characters import Style, Weights
from game.bot.encoding import (
    BLACK,
    CODE_OF,
    FACE_DOWN,
    GENERAL,
    NOWHERE,
    ORIGIN,
    PIECES,
)
from game.bot.evaluation import terms
from game.bot.evaluation.placement import material, placement
from game.bot.evaluation.weights import extended, pairs
from game.rules import Kind, Piece, Side

# By the number of steps to a general.
_NEARNESS = "0 120 120 110 95 75 55 40 28 18 10 4 0 0 0"
NEARNESS = extended(pairs(_NEARNESS, _NEARNESS))
[CHECK] = pairs("100", "100")


def siege(board: Board, side: int) -> int:
    """A term for how near the side's attackers stand to the enemy general."""
    return _crowding(board, side, side ^ BLACK)


def garrison(board: Board, side: int) -> int:
    """A term for how near the side's attackers stand to its own general."""
    return _crowding(board, side, side)


def check(board: Board, side: int) -> int:
    """A term for the side's giving check."""
    return CHECK if board.side != side and board.checker != NOWHERE else 0


def _crowding(board: Board, side: int, besieged: int) -> int:
    distance = terms.DISTANCE[board.points[besieged + GENERAL][0]]
    attackers = board.tables[side].attackers
    return sum(NEARNESS[distance[at]] for piece in attackers for at in board.points[piece])


def _material(kind: int, board: Board, side: int) -> int:
    return material(kind) * len(board.points[side + kind])


def _placement(kind: int, board: Board, side: int) -> int:
    return sum(placement(side + kind, point) for point in board.points[side + kind])


_KINDS = {kind.name.lower(): CODE_OF[Piece(Side.RED, kind)] for kind in Kind}
# By the names that game/data/characters.toml uses.
STYLE_TERMS: dict[str, Callable[[Board, int], int]] = {
    **{term.__name__: term for term in (siege, garrison, check)},  # only styles count these
    **{term.__name__: term for _, term in terms.TERMS},
    **{f"{name}_material": partial(_material, kind) for name, kind in _KINDS.items()},
    **{f"{name}_placement": partial(_placement, kind) for name, kind in _KINDS.items()},
}


def style_bonuses(style: Style, board: Board, moves: Iterable[int]) -> dict[int, int]:
    """Each move's bonus in hundredths of a soldier, never beyond the style's zeal either way."""
    side, phase = board.side, board.phase

    def weighed(weights: Weights, whose: int) -> int:
        return sum(
            percent * terms.blend(STYLE_TERMS[name](board, whose), phase)
            for name, percent in weights
        )

    def style_score() -> int:
        return (weighed(style.own, side) - weighed(style.enemy, side ^ BLACK)) // 100

    before, found = style_score(), {}
    fondness = dict(style.fond_of)
    for move in moves:
        bonus = fondness.get(PIECES[board.squares[ORIGIN[move]] % FACE_DOWN].kind, 0)
        board.push(move)
        bonus += style_score() - before
        board.pop()
        found[move] = max(-style.zeal, min(bonus, style.zeal))
    return found
