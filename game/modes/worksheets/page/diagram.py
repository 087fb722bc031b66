"""A position as an SVG drawing in black and white. A page defines the board and each piece once.

The characters and pictures are outlines of our own, so a diagram needs no Chinese font.
"""

import json
from functools import cache
from itertools import product

from game.profile.settings import PieceSet
from game.records.notation.labels import FILE_NAMES
from game.records.notation.moves import Notation
from game.rules import Piece, Position, Side
from game.rules.pieces import LETTERS
from game.rules.points import FILE_LETTERS, FILES, RANKS, file_of, rank_of
from game.system.paths import asset

OUTLINES = "diagrams/outlines.json"  # under sprites/
MARK_UNITS = 200  # from one point to the next, and about the width of a piece

_WIDTH, _HEIGHT = (FILES - 1) * MARK_UNITS, (RANKS - 1) * MARK_UNITS
_RADIUS = 95
_TO_LABEL = 152  # from the edge of the board
_LABEL_ROOM = 205


def mark_name(piece: Piece, piece_set: PieceSet) -> str:
    """What the file of outlines calls a piece's character or picture."""
    return f"{piece_set} {piece.side} {piece.kind}"


class SvgDiagrams:
    """Draws the diagrams of one page, and then gives the `definitions` that they refer to."""

    def __init__(self, piece_set: PieceSet, notation: Notation) -> None:
        self._piece_set, self._edges = piece_set, FILE_NAMES[notation]
        self._has_ranks = self._edges[0] == FILE_LETTERS
        self._shapes: dict[str, str] = {}  # by id

    def position(self, position: Position) -> str:
        """The position, with the side to move at the bottom."""
        bottom = position.turn
        shapes = [f'<use href="#{self._board(bottom)}"/>']
        for point, piece in position.pieces():
            x, y = _spot(file_of(point), rank_of(point), bottom)
            shapes.append(f'<use href="#{self._piece(piece)}" x="{x}" y="{y}"/>')
        left, right = _LABEL_ROOM if self._has_ranks else _RADIUS + 8, _RADIUS + 8
        view = f"{-left} {-_LABEL_ROOM} {_WIDTH + left + right} {_HEIGHT + 2 * _LABEL_ROOM}"
        return f'<svg class="diagram" viewBox="{view}">{"".join(shapes)}</svg>'

    def piece(self, piece: Piece) -> str:
        """One piece, to stand in a line of text."""
        return _in_text(f'<use href="#{self._piece(piece)}"/>')

    def side(self, side: Side) -> str:
        """A blank disc like that side's pieces, to stand in a line of text."""
        return _in_text(_disc(side, rim=18))

    def definitions(self) -> str:
        groups = "\n".join(f'<g id="{name}">{shape}</g>' for name, shape in self._shapes.items())
        return f'<svg class="definitions" aria-hidden="true"><defs>\n{groups}\n</defs></svg>'

    def _piece(self, piece: Piece) -> str:
        """Define a piece as books print it, Red in outline and Black solid, and give its id."""
        ink = "#000" if piece.side is Side.RED else "#fff"
        name = LETTERS[piece]
        mark = f'<path fill="{ink}" d="{_outlines()[mark_name(piece, self._piece_set)]}"/>'
        self._shapes[name] = _disc(piece.side, rim=8) + mark
        return name

    def _board(self, bottom: Side) -> str:
        """Define the empty board as seen by `bottom`, with its labels, and give its id."""
        if (name := f"board-{bottom}") not in self._shapes:
            self._shapes[name] = _lines() + self._labels(bottom)
        return name

    def _labels(self, bottom: Side) -> str:
        labels = []
        for (side, names), file in product(zip(Side, self._edges, strict=True), range(FILES)):
            y = _HEIGHT + _TO_LABEL if side is bottom else -_TO_LABEL
            labels.append(_label(names[file], _spot(file, 0, bottom)[0], y))
        for rank in range(RANKS if self._has_ranks else 0):
            labels.append(_label(str(rank), -_TO_LABEL, _spot(0, rank, bottom)[1]))
        return f'<g font-size="92" text-anchor="middle">{"".join(labels)}</g>'


def _spot(file: int, rank: int, bottom: Side) -> tuple[int, int]:
    x, y = file * MARK_UNITS, rank * MARK_UNITS
    return (x, _HEIGHT - y) if bottom is Side.RED else (_WIDTH - x, y)


def _lines() -> str:
    """The grid, the palaces and a heavier border."""
    cell, half = MARK_UNITS, 4 * MARK_UNITS
    ranks = (f"M0 {rank * cell}h{_WIDTH}" for rank in range(1, RANKS - 1))
    files = (f"M{file * cell} 0v{half}m0 {cell}v{half}" for file in range(1, FILES - 1))
    palace = 2 * cell
    palaces = (
        f"M{3 * cell} {top}l{palace} {palace}m0-{palace}l-{palace} {palace}"
        for top in (0, _HEIGHT - palace)
    )
    grid = f'<path stroke-width="5" d="{"".join((*ranks, *files, *palaces))}"/>'
    border = f'<rect stroke-width="12" width="{_WIDTH}" height="{_HEIGHT}"/>'
    return f'<g fill="none" stroke="#000">{grid}{border}</g>'


def _label(text: str, x: int, y: int) -> str:
    if text.isascii():
        return f'<text x="{x}" y="{y + 32}">{text}</text>'
    return f'<path transform="translate({x} {y})scale(.5)" d="{_outlines()[text]}"/>'


def _disc(side: Side, rim: int) -> str:
    fill = "#fff" if side is Side.RED else "#000"
    return f'<circle r="{_RADIUS - rim // 2}" fill="{fill}" stroke="#000" stroke-width="{rim}"/>'


def _in_text(shape: str) -> str:
    return f'<svg class="piece" viewBox="-100 -100 200 200" aria-hidden="true">{shape}</svg>'


@cache
def _outlines() -> dict[str, str]:
    return dict(json.loads(asset(f"sprites/{OUTLINES}").read_bytes()))
