"""One problem of a book being solved."""

from collections.abc import Callable

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.exercises.book_judge import BookJudge, Expectation
from game.coach.exercises.book_problem import BookGoal, BookProblem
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
from game.coach.exercises.puzzle_set import Line
from game.coach.ideas.themes import Theme
from game.engine.request import MATE
from game.language import Phrase
from game.rules import Game, Move
from game.rules.moves import has_legal_move
from game.system.tasks import SlicedTask, Steps, Task

_JUDGING_SLICE = 0.007  # seconds of each step: the player is waiting, and the board is still

_NOT_COUNTED = Phrase("It does not count as a miss. The book has another move.")
_STOPS_HERE = Phrase("The book's line stops here.")


class BookRun(Problem):
    """The author's move is always right, and a judge decides about any other."""

    kind = ProblemKind.PUZZLE

    def __init__(
        self,
        problem: BookProblem,
        adviser: Adviser,
        on_result: OnResult = lambda result: None,
        on_solved: Callable[[PuzzleResult | None], object] = lambda result: None,
    ) -> None:
        """`on_solved` is given the result of the first try, however many it took."""
        super().__init__(problem.start, on_result)
        self.problem, self.id, self.moves_needed = problem, problem.id, problem.length
        self._game = problem.game_at_start()
        self._first_ply = len(self._game.moves)
        self._line = problem.line  # what is left of the author's or, off it, of a proved mate
        self._judge, self._on_solved = BookJudge(adviser), on_solved

    @property
    def task(self) -> Phrase:
        return self.problem.task

    @property
    def states_its_length(self) -> bool:
        return self.problem.ends_in_mate

    @property
    def has_solution(self) -> bool:
        return bool(self.problem.line or self.moves_made)

    @property
    def tip(self) -> Phrase:
        if not self.problem.line:
            return Phrase("The book gives no moves for this one. Any forced mate solves it.")
        if self.problem.ends_in_mate:
            return Phrase("Any move that mates as quickly is right.")
        return Phrase("Find the book's moves, or any forced mate.")

    @property
    def unfinished_game(self) -> Game | None:
        """A game from where the book's line stops short, once that has been seen."""
        if (self.has_solution and not self.over) or (self.solved and self._game.outcome()):
            return None
        game = Game.from_position(self.problem.record.game.position)
        return None if game.outcome() or game.has_standard_start() else game

    def attempt(self, move: Move) -> Feedback | Task[Feedback]:
        if not self.wants_move:
            return Feedback(False)
        if line := self._known_line(move):
            return self._follow(line)
        self.work = SlicedTask(self._feedback_on(move), _JUDGING_SLICE)
        return self.work

    def hint(self) -> Move | None:
        if not self.wants_move or not self._line:
            return None
        self._report(PuzzleResult.HINTED)
        return self._line[0].revealing(())

    def _known_line(self, move: Move) -> Line:
        """What follows from a move that is right without being judged, that move first."""
        if self._line[:1] == (move,):
            return self._line
        if self.position.turns_piece(move):
            return ()
        after = self._game.after(move)
        if not has_legal_move(after.position):  # a win is never wrong
            return (move,)
        if self.problem.goal is BookGoal.DRAW and (outcome := after.outcome()):
            return (move,) if outcome.winner is not self.side.opponent else ()
        # The author's own position, reached by other moves or by leaving out a repetition.
        authors = self.problem.record.game
        for ply in reversed(range(len(authors.moves))):
            if authors.positions[ply + 1] == after.position:
                is_in_time = len(authors.moves) - ply <= 2 * self._moves_left
                if is_in_time or authors.positions[ply] == self.position:
                    return (move, *authors.moves[ply + 1 :])
        return ()

    @property
    def _moves_left(self) -> int:
        return self.moves_needed - self.moves_made

    def _feedback_on(self, move: Move) -> Steps[Feedback]:
        problem, within = self.problem, self._moves_left
        expected = Expectation(
            self._line, within if problem.ends_in_mate else None, problem.by_checks
        )
        mate, refutation, doubt = yield from self._judge.judge(self._game, move, expected)
        if mate:
            return self._follow(mate, Phrase("Right: that mates too."))
        if refutation:
            self._report(PuzzleResult.MISSED)
            return refutation_feedback(refutation)
        if not self._line:
            return Feedback(False, Phrase("The coach finds no forced mate there."), near=True)
        return Feedback(False, doubt, detail=_NOT_COUNTED, near=True)

    def _follow(self, line: Line, praise: Phrase | None = None) -> Feedback:
        move, reply = line[0], line[1] if len(line) > 1 else None
        for each in line[:2]:
            self._game.play(each)
        self.position, self._line = self._game.position, line[2:]
        self.moves_needed = max(self.moves_needed, self.moves_made + (len(line) + 1) // 2)
        self.moves_made += 1
        if self._line:
            return Feedback(True, praise or Phrase("Right. Keep going."), reply, played=move)
        self.solved, self.moves_needed = True, self.moves_made
        self._report(PuzzleResult.SOLVED)
        self._on_solved(self.result)
        self.ideas = ranked_ideas(self._ideas_in(self._played))
        detail = name_ideas(self.ideas) if self._game.outcome() else _STOPS_HERE
        return Feedback(True, Phrase("Solved!"), reply, detail, reward=True, played=move)

    @property
    def _played(self) -> Line:
        return tuple(self._game.moves[self._first_ply :])

    def _ideas_in(self, line: Line) -> list[Theme]:
        return [] if self.start.face_down_points() else ideas_in(self.start, line)

    def _ahead(self) -> tuple[Game, ScoredLine]:
        if self.position.face_down_points():  # the rest of the line would tell what turns up
            return self._game, ScoredLine(0, (self._line[0].revealing(()),))
        score = MATE - len(self._line) if self.problem.ends_in_mate else 0
        return self._game, ScoredLine(score, self._line)

    def _solution(self) -> Solution:
        line = self.problem.line or self._played + self._line
        return Solution(line, name_ideas(self._ideas_in(line)))
