"""A book's problems, one after another, with their answers hidden."""

from collections.abc import Iterator
from functools import partial

from game.coach.exercises.book_run import BookRun
from game.coach.exercises.exercise import IdlePosition
from game.language import Phrase
from game.modes.puzzles.book import BookPage, BookStanding, list_problems, shortened
from game.modes.puzzles.widgets import book_progress
from game.modes.puzzles.widgets.book_follow_up import BookFollowUp
from game.profile.shelf.listed_game import without_number
from game.records import RecordError
from game.rules import Game, Side
from game.scenes.board.layout import board_and_wings
from game.scenes.exercises.exercise_board import MAIN_BUTTON_HEIGHT
from game.scenes.exercises.problem_board import ProblemBoard
from game.scenes.places import ToSolve
from game.scenes.screen import Screen, ScreenContext
from game.scenes.shown_tags import shown_tags
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_right, cut_top
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_cards import Message, MessageCard, message_height
from game.ui.widgets.widget import Widget, Words

_BARE_BOARD = "4k4/9/9/9/9/9/9/9/9/3K5 w"
_READ_AT_ONCE = 16  # entries, so that the frames get their turn between


class SolveScreen(Screen):
    """Serves the problem at `index`. After the last comes the end page."""

    def __init__(self, context: ScreenContext, place: ToSolve) -> None:
        super().__init__(context)
        self._title, self._entries = place.title, place.entries
        self._results = self.app.store.book_results
        self.standing = BookStanding(len(place.entries), self._results)
        self.index: int | None = None  # until the first that is unsolved has been found
        self.run: BookRun | None = None
        self._number = 0  # of `run`, in the whole book
        self._error: Phrase | None = None  # of an entry that cannot be read
        self._board = ProblemBoard(self, _bare_board(), self.standing.count_again)
        self._follow_up = BookFollowUp(self, Phrase("Back to the book"))
        self._reading, self._counting = ScriptPlayer(self), ScriptPlayer(self)
        if place.first is not None:
            self.turn_to(place.first)
        self._counting.play(self._count())

    @property
    def is_reading(self) -> bool:
        """Whether the problem to show is still being read."""
        return self.index is None or self._reading.playing

    def turn_to(self, index: int) -> None:
        """Leave the problem in hand, which counts for nothing unless it has been tried."""
        self.index = max(0, min(index, len(self._entries)))
        self._reading.play(self._read(self.index))

    def _read(self, index: int) -> Script:
        """The page before stays on show meanwhile, or the board would flicker."""
        run, error = None, None
        if index < len(self._entries):
            read = partial(BookPage.read, str(self._title), self._entries[index])
            try:
                page = yield from self.app.disk_task(read)
                adviser, self._number = self.context.advisers.built_in(), page.copy.number
                run = page.run(self._results, adviser, self.standing.count_again)
            except RecordError as failure:
                error = failure.message
        last = self.run if index == len(self._entries) else None
        self.run, self._error = run, error
        self._board.begin(
            run or (IdlePosition(last.position, last.side) if last else _bare_board())
        )

    def _count(self) -> Script:
        standing = self.standing
        while not standing.is_complete:
            entries = self._entries[len(standing.listed) : len(standing.listed) + _READ_AT_ONCE]
            read = partial(list_problems, entries, self._results)
            standing.add((yield from self.app.disk_task(read)))
            if self.index is None and (unsolved := standing.first_unsolved()) is not None:
                self.turn_to(unsolved)
        if self.index is None:  # with none to be read, the first says why
            self.turn_to(standing.size if standing.solvable else 0)

    def build(self, area: Box) -> Iterator[Widget]:
        left, board, right = board_and_wings(area)
        yield self._board.at(board)
        corner = cut_right(cut_top(right.copy(), BUTTON_HEIGHT), 52)
        yield from self.header(left or right, Phrase("Solve it"), theme.LARGE if left else 20)
        run, index, follow_up = self.run, self.index or 0, self._follow_up
        go_on = partial(self.turn_to, index + 1)
        if run:
            study = follow_up.in_place_of_hint(run)
            yield from self._board.controls(right, run, go_on, in_place_of_hint=study)
            yield from follow_up.bot_button(right, run)
        elif button := self._main_button(cut_bottom(right, MAIN_BUTTON_HEIGHT), index):
            yield button
        yield from self._board.tray(left or right)
        has_comments = run is not None and follow_up.has_comments(run)
        if left or not has_comments:  # a single panel has no room for both
            tall, short = book_progress.TALL_PROGRESS_HEIGHT, book_progress.PROGRESS_HEIGHT
            box = cut_top(left, tall) if left else cut_bottom(right, short)
            yield from book_progress.progress_card(
                box, self._title, self.standing, index, self.turn_to
            )
        elif index:
            back = partial(self.turn_to, index - 1)
            yield Button(corner, Phrase("Previous problem"), back, icon="previous")
        if run:
            yield from self._board.cards(right, run, self._name_of(run), follow_up.tip(run))
            yield from follow_up.comments(left or right, run)
        else:
            yield from self._in_place_of_problem(right)
        if left and not has_comments:
            yield from book_progress.number_cards(left, self.standing, index, self.turn_to)

    @property
    def _is_at_end(self) -> bool:
        return self.index == self.standing.size and self.standing.is_complete

    def _main_button(self, box: Box, index: int) -> Button | None:
        """The way on from a page that has no problem."""
        if self._error:
            label, action = Phrase("Next"), partial(self.turn_to, index + 1)
        elif not self._is_at_end:
            return None
        elif (unsolved := self.standing.first_unsolved()) is None:
            label, action = Phrase("Done"), partial(self.back)
        else:
            label, action = Phrase("First unsolved"), partial(self.turn_to, unsolved)
        return Button(box, label, action, primary=True, size=20)

    def _in_place_of_problem(self, area: Box) -> Iterator[Widget]:
        if self._is_at_end:
            yield from book_progress.end_panel(area, self.standing)
            return
        message = Message(Phrase("Opening…"))
        if self._error:
            message = Message(Phrase("This problem cannot be read."), self._error, theme.DANGER)
        height = message_height(message, area.w, self.app.canvas) + 24
        yield MessageCard(cut_top(area, min(height, area.h)), message)

    def _name_of(self, run: BookRun) -> Words:
        """Its number in the book, and its title or else its chapter."""
        chapter = shown_tags(run.problem.record.tags).get("Event", "").strip(" ?")
        title = without_number(run.problem.title, self._number) or chapter
        number = Phrase("Problem {number}", number=self._number)
        return (
            Phrase("{first} · {second}", first=number, second=shortened(title)) if title else number
        )


def _bare_board() -> IdlePosition:
    return IdlePosition(Game(_BARE_BOARD).position, Side.RED)
