"""What a run has unlocked, dealt out large over the tally: cards, commanders and a rank."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from game.language import Phrase, tr
from game.modes.stratagems.cards import Card
from game.modes.stratagems.places import ToRunStart
from game.modes.stratagems.run.record import Unlocks
from game.modes.stratagems.run.roster import Commander, roster
from game.modes.stratagems.widgets.card_art import CardPose, draw_card
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.modes.stratagems.widgets.commander_card import draw_commander
from game.modes.stratagems.widgets.dealer import Dealer
from game.scenes import keys
from game.scenes.places import To
from game.scenes.screen import Screen
from game.ui.core.audio import Sound
from game.ui.core.scene import Part
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, columns, cut_bottom, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Heading, Painted, Widget, Words

Unlocked: TypeAlias = Commander | int | Card  # the number is a rank

_MOST_ON_A_PAGE = 4
_WIDEST, _TALLEST, _GAP = 290, 460, 18


class UnlockShow(Part):
    """Takes the place of the tally while it `is_open`, with a page for every few unlocks."""

    def __init__(self, screen: Screen, unlocks: Unlocks, clock: DiagramClock) -> None:
        super().__init__(screen)
        self._go, self._clock = screen.go, clock
        # Cards come first, since Use it leaves the screen.
        self.items: list[Unlocked] = [
            *unlocks.cards,
            *(each for each in roster().commanders if each.id in unlocks.commanders),
            *([unlocks.rank] if unlocks.rank else []),
        ]
        self.was_opened = False
        self._pages: list[list[Unlocked]] = []  # the one in view, and those still to come
        self._dealer = Dealer(screen, 1, is_instant=True)

    @property
    def is_open(self) -> bool:
        return bool(self._pages)

    def open(self) -> None:
        count = len(self.items)
        size = math.ceil(count / math.ceil(count / _MOST_ON_A_PAGE))
        self.was_opened = True
        self.app.audio.play(Sound.STAR)
        self._turn_to([self.items[first : first + size] for first in range(0, count, size)])

    def key(self, name: str) -> bool:
        if is_used := self.is_open and name == keys.BACK:
            self._turn_to([])
        return is_used

    def widgets(self, area: Box) -> Iterator[Widget]:
        page, *later = self._pages
        yield Heading(cut_top(area, 84, 0), Phrase("Unlocked"), 60, theme.GOLD)
        onward = centred(cut_bottom(area, 54, 16), 220, 54)
        row = centred(area, len(page) * (_WIDEST + _GAP) - _GAP, _TALLEST + 100)
        main = next(filter(self._use_of, page), None)
        for index, (item, box) in enumerate(zip(page, columns(row, len(page), _GAP), strict=True)):
            yield Heading(cut_top(box, 32, 8), _kind_of(item), 22)
            use = cut_bottom(box, 56, 14)
            yield Painted(box, partial(self._draw, index, item))
            if action := self._use_of(item):
                yield Button(use, Phrase("Use it"), action, primary=item is main, size=20)
        label = Phrase("More unlocks") if later else Phrase("OK")
        yield Button(onward, label, partial(self._turn_to, later), primary=not main, size=20)

    def _turn_to(self, pages: list[list[Unlocked]]) -> None:
        self._pages, self.scene.focus = pages, None
        self.app.clicks.await_pause()
        self.app.redraw()
        if pages:
            self._dealer.deal(len(pages[0]))

    def _use_of(self, item: Unlocked) -> Callable[[], None] | None:
        """A card cannot be chosen ahead of a run: it joins those that are dealt."""
        if isinstance(item, Card):
            return None
        if isinstance(item, Commander):
            return partial(self._start, ToRunStart(roster().commanders.index(item)))
        return partial(self._start, ToRunStart(rank=item))

    def _start(self, place: ToRunStart) -> None:
        self._go(To.MENU)
        self._go(place)

    def _draw(self, index: int, item: Unlocked, canvas: Canvas, box: Box) -> None:
        box = box.move(0, (1 - self._dealer.motion(index).arrival) * canvas.area.h)
        if isinstance(item, Card):
            draw_card(canvas, item, CardPose(box.center, box.w), self._clock.read(), index)
            return
        canvas.glow(box, spread=20)
        canvas.panel(box, border=theme.GOLD, weight=3)
        if isinstance(item, Commander):
            draw_commander(canvas, item, box, is_chosen=True)
        else:
            _draw_rank(canvas, item, centred(inset(box, 18), box.w, 380))


def name_of(item: Unlocked) -> Words:
    return Phrase("Rank {rank}", rank=item) if isinstance(item, int) else item.name


def _kind_of(item: Unlocked) -> Phrase:
    if isinstance(item, Card):
        return Phrase("A new card")
    return Phrase("A new commander") if isinstance(item, Commander) else Phrase("A new rank")


def _draw_rank(canvas: Canvas, rank: int, box: Box) -> None:
    canvas.icon("flag", cut_top(box, 150, 10).center, 140, theme.GOLD)
    canvas.heading(str(name_of(rank)), cut_top(box, 70, 14), 54, theme.GOLD, "centre")
    text = tr(
        "For a rating of about {rating}. A higher rank plays better, and scores more.",
        rating=roster().ranks[rank - 1].rating,
    )
    canvas.paragraph(text, box, align="centre")
