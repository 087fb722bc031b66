"""A game between the player and an opponent, saved after every change."""

from game.bot import Engine
from game.bot.draws import accepts_draw
from game.engine.request import Limits
from game.match.opponent import Opponent
from game.rules import Game, Move, Outcome, Reason, Side
from game.storage.games import Slot
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.storage.terms import OWN_ENGINE


class Match:
    def __init__(
        self, saved: SavedGame, engine: Engine | None, store: Store, slot: Slot | None = None
    ) -> None:
        self.saved = saved
        self.terms = saved.terms
        self.opponent = Opponent(engine) if engine else None
        self.reply_held = False  # the opponent thinks, but waits to move
        self._store = store
        self._slot = slot or Slot()
        # A set-up that is over before it begins is shown, but is no game to keep.
        saved.outcome = saved.game.outcome()

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def outcome(self) -> Outcome | None:
        return self.saved.outcome

    @property
    def turn(self) -> Side:
        return self.game.position.turn

    @property
    def player(self) -> Side:
        """The side of the person at the controls."""
        return self.terms.side if self.opponent else self.turn

    @property
    def opponent_name(self) -> str:
        return self.opponent.engine.name if self.opponent else ""

    @property
    def players_turn(self) -> bool:
        return not self.outcome and self.turn is self.player

    @property
    def plies_played(self) -> int:
        return len(self.game.moves) - len(self.terms.given_moves)

    @property
    def can_undo(self) -> bool:
        return not self.outcome and self.plies_played >= self._plies_to_undo()

    def update(self, seconds: float) -> None:
        if self.outcome:
            return
        if self.players_turn or not self.opponent:
            self._run_clock(seconds)
            return
        self._run_clock(self.opponent.think(self.game, self._limits(), seconds))
        if not self.outcome and not self.reply_held and (move := self.opponent.take_move()):
            self._play(move)

    def play(self, move: Move) -> None:
        """Play the player's move. Raises IllegalMoveError; does nothing out of turn."""
        if self.players_turn:
            self._play(move)

    def undo(self) -> None:
        """Take back the player's last move, and the answer to it."""
        if not self.can_undo:
            return
        for _ in range(self._plies_to_undo()):
            self.game.undo()
            if control := self.terms.time_control:  # or undoing would mint time
                left = self.saved.seconds_left[self.turn]
                self.saved.seconds_left[self.turn] = max(left - control.increment, min(left, 1))
        if self.opponent:
            self.opponent.cancel()
        self.note_help()

    def note_help(self) -> None:
        self.saved.assisted = True
        self._save()

    def reseat(self, engine: Engine) -> None:
        """Put another engine, or a fresh start of the same one, in the opponent's place."""
        if self.opponent:
            self.opponent.engine.close()
            self.opponent = Opponent(engine)

    def resign(self, side: Side) -> None:
        self._end(Outcome(side.opponent, Reason.RESIGNATION))

    def offer_draw(self) -> bool:
        """Put a draw to the opponent. A second player has agreed before this is called."""
        bot = self.opponent
        accepted = not bot or accepts_draw(self.game, self.player.opponent, bot.last_score)
        if accepted:
            self._end(Outcome(None, Reason.AGREEMENT))
        return accepted

    def close(self) -> None:
        if self.opponent:
            self.opponent.engine.close()
        if self.terms.time_control and not self.outcome:
            self._save()

    def _plies_to_undo(self) -> int:
        return 2 if self.opponent and self.turn is self.player else 1

    def _limits(self) -> Limits:
        if not (control := self.terms.time_control):
            return Limits()
        red, black = (int(self.saved.seconds_left[side] * 1000) for side in Side)
        return Limits(clock=(red, black, control.increment * 1000))

    def _run_clock(self, seconds: float) -> None:
        """The clocks start with the first move."""
        left = self.saved.seconds_left
        if left and self.plies_played:
            left[self.turn] = max(0.0, left[self.turn] - seconds)
            if not left[self.turn]:
                self._end(Outcome(self.turn.opponent, Reason.TIME))

    def _play(self, move: Move) -> None:
        mover = self.turn
        self.game.play(move)
        if control := self.terms.time_control:
            self.saved.seconds_left[mover] += control.increment
        if outcome := self.game.outcome():
            self._end(outcome)
        else:
            self._save()

    def _end(self, outcome: Outcome) -> None:
        if self.outcome:
            return
        self.saved.outcome = outcome
        self._save()
        if self.opponent:
            self.opponent.engine.close()

    def _save(self) -> None:
        if self.terms.opponent == OWN_ENGINE:
            self.saved.engine_name = self.opponent_name
        if self.plies_played or self._slot.path or self.outcome:
            self._store.save_game(self.saved, self._slot)
