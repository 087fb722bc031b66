"""A board or a finish that the player's stars have just opened."""

from collections.abc import Iterator
from dataclasses import replace

from game.language import Phrase
from game.modes.campaign.interludes import ToUnlock
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import ToStage
from game.modes.campaign.widgets.star_counter import name_of_unlock
from game.profile.settings import BoardStyle, Settings
from game.rules import Kind, Piece, Side
from game.scenes.places import To
from game.scenes.screen import Screen, ScreenContext
from game.scenes.settings.previews import BoardPreview
from game.ui.board.grid import ASPECT
from game.ui.core.audio import Sound
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, columns, cut_left, cut_top, inset
from game.ui.draw.tween import ease_out
from game.ui.widgets.buttons import Button
from game.ui.widgets.stars import draw_star
from game.ui.widgets.widget import Heading, Label, Painted, Widget

_SHOWN = (
    Piece(Side.RED, Kind.HORSE),
    Piece(Side.BLACK, Kind.GENERAL),
    Piece(Side.RED, Kind.CANNON),
)


class UnlockScreen(Screen):
    """Shows the new look on a whole board, and offers to use it at once."""

    def __init__(self, context: ScreenContext, place: ToUnlock) -> None:
        super().__init__(context)
        self._place, self._look = place, place.unlock.look
        Campaign(self.app.store.progress).note_seen(place.name)
        self._entrance = self.app.timeline.tween(0.6)
        self.app.audio.play(Sound.COMBO)

    @property
    def _with_it(self) -> Settings:
        if isinstance(self._look, BoardStyle):
            return replace(self.app.settings, theme=self._look)
        return replace(self.app.settings, finish=self._look)

    def _use_it(self) -> None:
        self.app.change_settings(self._with_it)
        self._go_on()

    def _go_on(self) -> None:
        self.go(ToStage(self._place.then) if self._place.then else To.CAMPAIGN)

    def build(self, area: Box) -> Iterator[Widget]:
        room, settings = centred(inset(area, 36, 40), 1120, 700), self._with_it
        width = min(room.h * ASPECT, room.w * 0.56)
        board = centred(cut_left(room, width, 36), width, width / ASPECT)
        yield BoardPreview(board, settings.theme, settings.finish)
        words = centred(room, room.w, 480).move(60 * (1 - ease_out(self._entrance.progress)), 0)
        yield Painted(cut_top(words, 64, 6), self._draw_price)
        yield Heading(cut_top(words, 40, 0), Phrase("Unlocked"), 32)
        yield Heading(cut_top(words, 72, 10), name_of_unlock(self._place.unlock), 54, theme.GOLD)
        yield Painted(cut_top(words, 110, 18), self._draw_pieces)
        words = centred(words, 300, words.h)
        yield Button(cut_top(words, 62, 12), Phrase("Use it"), self._use_it, primary=True, size=24)
        yield Button(cut_top(words, 46), Phrase("Not now"), self._go_on)
        note = Phrase("It is in Settings whenever you want it.")
        yield Label(words.inflate(80, 0), note, theme.SMALL, align="centre")

    def _draw_price(self, canvas: Canvas, box: Box) -> None:
        box = centred(box, 170, box.h)
        draw_star(canvas, cut_left(box, 64, 8).center, 60)
        canvas.heading(str(self._place.unlock.stars), box, 56, theme.TEXT, outline=theme.SHADOW)

    def _draw_pieces(self, canvas: Canvas, box: Box) -> None:
        for cell, piece in zip(columns(centred(box, 330, box.h), 3, 0), _SHOWN, strict=True):
            canvas.piece(piece, cell.center, cell.h, finish=self._with_it.finish)
