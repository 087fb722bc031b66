"""A board screen on which the player is to find a move: a lesson, a puzzle or a retry."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.rules import Move, Position, Side
from game.scenes.board_screen import REPLY_SECONDS, BoardScreen
from game.scenes.coaching import hint_mark
from game.ui.board.marks import Mark, arrow
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_top, inset
from game.ui.widgets.basic import Label, Panel, ProgressBar, Widget, Words
from game.ui.widgets.cards import Message


class Exercise(BoardScreen):
    _hinted: Move | None = None
    _hints_given = 0

    def set_up(self, position: Position) -> None:
        self.settle()
        self.board.deselect()
        self.board.flipped = position.turn is Side.BLACK
        self.board.movable = {position.turn}
        self.show(position)

    def show(self, position: Position, last_move: Move | None = None) -> float:
        self._hinted, self._hints_given = None, 0
        return super().show(position, last_move)

    def give_hint(self, move: Move | None) -> None:
        """First the piece, then the move."""
        self._hinted, self._hints_given = move, self._hints_given + 1

    def show_wrong(self, start: Position, line: Sequence[Move], why: Message) -> None:
        """Play out a wrong move and its answer, then take both back."""

        def take_back() -> None:
            self.show(start)
            self.remark(why, [arrow(answer, theme.DANGER) for answer in line[1:]])

        self.app.audio.play("refusal")
        self.remark(why)
        self.show_line(start, line, partial(self.later, REPLY_SECONDS * (len(line) - 1), take_back))

    def marks(self) -> Iterator[Mark]:
        yield from super().marks()
        if self._hinted:
            yield hint_mark(self._hinted, self._hints_given > 1)


def task_card(area: Box, place: Words, task: Words, progress: float) -> Iterator[Widget]:
    yield Panel(area)
    inner = inset(area, 22, 18)
    yield Label(cut_top(inner, 24, 6), place, theme.SMALL, theme.GOLD)
    yield ProgressBar(cut_top(inner, 6, 20), progress)
    yield Label(inner, task, 20, wrapped=True)
