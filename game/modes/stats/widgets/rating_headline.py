"""The rating in large figures, and the ladder that stands in for its graph until there is one."""

from dataclasses import dataclass
from itertools import pairwise

from pygame import Vector2

from game.bot.characters import Mood
from game.language import Phrase, tr
from game.modes.stats.widgets.results import draw_change
from game.profile.opponents import ladder
from game.profile.rating_history import RatingHistory
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import Box, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.widget import State, Widget

_RATING_SIZE = 76
_MEDALLION_SIZE = 76


@dataclass
class RatingHeadline(Widget):
    """The rating, its last change and how sure it is, or else how to earn one."""

    box: Box
    history: RatingHistory

    def draw(self, canvas: Canvas, state: State) -> None:
        history, box = self.history, self.box.copy()
        if history.rating is None:
            canvas.heading(tr("No rating yet"), cut_top(box, 48, 0), 38, theme.GOLD)
            invitation = Phrase(
                "Finish a game against the Rival or any character, with no undo and no hint. "
                "About ten such games find your place among them."
            )
            canvas.paragraph(str(invitation), box, 16, theme.MUTED)
            return
        for name, value in ((tr("Highest"), history.best), (tr("Rated games"), history.played)):
            if value:
                _draw_fact(canvas, inset(cut_right(box, 130, 8), 0, 12), name, str(value))
        canvas.text(str(_how_sure(history)), cut_bottom(box, 24, 0), theme.SMALL, theme.MUTED)
        cut_left(box, canvas.heading(str(history.rating), box, _RATING_SIZE, theme.GOLD), 12)
        if history.games:
            draw_change(canvas, box.move(0, 12), history.games[-1].change, 24)


def _how_sure(history: RatingHistory) -> Phrase:
    if not history.played:
        return Phrase("A first guess, from your earlier games")
    if not history.is_settled:
        return Phrase("Still settling: give or take {doubt}", doubt=round(history.doubt, -1))
    return Phrase("Give or take {doubt}", doubt=round(history.doubt, -1))


def _draw_fact(canvas: Canvas, box: Box, name: str, value: str) -> None:
    canvas.panel(box, theme.STRIPE, None, 10)
    inner = inset(box, 6, 7)
    canvas.text(name, cut_bottom(inner, 22, 0), 14, theme.MUTED, align="centre")
    canvas.heading(value, inner, 30, align="centre")


@dataclass
class LadderPath(Widget):
    """The characters on a path that climbs to the right, and is gold as far as the rating."""

    box: Box
    history: RatingHistory

    def draw(self, canvas: Canvas, state: State) -> None:
        room, opponents = inset(self.box, _MEDALLION_SIZE / 2 + 6), ladder(self.history.scale)
        cut_bottom(room, 20, 0)
        rating = self.history.rating or 0
        shares = (index / (len(opponents) - 1) for index in range(len(opponents)))
        spots = [
            Vector2(room.x + room.w * each, room.bottom - room.h * each**1.4) for each in shares
        ]
        for (start, end), (low, high) in zip(pairwise(spots), pairwise(opponents), strict=True):
            for step in range(10):
                reached = rating >= low.rating + (high.rating - low.rating) * step / 10
                canvas.circle(
                    start.lerp(end, step / 10), 2.2, theme.GOLD if reached else theme.MUTED
                )
        for character, (x, y) in zip(opponents, spots, strict=True):
            passed = rating >= character.rating
            draw_medallion(canvas, character.id, Mood.CALM, (x, y), _MEDALLION_SIZE)
            label, colour = (
                Box(x - 32, y + _MEDALLION_SIZE / 2 + 3, 64, 22),
                theme.GOLD if passed else theme.MUTED,
            )
            canvas.heading(str(character.rating), label, 19, colour, "centre")
