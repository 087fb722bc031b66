"""The game being played. Its state is in the match; this shows it and passes on the input."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.coach.aids import hanging
from game.coach.explain import explain_check, explain_outcome, explain_repetition, how_it_moves
from game.language import Phrase
from game.match.match import Match
from game.match.presets import LOW_TIME
from game.records import Record
from game.rules import Move, Side
from game.rules.moves import in_check, legal_moves
from game.rules.points import Point
from game.scenes import evaluation_card
from game.scenes.board_screen import CARD_HEIGHT, from_note
from game.scenes.coaching import Coaching
from game.scenes.game_screen import GameScreen
from game.scenes.names import player_names
from game.scenes.pause import Pause
from game.storage.settings import Aids
from game.storage.terms import LADDER
from game.ui import theme
from game.ui.cards import Message, MessageCard
from game.ui.layout import BUTTON_HEIGHT, Box, columns, cut_bottom, cut_right
from game.ui.marks import Mark, Shape, arrow
from game.ui.plate import clock_text
from game.ui.widgets import Action, Button, Widget, Words, button_row

if TYPE_CHECKING:
    from game.scenes.director import Director

_RESULT_DELAY = 0.9  # seconds for the last move to sink in
_AIDED_LEVELS = (1, 2)


class Play(GameScreen):
    def __init__(self, go: "Director", match: Match) -> None:
        terms = match.terms
        names = player_names(terms.opponent, terms.side, match.opponent_name)
        super().__init__(go, match.game, names, terms.side, len(match.game.moves))
        self.match = match
        self.coaching = Coaching(self.app, go.analyst())
        self._queued: Move | None = None  # made while the opponent was still to move
        self._situation: Message | None = None
        self._hanging: set[Point] = set()
        self._plies_seen = len(match.game.moves)
        self._ending = False
        self._stars_before = self._stars()
        self.follow_cursor()

    # Keeping up with the match

    def update(self, seconds: float) -> None:
        match = self.match
        if self.app.minimised and match.terms.time_control and not match.outcome:
            self.pause()
            return
        self.coaching.update()
        match.reply_held = self.coaching.doubts_move
        match.update(seconds)
        self._catch_up()
        if self._queued and match.players_turn:
            move, self._queued = self._queued, None
            self.offer(move)
        self._update_plates()

    def _catch_up(self) -> None:
        if len(self.match.game.moves) != self._plies_seen:
            self._plies_seen = len(self.match.game.moves)
            self.go_to_end()
        if self.match.outcome and not self._ending:
            self._ending = True
            self.coaching.clear()
            self.go_to_end()
            self.later(_RESULT_DELAY, self._show_result)

    def follow_cursor(self) -> None:
        super().follow_cursor()
        match, position = self.match, self.cursor.game.position
        live = self.cursor.at_end and not match.outcome
        self.board.movable = {match.player} if live else set()
        if not live:
            self.board.deselect()
        elif not match.players_turn:
            self.board.legal = legal_moves(position.with_turn(match.player))
        self._hanging = hanging(position, match.player) if live and self._aided() else set()
        self._situation = None
        if repetition := explain_repetition(self.cursor.game):
            self._situation = from_note(repetition, theme.DANGER)
        elif in_check(position):
            self._situation = from_note(explain_check(position), theme.DANGER)
        self._update_plates()

    def _update_plates(self) -> None:
        match = self.match
        for side, plate in self.plates.items():
            before = (plate.name, plate.status, plate.active, plate.clock)
            plate.active = side is match.turn and not match.outcome
            plate.status = self._status(side)
            if match.opponent and side is not match.player and match.terms.opponent not in LADDER:
                plate.name = match.opponent_name
            if (seconds := match.saved.seconds_left.get(side)) is not None:
                plate.clock, plate.clock_is_low = clock_text(seconds), seconds <= LOW_TIME
                if plate.clock_is_low and side is match.player and plate.clock != before[-1]:
                    self.app.audio.play("tick")
            if before != (plate.name, plate.status, plate.active, plate.clock):
                self.app.redraw()

    def _status(self, side: Side) -> Words:
        match, active = self.match, self.plates[side].active
        if not match.opponent or side is match.player:
            return Phrase("Your move") if active else ""
        if match.opponent.error:
            return Phrase("Not answering")
        if active:
            dots = 3 if self.app.settings.reduced_motion else 1 + int(self.app.timeline.now * 3) % 3
            return Phrase("Thinking{dots}", dots="." * dots)
        if match.terms.opponent in LADDER:
            return Phrase("Level {level} of 8", level=match.terms.opponent)
        return Phrase("Your engine")

    def _aided(self) -> bool:
        aids = self.app.settings.aids
        first_levels = self.match.terms.opponent in _AIDED_LEVELS
        return aids is Aids.ALWAYS or (aids is Aids.FIRST_LEVELS and first_levels)

    def _stars(self) -> int:
        return self.app.store.progress.value.standing(self.match.terms.opponent).stars

    def _show_result(self) -> None:
        self.go.result(self, self.match.saved, self._stars() > self._stars_before)

    def resume(self) -> None:
        self.follow_cursor()  # the settings may have changed

    def close(self) -> None:
        self.match.close()
        self.coaching.close()

    def record(self) -> Record:
        return self.match.saved.to_record()

    # The player's actions

    def touch(self, point: Point) -> None:
        self._queued = None
        if not self.cursor.at_end:
            self.go_to_end()
        super().touch(point)

    def offer(self, move: Move) -> None:
        if self.match.players_turn:
            super().offer(move)
        elif not self.match.outcome:
            self.board.deselect()
            self._queued = move

    def play(self, move: Move) -> None:
        if outcome := self.match.loses_at_once(move):
            self.go.ask(
                Phrase("That move loses the game"),
                explain_outcome(self.match.game.after(move), outcome),
                (Phrase("Choose another"), None),
                (Phrase("Play it anyway"), partial(self._commit, move)),
            )
        else:
            self._commit(move)

    def _commit(self, move: Move) -> None:
        before = self.match.game.copy()
        self.coaching.clear()
        self.match.play(move)
        if self._aided() and self.match.opponent and not self.match.outcome:
            self.coaching.check(before, move)
        self._catch_up()

    def undo(self) -> None:
        self._queued = None
        self.coaching.clear()
        self.board.deselect()
        self.match.undo()
        self._catch_up()

    def hint(self) -> None:
        self.go_to_end()
        self.match.note_help()
        self.coaching.hint(self.match.game)

    def resign(self) -> None:
        self.go.ask(
            Phrase("Resign this game?"),
            Phrase("It will count as a win for {side}.", side=self.match.player.opponent),
            (Phrase("Resign"), self.match.resign),
            (Phrase("Keep playing"), None),
        )

    def offer_draw(self) -> None:
        if not self.match.opponent:
            self.go.ask(
                Phrase("{side} offers a draw", side=self.match.turn),
                Phrase("Does {side} accept?", side=self.match.turn.opponent),
                (Phrase("Accept"), self.match.offer_draw),
                (Phrase("Keep playing"), None),
            )
        elif not self.match.offer_draw():
            why = Phrase("Your opponent thinks there is still something to play for.")
            self.remark(Message(Phrase("The draw is declined."), why, theme.GOLD))

    def pause(self) -> None:
        self.app.push(Pause(self.go))

    def shortcuts(self) -> Mapping[str, Action | None]:
        match = self.match
        return {
            **super().shortcuts(),
            "ctrl+z": self.undo if match.can_undo else None,
            "ctrl+h": self.hint if match.players_turn else None,
            "ctrl+d": None if match.outcome else self.offer_draw,
            "ctrl+r": None if match.outcome else self.resign,
            "ctrl+p": self.pause,
        }

    # What is shown

    def marks(self) -> Iterator[Mark]:
        yield from super().marks()
        if self.cursor.at_end:
            yield from (Mark(Shape.WARNING, point) for point in self._hanging)
            yield from self.coaching.marks()
            if self._queued:
                yield arrow(self._queued, theme.LAST_MOVE)

    def panel(self, area: Box) -> Iterator[Widget]:
        plates = list(self.place_plates(area))
        lower, upper = cut_bottom(area, BUTTON_HEIGHT - 4), cut_bottom(area, BUTTON_HEIGHT - 4, 8)
        yield from self._buttons(upper, lower)
        yield MessageCard(cut_bottom(area, CARD_HEIGHT), self.message(self._usual_message()))
        if self.app.settings.show_evaluation:
            box = cut_bottom(area, evaluation_card.HEIGHT)
            yield evaluation_card.EvaluationCard(box, self.board.position, self.match.terms.side)
        yield from self.score_sheet(area)
        yield from plates

    def _buttons(self, upper: Box, lower: Box) -> Iterator[Widget]:
        keys, bot = self.shortcuts(), self.match.opponent
        if self.coaching.warning:
            back, on = columns(upper, 2, 8)
            yield Button(back, Phrase("Take it back"), self.undo, primary=True, size=16)
            yield Button(on, Phrase("Play on"), self.coaching.clear, size=16)
        elif bot and bot.error:
            yield Button(upper, Phrase("Try again"), bot.cancel, primary=True)
        else:
            guide = cut_right(upper, 46, 8)
            yield from button_row(
                upper,
                (Phrase("Undo"), keys["ctrl+z"]),
                (Phrase("Hint"), keys["ctrl+h"]),
                (Phrase("Flip"), self.flip),
            )
            yield Button(guide, Phrase("Reference"), self.go.reference, icon="book")
        pause = cut_right(lower, 46, 8)
        yield from button_row(
            lower,
            (Phrase("Offer draw"), keys["ctrl+d"]),
            (Phrase("Resign"), keys["ctrl+r"]),
            (Phrase("Menu"), self.back),
        )
        yield Button(pause, Phrase("Pause and settings"), self.pause, icon="pause")

    def _usual_message(self) -> Message:
        match = self.match
        if match.outcome:
            return Message(Phrase("The game is over."), explain_outcome(match.game, match.outcome))
        if match.opponent and match.opponent.error:
            kept = Phrase("The engine failed. Your game is kept.")
            return Message(kept, match.opponent.error.message, theme.DANGER)
        if not self.cursor.at_end:
            way_back = Phrase("Click the board, or press End, to return to the game.")
            return Message(Phrase("You are looking back."), way_back, theme.GOLD)
        if urgent := self.coaching.warning or self.coaching.advice() or self._situation:
            return urgent
        title = Phrase("{side} to move.", side=match.turn)
        held = (
            None if self.board.selected is None else self.board.position.board[self.board.selected]
        )
        if held:
            return Message(title, how_it_moves(held.kind))
        if self._queued:
            return Message(title, Phrase("Your move will follow. Click the board to cancel it."))
        if self._hanging:
            return Message(title, Phrase("A piece with a warning sign is in danger."))
        if match.plies_played < 2 and match.players_turn:
            return Message(title, Phrase("Click a piece and then a point, or drag it there."))
        return Message(title)
