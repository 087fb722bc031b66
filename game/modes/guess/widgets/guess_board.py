"""The board on which a record's moves are guessed.

The notes on a position may name the move that follows it. So they are held back until that move
has been guessed, and are put away before the next is asked for.
"""

from collections.abc import Callable, Iterator

from game.engine.request import EngineError
from game.language import Phrase
from game.modes.guess.comparison import compare_guess
from game.modes.guess.guess_run import GradedGuess, GuessRun, Transition
from game.modes.guess.miss_memory import MissMemory
from game.modes.guess.record import DRILL_RECORD
from game.modes.guess.score import GuessResult
from game.modes.guess.widgets import messages
from game.modes.guess.widgets.messages import MoveNote
from game.profile import activity
from game.rules import Game, Move, Position, Side
from game.rules.points import Point
from game.scenes.board.controller import REPLY_SECONDS, BoardController, BoardHandlers
from game.scenes.board.rule_marks import hint_mark
from game.scenes.coach.hints import THINKING, chosen_adviser
from game.scenes.exercises.rewards import MOVE_SECONDS, RingOfLight, Twinkle
from game.scenes.screen import Screen
from game.system.tasks import SlicedTask
from game.ui.board.marks import Mark, arrow, mark_for
from game.ui.core.audio import Sound
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box
from game.ui.widgets.moves.move_list import MoveList
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Widget

_STREAK_CHEERED = 5  # and each multiple of it
_MOVES_LISTED = 4


class GuessBoard(Part):
    """Takes the guesses of a run, and acts out the answers and the replies."""

    def __init__(
        self, screen: Screen, game: Game, bottom: Side, on_end: Callable[[], object]
    ) -> None:
        super().__init__(screen)
        self.run: GuessRun | None = None
        self.memory = MissMemory(self.app.store.progress.section(DRILL_RECORD))
        handlers = BoardHandlers(self._mover, self._try, touch=self._touch)
        self.board = BoardController(screen, game.position, bottom, handlers)
        self.message = Message("")
        self._context = screen.context
        self._on_end = on_end
        self._comparing = ScriptPlayer(screen)
        self._engine_failed = False
        self._held: list[MoveNote] = []
        self._revealed: list[MoveNote] = []
        self.latest_moves = ""  # as text, where there is no room for their list
        self._moves = MoveList(game, lambda plies: None)
        self._mark: Mark | None = None  # a hint, or the move that was missed
        self.waits = False  # for the player to go on
        self._waited_before_input = False

    def begin(self, run: GuessRun | None) -> None:
        """Drop whatever is under way. With None, nothing is asked."""
        self._stop()
        self.run, self._held = run, []
        if run:
            self.board.set_up(run.game.position, run.side)
            self.message = messages.prompt(run.side)
            self._arrive(run)
            self.board.playback.play(self._play_on(run))

    def finish(self) -> None:
        if run := self.run:
            self._stop()
            run.finish()
            self._show(run)
            self._on_end()

    # What is shown

    @property
    def asks(self) -> bool:
        return bool(self.run and self.run.asks and not self._comparing.playing and not self.waits)

    @property
    def notes(self) -> str:
        """The notes that may be read now or, before the first guess, how points are won."""
        if self.run and not self.run.score.results:
            return str(messages.SCORING)
        return messages.as_text(self._revealed)

    def move_list(self, area: Box) -> Iterator[Widget]:
        """The moves that lead to the board. They are there to be read, so a click picks none."""
        if moves := self._moves.game.moves:
            yield self._moves.showing(len(moves), self.app.notation).within(area)

    def marks(self) -> Iterator[Mark]:
        yield from (mark_for(drawing) for each in self._revealed for drawing in each.drawings)
        if self._mark:
            yield self._mark

    # The player's actions

    def hint(self) -> None:
        self.board.playback.skip()
        if self.run and self.asks:
            self._mark = hint_mark(self.run.hint(), whole=False)
            cost = Phrase("After a hint, the right move earns half the points.")
            self.message = Message(Phrase("Move the circled piece."), cost, theme.GOLD)

    def show_me(self) -> None:
        self.board.playback.skip()
        if self.run and self.asks:
            self.board.put_down()
            self._grade_guess(self.run, None)

    def go_on(self) -> None:
        if self.run and self.waits:
            self._stop()
            self.message = messages.prompt(self.run.side)
            self.board.playback.play(self._play_on(self.run, has_waited=True))

    def notice_input(self) -> None:
        self._waited_before_input = self.waits

    def close(self) -> None:
        self._context.advisers.rest()

    def _mover(self) -> Side | None:
        return self.run.side if self.run and self.asks else None

    def _touch(self, point: Point) -> None:
        if self._waited_before_input:  # a click that only hurried the answer must not dismiss it
            self.go_on()

    def _try(self, move: Move) -> None:
        run = self.run
        assert run
        move = move.revealing(())  # a guess is of the move, and not of what it turns up
        if run.place.child_by(move) or run.wins_with(move) or self._engine_failed:
            self._grade_guess(run, move)
        else:
            self._comparing.play(self._compare(run, move))

    # What follows from them

    def _compare(self, run: GuessRun, move: Move) -> Script:
        self.message, self._mark = THINKING, None
        self.board.show(run.game.position.after(move), move)
        adviser = chosen_adviser(self._context, run.game)
        try:
            judged = yield from SlicedTask(compare_guess(adviser, run.game, move, run.answer))
        except EngineError as error:  # the guessing goes on without it
            self.app.tell(error.message)
            judged, self._engine_failed = GuessResult.MISSED, True
        self._grade_guess(run, move, judged)

    def _grade_guess(
        self, run: GuessRun, move: Move | None, judged: GuessResult = GuessResult.MISSED
    ) -> None:
        before, graded = run.game.position, run.guess(move, judged)
        if run.plan.is_repertoire:
            self.memory.note(before, graded.result)
        if move:
            activity.note_play(self.app.store.progress)
        self.message, self._mark = messages.on_guess(self.app, run.game, graded), None
        others = (each for each in (graded.guess, graded.better) if each is not graded.played)
        # An alternative's arrows are about a position that does not come.
        self._held += (
            messages.note_on(self.app, run.game, each)._replace(drawings=())
            for each in others
            if each
        )
        if graded.guess is graded.played:
            self.board.playback.play(self._praise(run, graded))
        else:
            if graded.result.is_full:
                self.app.audio.play(Sound.CORRECT)
            self.board.playback.play(self._correct(run, before, move))

    def _praise(self, run: GuessRun, graded: GradedGuess) -> Script:
        self._arrive(run)
        self._reward(run, graded)
        if self._reveal() or graded.better:
            self.waits = True
        else:
            yield from self._play_on(run)

    def _correct(self, run: GuessRun, before: Position, guess: Move | None) -> Script:
        if guess and self.board.position == before:
            self.board.show(before.after(guess), guess)
            yield REPLY_SECONDS
        self.board.show(before)
        self._mark = arrow(run.game.moves[-1])
        yield REPLY_SECONDS
        self._mark = None  # it would hide the piece that has moved
        self._arrive(run)
        self._reveal()
        self.waits = True

    def _play_on(self, run: GuessRun, has_waited: bool = False) -> Script:
        """Until a move is asked for, or there is something to stop and read."""
        while not run.asks:
            if not has_waited:
                if not run.line_goes_on and (self._reveal() or run.has_more):
                    if run.game.position.turn is run.side:  # or the card tells of the last guess
                        self.message = messages.END_OF_LINE
                    self.waits = True
                    return
                yield REPLY_SECONDS
            has_waited = False
            if not (transition := run.advance()):
                self.finish()
                return
            if transition is not Transition.REPLY:
                yield from self._jump(run, transition)
            self._arrive(run)

    def _jump(self, run: GuessRun, transition: Transition) -> Script:
        """Show the position before the new line's move, so that the move is seen to be played."""
        self.message = Message(messages.JUMPS[transition], None, theme.GOLD)
        self.latest_moves = ""
        if run.game.moves:
            self.board.show(run.game.positions[-2])
            yield REPLY_SECONDS * 1.5

    def _arrive(self, run: GuessRun) -> None:
        self._held.append(messages.note_on(self.app, run.game, run.place))
        self._show(run)

    def _show(self, run: GuessRun) -> None:
        self.board.show_game(run.game)
        latest = list(messages.latest_moves(self.app, run.game, run.place, _MOVES_LISTED))
        self._moves.game = run.game.copy()
        self.latest_moves = "\n".join(reversed(latest))

    def _reveal(self) -> bool:
        """Show the notes that were held back, and say whether there were any."""
        self._revealed = [each for each in self._held if each.words or each.drawings]
        self._held = []
        return bool(self._revealed)

    def _reward(self, run: GuessRun, graded: GradedGuess) -> None:
        is_right = graded.result is GuessResult.RIGHT
        is_cheered = is_right and graded.counts and run.score.streak % _STREAK_CHEERED == 0
        self.app.audio.play(Sound.COMBO if is_cheered else Sound.CORRECT)
        effect = RingOfLight if is_cheered else Twinkle
        tween = self.app.timeline.tween(0.8 if is_cheered else 0.5, MOVE_SECONDS)
        self.board.add_effect(effect(tween, run.game.moves[-1].target))

    def _stop(self) -> None:
        self._comparing.cancel()
        self.board.playback.cancel()
        self.board.put_down()
        self._mark = None
        self._revealed, self.waits = [], False
