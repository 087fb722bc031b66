"""Drills of one endgame, each from a fresh position."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.coach.exercises.problem import PuzzleResult
from game.language import Phrase
from game.modes.endgames.endgames import STEPS, ToDrill, endgames
from game.modes.endgames.practice import EndgamePractice
from game.scenes.board.layout import board_and_panel
from game.scenes.exercises.problem_board import ProblemBoard
from game.scenes.exercises.progress_widgets import StepBar
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Label, Panel, Widget

_ROOM_FOR_CARDS = 250


class DrillScreen(Screen):
    """The board for drilling one endgame, with its idea and the steps done beside it."""

    def __init__(self, context: ScreenContext, place: ToDrill) -> None:
        super().__init__(context)
        self.endgame = place.endgame
        self._practice = EndgamePractice(self.app.store.progress)
        self._rng = Random(context.rng.random())
        self.drill = self._practice.drill(self.endgame, self._rng)
        self.board = ProblemBoard(self, self.drill)

    def advance(self) -> None:
        """Begin a new drill of the same endgame."""
        self.drill = self._practice.drill(self.endgame, self._rng)
        self.board.begin(self.drill)

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        yield self.board.at(board)
        yield from self.header(area, Phrase("Endings"), theme.LARGE)
        yield from self.board.controls(area, self.drill, self.advance, Phrase("Next drill"))
        yield from self._idea_panel(area)
        yield from self.board.cards(area, self.drill, self.endgame.title, self._tip())

    def _tip(self) -> Phrase | None:
        if self.drill.over and not self.drill.is_ready:
            return None  # its own says why there is no drill
        if self.endgame.is_to_win:
            return Phrase("Checkmate wins, and so does leaving no legal move.")
        return Phrase("Make {count} moves without losing.", count=self.drill.moves_needed)

    def _idea_panel(self, area: Box) -> Iterator[Widget]:
        """A panel of the endgame's idea and the steps done, cut from the bottom of `area`."""
        idea, done = self.endgame.idea, self._practice.steps_done(self.endgame)
        needed = self.app.canvas.paragraph_height(str(idea), area.w - 32, theme.SMALL) + 72
        box = cut_bottom(area, min(needed, area.h - _ROOM_FOR_CARDS))
        yield Panel(box)
        inner = inset(box, 16, 12)
        foot = cut_bottom(inner, 34, 8)
        yield Label(cut_top(inner, inner.h), idea, theme.SMALL, wrapped=True)
        words = Phrase("Step {number} of {total}", number=done + 1, total=STEPS)
        if done < STEPS:
            yield Label(cut_left(foot, 130), words, theme.SMALL, theme.GOLD)
        else:
            yield Label(cut_left(foot, 130), Phrase("Mastered"), theme.SMALL, theme.GOOD, bold=True)
        if done == STEPS and (later := endgames()[endgames().index(self.endgame) + 1 :]):
            onward = partial(self.give_way_to, ToDrill(later[0]))
            yield Button(foot, Phrase("Next ending"), onward, size=16)
        elif done < STEPS and self.drill.result not in (None, PuzzleResult.SOLVED):
            yield Label(
                foot, Phrase("No step after a slip or hint"), 14, theme.MUTED, align="right"
            )
        else:
            yield StepBar(inset(foot, 0, 13), done, STEPS)
