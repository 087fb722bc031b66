"""Drills of one endgame, each from a fresh position."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.coach.exercises.problem import PuzzleResult
from game.language import Phrase
from game.modes.endgames.endgames import STEPS, ToDrill, endgames
from game.modes.endgames.practice import EndgamePractice
from game.scenes.board.layout import board_and_wings
from game.scenes.exercises.problem_board import ProblemBoard
from game.scenes.exercises.progress_widgets import StepBar
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Heading, Label, Painted, Panel, Widget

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
        left, board, right = board_and_wings(area)
        yield self.board.at(board)
        yield from self.header(left or right, Phrase("Endings"), theme.LARGE)
        yield from self.board.controls(right, self.drill, self.advance, Phrase("Next drill"))
        idea, room = self.endgame.idea, (left or right).w - 32
        height = self.app.canvas.paragraph_height(str(idea), room, 16 if left else theme.SMALL)
        if left:
            yield from self._steps_panel(cut_top(left, 136))
            yield Painted(cut_top(left, 76), self._draw_forces)
            yield Panel(box := cut_top(left, min(height + 28, left.h)))
            yield Label(inset(box, 16, 12), idea, 16, wrapped=True)
        else:
            yield Panel(box := cut_bottom(right, min(height + 72, right.h - _ROOM_FOR_CARDS)))
            inner = inset(box, 16, 12)
            foot = cut_bottom(inner, 34, 8)
            yield Label(inner, idea, theme.SMALL, wrapped=True)
            yield Heading(cut_left(foot, 130), self._step_words(), 20, theme.GOLD, "left")
            yield self._way_on(foot)
        yield from self.board.cards(right, self.drill, self.endgame.title, self._tip())

    def _tip(self) -> Phrase | None:
        if self.drill.over and not self.drill.is_ready:
            return None  # its own says why there is no drill
        if self.endgame.is_to_win:
            return Phrase("Checkmate wins, and so does leaving no legal move.")
        return Phrase("Make {count} moves without losing.", count=self.drill.moves_needed)

    def _steps_panel(self, box: Box) -> Iterator[Widget]:
        yield Panel(box)
        inner, done = inset(box, 16, 14), self._practice.steps_done(self.endgame)
        foot = cut_bottom(inner, 40, 6)
        colour = theme.GOOD if done == STEPS else theme.GOLD
        yield Heading(inner, self._step_words(), 40, colour)
        yield self._way_on(foot)

    def _step_words(self) -> Phrase:
        if (done := self._practice.steps_done(self.endgame)) == STEPS:
            return Phrase("Mastered")
        return Phrase("Step {number} of {total}", number=done + 1, total=STEPS)

    def _way_on(self, box: Box) -> Widget:
        """The way to the next ending, or why this drill earns no step, or else the steps done."""
        done = self._practice.steps_done(self.endgame)
        if done == STEPS and (later := endgames()[endgames().index(self.endgame) + 1 :]):
            onward = partial(self.give_way_to, ToDrill(later[0]))
            return Button(box, Phrase("Next ending"), onward, size=16)
        if done < STEPS and self.drill.result not in (None, PuzzleResult.SOLVED):
            words = Phrase("Only a flawless drill counts")
            return Label(box, words, 14, theme.MUTED, align="centre")
        return StepBar(centred(box, box.w, 8), done, STEPS)

    def _draw_forces(self, canvas: Canvas, box: Box) -> None:
        """The player's pieces, crossed swords, and the other side's."""
        canvas.panel(box)
        own, other = (
            self.endgame.forces(it) for it in (self.endgame.side, self.endgame.side.opponent)
        )
        row = [*own, None, *other]
        size = min(52, (box.w - 20) / len(row))
        for cell, piece in zip(
            columns(centred(box, size * len(row), size), len(row), 0), row, strict=True
        ):
            if piece:
                canvas.piece(piece, cell.center, size)
            else:
                canvas.icon("swords", cell.center, size * 0.6, theme.GOLD)
