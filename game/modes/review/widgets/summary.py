"""The panel that a review opens on. Each entry leads to the moves that it speaks of."""

from collections.abc import Callable, Iterator
from functools import partial

from game.coach.review.grades import Grade
from game.coach.review.luck import signed, total_luck
from game.coach.review.turning_point import TurningKind
from game.coach.review.weakness import BasicSkill
from game.language import Phrase
from game.modes.review.widgets.accuracy import draw_accuracy
from game.rules import Side
from game.scenes import seals
from game.scenes.board.controller import BoardController
from game.scenes.coach import review_messages
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.places import Place, Seats, ToLesson, ToPractice
from game.ui.board.seal import Seal, draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.name_plate import draw_badge
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Action, Label, Painted, Panel, StatefulWidget, Widget

_TABLE_HEIGHT, _TALL_TABLE = 274, 500
_ENTRY_HEIGHT, _TALL_ENTRY = 78, 112
_COLUMNS = (1.35, 1, 1)
_TURNING_POINT = Phrase("Turning point")
_BEST_MOVE = Phrase("Your best move")
_TO_STUDY = Phrase("What to study")
_ACCURACY = Phrase("Accuracy")
_LUCK = Phrase("Luck")
_SEALS = {
    _TURNING_POINT: seals.TURNING_POINT,
    _BEST_MOVE: seals.BEST_MOVE,
    _TO_STUDY: seals.LESSON,
    _LUCK: seals.LUCK,
}


class SummaryPanel:
    """A table of the grades, the graph, and the three findings that matter most."""

    def __init__(
        self,
        runner: ReviewRunner,
        go_to: Callable[[int], None],
        board: BoardController,
        seats: Seats,
        go: Callable[[Place], None],
    ) -> None:
        self._runner = runner
        self._go_to = go_to
        self._board = board
        self._seats = seats
        self._go = go
        self._is_jieqi = runner.review.game.rules.is_jieqi

    def build(
        self, left: Box | None, right: Box, graph: StatefulWidget, shown: int
    ) -> Iterator[Widget]:
        """Fill one panel or two. `shown` is the number of plies up to the position on the board."""
        yield from self._table(left or cut_top(right, _TABLE_HEIGHT, 8), shown)
        height = _TALL_ENTRY if left else _ENTRY_HEIGHT
        cells = grid(cut_bottom(right, 3 * height + 16, 8), 1, 3, 8)
        yield graph.at(right)
        findings = {_TURNING_POINT: self._turning_point(), _BEST_MOVE: self._best_move()}
        findings |= (
            {_LUCK: self._luck(shown)} if self._is_jieqi else {_TO_STUDY: self._suggestion()}
        )
        for cell, (name, (message, action)) in zip(cells, findings.items(), strict=True):
            face = partial(_draw_entry, _SEALS[name], message, bool(action))
            yield Card(cell, name, action, face=face)

    def _table(self, box: Box, shown: int) -> Iterator[Widget]:
        """A column for each side. Given the height, they have faces and flank the grades' names."""
        runner, is_tall = self._runner, box.h > _TALL_TABLE
        yield Panel(box)
        inner = inset(box, 14, 16 if is_tall else 10)

        def by_side(height: float) -> Iterator[tuple[Box, Side]]:
            row = cut_top(inner, height, 2)
            cells = columns(row, 2, 8) if is_tall else columns(row, _COLUMNS, 8)[1:]
            return zip(cells, Side, strict=True)

        if is_tall:
            for cell, side in by_side(112):
                yield Painted(cell, partial(self._draw_face, side))
        yield from (self._head(cell, side) for cell, side in by_side(34))
        if is_tall:
            yield Label(cut_top(inner, 44, -10), _ACCURACY, colour=theme.MUTED, align="centre")
        else:
            yield Label(columns(cut_top(inner.copy(), 44), _COLUMNS, 8)[0], _ACCURACY, bold=True)
        for cell, side in by_side(88 if is_tall else 44):
            yield Painted(cell, partial(draw_accuracy, runner, side))
        rows, grades = list(grid(inner, 1, len(Grade), 12 if is_tall else 3)), list(Grade)
        if self._is_jieqi:  # which has no book
            grades.remove(Grade.BOOK)
            yield from self._luck_row(rows.pop(0), is_tall)
        for row, grade in zip(rows, grades, strict=True):
            yield from self._grade_row(row, grade, shown, is_tall)

    def _luck_row(self, row: Box, is_tall: bool) -> Iterator[Widget]:
        name, *cells = _cells(row, is_tall)
        colour = theme.VARIATION  # as the graph's marks of luck
        yield Label(
            name,
            Phrase("Luck, in soldiers"),
            16,
            colour,
            bold=True,
            align="centre" if is_tall else "left",
        )
        for cell, side in zip(cells, Side, strict=True):
            luck = signed(self._runner.report.luck[side])
            yield Label(cell, luck, 16, colour, bold=True, align="centre")

    def _grade_row(self, row: Box, grade: Grade, shown: int, is_tall: bool) -> Iterator[Widget]:
        name, red, black = _cells(row, is_tall)
        label, colour = (
            f"{grade.label} {grade.symbol}".strip(),
            review_messages.GRADE_COLOURS[grade],
        )
        yield Label(name, label, 16, colour, bold=is_tall, align="centre" if is_tall else "left")
        for cell, side in zip((red, black), Side, strict=True):
            if plies := self._runner.report.plies[side, grade]:
                visit = partial(self._go_to, next_after(plies, shown))
                yield Button(cell, str(len(plies)), visit, size=16)
            else:
                yield Label(cell, "0", 16, theme.MUTED, align="centre")

    def _draw_face(self, side: Side, canvas: Canvas, box: Box) -> None:
        draw_badge(canvas, self._seats[side], box.center, min(box.size) - 12)

    def _head(self, cell: Box, side: Side) -> Widget:
        """Where neither side is the player's, these choose the one that the summary is about."""
        name, runner = self._seats[side].name, self._runner
        if isinstance(name, str):  # a record's may be of any length
            name = runner.app.canvas.shortened(name, cell.w - 12, theme.SMALL)
        if runner.player:
            return Label(cell, name, 16, bold=True, align="centre")
        choose = partial(runner.choose, side)
        return Button(cell, name, choose, chosen=side is runner.side, size=theme.SMALL)

    def _turning_point(self) -> tuple[Message, Action | None]:
        if not (point := self._runner.report.turning_point):
            if not self._runner.review.complete:
                return self._awaited(_TURNING_POINT)
            return Message(
                Phrase("No turning point"), Phrase("No one move changed the game.")
            ), None
        message = review_messages.on_turning_point(self._runner, point)

        if point.manner is TurningKind.BY_LUCK:
            plies = range(point.start, point.end)
            worst = min(plies, key=partial(self._luck_for, point.side))
            return message, partial(self._go_to, worst + 1)

        def visit() -> None:
            self._go_to(point.end if point.manner is TurningKind.AT_ONE_MOVE else point.start)
            if point.manner is not TurningKind.AT_ONE_MOVE:  # no move's comment will say it
                self._board.remark(message)

        return message, visit

    def _best_move(self) -> tuple[Message, Action | None]:
        runner, review = self._runner, self._runner.review
        title = _BEST_MOVE
        if not runner.player:
            title = Phrase("{side}’s best move", side=runner.side)
        if not review.complete:
            return self._awaited(title)
        if (ply := review.finds.get(runner.side)) is None:
            return Message(title, Phrase("None stood out in this game.")), None
        message = Message(title, review_messages.numbered(runner.app, review.game, ply))
        return message, partial(self._go_to, ply + 1)

    def _suggestion(self) -> tuple[Message, Action | None]:
        runner, title = self._runner, _TO_STUDY
        if runner.side not in runner.suggestions:
            return self._awaited(title)
        if not (suggestion := runner.suggestions[runner.side]):
            return Message(title, Phrase("The coach found nothing to mend.")), None
        if isinstance(suggestion.place, ToLesson):
            title = Phrase(
                "Lesson: {name}", name=BasicSkill(suggestion.place.lesson_id).lesson_title
            )
        elif isinstance(suggestion.place, ToPractice):
            title = Phrase("Puzzles: {name}", name=suggestion.place.theme.label)
        else:
            title = Phrase("Endings")
        detail = Phrase("It fits {count} of your slips.", count=suggestion.moves)
        if not runner.player:
            detail = Phrase(
                "It fits {count} of {side}’s slips.", count=suggestion.moves, side=runner.side
            )
        return Message(title, detail), partial(self._go, suggestion.place)

    def _luck(self, shown: int) -> tuple[Message, Action | None]:
        """It leads to the strokes that favoured the side that drew better."""
        report = self._runner.report
        luckier = max(Side, key=report.luck.__getitem__)
        plies = [ply for ply in report.strokes_of_luck if self._luck_for(luckier, ply) > 0]
        visit = partial(self._go_to, next_after(plies, shown)) if plies else None
        return review_messages.on_luck(report.luck), visit

    def _luck_for(self, side: Side, ply: int) -> float:
        """How lucky a move was for `side`, whoever made it."""
        review = self._runner.review
        return total_luck(review.reveals[ply]) * (
            1 if review.game.positions[ply].turn is side else -1
        )

    def _awaited(self, title: Phrase) -> tuple[Message, None]:
        return Message(title, review_messages.why_unknown(self._runner.review)), None


def _cells(row: Box, is_tall: bool) -> tuple[Box, Box, Box]:
    """The cells of a row's name, of Red and of Black."""
    if is_tall:
        red, name, black = columns(row, (1, 2.4, 1), 8)
    else:
        name, red, black = columns(row, _COLUMNS, 8)
    return name, red, black


def next_after(plies: list[int], shown: int) -> int:
    """The position after the next of these moves, going round to the first."""
    return next((ply for ply in plies if ply >= shown), plies[0]) + 1


def _draw_entry(seal: Seal, message: Message, leads_on: bool, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 10, 6)
    draw_seal(canvas, seal, cut_left(inner, 42).center, 42, 1.0 if leads_on else 0.45)
    if leads_on:
        canvas.icon("next", cut_right(inner, 12, 4).center, 16, theme.MUTED)
    title, detail = str(message.title), str(message.detail)
    heights = (
        canvas.paragraph_height(title, inner.w, 16, bold=True),
        canvas.paragraph_height(detail, inner.w, theme.SMALL),
    )
    inner = centred(inner, inner.w, sum(heights))
    canvas.paragraph(title, cut_top(inner, inner.h * heights[0] / sum(heights), 0), 16, bold=True)
    canvas.paragraph(detail, inner, theme.SMALL, theme.MUTED)
