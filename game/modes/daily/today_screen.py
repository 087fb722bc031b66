"""The daily puzzle and its streak, and then what is due."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from random import Random

from game.coach.exercises.exercise import Exercise, IdlePosition
from game.coach.exercises.second_try import SecondTry
from game.language import Phrase
from game.modes.daily.today import DailyQueue, daily_puzzle
from game.modes.endgames.drill import Drill
from game.rules import Game
from game.scenes.board.layout import board_and_panel
from game.scenes.exercises.problem_board import ProblemBoard
from game.scenes.exercises.progress_widgets import ResultRow
from game.scenes.exercises.rewards import MOVE_SECONDS
from game.scenes.places import To
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from game.ui.draw.tween import Tween, rise_and_fall
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Label, Panel, Picture, State, Widget

DAYS_SHOWN = 7


class TodayScreen(Screen):
    """Serves the day's problems one by one, with the streak and the last week beside them."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        rng = Random(context.rng.random())
        self.queue = DailyQueue(self.app.store.progress, context.advisers.built_in(), rng)
        self.board = ProblemBoard(self, self._exercise(), self._flare_if_solved)
        self._flame_tween = Tween(self.app.timeline)

    def advance(self) -> None:
        """Go on to the next problem, or to the closing panel."""
        self.queue.advance()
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

    def _flare_if_solved(self) -> None:
        if self.queue.is_daily and self.queue.problem and self.queue.problem.solved:
            self._flame_tween = self.app.timeline.tween(0.6, MOVE_SECONDS + 0.5)

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        queue = self.queue
        yield self.board.at(board)
        yield from self.header(area, Phrase("Today"), theme.LARGE)
        if not (problem := queue.problem):
            yield from self._closing_panel(area)
            return
        label = Phrase("Try again") if queue.daily_comes_again else None
        yield from self.board.controls(area, problem, self.advance, label)
        total = queue.finished + 1 + len(queue.due)
        source = Phrase("Daily puzzle") if queue.is_daily else Phrase("A puzzle that you missed")
        if isinstance(problem, SecondTry):
            source = Phrase("From your own game")
        count = Phrase("{shown} of {total}", shown=queue.finished + 1, total=total)
        place = f"{source} · {count}" if total > 1 else source
        if isinstance(problem, Drill):
            place = problem.endgame.title  # which leaves no room for the count
        yield from self._streak_panel(cut_bottom(area, 144))
        yield from self.board.cards(area, problem, place)
        if total > 1 and area.h >= 26:
            row = inset(cut_top(area, 26), 18, 0)
            yield ResultRow(row, [*queue.results, problem.result], len(queue.due))

    def _streak_panel(self, box: Box) -> Iterator[Widget]:
        queue = self.queue
        yield Panel(box)
        inner = inset(box, 16, 10)
        top = cut_top(inner, 48, 6)
        lit = theme.GOLD if queue.day in queue.solved_days else theme.DISABLED
        # The flame swells in steps, so that few sizes of it are made.
        swell = round(rise_and_fall(self._flame_tween.progress) * 4) * 6
        yield Picture(cut_left(top, 40, 8).inflate(0, swell - 8), "icons/flame.png", lit)
        best = Phrase("Your best: {score}", score=queue.best_streak)
        streak, aside = Phrase("Streak: {count}", count=queue.streak), cut_right(top, 116, 4)
        yield Label(top, streak, 26, theme.GOLD, bold=True)
        yield Label(aside, best, theme.SMALL, theme.MUTED, align="right")
        for index, cell in enumerate(columns(cut_top(inner, 40, 6), DAYS_SHOWN, 4)):
            day = queue.day - timedelta(DAYS_SHOWN - 1 - index)
            yield DayDisc(cell, day, day in queue.solved_days, day == queue.day)
        rule = Phrase("A streak survives one day off, but not two.")
        yield Label(inner, rule, theme.SMALL, theme.MUTED, align="centre")

    def _closing_panel(self, area: Box) -> Iterator[Widget]:
        queue = self.queue
        themes, main = cut_bottom(area, BUTTON_HEIGHT), cut_bottom(area, 56)
        yield from self._streak_panel(cut_bottom(area, 144))
        if queue.has_skipped:
            title, text = Phrase("Not quite done"), Phrase("What you skipped is still waiting.")
            icon, colour = "flip", theme.MUTED
            yield Button(main, Phrase("Try again"), self.advance, primary=True, size=20)
        else:
            title, text = Phrase("All done for today"), _outlook(queue.next_wait)
            icon, colour = "tick", theme.GOOD
            more = partial(self.give_way_to, To.PUZZLES)
            yield Button(main, Phrase("More puzzles"), more, primary=True, size=20)
        height = self.app.canvas.paragraph_height(str(text), area.w - 44, 16)
        box = cut_top(area, 164 + height)
        yield Panel(box)
        inner = inset(box, 22, 20)
        yield Picture(cut_top(inner, 60, 12), f"icons/{icon}.png", colour)
        yield Label(cut_top(inner, 40), title, 26, bold=True, align="centre")
        yield Label(inner, text, 16, theme.MUTED, align="centre", wrapped=True)
        yield Button(themes, Phrase("Themes"), partial(self.give_way_to, To.THEMES), size=16)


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


@dataclass
class DayDisc(Widget):
    """One day of the last week: a gold tick if its puzzle was solved, and otherwise its date."""

    box: Box
    day: date
    solved: bool
    is_today: bool

    def draw(self, canvas: Canvas, state: State) -> None:
        centre, radius = self.box.center, min(self.box.size) / 2 - 1
        canvas.circle(centre, radius, theme.GOLD if self.solved else theme.BUTTON)
        if self.solved:
            canvas.icon("tick", centre, radius, theme.LACQUER)
            return
        if self.is_today:
            canvas.circle(centre, radius, theme.GOLD, 2)
        canvas.text(str(self.day.day), self.box, theme.SMALL, theme.MUTED, align="centre")
