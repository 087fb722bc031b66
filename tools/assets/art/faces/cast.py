"""Each opponent's paint and costume."""

from collections.abc import Callable
from typing import NamedTuple

from game.bot.characters import Mood
from tools.assets.art.faces import costume
from tools.assets.art.faces.features import Expression
from tools.assets.art.faces.sheet import (
    CHALK,
    GOLD,
    INK,
    RED,
    Shape,
    Sheet,
    brush,
    flipped,
    oval,
    pair,
    path,
    whole,
)

HEAD = whole("M 0,-114 C 50,-114 86,-86 88,-28 C 90,24 80,72 52,104 C 37,122 18,130 0,130")

_FINE_BROW = path("M 13,-36 C 26,-60 54,-66 77,-56 C 54,-55 32,-48 13,-36 Z")
_BLADE_BROW = path(
    "M 10,-30 C 14,-58 44,-78 82,-78 C 80,-62 70,-52 56,-49 C 38,-45 22,-39 10,-30 Z"
)
_CLOUD_BROW = path(
    "M 11,-33 C 8,-56 20,-73 38,-71 C 42,-85 64,-86 69,-73 C 83,-72 85,-55 73,-49"
    " C 56,-54 30,-50 11,-33 Z"
)
_FLAME_BROW = path(
    "M 11,-32 C 10,-52 19,-66 23,-86 C 32,-76 32,-68 34,-62 C 42,-70 47,-77 49,-89"
    " C 58,-78 56,-68 56,-61 C 65,-65 72,-70 78,-79 C 82,-62 71,-50 56,-48"
    " C 36,-46 22,-41 11,-32 Z"
)
_TADPOLE_BROW = path(
    "M 19,-43 C 14,-56 30,-65 44,-64 C 58,-63 68,-57 75,-48 C 58,-55 44,-53 32,-43"
    " Q 24,-38 19,-43 Z"
)
_WING = path("M 10,-8 C 18,-32 56,-36 88,-46 C 90,-22 84,2 68,13 C 48,25 20,16 10,-8 Z")
_PHOENIX = path("M 12,-3 C 22,-30 56,-30 86,-36 C 78,-6 58,14 36,12 C 26,11 17,6 12,-3 Z")
_SIDE = path("M 0,-120 L 100,-120 100,140 0,140 Z")
# Smiling eyes and a lopsided grin.
_EAGER = Expression(
    eye=path("M 22,-2 C 22,-31 58,-33 64,-7 C 54,1 34,2 22,-2 Z"),
    liner=path("M 54,-22 Q 68,-15 79,-17 Q 73,-6 62,-4 Z"),
    gaze=(0, -13),
    brows=((10, 1), (10, 3)),
    lips=path("M -35,70 C -16,78 16,76 37,64 C 32,90 16,99 1,99 C -14,99 -29,90 -35,70 Z"),
    teeth=path("M -28,76 C -12,82 14,80 30,72 C 24,85 12,90 1,90 C -10,90 -22,86 -28,76 Z"),
    lip_line=brush("M 33,59 Q 40,61 42,68", 3) + brush("M -32,65 Q -39,67 -40,74", 3),
)
_SILVER, _STEEL = "#dde5ec", "#2c3648"


class Player(NamedTuple):
    """One of the cast."""

    dress: Callable[[Sheet, Sheet, Sheet], None]  # paints behind the face, on it, and before it
    brow: Shape
    brow_colours: tuple[str, str]
    brow_edge: str | None
    nose: str
    lids: tuple[str, str] = (CHALK, CHALK)
    iris: str = "#7a4a1e"
    lips: str = RED
    calm: Expression = Expression()
    moods: tuple[Mood, ...] = tuple(Mood)


def _recruit(behind: Sheet, face: Sheet, before: Sheet) -> None:
    """A young clown, whose white patch is a butterfly."""
    costume.ribbons(behind)
    costume.collar(behind, "#27608f")
    costume.kerchief(behind)
    face.paint(HEAD, "#f07f2e")
    butterfly = whole(
        "M 0,-34 C 8,-62 40,-80 80,-70 C 88,-40 84,-8 66,14 C 56,22 46,22 40,22"
        " C 48,40 34,58 18,57 Q 8,56 0,52"
    )
    face.paint(butterfly, CHALK, INK, 2.6, within=HEAD)
    blush = path("M 12,-4 C 16,-34 52,-40 84,-40 C 80,-8 64,16 40,15 C 26,14 16,6 12,-4 Z")
    face.paint(pair(blush), "#e8452e", within=butterfly)
    face.paint(whole("M 0,-80 C 5,-72 10,-66 6,-57 L 0,-46"), RED, CHALK, 1.6)
    curl = brush("M 82,16 C 78,48 58,58 54,44 C 52,34 66,31 66,41", 5.5, 0.3)
    face.paint(pair(curl), CHALK)
    face.paint(whole("M 0,110 Q 8,116 0,127"), CHALK)
    costume.headband(before)
    costume.straw_hat(before)


def _guard(behind: Sheet, face: Sheet, before: Sheet) -> None:
    costume.collar(behind, "#46525f")
    face.paint(HEAD, "#3c9d64")
    face.paint(whole("M 0,-102 C 4,-90 14,-80 9,-64 C 7,-54 3,-48 0,-40"), GOLD, CHALK, 1.5)
    face.paint(pair(_WING), INK, CHALK, 3, within=HEAD)
    for y in (26, 38):  # the ripples of the river
        ripple = brush(f"M 34,{y + 4} Q 44,{y - 4} 54,{y + 2} Q 66,{y + 7} 80,{y - 6}", 4.5)
        face.paint(pair(ripple), "#c9f2d4")
    whiskers = path("M 0,54 C 18,50 42,62 68,48 C 62,68 50,70 42,68 C 30,64 14,61 0,62 Z")
    face.paint(pair(whiskers), INK)
    before.paint(whole("M 0,116 L 11,115 C 10,130 6,140 0,152"), INK, relief=3)
    costume.helmet(before, "#56626f", RED)
    costume.spike(before)


def _warden(behind: Sheet, face: Sheet, before: Sheet) -> None:
    costume.collar(behind, "#6d2d22")
    costume.battlements(behind)
    face.paint(HEAD, "#eab02e")
    cheek = path("M 26,30 C 44,22 66,24 82,10 C 80,44 68,76 50,98 C 48,70 40,48 26,30 Z")
    face.paint(pair(cheek), "#f9dc8c")
    face.paint(pair(brush("M 54,38 C 64,26 78,36 70,45 C 65,49 60,44 64,40", 4, 0.4)), RED)
    face.paint(oval(0, -80, 11, 12), RED, CHALK)
    face.paint(pair(_WING), INK, CHALK, 3, within=HEAD)
    whiskers = path("M 0,54 C 20,50 42,62 64,50 C 64,74 56,88 46,94 C 50,66 22,61 0,62 Z")
    face.paint(pair(whiskers), INK)
    before.paint(whole("M 0,116 L 14,115 C 13,130 7,142 0,154"), INK, relief=3)
    costume.helmet(before, "#6d2d22", "#2f93b8")


def _rider(behind: Sheet, face: Sheet, before: Sheet) -> None:
    costume.plumes(behind)
    costume.collar(behind, "#1e3566")
    face.paint(HEAD, "#2f6fc4")
    horseshoe = brush("M -7,-92 C -19,-62 19,-62 7,-92", 6.5, 0.8)
    face.paint(horseshoe, GOLD, INK, 1)
    face.paint(whole("M 0,-64 L 5,-54 0,-18"), GOLD)
    face.paint(pair(_WING), INK, CHALK, 3, within=HEAD)
    face.paint(pair(brush("M 28,30 Q 56,40 80,16", 5)), GOLD)
    costume.beard(before, "#ad2a1c", "#ec7c55")
    costume.helmet(before, "#1e3566", RED)
    for x, y, radius in ((-36, -170, 13), (36, -170, 13), (0, -184, 19)):
        before.ball(x, y, radius, "#f07a26")


def _gunner(behind: Sheet, face: Sheet, before: Sheet) -> None:
    costume.collar(behind, "#a3281c")
    face.paint(HEAD, "#faf3e3")
    face.paint(pair(oval(56, 22, 22, 16)), "#f08a70", blur=7, opacity=0.5, within=HEAD)
    flame = whole("M 0,-96 C 2,-88 6,-84 6,-78 L 12,-85 C 17,-68 10,-56 0,-56")
    face.paint(flame, RED)
    face.paint(whole("M 0,-77 C 7,-68 6,-60 0,-60"), "#ffcf4d")
    for end in ("84,-32", "86,-18", "82,-5"):
        face.paint(pair(brush(f"M 62,-14 L {end}", 3.6)), INK)
    face.paint(pair(brush("M 24,12 Q 46,24 68,8", 2.6)), "#6b6258")
    costume.beard(before, "#1a1b23", "#626a7c")
    costume.winged_cap(before)


def _charioteer(behind: Sheet, face: Sheet, before: Sheet) -> None:
    costume.collar(behind, "#38235c")
    face.paint(HEAD, "#8450ad")
    face.paint(whole("M 0,-102 C 4,-90 14,-80 9,-64 C 7,-54 3,-48 0,-40"), GOLD, CHALK, 1.5)
    face.paint(pair(_WING), INK, CHALK, 3, within=HEAD)
    face.paint(pair(brush("M 28,30 Q 56,40 80,16", 5)), "#e3c4f5")
    costume.beard(before, "#f6f0e2", "#a99f8c")
    costume.pompoms(behind, "#56c9a5")
    costume.helmet(before, "#38235c", "#56c9a5")
    costume.wheels(before)


def _commander(behind: Sheet, face: Sheet, before: Sheet) -> None:
    costume.flags(behind)
    costume.collar(behind, "#1c6e4a")
    face.paint(HEAD, "#cb2b1f")
    face.paint(whole("M 0,-102 L 8,-84 C 4,-66 3,-50 0,-26"), INK, GOLD, 1.2)
    face.paint(pair(_PHOENIX), INK, GOLD, 1.8, within=HEAD)
    face.paint(pair(brush("M 26,24 Q 52,38 78,10", 4)), INK)
    costume.beard(before, "#1a1b23", "#626a7c")
    costume.helmet(before, "#1c6e4a", RED)
    for x, y, radius in ((-62, -158, 12), (62, -158, 12), (-34, -173, 14), (34, -173, 14)):
        before.ball(x, y, radius, GOLD)
    before.ball(0, -186, 19, RED)


def _marshal(behind: Sheet, face: Sheet, before: Sheet) -> None:
    costume.sunburst(behind, GOLD)
    costume.collar(behind, "#20202a")
    face.paint(HEAD, "#faf3e3")
    face.paint(whole("M 0,-106 L 11,-90 C 5,-70 4,-50 0,-16"), INK)
    drooping = path(
        "M 9,-12 C 20,-36 60,-38 81,-22 C 90,4 82,44 64,62 C 60,36 44,26 28,17 C 18,10 12,0 9,-12 Z"
    )
    face.paint(pair(drooping), INK, within=HEAD)
    face.paint(pair(brush("M 50,18 Q 70,20 72,42", 3)), GOLD)
    costume.beard(before, "#1a1b23", "#626a7c")
    costume.helmet(before, "#20202a", RED)
    costume.tassels(before, GOLD)


def _rival(behind: Sheet, face: Sheet, before: Sheet) -> None:
    """Half and half, each side the other's reflection."""
    costume.sunburst(behind, "#b9c6d4")
    costume.collar(behind, _STEEL, _SILVER)
    for side, ground, paint in ((flipped, _SILVER, _STEEL), (list, _STEEL, _SILVER)):
        face.paint(side(_SIDE), ground, within=HEAD)
        face.paint(side(_PHOENIX), paint, within=HEAD)
        face.paint(side(path("M 0,-98 L 11,-78 0,-52 Z")), paint)
        curl = brush("M 78,8 C 76,50 52,66 44,48 C 40,36 56,30 58,42", 6)
        face.paint(side(curl), paint)
        face.paint(side(path("M 0,110 L 7,119 0,130 Z")), paint)
    costume.helmet(before, "#46546b", "#5fd4ee", _SILVER)


CAST = {
    "recruit": Player(
        _recruit, _TADPOLE_BROW, (INK, INK), None, "#f6ecd6", (INK, INK), "#4a2a12", calm=_EAGER
    ),
    "guard": Player(_guard, _FLAME_BROW, (RED, RED), CHALK, GOLD),
    "warden": Player(_warden, _CLOUD_BROW, (INK, INK), CHALK, RED),
    "rider": Player(_rider, _FLAME_BROW, (RED, RED), CHALK, GOLD, lips="#ff9a7a"),
    "gunner": Player(_gunner, _FINE_BROW, (INK, INK), INK, "#eadfc6", (INK, INK)),
    "charioteer": Player(_charioteer, _CLOUD_BROW, (CHALK, CHALK), INK, GOLD, iris="#2f8f73"),
    "commander": Player(_commander, _BLADE_BROW, (INK, INK), GOLD, "#a81f16", iris="#b9801c"),
    "marshal": Player(_marshal, _BLADE_BROW, (INK, INK), CHALK, "#eadfc6", iris="#b9801c"),
    "rival": Player(
        _rival, _BLADE_BROW, (_STEEL, _SILVER), None, "#97a6b8", (CHALK, INK), "#35b4d6", "#4fb9d8"
    ),
}
