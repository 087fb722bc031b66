"""Hats, crowns, collars and beards. Each paints on the sheet behind the face, or before it."""

import numpy as np

from tools.assets.art.faces.sheet import (
    CHALK,
    GOLD,
    RED,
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

_DOME = whole(
    "M 0,-166 C 54,-166 102,-134 108,-62 C 112,-30 110,2 99,30 L 86,-6 C 90,-62 62,-100 0,-100"
)
_BROW_BAND = "M -95,-18 C -98,-72 -62,-109 0,-109 C 62,-109 98,-72 95,-18"
CLOUD = "M 0,0 C 10,-14 28,-6 22,6 C 18,13 8,9 12,2"
BRASS = "#7a4e14"


def collar(sheet: Sheet, cloth: str, trim: str = GOLD) -> None:
    """A cape of cloud-shaped lappets."""
    lappet = whole("M 0,60 L 30,60 C 34,120 44,150 30,172 C 22,184 8,182 0,193")
    for degrees in (52, 27, 0):
        for turn in {degrees, -degrees}:
            size = 1 - degrees / 330
            outer = turned(moved(lappet, 0, 40 * (1 - size), size), turn, 0, 40)
            sheet.paint(outer, cloth, trim, 3, relief=7, shadow=3)
            sheet.paint(turned(oval(0, 40 + 124 * size, 5.5), turn, 0, 40), trim, relief=2)


def kerchief(sheet: Sheet) -> None:
    cloth = whole("M 0,80 L 58,84 C 74,112 48,146 0,150")
    sheet.paint(cloth, RED, relief=9, shadow=3)
    tail = path("M 2,146 C 24,146 42,162 46,186 C 24,184 6,170 2,146 Z")
    sheet.paint(pair(tail), RED, relief=5, shadow=2)
    sheet.paint(oval(0, 148, 12, 10), RED, relief=5, shadow=2)


def beard(sheet: Sheet, colour: str, sheen: str) -> None:
    outline = whole(
        "M 0,57 C 30,52 64,54 83,24 C 98,80 84,140 46,176 Q 42,170 40,166 Q 32,184 20,190"
        " Q 17,184 16,180 Q 9,192 0,197"
    )
    sheet.paint(outline, colour, sheen, 0.9, relief=14, shadow=2)
    chance = np.random.default_rng(3)
    for x in np.linspace(-82, 82, 46):
        top, end = chance.uniform(48, 84) - abs(x) / 5, chance.uniform(160, 200) - abs(x) / 3
        hair = brush(f"M {x},{top} Q {x * 1.14},{(top + end) / 2} {x * 0.5},{end}", 1.7)
        sheet.paint(hair, sheen, opacity=chance.uniform(0.3, 0.85), within=outline)
    lock = path("M 0,54 C 26,48 56,54 62,104 C 48,76 28,64 0,65 Z")
    sheet.paint(pair(lock), colour, sheen, 0.7, relief=4, shadow=2)


def straw_hat(sheet: Sheet) -> None:
    """A soldier's, pushed back, with a tassel and a pompom."""
    cone = whole("M 0,-192 C 36,-166 96,-128 154,-92 C 116,-92 60,-112 0,-112")
    sheet.paint(cone, "#dcb062", "#6e4c1e", relief=12, shadow=6)
    for x in range(-150, 151, 20):
        sheet.paint(brush(f"M 0,-196 Q {x * 0.4},-140 {x},-90", 1.8), "#93692a", within=cone)
    brim = "M -156,-91 C -116,-92 -60,-112 0,-112 C 60,-112 116,-92 156,-91"
    sheet.paint(brush(brim, 13, 0.5), "#27608f", GOLD, 2.2, relief=3, shadow=2)
    for x, y in along(brim, 19)[1:-1]:
        sheet.ball(x, y, 3.4, CHALK)
    for x in (44, 32, 20, 8):
        tuft = brush(f"M 0,-188 Q {x * 0.7},-180 {x * 1.2},{-142 - x / 8}", 13)
        sheet.paint(pair(tuft), RED, "#7c150e", 0.7, relief=3, shadow=1.5)
    sheet.ball(0, -196, 14, GOLD)


def headband(sheet: Sheet) -> None:
    band = whole("M 0,-124 C 50,-124 92,-106 93,-48 C 76,-76 44,-88 0,-88")
    sheet.paint(band, RED, GOLD, 2.5, relief=7, shadow=4)
    for x in (-97, 97):
        sheet.ball(x, -56, 15, "#4fb3e0")


def ribbons(sheet: Sheet) -> None:
    """The ends of a headband, flying."""
    for line in ("M 92,-56 C 140,-50 104,20 146,46", "M 90,-56 C 116,-20 88,40 116,84"):
        sheet.paint(pair(brush(line, 19, 0.35)), RED, GOLD, 2, relief=5, shadow=2)


def helmet(sheet: Sheet, colour: str, jewel: str, trim: str = GOLD) -> None:
    sheet.paint(_DOME, colour, trim, 3, relief=13, shadow=6)
    for x, y, degrees in ((24, -140, 14), (62, -124, 42), (88, -90, 66)):
        sheet.paint(pair(moved(turned(brush(CLOUD, 3.4), degrees), x, y, 0.85)), trim)
    sheet.paint(brush(_BROW_BAND, 16, 0.55), trim, BRASS, 0.8, relief=3.5, shadow=2)
    for x, y in along(_BROW_BAND, 21)[1:-1]:
        sheet.ball(x, y, 4.2, CHALK)
    petals = [turned(oval(0, -148, 6), 45 * petal, 0, -134)[0] for petal in range(8)]
    sheet.paint(petals + oval(0, -134, 14), trim, BRASS, 0.8, relief=3, shadow=2)
    sheet.ball(0, -134, 10, jewel)


def spike(sheet: Sheet) -> None:
    """A spearhead, with a red tassel."""
    sheet.paint(whole("M 0,-217 L 10,-196 3,-182 0,-182"), "#dfe6ea", "#59646e", 1, relief=3)
    for x in (46, 34, 22, 9):
        tuft = brush(f"M 0,-184 Q {x},-190 {x * 1.15},{-154 - x / 6}", 13)
        sheet.paint(pair(tuft), RED, "#7c150e", 0.7, relief=3, shadow=1.5)
    sheet.ball(0, -185, 6.5, GOLD)


def battlements(sheet: Sheet) -> None:
    wall = whole(
        "M 0,-208 L 17,-208 17,-190 33,-190 33,-206 63,-203 62,-185 77,-183 79,-199 102,-194"
        " 90,-100 0,-100"
    )
    sheet.paint(wall, "#a9a394", GOLD, 2.5, relief=5)
    for row, y in enumerate(range(-182, -110, 14)):
        joints = brush(f"M -104,{y + 5} Q 0,{y - 7} 104,{y + 5}", 1.8, 1)
        for x in range(-96 + 12 * (row % 2), 100, 24):
            sag = x * x / 1800
            joints += brush(f"M {x},{y - 1 + sag} L {x * 0.98},{y + 13 + sag}", 1.8, 1)
        sheet.paint(joints, "#5a5448", within=wall)


def pompoms(sheet: Sheet, colour: str) -> None:
    arch = "M -120,-66 C -116,-140 -62,-184 0,-184 C 62,-184 116,-140 120,-66"
    for x, y in along(arch, 11):
        sheet.paint(brush(f"M {x},{y} L {x * 0.86},{y * 0.86 - 8}", 3, 1), GOLD)
        sheet.ball(x, y, 18 - abs(x) / 18, colour)


def plumes(sheet: Sheet) -> None:
    """A pheasant's tail feathers."""
    quill = "M 50,-140 C 84,-240 186,-226 166,-90 Q 158,-40 170,10"
    feather = brush(quill, 17)
    bars = [oval(x, y, 12, 2.4)[0] for x, y in along(quill, 34)[2:-1]]
    for vane, marks in ((feather, bars), (flipped(feather), flipped(bars))):
        sheet.paint(vane, "#e8a94e", "#5d3512", 0.8, relief=4)
        sheet.paint(marks, "#5d3512", within=vane, opacity=0.85)
    sheet.paint(pair(brush(quill, 2)), CHALK)


def wheels(sheet: Sheet) -> None:
    for x in (-120, 120):
        sheet.paint(oval(x, -14, 32), "#2a1b3d", GOLD, 7, relief=3, shadow=3)
        for degrees in range(0, 180, 30):
            spoke = brush(f"M {x - 33},-14 L {x + 33},-14", 3.6, 1)
            sheet.paint(turned(spoke, degrees, x, -14), GOLD)
        sheet.ball(x, -14, 9, "#56c9a5")


def flags(sheet: Sheet) -> None:
    """The four pennants on the back of a general who rides to war."""
    pennant = path("M 0,-196 C 22,-182 46,-164 66,-128 C 42,-126 22,-116 0,-104 Z")
    for degrees, x, y, colour in ((44, 14, 34, RED), (24, 30, -14, "#f3e3b8")):
        cloth = moved(turned(pennant, degrees), x, y)
        sheet.paint(pair(cloth), colour, GOLD, 3, relief=8, shadow=3)
        sheet.paint(pair(moved(turned(oval(22, -148, 11), degrees), x, y)), "#1f7a52", GOLD)
        pole = brush("M 0,-60 L 0,-202", 4, 1) + whole("M 0,-216 L 5,-203 0,-197")
        sheet.paint(pair(moved(turned(pole, degrees), x, y)), GOLD, relief=1.5)


def tassels(sheet: Sheet, colour: str) -> None:
    for x in (-122, 122):
        sheet.paint(brush(f"M {x},-60 L {x},30", 3, 1), GOLD)
        skirt = moved(whole("M 0,28 L 7,28 Q 13,80 15,132 Q 8,137 0,137"), x, 0)
        sheet.paint(skirt, colour, relief=5)
        for thread in (-9, -3, 3, 9):
            sheet.paint(brush(f"M {x + thread / 3},36 L {x + thread},136", 1.2), BRASS)
        for y, radius, bead in ((-26, 6, CHALK), (-6, 6, CHALK), (22, 11, RED)):
            sheet.ball(x, y, radius, bead)


def sunburst(sheet: Sheet, colour: str) -> None:
    ray = whole("M 0,-150 Q 6,-134 15,-122 L 8,-60 0,-60")
    for degrees in (90, 72, 54, 36, 18, 0):
        blade = moved(turned(ray, degrees), 0, -64)
        sheet.paint(pair(blade), colour, "#4a4034", 0.8, relief=5, shadow=2)


def winged_cap(sheet: Sheet) -> None:
    """An official's black gauze cap. Its wings end in cannonballs, with their fuses lit."""
    gauze = "#2b3340"
    sheet.paint(pair(brush("M 70,-112 Q 104,-128 140,-116", 8, 1)), GOLD, relief=2.5)
    for side in (-1, 1):
        x = 144 * side
        sheet.paint(brush(f"M {x},-134 Q {x - 8 * side},-152 {x + 6 * side},-164", 4, 1), CHALK)
        spark = whole("M 0,-15 L 3,-6 11,-10 6,-2 15,2 6,4 9,12 2,7 0,15")
        sheet.paint(moved(spark, x + 7 * side, -168), "#ffd75e", "#f0681f", 1.6)
        sheet.paint(oval(x, -114, 24), gauze, GOLD, 2.5)
        sheet.ball(x, -114, 24, "#39424f")
    crown = whole("M 0,-200 L 40,-200 C 58,-200 62,-170 64,-130 L 0,-130")
    sheet.paint(crown, gauze, GOLD, 2.5, relief=10)
    front = whole("M 0,-152 C 56,-152 92,-124 91,-60 C 66,-90 34,-98 0,-98")
    sheet.paint(front, gauze, GOLD, 2.5, relief=9, shadow=5)
    sheet.paint(pair(moved(turned(brush(CLOUD, 3.4), 24), 32, -128)), GOLD)
    sheet.paint(whole("M 0,-141 L 14,-124 0,-107"), "#56c9a5", GOLD, 2.5, relief=4, shadow=2)
