"""One lesson, played on the board."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from game.language import Phrase
from game.rules import Move
from game.scenes.board_screen import CARD_HEIGHT
from game.scenes.exercise import Exercise, task_card
from game.training.lessons import Lesson, LessonRun, chapters
from game.ui.board.effects import Confetti
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom
from game.ui.widgets.basic import Action, Button, Widget, button_row
from game.ui.widgets.cards import Message, MessageCard

if TYPE_CHECKING:
    from game.scenes.director import Director


class LessonScreen(Exercise):
    def __init__(self, go: "Director", lessons: Sequence[Lesson]) -> None:
        """Plays the first of `lessons`, and leads on to the others."""
        self.run, self.following = LessonRun(lessons[0]), lessons[1:]
        super().__init__(go, self.run.position)
        self.set_up(self.run.position)
        go.open_chapter = next(chapter for chapter in chapters() if lessons[0] in chapter.lessons)

    def play(self, move: Move) -> None:
        start, stars = self.run.position, len(self.run.stars)
        accepted, text, reply = self.run.attempt(move)
        line = [move, reply] if reply else [move]
        if not accepted:
            self.show_wrong(start, line, Message(text or Phrase("Try again."), None, theme.DANGER))
            return
        if self.run.step_done or len(self.run.stars) < stars:
            self.app.audio.play("win" if self.run.finished else "correct")
        if self.run.step_done:
            self.board.movable = set()
        if self.run.finished:
            lesson_id = self.run.lesson.id
            self.app.store.progress.update(lambda progress: progress.add_lesson(lesson_id))
            self.board.effects.append(Confetti(self.app.timeline.tween(2.4)))
        self.remark(Message(text, None, theme.GOOD) if text else None)
        self.show_line(start, line, self._hand_back)

    def _hand_back(self) -> None:
        """While stars are being collected, the other side does not move."""
        if self.board.position != self.run.position and not self.run.step_done:
            self.show(self.run.position, self.last_move)

    def advance(self) -> None:
        self.settle()
        if not self.run.finished:
            self.run.next_step()
            self.set_up(self.run.position)
        elif self.following:
            self.app.replace(self, LessonScreen(self.go, self.following))
        else:
            self.back()

    def restart(self) -> None:
        self.settle()
        self.run.restart_step()
        self.set_up(self.run.position)

    def hint(self) -> None:
        self.settle()
        self.give_hint(self.run.hint())

    def shortcuts(self) -> Mapping[str, Action | None]:
        return {
            **super().shortcuts(),
            "ctrl+h": None if self.run.step_done else self.hint,
        }

    def marks(self) -> Iterator[Mark]:
        yield from super().marks()
        for point in self.run.stars:
            yield Mark(Shape.SMALL_STAR if self.board.position.board[point] else Shape.STAR, point)
        if self.board.position.board == self.run.position.board:
            yield from (Mark(Shape.RING, point, theme.LAST_MOVE) for point in self.run.points)
            yield from (arrow(move, theme.LAST_MOVE) for move in self.run.arrows)

    def panel(self, area: Box) -> Iterator[Widget]:
        run, keys, steps = self.run, self.shortcuts(), len(self.run.lesson.steps)
        yield from self.header(area, run.lesson.title, theme.LARGE)
        main, row = cut_bottom(area, 56), cut_bottom(area, BUTTON_HEIGHT)
        usual = Message(Phrase("You play {side}.", side=run.side))
        yield MessageCard(cut_bottom(area, CARD_HEIGHT + 30), self.message(usual))
        place = Phrase("Step {number} of {total}", number=run.step_number + 1, total=steps)
        yield from task_card(area, place, run.text, (run.step_number + run.step_done) / steps)
        yield from button_row(
            row, (Phrase("Hint"), keys["ctrl+h"]), (Phrase("Start again"), self.restart)
        )
        label = Phrase("Next")
        if run.finished:
            label = Phrase("Next lesson") if self.following else Phrase("Done")
        yield Button(main, label, self.advance if run.step_done else None, primary=True, size=20)
