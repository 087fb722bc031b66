"""One pass through a record's tree as one side: what is asked, in what order, and how it counts.

The player's move is asked for once at each place. The opponent's alternatives wait until the line
in hand has ended, and are then taken up from where they branch off, the latest branch first.
"""

from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.modes.guess.score import GuessResult, GuessScore
from game.records import Record
from game.records.record import tree_of
from game.records.tree_editor import replayed
from game.records.trees.marks import BLUNDER, DUBIOUS, MISTAKE
from game.records.trees.node import Node, moves_of
from game.rules import Move, Side
from game.rules.moves import outcomes

_BAD = frozenset({MISTAKE, BLUNDER, DUBIOUS})


def answers_at(place: Node) -> list[Node]:
    """The moves that earn full marks: all that are not marked as bad, or else the line's own."""
    return [each for each in place.children if _BAD.isdisjoint(each.marks)] or place.children[:1]


class GuessPlan:
    """The part of a record that is gone through. Making one for a large tree takes a while."""

    def __init__(self, record: Record, side: Side, line: Sequence[Move] = ()) -> None:
        """It begins after `line`, or at the start if nothing follows that."""
        self.side, self.start = side, record.game.copy(0)
        root = origin = tree_of(record)
        for move in line:
            if not (following := origin.child_by(move)):
                break
            origin = following
        self.origin = origin if origin.children else root
        self.questions_from = self._count_questions(root)
        self.is_repertoire = any(len(node.children) > 1 for node in self.questions_from)

    def _count_questions(self, root: Node) -> dict[Node, int]:
        """For each place, how many are asked from there on if the player keeps to the main move."""
        is_players = {root: self.start.position.turn is self.side}
        for node in root.walk():
            is_players |= dict.fromkeys(node.children, not is_players[node])
        counts: dict[Node, int] = {}
        for node in reversed(is_players):
            if is_players[node] and node.children:
                counts[node] = 1 + counts[node.children[0]]
            else:
                counts[node] = sum(counts[child] for child in node.children)
        return counts


class Transition(Enum):
    """How the run came to a place without the player's doing."""

    REPLY = auto()  # the opponent moved
    OTHER_REPLY = auto()  # it went back, for another of the opponent's moves
    MAIN_LINE = auto()  # it went back to where the player had chosen a side line
    MISS = auto()  # it went back to a place that was missed


class GradedGuess(NamedTuple):
    """What a guess earned, and how the run goes on."""

    result: GuessResult
    counts: bool  # False when a miss has come back
    guess: Node | None  # the guess, if the record has it
    played: Node  # the move that the run goes on with
    better: Node | None  # what the record prefers to that


class GuessRun:
    """Asks for the moves of a plan in turn, and keeps the score."""

    def __init__(self, plan: GuessPlan, only: Sequence[Node] = ()) -> None:
        """With `only`, those places are asked and no others."""
        self.plan, self.side = plan, plan.side
        self.score = GuessScore()
        self.game = plan.start.copy()
        self.lines = 1  # begun so far
        self.over = False
        self._branches: list[tuple[Transition, Node]] = []
        self._misses = deque(only[1:])
        self._is_on_misses = self._misses_count = bool(only)
        self._answered = self._hinted = False
        self._go_to(only[0] if only else plan.origin)

    @property
    def line_goes_on(self) -> bool:
        is_done_with = self.over or (self._is_on_misses and self._answered)
        return bool(self.place.children) and not is_done_with

    @property
    def asks(self) -> bool:
        return self.line_goes_on and self.game.position.turn is self.side

    @property
    def has_branches(self) -> bool:
        return bool(self._branches)

    @property
    def has_more(self) -> bool:
        """Whether anything follows the line in hand."""
        return bool(self._branches or self._misses or self._misses_to_bring_back())

    @property
    def questions_left(self) -> int:
        if self._is_on_misses:
            return len(self._misses) + self.asks
        ahead = (self.place, *(node for _, node in self._branches))
        return sum(self.plan.questions_from[node] for node in ahead)

    @property
    def answer(self) -> Move:
        return moves_of(answers_at(self.place))[0]

    def wins_with(self, move: Move) -> bool:
        """Whether the move ends the game in the player's favour, which no answer can better.

        A face-down piece must do so whatever it turns up as.
        """
        ends = (self.game.after(each).outcome() for each in outcomes(self.game.position, move))
        return all(end and end.winner is self.side for end in ends)

    def hint(self) -> Move:
        self._hinted = True
        return self.answer

    def guess(self, move: Move | None, judged: GuessResult = GuessResult.MISSED) -> GradedGuess:
        """Mark `move`, or with None give up, and play on. `judged` is an engine's view of it."""
        place, answers = self.place, answers_at(self.place)
        found = next((each for each in (*answers, *place.children) if each.move == move), None)
        main = played = place.children[0]
        if found and found in answers:
            result, played = GuessResult.HINTED if self._hinted else GuessResult.RIGHT, found
        elif move and self.wins_with(move):
            result = GuessResult.WINS
        elif found:
            result = GuessResult.AS_PLAYED if found is main else GuessResult.MARKED_BAD
        else:
            result = judged if move else GuessResult.SHOWN
        if counts := self._misses_count or not self._is_on_misses:
            self.score.add(place, result)
        if played is not main and not self._is_on_misses:  # or a side line would end the game
            self._branches.append((Transition.MAIN_LINE, main))
        self._step_to(played)
        self._answered = True
        return GradedGuess(result, counts, found, played, None if played in answers else answers[0])

    def advance(self) -> Transition | None:
        """Go one place on, when no move is being asked for. None once it is over."""
        if self.line_goes_on:
            first, *others = self.place.children
            self._branches += ((Transition.OTHER_REPLY, each) for each in reversed(others))
            self._step_to(first)
            return Transition.REPLY
        if self._branches:
            transition, place = self._branches.pop()
            self.lines += 1
            self._go_to(place)
            return transition
        self._misses += self._misses_to_bring_back()
        if self._misses:
            self._is_on_misses = True
            self._go_to(self._misses.popleft())
            return Transition.MISS
        self.finish()
        return None

    def finish(self) -> None:
        self.over = True

    def _misses_to_bring_back(self) -> list[Node]:
        """A repertoire is there to be learnt by heart, and a plain game is not."""
        return self.score.misses if self.lines > 1 and not self._is_on_misses else []

    def _step_to(self, child: Node) -> None:
        assert child.move
        self.game.play(child.move)
        self.place, self._hinted = child, False

    def _go_to(self, place: Node) -> None:
        self.game = replayed(self.game, moves_of(place.path()))
        self.place, self._answered, self._hinted = place, False, False
