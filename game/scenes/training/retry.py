"""Each mistake set up again, until the player finds a good move."""

from collections.abc import Iterator

from game.language import Phrase
from game.scenes.parts.board_pane import board_and_panel
from game.scenes.parts.exercise_board import ExerciseBoard, task_card
from game.scenes.parts.table import CARD_HEIGHT
from game.scenes.places import ToRetry
from game.scenes.screen import Screen, Shared
from game.training.second_try import SecondTry
from game.ui.board.marks import arrow
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom
from game.ui.widgets.basic import Button, Widget, button_row
from game.ui.widgets.cards import Message


class RetryScreen(Screen):
    def __init__(self, shared: Shared, place: ToRetry) -> None:
        super().__init__(shared)
        self.tries = [SecondTry(place.review, ply) for ply in place.review.mistakes(place.side)]
        self.index = 0
        self.board = ExerciseBoard(self, self.tries[0])

    def advance(self) -> None:
        if self.index + 1 < len(self.tries):
            self.index += 1
            self.board.begin(self.tries[self.index])
        else:
            self.back()

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        now, total = self.tries[self.index], len(self.tries)
        at_start = now.wants_move and self.board.table.position == now.position
        yield self.board.at(board, [arrow(now.mistake, theme.DANGER)] if at_start else [])
        yield from self.header(area, Phrase("Retry mistakes"), theme.LARGE)
        main, row = cut_bottom(area, 56), cut_bottom(area, BUTTON_HEIGHT)
        usual = Message(Phrase("{side} to move.", side=now.side))
        yield self.board.table.card(cut_bottom(area, CARD_HEIGHT), usual)
        place = Phrase("{shown} of {total}", shown=self.index + 1, total=total)
        task = Phrase("The red arrow is the move that was played. Find a better one.")
        yield from task_card(area, place, task, (self.index + now.found) / total)
        yield from button_row(row, (Phrase("Hint"), self.board.hint))
        last = self.index + 1 == total
        label = Phrase("Skip") if not now.found else Phrase("Done") if last else Phrase("Next")
        yield Button(main, label, self.advance, primary=now.found)
