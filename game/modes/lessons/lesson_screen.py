"""One lesson, played on the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.language import Phrase
from game.modes.lessons.course import Course, lesson_after, lesson_named
from game.modes.lessons.lessons import Lesson, primer
from game.modes.lessons.widgets.lesson_board import LessonBoard
from game.profile.games.setup import MatchSetup
from game.scenes.board.layout import board_and_panel
from game.scenes.places import ToLesson, ToPlay
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.stars import StarRow
from game.ui.widgets.widget import Action, State, Widget

_NEXT_LESSON_HEIGHT = 92


class LessonScreen(Screen):
    """Plays one lesson, and then offers the next."""

    def __init__(self, context: ScreenContext, place: ToLesson) -> None:
        super().__init__(context)
        self.lesson = lesson_named(place.lesson_id)
        self.board = LessonBoard(self, self.lesson)

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        yield self.board.at(board)
        yield from self.header(area, self.lesson.title, theme.LARGE)
        following = lesson_after(self.lesson) if self.board.run.finished else None
        yield from self.board.panel(area, *self._main_button(following))
        if following and area.h >= _NEXT_LESSON_HEIGHT:
            stars = Course(self.app.store.progress).stars(following)
            yield NextLessonCard(cut_bottom(area, _NEXT_LESSON_HEIGHT), following, stars)

    def _main_button(self, following: Lesson | None) -> tuple[Phrase, Action]:
        if self.lesson is primer():
            return Phrase("Play a game"), self.way_to(
                ToPlay(MatchSetup(self.app.settings.opponent))
            )
        if following:
            return Phrase("Next lesson"), partial(self.give_way_to, ToLesson(following.id))
        return Phrase("Done"), self.back


@dataclass
class NextLessonCard(Widget):
    """A preview of the next lesson: its piece, its title and its stars so far."""

    box: Box
    lesson: Lesson
    stars: int

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        inner = inset(self.box, 16, 16)
        canvas.piece(self.lesson.piece, cut_left(inner, 64, 12).center, 64)
        top = cut_top(inner, 26, 0)
        StarRow(centred(cut_right(top, 62), 62, 20), self.stars).draw(canvas, state)
        canvas.text(str(Phrase("Next lesson")), top, theme.SMALL, theme.MUTED)
        canvas.text(str(self.lesson.title), inner, 20, bold=True)
