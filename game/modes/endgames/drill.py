"""One drill: a fresh position of an endgame, to win or to hold against perfect play."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from game.bot.search.scores import score_of
from game.coach.assess import ScoredLine
from game.coach.exercises.exercise import Feedback
from game.coach.exercises.problem import OnResult, Problem, ProblemKind, PuzzleResult, Solution
from game.coach.explain import explain_outcome
from game.coach.ideas.idea import Idea, joined
from game.coach.ideas.mates import name_mate
from game.coach.refutation import NOT_IT
from game.coach.tablebase_advice import (
    in_order,
    ranked_moves,
    result_sentence,
    thrown_away,
    unsure_sentence,
)
from game.language import Phrase
from game.modes.endgames.attacker import hardest_move
from game.modes.endgames.endgames import Endgame
from game.modes.endgames.random_positions import random_position
from game.rules import Game, Move, Reason
from game.rules.fen import write_fen
from game.system.tasks import SlicedTask, Steps, Task
from game.tablebases.best_moves import move_verdicts
from game.tablebases.lookup import DRAWN, TablebaseResult, verdict
from game.tablebases.proof import move_ranges

_SLICE = 0.008  # seconds of a frame, after which a poll starts no further step
_PLACEHOLDER_FEN = "3k5/9/9/9/9/9/9/9/9/4K4 w"  # on the board until the position is found
_HOLDING_SHOWN = 7  # plies
_NO_TABLES = Phrase("The ending tables cannot be read. Install the game again.")

# Each move's exact result, the best first, and the moves for which it is not proved.
_ExactResults: TypeAlias = tuple[dict[Move, TablebaseResult], set[Move]]


class Drill(Problem):
    """An endgame to win or hold. A move that keeps the result is accepted, however slow."""

    kind = ProblemKind.DRILL
    offers_undo = True

    def __init__(
        self,
        endgame: Endgame,
        length: int,
        rng: Random,
        on_result: OnResult = lambda result: None,
        on_solved: Callable[[bool], object] = lambda clean: None,
    ) -> None:
        """`on_solved` is told whether it was done with no hint and nothing thrown away."""
        self._game = Game(_PLACEHOLDER_FEN)
        super().__init__(self._game.position.with_turn(endgame.side), on_result)
        self.endgame, self.moves_needed = endgame, length
        self.is_ready = False
        self._rng, self._on_solved = rng, on_solved
        self._results: dict[Move, TablebaseResult] = {}  # of the player's moves, the best first
        self._unsure: set[Move] = set()  # those whose result the rules may yet overturn
        self._model_line: tuple[Move, ...] = ()
        self._earlier: list[_ExactResults] = []  # those two, before each move made
        self._were_quickest: list[bool] = []  # for each move made
        self.work = SlicedTask(self._set_up(), _SLICE)

    @property
    def task(self) -> Phrase:
        if self.solved:
            return Phrase("Won") if self.endgame.is_to_win else Phrase("Held")
        if not self.endgame.is_to_win:
            return Phrase("Hold the draw")
        if self._is_stuck:
            return Phrase("Draw")
        if self._results and self.best_move in self._unsure:
            return Phrase("Play to win")
        best = next(iter(self._results.values()), None)
        return Phrase("Win in {count}", count=best.moves if best else self.moves_needed)

    @property
    def title(self) -> Phrase:
        return self.endgame.title

    @property
    def states_its_length(self) -> bool:
        return not self.endgame.is_to_win

    @property
    def tip(self) -> Phrase:
        return _NO_TABLES if self._closed and not self.is_ready else self.endgame.idea

    @property
    def best_move(self) -> Move:
        return next(iter(self._results))

    @property
    def can_undo(self) -> bool:
        return self.wants_move and self.moves_made > 0

    @property
    def clue(self) -> Phrase:
        count, total = len(self._right_moves()), len(self._results)
        if self._unsure:  # so the moves cannot be counted
            return self._sentence_on(self.best_move)
        if self.endgame.is_to_win and count == total:
            return Phrase("Every move wins, but this is the quickest way.")
        if self.endgame.is_to_win:
            return Phrase("Moves that win: {count} of {total}.", count=count, total=total)
        return Phrase("Moves that hold: {count} of {total}.", count=count, total=total)

    def reason(self) -> Idea:
        return Idea(self._sentence_on(self.best_move))

    def attempt(self, move: Move) -> Feedback | Task[Feedback]:
        if not self.wants_move:
            return Feedback(False)
        self.work = judging = SlicedTask(self._feedback_on(move), _SLICE)
        return judging.result() if judging.poll() else judging

    def hint(self) -> Move | None:
        if not self.wants_move:
            return None
        self._report(PuzzleResult.HINTED)
        return self.best_move

    def undo(self) -> None:
        """Take back a move and its answer. It costs nothing, since that move kept the result."""
        self._game = self._game.copy(len(self._game.moves) - 2)
        self.moves_made -= 1
        self._were_quickest.pop()
        self.position = self._game.position
        self._results, self._unsure = self._earlier.pop()

    @property
    def _is_stuck(self) -> bool:
        """Whether no right move is left, as each meets a third repetition or the move limit."""
        return self.is_ready and not self.over and not self._right_moves()

    def _right_moves(self) -> list[Move]:
        return [move for move, exact in self._results.items() if self._is_enough(exact)]

    def _is_enough(self, exact: TablebaseResult) -> bool:
        return score_of(exact, self.side) >= (1 if self.endgame.is_to_win else 0)

    def _set_up(self) -> Steps[None]:
        start = yield from random_position(self.endgame, self.moves_needed, self._rng)
        game = Game(write_fen(start))
        plies = start.rules.move_limit if self.endgame.is_to_win else _HOLDING_SHOWN
        if not ranked_moves(game):
            self._closed = True
            return
        model = game.copy()
        while len(model.moves) < plies and not model.outcome():
            yield None
            model.play(next(iter(ranked_moves(model))))
        self._results, self._unsure = yield from _results_in(game)
        self._game, self._model_line = game, tuple(model.moves)
        self.start, self.position, self.is_ready = start, start, True

    def _feedback_on(self, move: Move) -> Steps[Feedback]:
        feedback = yield from self._judge(move)
        if self._is_stuck:
            advice = Phrase("The rules now bar every way on. Undo some moves, or skip this drill.")
            return feedback._replace(detail=advice, better=None)
        return feedback

    def _judge(self, move: Move) -> Steps[Feedback]:
        game, reply = self._game.after(move), None
        is_last = not self.endgame.is_to_win and self.moves_made + 1 >= self.moves_needed
        is_right = move in self._right_moves()
        if not game.outcome() and not (is_right and is_last):
            game.play(reply := (yield from self._answer(game, is_right)))
        if not is_right:
            return self._refusal(move, reply, self._why_not(move, game))
        results, unsure = yield from _results_in(game)
        if exact := self._result_if_wrong(game, results, unsure):
            self._results = in_order(self._game, self._results | {move: exact})
            self._unsure.discard(move)
            return self._refusal(move, reply, self._why_not(move, game))
        remark = self._remark_on(move)
        self._were_quickest.append(not remark.near)
        self._earlier.append((self._results, self._unsure))
        self._game, self.moves_made = game, self.moves_made + 1
        self.position, self._results, self._unsure = game.position, results, unsure
        said = self._finish() if is_last or game.outcome() else remark
        return said._replace(reply=reply)

    def _result_if_wrong(
        self, game: Game, results: dict[Move, TablebaseResult], unsure: set[Move]
    ) -> TablebaseResult | None:
        """The true result of a move that seemed right, if its answer has shown that it was not."""
        if outcome := game.outcome():
            exact = TablebaseResult(outcome.winner, 0)
        elif game.position.turn is not self.side or (best := next(iter(results))) in unsure:
            return None
        else:
            exact = results[best]
        if self._is_enough(exact):
            return None
        return TablebaseResult(exact.winner, exact.plies + 2) if exact.winner else DRAWN

    def _sentence_on(self, move: Move) -> Phrase:
        exact = self._results[move]
        return unsure_sentence(exact.winner) if move in self._unsure else result_sentence(exact)

    def _why_not(self, move: Move, game: Game) -> Phrase:
        if not (outcome := game.outcome()):
            by_table = verdict(game.position)
            plies_to_win = by_table.plies if by_table and by_table.winner is self.side else 0
            limit = game.rules.move_limit
            if self.endgame.is_to_win and game.quiet_plies() + plies_to_win > limit:
                return Phrase("The limit of {count} moves would come first.", count=limit // 2)
            return self._sentence_on(move)
        # It is still on show when the moves have been taken back.
        return Phrase("It would end so: {ending}", ending=explain_outcome(game, outcome))

    def _refusal(self, move: Move, reply: Move | None, why: Phrase) -> Feedback:
        self._report(PuzzleResult.MISSED)
        right = next(iter(self._right_moves()), None)
        title = NOT_IT if move in self._unsure else thrown_away(self.endgame.is_to_win)
        return Feedback(False, title, reply, why, better=right)

    def _answer(self, game: Game, to_a_right_move: bool) -> Steps[Move]:
        if to_a_right_move and not self.endgame.is_to_win:
            return (yield from hardest_move(game, self._rng))
        results, _ = yield from _results_in(game)
        if not to_a_right_move:
            return next(iter(results))
        longest = next(iter(results.values()))
        return self._rng.choice([move for move, exact in results.items() if exact == longest])

    def _remark_on(self, move: Move) -> Feedback:
        if self._unsure & {move, self.best_move}:
            is_slower = self._results[move] != self._results[self.best_move]
            return Feedback(True, Phrase("Play on"), detail=self._sentence_on(move), near=is_slower)
        if not self.endgame.is_to_win:
            return Feedback(True, Phrase("That holds."))
        quickest, played = self._results[self.best_move].moves, self._results[move].moves
        if played == quickest:
            return Feedback(True, Phrase("That is the quickest way."))
        title = Phrase("That wins too, but more slowly.")
        cost = Phrase("Moves lost: {count}.", count=played - quickest)
        return Feedback(True, title, detail=cost, near=True, better=self.best_move)

    def _finish(self) -> Feedback:
        outcome, count = self._game.outcome(), self.moves_made
        self.solved = True
        if mate := name_mate(self._game.positions[-2], self._game.moves[-1]):
            self.ideas = [mate]
        self._report(PuzzleResult.SOLVED)
        self._on_solved(self.result is PuzzleResult.SOLVED)
        if self.endgame.is_to_win:
            best = self.moves_needed
            detail = Phrase(
                "You took {count} moves. Best play takes {best}.", count=count, best=best
            )
            if all(self._were_quickest):
                detail = Phrase("Every move was the quickest.")
            if outcome and outcome.reason is not Reason.CHECKMATE:
                detail = joined(explain_outcome(self._game, outcome), detail)
            return Feedback(True, Phrase("You win!"), detail=detail, reward=True)
        self.moves_needed = count
        why = explain_outcome(self._game, outcome) if outcome else None
        return Feedback(True, Phrase("You held out to the end."), detail=why, reward=True)

    def _ahead(self) -> tuple[Game, ScoredLine]:
        score = score_of(self._results[self.best_move], self.side)
        return self._game, ScoredLine(score, (self.best_move,))

    def _solution(self) -> Solution:
        exact = verdict(self.start)
        return Solution(self._model_line, result_sentence(exact) if exact else None)


def _results_in(game: Game) -> Steps[_ExactResults]:
    ranges = yield from move_ranges(game)
    results = {
        move: ranges[move].sure or exact for move, exact in (move_verdicts(game) or {}).items()
    }
    return in_order(game, results), {move for move, each in ranges.items() if not each.sure}
