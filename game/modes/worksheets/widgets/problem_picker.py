"""The problems on offer, six at a time, to be ticked by a click or by their numbers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from game.language import Phrase, as_sentence
from game.modes.worksheets.page.sheets import PER_SHEET, count_sheets
from game.modes.worksheets.problems import SheetProblem
from game.modes.worksheets.sources import ProblemOffer, read_problems
from game.modes.worksheets.ticks import read_ticks, write_ticks
from game.records import RecordError
from game.scenes import keys
from game.scenes.exercises.sketch import draw_sketch
from game.system.tasks import in_background
from game.ui.core.scene import Part, Scene, Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.forms import Slider
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Action, Label, Panel, Widget, Words

_LONGEST_LIST = 20_000  # characters of numbers


@dataclass
class ProblemCard(Card):
    """A problem's card. The wheel turns the page."""

    on_scroll: Callable[[int], object] = field(kw_only=True)

    def scroll(self, rows: int) -> None:
        self.on_scroll(rows)


class ProblemPicker(Part):
    """Holds the ticks, and keeps them in step with the field of numbers."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.numbers = TextField(Phrase("Such as 1-6, 12"), self._leave_field, self._typed)
        self.numbers.longest = _LONGEST_LIST
        self._reading = ScriptPlayer(scene)
        self.show(ProblemOffer())

    @property
    def is_reading(self) -> bool:
        return self._reading.playing

    def show(self, offer: ProblemOffer) -> None:
        """Begin again with another offer, at the page of its first tick."""
        self.problems = offer.problems
        self._read: dict[int, SheetProblem | RecordError] = {}  # by number
        self._reading.cancel()
        self._tick(offer.ticked)
        self._turn_to(count_sheets(min(offer.ticked, default=1)))

    def shortcuts(self) -> Shortcuts:
        return {
            keys.PAGE_BACK: partial(self._turn, -1),
            keys.PAGE_ON: partial(self._turn, 1),
        }

    def widgets(self, area: Box) -> Iterator[Widget]:
        yield from self._tick_row(cut_top(area, BUTTON_HEIGHT, 16))
        pager = cut_bottom(area, 44, 14)
        for cell, number in zip(grid(area, 3, 2, 14), self._in_view, strict=False):
            yield ProblemCard(
                cell,
                str(number),
                partial(self._tick, self.ticked ^ {number}),
                chosen=number in self.ticked,
                face=partial(self._draw_card, number),
                on_scroll=self._turn,
            )
        yield from self._pager(pager)

    def _tick_row(self, row: Box) -> Iterator[Widget]:
        clear, page = cut_right(row, 52), cut_right(row, 210)
        yield from named_field(row, Phrase("Numbers"), self.numbers)
        if (shown := frozenset(self._in_view)) <= self.ticked:
            yield Button(page, Phrase("Untick this page"), partial(self._tick, self.ticked - shown))
        else:
            tick = partial(self._tick, self.ticked | shown)
            yield Button(page, Phrase("Tick this page"), tick, symbol="tick")
        untick = partial(self._tick, frozenset()) if self.numbers.text else None
        yield Button(clear, Phrase("Untick all"), untick, icon="close")

    def _pager(self, row: Box) -> Iterator[Widget]:
        """How much is ticked and, if there are several pages, the ways to another."""
        if (last := self._pages) > 1:
            yield Button(cut_right(row, 52), Phrase("Next page"), self._step(1), icon="next")
            back = cut_right(row, 52)
            yield Button(back, Phrase("Previous page"), self._step(-1), icon="previous")
        yield Panel(row.copy(), radius=10)
        row = inset(row, 14, 0)
        if last > 1:
            yield Label(cut_right(row, 78), f"{self._page} / {last}", theme.SMALL, align="right")
            track = cut_right(row, row.w * 0.34)
            yield Slider(track, Phrase("Page"), range(1, last + 1), self._page, self._turn_to)
        count, sheets = len(self.ticked), count_sheets(len(self.ticked))
        status = Phrase("Ticked: {count} · Sheets: {sheets}", count=count, sheets=sheets)
        yield Label(row, self.fault or status, 16, theme.BAD if self.fault else theme.GOLD)

    def _draw_card(self, number: int, canvas: Canvas, box: Box) -> None:
        inner, problem = inset(box, 6), self._read.get(number)
        foot = inset(cut_bottom(inner, 46, 3), 3, 0)
        top = cut_top(foot, 26, 0)
        _draw_tick(canvas, cut_right(top, 24, 4), number in self.ticked)
        cut_left(top, canvas.heading(str(number), top, 20, theme.GOLD), 7)
        if isinstance(problem, SheetProblem):
            draw_sketch(canvas, inner, problem.position, (), is_whole=True)
            canvas.text(canvas.shortened(problem.title, top.w, 15), top, 15)
            canvas.text(as_sentence(problem.task), foot, 14, theme.MUTED)
        elif problem:
            canvas.centred_paragraph(as_sentence(problem.message), inset(inner, 8), 15, theme.BAD)

    @property
    def _pages(self) -> int:
        return count_sheets(len(self.problems))

    @property
    def _in_view(self) -> range:
        last = self._page * PER_SHEET
        return range(last - PER_SHEET + 1, min(last, len(self.problems)) + 1)

    def _tick(self, numbers: frozenset[int]) -> None:
        self.ticked = numbers
        self.fault: Phrase | None = None  # in the numbers that were typed
        self.numbers.text = write_ticks(numbers)

    def _typed(self) -> None:
        ranges = read_ticks(self.numbers.text, len(self.problems))
        if isinstance(ranges, Phrase):
            self.fault = ranges
            return
        self.fault, self.ticked = None, frozenset().union(*set(ranges))
        if ranges:
            self._turn_to(count_sheets(ranges[-1].start))

    def _leave_field(self) -> None:
        self.scene.focus = None

    def _step(self, pages: int) -> Action | None:
        return partial(self._turn, pages) if 1 <= self._page + pages <= self._pages else None

    def _turn(self, direction: int) -> None:
        self._turn_to(self._page + (direction > 0) - (direction < 0))

    def _turn_to(self, page: int) -> None:
        self._page: int = max(1, min(page, self._pages))
        if not self._reading.playing:
            self._reading.play(self._read_page())

    def _read_page(self) -> Script:
        """One page at a time, until the one in view has been read."""
        while unread := [number for number in self._in_view if number not in self._read]:
            self._read |= yield from in_background(partial(read_problems, self.problems, unread))


def named_field(box: Box, name: Words, text_field: TextField) -> Iterator[Widget]:
    """A field on a panel that names it, since its prompt is hidden by what is suggested."""
    yield Panel(box.copy(), radius=10)
    yield Label(inset(cut_left(box, 96, 0), 8, 0), name, 16, theme.MUTED, align="centre")
    yield text_field.at(box)


def _draw_tick(canvas: Canvas, box: Box, is_ticked: bool) -> None:
    canvas.circle(box.center, 12, theme.GOLD if is_ticked else theme.BRASS)
    if is_ticked:
        canvas.icon("tick", box.center, 16, theme.LACQUER)
    else:
        canvas.circle(box.center, 10, theme.LACQUER)
