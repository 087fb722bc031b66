"""The board on which an exercise is done, be it a lesson, a puzzle, a second try or a drill."""

from collections.abc import Callable, Iterable, Sequence

from game.bot import EngineError
from game.coach.exercises.exercise import Exercise, Feedback
from game.coach.exercises.problem import Problem
from game.coach.exercises.second_try import SecondTry
from game.coach.ideas.idea import joined
from game.coach.ideas.mate_names import Mate
from game.language import Phrase
from game.rules import Move, Position, Side
from game.rules.points import Point
from game.scenes import keys
from game.scenes.board.controller import REPLY_SECONDS, BoardController, BoardHandlers
from game.scenes.board.rule_marks import hint_mark, idea_marks
from game.scenes.choices import YOU_PLAY
from game.scenes.coach.hints import HINT, THINKING, WHICH_MOVE, name_piece_to_move
from game.scenes.exercises.credit import credit_solved, note_answer_shown
from game.scenes.exercises.rewards import MOVE_SECONDS, RingOfLight, Twinkle
from game.system.tasks import Task
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.core.audio import Sound
from game.ui.core.scene import Part, Scene, Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_top
from game.ui.widgets.text_cards import Message, message_height
from game.ui.widgets.widget import Action, Widget, Words

READING_SECONDS = 1.1  # to take in the ringed pieces, or the end of a refutation
MAIN_BUTTON_HEIGHT = 56
_LOWEST_CARD = 52


class ExerciseBoard(Part):
    """Passes the player's moves to an exercise, and acts out its feedback and its hints."""

    def __init__(
        self,
        scene: Scene,
        exercise: Exercise,
        on_feedback: Callable[[], object] = lambda: None,
        gives_hints: bool = True,
    ) -> None:
        self.board = BoardController(
            scene, exercise.position, exercise.side, BoardHandlers(self._mover, self._try)
        )
        super().__init__(scene)
        self._exercise = exercise
        self._on_feedback = on_feedback
        self._gives_hints = gives_hints
        self._hint: Mark | None = None
        self.new_seal: Mate | None = None  # that the exercise in hand has earned
        self._waiting = ScriptPlayer(scene)  # for the exercise's position, or for its feedback
        self._waiting.play(self._await_position())

    def begin(self, exercise: Exercise, on_feedback: Callable[[], object] | None = None) -> None:
        """Drop whatever is under way, and set up `exercise` as it stands."""
        self._on_feedback = on_feedback or self._on_feedback
        if exercise is not self._exercise:
            self._exercise.close()
        self._exercise, self._hint, self.new_seal = exercise, None, None
        self.board.set_up(exercise.position, exercise.side)
        self._waiting.play(self._await_position())

    def show_solution(self, problem: Problem) -> None:
        """Give `problem` up, and play its solution from the start."""
        start, (line, idea) = problem.start, problem.give_up()
        note_answer_shown(self.app.store.progress, problem)
        caption = Message(Phrase("This is the solution."), idea, theme.GOLD)

        def script() -> Script:
            self.board.remark(caption)
            with self.board.previewing():
                yield REPLY_SECONDS
                yield from self.board.show_line(start, line, caption)

        self._hint = None
        self._waiting.cancel()
        self.board.set_up(start, self.board.bottom)
        self.board.playback.play(script())

    @property
    def hint(self) -> Action | None:
        """The action of the Hint button. One press rings the piece, and a second shows the move."""
        now = self._exercise
        has_hint = now.wants_move and (not isinstance(now, Problem) or now.has_solution)
        return self._give_hint if self._gives_hints and has_hint else None

    @property
    def hint_label(self) -> Phrase:
        return WHICH_MOVE if self._hint else HINT

    def at(self, box: Box, marks: Iterable[Mark] = ()) -> Widget:
        return self.board.at(box, [*filter(None, [self._hint]), *marks])

    def card(self, area: Box, advice: Words | None = None, least: float = 0) -> Widget:
        """The card of feedback, cut from the top of `area`, as tall as its words need."""
        usual = Message(YOU_PLAY[self._exercise.side], advice)
        needed = message_height(self.board.message or usual, area.w, self.app.canvas)
        height = max(_LOWEST_CARD, max(needed, least) + 10)
        return self.board.card(cut_top(area, min(height, area.h)), usual)

    def shortcuts(self) -> Shortcuts:
        return {keys.HINT: self.hint}

    def close(self) -> None:
        self._exercise.close()

    def _await_position(self) -> Script:
        if (setting_up := self._exercise.work) and not setting_up.done():
            yield setting_up
            setting_up.result()  # raises any error
            self.board.set_up(self._exercise.position, self._exercise.side)

    def _mover(self) -> Side | None:
        return self._exercise.side if self._exercise.wants_move else None

    def _give_hint(self) -> None:
        self.board.playback.skip()
        if move := self._exercise.hint():
            whole = self._hint is not None
            self._hint = hint_mark(move, whole)
            if isinstance(self._exercise, Problem):  # a lesson's own text gives its idea
                self._explain_hint(self._exercise, move, whole)

    def _explain_hint(self, problem: Problem, move: Move, whole: bool) -> None:
        if not whole:
            title = name_piece_to_move(problem.position, move)
            self.board.remark(Message(title, problem.clue, theme.GOLD))
            return
        note_answer_shown(self.app.store.progress, problem)
        name, idea = self.app.name_move(problem.position, move), problem.reason()
        rings = idea_marks(problem.position, move.origin, idea.points if idea else ())
        self.board.remark(Message(name, idea.words if idea else problem.clue, theme.GOLD), rings)

    def _try(self, move: Move) -> None:
        start, self._hint = self._exercise.position, None
        feedback = self._exercise.attempt(move)
        if isinstance(feedback, Task):
            self._waiting.play(self._await_feedback(start, move, feedback))
        else:
            self._answer(start, move, feedback)

    def _await_feedback(self, start: Position, move: Move, judging: Task[Feedback]) -> Script:
        self.board.show(start.after(move), move)
        self.board.remark(THINKING)
        try:
            self._answer(start, move, (yield from judging))
        except EngineError as error:
            self.app.tell(error.message)
            self.begin(self._exercise)

    def _answer(self, start: Position, move: Move, feedback: Feedback) -> None:
        said = self._words_for(start, feedback)
        move = feedback.played or move
        line = [move, feedback.reply] if feedback.reply else [move]
        if feedback.accepted:
            self.board.playback.play(self._go_on(start, line, said, feedback.points))
        else:
            self.board.playback.play(self._take_back(start, move, feedback, said))
        if feedback.reward:
            self._reward(move)
        if isinstance(self._exercise, Problem) and self._exercise.solved:
            self.new_seal = credit_solved(self.app.store.progress, self._exercise, start, move)
        self._on_feedback()

    def _words_for(self, start: Position, feedback: Feedback) -> Message | None:
        colour = theme.GOLD if feedback.near else theme.GOOD if feedback.accepted else theme.DANGER
        detail = feedback.detail
        if feedback.better:
            better = Phrase("Better: {move}.", move=self.app.name_move(start, feedback.better))
            detail = joined(detail, better) if detail else better
        return Message(feedback.message, detail, colour) if feedback.message else None

    def _reward(self, move: Move) -> None:
        self.app.audio.play(Sound.CORRECT)
        tween = self.app.timeline.tween
        if isinstance(self._exercise, Problem):
            self.board.add_effect(RingOfLight(tween(0.8, MOVE_SECONDS), move.target))
        else:
            self.board.add_effect(Twinkle(tween(0.5, MOVE_SECONDS), move.target))

    def _go_on(
        self, start: Position, line: list[Move], said: Message | None, points: Sequence[Point]
    ) -> Script:
        if line[0].revealed:  # the words must not tell of the piece before it has turned
            self.board.show(start.after(line[0]), line[0])
            yield self.board.revealing
        yield from self.board.show_line(start, line, said)
        if points:
            self.board.remark(said, idea_marks(self.board.position, line[0].target, points))
        # While stars are being collected, the other side does not move.
        if self._exercise.wants_move and self.board.position != self._exercise.position:
            self.board.show(self._exercise.position, line[-1])

    def _take_back(
        self, start: Position, wrong: Move, feedback: Feedback, said: Message | None
    ) -> Script:
        self.app.audio.play(Sound.REFUSAL)
        answer = [feedback.reply, *feedback.sequel] if feedback.reply else []
        rings = [Mark(Shape.RING, point) for point in feedback.points]
        self.board.show(start.after(wrong), wrong)
        self.board.remark(said, rings)
        yield READING_SECONDS if rings else REPLY_SECONDS
        if answer:
            with self.board.previewing():
                yield from self.board.show_line(start.after(wrong), answer, said)
                yield READING_SECONDS
        self.board.show(start)
        refutes = [] if feedback.near else answer[:1]  # a move that wins too has no refutation
        # A second try has a red arrow already, for the move of the game.
        colour = theme.ADVICE if isinstance(self._exercise, SecondTry) else theme.DANGER
        arrows = [arrow(move, colour) for move in refutes]
        if feedback.better:
            arrows = [arrow(wrong, theme.DANGER), arrow(feedback.better, theme.LEGAL)]
        self.board.remark(said, arrows)
