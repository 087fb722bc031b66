"""Measures, wraps and renders text, in pixels."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

import pygame

from game.ui.draw.cache import cached_picture
from game.ui.draw.text.fonts import Fonts
from game.ui.draw.theme import Colour

_HAN = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPENS = "（「『《“‘"
_CLOSES = "，。、；：？！）」』》”’…·％"
# Chinese breaks between any two characters, but never inside a word of letters, after an
# opening mark or before a closing one.
_UNBREAKABLE = re.compile(rf"[{_OPENS}]*(?:[^\s{_HAN}{_OPENS}]+|.)[{_CLOSES}]* *")
_LONGEST = 4000  # characters; more than any box shows at once
ELLIPSIS = "…"


def printable(text: str) -> str:
    """The part of `text` that a font can be asked to draw. Text from a file may hold anything."""
    composed = unicodedata.normalize("NFC", text[:_LONGEST])
    if composed.isprintable():
        return composed
    return "".join(" " if c.isspace() else c for c in composed if c.isspace() or c.isprintable())


def has_chinese(text: str) -> bool:
    """Whether `text` has a Chinese character or a full-width sign."""
    return bool(re.search(f"[{_HAN}]", text))


def wrap(text: str, width_of: Callable[[str], float], room: float) -> list[str]:
    """The lines of `text`, none wider than `room`."""
    lines: list[str] = []
    for paragraph in text[:_LONGEST].splitlines():
        shown = printable(paragraph).strip()
        edges = (*row_starts(shown, width_of, room), len(shown))
        lines += (shown[start:end].rstrip() for start, end in pairwise(edges))
    return lines


def row_starts(paragraph: str, width_of: Callable[[str], float], room: float) -> tuple[int, ...]:
    """The index at which each row of a wrapped paragraph begins."""
    starts, index, used = [0], 0, 0.0
    for word in _UNBREAKABLE.findall(paragraph):
        # A word wider than the box, such as a path, breaks wherever it must.
        for part in [word] if width_of(word.rstrip()) <= room else word:
            if index > starts[-1] and part != " " and used + width_of(part.rstrip()) > room:
                starts.append(index)
                used = 0.0
            index, used = index + len(part), used + width_of(part)
    return tuple(starts)


class Typesetter:
    """Sets text in `fonts`. Its public methods are cached forms of the private ones below."""

    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self.width = lru_cache(4096)(self._width)
        self.lines = lru_cache(256)(self._lines)
        self.row_starts = lru_cache(256)(self._row_starts)
        self.shortened = lru_cache(256)(self._shortened)
        self.render = cached_picture(self._render)

    def _width(self, text: str, size: int, bold: bool) -> int:
        runs = self.fonts.runs(printable(text), bold, size)
        return sum(_advance(face, run, size) for face, run in runs)

    def _lines(self, text: str, size: int, bold: bool, width: int) -> list[str]:
        self.fonts.choose_for(printable(text), bold, size)
        return wrap(text, lambda part: self.width(part, size, bold), width)

    def _row_starts(self, paragraph: str, size: int, width: int) -> tuple[int, ...]:
        self.fonts.choose_for(printable(paragraph), False, size)
        return row_starts(paragraph, lambda part: self.width(part, size, False), width)

    def _shortened(self, text: str, size: int, bold: bool, width: int) -> str:
        text = printable(text)[: 4 * width // size]
        lengths = range(1, len(text) + 1)
        fitting = bisect(lengths, width, key=lambda n: self._width(text[:n] + ELLIPSIS, size, bold))
        return text[:fitting].rstrip() + ELLIPSIS

    def _render(
        self, text: str, size: int, bold: bool, colour: Colour, width_scale: float = 1.0
    ) -> pygame.Surface:
        """A surface with the capitals centred in it, and a margin for letters that overhang."""
        x = margin = size // 4 + 1
        width = self.width(text, size, bold) + 2 * margin
        image = pygame.Surface((width, 2 * size), pygame.SRCALPHA)
        image.fill((*colour, 0))  # scaling over transparent black would darken the letters' edges
        for face, run in self.fonts.runs(printable(text), bold, size):
            # Kerning would move letters from where `_advance` has measured them.
            face.origin, face.kerning = True, False
            face.render_to(image, (x, round(1.37 * size)), run, colour, size=size)
            x += _advance(face, run, size)
        if width_scale == 1:
            return image
        return pygame.transform.smoothscale(image, (round(width * width_scale), image.height))


def _advance(face: pygame.freetype.Font, run: str, size: int) -> int:
    return round(sum(glyph[4] for glyph in face.get_metrics(run, size=size) if glyph))
