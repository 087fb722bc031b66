"""The one sequence that greets a result: its tune, the new stars, confetti, and the rating."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import pygame
from pygame import Vector2

from game.match.result import StarGoal
from game.scenes.exercises.star_flight import FLIGHT_SECONDS, StarFlight
from game.scenes.mission import LADDER_GOALS
from game.scenes.places import ToResult
from game.scenes.screen import Screen
from game.scenes.starred_goals import starred_goals
from game.ui.core.audio import Sound
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.stars import LANDING
from game.ui.widgets.widget import State, Widget

_TUNE_SECONDS = 0.35  # with a star's flight, as long as the winning tune takes to reach its top
_CONFETTI_SECONDS = 2.4
_CONFETTI_COLOURS = (theme.GOLD, theme.PRIMARY_RIM, theme.TEXT, theme.GOLD, theme.GOOD)


class Celebration:
    """Starts the sequence. Only a victory has more than the tune, and only new stars fly."""

    def __init__(self, screen: Screen, place: ToResult) -> None:
        app, result, setup = screen.app, place.result, place.result.saved.setup
        self.goals: Sequence[StarGoal] = ()
        self._announces_new = not result.mission
        if result.mission:
            self.goals = result.mission.star_goals
            self._new = [result.is_victory and bool(goal.met) for goal in self.goals]
        else:
            held = app.store.progress.value.standing(setup.rules).against(setup.opponent).stars
            self._new = [held - place.new_stars <= n < held for n in range(3)]
            if setup.earns_stars and result.is_victory:
                self.goals = [StarGoal(words, n < held) for n, words in enumerate(LADDER_GOALS)]
        app.audio.play(
            Sound.LOSS if result.is_defeat else Sound.WIN if result.winner else Sound.DRAW
        )
        self._stars = StarFlight(screen)
        self.climax = _TUNE_SECONDS  # the seconds until the last star has landed
        if any(self._new):
            flown = self._stars.start(self._new, _TUNE_SECONDS).end - app.timeline.now
            self.climax = max(0, flown * app.timeline.speed - FLIGHT_SECONDS * (1 - LANDING))
        self._confetti = Tween(app.timeline)
        if result.is_victory:
            self._confetti = app.timeline.tween(_CONFETTI_SECONDS, self.climax)

    def stars(self, box: Box) -> Iterator[Widget]:
        """The three stars in a column, each beside the words of its goal."""
        return starred_goals(box, self.goals, self._stars, self._announces_new)

    def confetti(self, box: Box) -> Iterator[Widget]:
        if 0 < self._confetti.progress < 1:
            yield Confetti(box, self._confetti.progress)


@dataclass
class Confetti(Widget):
    """Scraps of paper that are thrown up from the bottom corners of the box, and flutter down."""

    box: Box
    progress: float

    def draw(self, canvas: Canvas, state: State) -> None:
        t, box, scatter = self.progress, self.box, Random(1)  # the same scraps on every frame
        for n in range(140):
            corner, way = (box.bottomleft, 1) if n % 2 else (box.bottomright, -1)
            throw = Vector2(
                way * scatter.uniform(0.02, 0.6) * box.w, -scatter.uniform(0.4, 1.2) * box.h
            )
            spin, size = scatter.uniform(-1, 1), scatter.uniform(5, 9)
            fall = Vector2(math.sin(t * 9 + n) * 16 * t, 1.3 * box.h * t**2.2)
            centre = corner + throw * ease_out(min(1, t * 2.2)) + fall
            along = Vector2(size, 0).rotate(n * 47 + spin * 900 * t)
            across = along.rotate(90) * 0.6 * math.cos(t * 22 + n)  # it turns over as it falls
            corners = [along + across, along - across, -along - across, -along + across]
            # Drawn straight onto the window: smoothing so many scraps would cost a frame.
            pixels = [(centre + each) * canvas.scale for each in corners]
            pygame.draw.polygon(canvas.surface, _CONFETTI_COLOURS[n % 5], pixels)
