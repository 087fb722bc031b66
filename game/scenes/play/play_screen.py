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
from game.match.player import OfferKind, Player
from game.match.result import MatchResult, explain_ending
from game.match.saver import MatchSaver
from game.profile.games.setup import MatchSetup
from game.rules import Game, Move, Side
from game.rules.moves import has_legal_move, in_check
from game.rules.points import Point
from game.scenes import keys
from game.scenes.board.controller import (
    CARD_HEIGHT,
    SHORT_CARD,
    BoardController,
    BoardHandlers,
    as_message,
    board_and_panel,
)
from game.scenes.board.line_stepper import LineStepper
from game.scenes.board.name_plates import NamePlates
from game.scenes.board.score_sheet import ScoreSheet
from game.scenes.coach.hints import Hints
from game.scenes.files.share_menu import ShareMenu
from game.scenes.mission import MissionCard
from game.scenes.places import To, ToMatch, ToResult
from game.scenes.play import evaluation_card
from game.scenes.play.effects import MatchEffects
from game.scenes.play.game_menu import GameMenu
from game.scenes.play.plate_states import countdowns, plate_states
from game.scenes.screen import Screen, ScreenContext
from game.scenes.seats import without_faces
from game.tablebases.proof import quick_verdict
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from game.ui.draw.tween import Tween
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Widget, Words

_SMALL_FACE, _LEAST_SHEET = 68, 150  # heights

_hanging_in = lru_cache(1)(hanging)  # asked for on every frame


class PlayScreen(Screen):
    """Seats the player and their opponent in a `Match`, which has the rules of turns and help."""

    def __init__(self, context: ScreenContext, place: ToMatch) -> None:
        super().__init__(context)
        saved, setup, self._mission = place.saved, place.saved.setup, place.mission
        self.person = person = Person(setup.side, self._coach, self.app.tell)
        self._saver = MatchSaver(self.app.store, setup, place.slot)
        seed = context.rng.getrandbits(30)
        other = person if setup.opponent.is_person else self._engine_player(setup, seed)
        players = {setup.side: person, setup.side.opponent: other}
        judge_mission = place.mission.status if place.mission else None
        self.match = match = Match(saved, players, self._saver.save, judge_mission)

        game = match.view(person.side)
        handlers = BoardHandlers(
            self._mover, self._play, person.moves_in, person.why_refused, self._touch
        )
        self.board = board = BoardController(self, game.position, setup.side, handlers)
        board.slows_move_to = lambda position: not has_legal_move(position)
        board.game_listeners.append(self._read_situation)
        self._stepper = LineStepper(board, game)
        self._plates = NamePlates(board, game)
        self._share_menu = ShareMenu(self, board, self._stepper, saved.to_record)
        self._sheet = ScoreSheet(board, game, self._share_menu.ask_how)
        self._menu = GameMenu(self, match, person, board, self._share_menu.ask_how)
        self._hints = Hints(self, on_hint=match.note_help)
        self._effects = MatchEffects(self, match, board)

        self._stepper.go_to_end()
        self._plies_shown, self._shows_ending = len(game.moves), False
        self._plate_states = plate_states(self.app, match, person)
        if not saved.plies_played and not match.is_over:
            self._effects.begin()

    def _engine_player(self, setup: MatchSetup, seed: int | None) -> Player:
        return self.context.engine_player(setup.opponent, lambda: self.app.settings, seed)

    @property
    def _is_aided(self) -> bool:
        return self.app.settings.gives_aids_against(self.match.setup.opponent)

    def _coach(self) -> Adviser | None:
        return self.context.advisers.built_in() if self._is_aided else None

    # Keeping up with the match

    def update(self, seconds: float) -> None:
        if self._shows_ending:
            return
        if self.app.minimised and self.match.is_against_the_clock:
            self.go(To.PAUSE)
            return
        self.match.update(seconds, hold_move=self._effects.is_busy)
        self._follow_match()
        if move := self.person.take_premove():
            self.board.attempt(move)
        self._watch_plates()

    def close(self) -> None:
        self.match.close()
        super().close()

    def _follow_match(self) -> None:
        """Show whatever has changed in the match."""
        before, self._plies_shown = self._plies_shown, len(self.match.game.moves)
        if self._plies_shown != before:
            self._hints.clear()
            self._stepper.follow(self.match.view(self.person.side))
            self._effects.follow(is_new_move=self._plies_shown > before)
        if self.match.result and not self._shows_ending:
            self._show_ending(self.match.result)

    def _show_ending(self, result: MatchResult) -> None:
        self._shows_ending = True
        self._hints.clear()
        self._stepper.go_to_end()
        mission_result = self._mission.conclude(result.saved) if self._mission else None
        place = ToResult(result, self.board.bottom, self._saver.new_stars, mission_result)
        self._effects.end(result, then=partial(self.give_way_to, place))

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
        return self.person.side if self._stepper.at_end and not self.match.is_over else None

    def _touch(self, point: Point) -> None:
        self.person.premove = None
        if not self._stepper.at_end:
            self._stepper.go_to_end()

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
            self.match.collect_answers()
            self._follow_match()

    def _undo(self) -> None:
        self.board.put_down()
        self.match.offer(OfferKind.TAKE_BACK, self.person.side)
        self._follow_match()

    def _hint(self) -> None:
        self._stepper.go_to_end()
        if self._hints.shows_hint:
            self._hints.show_me(self.board)
        else:
            self._hints.hint(self._stepper.game)

    def _restart_engine(self) -> None:
        setup = self.match.setup
        if self.app.settings.can_play(setup.opponent):
            self.match.reseat(setup.side.opponent, self._engine_player(setup, seed=None))

    def shortcuts(self) -> Shortcuts:
        shortcuts = {
            keys.UNDO: self._undo if self.match.can_take_back(self.person.side) else None,
            keys.HINT: self._hint if self.person.is_to_move else None,
            keys.OFFER_DRAW: self._menu.offer_draw,
            keys.RESIGN: self._menu.resign,
            keys.PAUSE: self.way_to(To.PAUSE),
            keys.BACK: self.back,
        }
        # Once the game is over, a key does no more than bring on the result.
        return dict.fromkeys(shortcuts) if self.match.is_over else shortcuts

    # What is shown

    def build(self, area: Box) -> Iterator[Widget]:
        box, area = board_and_panel(area)
        yield self.board.at(box, self._marks())
        yield from self._effects.widgets()
        face, mission = self._effects.face, self.match.mission
        has_sheet = self.app.settings.show_moves or not face
        states = plate_states(self.app, self.match, self.person)
        plates = self._plates.widgets(area, without_faces(states))
        buttons = cut_bottom(area, BUTTON_HEIGHT)
        # A long message pushes the score sheet up, but lies over a face, which keeps its size.
        room = area if has_sheet else area.copy()
        least = CARD_HEIGHT if self.app.settings.larger_text else SHORT_CARD
        card = self.board.growing_card(room, self._usual_message(), least)
        if not has_sheet:
            cut_bottom(area, least)
        if mission:
            yield MissionCard(cut_bottom(area, MissionCard.HEIGHT), mission)
        elif self.app.settings.show_evaluation:
            box = cut_bottom(area, evaluation_card.HEIGHT)
            side, exact_result = self.match.setup.side, quick_verdict(self._stepper.game)
            yield evaluation_card.EvaluationCard(box, self.board.position, side, exact_result)
        if face and not has_sheet:
            yield face.at(area, self._caption())
        elif face and area.h > _SMALL_FACE + _LEAST_SHEET:
            yield face.at(cut_top(area, _SMALL_FACE, 6))
        if has_sheet:
            yield from self._sheet.widgets(area, self._stepper.move_list, self._stepper.shortcuts())
        yield card
        yield from self._buttons(buttons)
        yield from plates

    def _caption(self) -> Words:
        """What stands beneath the opponent's face."""
        match = self.match
        if match.mission and match.setup.is_skirmish:
            return match.mission.title
        return self._sheet.caption or match.setup.opponent.blurb

    @property
    def _hanging(self) -> set[Point]:
        """The points of the player's pieces that are in danger, if they are to be warned."""
        side = self._mover()
        return _hanging_in(self.board.position, side) if side and self._is_aided else set()

    def _marks(self) -> Iterator[Mark]:
        if not self._stepper.at_end or self.board.playback.playing:
            return
        person = self.person
        yield from (Mark(Shape.WARNING, point) for point in self._hanging)
        yield from self._hints.marks()
        if person.warning and person.refutation:
            yield from (Mark(Shape.RING, point) for point in person.warning.points)
            yield arrow(person.refutation, theme.DANGER)
        if person.premove:
            yield arrow(person.premove, theme.LAST_MOVE)

    def _buttons(self, row: Box) -> Iterator[Widget]:
        actions = self.shortcuts()
        if self.person.warning:
            back, on = columns(row, 2, 8)
            yield Button(back, Phrase("Take it back"), self._undo, primary=True, size=16)
            yield Button(on, Phrase("Play on"), self.person.dismiss_warning, size=16)
            return
        leave = cut_left(row, 46, 8)
        pause, more = cut_right(row, 46, 8), cut_right(row, 46, 8)
        way_out = Phrase("Map") if self._mission else Phrase("Menu")
        yield Button(leave, way_out, actions[keys.BACK], icon="back")
        if self.match.failure:
            yield Button(row, Phrase("Try again"), self._restart_engine, primary=True)
        else:
            hint = Phrase("Show me") if self._hints.shows_hint else Phrase("Hint")
            undo = Phrase("Undo"), actions[keys.UNDO]
            yield from button_row(row, undo, (hint, actions[keys.HINT]))
        open_menu = None if self.match.is_over else lambda: self._menu.open(self._sheet.caption)
        yield Button(more, Phrase("More"), open_menu, icon="more")
        yield Button(pause, Phrase("Pause and settings"), actions[keys.PAUSE], icon="pause")

    def _usual_message(self) -> Message:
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
        if warning := self.person.warning:
            return as_message(warning, theme.DANGER)
        if urgent := self._hints.advice() or self._situation():
            return urgent
        title = Phrase("{side} to move.", side=match.turn)
        if held := self.board.held:
            return Message(title, describe_movement(match.game.rules.of(held)))
        if self.person.premove:
            return Message(title, Phrase("Your move will follow. Click the board to cancel it."))
        if self._hanging:
            return Message(title, Phrase("A piece with a warning sign is in danger."))
        if match.saved.plies_played < 2 and self.person.is_to_move:
            return Message(title, Phrase("Click a piece and then a point, or drag it there."))
        return Message(title)

    def _situation(self) -> Message | None:
        """The card for a check or a repetition in the position shown."""
        check, repetition = self._check_note, self._repetition_note
        if check and repetition:
            return Message(check.title, f"{repetition.title} {repetition.detail}", theme.DANGER)
        note = check or repetition
        return as_message(note, theme.DANGER) if note else None
