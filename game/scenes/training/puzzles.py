"""Puzzles, served by the player's rating."""

from collections.abc import Iterator
from random import Random

from game.language import Phrase
from game.scenes.parts.board_pane import board_and_panel
from game.scenes.parts.exercise_board import ExerciseBoard, figure_card
from game.scenes.parts.table import CARD_HEIGHT
from game.scenes.places import To
from game.scenes.screen import Screen, Shared
from game.training.rating import RatedPuzzles
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom
from game.ui.widgets.basic import Button, Widget, button_row
from game.ui.widgets.cards import Message


class PuzzleScreen(Screen):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self.puzzles = RatedPuzzles(self.app.store.progress, Random(shared.rng.random()))
        self.board = ExerciseBoard(self, self.puzzles.run)

    def show_solution(self) -> None:
        run, caption = self.puzzles.run, Message(Phrase("This is the solution."), None, theme.GOLD)
        self.board.demonstrate(run.start, run.give_up(), caption)

    def advance(self) -> None:
        self.puzzles.serve()
        self.board.begin(self.puzzles.run)

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        run, change = self.puzzles.run, self.puzzles.change
        yield self.board.at(board)
        yield from self.header(area, Phrase("Puzzles"), theme.LARGE)
        rush, main = cut_bottom(area, BUTTON_HEIGHT), cut_bottom(area, 56)
        row = cut_bottom(area, BUTTON_HEIGHT)
        yield self.board.card(cut_bottom(area, CARD_HEIGHT - 20))
        note = Phrase("A hint counts as a miss.")
        if change is not None:
            level = run.puzzle.rating
            note = Phrase("{change} on a puzzle rated {level}", change=f"{change:+}", level=level)
        rating = str(self.puzzles.rating)
        yield from figure_card(area, Phrase("Your rating"), rating, note, run.puzzle.task)
        yield from button_row(
            row, (Phrase("Hint"), self.board.hint), (Phrase("Solution"), self.show_solution)
        )
        label = Phrase("Skip") if run.wants_move else Phrase("Next")
        yield Button(main, label, self.advance, primary=not run.wants_move, size=20)
        yield Button(
            rush, Phrase("Rush: three minutes, three lives"), self.way_to(To.RUSH), size=16
        )
