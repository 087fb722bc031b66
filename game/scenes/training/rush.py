"""Puzzles against the clock."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.language import Phrase
from game.match.presets import LOW_TIME
from game.scenes.parts.board_pane import board_and_panel
from game.scenes.parts.exercise_board import ExerciseBoard, figure_card
from game.scenes.parts.table import CARD_HEIGHT, REPLY_SECONDS
from game.scenes.places import To
from game.scenes.screen import Screen, Shared
from game.training.rush import LIVES, Rush
from game.ui.core.audio import Sound
from game.ui.core.scripts import Script, Track
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_bottom, cut_top, inset
from game.ui.widgets.basic import Button, IconRow, Label, Panel, Widget
from game.ui.widgets.plate import clock_text


class RushScreen(Screen):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self.rush = Rush(self.app.store.progress, Random(shared.rng.random()))
        self.board = ExerciseBoard(self, self.rush.run, self._go_on, gives_hints=False)
        # Not the table's own track: a click would skip it, and land on a board not yet seen.
        self._between_puzzles = Track(self)

    def update(self, seconds: float) -> None:
        if self.rush.over:
            return
        shown = clock_text(self.rush.seconds_left)
        self.rush.update(seconds)
        if shown != clock_text(self.rush.seconds_left):
            self.app.redraw()
            if self.rush.seconds_left <= LOW_TIME / 2:
                self.app.audio.play(Sound.TICK)
        if self.rush.over:
            self._finish()

    def _go_on(self) -> None:
        if self.rush.over:
            self._finish()
        elif not self.rush.run.wants_move:
            self._between_puzzles.play(self._next_puzzle())

    def _next_puzzle(self) -> Script:
        yield self.app.timeline.unhurried(REPLY_SECONDS + 0.1)  # it costs the player time
        self.rush.serve()
        self.board.begin(self.rush.run)

    def _finish(self) -> None:
        self._between_puzzles.cancel()
        self.app.audio.play(Sound.WIN if self.rush.is_record else Sound.DRAW)
        if self.rush.is_record:
            self.board.table.celebrate(3)

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        rush = self.rush
        yield self.board.at(board)
        yield from self.header(area, Phrase("Rush"), theme.LARGE)
        top = cut_top(area, 84)
        yield Panel(top)
        clock, lives = columns(top, 2)
        colour = theme.BAD if rush.seconds_left <= LOW_TIME else theme.TEXT
        yield Label(clock, clock_text(rush.seconds_left), 40, colour, bold=True, align="centre")
        yield IconRow(inset(lives, 0, 25), "heart", rush.lives, LIVES)
        task = rush.run.puzzle.task
        if rush.over:
            task = Phrase("Time is up.") if rush.lives else Phrase("No lives are left.")
            task = Phrase("A new best!") if rush.is_record else task
            again = partial(self.give_way_to, To.RUSH)
            yield Button(cut_bottom(area, 56), Phrase("Try again"), again, primary=True, size=20)
        else:
            yield self.board.card(cut_bottom(area, CARD_HEIGHT))
        best = Phrase("Your best: {score}", score=rush.best)
        yield from figure_card(area, Phrase("Solved"), str(rush.score), best, task)
