"""What puzzles, second tries and drills share: a first try that counts, and a solution."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from game.coach.assess import ScoredLine
from game.coach.exercises.exercise import Exercise, Feedback
from game.coach.ideas.idea import Idea
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import tactics_in
from game.coach.ideas.themes import MATES_IN, Theme
from game.coach.reasons.claims import mate_ending
from game.coach.reasons.merits import find_reason
from game.coach.refutation import Refutation
from game.language import Phrase
from game.rules import Game, Move, Position
from game.system.tasks import run_through


class PuzzleResult(StrEnum):
    """How the first try at a problem ended. The values are stored, so they never change."""

    SOLVED = "solved"
    MISSED = "missed"
    HINTED = "hinted"
    GIVEN_UP = "given up"


class ProblemKind(Enum):
    """What a problem counts as, once it is solved."""

    PUZZLE = auto()
    SECOND_TRY = auto()
    DRILL = auto()


OnResult: TypeAlias = Callable[[PuzzleResult], object]


class Solution(NamedTuple):
    """The moves that solve a problem, and the name of their idea."""

    line: tuple[Move, ...]  # from the start
    idea: Phrase | None


class Problem(Exercise):
    """An exercise with a task, a solution, and a first try that counts."""

    kind: ProblemKind
    id = ""  # of a puzzle, so that it is known when it comes again
    offers_undo = False

    def __init__(self, start: Position, on_result: OnResult) -> None:
        """`on_result` is called once: only the first try counts."""
        self.start = self.position = start
        self.side = start.turn
        self.is_ready = True  # False until its `work` has found its position
        self.solved = False
        self.result: PuzzleResult | None = None  # of the first try
        self.ideas: list[Theme] = []  # of the line that solved it, the chief one first
        self.moves_made = 0
        self.moves_needed = 1
        self._on_result = on_result
        self._closed = False

    @property
    @abstractmethod
    def task(self) -> Phrase:
        """What the learner is asked to do."""

    @property
    def title(self) -> Phrase:
        """Its name in a list of problems."""
        return self.task

    @property
    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        """Take back the last move and its answer, if `can_undo`."""

    @property
    def states_its_length(self) -> bool:
        """Whether the task says how many moves are needed."""
        return False

    @property
    def has_solution(self) -> bool:
        """Whether there is one to show, and so a hint to give."""
        return self.is_ready

    @property
    def tip(self) -> Phrase:
        """How to go about such a task. It gives nothing away."""
        return Phrase("Look at checks, captures and threats, for both sides.")

    @abstractmethod
    def _solution(self) -> Solution: ...

    @abstractmethod
    def _ahead(self) -> tuple[Game, ScoredLine]:
        """The game so far, and the best line from there."""

    @property
    def clue(self) -> Phrase | None:
        """The solution's idea, by name alone."""
        return self._solution().idea

    def reason(self) -> Idea | None:
        """What the next right move achieves."""
        return run_through(find_reason(*self._ahead()))

    @property
    def over(self) -> bool:
        """Whether it has been solved, given up or left."""
        return self.solved or self._closed

    @property
    def wants_move(self) -> bool:
        return not self.over and not self.is_busy

    def give_up(self) -> Solution:
        """End the problem unsolved, and give its solution."""
        self._report(PuzzleResult.GIVEN_UP)
        self.close()
        return self._solution()

    def close(self) -> None:
        super().close()
        self._closed = True

    def _report(self, result: PuzzleResult) -> None:
        if self.result is None:
            self.result = result
            self._on_result(result)


def refutation_feedback(refutation: Refutation) -> Feedback:
    """The feedback on a move that has been refuted."""
    (title, detail, points), line, wins_too = refutation
    reply = line[0] if line else None
    return Feedback(False, title, reply, detail, sequel=line[1:], points=points, near=wins_too)


def ideas_in(start: Position, line: Sequence[Move]) -> list[Theme]:
    """The named mate and the tactics of a line that has no stored themes."""
    mate = mate_ending(start, line)
    return [*filter(None, [mate]), *tactics_in(start, line)]


def ranked_ideas(themes: Iterable[Theme]) -> list[Theme]:
    """The themes worth naming: named mates, then tactics, then the basic ones."""
    ideas = (theme for theme in themes if theme not in MATES_IN)  # the task has said that
    return sorted(ideas, key=lambda it: (not isinstance(it, Mate), not isinstance(it, TacticKind)))


def name_ideas(themes: Iterable[Theme]) -> Phrase | None:
    """A named mate or else the first tactic, with its description. Failing those, two traits."""
    ideas = ranked_ideas(themes)
    if ideas and isinstance(main := ideas[0], Mate | TacticKind):
        return Phrase("{name}: {description}", name=main.label, description=main.description)
    labels = [idea.label for idea in ideas]
    if len(labels) > 1:
        return Phrase("Ideas: {first}, {second}", first=labels[0], second=labels[1])
    return Phrase("Idea: {idea}", idea=labels[0]) if labels else None
