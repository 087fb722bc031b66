"""Finding the best move: search every move a ply deeper each time, until the budget is spent.

Each depth costs a few times the last, so little is wasted, and it tells the next what to try first.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.bot.encoding import NO_MOVE, NOWHERE, TARGET
from game.bot.search.alphabeta import UNLIMITED, AlphaBeta, OutOfTimeError
from game.bot.search.memory import MAX_PLY
from game.bot.search.scores import INFINITE, PERPETUAL_WIN
from game.engine.request import MATE, MATE_BOUND

MAX_DEPTH = 60
WINDOW_DEPTH = 4  # before this, scores jump about too much to expect any one


class SearchResult(NamedTuple):
    """A line that a search has found, with its score for the side to move."""

    line: list[int]
    score: int
    depth: int
    nodes: int
    rank: int = 1  # 2 for the second best move, and so on


class IterativeDeepening:
    """The first ply of a search: the moves in `bias`, each favoured by its amount there.

    It keeps the best move so far, so it can be stopped at any time.
    """

    def __init__(self, tree: AlphaBeta, bias: dict[int, int]) -> None:
        self._tree, self._board, self._bias = tree, tree.board, bias
        self._best, self._score = NO_MOVE, 0
        self._mate = tree.memory.mate(tree.board)

    def run(
        self,
        max_nodes: int,
        max_depth: int = MAX_DEPTH,
        should_stop: Callable[[], bool] = lambda: False,
        report: Callable[[SearchResult], None] = lambda _: None,
        lines: int = 1,
    ) -> SearchResult:
        """Find the best move. After each depth that many `lines` are reported, the best first."""
        board, tree = self._board, self._tree
        moves, height = self._first_order(), len(board.past)
        ranked: list[SearchResult] = []
        try:
            for depth in range(1, min(max_depth, MAX_DEPTH) + 1):
                ranked = self._rank(moves, depth, lines, ranked)
                # The first depth is always finished, so that there is a sound move to play.
                tree.limit(max_nodes, should_stop)
                for result in ranked:
                    report(result)
                # Reductions can hide a shorter mate, so look a little past the one found.
                if all(depth >= 2 * (MATE - abs(each.score)) + 2 for each in ranked):
                    break
        except OutOfTimeError:
            while len(board.past) > height:
                board.pop()
        if lines > 1:
            return ranked[0]  # scores from half a depth could not be compared
        nodes = tree.nodes
        if self._score >= MATE_BOUND:
            tree.memory.keep_mate(board.key, self._score, self._best)
        tree.limit(UNLIMITED)
        line = self._played_out(self._line([self._best]))
        return SearchResult(line, self._score, ranked[0].depth, nodes)

    def _first_order(self) -> list[int]:
        """The moves before any is searched: with a policy, the likeliest first."""
        board, tree, moves = self._board, self._tree, list(self._bias)
        if tree.policy:
            captures = [move for move in moves if board.squares[TARGET[move]]]
            quiet = [move for move in moves if move not in captures]
            moves = captures + tree.memory.likeliest(board, quiet, tree.policy)[0]
            moves.sort(key=tree.memory.best_move(board).__ne__)
        if self._mate:
            moves.sort(key=self._mate.move.__ne__)
        return moves

    def _rank(
        self, moves: list[int], depth: int, lines: int, earlier: list[SearchResult]
    ) -> list[SearchResult]:
        """Find the best move, then the best of the rest, and so on, and bring them to the front."""
        found = []
        for place in range(min(lines, len(moves))):
            rest = moves[place:]
            self._best, self._score = rest[0], earlier[place].score if earlier else 0
            self._deepen(rest, depth)
            moves[place:] = rest
            found.append((self._line(self._tree.best_play[0]), self._score))
        found.sort(key=lambda each: -each[1])  # a later search knows more, and may score higher
        moves[: len(found)] = [line[0] for line, _ in found]
        return [
            SearchResult(*each, depth, self._tree.nodes, rank) for rank, each in enumerate(found, 1)
        ]

    def _deepen(self, moves: list[int], depth: int) -> None:
        """Search to `depth` in a narrow window, and widen that until the score is exact."""
        window = self._tree.margins.window if depth >= WINDOW_DEPTH else 2 * INFINITE
        expected = self._score + self._bias[self._best]
        alpha, beta = max(expected - window, -INFINITE), min(expected + window, INFINITE)
        while True:
            score = self._search_root(moves, depth, alpha, beta)
            window *= 3
            if score <= alpha:
                alpha = max(score - window, -INFINITE)
            elif score >= beta:
                beta = min(score + window, INFINITE)
            else:
                return

    def _search_root(self, moves: list[int], depth: int, alpha: int, beta: int) -> int:
        """Try each move, and bring any that proves better to the front."""
        board, tree, best = self._board, self._tree, -INFINITE
        for tried in range(len(moves)):
            move = moves[tried]
            # Nobody is so distracted as to put off a mate.
            bias = self._bias[move] if abs(self._score) < PERPETUAL_WIN else 0
            quiet = not board.squares[TARGET[move]] and board.checker == NOWHERE
            board.push(move)
            tree.best_play[1] = ()  # a mate has no bias, so even a scouted move can prove best
            late = quiet and depth > 2 and tried > 2 and board.checker == NOWHERE
            reduction = tree.margins.reductions[depth][tried] - 1 if late else 0
            score = tree.search_move(depth, alpha - bias, beta - bias, 0, tried, reduction)
            board.pop()
            if self._mate and move == self._mate.move and score < self._mate.score:
                # An earlier search proved it, and this one does not see so far yet.
                score, tree.best_play[1] = self._mate.score, ()
            biased = score + bias if abs(score) < PERPETUAL_WIN else score
            best = max(best, biased)
            if biased > alpha:
                alpha, self._best, self._score = biased, move, score
                tree.best_play[0] = (move, *tree.best_play[1])
                moves.insert(0, moves.pop(tried))
                if alpha >= beta:
                    break
        return best

    def _line(self, start: Sequence[int]) -> list[int]:
        """`start`, and the play expected to follow as far as it is remembered."""
        return self._continued(start, lambda _: self._tree.memory.best_move(self._board))

    def _played_out(self, line: list[int]) -> list[int]:
        """`line`, carried on through the captures and checks that its score counts on."""
        return self._continued(line, self._forcing_move)

    def _forcing_move(self, ply: int) -> int:
        """The best answer to a check, or a capture that beats standing still, or NO_MOVE."""
        board, tree = self._board, self._tree
        checked = board.checker != NOWHERE
        best, best_move = -INFINITE if checked else tree.evaluate(), NO_MOVE
        for move in board.legal_moves() if checked else board.captures():
            if board.push(move):
                score = -tree.search(0, -INFINITE, -best, ply + 1)
                board.pop()
                if score > best:
                    best, best_move = score, move
        return best_move

    def _continued(self, start: Sequence[int], next_move: Callable[[int], int]) -> list[int]:
        """`start`, and then what `next_move` gives for each ply, until a repetition or chance."""
        board, line = self._board, list(start)
        for move in line:
            board.push(move)
        while len(line) < MAX_PLY and board.key not in board.keys and not board.awaits_chance():
            move = next_move(len(line))
            if move == NO_MOVE or not board.push(move):
                break
            line.append(move)
        for _ in line:
            board.pop()
        return line
