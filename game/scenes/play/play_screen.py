"""The game being played. Its state is in the match; this shows it and passes on the input."""

from collections.abc import Iterator
from functools import lru_cache, partial

from game.bot.characters import Character
from game.coach.aids import hanging
from game.coach.explain import explain_check, explain_outcome, explain_repetition, how_it_moves
from game.language import Phrase, as_sentence, tr
from game.match.clocks import explain_ending
from game.match.cursor import Cursor
from game.match.engines import engine_for
from game.match.match import Match
from game.match.premove import moves_of
from game.rules import Move, Outcome, Position, Side
from game.rules.history import loses_at_once
from game.rules.moves import has_legal_move, in_check
from game.rules.points import Point
from game.scenes import keys
from game.scenes.board.board_pane import board_and_panel
from game.scenes.board.game_view import GameView
from game.scenes.board.table import CARD_HEIGHT, SHORT_CARD, Turns, from_note
from game.scenes.coach.hints import HintsAndWarnings
from game.scenes.files.share_menu import ShareMenu
from game.scenes.mission import MissionCard
from game.scenes.places import Mission, To, ToMatch, ToResult
from game.scenes.play import evaluation_card
from game.scenes.play.effects import MatchEffects, winner_in
from game.scenes.play.game_menu import GameMenu
from game.scenes.play.name_plates import countdowns, plates_in_match
from game.scenes.screen import Screen, ScreenContext
from game.scenes.seats import without_faces
from game.tablebases.proof import plain_verdict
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
from game.ui.widgets.basic import Button, Widget, Words, button_row
from game.ui.widgets.cards import Message
from game.ui.widgets.plate import PlateState

_SMALL_FACE, _LEAST_SHEET = 68, 150  # heights

_hanging_in = lru_cache(1)(hanging)  # asked for on every frame


class PlayScreen(Screen):
    def __init__(
        self, context: ScreenContext, match: Match, mission: Mission | None = None
    ) -> None:
        super().__init__(context)
        self.match = match
        self._is_over = False  # by the rules, or by its mission
        self.cursor = Cursor(match.game, len(match.game.moves))
        turns = Turns(self._mover, self._play, self._moves, match.why_refused, self._touch)
        self.view = GameView(self, self.cursor, match.setup.side, turns, self._read_situation)
        self.table = self.view.table
        self.table.savours = lambda position: not has_legal_move(position)
        self.share_menu = ShareMenu(self, self.cursor, match.saved.to_record)
        self.menu = GameMenu(self, match, self.view, self.share_menu)
        self.hints = HintsAndWarnings(self)
        self.show = MatchEffects(self, match, self.table)
        self._mission = mission
        self._briefing = mission.briefing(match.saved) if mission else None
        self._seen = self._state_of_game()
        self._plates = self._plates_now()
        self._read_situation()
        if not match.plies_played and not match.outcome:
            self.show.open(self._briefing.goal if self._briefing else None)

    # Keeping up with the match

    def update(self, seconds: float) -> None:
        match = self.match
        if self._is_over:
            return
        if self.app.minimised and match.setup.time_control and not match.outcome:
            self.go(To.PAUSE)
            return
        if self.hints.shows_hint and not match.saved.assisted:
            match.note_help()
        if self.hints.warning:
            match.premove = None
        match.reply_held = self.hints.doubts_move or self.show.holds_reply
        match.update(seconds)
        self._catch_up()
        if move := match.take_premove():
            self.table.attempt(move)
        self._watch_plates()

    def close(self) -> None:
        self.match.close()
        super().close()

    def _state_of_game(self) -> tuple[int, bool, Outcome | None]:
        return len(self.match.game.moves), self.match.saved.assisted, self.match.outcome

    def _catch_up(self) -> None:
        before, self._seen = self._seen, self._state_of_game()
        if self._mission and self._seen != before:
            self._briefing = self._mission.briefing(self.match.saved)
        if self._seen[0] != before[0]:
            self.view.go_to_end()
            self.show.follow(is_new_move=self._seen[0] > before[0])
        is_decided = self.match.outcome or (self._briefing and self._briefing.won is not None)
        if is_decided and not self._is_over:
            self._end()

    def _end(self) -> None:
        match, self._is_over = self.match, True
        self.hints.clear()
        self.view.go_to_end()
        debriefing = self._mission.conclude(match.saved) if self._mission else None
        if match.setup.is_skirmish:
            match.discard()
        result = ToResult(match.saved, self.table.board.bottom, match.stars_earned, debriefing)
        self.show.close_with(winner_in(result), partial(self.give_way_to, result))

    def _read_situation(self) -> None:
        game = self.cursor.game
        self._check = explain_check(game.position) if in_check(game.position) else None
        self._repetition = explain_repetition(game)

    def _watch_plates(self) -> None:
        own, now = self._plates[self.match.player], countdowns(self.match, self.match.player)
        ticked = [
            new for old, new in zip((own.clock, own.move_clock), now, strict=True) if new != old
        ]
        if self.match.players_turn and own.active and not ticked:  # a game at rest costs little
            return
        before, self._plates = self._plates, self._plates_now()
        if self._plates != before:
            self.app.redraw()
        # With both low, only the one that will run out first is heard.
        low = [each for each in now if each and each.is_low]
        if low and min(low) in ticked:
            self.app.audio.play(Sound.TICK)

    def _plates_now(self) -> dict[Side, PlateState]:
        plates, side = plates_in_match(self.app, self.match), self.match.player.opponent
        if self.hints.warning:
            plates[side] = plates[side]._replace(status=Phrase("Waiting for you"))
        return plates

    # The player's actions

    def _mover(self) -> Side | None:
        return self.match.player if self.cursor.at_end and not self._is_over else None

    def _moves(self, position: Position) -> list[Move]:
        return moves_of(self.match.player, position)

    def _touch(self) -> None:
        self.match.premove = None
        if not self.cursor.at_end:
            self.view.go_to_end()

    def _play(self, move: Move) -> None:
        if not self.match.players_turn:
            self.match.play(move)  # which keeps it for later
        elif outcome := loses_at_once(self.match.game, move):
            self.ask(
                Phrase("That move loses the game"),
                explain_outcome(self.match.game.after(move), outcome),
                (Phrase("Choose another"), None),
                (Phrase("Play it anyway"), partial(self._commit, move)),
            )
        else:
            self._commit(move)

    def _commit(self, move: Move) -> None:
        before = self.match.game.copy()
        self.hints.clear()
        self.match.play(move)
        self._catch_up()
        if self.match.aided and self.match.bot and not self._is_over:
            self.hints.check(before, move)

    def undo(self) -> None:
        self.hints.clear()
        self.table.board.view.put_down()
        self.match.undo()
        self._catch_up()

    def hint(self) -> None:
        self.view.go_to_end()
        if self.hints.shows_hint:
            self.hints.show_me(self.table)
        else:
            self.hints.hint(self.match.game)

    def retry_engine(self) -> None:
        if engine := engine_for(self.match.setup, self.app.settings):
            self.match.reseat(engine)

    def shortcuts(self) -> Shortcuts:
        match = self.match
        shortcuts = {
            keys.UNDO: self.undo if match.can_undo else None,
            keys.HINT: self.hint if match.players_turn else None,
            keys.OFFER_DRAW: self.menu.offer_draw,
            keys.RESIGN: self.menu.resign,
            keys.PAUSE: self.way_to(To.PAUSE),
            keys.BACK: self.back,
        }
        # Once the game is over, a key does no more than bring on the result.
        return dict.fromkeys(shortcuts) if self._is_over else shortcuts

    # What is shown

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        yield self.table.at(board, self._marks())
        yield from self.show.curtain.widgets()
        opponent_face = self.show.opponent_face
        has_sheet = self.app.settings.show_moves or not opponent_face
        plates = self.view.plates(area, without_faces(self._plates_now()))
        buttons = cut_bottom(area, BUTTON_HEIGHT)
        # A long message pushes the score sheet up, but lies over a face, which keeps its size.
        room = area if has_sheet else area.copy()
        least = CARD_HEIGHT if self.app.settings.larger_text else SHORT_CARD
        card = self.table.growing_card(room, self._usual_message(), least)
        if not has_sheet:
            cut_bottom(area, least)
        if self._briefing:
            yield MissionCard(cut_bottom(area, MissionCard.HEIGHT), self._briefing)
        elif self.app.settings.show_evaluation:
            box = cut_bottom(area, evaluation_card.HEIGHT)
            side, exact_result = self.match.setup.side, plain_verdict(self.cursor.game)
            yield evaluation_card.EvaluationCard(box, self.table.position, side, exact_result)
        if opponent_face and not has_sheet:
            yield opponent_face.at(area, self._caption())
        elif opponent_face and area.h > _SMALL_FACE + _LEAST_SHEET:
            yield opponent_face.at(cut_top(area, _SMALL_FACE, 6))
        if has_sheet:
            yield from self.view.score_sheet(area, self.share_menu.ask_how)
        yield card
        yield from self._buttons(buttons)
        yield from plates

    def _caption(self) -> Words:
        opponent = self.match.setup.opponent
        if self._briefing and self.match.setup.is_skirmish:
            return self._briefing.title
        return self.view.caption or (opponent.blurb if isinstance(opponent, Character) else "")

    @property
    def _hanging(self) -> set[Point]:
        side = self._mover()
        return _hanging_in(self.table.position, side) if side and self.match.aided else set()

    def _marks(self) -> Iterator[Mark]:
        if self.cursor.at_end and not self.table.line.playing:
            yield from (Mark(Shape.WARNING, point) for point in self._hanging)
            yield from self.hints.marks()
            if self.match.premove:
                yield arrow(self.match.premove, theme.LAST_MOVE)

    def _buttons(self, row: Box) -> Iterator[Widget]:
        actions, bot = self.shortcuts(), self.match.bot
        if self.hints.warning:
            back, on = columns(row, 2, 8)
            yield Button(back, Phrase("Take it back"), self.undo, primary=True, size=16)
            yield Button(on, Phrase("Play on"), self.hints.clear, size=16)
            return
        leave = cut_left(row, 46, 8)
        pause, more = cut_right(row, 46, 8), cut_right(row, 46, 8)
        way_out = Phrase("Map") if self._mission else Phrase("Menu")
        yield Button(leave, way_out, actions[keys.BACK], icon="back")
        if bot and bot.error:
            yield Button(row, Phrase("Try again"), self.retry_engine, primary=True)
        else:
            hint = Phrase("Show me") if self.hints.shows_hint else Phrase("Hint")
            undo = Phrase("Undo"), actions[keys.UNDO]
            yield from button_row(row, undo, (hint, actions[keys.HINT]))
        yield Button(more, Phrase("More"), None if self._is_over else self.menu.open, icon="more")
        yield Button(pause, Phrase("Pause and settings"), actions[keys.PAUSE], icon="pause")

    def _usual_message(self) -> Message:
        match = self.match
        if match.outcome:
            why = explain_ending(match.saved, match.outcome)
            return Message(as_sentence(tr(match.outcome.reason)), why, theme.GOLD)
        if self._is_over:
            return Message(Phrase("The game is over."))
        if match.bot and match.bot.error:
            kept = Phrase("The engine failed. Your game is kept.")
            return Message(kept, match.bot.error.message, theme.DANGER)
        if not self.cursor.at_end:
            way_back = Phrase("Click the board, or press End, to return to the game.")
            return Message(Phrase("You are looking back."), way_back, theme.GOLD)
        if urgent := self.hints.warning or self.hints.advice() or self._situation():
            return urgent
        title = Phrase("{side} to move.", side=match.turn)
        if held := self.table.board.held:
            return Message(title, how_it_moves(held))
        if match.premove:
            return Message(title, Phrase("Your move will follow. Click the board to cancel it."))
        if self._hanging:
            return Message(title, Phrase("A piece with a warning sign is in danger."))
        if match.plies_played < 2 and match.players_turn:
            return Message(title, Phrase("Click a piece and then a point, or drag it there."))
        return Message(title)

    def _situation(self) -> Message | None:
        check, repetition = self._check, self._repetition
        if check and repetition:
            return Message(check.title, f"{repetition.title} {repetition.detail}", theme.DANGER)
        note = check or repetition
        return from_note(note, theme.DANGER) if note else None


def open_match(context: ScreenContext, place: ToMatch) -> PlayScreen:
    engine = engine_for(place.saved.setup, context.app.settings, context.rng.getrandbits(30))
    match = Match(place.saved, engine, context.app.store, place.slot)
    return PlayScreen(context, match, place.mission)
