"""A lesson's board and panel, for any screen to put under its own header."""

from collections.abc import Iterator

from game.language import Phrase
from game.modes.lessons.course import Course
from game.modes.lessons.lesson_run import MOST_STARS, STAR_RULE, LessonRun
from game.modes.lessons.lessons import FileLabels, Lesson
from game.modes.lessons.widgets import piece_card
from game.modes.lessons.widgets.piece_card import PieceCard
from game.records import Notation
from game.rules import Piece
from game.rules.values import piece_value
from game.scenes.exercises.exercise_board import MAIN_BUTTON_HEIGHT, ExerciseBoard
from game.scenes.exercises.progress_widgets import StepBar
from game.scenes.exercises.rewards import MOVE_SECONDS
from game.scenes.exercises.star_flight import StarFlight
from game.scenes.screen import Screen
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.core.scene import Part
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    GAP,
    Box,
    centred,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
)
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.stars import StarRow
from game.ui.widgets.text_cards import Message, message_height
from game.ui.widgets.widget import Action, Label, Panel, Widget, Words

_HOW_TO_MOVE = Phrase("Pick up a piece to see its moves.")
_TASK_SIZE, _RULE_SIZE = 19, 13
_TALLEST_TASK = 156  # a longer text is set smaller


class LessonBoard(Part):
    """Plays lessons step by step on a board. `run` has the current one's slips and grade.

    Puzzles that follow a lesson can be given its `exercise_board`, so the pieces move on smoothly.
    """

    def __init__(self, screen: Screen, lesson: Lesson) -> None:
        self._course = Course(screen.app.store.progress)
        self.run = self._course.begin(lesson)
        self.exercise_board = ExerciseBoard(screen, self.run, self._notice_feedback)
        self._board = self.exercise_board.board
        super().__init__(screen)
        self._stars = StarFlight(screen)
        self._show_run(self.run)

    def begin(self, lesson: Lesson) -> None:
        """Go on to another lesson, from where the player left it."""
        self._show_run(self._course.begin(lesson))

    def at(self, box: Box) -> Widget:
        return self.exercise_board.at(box, self._marks())

    def panel(self, area: Box, label: Words, way_on: Action) -> Iterator[Widget]:
        """Cut the panel from both ends of `area`. `label` and `way_on` make its last button."""
        run = self.run
        main, row = cut_bottom(area, MAIN_BUTTON_HEIGHT), cut_bottom(area, BUTTON_HEIGHT)
        if run.finished:
            yield from self._result_panel(area)
            yield self.exercise_board.card(area)
        else:
            yield from self._stars_panel(area)
            yield from self._step_panel(area)
        has_begun = run.step_number or run.slips or run.finished
        yield from button_row(
            row,
            (Phrase("Hint"), self.exercise_board.hint),
            (Phrase("Redo step"), None if run.finished else self._redo_step),
            (Phrase("From step 1"), self._start_over if has_begun else None),
        )
        if run.finished:
            yield Button(main, label, way_on, primary=True, size=20)
        else:
            advance = self._next_step if run.step_done else None
            yield Button(main, Phrase("Next"), advance, primary=True, size=20)

    def _show_run(self, run: LessonRun) -> None:
        self.run = run
        self._set_up_step()
        if run.step_number:
            self._board.remark(Message(Phrase("You are back where you left off.")))

    def _set_up_step(self) -> None:
        position, usual = self.run.position, Piece(self.run.side, self.run.step.collector)
        own = sorted(position.pieces(usual.side), key=lambda each: piece_value(position, each[0]))
        self._piece_on_card = usual if usual in position.board else own[-1][1]
        self._board.edge_notation = self._edge_notation()
        self.exercise_board.begin(self.run, self._notice_feedback)

    def _next_step(self) -> None:
        self.run.next_step()
        self._set_up_step()

    def _redo_step(self) -> None:
        self.run.restart_step()
        self._set_up_step()

    def _start_over(self) -> None:
        self._show_run(self._course.begin_afresh(self.run.lesson))

    def _notice_feedback(self) -> None:
        if self.run.finished:
            self._stars.start([n < self.run.grade for n in range(MOST_STARS)], MOVE_SECONDS)

    def update(self, seconds: float) -> None:
        if (held := self._board.held) and held != self._piece_on_card:
            self._piece_on_card = held
            self.app.redraw()

    def _marks(self) -> Iterator[Mark]:
        shown = self._board.position.board
        for point in self.run.stars:
            yield Mark(Shape.SMALL_STAR if shown[point] else Shape.STAR, point)
        if shown == self.run.position.board:
            yield from (Mark(Shape.RING, point, theme.LAST_MOVE) for point in self.run.points)
            yield from (arrow(move, theme.LAST_MOVE) for move in self.run.arrows)

    def _edge_notation(self) -> Notation | None:
        """The notation to label the board's edges in, if this step teaches one."""
        match self.run.step.edge, self.app.formal_notation:
            case FileLabels.LETTERS, _:
                return Notation.ICCS
            case FileLabels.NUMBERS, own:
                return Notation.WXF if own is Notation.ICCS else own
        return None

    def _step_panel(self, area: Box) -> Iterator[Widget]:
        run, steps, canvas = self.run, self.run.lesson.steps, self.app.canvas
        height = min(canvas.paragraph_height(str(run.text), area.w - 36, _TASK_SIZE), _TALLEST_TASK)
        box = cut_top(area, height + 76)
        yield Panel(box)
        inner = inset(box, 18, 12)
        place = Phrase("Step {number} of {total}", number=run.step_number + 1, total=len(steps))
        heading = f"{place} · {run.step.title}" if run.step.title else place
        yield Label(cut_top(inner, 24, 6), heading, theme.SMALL, theme.GOLD)
        yield StepBar(cut_top(inner, 8, 12), run.step_number + run.step_done, len(steps))
        yield Label(
            Box(inner.topleft, (inner.w, _TALLEST_TASK)), run.text, _TASK_SIZE, wrapped=True
        )
        # Room for any of the lesson's answers, so that the cards keep still as they come and go.
        answers = (text for s in steps for text in (s.wrong, s.done, *s.answers.values()) if text)
        card_height = max(
            (message_height(Message(it), area.w, canvas) for it in answers), default=0
        )
        yield self.exercise_board.card(area, _HOW_TO_MOVE, card_height)
        least, most = piece_card.HEIGHTS
        if area.h >= least:
            yield PieceCard(cut_bottom(area, min(area.h, most)), self._piece_on_card)

    def _stars_panel(self, area: Box) -> Iterator[Widget]:
        """A panel of the stars that the player still stands to win."""
        height = self.app.canvas.paragraph_height(str(STAR_RULE), area.w - 130, _RULE_SIZE)
        box = cut_bottom(area, max(height, 36) + 16)
        yield Panel(box)
        inner = inset(box, 14, 0)
        yield StarRow(centred(cut_left(inner, 90, 12), 90, 30), self.run.grade)
        yield Label(
            centred(inner, inner.w, height), STAR_RULE, _RULE_SIZE, theme.MUTED, wrapped=True
        )

    def _result_panel(self, area: Box) -> Iterator[Widget]:
        run, best = self.run, self._course.stars(self.run.lesson)
        note = Phrase("You keep your best: {count} stars.", count=best)
        note = note if best > run.grade else STAR_RULE
        height = self.app.canvas.paragraph_height(str(note), area.w - 36, theme.SMALL)
        box = cut_top(area, 222 + (height if run.slips else 0))
        yield Panel(box)
        inner = inset(box, 18, 14)
        title = Phrase("Lesson complete")
        yield Label(cut_top(inner, 40, GAP), title, 28, theme.GOLD, bold=True, align="centre")
        yield self._stars.at(cut_top(inner, 100, GAP))
        count_text = Phrase("Wrong moves and hints: {count}", count=run.slips)
        praise = count_text if run.slips else Phrase("No wrong move, and no hint!")
        yield Label(cut_top(inner, 28, 4), praise, 19, bold=True, align="centre")
        if run.slips:
            yield Label(inner, note, theme.SMALL, theme.MUTED, align="centre", wrapped=True)
