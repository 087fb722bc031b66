"""The opponents on the menu: the chosen one large, and all of them as medallions."""

import math
from dataclasses import KW_ONLY, dataclass

from game.bot.characters import Mood
from game.language import Phrase, tr
from game.profile.opponents import Opponent
from game.profile.progress import WinLossRecord
from game.rules import Kind, Piece, Side
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face, draw_medallion
from game.ui.draw.layout import Box, Spot, cut_bottom, cut_top
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.buttons import Button
from game.ui.widgets.stars import StarRow
from game.ui.widgets.widget import State, Widget, Words

_TALLEST_FACE = 420
_GREETING_SECONDS = 2.5
_PONDERS_EVERY, _PONDERS_FOR = 9, 2  # seconds
_STAR = 19


@dataclass
class ChosenOpponent(Widget):
    """A face that rises into place and greets the player, over its name, style and record.

    It breathes and ponders by the clock alone, in the frames that the landscape asks for anyway.
    """

    box: Box
    opponent: Opponent
    name: Words
    win_loss: WinLossRecord
    entrance: Tween
    is_eager: bool  # the pointer is on Play

    def draw(self, canvas: Canvas, state: State) -> None:
        box = self.box.copy()
        record, about, name = (cut_bottom(box, height, 0) for height in (22, 28, 46))
        if self.entrance.progress:  # so the first frame does not wait for the picture
            self._draw_face(canvas, box)
        if self.opponent.name:
            canvas.heading(str(self.name), name, 42, align="centre", outline=theme.LACQUER)
        else:  # the name of the player's own file, which may have any letters
            canvas.text(str(self.name), name, theme.HEADING, bold=True, align="centre")
        self._draw_about(canvas, about)
        wins, draws, losses = self.win_loss.wins, self.win_loss.draws, self.win_loss.losses
        if wins or draws or losses:
            text = tr("{wins} W · {draws} D · {losses} L", wins=wins, draws=draws, losses=losses)
            canvas.text(text, record, 14, theme.MUTED, align="centre")

    @property
    def mood(self) -> Mood:
        timeline = self.entrance.timeline
        waited = timeline.now - self.entrance.start
        if self.is_eager:
            return Mood.PLEASED
        if timeline.reduced_motion:
            return Mood.CALM
        if waited < _GREETING_SECONDS:
            return Mood.PLEASED
        is_pondering = waited % _PONDERS_EVERY > _PONDERS_EVERY - _PONDERS_FOR
        return Mood.THINKING if is_pondering else Mood.CALM

    def _draw_face(self, canvas: Canvas, box: Box) -> None:
        timeline, arrived, breath = self.entrance.timeline, 1.0, 0.0
        if not timeline.reduced_motion:
            arrived, breath = ease_out(self.entrance.progress), 3 * math.sin(timeline.now * 1.5)
        height = min(box.h, _TALLEST_FACE)
        centre = box.centerx, box.bottom - height / 2 + breath + 22 * (1 - arrived)
        if face := self.opponent.face:
            draw_face(canvas, face, self.mood, centre, height, arrived)
        else:
            _draw_faceless(
                canvas, self.opponent, (centre[0], centre[1] + height * 0.12), height * 0.7
            )

    def _draw_about(self, canvas: Canvas, row: Box) -> None:
        opponent = self.opponent
        if not opponent.level:
            about = Phrase("Take turns at this screen") if opponent.is_person else opponent.label
            if opponent.is_rated:
                about = Phrase("Plays at your rating: {rating}", rating=opponent.rating)
            canvas.text(str(about), row, align="centre")
            return
        text = tr("Level {level} · {style}", level=opponent.level, style=opponent.blurb)
        row.w -= 3 * _STAR + 12
        right = row.centerx + canvas.text(text, row, align="centre") / 2
        stars = Box(right + 12, row.centery - _STAR / 2, 3 * _STAR, _STAR)
        StarRow(stars, self.win_loss.stars).draw(canvas, State.PLAIN)


@dataclass
class Medallion(Button):
    """An opponent's face in a ring, over its `caption`. The chosen one is larger, and glows."""

    _: KW_ONLY
    opponent: Opponent
    caption: Words

    def draw(self, canvas: Canvas, state: State) -> None:
        below, is_lit = self.box.copy(), self.chosen or State.HOVERED in state
        centre, size = self._centre, self.box.w * (1.12 if self.chosen else 0.88)
        if self.chosen:
            pixels = canvas.px(size * 1.6)
            glow = canvas.picture(
                "medallion's glow",
                pixels,
                lambda: shapes.soft_disc(pixels, theme.GOLD, lambda reach: 255 * (1 - reach)),
            )
            canvas.blit(glow, centre)
        if face := self.opponent.face:
            draw_medallion(canvas, face, Mood.CALM, centre, size)
        else:
            canvas.circle(centre, size / 2, theme.PANEL)
            _draw_faceless(canvas, self.opponent, centre, size * 0.86)
        if not is_lit:
            canvas.circle(centre, size / 2 + 0.5, theme.LACQUER, opacity=0.18)
            canvas.circle(centre, size / 2 + 0.5, theme.BRASS, 2.5)
        cut_top(below, below.h - 20, 0)
        ink = theme.GOLD if is_lit else theme.MUTED
        canvas.text(str(self.caption), below, theme.SMALL, ink, self.chosen, "centre")

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.circle(self._centre, self.box.w * (0.62 if self.chosen else 0.52), theme.WHITE, 2.5)

    @property
    def _centre(self) -> Spot:
        return self.box.centerx, self.box.y + (self.box.h - 22) / 2


def _draw_faceless(canvas: Canvas, opponent: Opponent, centre: Spot, size: float) -> None:
    """The two generals stand for two players, and a general in a gear for the player's engine."""
    if opponent.is_person:
        for side, way in ((Side.BLACK, 1), (Side.RED, -1)):
            spot = centre[0] + way * size * 0.2, centre[1] - way * size * 0.12
            canvas.piece(Piece(side, Kind.GENERAL), spot, size * 0.62)
    else:
        canvas.icon("gear", centre, size * 1.1, theme.GOLD)
        canvas.piece(Piece(Side.BLACK, Kind.GENERAL), centre, size * 0.62)
