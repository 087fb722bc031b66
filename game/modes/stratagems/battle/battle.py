"""A battle under way: the game that a match plays in, the ploys used, and the coming of night."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.modes.stratagems.battle.deployment import Deployment, made_possible
from game.modes.stratagems.battle.ploys import ENEMY, PLAYER, PloyUse, uses_of
from game.modes.stratagems.cards import Card, Family, Perk, card_with
from game.rules import Game, Move, Outcome, Piece, Position, Reason, Side
from game.rules.points import Point, point_name, point_named

DAYLIGHT = 30  # the player's moves before night falls


class Ending(StrEnum):
    """How a battle ended. All but the first cost a banner."""

    WON = "won"
    LOST = "lost"  # by the rules
    DRAWN = "drawn"
    NIGHTFALL = "nightfall"
    NO_ATTACKERS = "no attackers"
    RETREAT = "retreat"


class Turn(NamedTuple):
    """One side's turn: a move or a ploy."""

    before: Position
    after: Position
    action: Move | PloyUse

    @property
    def text(self) -> str:
        """As `Battle.play` reads it: `h2e2`, or a card's id and the points picked."""
        if isinstance(self.action, Move):
            return self.action.iccs()
        return " ".join([self.action.card.id, *map(point_name, self.action.picks)])


class Battle:
    """A battle's turns so far.

    A match plays its moves straight into `game`. No move leads to the position after a ploy, so
    that begins a new game, for the match to go on with.
    """

    def __init__(self, start: Deployment, hands: Mapping[Side, Sequence[Card]]) -> None:
        self.start, self.hands = start, hands
        self.game = Game.from_position(start.position)
        later = card_with(Perk.LATER_NIGHT, hands[PLAYER])
        self.daylight = DAYLIGHT + (later.amount if later else 0)
        self._earlier: list[Turn] = []  # before `game` began

    def turns(self) -> list[Turn]:
        game = self.game
        return [*self._earlier, *map(Turn, game.positions, game.positions[1:], game.moves)]

    @property
    def moves_left(self) -> int:
        """The player's moves until night falls."""
        return self.daylight - (len(self._earlier) + len(self.game.moves) + 1) // 2

    def is_spent(self, card: Card) -> bool:
        """Whether `card` is a ploy that has been used."""
        return any(isinstance(it, PloyUse) and it.card is card for _, _, it in self._earlier)

    def uses_of(self, card: Card) -> Iterator[PloyUse]:
        """The ways in which the player may use `card` now. There are none unless it is a ploy."""
        is_ready = card.family is Family.PLOY and not self.is_spent(card)
        if is_ready and card in self.hands[PLAYER] and self.game.position.turn is PLAYER:
            yield from uses_of(card, self.game.position, self._fallen())

    def use(self, ploy: PloyUse) -> None:
        """Use a ploy, as `uses_of` gave it."""
        game = Game.from_position(made_possible(ploy.after))
        self._earlier = [*self.turns(), Turn(self.game.position, game.position, ploy)]
        self.game = game

    def play(self, text: str) -> None:
        """Take a turn that was stored as its `text`. Raises ValueError if it cannot be taken."""
        card_id, _, names = text.partition(" ")
        if not names:
            self.game.play(Move.from_iccs(text))
            return
        picks = tuple(map(point_named, names.split()))
        for ploy in self.uses_of(Card.from_stored(card_id)):
            if ploy.picks == picks:
                self.use(ploy)
                return
        raise ValueError(f"the ploy {text!r} cannot be used here")

    def ending(self, outcome: Outcome | None) -> Ending | None:
        """How the battle has ended, given the game's own `outcome`; or None if it goes on."""
        if outcome and outcome.reason is Reason.RESIGNATION:
            return Ending.RETREAT
        if outcome and outcome.winner:
            return Ending.WON if outcome.winner is PLAYER else Ending.LOST
        if self.moves_left <= 0:
            return Ending.NIGHTFALL
        if self.game.position.turn is PLAYER and self._is_hopeless():
            return Ending.NO_ATTACKERS
        return Ending.DRAWN if outcome else None

    def _is_hopeless(self) -> bool:
        """Whether the player has no attacker, and no ploy that could bring one."""
        position = self.game.position
        return not position.attackers(PLAYER) and not any(
            ploy.after.attackers(PLAYER)
            for card in self.hands[PLAYER]
            for ploy in self.uses_of(card)
        )

    def _fallen(self) -> list[Piece]:
        return [
            piece
            for before, _, action in self.turns()
            if before.turn is ENEMY and isinstance(action, Move)
            if (piece := before.board[action.target])
        ]


def changed_points(turn: Turn) -> list[Point]:
    """The points on which a turn has left a piece that was not there."""
    return [at for at, piece in turn.after.pieces() if piece != turn.before.board[at]]
