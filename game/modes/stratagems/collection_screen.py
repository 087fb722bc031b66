"""All thirty-six cards: those that are open, and how far off the others are."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase, tr
from game.modes.stratagems.cards import Card, Family, stratagems
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.widgets.card_art import ASPECT, CardPose, draw_card
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.modes.stratagems.widgets.dealer import Dealer, Dealt
from game.modes.stratagems.widgets.look import DIM, FAMILY_NAMES, seal_of
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.board.seal import draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, columns, cut_left, cut_right, cut_top, grid, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.stars import draw_star
from game.ui.widgets.widget import Heading, Label, Painted, Panel, Widget

_CARD_WIDTH, _SEALS_ACROSS = 310, 11
_FAMILIES = {
    Family.MARCH: Phrase("Changes how pieces move"),
    Family.MUSTER: Phrase("Changes the armies at the start"),
    Family.PLOY: Phrase("Once a battle, as your move"),
    Family.PLUNDER: Phrase("Changes the score, the prizes or the night"),
}


class CardCollectionScreen(Screen):
    """A seal for each card, family by family, and the one last pointed at shown whole."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._record = RunStore(self.app.store).record
        self._cards = sorted(
            stratagems(), key=lambda card: (list(Family).index(card.family), card.tier)
        )
        self._shown = self._cards[0]
        self._dealer, self._clock = (
            Dealer(self, len(self._cards), is_instant=True),
            DiagramClock(self),
        )

    def catch_up(self) -> None:
        super().catch_up()
        if self._dealer.lifted is not None:
            self._shown = self._cards[self._dealer.lifted]

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "hong_canal", self.app.ambience, DIM)
        area = page(area)
        top = cut_top(area, 54, 0)
        yield Heading(top, Phrase("The Thirty-Six Stratagems"))
        count = Phrase(
            "{count} of {total} cards", count=len(self._record.open_cards()), total=len(self._cards)
        )
        yield Label(cut_top(area, 26, 14), count, bold=True, align="centre")
        yield Painted(cut_right(area, _CARD_WIDTH, 20), self._draw_whole)
        for (family, does), box in zip(
            _FAMILIES.items(), grid(area, 1, len(_FAMILIES), 12), strict=True
        ):
            yield Panel(box)
            inner = inset(box, 14, 12)
            row = cut_top(inner, 36, 4)
            yield Heading(cut_left(row, 150), FAMILY_NAMES[family], 28, align="left")
            yield Label(row, does, theme.SMALL, theme.MUTED, align="right")
            members = (each for each in enumerate(self._cards) if each[1].family is family)
            for (index, card), cell in zip(members, columns(inner, _SEALS_ACROSS, 2), strict=False):
                show, face = partial(setattr, self, "_shown", card), partial(self._draw_seal, index)
                yield Dealt(cell, card.name, show, index=index, face=face)
        yield Button(Box(top.x, top.y + 4, 52, 46), Phrase("Back"), self.back, icon="back")

    def _draw_seal(self, index: int, canvas: Canvas, box: Box) -> None:
        card = self._cards[index]
        tile = centred(box, box.w - 5, box.w - 5).move(0, -5 * self._dealer.motion(index).lift)
        if card is self._shown:
            canvas.panel(tile.inflate(8, 8), None, theme.WHITE, 10, 2)
        if card.tier > self._record.tier:
            canvas.panel(tile, theme.STRIPE, theme.BORDER, 7)
            canvas.icon("lock", tile.center, 22, theme.DISABLED)
            return
        draw_seal(canvas, seal_of(card, canvas), tile.center, tile.w)
        if card in self._record.won_with:
            draw_star(canvas, (tile.right - 5, tile.y + 3), 22)

    def _draw_whole(self, canvas: Canvas, box: Box) -> None:
        box, card = centred(box, box.w, _CARD_WIDTH * ASPECT + 90), self._shown
        place = cut_top(box, _CARD_WIDTH * ASPECT, 14)
        draw_card(canvas, card, CardPose(place.center, _CARD_WIDTH), self._clock.read())
        canvas.panel(box)
        inner = inset(box, 14, 6)
        emblem = cut_left(inner, 32, 12).center
        if card.tier > self._record.tier:
            canvas.icon("lock", emblem, 30, theme.MUTED)
        else:
            draw_star(canvas, emblem, 32, card in self._record.won_with)
        canvas.centred_paragraph(self._standing(card), inner, 16, theme.TEXT)

    def _standing(self, card: Card) -> str:
        if card.tier > self._record.tier:
            return tr(
                "Battles still to win for it: {count}", count=self._record.wins_until(card.tier)
            )
        if card in self._record.won_with:
            return tr("You have won a run with it.")
        return tr("Win a run with it to earn its star.")
