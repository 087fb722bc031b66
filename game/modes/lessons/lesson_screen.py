"""One lesson, played on the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.language import Phrase
from game.modes.lessons.course import Course, lesson_after, lesson_named
from game.modes.lessons.lesson_run import MOST_STARS, STAR_RULE
from game.modes.lessons.lessons import Lesson, jieqi_chapter, primer
from game.modes.lessons.widgets.lesson_board import LessonBoard
from game.profile.games.setup import MatchSetup
from game.rules import JIEQI
from game.scenes.board.layout import board_and_wings
from game.scenes.exercises.rewards import MOVE_SECONDS
from game.scenes.exercises.star_flight import StarFlight
from game.scenes.places import To, ToJieqiLessons, ToLesson, ToPlay
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.stars import StarRow
from game.ui.widgets.widget import Action, Heading, Label, Panel, State, Widget

_NEXT_LESSON_HEIGHT = 92
_RULE_SIZE = 13


class LessonScreen(Screen):
    """Plays one lesson for its stars, and then offers the next."""

    def __init__(self, context: ScreenContext, place: ToLesson) -> None:
        super().__init__(context)
        self.lesson = lesson_named(place.lesson_id)
        self._course = Course(self.app.store.progress)
        self.board = LessonBoard(self, self._course.begin(self.lesson), self._notice_feedback)
        self._stars = StarFlight(self)

    def build(self, area: Box) -> Iterator[Widget]:
        left, middle, right = board_and_wings(area)
        yield self.board.at(middle)
        yield from self.header(left or right, self.lesson.title, theme.LARGE)
        following = lesson_after(self.lesson) if self.board.run.finished else None
        yield from self.board.buttons(right, *self._main_button(following), self._start_over)
        if self.board.run.finished:
            yield from self._result_panel(right)
            yield self.board.exercise_board.card(right)
            if following and right.h >= _NEXT_LESSON_HEIGHT:
                box = cut_bottom(right, _NEXT_LESSON_HEIGHT)
                yield NextLessonCard(box, following)
        else:
            if left or not self.board.run.step.has_tray:  # which needs their room
                yield from self._stars_at_stake(left or right)
            yield from self.board.task(right, has_tutor=bool(left))
        yield from self.board.piece_card(left or right)

    def _notice_feedback(self) -> None:
        if (run := self.board.run).finished:
            self._stars.start([n < run.grade for n in range(MOST_STARS)], MOVE_SECONDS)

    def _start_over(self) -> None:
        self.board.begin(self._course.begin_afresh(self.lesson))

    def _stars_at_stake(self, area: Box) -> Iterator[Widget]:
        """The stars that the player still stands to win, cut from the bottom of `area`."""
        height = self.app.canvas.paragraph_height(str(STAR_RULE), area.w - 112, _RULE_SIZE)
        box = cut_bottom(area, max(height, 36) + 16)
        yield Panel(box)
        inner = inset(box, 12, 0)
        yield StarRow(centred(cut_left(inner, 78, 10), 78, 26), self.board.run.grade)
        rule = centred(inner, inner.w, height)
        yield Label(rule, STAR_RULE, _RULE_SIZE, theme.MUTED, wrapped=True)

    def _result_panel(self, area: Box) -> Iterator[Widget]:
        run, best = self.board.run, self._course.stars(self.lesson)
        note = Phrase("You keep your best: {count} stars.", count=best)
        note = note if best > run.grade else STAR_RULE
        height = self.app.canvas.paragraph_height(str(note), area.w - 24, theme.SMALL)
        box = cut_top(area, 222 + (height if run.slips else 0))
        yield Panel(box)
        inner = inset(box, 12, 14)
        yield Heading(cut_top(inner, 40), Phrase("Lesson complete"), 34, theme.GOLD)
        yield self._stars.at(cut_top(inner, 100))
        count_text = Phrase("Wrong moves and hints: {count}", count=run.slips)
        praise = count_text if run.slips else Phrase("No wrong move, and no hint!")
        yield Label(cut_top(inner, 28, 4), praise, bold=True, align="centre")
        if run.slips:
            yield Label(inner, note, theme.SMALL, theme.MUTED, align="centre", wrapped=True)

    def _main_button(self, following: Lesson | None) -> tuple[Phrase, Action]:
        if self.lesson is primer():
            return Phrase("Play a game"), self.way_to(
                ToPlay(MatchSetup(self.app.settings.opponent))
            )
        if following:
            return Phrase("Next lesson"), partial(self.give_way_to, ToLesson(following.id))
        if self.lesson in jieqi_chapter().lessons:
            setup = MatchSetup(self.app.settings.jieqi_opponent).under(JIEQI)
            return Phrase("Play Jieqi"), self.way_to(ToPlay(setup))
        return Phrase("Done"), self.back


def open_jieqi_lessons(context: ScreenContext, place: ToJieqiLessons) -> None:
    course = Course(context.app.store.progress)
    if due := course.next_of(jieqi_chapter().lessons):
        context.go(ToLesson(due.id))
    else:
        course.open(jieqi_chapter())
        context.go(To.LEARN)


@dataclass
class NextLessonCard(Widget):
    """A preview of the next lesson: its piece and its title."""

    box: Box
    lesson: Lesson

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        inner = inset(self.box, 12, 16)
        canvas.piece(self.lesson.piece, cut_left(inner, 52, 8).center, 52)
        canvas.text(str(Phrase("Next lesson")), cut_top(inner, 26, 0), theme.SMALL, theme.MUTED)
        canvas.heading(str(self.lesson.title), inner, 22)
