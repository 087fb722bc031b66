"""Puzzles, served by the player's rating: of every kind, or on one theme."""

from collections.abc import Iterator
from random import Random

from game.coach.ideas.themes import Theme
from game.language import Phrase
from game.modes.puzzles.puzzle_rating import RatedPuzzles, puzzles_on
from game.scenes.board.layout import board_and_panel
from game.scenes.exercises.problem_board import ProblemBoard
from game.scenes.exercises.progress_widgets import ResultRow, TrendLine
from game.scenes.exercises.rewards import CountUp
from game.scenes.places import To, ToPractice
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_right, cut_top, inset
from game.ui.widgets.buttons import button_row
from game.ui.widgets.widget import Label, Panel, Widget

TREND_LENGTH = 12


class PuzzleScreen(Screen):
    """Serves rated puzzles without end: those on `subject`, if there is one."""

    def __init__(self, context: ScreenContext, subject: Theme | None = None) -> None:
        super().__init__(context)
        rng, adviser = Random(context.rng.random()), context.advisers.built_in()
        self.puzzles = RatedPuzzles(self.app.store.progress, rng, adviser, subject)
        self.board = ProblemBoard(self, self.puzzles.run, self._count_up)
        self._count = CountUp(self)
        self._title = subject.label if subject else Phrase("Puzzles")

    def advance(self) -> None:
        """Serve the next puzzle."""
        self.puzzles.serve()
        self.board.begin(self.puzzles.run)

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        run = self.puzzles.run
        yield self.board.at(board)
        yield from self.header(area, self._title, 20)
        others = cut_bottom(area, BUTTON_HEIGHT)
        yield from self.board.controls(area, run, self.advance)
        yield from self._rating_card(cut_bottom(area, 158))
        yield from self.board.cards(area, run)
        yield from button_row(
            others,
            (Phrase("Themes"), self.way_to(To.THEMES)),
            (Phrase("Rush"), self.way_to(To.RUSH)),
        )

    def _count_up(self) -> None:
        if (gain := self.puzzles.change or 0) > 0:
            self._count.start(gain)

    def _rating_card(self, box: Box) -> Iterator[Widget]:
        puzzles = self.puzzles
        yield Panel(box)
        inner = inset(box, 18, 12)
        unanswered = [] if puzzles.run.result else [None]
        yield ResultRow(cut_bottom(inner, 26, 8), [*puzzles.results, *unanswered])
        note, gain = cut_bottom(inner, 24, 2), puzzles.change or 0
        trend = tuple(puzzles.trend[-TREND_LENGTH:])
        if len(set(trend)) > 1:
            yield TrendLine(inset(cut_right(inner, inner.w * 0.52), 0, 4), trend)
        yield Label(cut_top(inner, 22, 0), Phrase("Puzzle rating"), theme.SMALL, theme.MUTED)
        yield Label(inner, str(puzzles.rating - self._count.to_come), 42, theme.GOLD, bold=True)
        colour = theme.GOOD if gain > 0 else theme.BAD if gain else theme.MUTED
        yield Label(note, self._note(), theme.SMALL, colour)

    def _note(self) -> Phrase:
        if self.puzzles.is_repeat:
            return Phrase("Seen before, so not rated.")
        if change := self.puzzles.change:
            level = self.puzzles.run.puzzle.rating
            return Phrase("{change} on a puzzle rated {level}", change=f"{change:+}", level=level)
        if self.puzzles.warming_up:
            return Phrase("Warming up: a miss costs nothing.")
        return Phrase("A hint counts as a miss.")


def practise_theme(context: ScreenContext, place: ToPractice) -> PuzzleScreen | None:
    """Serve the puzzles on one theme or, if it has none, show the themes that do."""
    if puzzles_on(place.theme):
        return PuzzleScreen(context, place.theme)
    context.app.tell(Phrase("No puzzles have this theme yet: {name}", name=place.theme.label))
    context.go(To.THEMES)
    return None
