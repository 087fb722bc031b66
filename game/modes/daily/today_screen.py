"""The daily puzzle, and then what is due."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.coach.exercises.book_run import BookRun
from game.coach.exercises.exercise import Exercise, IdlePosition
from game.coach.exercises.second_try import SecondTry
from game.language import Phrase
from game.modes.daily.queue import DailyQueue, daily_puzzle
from game.modes.daily.record import Goal
from game.modes.daily.today import Today, ToDue
from game.modes.daily.widgets.goal_cards import goal_cards, pursue
from game.modes.daily.widgets.goal_setting import set_goals
from game.modes.daily.widgets.streak_panel import streak_height, streak_panel
from game.modes.endgames.drill import Drill
from game.modes.puzzles.book import shortened
from game.modes.puzzles.widgets.book_follow_up import BookFollowUp
from game.rules import Game
from game.scenes.board.layout import board_and_wings
from game.scenes.exercises.exercise_board import MAIN_BUTTON_HEIGHT
from game.scenes.exercises.problem_board import ProblemBoard
from game.scenes.exercises.progress_widgets import ResultRow
from game.scenes.places import To
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_bottom, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Heading, Label, Panel, Picture, Widget


class TodayScreen(Screen):
    """Serves the day's problems one by one, with the streak and the goals beside them."""

    def __init__(self, context: ScreenContext, place: ToDue | None = None) -> None:
        super().__init__(context)
        rng = Random(context.rng.random())
        adviser, books = context.advisers.built_in(), self.app.store.book_results
        self.queue = DailyQueue(self.app.store.progress, adviser, rng, place is None, books)
        self._follow_up = BookFollowUp(self, Phrase("Today"))
        self._today = Today(self.app.store.progress)
        self.app.play(set_goals(context))
        self.board = ProblemBoard(self, self._exercise())

    def advance(self) -> None:
        """Go on to the next problem, or to the closing panel."""
        self.queue.advance()
        self.app.play(set_goals(self.context))  # midnight may have passed
        self.board.begin(self._exercise())

    def update(self, seconds: float) -> None:
        if not self.queue.problem and self.queue.is_stale:
            self.advance()

    def _exercise(self) -> Exercise:
        """The problem to solve or, when none is left, the daily puzzle's position to look at."""
        if self.queue.problem:
            return self.queue.problem
        daily = daily_puzzle(self.queue.day)
        game = Game(daily.fen, daily.moves if self.queue.day in self.queue.solved_days else ())
        return IdlePosition(game.position, game.positions[0].turn)

    def _leave_for(self, goal: Goal) -> None:
        self.back()
        pursue(self.context, goal)

    def build(self, area: Box) -> Iterator[Widget]:
        left, board, area = board_and_wings(area)
        queue = self.queue
        yield self.board.at(board)
        yield from self.header(left or area, Phrase("Today"), theme.LARGE)
        if left:
            yield from streak_panel(cut_top(left, streak_height(left.w)), self._today)
        run = queue.problem if isinstance(queue.problem, BookRun) else None
        if left and not (run and self._follow_up.has_comments(run)):
            yield from goal_cards(cut_top(left, 216), self._today, self._leave_for)
        if not (problem := queue.problem):
            yield from self._closing_panel(area, has_streak=not left)
            return
        label = Phrase("Try again") if queue.daily_comes_again else None
        study = self._follow_up.in_place_of_hint(run) if run else []
        yield from self.board.controls(area, problem, self.advance, label, study)
        yield from self._follow_up.bot_button(area, run) if run else ()
        yield from self.board.tray(area)
        total = queue.finished + 1 + len(queue.due)
        source = Phrase("Daily puzzle") if queue.is_daily else Phrase("A puzzle that you missed")
        if isinstance(problem, SecondTry):
            source = Phrase("From your own game")
        if copy := queue.book_copy:
            source = Phrase("{book}, no. {number}", book=shortened(copy.book), number=copy.number)
        count = Phrase("{shown} of {total}", shown=queue.finished + 1, total=total)
        place = f"{source} · {count}" if total > 1 else source
        if isinstance(problem, Drill):
            place = problem.endgame.title  # which leaves no room for the count
        if not left and not (run and (run.over or run.position.rules.is_jieqi)):
            yield from streak_panel(cut_bottom(area, streak_height(area.w)), self._today)
        yield from self.board.cards(area, problem, place, self._follow_up.tip(run) if run else None)
        yield from self._follow_up.comments(left or area, run) if run else ()
        if total > 1 and area.h >= 26:
            row = inset(cut_top(area, 26), 18, 0)
            yield ResultRow(row, [*queue.results, problem.result], len(queue.due))

    def _closing_panel(self, area: Box, has_streak: bool) -> Iterator[Widget]:
        queue = self.queue
        main = cut_bottom(area, MAIN_BUTTON_HEIGHT)
        if has_streak:
            yield from streak_panel(cut_bottom(area, streak_height(area.w)), self._today)
        if queue.has_skipped:
            title, text = Phrase("Not quite done"), Phrase("What you skipped is still waiting.")
            icon, colour = "flip", theme.MUTED
            yield Button(main, Phrase("Try again"), self.advance, primary=True, size=20)
        else:
            title, text = Phrase("Nothing more is due"), _outlook(queue.next_wait)
            icon, colour = "tick", theme.GOOD
            more = partial(self.give_way_to, To.PUZZLES)
            yield Button(main, Phrase("More puzzles"), more, primary=True, size=20)
        height = self.app.canvas.paragraph_height(str(text), area.w - 44, 16)
        box = cut_top(area, 164 + height)
        yield Panel(box)
        inner = inset(box, 22, 20)
        yield Picture(cut_top(inner, 60, 12), f"icons/{icon}.png", colour)
        yield Heading(cut_top(inner, 40), title, 28)
        yield Label(inner, text, 16, theme.MUTED, align="centre", wrapped=True)


def _outlook(wait: int | None) -> Phrase:
    """Say what will come back, given the days until something is next due."""
    if wait is None:
        return Phrase(
            "Puzzles that you miss, blunders from the games that you review, and endings that "
            "you practise come back here until they stick."
        )
    if wait == 1:
        return Phrase("Tomorrow brings a new puzzle, and something to go over again.")
    return Phrase("Tomorrow brings a new puzzle. More comes back in {count} days.", count=wait)
