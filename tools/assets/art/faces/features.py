"""What moves with the mood: brows, eyes and mouth, and the signs drawn round a head."""

from typing import NamedTuple

from game.bot.characters import Mood
from tools.assets.art.faces.sheet import (
    CHALK,
    INK,
    Shape,
    Sheet,
    brush,
    flipped,
    moved,
    oval,
    pair,
    path,
    turned,
    whole,
)

# Degrees, clockwise.
TILTS = {Mood.CALM: 0, Mood.PLEASED: -5, Mood.SHOCKED: 0, Mood.BEATEN: 7, Mood.THINKING: 4}

# How far each brow turns down at the temple, and how far it rises: the left one, then the right.
_BROWS = {
    Mood.CALM: ((0, 0), (0, 0)),
    Mood.PLEASED: ((9, 4), (9, 4)),
    Mood.SHOCKED: ((15, 15), (15, 15)),
    Mood.BEATEN: ((36, 2), (36, 2)),
    Mood.THINKING: ((2, -7), (17, 12)),
}
_ALMOND = path("M 18,-3 C 26,-24 54,-27 69,-16 C 62,5 34,10 18,-3 Z")
_NARROWED = path("M 18,-4 C 30,-15 54,-19 69,-15 C 62,4 34,8 18,-4 Z")
_WIDE = path("M 19,-4 C 22,-32 58,-36 68,-14 C 64,8 32,12 19,-4 Z")
_SPARK = whole("M 0,-10 Q 1.5,-1.5 10,0 Q 1.5,1.5 0,10")
_DROP = whole("M 0,-16 C 3,-8 10,0 10,6 C 10,12 5,16 0,16")
_WATER, _THROAT, _SUNLIGHT = "#8fdcff", "#3d0a10", "#ffe27a"


class Expression(NamedTuple):
    """How a face looks when it is calm."""

    eye: Shape = _ALMOND  # the white of the right one
    liner: Shape | None = None  # the flick of ink at its outer corner
    gaze: tuple[float, float] = (0, -9.5)  # how far the pupils look aside, and their y
    brows: tuple[tuple[int, int], tuple[int, int]] = _BROWS[Mood.CALM]
    lips: Shape = whole("M 0,73 C 7,66 16,73 31,75 C 22,89 10,93 0,93")
    lip_line: Shape = brush("M -31,75 C -14,83 14,83 31,75", 3)
    teeth: Shape | None = None  # between the lips of a grin


def brows(right_brow: Shape, mood: Mood, calm: Expression) -> tuple[Shape, Shape]:
    poses = calm.brows if mood is Mood.CALM else _BROWS[mood]
    left, right = (moved(turned(right_brow, by, 44, -48), 0, -rise) for by, rise in poses)
    return flipped(left), right


def paint_eyes(
    sheet: Sheet, mood: Mood, lids: tuple[str, str], iris: str, calm: Expression
) -> None:
    """`lids` are the colours of the shut eyes, which must stand out from the paint round them."""
    for side, lid in zip((-1, 1), lids, strict=True):
        if mood is Mood.PLEASED:
            sheet.paint(_on(side, brush("M 21,1 C 28,-24 56,-28 67,-5", 10, 0.25)), lid)
        elif mood is Mood.BEATEN:
            sheet.paint(_on(side, brush("M 20,-14 C 30,2 52,6 68,-3", 8.5, 0.25)), lid)
        elif mood is Mood.SHOCKED:
            sheet.paint(oval(43 * side, -10, 22, 24), "#ffffff", INK, 3, relief=4)
            sheet.paint(oval(41 * side, -9, 5.5), INK)
        elif mood is Mood.THINKING:
            white = _on(side, _WIDE if side > 0 else _NARROWED)
            _open_eye(sheet, white, 43 * side + 11, -16 if side > 0 else -11, iris)
        else:
            if calm.liner:
                sheet.paint(_on(side, calm.liner), INK)
            aside, y = calm.gaze
            _open_eye(sheet, _on(side, calm.eye), 42 * side + aside, y, iris)


def _on(side: int, shape: Shape) -> Shape:
    return shape if side > 0 else flipped(shape)


def _open_eye(sheet: Sheet, white: Shape, x: float, y: float, iris: str) -> None:
    sheet.paint(moved(white, 0, -2), INK, INK, 2.4)
    sheet.paint(white, "#ffffff", INK, 1.4, relief=2.5)
    sheet.paint(oval(x, y, 9.6), iris, INK, 1.4, within=white)
    sheet.paint(oval(x, y, 5.8), INK, within=white)
    sheet.paint(oval(x - 3.5, y - 3.5, 2.7), "#ffffff")


def paint_mouth(sheet: Sheet, mood: Mood, lips: str, calm: Expression) -> None:
    if mood is Mood.PLEASED:
        grin = whole("M 0,72 C 14,72 28,69 39,62 C 37,92 20,107 0,107")
        _open_mouth(sheet, grin, lips, oval(0, 107, 19, 13))
        sheet.paint(whole("M 0,60 L 40,56 40,72 Q 22,84 0,84"), "#ffffff", within=grin)
    elif mood is Mood.SHOCKED:
        _open_mouth(sheet, oval(0, 89, 17, 22), lips, oval(0, 112, 14, 12))
    elif mood is Mood.BEATEN:
        frown = brush("M -30,97 C -20,69 20,69 30,97", 13, 0.3)
        sheet.paint(frown, lips, _THROAT, 1.5, relief=3)
        sheet.paint(brush("M -28,94 C -18,71 18,71 28,94", 2.6), _THROAT)
    else:
        shut, line = calm.lips, calm.lip_line
        if mood is Mood.THINKING:
            if calm.teeth:  # nobody grins while he thinks
                shut, line = Expression().lips, Expression().lip_line
            shut, line = (moved(turned(part, -15, 0, 80), 13, 20, 0.76) for part in (shut, line))
        sheet.paint(shut, lips, _THROAT, 1.2, relief=3.5)
        sheet.paint(line, _THROAT)
        if calm.teeth and mood is Mood.CALM:
            sheet.paint(calm.teeth, "#ffffff", _THROAT, 1.6)


def _open_mouth(sheet: Sheet, opening: Shape, lips: str, tongue: Shape) -> None:
    sheet.paint(opening, _THROAT, _THROAT, 6.2)
    sheet.paint(opening, _THROAT, lips, 5)
    sheet.paint(tongue, "#ee6f6a", relief=4, within=opening)


def paint_signs(sheet: Sheet, mood: Mood) -> None:
    """A cartoonist's signs, which tell the mood when the face is too small to."""
    if mood is Mood.PLEASED:
        for x, y, size in ((112, -52, 2.7), (128, -6, 1.4), (-114, 22, 2.0)):
            sheet.paint(moved(_SPARK, x, y, size), _SUNLIGHT, "#a86a12", 1.2)
    elif mood is Mood.SHOCKED:
        for degrees in (-22, 0, 22):
            ray = turned(path("M 112,-30 L 148,-37 148,-23 Z"), degrees, 50, -30)
            sheet.paint(pair(ray), _SUNLIGHT, INK, 1.5)
        sheet.paint(moved(_DROP, 78, 26, 1.2), _WATER, "#1d5f8f", 1.5, relief=4)
    elif mood is Mood.BEATEN:
        for x, y, size in ((-56, 24, 1.05), (57, 30, 1.25)):
            sheet.paint(moved(_DROP, x, y, size), _WATER, "#1d5f8f", 1.5, relief=4)
    elif mood is Mood.THINKING:
        for x, y, radius in ((96, -14, 6), (111, -38, 9), (124, -72, 14)):
            sheet.paint(oval(x, y, radius), CHALK, INK, 1.8, relief=3)
