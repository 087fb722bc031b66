"""Lists the fonts that are installed.

Where the system has fontconfig, its `fc-list` is run here and not by pygame. pygame gives it one
second and then knows no font, loses any path that is not ASCII, and may take a family's condensed
face for its regular one.
"""

import os
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import pygame

_FC_LIST_SECONDS = 300  # with no cache yet, it has to read every font on the disk
_FC_FORMAT = r"%{family[0]}\t%{slant:-0}\t%{width:-100}\t%{weight:-80}\t%{file}\n"
_FC_NORMAL_WIDTH, _FC_REGULAR, _FC_BOLD = 100, 80, 200  # on fontconfig's own scales
_XQUARTZ = "/usr/X11/bin:/usr/X11R6/bin"  # where pygame looks for fc-list on macOS
_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc")


class FamilyFiles(NamedTuple):
    """The files of a font family's regular and bold faces."""

    regular: Path
    bold: Path  # the same file, if there is no bolder one


# By the family's name in lower case, with only its letters and digits: "notosanscjksc".
InstalledFonts: TypeAlias = Mapping[str, FamilyFiles]


class _ListedFace(NamedTuple):
    slant: float
    width: float
    weight: float
    path: Path


@cache
def installed_fonts() -> InstalledFonts:
    """The installed families. The first call can take many seconds, so a window must not wait."""
    program = shutil.which("fc-list", path=_XQUARTZ if sys.platform == "darwin" else None)
    if program and sys.platform != "win32":
        return _from_fontconfig(program)
    return _from_pygame()


def _from_pygame() -> InstalledFonts:
    find = pygame.font.match_font
    return {
        name: FamilyFiles(Path(regular), Path(find(name, bold=True) or regular))
        for name in pygame.font.get_fonts()
        if (regular := find(name))
    }


def _from_fontconfig(program: str) -> InstalledFonts:
    try:
        command = [program, "--format", _FC_FORMAT]
        listing = subprocess.run(command, capture_output=True, timeout=_FC_LIST_SECONDS).stdout
    except (OSError, subprocess.TimeoutExpired):
        return {}
    families: dict[str, list[_ListedFace]] = defaultdict(list)
    for line in os.fsdecode(listing).split("\n"):
        # A variable font has one line with ranges in it, and others for its named weights.
        with suppress(ValueError):
            family, slant, width, weight, file = line.split("\t")
            if file.lower().endswith(_SUFFIXES):
                face = _ListedFace(float(slant), float(width), float(weight), Path(file))
                families["".join(filter(str.isalnum, family.lower()))].append(face)
    return {
        name: FamilyFiles(_nearest(faces, _FC_REGULAR), _nearest(faces, _FC_BOLD))
        for name, faces in families.items()
    }


def _nearest(faces: list[_ListedFace], weight: int) -> Path:
    """The file of the upright face of normal width that is closest to `weight`."""

    def distance(face: _ListedFace) -> tuple[float, float, float]:
        return face.slant, abs(face.width - _FC_NORMAL_WIDTH), abs(face.weight - weight)

    return min(faces, key=distance).path
