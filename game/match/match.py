"""A game between two players. The match keeps the turns and the clocks, and says when it is over.

It asks each `Player` for moves and passes offers between them, without knowing what kind they are.
"""

from collections.abc import Callable, Mapping

from game.language import Phrase
from game.match.clocks import Clocks
from game.match.player import MoveRequest, Offer, OfferKind, Player
from game.match.result import MatchResult, MissionStatus, mate_given
from game.profile.games.saved_game import SavedGame
from game.rules import Game, Move, Outcome, Reason, Side


class Match:
    """Runs a new or resumed `SavedGame`. Call `update` once a step, and `close` on leaving."""

    def __init__(
        self,
        saved: SavedGame,
        players: Mapping[Side, Player],
        on_change: Callable[["Match"], object] = lambda match: None,
        judge_mission: Callable[[SavedGame], MissionStatus | None] = lambda saved: None,
    ) -> None:
        """`on_change` is called whenever there is something new to save."""
        self.saved = saved
        self.setup = saved.setup
        self.players = dict(players)
        self.clocks = Clocks(saved)
        self.mission: MissionStatus | None = None
        self.result: MatchResult | None = None
        self._on_change, self._judge_mission = on_change, judge_mission
        self._request: MoveRequest | None = None
        self._offer: Offer | None = None  # that has yet to be answered
        saved.outcome = saved.game.outcome()
        self._judge()
        self._ask_for_move()
        self._note_engines_name()
        # A set-up that is over before it begins is shown, but is no game to save.
        if self.result and not saved.outcome:
            on_change(self)

    @property
    def game(self) -> Game:
        """All that either side knows. Whoever plays, advises or shows a side gets its `view`."""
        return self.saved.game

    def view(self, side: Side) -> Game:
        """A copy of the game as `side` may see it. Two who share a screen see the same."""
        is_shared = self.players[side] is self.players[side.opponent]
        return self.game.copy() if is_shared else self.game.seen_by(side)

    def common_view(self) -> Game:
        """A copy with only what both sides know: all that one may let slip to the other."""
        return self.game.seen_by(Side.RED).seen_by(Side.BLACK)

    @property
    def plies(self) -> int:
        return len(self.game.moves)

    @property
    def turn(self) -> Side:
        return self.game.position.turn

    @property
    def outcome(self) -> Outcome | None:
        """How the game itself ended. A mission can end the match with none."""
        return self.saved.outcome

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @property
    def is_against_the_clock(self) -> bool:
        """Whether time that passes could still lose the game."""
        return bool(self.setup.time_control) and not self.is_over

    @property
    def failure(self) -> Phrase | None:
        """Why the side to move will not, until it is given another player."""
        return self.players[self.turn].failure

    def sides_of(self, player: Player) -> list[Side]:
        return [side for side in Side if self.players[side] is player]

    # Time and answers

    def update(self, seconds: float, hold_move: bool = False) -> Move | None:
        """Let time pass for the side to move, and then `collect_answers`."""
        if self.is_over:
            return None
        charged = self.players[self.turn].think(seconds)
        self._note_engines_name()
        # The clocks start with the first move.
        if self.saved.plies_played and self.clocks.run(charged):
            self._end(Outcome(self.turn.opponent, Reason.TIME))
        return self.collect_answers(hold_move)

    def collect_answers(self, hold_move: bool = False) -> Move | None:
        """Act on an accepted offer, or else play the move that has come, unless told to hold it.

        Returns that move as it was chosen, which does not say what it reveals.
        """
        if not self._request or self._settle_offer():
            return None
        mover, other = self.players[self.turn], self.players[self.turn.opponent]
        move = self._request.move if other is mover or other.is_ready_for_reply() else None
        if move and not hold_move:
            self._play(move)
        return move

    def turns_piece(self, move: Move) -> bool:
        return self.game.position.turns_piece(move)

    # What a side can do besides moving

    def can_take_back(self, side: Side) -> bool:
        """Whether the player of `side` has a move to take back."""
        return not self.is_over and self.saved.plies_played >= self._plies_to_take_back(side)

    def offer(self, kind: OfferKind, side: Side) -> Offer:
        """Put an offer from `side` to the other. It lapses at the next move or offer."""
        offer = Offer(kind, side.opponent, self.view(side.opponent))
        if self.is_over or (kind is OfferKind.TAKE_BACK and not self.can_take_back(side)):
            offer.accepted = False
        else:
            self._offer = offer
            self.players[offer.side].consider(offer)
            self._settle_offer()
        return offer

    def resign(self, side: Side) -> None:
        self._end(Outcome(side.opponent, Reason.RESIGNATION))

    def continue_with(self, game: Game) -> None:
        """Play on in another game, whose start no move of this one leads to."""
        if not self.is_over:
            self.saved.game, self._offer = game, None
            for player in self.players.values():
                player.cancel()
            self._after_turn()

    def note_help(self) -> None:
        """The player has been given a hint, which costs the game its rating and some stars."""
        if not self.is_over:
            self.saved.note_help()
            self._changed()

    def note_said(self, line_id: str) -> None:
        """The opponent has spoken a line, which is not to come again if the game is resumed."""
        if not self.is_over:
            self.saved.said.append(line_id)
            self._on_change(self)

    def reseat(self, side: Side, player: Player) -> None:
        """Put another player in a seat, such as a fresh start of an engine that has failed."""
        self.players[side].close()
        self.players[side] = player
        if side is self.turn:
            self._ask_for_move()

    def close(self) -> None:
        for player in self.players.values():
            player.close()
        if self.is_against_the_clock:  # the clocks have run since the last move
            self._on_change(self)

    # Changing the game

    def _play(self, move: Move) -> None:
        deal = self.saved.deal
        self.game.play(deal.reveal(self.game.position, move) if deal else move)
        self.clocks.note_move()
        self._offer = None
        self._after_turn()

    def _after_turn(self) -> None:
        if outcome := self.game.outcome():
            self._end(outcome)
        else:
            self._changed()
            self._ask_for_move()

    def _settle_offer(self) -> bool:
        """Act on the offer if it has been accepted, and say whether it has."""
        if not (offer := self._offer) or not offer.accepted:
            return False
        self._offer = None
        if offer.kind is OfferKind.DRAW:
            self._end(Outcome(None, Reason.AGREEMENT))
        else:
            self._take_back(offer.side.opponent)
        return True

    def _plies_to_take_back(self, side: Side) -> int:
        """The last move of that side's player, and any reply to it."""
        return 1 if self.players[self.turn.opponent] is self.players[side] else 2

    def _take_back(self, side: Side) -> None:
        for _ in range(self._plies_to_take_back(side)):
            self.game.undo()
            self.clocks.note_undo()
        for player in self.players.values():
            player.cancel()
        self.note_help()
        self._ask_for_move()

    def _end(self, outcome: Outcome) -> None:
        if not self.is_over:
            self.saved.outcome, self.saved.said = outcome, []
            self.saved.mate = str(mate_given(self.saved, outcome) or "")
            self._changed()

    def _changed(self) -> None:
        self._judge()
        self._on_change(self)

    def _judge(self) -> None:
        """See how the mission stands, and end the match if that or the game is decided."""
        self.mission = self._judge_mission(self.saved)
        if self.outcome or (self.mission and self.mission.won is not None):
            self.result, self._request = MatchResult(self.saved, self.mission), None
            for player in self.players.values():
                player.close()

    def _ask_for_move(self) -> None:
        if self.is_over:
            return
        player = self.players[self.turn]
        if player.thinks_afresh:
            self.clocks.begin_move()
        self._request = MoveRequest(self.view(self.turn), self.clocks.limits())
        player.ask_for_move(self._request)

    def _note_engines_name(self) -> None:
        self.saved.engine_name = self.players[self.setup.side.opponent].name
