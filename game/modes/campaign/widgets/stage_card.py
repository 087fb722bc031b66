"""A stage beside the map: whom or what it is about, its line of story, and its three stars."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from pygame import Vector2

from game.bot.characters import Mood
from game.language import Phrase
from game.modes.campaign.messages import star_goals_of, stratagem_of
from game.modes.campaign.stages import CampaignStage, Fight, Study
from game.modes.campaign.study_stage import lessons_of
from game.scenes.mission import StratagemCard
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_portrait, paint_waves
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.stars import draw_star
from game.ui.widgets.widget import Label, Panel, State, Widget, Words

STAR_GOALS_HEIGHT = 3 * 44 + 2 * 6
_STORY_HEIGHT = 92
_BANNER = (112, 34, 28)


@dataclass
class StageCard(Widget):
    """The chosen stage's card. It leaves a height of `foot` clear at its bottom, for a button."""

    box: Box
    stage: CampaignStage
    stars: Collection[int]
    foot: float

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, theme.PANEL, theme.GOLD, 16, 1.5)
        inner, inputs = inset(self.box, 8), (self.stage, frozenset(self.stars))
        cut_bottom(inner, self.foot, 0)
        # The landscape behind it moves, and asks for frame after frame.
        canvas.layer("stage", inner, inputs, lambda: self._draw_content(canvas, inner.copy()))

    def _draw_content(self, canvas: Canvas, picture: Box) -> None:
        stage = self.stage
        words = inset(cut_bottom(picture, 92 + _STORY_HEIGHT + STAR_GOALS_HEIGHT, 8), 12, 0)
        if isinstance(stage.task, Fight):
            if stratagem := stratagem_of(stage.task):
                box = cut_bottom(picture, StratagemCard.HEIGHT, 6)
                StratagemCard(box, stratagem).draw(canvas, State.PLAIN)
            mood = Mood.BEATEN if 0 in self.stars else Mood.CALM
            draw_portrait(canvas, stage.task.opponent.id, mood, picture)
        else:
            _draw_study(canvas, picture, stage)
        canvas.heading(str(stage.title), cut_top(words, 38, 0), 31, align="centre")
        _draw_centred(canvas, _summary_of(stage), cut_top(words, 44, 2), 14, theme.MUTED)
        _draw_centred(canvas, stage.story, cut_top(words, _STORY_HEIGHT, 8), 16, theme.GOLD)
        StageGoals(words, star_goals_of(stage), self.stars).draw(canvas, State.PLAIN)


@dataclass
class StageGoals(Widget):
    """What each of a stage's stars is for, and which are won."""

    box: Box
    star_goals: Sequence[Words]
    won: Collection[int]

    def draw(self, canvas: Canvas, state: State) -> None:
        rest = self.box.copy()
        for star, star_goal in enumerate(self.star_goals):
            row = cut_top(rest, 44, 6)
            canvas.panel(row, theme.STRIPE, None, 9)
            row = inset(row, 10, 1)
            draw_star(canvas, cut_left(row, 26, 10).center, 26, star in self.won)
            canvas.centred_paragraph(str(star_goal), row, theme.SMALL, theme.TEXT)


@dataclass
class StageEmblem(Widget):
    """The picture from a study's card, to stand beside its board."""

    box: Box
    stage: CampaignStage

    def draw(self, canvas: Canvas, state: State) -> None:
        box = centred(self.box, self.box.w, self.box.w * 1.25)
        inside = inset(box, 8)
        canvas.panel(box)
        canvas.layer("emblem", inside, self.stage, lambda: _draw_study(canvas, inside, self.stage))


def story_panel(canvas: Canvas, area: Box, stage: CampaignStage) -> Iterator[Widget]:
    """The stage's line of story, cut from the bottom of `area`."""
    box = cut_bottom(area, canvas.paragraph_height(str(stage.story), area.w - 32, 16) + 28)
    yield Panel(box)
    yield Label(inset(box, 16, 13), stage.story, 16, theme.GOLD, wrapped=True)


def _summary_of(stage: CampaignStage) -> Words:
    """A line that says what the player will be doing in `stage`."""
    if isinstance(task := stage.task, Study):
        titles = [lesson.title for lesson in lessons_of(task)]
        if task.has_problems:
            titles.append(Phrase("Endings") if task.endgames else Phrase("Puzzles"))
        return " · ".join(map(str, titles))
    name, level = task.opponent.name, task.opponent.level
    if task.win_or_lose:
        return Phrase("A whole game against the {name}. Win or lose, you march on.", name=name)
    if task.stratagem:
        return Phrase("The {name} brings a stratagem, so this game is not rated.", name=name)
    if stage.is_battle:
        return Phrase("A whole game against the {name}, level {level}", name=name, level=level)
    return Phrase("A skirmish against the {name}, level {level}", name=name, level=level)


def _draw_centred(
    canvas: Canvas, words: Words, box: Box, size: float, colour: theme.Colour
) -> None:
    height = canvas.paragraph_height(str(words), box.w, size)
    canvas.paragraph(str(words), centred(box, box.w, height), size, colour, align="centre")


def _draw_study(canvas: Canvas, box: Box, stage: CampaignStage) -> None:
    """Draw the pieces that a study is about, on Han's red."""
    assert isinstance(stage.task, Study) and stage.emblem
    rect = canvas.pixels(box)
    banner = paint_waves(_BANNER, rect.size, light_y=4)
    shapes.round_corners(banner, canvas.px(10))
    canvas.surface.blit(banner, rect)
    pieces = list(dict.fromkeys(lesson.piece for lesson in lessons_of(stage.task))) or [
        stage.emblem
    ]
    for piece, (centre, width) in zip(pieces, _cluster(box, len(pieces)), strict=True):
        canvas.circle(centre + Vector2(0, width * 0.05), width * 0.49, theme.BLACK, opacity=0.35)
        canvas.piece(piece, centre, width)


def _cluster(box: Box, count: int) -> Iterator[tuple[Vector2, float]]:
    """The centres and the size of so many discs, in a ring."""
    side, middle = min(box.size), Vector2(box.center)
    if count == 1:
        yield middle, side * 0.66
        return
    width, reach, start = {2: (0.5, 0.27, 90), 3: (0.44, 0.26, 0)}.get(count, (0.41, 0.3, -45))
    middle.y += side * 0.06 * (count == 3)  # a triangle's weight is below its middle
    for n in range(count):
        yield middle + Vector2(0, -reach * side).rotate(-start - n * 360 / count), side * width
