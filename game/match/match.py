"""A game between the player and an opponent, saved after every change."""

from datetime import date

from game.bot import Engine
from game.bot.characters import Character
from game.bot.draws import accepts_draw
from game.match.clocks import Clocks
from game.match.mates import mate_given
from game.match.premove import why_hopeless
from game.match.seated_engine import SeatedEngine
from game.profile.games.files import Slot
from game.profile.games.saved_game import SavedGame
from game.profile.games.scoring import mating_move
from game.profile.opponents import OpponentKind
from game.profile.settings import Aids
from game.profile.store import Store
from game.rules import Game, Move, Outcome, Position, Reason, Side
from game.rules.refusal import Refusal, why_illegal

_AIDED_LEVELS = (1, 2)


class Match:
    def __init__(
        self, saved: SavedGame, engine: Engine | None, store: Store, slot: Slot | None = None
    ) -> None:
        self.saved = saved
        self.setup = saved.setup
        self.clocks = Clocks(saved)
        self.bot: SeatedEngine | None = None
        self.reply_held = False  # the opponent thinks, but waits to move
        self.premove: Move | None = None  # made while the opponent was still to move
        self._store = store
        self._slot = slot or Slot()
        self._is_discarded = False
        self._stars_before = self._stars()
        if engine:
            self._seat(engine)
        # A set-up that is over before it begins is shown, but is no game to keep.
        saved.outcome = saved.game.outcome()
        self._note_engines_name()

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
        return self.setup.side if self.bot else self.turn

    @property
    def players_turn(self) -> bool:
        return not self.outcome and self.turn is self.player

    @property
    def plies_played(self) -> int:
        return len(self.game.moves) - len(self.setup.given_moves)

    @property
    def can_undo(self) -> bool:
        return not self.outcome and self.plies_played >= self._plies_to_undo()

    @property
    def aided(self) -> bool:
        """Whether the player is warned of danger."""
        aids, opponent = self._store.settings.value.aids, self.setup.opponent
        first_levels = isinstance(opponent, Character) and opponent.level in _AIDED_LEVELS
        return aids is Aids.ALWAYS or (aids is Aids.FIRST_LEVELS and first_levels)

    @property
    def stars_earned(self) -> int:
        return self._stars() - self._stars_before

    def why_refused(self, position: Position, move: Move) -> Refusal | None:
        """`position` is as if the player were to move. A move made ahead is judged leniently."""
        return (why_illegal if self.players_turn else why_hopeless)(position, move)

    def take_premove(self) -> Move | None:
        """The move made ahead, once its turn has come. It has yet to be judged."""
        if not self.players_turn:
            return None
        move, self.premove = self.premove, None
        return move

    def update(self, seconds: float) -> None:
        if self.outcome:
            return
        self._note_engines_name()
        if self.players_turn or not self.bot:
            self._run_clock(seconds)
            return
        if self.setup.opponent is OpponentKind.OWN_ENGINE:  # its options may change during the game
            self.bot.engine.configure(self._store.settings.value.options_of(self._engine_path))
        self._run_clock(self.bot.think(self.game, self.clocks.limits(), seconds))
        if not self.outcome and not self.reply_held and (move := self.bot.take_move()):
            self._play(move)

    def play(self, move: Move) -> None:
        """Play the player's move, or out of turn keep it for later. Raises IllegalMoveError."""
        if self.players_turn:
            self._play(move)
        elif not self.outcome:
            self.premove = move

    def undo(self) -> None:
        """Take back the player's last move, and the answer to it."""
        if not self.can_undo:
            return
        self.premove = None
        for _ in range(self._plies_to_undo()):
            self.game.undo()
            self.clocks.note_undo()
        if self.bot:
            self.bot.cancel()
        self.note_help()

    def note_help(self) -> None:
        self.saved.note_help()
        self._save()

    def note_said(self, line: str) -> None:
        self.saved.said.append(line)
        self._save()

    def reseat(self, engine: Engine) -> None:
        """Put another engine, or a fresh start of the same one, in the opponent's place."""
        if self.bot:
            self.bot.engine.close()
            self._seat(engine)

    def resign(self, side: Side) -> None:
        self._end(Outcome(side.opponent, Reason.RESIGNATION))

    def offer_draw(self) -> bool:
        """Put a draw to the opponent. A second player has agreed before this is called."""
        bot = self.bot
        accepted = not bot or accepts_draw(self.game, self.player.opponent, bot.last_score)
        if accepted:
            self._end(Outcome(None, Reason.AGREEMENT))
        return accepted

    def discard(self) -> None:
        """Stop keeping the game, as when a skirmish has been decided."""
        self._is_discarded = True
        self._store.discard_game(self._slot)

    def close(self) -> None:
        if self.bot:
            self.bot.engine.close()
        if self.setup.time_control and not self.outcome:
            self._save()

    def _note_engines_name(self) -> None:
        """An outside engine tells it only once it has started."""
        if self.bot and self.setup.opponent is OpponentKind.OWN_ENGINE:
            self.saved.engine_name = self.bot.engine.name

    def _stars(self) -> int:
        level = self.setup.ladder_level
        return self._store.progress.value.standing(level).stars if level else 0

    def _plies_to_undo(self) -> int:
        return 2 if self.bot and self.turn is self.player else 1

    def _run_clock(self, seconds: float) -> None:
        """The clocks start with the first move."""
        if self.plies_played and self.clocks.run(seconds):
            self._end(Outcome(self.turn.opponent, Reason.TIME))

    def _seat(self, engine: Engine) -> None:
        self.bot = SeatedEngine(engine)
        self._engine_path = self._store.settings.value.engine_path
        if self.turn is not self.player:  # its thinking starts again, and so does its limit
            self.clocks.begin_move()

    def _play(self, move: Move) -> None:
        self.game.play(move)
        self.clocks.note_move()
        if outcome := self.game.outcome():
            self._end(outcome)
        else:
            self._save()

    def _end(self, outcome: Outcome) -> None:
        if self.outcome:
            return
        self.saved.outcome, self.premove = outcome, None
        self.saved.mate = str(mate_given(self.saved, outcome) or "")
        self._save()
        if self.setup.is_skirmish and (mate := mating_move(self.saved)):  # no kept game counts it
            self._store.progress.update(lambda progress: progress.add_mate(mate, date.today()))
        if self.bot:
            self.bot.engine.close()

    def _save(self) -> None:
        self._note_engines_name()
        if self._is_discarded or (self.setup.is_skirmish and self.outcome):
            return
        if self.plies_played or self._slot.path or self.outcome:
            self._store.save_game(self.saved, self._slot)
