"""Finds, for each character, an installed font that has it."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

import pygame.freetype
from pygame.freetype import Font

from game.ui.draw.text.faces import BOLD, REGULAR, open_face
from game.ui.draw.text.installed import InstalledFonts, installed_fonts

# Best first.
LATIN = (
    "notosans segoeui inter helveticaneue opensans roboto liberationsans dejavusans arial"
).split()
_SIMPLIFIED = "notosanscjksc notosanssc sourcehansanssc microsoftyahei pingfang hiraginosansgb"
_TRADITIONAL = "notosanscjktc notosanstc sourcehansanstc microsoftjhenghei pingfang stheitilight"
_OTHER_CHINESE = re.compile("cjk|sourcehan|hei|song|sun|ming|kai|fallback|unicode|unifont")

STAND_IN = "?"


class Fonts:
    """The installed fonts in order of preference, each opened when a character first needs it."""

    def __init__(self, traditional: bool = False, installed: InstalledFonts | None = None) -> None:
        """Without `installed`, this waits for the system to list its fonts."""
        pygame.freetype.init()
        self.missing: set[str] = set()  # characters that were drawn as STAND_IN
        self.traditional = traditional
        self._faces: dict[tuple[str, bool], Font | None] = {}
        self._chosen: dict[bool, dict[str, Font | None]] = {False: {}, True: {}}  # by boldness
        self._built_in = Font(None)
        self._installed = installed = installed_fonts() if installed is None else installed
        latin = [name for name in LATIN if name in installed]
        chinese = [_TRADITIONAL, _SIMPLIFIED] if traditional else [_SIMPLIFIED, _TRADITIONAL]
        self._families = [
            *latin[:1],
            *(name for name in " ".join(chinese).split() if name in installed),
            *latin[1:],
            *sorted(name for name in installed if _OTHER_CHINESE.search(name))[:30],
        ]

    def can_draw(self, text: str) -> bool:
        """Whether every character of `text` is in some font."""
        chosen = self.choose_for(text, False, size=12)  # any size will do
        return all(chosen[character] for character in text)

    def runs(self, text: str, bold: bool, size: int) -> Iterator[tuple[Font, str]]:
        """Split `text` into stretches that one font can draw."""
        chosen = self.choose_for(text + STAND_IN, bold, size)
        for face, group in groupby(text, chosen.get):
            run = "".join(group)
            if face:
                yield face, run
            else:
                self.missing.update(run)
                yield chosen[STAND_IN] or self._built_in, STAND_IN * len(run)

    def choose_for(self, text: str, bold: bool, size: int) -> Mapping[str, Font | None]:
        """Find the faces of all of `text` in one pass, since turning to another face is slow.

        A face renders each glyph that it is asked about, so ask at the `size` that will be drawn.
        """
        chosen = self._chosen[bold]
        if wanted := "".join(set(text).difference(chosen)):
            for face in self._faces_in_order(bold):
                glyphs = face.get_metrics(wanted, size=size)
                for character, glyph in zip(wanted, glyphs, strict=True):
                    chosen[character] = face if glyph else None
                if not (wanted := "".join(c for c in wanted if not chosen[c])):
                    break
        return chosen

    def _faces_in_order(self, bold: bool) -> Iterator[Font]:
        for family in self._families:
            if (family, bold) not in self._faces:
                self._faces[family, bold] = self._open(family, bold)
            if face := self._faces[family, bold]:
                yield face
        yield self._built_in

    def _open(self, family: str, bold: bool) -> Font | None:
        files, region = self._installed[family], "TC" if self.traditional else "SC"
        return open_face(files.bold if bold else files.regular, BOLD if bold else REGULAR, region)
