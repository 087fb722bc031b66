"""One lesson, played on the board."""

from collections.abc import Iterator

from game.language import Phrase
from game.scenes.parts.board_pane import board_and_panel
from game.scenes.parts.exercise_board import ExerciseBoard, task_card
from game.scenes.parts.table import CARD_HEIGHT
from game.scenes.places import ToLesson
from game.scenes.screen import Screen, Shared
from game.training.course import lesson_after
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom
from game.ui.widgets.basic import Button, Widget, button_row


class LessonScreen(Screen):
    def __init__(self, shared: Shared, place: ToLesson) -> None:
        super().__init__(shared)
        self.run, self.following = shared.course.begin(place.lesson), lesson_after(place.lesson)
        self.board = ExerciseBoard(self, self.run)

    def advance(self) -> None:
        if not self.run.finished:
            self.run.next_step()
            self.board.begin(self.run)
        elif self.following:
            self.give_way_to(ToLesson(self.following))
        else:
            self.back()

    def restart(self) -> None:
        self.run.restart_step()
        self.board.begin(self.run)

    def _marks(self) -> Iterator[Mark]:
        shown = self.board.table.position.board
        for point in self.run.stars:
            yield Mark(Shape.SMALL_STAR if shown[point] else Shape.STAR, point)
        if shown == self.run.position.board:
            yield from (Mark(Shape.RING, point, theme.LAST_MOVE) for point in self.run.points)
            yield from (arrow(move, theme.LAST_MOVE) for move in self.run.arrows)

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        run, steps = self.run, len(self.run.lesson.steps)
        yield self.board.at(board, self._marks())
        yield from self.header(area, run.lesson.title, theme.LARGE)
        main, row = cut_bottom(area, 56), cut_bottom(area, BUTTON_HEIGHT)
        yield self.board.card(cut_bottom(area, CARD_HEIGHT + 30))
        place = Phrase("Step {number} of {total}", number=run.step_number + 1, total=steps)
        yield from task_card(area, place, run.text, (run.step_number + run.step_done) / steps)
        yield from button_row(
            row, (Phrase("Hint"), self.board.hint), (Phrase("Start again"), self.restart)
        )
        label = Phrase("Next")
        if run.finished:
            label = Phrase("Next lesson") if self.following else Phrase("Done")
        yield Button(main, label, self.advance if run.step_done else None, primary=True, size=20)
