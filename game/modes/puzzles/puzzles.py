"""One puzzle being solved."""

from collections.abc import Callable

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.exercises.exercise import Feedback
from game.coach.exercises.problem import (
    OnResult,
    Problem,
    ProblemKind,
    PuzzleResult,
    Solution,
    ideas_in,
    name_ideas,
    ranked_ideas,
    refutation_feedback,
)
from game.coach.exercises.puzzle_set import Line, Puzzle, PuzzleGoal
from game.coach.ideas.material import trade
from game.coach.refutation import NOT_IT, find_refutation
from game.engine.request import MATE
from game.language import Phrase
from game.rules import Game, Move
from game.rules.moves import has_legal_move
from game.system.tasks import SlicedTask, Steps, Task


class PuzzleRun(Problem):
    """One puzzle being solved. The stored lines say what is right, and an adviser why not."""

    kind = ProblemKind.PUZZLE

    def __init__(
        self,
        puzzle: Puzzle,
        on_result: OnResult = lambda result: None,
        adviser: Adviser | None = None,
        on_solved: Callable[[], object] = lambda: None,
    ) -> None:
        """`on_solved` is called however many tries it took."""
        self._game = Game(puzzle.fen)
        super().__init__(self._game.position, on_result)
        self.puzzle, self.id = puzzle, puzzle.id
        self.moves_needed = (len(puzzle.moves) + 1) // 2
        self._lines = [puzzle.moves, *puzzle.alternatives]  # what is left of each
        self._adviser = adviser
        self._on_solved = on_solved

    @property
    def task(self) -> Phrase:
        return self.puzzle.task

    @property
    def states_its_length(self) -> bool:
        return self.puzzle.goal is PuzzleGoal.MATE

    @property
    def tip(self) -> Phrase:
        if self.puzzle.goal is PuzzleGoal.MATERIAL:
            return Phrase("Look for an unprotected piece, or two attacks at once.")
        return Phrase("See where the general can go, and shut each way out.")

    def attempt(self, move: Move) -> Feedback | Task[Feedback]:
        if not self.wants_move:
            return Feedback(False)
        if not has_legal_move(self.position.after(move)):  # a win is never wrong
            return self._follow([(move,)])
        if matching := [line for line in self._lines if line[:1] == (move,)]:
            return self._follow(matching)
        self._report(PuzzleResult.MISSED)
        if not self._adviser:
            return Feedback(False, NOT_IT)
        self.work = SlicedTask(self._refute(self._adviser, move))
        return self.work

    def hint(self) -> Move | None:
        if not self.wants_move:
            return None
        self._report(PuzzleResult.HINTED)
        return self._lines[0][0]

    def _refute(self, adviser: Adviser, move: Move) -> Steps[Feedback]:
        refutation = yield from find_refutation(adviser, self._game, move, self._best())
        return refutation_feedback(refutation)

    def _follow(self, lines: list[Line]) -> Feedback:
        played = lines[0][:2]
        for move in played:
            self._game.play(move)
        self.position = self._game.position
        self._lines = [line[2:] for line in lines]
        self.moves_made += 1
        reply = played[1] if len(played) == 2 else None
        if self._lines[0]:
            return Feedback(True, Phrase("Right. Keep going."), reply)
        self.solved, self.moves_needed = True, self.moves_made
        self._report(PuzzleResult.SOLVED)
        self._on_solved()
        # The stored themes are those of the main line, and another may end in another mate.
        line = tuple(self._game.moves)
        themes = self.puzzle.themes if line == self.puzzle.moves else ideas_in(self.start, line)
        self.ideas = ranked_ideas(themes)
        return Feedback(True, Phrase("Solved!"), reply, name_ideas(themes), reward=True)

    def _best(self) -> ScoredLine:
        line = self._lines[0]
        if self.puzzle.goal is PuzzleGoal.MATE:
            return ScoredLine(MATE - len(line), line)
        return ScoredLine(round(100 * trade(self.position, line).gain), line)

    def _ahead(self) -> tuple[Game, ScoredLine]:
        return self._game, self._best()

    def _solution(self) -> Solution:
        return Solution(self.puzzle.moves, name_ideas(self.puzzle.themes))
