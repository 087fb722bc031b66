"""How the bot uses the tablebases: for scores in the search, and for the move to play."""

from collections import Counter
from collections.abc import Callable

from game.bot.board import Board
from game.bot.encoding import BLACK, CANNON, HORSE, PIECES, encode
from game.bot.evaluation.drawn_endings import DRAWN, winning_chances
from game.bot.evaluation.placement import material
from game.bot.evaluation.terms import blend
from game.bot.search.alphabeta import AlphaBeta
from game.bot.search.deepening import SearchResult
from game.bot.search.memory import MAX_PLY
from game.bot.search.scores import score_of
from game.bot.spare_guards import MOST_PHASE, table_estimate
from game.engine.request import MATE, nearer
from game.rules import Game
from game.rules.history import last_capture
from game.rules.moves import in_check
from game.tablebases.best_moves import best_moves, move_verdicts
from game.tablebases.lookup import look_up, verdict
from game.tablebases.proof import FUTILE_PLIES

PROOF_POSITIONS = 1_000  # the most that are visited to prove the mates of one position
# A win that is not proved scores its material, and this much for each ply by which it is nearer
# than any table's longest.
PLY_WORTH, FURTHEST_MATE = 4, 110


class TablebaseSearch(AlphaBeta):
    """A search that judges an ending by a table's distance where it has no exact score."""

    def evaluate(self) -> int:
        board = self.board
        if board.phase > MOST_PHASE or not (found := table_estimate(board)):
            return AlphaBeta.evaluate(self)  # most nodes come here, and `super` is slow
        strong, sign = found.strong, 1 if found.strong == board.side else -1
        if found.plies is None:
            score = super().evaluate()
            if sign * score <= 0:
                return score
            if found.screened:
                return score // 2
            return score * DRAWN // max(winning_chances(board, strong), DRAWN)
        pieces = sum(
            material(code) * len(board.points[code]) * (1 if code & BLACK == strong else -1)
            for code in PIECES
        )
        score = sign * (blend(pieces, board.phase) + PLY_WORTH * (FURTHEST_MATE - found.plies))
        # Fading would blur the distance, so it waits until the mate may come too late.
        return score if board.quiet + found.plies <= board.move_limit else self.faded(score)


def tablebase_score(board: Board, ply: int) -> int | None:
    """The exact score of a position just after a capture, `ply` from the root, if it is known."""
    if board.phase > MOST_PHASE:
        return None
    score = _score(board)
    if not score:
        return score
    return nearer(score, -ply) if _has_time_to_spare(board, score) else None


def tablebase_results(
    game: Game,
    board: Board,
    moves: list[int],
    lines: int,
    search: Callable[[list[int]], SearchResult],
) -> list[SearchResult]:
    """The best few of `moves`, or none if the tables cannot give the best one's exact score.

    `search` scores a lesser move whose mate the rules might yet prevent. It also chooses among
    the moves that hold a draw, which are all equal to a table, even one that gives a chariot away.
    """
    results = move_verdicts(game) if board.phase <= MOST_PHASE else None
    if not results:
        return []
    scores = {
        encode(move): score_of(result, game.position.turn) for move, result in results.items()
    }
    ranked = sorted(moves, key=scores.__getitem__, reverse=True)
    doubtful = _doubtful(game, board, {move: scores[move] for move in ranked}, lines)
    # A doubtful win or loss may be a draw, so it stands next to the draws.
    ranked.sort(key=lambda m: -scores[m] / (MATE if m in doubtful else 1))
    if ranked[0] in doubtful:
        return []
    if scores[ranked[0]] == 0:
        holding = [move for move in ranked if scores[move] == 0]
        blameless = set(map(encode, best_moves(game)))
        chosen = search([move for move in holding if move in blameless] or holding).line[0]
        ranked.sort(key=lambda move: move != chosen)
    found = [
        search([move])[:2] if move in doubtful else (extend_to_mate(board, [move]), scores[move])
        for move in ranked[:lines]
    ]
    found[1:] = sorted(found[1:], key=lambda each: -each[1])
    return [SearchResult(*each, len(found[0][0]), len(moves), n) for n, each in enumerate(found, 1)]


def _doubtful(game: Game, board: Board, scores: dict[int, int], wanted: int) -> set[int]:
    """The moves whose mates are not proved under the rules. `scores` has the best first.

    It stops once the `wanted` number of moves are known not to lose.
    """
    proof, doubtful = _MateProof(game, board), set()
    for move, score in scores.items():
        # A result after one ply is the rules' own.
        if 0 < abs(score) < MATE - 1 and not proof.holds_after(move):
            doubtful.add(move)
        elif score >= 0 and not (wanted := wanted - 1):
            break
    return doubtful


class _MateProof:
    """Shows that against every defence a table's mate beats the move limit and a third repetition.

    The winner keeps to its quickest moves, so that the distance stays true. That lets it follow a
    mate to its end, where game/tablebases/proof.py tries every move for a few plies only. That
    one can also show that a win has become a draw or a slower win, which here the search finds.
    """

    def __init__(self, game: Game, board: Board) -> None:
        self._board = board
        self._known: dict[tuple[int, int], bool] = {}
        self._drawing = _drawn_if_repeated(game)
        self._last_capture = len(board.past) - board.quiet

    def holds_after(self, move: int) -> bool:
        self._board.push(move)
        holds = self._holds()
        self._board.pop()
        return holds

    def _holds(self) -> bool:
        board = self._board
        score = _score(board)
        if not score or board.key in self._drawing:
            return False
        if score == -MATE or (_has_time_to_spare(board, score) and not self._may_repeat(score)):
            return True
        place = board.key, board.quiet
        if place not in self._known:
            if board.quiet >= board.move_limit or len(self._known) >= PROOF_POSITIONS:
                return False
            self._known[place] = False
            moves = board.legal_moves()
            if score > 0:
                quickest = (move for move in moves if _score_after(board, move) == -score - 1)
                self._known[place] = any(map(self.holds_after, quickest))
            else:
                self._known[place] = all(map(self.holds_after, moves))
        return self._known[place]

    def _may_repeat(self, score: int) -> bool:
        """The way only gets nearer to the mate, and after a capture nothing can come again."""
        if len(self._board.past) - self._board.quiet != self._last_capture:
            return False
        return any(plies < MATE - abs(score) for plies in self._drawing.values())


def _drawn_if_repeated(game: Game) -> dict[int, int]:
    """By key, the plies to mate of each won position that has stood twice.

    One that came round by the loser's checks is left out, since a third time would lose.
    """
    positions, found = game.positions[last_capture(game) :], {}
    for position, count in Counter(positions).items():
        if count > 1 and (result := verdict(position)) and result.winner:
            since = positions[positions.index(position) :]
            if not all(in_check(each) for each in since if each.turn is result.winner):
                found[Board(position).key] = result.plies
    return found


def _has_time_to_spare(board: Board, score: int) -> bool:
    """Whether the mate of `score` comes within the move limit, even if nothing is captured."""
    loser = board.side ^ BLACK if score > 0 else board.side
    can_check = board.points[loser + HORSE] or board.points[loser + CANNON]
    delay = FUTILE_PLIES if can_check else 0
    return board.quiet + MATE - abs(score) + delay <= board.move_limit


def extend_to_mate(board: Board, start: list[int]) -> list[int]:
    """`start`, and best play from there if it ends in a position that a table has as won."""
    line = list(start)
    for move in line:
        board.push(move)
    # Only the loser's futile checks can repeat a position.
    while _score(board) and len(line) < MAX_PLY and board.key not in board.keys:
        if not (moves := board.legal_moves()):
            break
        line.append(min(moves, key=lambda move: _score_after(board, move)))
        board.push(line[-1])
    for _ in line:
        board.pop()
    return line


def _score_after(board: Board, move: int) -> int:
    board.push(move)
    score = _score(board)
    board.pop()
    return score or 0


def _score(board: Board) -> int | None:
    """The table's score for the side to move, whatever the move limit, or None without a table."""
    value = look_up(board.points, bool(board.side)) if board.has_standard_pieces() else None
    if not value:
        return value
    return MATE - value if value > 0 else -MATE - value - 1
