"""What a move cost, the grade that this earns, and the accuracy of many moves."""

import math
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.coach.assess import LIKELY_WIN, ScoredLine
from game.engine.request import MATE_BOUND, mate_in
from game.language import Phrase
from game.rules import Move

SCORE_SCALE = 300  # a lead of this many hundredths of a soldier is a 73% chance
# In a decided game the chances hardly move, so there each soldier given away has a price.
PRICE_OF_A_SOLDIER = 0.025
HOPELESS = 2_000  # a deficit beyond which nothing more can be lost
STILL_WINNING = 500
NEAR_MATE = 5  # moves; a player cannot be blamed for a mate that is further off
A_PIECE = 3  # soldiers: more than any guard or soldier is worth
ACCURACY_DECAY = 8
FEWEST_MOVES = 3  # that a mean is taken over, or one slip in a miniature would score nothing


class Grade(Enum):
    """How good a move was."""

    BEST = auto()
    GOOD = auto()
    BOOK = auto()
    LOSING = auto()  # no fault, in a position that is lost whatever is played
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()

    @property
    def label(self) -> Phrase:
        return _LABELS[self]

    @property
    def is_fault(self) -> bool:
        return self in _FAULTS

    @property
    def least_loss(self) -> float:
        """The least loss of winning chances that earns this grade, which must be a fault."""
        return _FAULTS[self][0]

    @property
    def symbol(self) -> str:
        """The mark that a score sheet puts after such a move."""
        return _FAULTS[self][1] if self.is_fault else ""


_LABELS = {
    Grade.BEST: Phrase("Best"),
    Grade.GOOD: Phrase("Good"),
    Grade.BOOK: Phrase("Book"),
    Grade.LOSING: Phrase("Still losing"),
    Grade.INACCURACY: Phrase("Inaccuracy"),
    Grade.MISTAKE: Phrase("Mistake"),
    Grade.BLUNDER: Phrase("Blunder"),
}
_FAULTS = {
    Grade.BLUNDER: (0.18, "??"),
    Grade.MISTAKE: (0.08, "?"),
    Grade.INACCURACY: (0.05, "?!"),
}


class MoveReview(NamedTuple):
    """A move that was played, held against the best one.

    Both lines start from the position before the move, and are scored for the mover.
    """

    best: ScoredLine
    played: ScoredLine
    in_book: bool = False
    forced: bool = False
    given_away: float = 0  # soldiers' worth that `best` keeps; looked for only in a lost position

    @property
    def better(self) -> Move | None:
        """The move to play instead, if this one was a fault."""
        return self.best.line[0] if self.grade.is_fault else None

    @property
    def delays_a_mate(self) -> bool:
        """Whether the move still wins, but more slowly than a mate that was there."""
        is_other = self.played.line[0] != self.best.line[0]
        is_slower = LIKELY_WIN <= self.played.score < self.best.score
        return is_other and is_slower and self.best.score >= MATE_BOUND

    @property
    def hastens_mate(self) -> bool:
        """Whether the move is soon mated, and the best lasts twice as long and two moves more."""
        moves = -(mate_in(self.played.score) or 0)
        if not self.played.is_mated or moves > NEAR_MATE:
            return False
        lasts = -(mate_in(self.best.score) or 0) if self.best.is_mated else math.inf
        return lasts >= max(2 * moves, moves + 2)

    @property
    def refutation(self) -> tuple[Move, ...]:
        """The play expected after the move, starting with the opponent's answer."""
        return self.played.line[1:]

    @property
    def lost_chances(self) -> float:
        return max(0, winning_chances(self.best.score) - winning_chances(self.played.score))

    @property
    def loss(self) -> float:
        """The chances lost, or the price of what was given away if that is more."""
        if self.in_book:  # masters know openings better
            return 0
        best, played = (max(-HOPELESS, min(at.score, HOPELESS)) for at in (self.best, self.played))
        price = PRICE_OF_A_SOLDIER * (best - played) / 100
        if fault := self._fault_when_lost:
            price = max(price, fault.least_loss)
        # Only a change in the likely result is a blunder, and a safe win is barely a fault.
        worst = Grade.INACCURACY if played >= STILL_WINNING else Grade.MISTAKE
        return max(self.lost_chances, min(price, worst.least_loss))

    @property
    def grade(self) -> Grade:
        """Book, or the fault that it earns, or else best or good unless the game is lost."""
        if self.in_book:
            return Grade.BOOK
        if self.best.is_lost:
            return self._fault_when_lost or Grade.LOSING
        loss = self.loss
        fault = next((grade for grade in _FAULTS if loss >= grade.least_loss), None)
        return fault or (Grade.BEST if self.played.line[0] == self.best.line[0] else Grade.GOOD)

    @property
    def _fault_when_lost(self) -> Grade | None:
        """Scores swing widely in a lost game, so only what the lines show counts there."""
        if not self.best.is_lost:
            return None
        if self.hastens_mate or self.given_away >= A_PIECE:
            return Grade.MISTAKE
        return Grade.INACCURACY if self.given_away else None


def winning_chances(score: int) -> float:
    """What a side with that lead can expect to score, from 0 to 1."""
    return (1 + math.tanh(score / SCORE_SCALE / 2)) / 2


def accuracy_of(moves: Iterable[MoveReview]) -> float:
    """An accuracy from 0 to 100: the mean mark of the moves with something at stake.

    A fault in a lost position is marked out of that mean, so that it can only lower it.
    """
    shortfall = stakes = 0.0
    when_lost = []
    for move in moves:
        if move.forced or move.grade in (Grade.BOOK, Grade.LOSING):
            continue
        mark = math.exp(-ACCURACY_DECAY * move.loss)
        if move.best.is_lost:
            when_lost.append(mark)
            continue
        chances = winning_chances(move.best.score)
        # This is 1 in a level game and near 0 in a won one, where only a fault counts in full.
        stake = 1.0 if move.grade.is_fault else 4 * chances * (1 - chances)
        shortfall, stakes = shortfall + stake * (1 - mark), stakes + stake
    stakes = max(stakes, FEWEST_MOVES)
    return 100 * (1 - shortfall / stakes) * (stakes + sum(when_lost)) / (stakes + len(when_lost))
