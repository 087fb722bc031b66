"""The game being played. Its state is in the match; this shows it and passes on the input."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.coach.aids import hanging
from game.coach.explain import explain_check, explain_outcome, explain_repetition, how_it_moves
from game.language import Phrase
from game.match.match import Match
from game.records import Record
from game.rules import Game, Move, Position, Side
from game.rules.history import loses_at_once
from game.rules.moves import in_check, legal_moves
from game.rules.points import Point
from game.rules.refusal import Cause, why_illegal
from game.scenes import evaluation_card
from game.scenes.board_screen import CARD_HEIGHT, from_note
from game.scenes.coaching import Coaching
from game.scenes.engines import opponent_engine
from game.scenes.game_screen import GameScreen
from game.scenes.names import player_names
from game.scenes.pause import Pause
from game.scenes.seats import show_emblem, update_plate
from game.storage.settings import Aids, Settings
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, columns, cut_bottom, cut_right
from game.ui.widgets.basic import Action, Button, Widget, Words, button_row
from game.ui.widgets.cards import Message, MessageCard

if TYPE_CHECKING:
    from game.scenes.director import Director

_RESULT_DELAY = 0.9  # seconds for the last move to sink in
_AIDED_LEVELS = (1, 2)
# What the opponent's move may yet change, for a move made ahead of it.
_MAY_PASS = (Cause.OWN_PIECE, Cause.INTO_CHECK, Cause.STILL_IN_CHECK, Cause.FLYING_GENERAL)


class Play(GameScreen):
    def __init__(self, go: "Director", match: Match) -> None:
        terms = match.terms
        names = _names(match, go.app.settings)
        super().__init__(go, match.game, names, terms.side, len(match.game.moves))
        show_emblem(self.plates, terms.opponent, terms.side)
        self.match = match
        self.coaching = Coaching(self.app)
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
        if self.coaching.shows_hint and not match.saved.assisted:
            match.note_help()
        if self.coaching.warning:
            self._queued = None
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
        self._hanging = hanging(position, match.player) if live and self._aided() else set()
        self._situation = _situation(self.cursor.game)
        self._update_plates()

    def moves_offered(self, position: Position) -> list[Move]:
        """The player's own moves, even on the opponent's turn, since one may be made ahead."""
        player = self.match.player
        general = position.general(player.opponent)
        return [move for move in legal_moves(position.with_turn(player)) if move.target != general]

    def _update_plates(self) -> None:
        for plate in self.plates.values():
            update_plate(self.app, plate, self.match, awaits_player=bool(self.coaching.warning))

    def _aided(self) -> bool:
        aids = self.app.settings.aids
        first_levels = self.match.terms.opponent in _AIDED_LEVELS
        return aids is Aids.ALWAYS or (aids is Aids.FIRST_LEVELS and first_levels)

    def _stars(self) -> int:
        return self.app.store.progress.value.standing(self.match.terms.opponent).stars

    def _show_result(self) -> None:
        self.go.result(self, self.match.saved, self._stars() > self._stars_before)

    def resume(self) -> None:
        # The settings may have changed.
        player = self.match.player
        self.plates[player].name = _names(self.match, self.app.settings)[player]
        self.follow_cursor()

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
            return
        ahead = self.board.position.with_turn(self.match.player)
        refusal = why_illegal(ahead, move)
        if refusal and refusal.cause not in _MAY_PASS:
            self.refuse(ahead, move, refusal)
        elif not self.match.outcome:
            self.board.deselect()
            self._queued = move

    def play(self, move: Move) -> None:
        if outcome := loses_at_once(self.match.game, move):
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
        self.coaching.hint(self.match.game)

    def resign(self) -> None:
        match, stay = self.match, (Phrase("Keep playing"), None)
        if match.opponent:
            text = Phrase("It will count as a win for {side}.", side=match.player.opponent)
            answers = [(Phrase("Resign"), partial(match.resign, match.player))]
        else:
            text = Phrase("The other side will win.")
            answers = [(Phrase("{side} resigns", side=s), partial(match.resign, s)) for s in Side]
        self.go.ask(Phrase("Resign this game?"), text, *answers, stay)

    def retry_engine(self) -> None:
        if engine := opponent_engine(self.app.settings, self.match.terms.opponent):
            self.match.reseat(engine)

    def offer_draw(self) -> None:
        if not self.match.opponent:
            self.go.ask(
                Phrase("A draw is offered"),
                Phrase("Do both players agree?"),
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
            yield Button(upper, Phrase("Try again"), self.retry_engine, primary=True)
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
        if held := self.board.held:
            return Message(title, how_it_moves(held.kind))
        if self._queued:
            return Message(title, Phrase("Your move will follow. Click the board to cancel it."))
        if self._hanging:
            return Message(title, Phrase("A piece with a warning sign is in danger."))
        if match.plies_played < 2 and match.players_turn:
            return Message(title, Phrase("Click a piece and then a point, or drag it there."))
        return Message(title)


def _names(match: Match, settings: Settings) -> dict[Side, Words]:
    terms = match.terms
    return player_names(terms.opponent, terms.side, match.opponent_name, settings.player_name)


def _situation(game: Game) -> Message | None:
    """A check, a repetition, or both."""
    check = explain_check(game.position) if in_check(game.position) else None
    repetition = explain_repetition(game)
    if check and repetition:
        return Message(check.title, f"{repetition.title} {repetition.detail}", theme.DANGER)
    note = check or repetition
    return from_note(note, theme.DANGER) if note else None
