"""A battle's score: captures times the combo, and then the mate.

Putting off a win in one move never pays. The enemy's pieces surrender at the mate for their plain
worth, so a capture gains only by its combo. Once such a win has been passed over there is no combo,
and each further move costs one of those to spare. A longer mate is not looked for, since a player
who has not seen it is not stalling.
"""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.coach.call_outs import winning_tactic
from game.coach.ideas.mates import name_mate
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import find_tactics
from game.language import Phrase
from game.modes.stratagems.battle.battle import Battle, Turn
from game.modes.stratagems.battle.ploys import ENEMY, PLAYER
from game.modes.stratagems.cards import Card, Perk, card_with
from game.rules import Kind, Move, Piece
from game.rules.moves import has_legal_move, in_check, legal_moves
from game.rules.points import Point
from game.rules.values import piece_value
from game.system.tasks import Steps, run_through

A_SOLDIER = 100
A_SPARE_MOVE = 300
A_NAMED_MATE = 1000
LARGEST_COMBO = 9
SPARE_MOVES = Phrase("Moves to spare")

_SMALL_FRY = (Kind.SOLDIER, Kind.ADVISOR, Kind.ELEPHANT)
_CHECKING_TACTICS = (TacticKind.DOUBLE_CHECK, TacticKind.DISCOVERED_CHECK)


class Source(StrEnum):
    """What points are given for. These are the lines of a run's tally."""

    CAPTURES = "captures"
    MATES = "mates"
    PRISONERS = "prisoners"
    PRIZES = "prizes"
    BANNERS = "banners"
    RANK = "rank"


class Gain(NamedTuple):
    """Some points, as they are shown: `what` is worth `each`, so many `times`."""

    source: Source
    what: Piece | Phrase
    each: int
    times: int
    point: Point  # that they fly from
    card: Card | None = None  # that added to them

    @property
    def points(self) -> int:
        return self.each * self.times


class TurnScore(NamedTuple):
    """What one turn did to the score."""

    gain: Gain | None
    combo: int  # afterwards
    fed_by: Phrase | None = None  # what raised the combo, other than a capture
    card: Card | None = None  # that raised it or kept it
    passed_mate: bool = False  # this is the turn that passed over a mate in one


class Scorer:
    """Works a battle's score out from its turns, one at a time."""

    def __init__(self, battle: Battle) -> None:
        self.combo = 1
        self.has_passed_mate = False
        self.scores: list[TurnScore] = []  # for each turn so far
        self._battle, self._hand = battle, battle.hands[PLAYER]
        self._quiet_moves = 0

    def score_next(self) -> Steps[TurnScore]:
        """Score the first turn that has not been. Nothing changes until the last step."""
        turn = self._battle.turns()[len(self.scores)]
        if turn.before.turn is ENEMY:
            score = self._enemys_turn(turn)
        else:
            score = yield from self._players_turn(turn)
        self.combo = score.combo
        self.scores.append(score)
        return score

    def catch_up(self) -> None:
        """Score every turn that is left, at once."""
        while len(self.scores) < len(self._battle.turns()):
            run_through(self.score_next())

    def victory(self) -> list[Gain]:
        """The points for having won: those for the mate, and then each piece that surrenders."""
        before, after, action = self._battle.turns()[-1]
        general, gains = after.general(ENEMY), []
        if spare := self._battle.moves_left:
            card = card_with(Perk.SPARE_MOVES, self._hand)
            each = A_SPARE_MOVE * (card.amount if card else 1)
            gains.append(Gain(Source.MATES, SPARE_MOVES, each, spare, general, card))
        mate = name_mate(before, action) if isinstance(action, Move) else None
        if mate and not self.has_passed_mate:
            gains.append(Gain(Source.MATES, mate.label, A_NAMED_MATE, 1, general))
        card = card_with(Perk.PRISONERS, self._hand)
        prisoners = [
            Gain(Source.PRISONERS, piece, worth, card.amount if card else 1, at, card)
            for at, piece in after.pieces(ENEMY)
            if (worth := round(A_SOLDIER * piece_value(after, at)))
        ]
        return gains + sorted(prisoners, key=lambda gain: gain.each)

    def _enemys_turn(self, turn: Turn) -> TurnScore:
        card = card_with(Perk.LOSSES_FEED, self._hand)
        if card and any(_taken(turn)) and not self.has_passed_mate:
            return TurnScore(None, self._raised(card.amount), card.name, card)
        return TurnScore(None, self.combo)

    def _players_turn(self, turn: Turn) -> Steps[TurnScore]:
        passes = not self.has_passed_mate and (yield from _passes_over_a_win(turn))
        tactic = yield from _tactic_in(turn)
        self.has_passed_mate |= passes
        combo, gain = 1 if self.has_passed_mate else self.combo, None
        for at, piece in _taken(turn):
            worth = round(A_SOLDIER * piece_value(turn.before, at))
            is_goat = piece.kind in _SMALL_FRY and not self.has_passed_mate
            card = card_with(Perk.SMALL_FRY, self._hand) if is_goat else None
            gain = Gain(
                Source.CAPTURES, piece, worth * (card.amount if card else 1), combo, at, card
            )
        if self.has_passed_mate:
            return TurnScore(gain, 1, passed_mate=passes)
        looting = card_with(Perk.CHECKS_FEED, self._hand) if in_check(turn.after) else None
        feeds = sum(map(bool, (gain, tactic, looting)))
        self._quiet_moves = 0 if feeds else self._quiet_moves + 1
        if feeds:
            fed_by = tactic or (looting.name if looting else None)
            return TurnScore(gain, self._raised(feeds), fed_by, looting)
        chain = card_with(Perk.QUIET_MOVES, self._hand)
        if chain and self._quiet_moves <= chain.amount and combo > 1:
            return TurnScore(None, combo, card=chain)
        return TurnScore(None, max(1, combo - 1))

    def _raised(self, by: int) -> int:
        return min(LARGEST_COMBO, self.combo + by)


def _taken(turn: Turn) -> Iterator[tuple[Point, Piece]]:
    """The piece that the turn has cost the other side, if any, and where it stood."""
    victim = turn.after.turn
    before, after = (Counter(piece for _, piece in each.pieces(victim)) for each in turn[:2])
    for at, piece in turn.before.pieces(victim):
        if before[piece] > after[piece] and turn.after.board[at] != piece:
            yield at, piece


def _passes_over_a_win(turn: Turn) -> Steps[bool]:
    for move in legal_moves(turn.before):
        yield None
        if not has_legal_move(turn.before.after(move)):
            return has_legal_move(turn.after)
    return False


def _tactic_in(turn: Turn) -> Steps[Phrase | None]:
    """The name of the turn's ploy, of the tactic in its check, or of one that is called out."""
    if not isinstance(move := turn.action, Move):
        return move.card.name
    if in_check(turn.after):
        kinds = [tactic.kind for tactic in find_tactics(turn.before, move)]
        if kind := next((each for each in kinds if each in _CHECKING_TACTICS), None):
            return kind.label
    yield None
    tactic = yield from winning_tactic(turn.before, move)
    return tactic.kind.label if tactic else None
