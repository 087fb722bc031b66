"""Sprites, loaded when first needed and scaled once for each size."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game import language
from game.profile.settings import Finish, PieceSet
from game.rules import Piece, Side
from game.system.paths import asset
from game.ui.draw.cache import cached_picture
from game.ui.draw.memory import blank_picture
from game.ui.draw.text.typesetter import has_chinese
from game.ui.draw.theme import Colour

_HAS_SIMPLIFIED = ("check", "win", "loss", "versus")
# These are large, so fewer of their originals are kept.
_BULKY = ("seals/", "band.png")
# The emblem on a face-down piece: its size as a share of the piece's, and its colour.
EMBLEM_SIZE, EMBLEM_TINT = 0.4, (222, 200, 164)


def piece_file(piece: Piece, piece_set: PieceSet, finish: Finish = Finish.IVORY) -> str:
    """The name of a piece's sprite. That of a face-down piece lacks its emblem."""
    if piece.is_face_down:
        return back_file(piece.side, finish)
    if finish is Finish.IVORY:
        return f"pieces/{piece_set}/{piece.side}_{piece.kind}.png"
    return f"pieces/{piece_set}/{finish}/{piece.side}_{piece.kind}.webp"


def back_file(side: Side, finish: Finish) -> str:
    """The name of the sprite of a face-down piece's plain back."""
    return f"pieces/backs/{finish}_{side}.webp"


def emblem_file(piece: Piece, piece_set: PieceSet) -> str:
    """The name of the small mark that tells how a face-down piece moves."""
    return f"pieces/{piece_set}/emblems/{piece.side}_{piece.kind}.png"


def lettering_file(word: str, piece_set: PieceSet) -> str:
    """The name of the sprite of a word in Chinese brushwork, simplified or traditional."""
    suffix = "_simplified" if word in _HAS_SIMPLIFIED and is_simplified(piece_set) else ""
    return f"lettering/{word}{suffix}.png"


def seal_file(mate_value: str | None, piece_set: PieceSet) -> str:
    """The name of the red seal of a named mate, or with None that of plain checkmate."""
    name = (mate_value or "checkmate").replace(" ", "_")
    return f"seals/{'simplified' if is_simplified(piece_set) else 'traditional'}/{name}.webp"


def is_simplified(piece_set: PieceSet) -> bool:
    """Whether lettering is simplified. It follows a Chinese window's language, or the pieces."""
    spoken = language.current()
    return (
        not spoken.traditional if has_chinese(spoken.letters) else piece_set is PieceSet.SIMPLIFIED
    )


def load(name: str) -> Surface:
    """Read the file `name` of sprites/. Nothing is cached, so the caller may change the image."""
    image = pygame.image.load(asset(f"sprites/{name}"))
    try:
        return image.convert_alpha()
    except pygame.error:  # there is no window to suit, as when a diagram is exported
        return image


def load_painting(name: str, size: tuple[int, int], part: FRect | None = None) -> Surface:
    """Read a large opaque picture, and scale it, or a `part` of it given in shares, to `size`."""
    whole = pygame.image.load(asset(f"sprites/{name}"))
    area = whole.get_rect()
    if part:
        area = area.clip([round(n * length) for n, length in zip(part, 2 * area.size, strict=True)])
    source = blank_picture(area.size)
    source.blit(whole, (0, 0), area)
    image = pygame.transform.smoothscale(source, size, blank_picture(size))
    image.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)  # scaling rounds alpha down
    return image


_original, _bulky_original = lru_cache(32)(load), lru_cache(2)(load)


def load_scaled(name: str, height: int, tint: Colour | None = None) -> Surface:
    """The sprite `name`, `height` pixels tall. `tint` colours a white one, such as an icon."""
    full = _bulky_original(name) if name.startswith(_BULKY) else _original(name)
    width = max(1, round(full.width * height / full.height))
    image = pygame.transform.smoothscale(full, (width, max(1, height)))
    if tint:
        image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return image


scaled = cached_picture(load_scaled)
