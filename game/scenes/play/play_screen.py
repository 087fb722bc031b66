"""The screen on which a game is played. It shows the match, and passes on the player's input."""

from collections.abc import Iterator
from functools import lru_cache, partial

from game.coach.adviser import Adviser
from game.coach.describe_movement import describe_movement
from game.coach.explain import explain_check, explain_outcome, explain_repetition
from game.coach.ideas.material import hanging
from game.language import Phrase, as_sentence, tr
from game.match.match import Match
from game.match.person import Person
from game.match.player import Player
from game.match.result import explain_ending
from game.match.tally import MatchTally
from game.rules import Game, Move, Side
from game.rules.moves import has_legal_move, in_check
from game.rules.points import Point
from game.scenes import keys
from game.scenes.board.controller import BoardController, BoardHandlers, as_message
from game.scenes.board.line_stepper import LineStepper
from game.scenes.board.name_plates import NamePlates
from game.scenes.places import To, ToMatch
from game.scenes.play.effects import MatchEffects
from game.scenes.play.flip_delay import FlipDelay
from game.scenes.play.game_host import GameHost
from game.scenes.play.host import MatchHost, PlayParts, ToHostedMatch
from game.scenes.play.plate_states import countdowns, plate_states
from game.scenes.screen import Screen, ScreenContext
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import Box
from game.ui.draw.tween import Tween
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Widget

_hanging_in = lru_cache(1)(hanging)  # asked for on every frame


class PlayScreen(Screen):
    """Seats the player and their opponent in a `Match`, which has the rules of turns and help.

    What stands round the board comes from the match's host.
    """

    def __init__(self, context: ScreenContext, place: ToMatch | ToHostedMatch) -> None:
        super().__init__(context)
        host: MatchHost = GameHost(context, place) if isinstance(place, ToMatch) else place.host
        self._host, setup = host, host.saved.setup
        self.person = person = Person(setup.side, self._coach, self.app.tell)
        other = person if setup.opponent.is_person else self._engine_player(host.seed)
        players = {setup.side: person, setup.side.opponent: other}
        self.match = match = Match(host.saved, players, host.save, host.judge)
        self._tally = MatchTally(self.app.store.progress, match)

        game = match.view(person.side)
        handlers = BoardHandlers(
            self._mover, self._play, person.moves_in, person.why_refused, self._touch
        )
        self.board = board = BoardController(self, game.position, setup.side, handlers)
        board.slows_move_to = lambda position: not has_legal_move(position)
        board.game_listeners.append(self._read_situation)
        self._stepper = LineStepper(board, game)
        plates = NamePlates(board, game)
        self._effects = MatchEffects(self, match, board, plates)
        # After the effects, so that the click which hurries a mating turn spares its finale.
        self._flip_delay = FlipDelay(match, board, self._stepper, self._follow_match)
        parts = self, match, person, board, self._stepper, plates, self._effects
        self._panels = host.panels(PlayParts(*parts, self._follow_match, self._restart_engine))

        self._stepper.go_to_end()
        self._game_shown, self._plies_shown = match.game, len(game.moves)
        self._shows_ending = False
        self._plate_states = plate_states(self.app, match, person)

    def _engine_player(self, seed: int | None) -> Player:
        opponent = self._host.saved.setup.opponent
        return self.context.engine_player(opponent, lambda: self.app.computer, seed)

    @property
    def _is_aided(self) -> bool:
        return self._host.gives_aids(self.app.settings)

    def _coach(self) -> Adviser | None:
        warns = self._is_aided and self._host.allows_undo
        return self.context.advisers.built_in() if warns else None

    # Keeping up with the match

    def update(self, seconds: float) -> None:
        if self._shows_ending:
            return
        if self.app.minimised and self.match.is_against_the_clock:
            self.go(To.PAUSE)
            return
        delay = self._flip_delay
        move = self.match.update(0 if delay.is_hanging else seconds, hold_move=True)
        if delay.is_hanging or not (self._effects.is_busy or delay.is_settling):
            delay.release(move)
        self._follow_match()
        if not delay.is_settling and (move := self.person.take_premove()):
            self.board.attempt(move)
        self._watch_plates()

    def close(self) -> None:
        if self._flip_delay.is_hanging:  # the move has been made, and must be saved
            self.match.collect_answers()
        self.match.close()
        super().close()

    def _follow_match(self) -> None:
        """Show whatever has changed in the match."""
        self._tally.catch_up()
        game, plies = self.match.game, self.match.plies
        if game is not self._game_shown or plies != self._plies_shown:
            is_new_move = plies > self._plies_shown
            self._game_shown, self._plies_shown = game, plies
            self._stepper.follow(self.match.view(self.person.side))
            self._effects.follow(is_new_move)
            self._panels.follow()
        if self.match.result and not self._shows_ending:
            self._shows_ending = True
            self._stepper.go_to_end()
            self._panels.end(self.match.result)

    def _read_situation(self, game: Game, landing: Tween) -> None:
        self._check_note = explain_check(game.position) if in_check(game.position) else None
        self._repetition_note = explain_repetition(game)

    def _watch_plates(self) -> None:
        """Redraw when a plate has changed, and tick while the player's own time is low."""
        own, now = self._plate_states[self.person.side], countdowns(self.match, self.person.side)
        ticked = [
            new for old, new in zip((own.clock, own.move_clock), now, strict=True) if new != old
        ]
        if self.person.is_to_move and own.active and not ticked:  # a game at rest costs little
            return
        states = plate_states(self.app, self.match, self.person)
        if states != self._plate_states:
            self._plate_states = states
            self.app.redraw()
        # With both low, only the one that will run out first is heard.
        low = [each for each in now if each and each.is_low]
        if low and min(low) in ticked:
            self.app.audio.play(Sound.TICK)

    # The player's actions

    def _mover(self) -> Side | None:
        is_open = self._stepper.at_end and not self.match.is_over and not self._panels.picks_points
        return self.person.side if is_open else None

    def _touch(self, point: Point) -> None:
        self.person.premove = None
        if not self._stepper.at_end:
            self._stepper.go_to_end()
        self._panels.touch(point)

    def _play(self, move: Move) -> None:
        if outcome := self.person.would_lose_by(move):
            self.ask(
                Phrase("That move loses the game"),
                explain_outcome(self._stepper.game.after(move), outcome),
                (Phrase("Choose another"), None),
                (Phrase("Play it anyway"), partial(self._commit, move)),
            )
        else:
            self._commit(move)

    def _commit(self, move: Move) -> None:
        is_in_turn = self.person.is_to_move
        self.person.play(move)
        if is_in_turn:  # shown before the next step, or a dragged piece would travel again
            self._flip_delay.release(self.match.collect_answers(hold_move=True))

    def _restart_engine(self) -> None:
        setup = self.match.setup
        if self.app.computer.can_play(setup.opponent):
            self.match.reseat(setup.side.opponent, self._engine_player(seed=None))

    def shortcuts(self) -> Shortcuts:
        shortcuts = {keys.PAUSE: self.way_to(To.PAUSE), keys.BACK: self.back}
        if self.match.is_over:  # a key does no more than bring on the result
            return dict.fromkeys(shortcuts)
        return {**shortcuts, **dict.fromkeys(self._idle_keys(), self._show_cursor)}

    def _idle_keys(self) -> list[str]:
        """The keys that would seem dead, and so bring up the board's cursor."""
        if self.focus is not None or not self._mover():
            return []
        has_red_button = self.person.warning or self.match.failure
        return [*self._stepper.idle_arrows(), *([] if has_red_button else ["enter"])]

    def _show_cursor(self) -> None:
        self.board.take_focus(point for point, _ in self.board.position.pieces(self.person.side))

    # What is shown

    def build(self, area: Box) -> Iterator[Widget]:
        return self._panels.widgets(area, self._marks(), self._message())

    @property
    def _hanging(self) -> set[Point]:
        """The points of the player's pieces that are in danger, if they are to be warned."""
        side = self._mover()
        return _hanging_in(self.board.position, side) if side and self._is_aided else set()

    def _marks(self) -> Iterator[Mark]:
        if not self._stepper.at_end or self.board.playback.playing:
            return
        yield from (Mark(Shape.WARNING, point) for point in self._hanging)
        yield from self._panels.marks()
        if self.person.premove:
            yield arrow(self.person.premove, theme.LAST_MOVE)

    def _message(self) -> Message | None:
        """What the card says, unless the board has something to say. The most urgent wins."""
        match = self.match
        if match.outcome:
            why = explain_ending(match.saved, match.outcome)
            return Message(as_sentence(tr(match.outcome.reason)), why, theme.GOLD)
        if match.is_over:
            return Message(Phrase("The game is over."))
        if match.failure:
            kept = Phrase("The engine failed. Your game is kept.")
            return Message(kept, match.failure, theme.DANGER)
        if not self._stepper.at_end:
            way_back = Phrase("Click the board, or press End, to return to the game.")
            return Message(Phrase("You are looking back."), way_back, theme.GOLD)
        if urgent := self._panels.advice() or self._situation():
            return urgent
        title = Phrase("{side} to move.", side=match.turn)
        if held := self.board.held:
            return Message(title, describe_movement(self.board.position.rules.of(held)))
        if self.person.premove:
            return Message(title, Phrase("Your move will follow. Click the board to cancel it."))
        if self._hanging and not self.board.hides_face:
            return Message(title, Phrase("A piece with a warning sign is in danger."))
        return None

    def _situation(self) -> Message | None:
        """The card for a check or a repetition in the position shown."""
        check, repetition = self._check_note, self._repetition_note
        if self.board.hides_face:
            return None
        if check and repetition:
            return Message(check.title, f"{repetition.title} {repetition.detail}", theme.DANGER)
        note = check or repetition
        return as_message(note, theme.DANGER) if note else None
