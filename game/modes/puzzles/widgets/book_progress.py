"""How the player stands in a book: a card with the place in it, a page of numbers, and its end."""

from collections.abc import Callable, Iterator
from functools import partial

from game.coach.exercises.problem import PuzzleResult
from game.language import Phrase
from game.modes.puzzles.book import BookStanding
from game.profile.book_results import BookResult
from game.scenes.exercises.progress_widgets import draw_result
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.widget import (
    Heading,
    Label,
    Painted,
    Panel,
    Picture,
    ProgressBar,
    Widget,
    Words,
)

PROGRESS_HEIGHT, TALL_PROGRESS_HEIGHT = 124, 186
_CELL, _CELL_GAP = 44, 6
_ACROSS, _MOST_ROWS = 5, 4
_RESULTS = {
    BookResult.SOLVED: (Phrase("Right first time"), theme.GOOD, PuzzleResult.SOLVED),
    BookResult.CORRECTED: (Phrase("Solved after a miss"), theme.GOLD, PuzzleResult.HINTED),
    BookResult.MISSED: (Phrase("Missed"), theme.BAD, PuzzleResult.MISSED),
}

TurnTo = Callable[[int], object]  # takes an index, where the size of the book is its end page


def progress_card(
    box: Box, title: Words, standing: BookStanding, index: int, turn_to: TurnTo
) -> Iterator[Widget]:
    """The book's title, the place in it between Previous and Next, and the share that is solved."""
    yield Panel(box)
    inner, is_tall, size = inset(box, 14, 10), box.h > PROGRESS_HEIGHT, standing.size
    top = cut_top(inner, 50 if is_tall else 26, 4)
    if is_tall:
        yield Painted(top, partial(_draw_title, str(title)))
    else:
        yield Label(top, title, bold=True, align="centre")
    foot = cut_bottom(inner, 42 if is_tall else 24, 6)
    solved = Phrase("Solved {count} of {total}", count=standing.solved, total=standing.solvable)
    words = cut_bottom(foot, 24, 0) if is_tall else cut_right(foot, foot.w / 2)
    yield Label(words, solved, theme.SMALL, theme.MUTED, align="centre" if is_tall else "right")
    yield ProgressBar(inset(foot, 0, foot.h / 2 - 4), standing.solved / max(1, standing.solvable))
    row = inset(inner, 0, max(0, inner.h / 2 - 21))
    back = partial(turn_to, index - 1) if index else None
    on = partial(turn_to, index + 1) if index < size else None
    yield Button(cut_left(row, 40, 6), Phrase("Previous problem"), back, icon="previous")
    yield Button(cut_right(row, 40, 6), Phrase("Next problem"), on, icon="next")
    yield Heading(row, f"{min(index + 1, size)} / {size}", 34, theme.GOLD)


def _draw_title(title: str, canvas: Canvas, box: Box) -> None:
    height = canvas.paragraph_height(title, box.w, theme.BODY, bold=True)
    canvas.paragraph(title, centred(box, box.w, height), bold=True, align="centre")


def number_cards(
    area: Box, standing: BookStanding, index: int, turn_to: TurnTo
) -> Iterator[Widget]:
    """The page of problems that holds the one in hand, each coloured by its result."""
    pitch = _CELL + _CELL_GAP
    across, down = _ACROSS, min(_MOST_ROWS, int((area.h + _CELL_GAP) / pitch))
    if down < 1 or standing.size < 2:
        return
    first = min(index, standing.size - 1) // (across * down) * (across * down)
    cells = grid(cut_top(area, down * pitch - _CELL_GAP), across, down, _CELL_GAP)
    for cell, each in zip(cells, range(first, standing.size), strict=False):
        face = partial(_draw_number, each + 1, standing.result_at(each))
        label = Phrase("Problem {number}", number=each + 1)
        yield Card(cell, label, partial(turn_to, each), chosen=each == index, face=face)


def _draw_number(number: int, result: BookResult | None, canvas: Canvas, box: Box) -> None:
    colour = _RESULTS[result][1] if result else theme.MUTED
    canvas.text(str(number), inset(box, 3, 0), theme.SMALL, colour, bool(result), "centre")
    if result:
        draw_result(canvas, (box.right - 7, box.top + 7), 17, _RESULTS[result][2], False)


def end_panel(area: Box, standing: BookStanding) -> Iterator[Widget]:
    """How the whole book went, cut from the top of `area`."""
    is_done = standing.solved == standing.solvable > 0
    box = cut_top(area, 164 + 36 * 4)
    yield Panel(box, rim=theme.GOLD if is_done else theme.BORDER)
    inner = inset(box, 18, 20)
    yield Picture(cut_top(inner, 60, 12), "icons/trophy.png" if is_done else "icons/book.png")
    title = Phrase("All solved!") if is_done else Phrase("The end of the book")
    yield Heading(cut_top(inner, 40), title, 28)
    for result in (*_RESULTS, None):
        label, colour, mark = (
            _RESULTS[result] if result else (Phrase("Not tried"), theme.MUTED, None)
        )
        row = cut_top(inner, 36, 0)
        yield Painted(cut_left(row, 24, 8), partial(_draw_mark, mark))
        yield Heading(cut_right(row, 48, 4), str(standing.counts[result]), 24, colour, "right")
        yield Label(row, label, theme.SMALL, theme.MUTED)


def _draw_mark(result: PuzzleResult | None, canvas: Canvas, box: Box) -> None:
    draw_result(canvas, box.center, box.w, result, False)
