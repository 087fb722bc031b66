"""What stands on a map's landscape: the dotted road, a marker for each stage, and Han's flag."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from pygame import Surface, Vector2

from game.bot.characters import Mood
from game.language import Phrase
from game.modes.campaign.stages import CampaignChapter, CampaignStage, Fight, chapter_of
from game.ui.draw import shapes, sprites, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import Box, Spot, centred
from game.ui.draw.theme import Colour
from game.ui.scenery.landscapes import SHEET, placement
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import State, Widget

_PIECE, _BATTLE, _LAST_BATTLE = 60, 76, 98  # the sizes of the markers
_DOT_SPACING = 13
_POLE, _PENNANT = 54, ((0, 0), (20, -3), (48, 2), (40, 15), (49, 29), (22, 27), (0, 31))


def stage_positions(chapter: CampaignChapter, area: Box, room: Box) -> list[Vector2]:
    """Where each stage stands on a landscape that fills `area`, squeezed if need be into `room`."""
    scale, left, top = placement((round(area.w), round(area.h)))
    painted = [
        Vector2(left + x * SHEET[0] * scale / 100, top + y * SHEET[1] * scale / 100)
        for x, y in (stage.at for stage in chapter.stages)
    ]
    spread = Box(painted[0], (0, 0)).unionall([Box(place, (0, 0)) for place in painted])
    kept = spread.clip(room)
    squeeze = Vector2(kept.w / spread.w, kept.h / spread.h)
    return [(place - spread.topleft).elementwise() * squeeze + kept.topleft for place in painted]


def marker_box(stage: CampaignStage, centre: Vector2) -> Box:
    """The box of a stage's marker: larger for a battle, and largest for a chapter's last."""
    size = _BATTLE if stage.is_battle else _PIECE
    size = _LAST_BATTLE if stage is chapter_of(stage).stages[-1] else size
    return centred(Box(centre, (0, 0)).inflate(size, size), size, size)


@dataclass
class Road(Widget):
    """The dotted road through `places`: gold as far as the one numbered `travelled`, then pale."""

    box: Box
    places: Sequence[Vector2]
    travelled: int

    def draw(self, canvas: Canvas, state: State) -> None:
        for leg, dots in enumerate(_dots_by_leg(tuple((x, y) for x, y in self.places))):
            for x, y in dots:
                canvas.circle((x, y + 1.5), 4, theme.BLACK, opacity=0.3)
                if leg < self.travelled:
                    canvas.circle((x, y), 3.6, theme.GOLD)
                else:
                    canvas.circle((x, y), 2.8, theme.TEXT, opacity=0.7)


@dataclass
class StageMarker(Button):
    """A stage's button: a red piece for a study, a black one for a skirmish, or else a face."""

    stage: CampaignStage = field(kw_only=True)
    is_open: bool = field(kw_only=True)
    is_won: bool = field(kw_only=True)

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        return () if self.chosen else [(str(self.label), "")]

    def draw(self, canvas: Canvas, state: State) -> None:
        stage, size, ground = self.stage, self.box.w, Vector2(self.box.center)
        centre = ground - (0, 3 if State.HOVERED in state and State.PRESSED not in state else 0)
        shadow = _soft_disc(canvas.px(size * 1.35), theme.BLACK)
        canvas.blit(shadow, ground + Vector2(0, size * 0.1))
        if self.chosen:
            canvas.blit(_soft_disc(canvas.px(size * 1.9), (255, 214, 110)), ground)
        if stage.emblem:
            canvas.piece(stage.emblem, centre, size * 1.06)
        elif isinstance(stage.task, Fight):
            mood = Mood.BEATEN if self.is_won else Mood.CALM
            draw_medallion(canvas, stage.task.opponent.id, mood, centre, size)
        if not self.is_open:
            canvas.circle(centre, size / 2, theme.LACQUER, opacity=0.45)
            corner = centre + Vector2(size * 0.34)
            canvas.circle(corner, 11, theme.LACQUER)
            canvas.icon("lock", corner, 13, theme.MUTED)
        if self.chosen:
            canvas.circle(centre, size / 2 + 4, theme.GOLD, 3)
        if State.FOCUSED in state:
            canvas.circle(centre, size / 2 + 9, theme.WHITE, 2.5)

    def draw_focus(self, canvas: Canvas) -> None:
        """Draw nothing, since `draw` has a ring that rises with the marker."""


@dataclass
class HanFlag(Widget):
    """The flag that marks the player's next stage. Its pole stands on the middle of its box."""

    box: Box

    def draw(self, canvas: Canvas, state: State) -> None:
        top = Vector2(self.box.center) - (0, _POLE)
        pole = Box(top.x - 1.5, top.y, 3, _POLE)
        canvas.polygon([top + Vector2(x + 1, y + 4) for x, y in _PENNANT], theme.BLACK, 0.3)
        canvas.polygon([top + Vector2(x, y + 2) for x, y in _PENNANT], theme.PRIMARY_HOVER)
        canvas.fill(pole, theme.TEXT)
        canvas.circle(top, 3.5, theme.GOLD)
        name = sprites.scaled("lettering/han.png", canvas.px(22), theme.TEXT)  # "Han's border"
        canvas.blit(name.subsurface(0, 0, name.height, name.height), top + Vector2(21, 16.5))


@dataclass
class SkipTag(Widget):
    """Says "Win to skip ahead" above a chapter's last battle, until the road reaches it."""

    box: Box  # the battle's marker
    room: Box

    def draw(self, canvas: Canvas, state: State) -> None:
        words = str(Phrase("Win to skip ahead"))
        tag = Box(0, 0, canvas.text_width(words, 14, bold=True) + 22, 28)
        tag.midbottom = self.box.centerx, self.box.top - 11
        tip = Vector2(tag.midbottom)
        tag.clamp_ip(self.room)
        canvas.panel(tag, theme.GOLD, None, 9)
        canvas.polygon(
            [tip + Vector2(-8, -1), tip + Vector2(8, -1), tip + Vector2(0, 8)], theme.GOLD
        )
        canvas.text(words, tag, 14, theme.LACQUER, bold=True, align="centre")


@lru_cache(2)
def _dots_by_leg(places: tuple[Spot, ...]) -> list[list[Vector2]]:
    """The dots from each place to the next, along one smooth curve through them all."""
    knots = [Vector2(place) for place in (places[0], *places, places[-1])]
    return [list(_dots(*knots[n : n + 4])) for n in range(len(places) - 1)]


def _dots(before: Vector2, start: Vector2, end: Vector2, after: Vector2) -> Iterator[Vector2]:
    """Evenly spaced dots from `start` to `end`, on a curve that flows on to their neighbours."""
    near, far = start + (end - before) / 5, end - (after - start) / 5
    curve = [_bezier([start, near, far, end], n / 200) for n in range(201)]
    walked = 0.0
    for last, spot in pairwise(curve):
        walked += last.distance_to(spot)
        if walked >= _DOT_SPACING:
            walked -= _DOT_SPACING
            if min(spot.distance_to(start), spot.distance_to(end)) > _PIECE / 2:
                yield spot


def _bezier(controls: list[Vector2], t: float) -> Vector2:
    while len(controls) > 1:
        controls = [a.lerp(b, t) for a, b in pairwise(controls)]
    return controls[0]


@lru_cache(8)
def _soft_disc(pixels: int, colour: Colour) -> Surface:
    """A soft disc: a shadow, or a glow."""
    return shapes.soft_disc(pixels, colour, lambda out: 210 * math.cos(out * math.pi / 2) ** 1.5)
