"""Opens a font at the weight that is wanted, which is often not the one that pygame finds.

A variable font opens at its default weight, Thin for Noto Sans SC, and pygame files faces such as
Microsoft YaHei Light under the name of the regular one.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pygame.freetype import Font

from game.ui.draw.text.font_file import INSTANCE, face_indexes

REGULAR, BOLD = 400, 700
_WEIGHTS = {
    **dict.fromkeys(["thin", "hairline"], 100),
    **dict.fromkeys(["extralight", "ultralight"], 200),
    "light": 300,
    **dict.fromkeys(["semilight", "demilight"], 350),
    **dict.fromkeys(["regular", "normal", "book", "roman", "w3"], REGULAR),
    "medium": 500,
    **dict.fromkeys(["semibold", "demibold", "w6"], 600),
    "bold": BOLD,
    **dict.fromkeys(["extrabold", "ultrabold"], 800),
    **dict.fromkeys(["black", "heavy"], 900),
}
_STROKE_PER_WEIGHT = 0.00016  # of the size, as Noto Sans SC's strokes grow
_HEAVIEST_THICKENED = 550  # any more fills in a dense character


class _Face(NamedTuple):
    font: Font
    family: str
    weight: int
    plain: bool  # not italic, condensed or the like


def open_face(path: Path, weight: int, region: str) -> Font | None:
    """The best face of `path`'s family. `region` is SC or TC, whose characters differ in shape."""

    def distance(face: _Face) -> tuple[bool, bool, int]:
        return not face.plain, not face.family.endswith(f" {region}"), abs(face.weight - weight)

    faces = []
    for face in _faces_in(path):
        if not any(distance(face)):
            return face.font
        faces.append(face)
    if not faces:
        return None
    best = min(faces, key=distance)
    if best.weight != weight:
        nearby = (face for sibling in _siblings(path) for face in _faces_in(sibling))
        best = min([best, *(face for face in nearby if face.family == best.family)], key=distance)
    if (lacking := min(weight, _HEAVIEST_THICKENED) - best.weight) > 0:
        best.font.strong, best.font.strength = True, lacking * _STROKE_PER_WEIGHT
    return best.font


def _siblings(path: Path) -> list[Path]:
    """The files that may hold other weights: Roboto-Bold.ttf by Roboto-Thin, msyhbd by msyhl."""
    family, dash, _ = path.stem.lower().partition("-")
    start = family + dash if dash else family[:4]
    with suppress(OSError):
        return sorted(p for p in path.parent.iterdir() if p.name.lower().startswith(start))
    return []


def _faces_in(path: Path) -> Iterator[_Face]:
    for index in face_indexes(path):
        with suppress(OSError):
            if (font := Font(path, font_index=index)).scalable:
                yield _described(font, is_instance=index >= INSTANCE)


def _described(font: Font, is_instance: bool) -> _Face:
    style = font.style_name.lower().replace(" ", "").replace("-", "")
    family, weight = font.name, _WEIGHTS.get(style, REGULAR)
    shorter, _, last_word = family.rpartition(" ")
    if last_word.lower() in _WEIGHTS:
        family = shorter
        # "Segoe UI Light" calls its style Regular. A variable font's instances tell the truth.
        if weight == REGULAR and not is_instance:
            weight = _WEIGHTS[last_word.lower()]
    return _Face(font, family, weight, plain=style in _WEIGHTS)
