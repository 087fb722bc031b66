"""A lesson's board, its task and its buttons, for any screen to lay out under its own header."""

from collections.abc import Callable, Iterator

from game.bot.characters import Mood
from game.language import Phrase
from game.modes.lessons.lesson_run import LessonRun
from game.modes.lessons.lessons import FileLabels
from game.modes.lessons.widgets import piece_card
from game.modes.lessons.widgets.piece_card import PieceCard
from game.records import Notation
from game.scenes.exercises.exercise_board import MAIN_BUTTON_HEIGHT, ExerciseBoard
from game.scenes.exercises.progress_widgets import StepBar
from game.scenes.screen import Screen
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.core.scene import Part
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.pool_tray import PoolTray
from game.ui.widgets.text_cards import Message, message_height
from game.ui.widgets.widget import Action, Label, Painted, Panel, Widget, Words

_HOW_TO_MOVE = Phrase("Pick up a piece to see its moves.")
_TUTOR = "zhang_liang"
_FACE_HEIGHTS = (130, 190, 260)  # so few that the face does not change its size with every text
_TASK_SIZE = 19
_TALLEST_TASK = 156  # in a window with one panel; a longer text is set smaller
_TALLEST_SPEECH = 270  # beneath the tutor's face


class LessonBoard(Part):
    """Plays runs of lessons step by step on a board.

    Puzzles that follow a lesson can be given its `exercise_board`, so the pieces move on smoothly.
    """

    def __init__(
        self, screen: Screen, run: LessonRun, on_feedback: Callable[[], object] = lambda: None
    ) -> None:
        self._on_feedback = on_feedback
        self.exercise_board = ExerciseBoard(screen, run, on_feedback)
        self._board = self.exercise_board.board
        super().__init__(screen)
        self.begin(run)

    def begin(self, run: LessonRun) -> None:
        """Set up the step at which `run` stands."""
        self.run = run
        self._set_up_step()
        if run.step_number:
            self._board.remark(Message(Phrase("You are back where you left off.")))

    def next_step(self) -> None:
        self.run.next_step()
        self._set_up_step()

    def at(self, box: Box) -> Widget:
        return self.exercise_board.at(box, self._marks())

    def buttons(
        self, area: Box, label: Words, way_on: Action, restart: Action | None
    ) -> Iterator[Widget]:
        """The aids and the way on, cut from the bottom of `area`. `way_on` ends the lesson."""
        run = self.run
        main, row = cut_bottom(area, MAIN_BUTTON_HEIGHT), cut_bottom(area, BUTTON_HEIGHT)
        first, redo = cut_right(row, 52, 8), cut_right(row, 52, 8)
        has_begun = run.step_number or run.slips or run.finished
        yield Button(row, self.exercise_board.hint_label, self.exercise_board.hint)
        yield Button(redo, Phrase("Redo step"), None if run.finished else self._redo, icon="undo")
        yield Button(first, Phrase("From step 1"), restart if has_begun else None, icon="first")
        if not run.finished:
            label, way_on = Phrase("Next"), self.next_step
        yield Button(main, label, way_on if run.step_done else None, primary=True, size=20)

    def task(self, area: Box, has_tutor: bool) -> Iterator[Widget]:
        """The step's text and the answer to the last move, cut from the top of `area`."""
        run, steps, canvas = self.run, self.run.lesson.steps, self.app.canvas
        most = _TALLEST_SPEECH if has_tutor else _TALLEST_TASK
        # Room for the longest of each, so that nothing jumps about as the lesson goes on.
        texts = (canvas.paragraph_height(str(s.text), area.w - 32, _TASK_SIZE) for s in steps)
        height = min(max(texts), most)
        answers = (text for s in steps for text in (s.wrong, s.done, *s.answers.values()) if text)
        card_height = max(
            (message_height(Message(it), area.w, canvas) for it in answers), default=0
        )
        spare = area.h - height - 80 - max(card_height + 10, 84)
        if has_tutor and (fitting := [each for each in _FACE_HEIGHTS if each <= spare]):
            yield Painted(cut_top(area, fitting[-1], 0), self._draw_tutor)
        box = cut_top(area, height + 70)
        yield Panel(box, rim=theme.GOLD)
        inner = inset(box, 16, 10)
        place = Phrase("Step {number} of {total}", number=run.step_number + 1, total=len(steps))
        heading = f"{place} · {run.step.title}" if run.step.title else place
        yield Label(cut_top(inner, 24, 5), heading, theme.SMALL, theme.GOLD)
        yield StepBar(cut_top(inner, 7, 11), run.step_number + run.step_done, len(steps))
        yield Label(Box(inner.topleft, (inner.w, height + 4)), run.text, _TASK_SIZE, wrapped=True)
        yield self.exercise_board.card(area, _HOW_TO_MOVE, card_height)

    def piece_card(self, area: Box) -> Iterator[Widget]:
        """The piece that the step speaks of, cut from the top of `area` if there is room.

        A step that counts Jieqi's face-down pieces has their tray first.
        """
        if self.run.step.has_tray and area.h >= PoolTray.HEIGHT:
            box = cut_top(area, PoolTray.HEIGHT)
            yield PoolTray(box, self._board.revealed_position, self._board.bottom)
        if area.h >= piece_card.LEAST_HEIGHT:
            box = cut_top(area, min(area.h, piece_card.height_for(area)))
            yield PieceCard(box, self.run.step.piece, self.run.position.rules.is_jieqi)

    def _draw_tutor(self, canvas: Canvas, box: Box) -> None:
        mood = Mood.PLEASED if self.run.step_done else Mood.CALM
        draw_face(canvas, _TUTOR, mood, box.center, box.h)

    def _set_up_step(self) -> None:
        self._board.edge_notation = self._edge_notation()
        self.exercise_board.begin(self.run, self._on_feedback)

    def _redo(self) -> None:
        self.run.restart_step()
        self._set_up_step()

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
