"""Which cards' seals sit on which pieces, and which cards a turn has put to work."""

from collections.abc import Iterator, Mapping, Sequence

from game.modes.stratagems.battle.battle import Battle, Turn, changed_points
from game.modes.stratagems.cards import Card, rules_under
from game.rules import Move, Piece, Position, Side
from game.rules.moves import checks_on, in_check, reachable_points
from game.rules.points import Point


def marched_pieces(hands: Mapping[Side, Sequence[Card]]) -> dict[tuple[Side, Card], Piece]:
    """The kind of piece that each March card changes, by its holder and the card."""
    held = [(side, card) for side in Side for card in hands[side] if card.rules]
    return {each: changed.piece for each in held for changed in rules_under([each]).changes}


class Seals:
    """Follows the cards of one battle on its board."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._marches = marched_pieces(battle.hands)
        # The rules as they would be without each of those cards.
        self._without = {each: rules_under(set(self._marches) - {each}) for each in self._marches}

    def after(self, turns: Sequence[Turn]) -> dict[Point, list[tuple[Side, Card]]]:
        """The cards, with their holders, that have changed each piece after the first `turns`."""
        position, brought = self._battle.start
        # These follow one piece, while a March card marks every piece of its kind.
        tokens = {at: (piece.side, brought[at]) for at, piece in position.pieces() if at in brought}
        for turn in turns:
            before, position, action = turn
            if isinstance(action, Move):
                tokens.pop(action.target, None)
                if action.origin in tokens:
                    tokens[action.target] = tokens.pop(action.origin)
            else:
                tokens = {at: it for at, it in tokens.items() if position.board[at]}
                tokens |= dict.fromkeys(changed_points(turn), (before.turn, action.card))
        seals = {
            at: [held for held, changed in self._marches.items() if changed == piece]
            + ([tokens[at]] if at in tokens else [])
            for at, piece in position.pieces()
        }
        return {at: cards for at, cards in seals.items() if cards}

    def marches_at_work(self, turn: Turn) -> Iterator[tuple[Side, Card]]:
        """The March cards without which the turn's move, check or trap would not be."""
        for (side, card), piece in self._marches.items():
            if side is not turn.before.turn:
                continue
            without = self._without[side, card]
            before, after = (each._replace(rules=without) for each in (turn.before, turn.after))
            if piece.side is not side:  # it hobbles the enemy, which tells when he must flee
                is_at_work = in_check(turn.after)
            else:
                is_at_work = _is_new_move(before, turn) or any(
                    check.general not in reachable_points(after, check.attacker)
                    for check in checks_on(turn.after, side.opponent)
                )
            if is_at_work:
                yield side, card


def _is_new_move(without: Position, turn: Turn) -> bool:
    move = turn.action
    return isinstance(move, Move) and move.target not in reachable_points(without, move.origin)
