"""What pieces are made of. In all but ivory, Red is pale and Black is dark."""

from typing import NamedTuple

from game.profile.settings import Finish
from game.rules import Side


class Material(NamedTuple):
    light: str
    dark: str
    paint: str
    edge: tuple[str, str] = ("#c39c58", "#83602f")
    mottle: str | None = None  # the colour of its clouds or its patina
    gloss: float = 0
    turned: float = 0  # how much it shines like metal off a lathe


IVORY_AND_RED = Material("#fffbf0", "#eedcb4", "#b9221a")
IVORY_AND_BLACK = Material("#fffbf0", "#eedcb4", "#1a2227")
LACQUER = Material("#39484f", "#12191d", "#fbf1d9")

_GILT = "#e9b93f", "#8f5f12"

MATERIALS = {
    Finish.IVORY: {Side.RED: IVORY_AND_RED, Side.BLACK: IVORY_AND_BLACK},
    Finish.JADE: {
        Side.RED: Material(
            "#f6fdf0", "#c4e4c2", "#b51d17", ("#9cc9a0", "#548a66"), "#8fd0a0", gloss=0.5
        ),
        Side.BLACK: Material(
            "#17794f", "#073b29", "#fff3c9", ("#17704a", "#072e20"), "#2b9c63", gloss=0.3
        ),
    },
    Finish.BRONZE: {
        Side.RED: Material("#f7d3a4", "#d69a62", "#861008", ("#b06f38", "#5f3517"), turned=0.1),
        Side.BLACK: Material(
            "#4d4632", "#221f17", "#ffdfa6", ("#8a6234", "#3d2a15"), "#2c7566", turned=0.2
        ),
    },
    Finish.PORCELAIN: {
        Side.RED: Material("#ffffff", "#e2ebf4", "#c2231c", ("#cfd9e6", "#8492a8"), gloss=0.6),
        Side.BLACK: Material("#2450b0", "#0e2160", "#ffffff", ("#dfe7f2", "#8492a8"), gloss=0.3),
    },
    Finish.GOLD: {
        Side.RED: Material("#ffeb96", "#edb734", "#9c0e0b", _GILT, gloss=0.3, turned=0.11),
        Side.BLACK: Material("#302b2b", "#0b090a", "#ffd55c", _GILT, gloss=0.2),
    },
}


def _back(finish: Finish, side: Side, light: str, dark: str, paint: str) -> Material:
    return MATERIALS[finish][side]._replace(
        light=light, dark=dark, paint=paint, mottle=None, gloss=0.2
    )


# The backs of Jieqi's pieces. Red's are red in every finish, as no face is.
BACKS = {
    finish: {Side.RED: _back(finish, Side.RED, *red), Side.BLACK: _back(finish, Side.BLACK, *black)}
    for finish, red, black in (
        (Finish.IVORY, ("#c23a2b", "#7f1712", "#f6d9a0"), ("#2f3b42", "#0e1317", "#dcc796")),
        (Finish.JADE, ("#bd3526", "#7f1712", "#d9f0d2"), ("#14412f", "#051c15", "#a9dcb4")),
        (Finish.BRONZE, ("#ad3f26", "#6b1c10", "#f0c48c"), ("#25443e", "#0d1916", "#d3a86a")),
        (Finish.PORCELAIN, ("#c42f34", "#80121d", "#ffffff"), ("#1c2f66", "#091130", "#dfe9fa")),
        (Finish.GOLD, ("#bd1f1b", "#730a0a", "#ffd55c"), ("#3a3434", "#0e0b0c", "#e9b93f")),
    )
}
