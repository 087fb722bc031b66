"""What a move cost, the grade that this earns, and the accuracy of many moves."""

import math
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.coach.assess import LIKELY_WIN, ScoredLine
from game.engine.request import MATE_BOUND
from game.language import Phrase
from game.rules import Move

SCORE_SCALE = 350  # a lead of this many hundredths of a soldier is a 73% chance
# In a decided game the chances hardly move, so there each soldier given away has a price.
PRICE_OF_A_SOLDIER = 0.025
HOPELESS = 2_000  # a deficit beyond which nothing more can be lost
STILL_WINNING = 500
ACCURACY_DECAY = 12
FEWEST_MOVES = 6  # that a mean is taken over, or one slip in a miniature would score nothing


class Grade(Enum):
    """How good a move was."""

    BEST = auto()
    GOOD = auto()
    BOOK = auto()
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
    Grade.INACCURACY: Phrase("Inaccuracy"),
    Grade.MISTAKE: Phrase("Mistake"),
    Grade.BLUNDER: Phrase("Blunder"),
}
_FAULTS = {
    Grade.BLUNDER: (0.1, "??"),
    Grade.MISTAKE: (0.07, "?"),
    Grade.INACCURACY: (0.045, "?!"),
}


class MoveReview(NamedTuple):
    """A move that was played, held against the best one.

    Both lines start from the position before the move, and are scored for the mover.
    """

    best: ScoredLine
    played: ScoredLine
    in_book: bool = False
    forced: bool = False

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
    def refutation(self) -> tuple[Move, ...]:
        """The play expected after the move, starting with the opponent's answer."""
        return self.played.line[1:]

    @property
    def lost_chances(self) -> float:
        return max(0, winning_chances(self.best.score) - winning_chances(self.played.score))

    @property
    def loss(self) -> float:
        """The chances lost, or the price of what was given away if that is more."""
        best, played = (max(-HOPELESS, min(at.score, HOPELESS)) for at in (self.best, self.played))
        price = PRICE_OF_A_SOLDIER * (best - played) / 100
        # Only a change in the likely result is a blunder, and a safe win is barely a fault.
        worst = Grade.INACCURACY if played >= STILL_WINNING else Grade.MISTAKE
        return max(self.lost_chances, min(price, worst.least_loss))

    @property
    def grade(self) -> Grade:
        """The fault that its `loss` earns, or else book, best or good."""
        loss = self.loss
        fault = next((grade for grade in _FAULTS if loss >= grade.least_loss), None)
        if self.in_book and fault in (None, Grade.INACCURACY):  # masters know openings better
            return Grade.BOOK
        return fault or (Grade.BEST if self.played.line[0] == self.best.line[0] else Grade.GOOD)


def winning_chances(score: int) -> float:
    """What a side with that lead can expect to score, from 0 to 1."""
    return (1 + math.tanh(score / SCORE_SCALE / 2)) / 2


def accuracy_of(moves: Iterable[MoveReview]) -> float:
    """An accuracy from 0 to 100, by the mean loss of the moves with something at stake."""
    losses = stakes = 0.0
    for move in moves:
        if move.forced or move.grade is Grade.BOOK:
            continue
        chances = winning_chances(move.best.score)
        # This is 1 in a level game and near 0 in a decided one, where only a fault counts in full.
        stake = 1.0 if move.grade.is_fault else 4 * chances * (1 - chances)
        losses, stakes = losses + stake * move.loss, stakes + stake
    return 100 * math.exp(-ACCURACY_DECAY * losses / max(stakes, FEWEST_MOVES))
