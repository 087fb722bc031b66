"""The explorer's lists: moves with their results, games, and books."""

from collections.abc import Callable, Mapping, Sequence

from game.language import Phrase, tr
from game.openings.masters import Results
from game.profile.shelf.book import Book
from game.rules import Move
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    Box,
    Spot,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    grid,
    inset,
)
from game.ui.widgets.lists import ListView, Row
from game.ui.widgets.widget import State, StatefulWidget, Words

_TEXT_SIZE = 14
_RESULTS_WIDTH = 114
_NARROW = 360  # below this width, a row has two lines
RESULT_HEADINGS = (Phrase("won by Red"), Phrase("drawn"), Phrase("won by Black"))
_RESULT_COLOURS = ((214, 72, 56), theme.TEXT, theme.BLACK)
_EMPTY_HEIGHT = 170  # for the words that say why
_GAME_WIDTHS = (3, 3, 1.3, 2.7)


class CompactList(ListView):
    """A list that fits in a tab. In a narrow one, each row has two lines."""

    def __init__(self, row_at: Callable[[int], Row], on_open: Callable[[int], object]) -> None:
        super().__init__(_GAME_WIDTHS, row_at, on_open)

    @property
    def has_two_lines(self) -> bool:
        return self.box.w < _NARROW

    def within(self, area: Box, least: float = _EMPTY_HEIGHT) -> StatefulWidget:
        self.box = area
        self.row_height = 46.0 if self.has_two_lines else 24.0
        return super().within(area, least)

    def focus_spot(self) -> Spot:
        return dict(self.rows_in_view()).get(self.cursor, self.box).center

    def draw_row(self, canvas: Canvas, row: int, box: Box, state: State) -> None:
        self.draw_highlight(canvas, row, box, state)
        self.draw_cells(canvas, row, inset(box, 6, 0))

    def draw_cells(self, canvas: Canvas, row: int, box: Box) -> None:
        cells = columns(box, _GAME_WIDTHS, 6)
        if self.has_two_lines:
            upper, lower = (columns(line, (3, 2), 6) for line in grid(inset(box, 0, 2), 1, 2, 0))
            cells = [upper[0], lower[0], upper[1], lower[1]]
        for index, (cell, words) in enumerate(zip(cells, self._row_at(row).cells, strict=True)):
            text = canvas.shortened(str(words), cell.w, _TEXT_SIZE)
            canvas.text(text, cell, _TEXT_SIZE, theme.TEXT if index < 3 else theme.MUTED)


class BookList(CompactList):
    """The books to choose from, each with the number of its games."""

    def __init__(self, book_at: Callable[[int], Book], choose: Callable[[int], object]) -> None:
        super().__init__(lambda row: Row([book_at(row).title, str(book_at(row).games)]), choose)

    def draw_cells(self, canvas: Canvas, row: int, box: Box) -> None:
        title, count = map(str, self._row_at(row).cells)
        canvas.text(count, cut_right(box, 50, 6), _TEXT_SIZE, theme.MUTED, align="right")
        canvas.text(canvas.shortened(title, box.w, theme.SMALL), box, theme.SMALL)


class MoveResultsList(CompactList):
    """A row for each move. Its three figures stand in columns, so they need no colour."""

    def __init__(self, name_move: Callable[[Move], Words], play: Callable[[Move], object]) -> None:
        super().__init__(
            lambda row: Row([name_move(self.moves[row])]), lambda row: play(self.moves[row])
        )
        self.moves: list[Move] = []
        self._results: list[Results] = []
        self.total = 0  # of the games in all the rows

    def show(self, moves: Mapping[Move, Results]) -> None:
        self.moves, self._results = list(moves), list(moves.values())
        self.total = sum(results.games for results in self._results)
        self.shorten(len(moves))

    def results_box(self) -> Box:
        """Where the first row has its three figures."""
        return cut_right(inset(self.rows_in_view()[0][1], 6, 0), _RESULTS_WIDTH)

    def draw_cells(self, canvas: Canvas, row: int, box: Box) -> None:
        results, figures = self._results[row], cut_right(box, _RESULTS_WIDTH, 8)
        _draw_results(canvas, results, centred(figures, figures.w, 28))
        share, name = _percent(results.games, self.total), str(self._row_at(row).cells[0])
        if self.has_two_lines:
            upper, lower = grid(inset(box, 0, 3), 1, 2, 0)
            canvas.text(name, upper, 16)
            canvas.text(f"{results.games} · {share}", lower, _TEXT_SIZE, theme.MUTED)
            return
        canvas.text(share, cut_right(box, 40, 6), _TEXT_SIZE, theme.MUTED, align="right")
        canvas.text(str(results.games), cut_right(box, 44, 4), _TEXT_SIZE, align="right")
        canvas.text(name, box, theme.SMALL)

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        if (row := self.row_under(spot)) is None or spot[0] < self.results_box().x:
            return ()
        names = (*map(str, RESULT_HEADINGS), tr("No result"))
        return [(name, str(n)) for name, n in zip(names, self._results[row], strict=True) if n]


def _draw_results(canvas: Canvas, results: Results, box: Box) -> None:
    if not (decided := results.games - results.unknown):
        return
    bar = cut_bottom(box, 7, -2)
    bar.h = 5
    canvas.fill(bar, theme.DISABLED)
    bar = inset(bar, 1, 0.5)
    width = bar.w
    for cell, count, colour in zip(columns(box, 3, 0), results, _RESULT_COLOURS, strict=False):
        canvas.text(_percent(count, decided), cell.inflate(-4, 0), 13, theme.TEXT, align="centre")
        if count:
            canvas.fill(cut_left(bar, width * count / decided, 0), colour)


def _percent(count: int, total: int) -> str:
    return "<1%" if 0 < count * 200 <= total else f"{count / total:.0%}"
