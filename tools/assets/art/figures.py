"""The silhouettes of the picture set. Each has a different outline, to be told apart when small."""

from game.rules import Kind
from tools.assets.art.stencil import Stencil, arc, around, box


def crown() -> Stencil:
    figure = Stencil().fill(
        "M 24,68 L 12,32 Q 26,50 35,48 Q 44,42 50,20 Q 56,42 65,48 Q 74,50 88,32 L 76,68 Z", 2
    )
    figure.disc(50, 15, 6.5).disc(12, 29, 5.5).disc(88, 29, 5.5)
    figure.fill("M 50,46 L 55.5,55 50,64 44.5,55 Z", cut=True)
    return figure.fill(box(22, 73, 78, 83, 3))


def shield() -> Stencil:
    figure = Stencil().fill(
        "M 50,9 Q 64,20 82,20 C 84,56 76,78 50,94 C 24,78 16,56 18,20 Q 36,20 50,9 Z", 1.5
    )
    figure.fill("M 50,20 Q 61,27 73.5,28.5 Q 73.5,40 71.5,49 L 50,49 Z", cut=True)
    return figure.fill("M 50,49 L 28.5,49 Q 33,71 50,83 Z", cut=True)


def elephant() -> Stencil:
    figure = Stencil().fill(
        "M 34,19 C 42,17 48,20 53,23 C 72,18 89,27 89,47 C 89,58 85,64 85,82 L 71,82 L 70,66"
        " Q 62,69 54,66 L 53,82 L 39,82 L 38,58 Q 30,57 26,51 C 21,56 20,66 23,72"
        " Q 25,75 28,74 L 30,80 C 20,85 12,77 11,64 C 10,54 10,46 13,36 C 16,26 24,20 34,19 Z",
        1.5,
    )
    figure.stroke("M 87,38 Q 95,46 94,60", 2.8)
    figure.stroke("M 49,24 C 60,34 55,52 45,53 Q 38,52 35,43", 3, cut=True)
    tusk = "M 16,50 Q 8,53 2,47 Q 4,58 16,57 Z"
    figure.fill(tusk, 1.5)
    return figure.disc(24.5, 36, 2.7, cut=True)


def horse() -> Stencil:
    figure = Stencil().fill(
        "M 29,86 C 28,70 44,64 47,49 C 42,54 35,54 31,56 C 27,59 26,64 21,63 C 15,62 10,57 11,52"
        " C 16,43 22,36 25,28 Q 28,22 34,19 L 34,7 Q 41,10 45,16 C 74,15 88,46 78,86 Z",
        1.5,
    )
    figure.stroke("M 50,24 C 68,30 74,52 69,78", 3, cut=True)
    figure.fill("M 29,37 Q 31,30 38,31 Q 36,37 29,37 Z", 1, cut=True)
    return figure.disc(17.5, 53, 2, cut=True)


def wheel() -> Stencil:
    figure = Stencil().stroke(arc(50, 50, 37), 10)
    for angle in range(0, 360, 45):
        figure.stroke(f"M 50,50 L {around(50, 50, 36, angle)}", 5.5)
    return figure.disc(50, 50, 12).disc(50, 50, 4.5, cut=True)


def cannon() -> Stencil:
    figure = Stencil().fill("M 19,42 L 76,20 L 83,35 L 31,67 Z").disc(25, 54.5, 13.9)
    figure.disc(9, 62, 4.8).stroke("M 78,17 L 86.5,35.5", 7)
    figure.stroke("M 71.5,18 L 81,39", 2.4, cut=True)
    figure.stroke("M 46,70 L 24,80.5", 8)
    figure.disc(51, 66, 22, cut=True).disc(51, 66, 18.5)
    return figure.disc(51, 66, 11, cut=True).disc(51, 66, 5.5)


def spearman() -> Stencil:
    figure = Stencil().fill("M 43,12 Q 53,24 66,30 L 20,30 Q 33,24 43,12 Z", 2.5)
    figure.fill("M 32,34.5 L 54,34.5 C 54,52 32,52 32,34.5 Z")
    figure.fill("M 33,52 Q 43,55 53,52 Q 62,54 62,64 L 63,86 L 23,86 L 24,64 Q 24,54 33,52 Z", 2)
    figure.stroke("M 20,74 L 66,74", 3, cut=True).stroke("M 56,57 L 66,64 75,58", 8)
    figure.stroke("M 75,30 L 75,84", 4.5)
    return figure.fill("M 75,11 Q 79,21 81.5,27 L 75,36 L 68.5,27 Q 71,21 75,11 Z", 1)


FIGURES = {
    Kind.GENERAL: crown,
    Kind.ADVISOR: shield,
    Kind.ELEPHANT: elephant,
    Kind.HORSE: horse,
    Kind.CHARIOT: wheel,
    Kind.CANNON: cannon,
    Kind.SOLDIER: spearman,
}
