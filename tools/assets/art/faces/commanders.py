"""The paint and costume of the four commanders of the war of Chu and Han."""

from functools import partial

import numpy as np

from game.bot.characters import Mood
from tools.assets.art.faces.cast import HEAD, Player
from tools.assets.art.faces.costume import BRASS, CLOUD
from tools.assets.art.faces.features import Expression
from tools.assets.art.faces.sheet import (
    CHALK,
    GOLD,
    INK,
    RED,
    Shape,
    Sheet,
    along,
    brush,
    flipped,
    moved,
    oval,
    pair,
    path,
    turned,
    whole,
)

_HAIR, _SHEEN = "#1a1b23", "#626a7c"
_SILVER, _PEWTER, _JADE, _TEAL = "#dfe8ee", "#4d5d6c", "#3fcf9c", "#0f9690"
_VIOLET, _INDIGO, _LILAC = "#7250cf", "#33277c", "#d5c8f7"
_CRIMSON, _BLACK_LACQUER = "#bf2018", "#22222d"
_SHOULDERS = whole("M 0,80 L 56,80 C 80,106 122,112 140,146 C 110,182 54,195 0,195")


def _robe(sheet: Sheet, cloth: str, lapel: str, trim: str) -> None:
    """A robe whose collar crosses at the throat."""
    sheet.paint(_SHOULDERS, cloth, trim, 2.5, relief=13)
    for x, y, degrees in ((96, 134, 20), (68, 166, -20)):
        sheet.paint(pair(moved(turned(brush(CLOUD, 3.6), degrees), x, y)), trim)
    band = path("M 56,74 L 78,98 C 58,144 16,176 -22,196 L -46,190 C 0,160 44,122 56,74 Z")
    for side in (flipped(band), band):
        sheet.paint(side, lapel, trim, 2, relief=5, shadow=3, within=_SHOULDERS)


def _lock(sheet: Sheet, curve: str, width: float, mirrored: bool = True) -> None:
    """A tapering lock of black hair along `curve`."""
    outline = brush(curve, width, 0.06)
    gleams = [moved(brush(curve, 1.1), width * share, 0) for share in (-0.26, 0, 0.26)]
    for side in (list, flipped) if mirrored else (list,):
        sheet.paint(side(outline), _HAIR, relief=width / 4, shadow=1.5)
        for gleam in gleams:
            sheet.paint(side(gleam), _SHEEN, opacity=0.6, within=side(outline))


def _rouge(face: Sheet, colour: str, opacity: float) -> None:
    """The blush that sweeps from the eyes up to the temples."""
    sweep = path("M 12,-4 C 14,-40 50,-56 90,-62 C 90,-10 72,32 44,28 C 26,24 14,12 12,-4 Z")
    face.paint(pair(sweep), colour, blur=7, opacity=opacity, within=HEAD)


def _liu_bang(behind: Sheet, face: Sheet, before: Sheet) -> None:
    _robe(behind, _CRIMSON, GOLD, "#ffd977")
    behind.paint(pair(oval(90, 8, 13, 27)), "#e8a468", relief=6)
    face.paint(HEAD, "#f5bd7e")
    _rouge(face, "#e2452c", 0.62)
    face.paint(pair(brush("M 28,11 Q 50,16 70,2", 2.2)), "#9c4426", opacity=0.7)
    face.paint(whole("M 0,-72 Q 9,-58 0,-44"), RED, GOLD, 1.4)
    _lock(before, "M 86,-10 C 86,56 48,104 58,186", 21)
    _lock(before, "M 3,106 C 22,128 12,166 3,192", 17)
    _lock(before, "M 0,100 C -2,124 3,160 0,199", 22, mirrored=False)
    _lock(before, "M 1,55 C 24,50 40,72 64,50", 12)
    _bead_crown(before)


def _bead_crown(sheet: Sheet) -> None:
    """An emperor's crown: a flat board on a cap, hung with strings of beads."""
    sheet.paint(pair(path("M 70,-90 L 92,-80 Q 94,-40 87,-12 Q 82,-50 70,-90 Z")), _HAIR)
    cap = whole("M 0,-184 L 66,-184 C 68,-140 94,-118 94,-64 Q 56,-88 0,-88")
    sheet.paint(cap, _CRIMSON, GOLD, 2.5, relief=12, shadow=4)
    sheet.paint(brush("M -94,-68 Q 0,-112 94,-68", 17, 0.8), GOLD, BRASS, 0.8, relief=4, shadow=2)
    for x, y in along("M -84,-72 Q 0,-108 84,-72", 9):
        sheet.ball(x, y, 4, RED)
    sheet.paint(oval(0, -94, 14), GOLD, BRASS, 0.8, relief=4, shadow=2)
    sheet.ball(0, -94, 9, _JADE)
    underside = whole("M 0,-190 L 146,-190 112,-166 0,-166")
    sheet.paint(underside, "#6f120f", BRASS, 1, relief=3, shadow=5)
    for x in np.linspace(-138, 138, 12):
        # The middle strings stop short, so that they do not hide the eyes.
        count = 12 if abs(x) > 100 else 6
        for bead in range(count):
            last = bead == count - 1
            colour = RED if last and count > 6 else (GOLD, CHALK)[bead % 2]
            sheet.ball(x, -179 + 12 * bead + 2 * last, 7.5 if last else 5.8, colour)
    board = whole("M 0,-207 L 146,-203 152,-183 0,-186")
    sheet.paint(board, GOLD, BRASS, 1, relief=4, shadow=2)
    sheet.paint(whole("M 0,-201 L 141,-198 143,-189 0,-192"), _CRIMSON)
    for x in range(-120, 121, 30):
        sheet.paint(moved(whole("M 0,-4 L 7,0 0,4"), x, -196.5 + abs(x) / 48), GOLD)


def _han_xin(behind: Sheet, face: Sheet, before: Sheet) -> None:
    _horsehair_plume(behind)
    behind.paint(_SHOULDERS, _TEAL, _SILVER, 2.5, relief=12)
    for row, y in reversed(list(enumerate(range(96, 200, 17)))):
        scale = whole("M 0,-10 L 11,-10 C 12,6 6,11 0,14")
        scales = [moved(scale, x, y)[0] for x in range(-144 + 12 * (row % 2), 145, 24)]
        behind.paint(scales, "#b9c9d4", _PEWTER, 1, relief=3, within=_SHOULDERS)
    behind.paint(whole("M 0,70 L 78,70 C 98,116 52,158 0,164"), _TEAL, relief=9, shadow=4)
    behind.paint(pair(brush("M 76,96 Q 58,140 8,150", 3)), "#075a5c")
    behind.paint(oval(0, 166, 20), _SILVER, _PEWTER, 1, relief=4, shadow=3)
    behind.ball(0, 166, 13, _JADE)
    face.paint(HEAD, "#f6cfac")
    _rouge(face, "#e8654e", 0.35)
    for y in (30, 43):
        stripe = path(f"M 90,{y - 20} L 90,{y - 8} {y + 14},{y + 4} Z")
        face.paint(pair(stripe), _TEAL, within=HEAD)
    face.paint(brush("M -11,103 Q 0,98 11,103", 2.6), "#b9744e", opacity=0.6)
    wing = path("M 11,0 C 22,-24 56,-34 90,-50 C 84,-14 66,10 42,11 C 28,11 18,7 11,0 Z")
    face.paint(pair(wing), "#25b8a6", within=HEAD)
    face.paint(whole("M 0,-80 L 7,-56 0,-34"), RED)
    _winged_helmet(before)


def _horsehair_plume(sheet: Sheet) -> None:
    for x, y, colour in (
        (124, -84, "#0a6e70"),
        (152, -78, _TEAL),
        (166, -110, "#1fb8a4"),
        (164, -144, _TEAL),
        (142, -172, "#5fe0c0"),
    ):
        curve = f"M 0,-182 C 26,-208 {x * 0.66},{-198 + (y + 172) / 5} {x},{y}"
        sheet.paint(brush(curve, 27), colour, "#064648", 0.8, relief=5, shadow=2)
        sheet.paint(brush(curve, 1.6), "#c9fbe9", opacity=0.6)


def _winged_helmet(sheet: Sheet) -> None:
    for x, y in ((142, -18), (156, -54), (154, -92), (132, -126)):
        feather = brush(f"M 88,-24 Q {x - 8},-26 {x},{y}", 24)
        sheet.paint(pair(feather), _SILVER, _PEWTER, 1, relief=5, shadow=2)
    guard = path("M 84,-50 L 106,-50 C 112,10 100,64 66,92 C 78,50 86,10 84,-50 Z")
    sheet.paint(pair(guard), _TEAL, _SILVER, 3, relief=6, shadow=2)
    dome = whole("M 0,-186 C 20,-156 104,-152 104,-46 L 86,-50 Q 60,-102 0,-80")
    sheet.paint(dome, "#c6d4de", _PEWTER, 1.2, relief=15, shadow=4)
    for x in (40, 76):
        rib = brush(f"M 0,-182 C {x / 4},-154 {x},-146 {x + 6},-90", 3)
        sheet.paint(pair(rib), _PEWTER, opacity=0.7, within=dome)
    visor = whole("M 0,-102 C 44,-122 88,-108 104,-52 L 87,-44 C 74,-92 40,-98 0,-76")
    sheet.paint(visor, _TEAL, _SILVER, 3, relief=4, shadow=2)
    for x, y in along("M 26,-98 Q 76,-106 92,-60", 5):
        for side in (-1, 1):
            sheet.ball(x * side, y, 3.6, _SILVER)
    sheet.paint(whole("M 0,-150 L 22,-112 0,-80"), _SILVER, _PEWTER, 1, relief=4, shadow=3)
    sheet.paint(whole("M 0,-137 L 14,-112 0,-91"), _JADE, "#075a5c", 1, relief=5)
    sheet.ball(0, -184, 11, _JADE)
    for x in (-100, 100):
        sheet.paint(oval(x, -28, 15), _SILVER, _PEWTER, 1, relief=3, shadow=2)
        sheet.ball(x, -28, 9.5, _JADE)


def _zhang_liang(behind: Sheet, face: Sheet, before: Sheet) -> None:
    ribbon = brush("M 60,-140 C 150,-120 92,-40 128,10 Q 150,44 138,84", 21, 0.45)
    behind.paint(pair(ribbon), _VIOLET, _LILAC, 1.6, relief=5)
    hair = whole("M 0,-110 L 84,-90 C 108,-20 92,60 100,120 L 0,120")
    behind.paint(hair, _HAIR, relief=8)
    _robe(behind, "#f1eefa", _INDIGO, "#9c84e6")
    face.paint(HEAD, "#fbead8")
    _rouge(face, "#c98ac8", 0.34)
    lid = path("M 17,-6 C 26,-29 58,-30 78,-15 Q 50,8 17,-6 Z")
    face.paint(pair(lid), _VIOLET, blur=2.5, opacity=0.55)
    face.paint(oval(0, -54, 5, 7), _VIOLET)
    _lock(before, "M 3,56 C 40,50 52,62 48,128", 7)
    _lock(before, "M 0,112 Q 2,134 0,160", 12, mirrored=False)
    _scholars_cap(before)
    _feather_fan(before)


def _scholars_cap(sheet: Sheet) -> None:
    """A tall pleated cap that bears the sign of yin and yang."""
    sheet.paint(pair(path("M 50,-90 L 90,-76 Q 94,-30 87,6 Q 82,-60 50,-90 Z")), _HAIR)
    for x, top, colour in ((80, -178, _INDIGO), (58, -200, "#523aa8"), (32, -212, _VIOLET)):
        fold = whole(
            f"M 0,{top} C {x * 0.7},{top} {x + 12},{top} {x + 10},{top + 36} L {x + 4},-86 0,-90"
        )
        sheet.paint(fold, colour, _LILAC, 1.6, relief=10, shadow=3)
    band = whole("M 0,-112 Q 56,-112 90,-90 L 93,-62 Q 56,-86 0,-86")
    sheet.paint(band, "#f4f0fc", _INDIGO, 1.2, relief=5, shadow=3)
    for x, y, degrees in ((22, -98, 6), (56, -93, 20)):
        sheet.paint(pair(moved(turned(brush(CLOUD, 3.8), degrees), x, y, 0.8)), _VIOLET)
    sheet.paint(whole("M 0,-109 L 10,-99 0,-89"), _JADE, _INDIGO, 1, relief=3)
    disc = oval(0, -152, 24)
    sheet.paint(disc, CHALK, GOLD, 3, shadow=3)
    dark = path("M 0,-176 C 16,-176 16,-152 0,-152 C -16,-152 -16,-128 0,-128 L 30,-128 30,-176 Z")
    sheet.paint(dark, INK, within=disc)
    sheet.paint(oval(0, -164, 3.6), INK)
    sheet.paint(oval(0, -140, 3.6), CHALK)


def _feather_fan(sheet: Sheet) -> None:
    def held(shape: Shape, spread: float = 0) -> Shape:
        return moved(turned(shape, spread - 22), -78, 166)

    sheet.paint(held(brush("M 0,0 L 0,30", 9, 0.8)), _INDIGO, GOLD, 1, relief=3)
    for spread in (-36, 36, -24, 24, -12, 12, 0):
        size = 1 - abs(spread) / 190
        vane = moved(whole("M 0,0 C 12,-40 28,-96 0,-126"), 0, 0, size)
        sheet.paint(held(vane, spread), "#ffffff", "#8f86b4", 0.9, relief=4, shadow=2)
        tip = held(oval(0, -130 * size, 24), spread)
        sheet.paint(tip, _VIOLET, blur=4, within=held(vane, spread))
        sheet.paint(held(brush(f"M 0,0 L 0,{-112 * size}", 1.8), spread), "#8f86b4")
    sheet.paint(held(oval(0, -6, 16, 14)), GOLD, BRASS, 0.8, relief=4, shadow=2)
    sheet.paint(held(oval(0, -6, 8)), _VIOLET, relief=4)


def _xiang_yu(behind: Sheet, face: Sheet, before: Sheet) -> None:
    for x, y, size in ((96, 132, 1), (104, 104, 0.94), (106, 76, 0.82)):
        plate = path("M -30,-30 C 10,-44 44,-22 72,-42 C 74,6 44,34 -30,40 Z")
        behind.paint(pair(moved(plate, x, y, size)), _CRIMSON, GOLD, 4, relief=7, shadow=3)
    face.paint(HEAD, "#1c1c26")
    fork = whole(
        "M 0,-100 L 8,-78 4,-70 5,-48 C 16,-52 17,-70 15,-90 C 34,-66 26,-40 6,-33 L 6,20 0,20"
    )
    face.paint(fork, CHALK)
    cheek = path("M 4,-16 C 12,14 36,16 50,26 C 60,34 64,46 66,64 L 0,70 Z")
    face.paint(pair(cheek), CHALK)
    face.paint(pair(brush("M 20,26 Q 42,34 48,58", 4.5)), INK)
    face.paint(pair(brush("M 70,-12 C 84,4 80,26 74,42", 5)), CHALK, within=HEAD)
    _great_beard(before)
    _kings_helmet(before)


def _great_beard(sheet: Sheet) -> None:
    outline = whole(
        "M 0,57 C 30,52 68,66 87,14 C 118,44 132,104 124,160 Q 116,152 111,144 Q 108,168 94,184"
        " Q 88,174 85,166 Q 76,184 60,192 Q 56,184 54,178 Q 42,192 28,196 L 24,186 Q 12,195 0,198"
    )
    sheet.paint(outline, _HAIR, "#8089a0", 1.1, relief=16, shadow=3)
    chance = np.random.default_rng(5)
    for x in np.linspace(-98, 98, 60):
        top, end = chance.uniform(56, 90) - abs(x) / 3, chance.uniform(150, 204)
        hair = brush(f"M {x * 0.92},{top} Q {x * 1.26},{(top + end) / 2} {x * 1.14},{end}", 1.8)
        sheet.paint(hair, _SHEEN, opacity=chance.uniform(0.3, 0.9), within=outline)
    moustache = path("M 0,52 C 36,44 72,62 84,136 C 62,86 34,66 0,67 Z")
    sheet.paint(pair(moustache), _HAIR, "#8089a0", 0.9, relief=5, shadow=2)


def _kings_helmet(sheet: Sheet) -> None:
    """A black helmet with golden eaves, under a bank of pompoms."""
    for x, y, radius in ((100, -150, 19), (72, -176, 20), (38, -190, 20), (0, -194, 22)):
        for side in {x, -x}:
            sheet.paint(brush(f"M {side},{y} L {side * 0.6},-120", 4, 1), GOLD)
            _pompom(sheet, side, y, radius)
    dome = whole("M 0,-166 C 60,-166 102,-140 106,-70 L 104,16 88,22 C 92,-60 70,-98 0,-98")
    sheet.paint(dome, _BLACK_LACQUER, GOLD, 3, relief=12, shadow=4)
    eaves = whole(
        "M 0,-124 C 50,-126 86,-104 118,-104 C 142,-104 158,-120 166,-148"
        " C 178,-96 150,-62 104,-64 C 70,-70 50,-100 0,-98"
    )
    sheet.paint(eaves, GOLD, BRASS, 1, relief=6, shadow=4)
    inlay = brush("M 16,-111 C 60,-110 84,-82 118,-83 Q 152,-84 163,-118", 15)
    sheet.paint(pair(inlay), _BLACK_LACQUER)
    for side in (-1, 1):
        for x, y in along("M 40,-107 C 70,-100 88,-82 118,-83 Q 136,-84 148,-94", 7):
            sheet.ball(x * side, y, 3.6, CHALK)
        sheet.paint(brush(f"M {140 * side},-72 L {140 * side},-10", 3, 1), GOLD)
        sheet.ball(140 * side, -52, 6, GOLD)
        _pompom(sheet, 140 * side, -22, 19)
        _pompom(sheet, 84 * side, -104, 17)
        _pompom(sheet, 48 * side, -126, 17)
    sheet.paint(whole("M 0,-166 Q 8,-148 24,-140 Q 26,-112 0,-100"), GOLD, BRASS, 1, relief=5)
    sheet.ball(0, -128, 13, RED)


def _pompom(sheet: Sheet, x: float, y: float, radius: float) -> None:
    tufts = [turned(oval(x, y - radius + 3, 4), turn, x, y)[0] for turn in range(0, 360, 18)]
    sheet.paint(tufts + oval(x, y, radius - 2), "#e23524", relief=radius * 0.55, shadow=2)


_SLY = Expression(
    eye=path("M 18,-3 C 28,-20 54,-23 69,-14 C 58,-1 34,3 18,-3 Z"),
    liner=path("M 56,-20 Q 72,-18 84,-26 Q 78,-10 62,-6 Z"),
    gaze=(8, -11),
    brows=((-3, -3), (8, 8)),
    lips=path("M -28,77 Q -10,72 0,75 Q 12,70 34,69 C 24,92 -10,97 -28,77 Z"),
    lip_line=brush("M -31,75 C -12,86 18,84 38,66", 3.2),
)
_KEEN = Expression(
    eye=path("M 18,-1 C 30,-14 52,-23 70,-22 C 64,2 36,9 18,-1 Z"),
    liner=path("M 56,-22 L 84,-34 Q 76,-16 62,-8 Z"),
    gaze=(-4, -10),
    brows=((-15, -2), (-15, -2)),
    lips=path("M -27,80 Q -8,75 0,77 Q 12,74 30,74 C 18,88 -12,91 -27,80 Z"),
    lip_line=brush("M -30,80 C -10,82 18,83 35,70", 3),
)
_SERENE = Expression(
    eye=path("M 18,-5 C 32,-13 54,-15 69,-12 C 58,3 34,6 18,-5 Z"),
    liner=path("M 58,-15 L 80,-13 Q 72,-6 60,-4 Z"),
    gaze=(0, -7.5),
    lips=whole("M 0,75 C 6,70 13,75 24,75 C 18,87 8,90 0,90"),
    lip_line=brush("M -28,73 C -14,84 14,84 28,73", 2.8),
)
_BROODING = Expression(
    eye=path("M 19,-10 C 32,-18 54,-22 68,-9 C 58,8 28,8 19,-10 Z"),
    gaze=(0, -11),
    brows=((2, -6), (2, -6)),
    lips=whole("M 0,75 C 10,72 22,77 30,88 C 18,88 10,91 0,91"),
    lip_line=brush("M -31,89 C -14,79 14,79 31,89", 3),
)
_ARCHED_BROW = path("M 14,-34 C 24,-58 56,-64 80,-42 C 56,-51 34,-46 14,-34 Z")
_SWORD_BROW = path("M 17,-35 L 20,-47 C 38,-56 60,-60 80,-56 C 64,-44 38,-43 17,-35 Z")
_WILLOW_BROW = path("M 15,-40 C 32,-54 60,-54 81,-36 C 58,-46 36,-45 15,-40 Z")
_MOURNFUL_BROW = path(
    "M 22,-33 C 33,-40 38,-52 38,-72 C 46,-66 48,-60 48,-55 C 54,-59 56,-65 56,-72"
    " C 64,-64 64,-56 62,-50 C 74,-49 80,-43 83,-32 C 64,-42 42,-37 22,-33 Z"
)

_commander = partial(
    Player,
    brow_colours=(INK, INK),
    brow_edge=None,
    lids=(INK, INK),
    moods=(Mood.CALM, Mood.PLEASED, Mood.BEATEN),
)
COMMANDERS = {
    "liu_bang": _commander(_liu_bang, _ARCHED_BROW, nose="#eeab6c", calm=_SLY),
    "han_xin": _commander(
        _han_xin, _SWORD_BROW, nose="#f0bc94", iris="#1d8f78", lips="#c9664e", calm=_KEEN
    ),
    "zhang_liang": _commander(
        _zhang_liang, _WILLOW_BROW, nose="#f3d9c0", iris="#6a54c0", lips="#cf6a60", calm=_SERENE
    ),
    "xiang_yu": _commander(
        _xiang_yu,
        _MOURNFUL_BROW,
        brow_colours=(CHALK, CHALK),
        nose="#30303e",
        lids=(CHALK, CHALK),
        iris="#c9761c",
        calm=_BROODING,
    ),
}
