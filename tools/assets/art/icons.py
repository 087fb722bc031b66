"""The interface's icons: one line weight, round ends and corners."""

from tools.assets.art.stencil import Stencil, arc, around, box

LINE = 9
FINE = 7.5

STAR = "M " + " ".join(around(50, 54, 21 if n % 2 else 43, 36 * n) for n in range(10)) + " Z"
HEART = "M 50,86 C 30,70 10,56 10,37 C 10,14 40,9 50,31 C 60,9 90,14 90,37 C 90,56 70,70 50,86 Z"
FLAME = (
    "M 50,91 C 29,91 18,77 18,61 C 18,48 25,41 30,33 C 33,41 36,45 41,47 C 39,31 45,17 56,9"
    " C 58,29 82,38 82,61 C 82,77 71,91 50,91 Z"
)
UNDO = "M 35,16 L 15,36 35,56 M 16,36 L 60,36 C 93,36 93,82 60,82 L 36,82"
SPEAKER = "M 12,39 L 26,39 45,22 45,78 26,61 12,61 Z"


def _lines(path: str, width: float = LINE) -> Stencil:
    return Stencil().stroke(path, width)


def _solid(path: str) -> Stencil:
    return Stencil().fill(path, FINE)


def icons() -> dict[str, Stencil]:
    chevron = "M 38,22 L 66,50 38,78"
    chevron_and_bar = "M 26,24 L 52,50 26,76 M 73,24 L 73,76"
    return {
        "star": _solid(STAR),
        "star_outline": _lines(STAR, FINE),
        "heart": _solid(HEART),
        "heart_outline": _lines(HEART, FINE),
        "person": _solid(
            "M 50,14 Q 66,14 66,30 Q 66,46 50,46 Q 34,46 34,30 Q 34,14 50,14 Z"
            " M 20,84 Q 20,60 50,60 Q 80,60 80,84 Z"
        ),
        "flame": _solid(FLAME),
        "first": _lines(chevron_and_bar, 11).mirrored(),
        "previous": _lines(chevron, 11).mirrored(),
        "next": _lines(chevron, 11),
        "last": _lines(chevron_and_bar, 11),
        "play": _solid("M 30,20 L 80,50 30,80 Z"),
        "pause": Stencil().fill(box(24, 18, 43, 82, 6)).fill(box(57, 18, 76, 82, 6)),
        "sound_on": _solid(SPEAKER).stroke(
            arc(48, 50, 20, 50, 130) + arc(48, 50, 39, 45, 135), FINE
        ),
        "sound_off": _solid(SPEAKER).stroke("M 64,38 L 88,62 M 88,38 L 64,62", FINE),
        "close": _lines("M 24,24 L 76,76 M 76,24 L 24,76", 11),
        "tick": _lines("M 17,53 L 39,75 83,27", 11),
        "folder": _lines(
            "M 12,28 Q 12,20 20,20 L 38,20 48,32 80,32 Q 88,32 88,40 L 88,72 Q 88,80 80,80"
            " L 20,80 Q 12,80 12,72 Z",
            FINE,
        ),
        "file": _lines(
            "M 22,19 Q 22,11 30,11 L 55,11 78,34 78,81 Q 78,89 70,89 L 30,89 Q 22,89 22,81 Z"
            " M 54,12 L 54,35 77,35 M 38,55 L 62,55 M 38,71 L 62,71",
            FINE,
        ),
        "up": _lines("M 50,83 L 50,18 M 23,44 L 50,17 77,44"),
        "back": _lines("M 83,50 L 18,50 M 44,23 L 17,50 44,77"),
        "flip": _lines(
            "M 31,82 L 31,18 M 14,35 L 31,18 48,35 M 69,18 L 69,82 M 52,65 L 69,82 86,65"
        ),
        "mirror": _solid("M 37,24 L 37,78 9,78 Z").stroke(
            "M 63,24 L 63,78 91,78 Z M 50,10 L 50,90", 6
        ),
        "book": _lines(
            "M 50,28 Q 34,16 10,20 L 10,75 Q 34,71 50,83 Q 66,71 90,75 L 90,20 Q 66,16 50,28"
            " L 50,83",
            FINE,
        ),
        "power": _lines(arc(50, 54, 33, 40, 320) + "M 50,12 L 50,50"),
        "trash": _lines(
            "M 15,27 L 85,27 M 37,26 L 39,12 61,12 63,26 M 24,28 L 27,80 Q 28,88 36,88 L 64,88"
            " Q 72,88 73,80 L 76,28 M 42,45 L 43,70 M 58,45 L 57,70",
            FINE,
        ),
        "keyboard": _keyboard(),
        "download": _lines(
            "M 50,14 L 50,62 M 30,43 L 50,63 70,43"
            " M 15,66 L 15,77 Q 15,85 23,85 L 77,85 Q 85,85 85,77 L 85,66"
        ),
        "more": Stencil().disc(19, 50, 9.5).disc(50, 50, 9.5).disc(81, 50, 9.5),
        "undo": _lines(UNDO),
        "redo": _lines(UNDO).mirrored(),
        "promote": _lines("M 20,14 L 80,14 M 50,88 L 50,36 M 27,58 L 50,35 73,58"),
        "plus": _lines("M 50,18 L 50,82 M 18,50 L 82,50", 11),
        "edit": _lines("M 14,86 L 19,63 68,14 86,32 37,81 Z M 57,25 L 75,43", FINE),
        "comment": _solid("M 12,18 L 88,18 88,66 50,66 28,88 28,66 12,66 Z"),
        "gauge": _lines(arc(50, 60, 39, -115, 115) + "M 50,62 L 68,38").disc(50, 62, 10),
        "gear": _gear(),
        "hint": _lines(
            "M 37,68 C 37,56 23,53 23,37 C 23,1 77,1 77,37 C 77,53 63,56 63,68 Z"
            " M 39,80 L 61,80 M 45,91 L 55,91",
            FINE,
        ),
        "list": _list(),
        "lock": _lock(),
        "flag": _solid("M 24,17 C 44,5 58,29 82,17 L 82,53 C 58,65 44,41 24,53 Z").stroke(
            "M 23,12 L 23,90", FINE
        ),
        "map": _lines(
            "M 11,26 L 37,16 63,26 89,16 89,74 63,84 37,74 11,84 Z M 37,16 L 37,74 M 63,26 L 63,84",
            FINE,
        ),
        "trophy": _solid("M 30,14 L 70,14 70,38 C 70,66 30,66 30,38 Z").stroke(
            "M 30,22 L 12,22 Q 12,46 33,49 M 70,22 L 88,22 Q 88,46 67,49"
            " M 50,60 L 50,80 M 38,81 L 62,81 M 31,87 L 69,87",
            FINE,
        ),
        "music": _lines("M 37,75 L 37,22 81,13 81,66 M 37,36 L 81,27", FINE)
        .disc(26, 76, 14.5)
        .disc(70, 67, 14.5),
        "moon": Stencil().disc(48, 52, 38).disc(68, 37, 32, cut=True),
        "sun": _sun(),
        "copy": _lines(
            box(34, 34, 88, 88, 9)
            + "M 20,64 Q 12,64 12,56 L 12,21 Q 12,12 21,12 L 56,12 Q 64,12 64,20",
            FINE,
        ),
        "paste": _lines(
            "M 34,20 L 27,20 Q 19,20 19,28 L 19,81 Q 19,89 27,89 L 73,89 Q 81,89 81,81 L 81,28"
            " Q 81,20 73,20 L 66,20 M 36,52 L 64,52 M 36,69 L 64,69" + box(35, 11, 65, 30, 5),
            FINE,
        ),
        "move": _lines(
            "M 50,11 L 50,89 M 11,50 L 89,50 M 38,22 L 50,10 62,22 M 38,78 L 50,90 62,78"
            " M 22,38 L 10,50 22,62 M 78,38 L 90,50 78,62",
            FINE,
        ),
        "cards": _solid("M 44,12 L 86,20 74,88 32,80 Z").stroke("M 28,22 L 11,27 20,72", FINE),
        "swords": _sword(_sword(Stencil()).mirrored()),
    }


def _keyboard() -> Stencil:
    icon = _lines(box(7, 22, 93, 78, 10) + "M 34,63 L 66,63", FINE)
    for x in (26, 42, 58, 74):
        icon.disc(x, 42, 5)
    return icon


def _gear() -> Stencil:
    icon = Stencil().disc(50, 50, 31)
    for angle in range(0, 360, 45):
        icon.stroke(f"M 50,50 L {around(50, 50, 36, angle)}", 15)
    return icon.disc(50, 50, 15, cut=True)


def _sun() -> Stencil:
    icon = Stencil().disc(50, 50, 21)
    for angle in range(0, 360, 45):
        icon.stroke(f"M {around(50, 50, 32, angle)} L {around(50, 50, 42, angle)}", FINE)
    return icon


def _list() -> Stencil:
    icon = Stencil()
    for y in (24, 50, 76):
        icon.disc(16, y, 6.5).stroke(f"M 36,{y} L 86,{y}", LINE)
    return icon


def _lock() -> Stencil:
    icon = _lines("M 32,46 L 32,32 C 32,7 68,7 68,32 L 68,46").fill(box(18, 43, 82, 91, 10))
    return icon.disc(50, 62, 7, cut=True).stroke("M 50,62 L 50,77", 6, cut=True)


def _sword(icon: Stencil) -> Stencil:
    blade = "M 10,10 L 26,12 72,62 62,72 12,26 Z"
    icon.stroke(blade, 9, cut=True).fill(blade, 2)
    return icon.stroke("M 57,81 L 81,57 M 70,70 L 87,87", FINE)
