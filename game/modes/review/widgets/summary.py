"""The panel that a review opens on. Each entry leads to the moves that it speaks of."""

from collections.abc import Callable, Iterator
from functools import partial

from game.coach.review.grades import Grade
from game.coach.review.turning_point import TurningKind
from game.coach.review.weakness import BasicSkill
from game.language import Phrase
from game.rules import Side
from game.scenes.board.controller import BoardController
from game.scenes.coach import review_messages
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.places import Place, Seats, ToLesson, ToPractice
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, columns, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Action, Label, Panel, StatefulWidget, Widget

_TABLE_HEIGHT = 250
_ENTRY_HEIGHT = 74
_COLUMNS = (1.35, 1, 1)
_TURNING_POINT = Phrase("Turning point")
_BEST_MOVE = Phrase("Your best move")
_TO_STUDY = Phrase("What to study")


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

    def build(self, area: Box, graph: StatefulWidget, shown: int) -> Iterator[Widget]:
        """`shown` is the number of plies up to the position on the board."""
        yield from self._table(cut_top(area, _TABLE_HEIGHT, 8), shown)
        cells = grid(cut_bottom(area, 3 * _ENTRY_HEIGHT + 16, 8), 1, 3, 8)
        yield graph.at(area)
        entries = {
            _TURNING_POINT: self._turning_point(),
            _BEST_MOVE: self._best_move(),
            _TO_STUDY: self._suggestion(),
        }
        for cell, (name, (message, action)) in zip(cells, entries.items(), strict=True):
            yield Card(cell, name, action, face=partial(_draw_entry, message, bool(action)))

    def _table(self, box: Box, shown: int) -> Iterator[Widget]:
        report = self._runner.report
        yield Panel(box)
        inner = inset(box, 14, 10)
        _, *heads = columns(cut_top(inner, 34, 2), _COLUMNS, 8)
        for cell, side in zip(heads, Side, strict=True):
            yield self._head(cell, side)
        name, *cells = columns(cut_top(inner, 40, 2), _COLUMNS, 8)
        yield Label(name, Phrase("Accuracy"), bold=True)
        for cell, side in zip(cells, Side, strict=True):
            share = "–" if (accuracy := report.accuracy[side]) is None else f"{accuracy:.0f}%"
            colour = theme.GOLD if side is self._runner.side else theme.TEXT
            yield Label(cell, share, 27, colour, bold=True, align="centre")
        for row, grade in zip(grid(inner, 1, len(Grade), 3), Grade, strict=True):
            name, *cells = columns(row, _COLUMNS, 8)
            colour = review_messages.GRADE_COLOURS[grade]
            if grade.symbol:
                yield Label(cut_right(name, 22, 0), grade.symbol, theme.SMALL, colour, bold=True)
            yield Label(name, grade.label, theme.SMALL, colour)
            for cell, side in zip(cells, Side, strict=True):
                plies = report.plies[side, grade]
                visit = partial(self._go_to, next_after(plies, shown)) if plies else None
                yield Button(cell, str(len(plies)), visit, size=theme.SMALL)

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
        message = Message(title, review_messages.numbered(runner.app, review.game, ply), theme.GOOD)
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
        return Message(title, detail, theme.SELECTED), partial(self._go, suggestion.place)

    def _awaited(self, title: Phrase) -> tuple[Message, None]:
        return Message(title, review_messages.why_unknown(self._runner.review)), None


def next_after(plies: list[int], shown: int) -> int:
    """The position after the next of these moves, going round to the first."""
    return next((ply for ply in plies if ply >= shown), plies[0]) + 1


def _draw_entry(message: Message, leads_on: bool, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 7, 8)
    canvas.panel(inset(cut_left(inner, 4, 11), 0, 4), message.colour, None)
    if leads_on:
        canvas.icon("next", cut_right(inner, 22, 2).center, 16, theme.MUTED)
    title, detail = grid(inset(inner, 0, 2), 1, 2, 0)
    canvas.text(str(message.title), title, bold=True)
    canvas.text(str(message.detail), detail, theme.SMALL, theme.MUTED)
