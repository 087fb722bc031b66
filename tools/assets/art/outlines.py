"""The marks of a printed worksheet as outlines, traced from the masks that the sprites use."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.modes.worksheets.page.diagram import MARK_UNITS, mark_name
from game.profile.settings import PieceSet
from game.records.notation.labels import FILE_NAMES
from game.records.notation.moves import Notation
from game.rules import Kind, Piece, Side
from tools.assets.art.figures import FIGURES
from tools.assets.art.pieces import CHARACTERS
from tools.assets.art.stencil import lettering

_FINENESS = 4  # pixels of a mask to a unit of its outline
_SIZE = MARK_UNITS * _FINENESS
_TOLERANCE = 2.0  # pixels that an outline may stray


def draw_outlines(file: Path, brush: Path) -> None:
    """Write the SVG path of each piece's mark and of each Chinese numeral, by its name."""
    masks = {
        numeral: lettering(numeral, brush, _SIZE, bold=8)
        for numeral in FILE_NAMES[Notation.CHINESE][0]
    }
    for side, (index, kind), piece_set in product(Side, enumerate(Kind), PieceSet):
        if piece_set is PieceSet.PICTURES:
            # Small, or a solid picture would make Red's disc as dark as Black's.
            mask = FIGURES[kind]().mask(round(_SIZE * 0.67))
        else:
            mask = lettering(CHARACTERS[piece_set][side][index], brush, round(_SIZE * 0.72), bold=7)
        masks[mark_name(Piece(side, kind), piece_set)] = mask
    paths = {name: outline(mask) for name, mask in masks.items()}
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(paths, ensure_ascii=False, indent=0) + "\n", "utf-8")


def outline(mask: Image.Image) -> str:
    """The SVG path of a mask, with its middle at the origin."""
    path = ""
    for loop in _loops(np.asarray(mask) > 127):
        corners = (_simplified(loop) - np.array(mask.size) / 2) / _FINENESS
        first, *rest = rounded = corners.round().astype(int)[:-1]
        if len(rest) > 1:
            steps = " ".join(f"{x} {y}" for x, y in np.diff(rounded, axis=0))
            path += f"M{first[0]} {first[1]}l{steps}z"
    return path.replace(" -", "-")


def _loops(ink: NDArray[np.bool_]) -> Iterator[NDArray[np.int_]]:
    """Each closed line of pixels' edges between ink and paper, with the ink on its right."""
    ink = np.pad(ink, 1)
    onward = defaultdict(list)
    corners = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]  # of a pixel, clockwise
    for (start, end), neighbour in zip(
        pairwise(corners), [(1, 0), (0, -1), (-1, 0), (0, 1)], strict=True
    ):
        for y, x in (np.argwhere(ink & ~np.roll(ink, neighbour, (0, 1))) - 1).tolist():
            onward[x + start[0], y + start[1]].append((x + end[0], y + end[1]))
    for first, ways in onward.items():
        if ways:
            loop = [first]
            while onward[loop[-1]]:
                loop.append(onward[loop[-1]].pop())
            yield np.array(loop)


def _simplified(line: NDArray[np.int_]) -> NDArray[np.int_]:
    """The few corners of `line` that keep it within the tolerance, by Douglas and Peucker."""
    chord, spokes = line[-1] - line[0], line - line[0]
    if chord.any():
        away = np.abs(spokes @ (chord[1], -chord[0])) / np.hypot(*chord)
    else:
        away = np.hypot(*spokes.T)
    if away[furthest := int(away.argmax())] <= _TOLERANCE:
        return line[[0, -1]]
    return np.vstack([_simplified(line[: furthest + 1])[:-1], _simplified(line[furthest:])])
