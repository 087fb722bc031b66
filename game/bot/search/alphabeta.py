"""Alpha-beta: the score of a position, looking a given depth ahead.

The contract of `search` and `_quiesce`: scores are from the mover's view, the board is left as
it was found, and the caller cares only about scores between `alpha` and `beta`. So a result is

    at most alpha:  the true score is no higher;
    at least beta:  the true score is no lower;
    in between:     the true score.

"True" is as far as the bets in pruning.py hold, but no bet ever makes up a mate. A search with
no room between the two is scouting: it asks only whether a move is better than the best so far.

A position takes about ten microseconds and a call about a tenth of one, so steps are methods,
but what is done for every move of every position is written out in its loop.
"""

from collections.abc import Callable
from typing import TypeAlias

from game.bot.board import Board
from game.bot.encoding import NO_MOVE, NOWHERE, ORIGIN, TARGET
from game.bot.evaluation.interface import Evaluation
from game.bot.search import pruning
from game.bot.search.memory import (
    CAPTURES,
    KILLERS,
    MAX_PLY,
    PUT_OFF,
    QUIET,
    STAGES,
    TABLE_SIZE,
    SearchMemory,
)
from game.bot.search.repetitions import repetition_score
from game.bot.search.scores import AT_LEAST, AT_MOST, EXACT, INFINITE, PERPETUAL_WIN
from game.engine.request import MATE, MATE_BOUND, nearer

UNLIMITED = 1 << 60
POLL_NODES = 32  # how often to ask whether time is up
# Plies without a capture after which a lead starts to fade, and over which it would vanish.
FADE_AFTER, FADE_PLIES = 20, 120

# All that the search knows of endings: after a capture, given the board and the ply, this is the
# exact score or None.
ExactScore: TypeAlias = Callable[[Board, int], int | None]


class OutOfTimeError(Exception):
    """Raised deep in the search to unwind it. The catcher takes back the moves still made."""


class AlphaBeta:
    """The search for one move, below the first ply.

    `rulings` gives, by key, the scores of repetitions that the rules have already judged.
    """

    def __init__(
        self,
        board: Board,
        evaluation: Evaluation,
        memory: SearchMemory,
        rulings: dict[int, int],
        margins: pruning.Margins = pruning.WIDE,
        exact_score: ExactScore = lambda board, ply: None,
    ) -> None:
        board.keep_total(evaluation.values)
        self.board, self.memory, self._rulings = board, memory, rulings
        self._score, self.margins, self._exact_score = evaluation.score, margins, exact_score
        self.policy = evaluation.policy
        self._statics = [-INFINITE] * MAX_PLY  # [ply]: the evaluation on the way here, if any
        # [ply]: the best play from there. The table may lose part of it in a long search.
        self.best_play: list[tuple[int, ...]] = [()] * (MAX_PLY + 1)
        self.nodes = 0
        self.limit(UNLIMITED)

    def limit(self, max_nodes: int, should_stop: Callable[[], bool] = lambda: False) -> None:
        """From now on, raise OutOfTimeError after that many nodes in all, or when told to stop."""
        self._max_nodes, self._should_stop = max_nodes, should_stop
        self._next_poll = min(self.nodes + POLL_NODES, max_nodes)

    def search(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        """The score of the position `ply` moves from the root, looking `depth` more ahead."""
        board = self.board
        key, checked = board.key, board.checker != NOWHERE

        # 1. The result may be certain: from an ending's table, or because the game is over.
        if not board.quiet and (exact := self._exact_score(board, ply)) is not None:
            return exact
        if board.quiet >= 4 and key in board.keys:  # no position comes back in fewer plies
            ruling = repetition_score(board, ply, self._rulings)
            if ruling is not None:
                return ruling
        if board.quiet >= board.move_limit:
            return 0 if board.legal_moves() else ply - MATE

        # 2. At the horizon only captures are left, but a check must always be answered.
        if checked:
            depth = max(depth, 0) + 1
        if depth <= 0 or ply >= MAX_PLY:
            return self._quiesce(alpha, beta, ply)
        self.nodes += 1
        if self.nodes >= self._next_poll:
            self._poll()
        if alpha >= MATE - ply - 1:
            return alpha  # we already have a mate at least as short
        if beta <= ply - MATE:
            return beta  # or they do

        # 3. The position may have been searched before.
        scouting, table = beta - alpha == 1, self.memory.table
        known, known_depth, bound, score, remembered, static = table[key % TABLE_SIZE]
        if known != key:
            remembered, static = NO_MOVE, 0 if checked else self.evaluate()
        elif known_depth >= depth and scouting and board.quiet + depth < board.move_limit:
            # A mate may have been found when the move limit was further off.
            plies_left = board.move_limit - board.quiet
            in_time = abs(score) < MATE_BOUND or MATE - abs(score) <= plies_left
            score = nearer(score, -ply)
            if in_time and bound & (AT_LEAST if score >= beta else AT_MOST):
                return score

        # 4. It may be so good that no move needs trying. The boldest bets are for scouting only.
        self._statics[ply] = -INFINITE if checked else static
        may_bet = abs(beta) < PERPETUAL_WIN and board.phase > pruning.THIN_PHASE
        betting = may_bet and scouting and not checked
        if betting and static >= beta and (score := self._lead(depth, beta, ply, static)) >= beta:
            return score
        if depth >= pruning.BLIND_DEPTH and remembered == NO_MOVE:
            depth -= 1

        # 5. Try the moves, and remember the result.
        patience = self.margins.patience[checked][scouting][depth] if may_bet else INFINITE
        score, move = self._try_moves(depth, alpha, beta, ply, remembered, patience, betting)
        bound = AT_LEAST if score >= beta else EXACT if move else AT_MOST
        table[key % TABLE_SIZE] = key, depth, bound, nearer(score, ply), move or remembered, static
        if move and score >= MATE_BOUND:
            self.memory.keep_mate(key, nearer(score, ply), move)
        return score

    def search_move(
        self, depth: int, alpha: int, beta: int, ply: int, tried: int, reduction: int
    ) -> int:
        """Score the move just made. After the first, it is enough to show that it is no better."""
        if tried:
            score = -self.search(depth - 1 - reduction, -alpha - 1, -alpha, ply + 1)
            if score > alpha and reduction:
                score = -self.search(depth - 1, -alpha - 1, -alpha, ply + 1)
            if score <= alpha or score >= beta:
                return score
        self.best_play[ply + 1] = ()
        return -self.search(depth - 1, -beta, -alpha, ply + 1)

    def evaluate(self) -> int:
        """The evaluation, fading as the move limit comes nearer."""
        board = self.board
        score = self._score(board, board.total)
        return score if board.quiet <= FADE_AFTER else self.faded(score)

    def faded(self, score: int) -> int:
        """What is left of `score` after so many plies without a capture."""
        return score * min(FADE_PLIES + FADE_AFTER - self.board.quiet, FADE_PLIES) // FADE_PLIES

    def _lead(self, depth: int, beta: int, ply: int, static: int) -> int:
        """What the mover can count on without choosing a move. It counts only if it is `beta`."""
        board, margin = self.board, self.margins.futility * depth
        if ply >= 2 and static > self._statics[ply - 2]:
            margin -= self.margins.rising
        if depth <= pruning.LEAD_LASTS_DEPTH and static - margin >= beta:
            return static
        if depth < pruning.PASS_DEPTH or board.just_passed():
            return -INFINITE
        board.push_pass()
        score = -self.search(pruning.AFTER_PASS[depth], -beta, 1 - beta, ply + 1)
        board.pop()
        return score if score < PERPETUAL_WIN else beta  # a mate that starts with a pass is no mate

    def _try_moves(
        self, depth: int, alpha: int, beta: int, ply: int, first: int, patience: int, betting: bool
    ) -> tuple[int, int]:
        """The best score, and its move if that beats `alpha`. With no legal move it is a loss."""
        board, memory, static = self.board, self.memory, self._statics[ply]
        squares, checked, scouting = board.squares, board.checker != NOWHERE, beta - alpha == 1
        aims = board.aims()
        best, best_move = ply - MATE, NO_MOVE
        if betting and depth <= pruning.HOPE_DEPTH and static + pruning.HOPE[depth] <= alpha:
            best, patience = static + pruning.HOPE[depth], 0
        idle, doubt = not patience, 0  # idle once patience is out and a mate is staved off
        tried: list[int] = []
        put_off: list[int] = []  # captures that lose material
        discovering: list[int] = []
        odds: dict[int, int] = {}  # of the quiet moves, if a policy has rated them
        for stage in STAGES:
            if stage == KILLERS and patience != INFINITE:
                discovering = board.discovery_points()
            if stage == QUIET and self.policy and not checked and not idle:
                moves, odds = memory.likeliest(board, board.quiet_moves(), self.policy)
            else:
                moves = put_off if stage == PUT_OFF else memory.moves(board, stage, first, ply)
            putting_off = stage == CAPTURES and self.margins.thrifty and not checked
            for move in moves:
                if not idle and odds and stage == QUIET:
                    doubt = odds[moves[0]] - odds[move]
                    if betting and doubt > pruning.MOST_DOUBT[depth]:
                        patience, idle = 0, best > -PERPETUAL_WIN
                # When idle, a quiet move must give check. Most plainly cannot, which is far
                # quicker to see than to make the move.
                origin, target = ORIGIN[move], TARGET[move]
                must_check = idle and not squares[target]
                if must_check and not (
                    aims[squares[origin]][target] or origin in discovering or target in discovering
                ):
                    continue
                if putting_off and board.loses_material(move):
                    put_off.append(move)
                    continue
                if move in tried or not board.push(move):
                    continue
                if must_check and board.checker == NOWHERE:
                    board.pop()
                    continue

                reduction = 0
                if stage == QUIET and depth > 1 and not checked and board.checker == NOWHERE:
                    reduction = self.margins.reductions[depth][len(tried)]
                    reduction += doubt // pruning.DOUBT_A_PLY
                    if reduction and not scouting:
                        reduction -= 1  # more care on the line that we expect to be played
                score = self.search_move(depth, alpha, beta, ply, len(tried), reduction)
                board.pop()
                tried.append(move)
                if score > best:
                    best = score
                    if score >= beta:
                        if not squares[target]:
                            memory.reward(board.side, move, tried, depth, ply)
                        return score, move
                    if score > alpha:
                        alpha, best_move = score, move
                        self.best_play[ply] = (move, *self.best_play[ply + 1])
                idle = len(tried) >= patience and best > -PERPETUAL_WIN
        if idle:
            best = max(best, min(static, alpha))  # what the moves left untried would have kept
        return best, best_move

    def _quiesce(self, alpha: int, beta: int, ply: int) -> int:
        """Play out the captures, so that no position is judged in the middle of an exchange."""
        board = self.board
        self.nodes += 1
        if self.margins.thrifty:
            table, key = self.memory.table, board.key
            known, known_depth, bound, score, _, static = table[key % TABLE_SIZE]
            if known != key:
                static = self.evaluate()
                if known_depth <= pruning.HORIZON_REPLACES:
                    table[key % TABLE_SIZE] = key, 0, AT_LEAST, static, NO_MOVE, static
            elif (
                beta - alpha == 1
                and bound & (AT_LEAST if score >= beta else AT_MOST)
                and abs(score) < PERPETUAL_WIN  # a mate may not hold from here
            ):
                return score
        else:
            static = self.evaluate()
        best = static  # nobody has to capture
        if best >= beta or ply >= MAX_PLY:
            return best
        alpha = max(alpha, best)
        for move in board.captures():
            hope = static + board.worth[board.squares[TARGET[move]]] + self.margins.delta
            if hope <= alpha:
                return max(best, hope)  # and the victims only get smaller
            if board.loses_material(move) or not board.push(move):
                continue
            score = -self.search(0, -beta, -alpha, ply + 1)
            board.pop()
            if score >= MATE_BOUND and score > alpha:
                self.memory.keep_mate(board.key, nearer(score, ply), move)
            if score > best:
                best = score
                if score >= beta:
                    break
                alpha = max(alpha, score)
        return best

    def _poll(self) -> None:
        if self.nodes >= self._max_nodes or self._should_stop():
            raise OutOfTimeError
        self._next_poll = min(self.nodes + POLL_NODES, self._max_nodes)
