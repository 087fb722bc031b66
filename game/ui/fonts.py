"""Finds, for each character, an installed font that has it."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype
from pygame.freetype import Font

from game.ui.faces import BOLD, REGULAR, open_face

# Best first, as pygame names them.
_LATIN = "notosans segoeui inter helveticaneue opensans roboto liberationsans dejavusans arial"
_SIMPLIFIED = "notosanscjksc notosanssc sourcehansanssc microsoftyahei pingfang hiraginosansgb"
_TRADITIONAL = "notosanscjktc notosanstc sourcehansanstc microsoftjhenghei pingfang stheitilight"
_OTHER_CHINESE = re.compile("cjk|sourcehan|hei|song|sun|ming|kai|fallback|unicode|unifont")

STAND_IN = "?"


class Fonts:
    def __init__(self, traditional: bool = False) -> None:
        pygame.freetype.init()
        self.missing: set[str] = set()  # characters that were drawn as STAND_IN
        self.traditional = traditional
        self._faces: dict[tuple[str, bool], Font | None] = {}
        self._chosen: dict[tuple[str, bool], Font | None] = {}
        self._built_in = Font(None)
        installed = pygame.font.get_fonts()
        latin = [name for name in _LATIN.split() if name in installed]
        chinese = [_TRADITIONAL, _SIMPLIFIED] if traditional else [_SIMPLIFIED, _TRADITIONAL]
        self._families = [
            *latin[:1],
            *(name for name in " ".join(chinese).split() if name in installed),
            *latin[1:],
            *sorted(name for name in installed if _OTHER_CHINESE.search(name))[:30],
        ]

    def can_draw(self, text: str) -> bool:
        return all(self._face_for(character, False) for character in text)

    def runs(self, text: str, bold: bool) -> Iterator[tuple[Font, str]]:
        """Split `text` into stretches that one font can draw."""
        for face, group in groupby(text, lambda character: self._face_for(character, bold)):
            run = "".join(group)
            if face:
                yield face, run
            else:
                self.missing.update(run)
                yield self._face_for(STAND_IN, bold) or self._built_in, STAND_IN * len(run)

    def _face_for(self, character: str, bold: bool) -> Font | None:
        if (character, bold) not in self._chosen:
            faces = (face for face in self._faces_in_order(bold) if _has(face, character))
            self._chosen[character, bold] = next(faces, None)
        return self._chosen[character, bold]

    def _faces_in_order(self, bold: bool) -> Iterator[Font]:
        for family in self._families:
            if (family, bold) not in self._faces:
                self._faces[family, bold] = self._open(family, bold)
            if face := self._faces[family, bold]:
                yield face
        yield self._built_in

    def _open(self, family: str, bold: bool) -> Font | None:
        path, region = pygame.font.match_font(family, bold=bold), "TC" if self.traditional else "SC"
        return open_face(Path(path), BOLD if bold else REGULAR, region) if path else None


def _has(face: Font, character: str) -> bool:
    return face.get_metrics(character, size=12)[0] is not None
