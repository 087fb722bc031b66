"""The rating after each game, beside the characters at their own strengths."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.bot.characters import Mood
from game.language import Phrase
from game.modes.stats.widgets.results import RESULT_COLOURS, draw_change, draw_result
from game.profile.opponents import Opponent, ladder
from game.profile.rating_history import GameResult, RatedGame, RatingHistory
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import Box, Spot, cut_bottom, cut_left, cut_right, inset
from game.ui.widgets.widget import State, StatefulWidget

_CAPTION_HEIGHT = 52
_AXIS_WIDTH = 104
_LANDMARK = 44
_FEWEST_SLOTS = 10  # so that a first game or two do not stretch across the page
_ROOM_FOR_A_MARK = 11
_NARROWEST_SPAN = 600
_STEPS = {"left": -1, "right": 1, "page up": -10, "page down": 10}
_THEIR_MOOD = {
    GameResult.WIN: Mood.BEATEN,
    GameResult.DRAW: Mood.CALM,
    GameResult.LOSS: Mood.PLEASED,
}


class RatingGraph(StatefulWidget):
    """A graph of the rating. The game picked by the pointer or the keys is described beneath it."""

    def __init__(self, history: RatingHistory) -> None:
        """The history has at least one game."""
        super().__init__()
        games, self._ladder = history.games, ladder(history.scale)
        self._games, self._first_number = tuple(games), history.played - len(games) + 1
        self._picked = len(games) - 1
        self._pointer: Spot | None = None
        self._low, self._high = _axis_range([game.after for game in games], self._ladder)

    def hover(self, spot: Spot) -> None:
        # A pointer at rest must not undo what the keys have done.
        if spot != self._pointer and self.box.collidepoint(spot):
            self.press(spot)
        self._pointer = spot

    def press(self, spot: Spot) -> None:
        self._pick(round((spot[0] - self._plot.x) / self._spacing))

    def key(self, name: str) -> bool:
        """Pick another game. An arrow at either end is left unused, to move the focus on."""
        before, steps = self._picked, {**_STEPS, "home": -len(self._games), "end": len(self._games)}
        self._pick(before + steps.get(name, 0))
        return self._picked != before

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        on_axis = spot[0] < self.box.x + _AXIS_WIDTH
        near = (c for c in self._landmarks() if abs(self._y(c.rating) - spot[1]) < _LANDMARK / 2)
        return [(str(each.name), str(each.rating)) for each in near] if on_axis else ()

    def draw(self, canvas: Canvas, state: State) -> None:
        chart = self.box.copy()
        caption = cut_bottom(chart, _CAPTION_HEIGHT, 0)
        canvas.layer("rating graph", chart, self._games, lambda: self._draw_chart(canvas))
        game, spot, plot = self._games[self._picked], self._spot(self._picked), self._plot
        canvas.fill(Box(spot.x - 0.7, spot.y, 1.4, plot.bottom - spot.y), theme.GOLD)
        canvas.circle(spot, 15, RESULT_COLOURS[game.result], opacity=0.3)
        draw_result(canvas, game.result, spot, 8)
        _draw_caption(canvas, caption, game, self._first_number + self._picked)

    def _pick(self, index: int) -> None:
        self._picked = max(0, min(index, len(self._games) - 1))

    @property
    def _plot(self) -> Box:
        plot = self.box.copy()
        cut_bottom(plot, _CAPTION_HEIGHT)
        cut_left(plot, _AXIS_WIDTH)
        cut_right(plot, 16, 0)
        return plot

    @property
    def _spacing(self) -> float:
        return self._plot.w / (max(_FEWEST_SLOTS, len(self._games)) - 1)

    def _y(self, rating: int) -> float:
        room = inset(self._plot, 0, _LANDMARK / 2 + 2)
        return room.bottom - room.h * (rating - self._low) / (self._high - self._low)

    def _spot(self, index: int) -> Vector2:
        return Vector2(self._plot.x + index * self._spacing, self._y(self._games[index].after))

    def _landmarks(self) -> list[Opponent]:
        """The characters whose ratings are in view, whose faces label the axis."""
        return [each for each in self._ladder if self._low <= each.rating <= self._high]

    def _draw_chart(self, canvas: Canvas) -> None:
        plot, landmarks = self._plot, self._landmarks()
        gaps = (self._y(a.rating) - self._y(b.rating) - 1 for a, b in pairwise(landmarks))
        size = min([_LANDMARK, *gaps])
        for character in landmarks:
            y = self._y(character.rating)
            canvas.fill(Box(plot.x - 14, y - 0.7, plot.w + 30, 1.4), theme.BORDER)
            draw_medallion(canvas, character.id, Mood.CALM, (self.box.x + _LANDMARK / 2, y), size)
            label = Box(self.box.x + _LANDMARK + 6, y - 11, 46, 22)
            canvas.text(str(character.rating), label, theme.SMALL, theme.MUTED)
        spots = [self._spot(index) for index in range(len(self._games))]
        for slot in range(1, _FEWEST_SLOTS - len(spots) + 1):  # the games to come
            canvas.circle(spots[-1] + Vector2(slot * self._spacing, 0), 4, theme.DISABLED, 1.4)
        if len(spots) > 1:
            rect = canvas.pixels(plot)
            curve = [spot * canvas.scale - rect.topleft for spot in spots]
            canvas.surface.blit(_paint_curve(rect.size, curve, 3 * canvas.scale), rect)
        if self._spacing >= _ROOM_FOR_A_MARK:
            for game, spot in zip(self._games, spots, strict=True):
                draw_result(canvas, game.result, spot, min(6, self._spacing / 3))


def _axis_range(ratings: list[int], opponents: Sequence[Opponent]) -> tuple[int, int]:
    """The axis's range: from the character below the lowest rating to that above the highest."""
    low, high, elos = min(ratings), max(ratings), [each.rating for each in opponents]
    below = max((elo for elo in elos if elo < low), default=low)
    above = min((elo for elo in elos if elo > high), default=high)
    return below, max(above, below + _NARROWEST_SPAN)


def _paint_curve(size: tuple[int, int], curve: list[Vector2], width: float) -> Surface:
    """A gold line over a fading wash. It is drawn at twice the size, to be smooth."""
    large = shapes.transparent((size[0] * 2, size[1] * 2), theme.GOLD)
    points = [spot * 2 for spot in curve]
    floor = [Vector2(points[-1].x, large.height), Vector2(points[0].x, large.height)]
    pygame.draw.polygon(large, theme.GOLD, points + floor)
    for y in range(0, large.height, 4):
        fade = (255, 255, 255, round(90 * (1 - y / large.height)))
        large.fill(fade, (0, y, large.width, 4), pygame.BLEND_RGBA_MULT)
    for start, end in pairwise(points):
        pygame.draw.polygon(large, theme.GOLD, shapes.bar(start, end, 2 * width))
        pygame.draw.circle(large, theme.GOLD, end, width)
    return pygame.transform.smoothscale(large, size)


def _draw_caption(canvas: Canvas, box: Box, game: RatedGame, number: int) -> None:
    canvas.panel(box, theme.STRIPE, None, 10)
    row, opponent = inset(box, 12, 0), game.opponent
    draw_medallion(canvas, opponent.id, _THEIR_MOOD[game.result], cut_left(row, 42).center, 42)
    draw_change(canvas, cut_right(row, 62, 6), game.change, 19)
    canvas.text(str(game.after), cut_right(row, 62), 19, bold=True, align="right")
    name = f"{opponent.name} ({game.elo})"
    sentences = {
        GameResult.WIN: Phrase("Won against {name}", name=name),
        GameResult.DRAW: Phrase("Drew with {name}", name=name),
        GameResult.LOSS: Phrase("Lost to {name}", name=name),
    }
    when = Phrase("Game {number} · {day}", number=number, day=f"{game.day:%Y.%m.%d}")
    canvas.text(str(when), cut_right(row, 180), 14, theme.MUTED, align="right")
    canvas.text(str(sentences[game.result]), row, 16, RESULT_COLOURS[game.result], bold=True)
