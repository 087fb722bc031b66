"""Draw everything in sprites/: python -m tools.assets.sprites [--only PART]"""

import argparse
import shutil
import subprocess
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps

from game.modes.worksheets.page.diagram import OUTLINES
from game.profile.settings import Finish, PieceSet
from game.rules import Kind, Piece, Side
from game.ui.draw.sprites import back_file, emblem_file, piece_file
from game.ui.draw.text.lettering import FOLDER as GLYPHS
from tools.assets.art import boards, ink, pieces
from tools.assets.art.diagrams import diagrams
from tools.assets.art.faces.portraits import faces
from tools.assets.art.glyphs import draw_glyphs
from tools.assets.art.icons import icons
from tools.assets.art.outlines import draw_outlines
from tools.assets.art.stencil import flat, lettering

PARTS = ("pieces", "backs", "boards", "lettering", "icons", "faces", "ink", "diagrams", "glyphs")
ICON_SIZE = 128
# The smallest that look the same as the drawing at twice its size. `exact` keeps the colours of a
# WebP's transparent pixels.
ENCODINGS: dict[str, dict[str, Any]] = {
    ".png": {"optimize": True},
    ".jpg": {"quality": 90, "subsampling": 0, "optimize": True},
    ".webp": {"quality": 85, "alpha_quality": 70, "method": 5, "exact": True},
}
# Text, size in pixels, and extra spacing in ems.
BRUSH_LETTERING = {
    "title": ("象棋", 470, 0.0),
    "chu": ("楚河", 200, 1.0),
    "han": ("漢界", 200, 1.0),
    "check": ("將軍", 320, 0.05),
    "win": ("勝", 400, 0.0),
    "loss": ("負", 400, 0.0),
    "draw": ("和", 400, 0.0),
    "versus": ("對", 400, 0.0),
    "versus_simplified": ("对", 400, 0.0),
    "check_simplified": ("将军", 320, 0.05),
    "win_simplified": ("胜", 400, 0.0),
    "loss_simplified": ("负", 400, 0.0),
}


def sprites(part: str, brush: Path, serif: Path) -> Iterator[tuple[str, Image.Image]]:
    match part:
        case "pieces":
            yield from _pieces(brush)
        case "backs":
            for side, finish in product(Side, Finish):
                yield back_file(side, finish), pieces.back(side, finish)
            for side, kind, piece_set in product(Side, Kind, PieceSet):
                if kind is not Kind.GENERAL:
                    piece = Piece(side, kind)
                    yield emblem_file(piece, piece_set), pieces.emblem(piece, piece_set, brush)
        case "boards":
            for paint in (boards.boxwood, boards.jade, boards.rosewood, boards.slate, boards.silk):
                yield f"boards/{paint.__name__}.jpg", (surface := paint())
                yield f"boards/{paint.__name__}_small.jpg", surface.reduce(4)
        case "lettering":
            for name, (text, size, spacing) in BRUSH_LETTERING.items():
                yield f"lettering/{name}.png", _white(lettering(text, brush, size, spacing))
            yield "lettering/wordmark.png", _white(lettering("XIANGQI", serif, 180, 0.1))
        case "icons":
            for name, icon in icons().items():
                yield f"icons/{name}.png", flat(icon.mask(ICON_SIZE))
        case "faces":
            yield from ((f"faces/{name}.webp", image) for name, image in faces())
        case "ink":
            yield from ((f"seals/{name}.webp", image) for name, image in ink.seals(brush))
            yield "band.png", ink.band()
            yield "waves.png", ink.waves()
        case "diagrams":
            yield from diagrams(brush, serif)


def _pieces(brush: Path) -> Iterator[tuple[str, Image.Image]]:
    for side, kind, finish in product(Side, Kind, Finish):
        piece = Piece(side, kind)
        for piece_set in map(PieceSet, pieces.CHARACTERS):
            image = pieces.character_piece(piece, piece_set, brush, finish)
            yield piece_file(piece, piece_set, finish), image
        yield piece_file(piece, PieceSet.PICTURES, finish), pieces.picture_piece(piece, finish)
    yield "icon.png", pieces.character_piece(Piece(Side.RED, Kind.GENERAL), "traditional", brush)
    yield "shadow.png", pieces.shadow()


def _white(mask: Image.Image) -> Image.Image:
    # A thin margin keeps the outermost strokes smooth when the game scales them.
    return flat(ImageOps.expand(mask, 2))


def find_font(family: str, weight: str = "bold") -> Path:
    """A font of an installed family. fc-match offers a substitute, so check the name."""
    if shutil.which("fc-match"):
        command = ["fc-match", "--format=%{family}\n%{file}", f"{family}:{weight}"]
        families, _, file = subprocess.check_output(command, text=True).partition("\n")
        if family in families.split(","):
            return Path(file)
    raise SystemExit(f"{family} {weight} was not found: install it, or give its file (see --help)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--brush", type=Path, help="font for Chinese (LXGW WenKai Bold)")
    parser.add_argument("--serif", type=Path, help="font for the wordmark (Noto Serif Bold)")
    parser.add_argument("--heading", type=Path, help="font for headings (Vollkorn ExtraBold)")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "sprites")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="what to draw")
    options = parser.parse_args()
    brush = options.brush or find_font("LXGW WenKai")
    serif = options.serif or find_font("Noto Serif")
    heading = options.heading or find_font("Vollkorn", "extrabold")
    for font in (brush, serif, heading):
        if not font.is_file():
            parser.error(f"there is no font file {font}")
    if "glyphs" in options.only:
        draw_glyphs(options.out / GLYPHS, brush, heading)
    if "diagrams" in options.only:
        draw_outlines(options.out / OUTLINES, brush)
    for part in options.only:
        for name, image in sprites(part, brush, serif):
            path = options.out / name
            path.parent.mkdir(parents=True, exist_ok=True)
            image.save(path, **ENCODINGS[path.suffix])


if __name__ == "__main__":
    main()
