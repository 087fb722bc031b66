"""The player's rating, and how it came about."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial

from game.bot.characters import Mood
from game.coach.ideas.mate_names import Mate
from game.language import Phrase
from game.modes.stats.widgets.mate_seals import draw_mates_button
from game.modes.stats.widgets.rating_graph import RatingGraph
from game.modes.stats.widgets.rating_headline import LadderPath, RatingHeadline
from game.modes.stats.widgets.results import draw_opponent, draw_win_loss
from game.profile.games.setup import MatchSetup
from game.profile.opponents import RIVAL, Opponent, ladder
from game.profile.progress import Standing
from game.rules import Side
from game.rules.ruleset import STANDARD
from game.scenes.choices import SIDE_CHOICES
from game.scenes.places import To, ToPlay, ToRating
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_portrait
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    inset,
    wide_page,
)
from game.ui.widgets.buttons import Button, Card, choices
from game.ui.widgets.widget import Panel, State, Widget

_RIVAL_WIDTH = 290
_CONTROLS_HEIGHT = 116  # at the foot of the Rival's panel


class RatingScreen(Screen):
    """Shows the rating and its graph, and offers a game against the Rival or any character."""

    def __init__(self, context: ScreenContext, place: ToRating | None = None) -> None:
        super().__init__(context)
        self._rules = place.rules if place else STANDARD
        self.progress = deepcopy(self.app.store.progress.value)  # no game ends while this is open
        self._standing = self.progress.standing(self._rules)
        history = self._standing.rating_history
        self.graph = RatingGraph(history) if history.games else None
        self.focus = self.graph

    def shortcuts(self) -> Shortcuts:
        return {"enter": partial(self.play, RIVAL)}

    def play(self, opponent: Opponent) -> None:
        self.go(ToPlay(MatchSetup(opponent, self.app.settings.side).under(self._rules)))

    def build(self, area: Box) -> Iterator[Widget]:
        area = wide_page(area)
        corner = Box(area.right - _RIVAL_WIDTH, area.y, _RIVAL_WIDTH, BUTTON_HEIGHT)
        is_jieqi = self._rules.is_jieqi
        yield from self.header(area, Phrase("Jieqi rating") if is_jieqi else Phrase("Your rating"))
        levels, rival = cut_bottom(area, 148), cut_right(area, _RIVAL_WIDTH)
        yield from self._rating_panel(area)
        if not is_jieqi:
            face = partial(draw_mates_button, [it for it in Mate if it in self.progress.mates])
            yield Card(corner, Phrase("Named mates"), self.way_to(To.NAMED_MATES), face=face)
        yield from self._rival_panel(rival)
        for cell, opponent in zip(columns(levels, len(ladder()), 8), ladder(), strict=True):
            face = partial(draw_opponent, opponent, self._standing.against(opponent))
            tip = Phrase("Play against {name}", name=opponent.name)
            yield Card(cell, opponent.name, partial(self.play, opponent), face=face, tip=tip)

    def _rating_panel(self, box: Box) -> Iterator[Widget]:
        yield Panel(box)
        inner, history = inset(box, 16, 12), self._standing.rating_history
        yield RatingHeadline(inset(cut_top(inner, 96, 10), 6, 0), history)
        yield self.graph.at(inner) if self.graph else LadderPath(inner, history)

    def _rival_panel(self, box: Box) -> Iterator[Widget]:
        yield _RivalPanel(box, self._standing)
        foot = cut_bottom(inset(box, 14), _CONTROLS_HEIGHT - 14)
        yield from choices(
            cut_top(foot, 40), SIDE_CHOICES, self.app.settings.side, self._choose_side
        )
        play = partial(self.play, RIVAL)
        yield Button(foot, Phrase("Play the Rival"), play, primary=True, size=20)

    def _choose_side(self, side: Side) -> None:
        self.app.change_settings(replace(self.app.settings, side=side))


@dataclass
class _RivalPanel(Widget):
    box: Box
    standing: Standing

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, theme.PANEL, theme.GOLD)
        inner = inset(self.box, 7)
        cut_bottom(inner, _CONTROLS_HEIGHT, 6)
        draw_win_loss(
            canvas, inset(cut_bottom(inner, 30, 2), 8, 0), self.standing.against(RIVAL), 14
        )
        pace = Phrase("Keeps pace with you: now {elo}", elo=self.standing.rival.rating)
        canvas.text(str(pace), cut_bottom(inner, 24, 0), 14, theme.GOLD, align="centre")
        canvas.heading(str(RIVAL.name), cut_bottom(inner, 38, 4), 32, align="centre")
        draw_portrait(canvas, RIVAL.id, Mood.CALM, inner)
