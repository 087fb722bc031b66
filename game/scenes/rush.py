"""Puzzles against the clock."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from game.language import Phrase
from game.match.presets import LOW_TIME
from game.scenes.board_screen import CARD_HEIGHT, REPLY_SECONDS
from game.scenes.puzzles import PuzzleBoard, figure_card
from game.training.puzzles import Rush
from game.ui.board.effects import Confetti
from game.ui.draw import theme
from game.ui.draw.layout import Box, Spot, columns, cut_bottom, cut_top, inset
from game.ui.widgets.basic import Button, IconRow, Label, Panel, Widget
from game.ui.widgets.cards import MessageCard
from game.ui.widgets.plate import clock_text

if TYPE_CHECKING:
    from game.scenes.director import Director


class RushScreen(PuzzleBoard):
    def __init__(self, go: "Director") -> None:
        self.rush = Rush(Random(go.rng.random()))
        super().__init__(go, self.rush.puzzle)
        self.best_before = self.app.store.progress.value.best_rush

    def update(self, seconds: float) -> None:
        if self.rush.over:
            return
        shown = clock_text(self.rush.seconds_left)
        self.rush.update(seconds)
        if shown != clock_text(self.rush.seconds_left):
            self.app.redraw()
            if self.rush.seconds_left <= LOW_TIME / 2:
                self.app.audio.play("tick")
        if self.rush.over:
            self._finish()

    def press(self, spot: Spot) -> None:
        # Between puzzles, a click must not land on a board that the player has not seen.
        if self.board.movable or not self.board.box.collidepoint(spot):
            super().press(spot)

    def solved(self) -> None:
        self._count(True)

    def missed(self) -> None:
        self._count(False)

    def _count(self, solved: bool) -> None:
        self.rush.record(solved)
        self.board.movable = set()
        score = self.rush.score
        self.app.store.progress.update(lambda progress: progress.add_rush(score))
        if self.rush.over:
            self._finish()
        else:
            self.later(REPLY_SECONDS + 0.1, self._next)

    def _next(self) -> None:
        if not self.rush.over:
            self.begin(self.rush.puzzle)

    def _finish(self) -> None:
        self.board.deselect()
        self.board.movable = set()
        record = self.rush.score > self.best_before
        self.app.audio.play("win" if record else "draw")
        if record:
            self.board.effects.append(Confetti(self.app.timeline.tween(3)))

    def again(self) -> None:
        self.app.replace(self, RushScreen(self.go))

    def panel(self, area: Box) -> Iterator[Widget]:
        rush = self.rush
        yield from self.header(area, Phrase("Rush"), theme.LARGE)
        top = cut_top(area, 84)
        yield Panel(top)
        clock, lives = columns(top, 2)
        colour = theme.BAD if rush.seconds_left <= LOW_TIME else theme.TEXT
        yield Label(clock, clock_text(rush.seconds_left), 40, colour, bold=True, align="centre")
        yield IconRow(inset(lives, 0, 25), "heart", rush.lives, Rush.LIVES)
        task = self.run.puzzle.task
        if rush.over:
            task = Phrase("Time is up.") if rush.lives else Phrase("No lives are left.")
            task = Phrase("A new best!") if rush.score > self.best_before else task
            yield Button(
                cut_bottom(area, 56), Phrase("Try again"), self.again, primary=True, size=20
            )
        else:
            yield MessageCard(cut_bottom(area, CARD_HEIGHT), self.message(self.usual_message()))
        best = Phrase("Your best: {score}", score=max(self.best_before, rush.score))
        yield from figure_card(area, Phrase("Solved"), str(rush.score), best, task)
