"""What a diagram needs in place of fonts: flat pieces, the edges' labels and whose move it is."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from game import language
from game.profile.settings import PieceSet
from game.rules import Kind, Piece, Side
from game.rules.pieces import FaceDownPiece
from game.ui.diagram.sprite_names import caption_file, flat_piece_file, label_file
from game.ui.draw.text.typesetter import has_chinese
from tools.assets.art.figures import FIGURES
from tools.assets.art.pieces import CHARACTERS, SIZE
from tools.assets.art.stencil import Stencil, flat, lettering

_LABELS = "0123456789abcdefghi一二三四五六七八九"
# Pixels. Each is drawn at the size that it is used, since scaling would grey its black and white.
_PIECE_SIZE, _LABEL_SIZE, _CAPTION_SIZE = 108, 30, 42


def diagrams(brush: Path, serif: Path) -> Iterator[tuple[str, Image.Image]]:
    for side, kind, piece_set in product(Side, Kind, PieceSet):
        piece = Piece(side, kind)
        yield flat_piece_file(piece, piece_set), _flat_piece(side, _mark(piece, piece_set, brush))
    for side in Side:  # a face-down piece is printed with only a ring
        ring = Stencil().disc(50, 50, 34).disc(50, 50, 30, cut=True).mask(SIZE)
        name = flat_piece_file(FaceDownPiece(side, Kind.SOLDIER), PieceSet.TRADITIONAL)
        yield name, _flat_piece(side, ring)
    for label in _LABELS:
        yield label_file(label), _line(label, serif if label.isascii() else brush, _LABEL_SIZE)
    for code, side in product(language.codes(), Side):
        language.use(code)
        words = language.as_sentence(language.tr("{side} to move", side=side))
        font = brush if has_chinese(words) else serif
        yield caption_file(code, side), _line(words, font, _CAPTION_SIZE)
    language.use(language.ENGLISH)


def _mark(piece: Piece, piece_set: PieceSet, font: Path) -> Image.Image:
    if piece_set is PieceSet.PICTURES:
        return FIGURES[piece.kind]().mask(196)
    character = CHARACTERS[piece_set][piece.side][list(Kind).index(piece.kind)]
    return lettering(character, font, 4 * 178, bold=4).reduce(4)


def _flat_piece(side: Side, mark: Image.Image) -> Image.Image:
    """As books print them: Red in outline, and Black solid."""
    ink = Image.new("L", (SIZE, SIZE))
    ink.paste(mark, ((SIZE - mark.width) // 2, (SIZE - mark.height) // 2))
    if side is Side.RED:
        rim = ImageOps.invert(Stencil().disc(50, 50, 46).mask(SIZE))
        ink = ImageChops.lighter(ink, rim)
    shades = ImageOps.invert(ink) if side is Side.RED else ink
    small = shades.resize((_PIECE_SIZE, _PIECE_SIZE), Image.Resampling.LANCZOS)
    return Image.merge("LA", (small, Stencil().disc(50, 50, 49).mask(_PIECE_SIZE))).convert("RGBA")


def _line(text: str, font: Path, size: int) -> Image.Image:
    """Lines of one size are of one height, so that they share a baseline."""
    face = ImageFont.truetype(font, 4 * size)
    mask = Image.new("L", (round(face.getlength(text)) + 16, 6 * size))
    bold = 2 if has_chinese(text) else 0
    ImageDraw.Draw(mask).text((8, 4.45 * size), text, 255, face, anchor="ls", stroke_width=bold)
    return flat(mask.reduce(4))
