"""What the search learns as it goes, and keeps from one move to the next."""

from typing import NamedTuple, TypeAlias

from game.bot.board import Board
from game.bot.encoding import BLACK, MOVES, NO_MOVE, NOWHERE, RED
from game.bot.evaluation.policy import Policy
from game.engine.request import MATE

MAX_PLY = 100
TABLE_SIZE = 1 << 17  # entries; a new one replaces an old one, so memory is bounded
MOST_MATES = 40_000  # far more than the search for one move finds
BEST_HISTORY = 4096

# The order in which moves are tried. Most positions are settled by an early move, so a later
# kind is generated only if it is needed.
REMEMBERED, CAPTURES, KILLERS, QUIET, PUT_OFF = STAGES = range(5)

# Key, depth, bound, score, best move and evaluation. A named tuple is too slow to make.
Entry: TypeAlias = tuple[int, int, int, int, int, int]


class ProvedMate(NamedTuple):
    """A forced mate: its score, and the move that starts it."""

    score: int
    move: int


class SearchMemory:
    """The transposition table, the proved mates, and what decides the order of moves."""

    def __init__(self) -> None:
        # The transposition table, by key modulo its size.
        self.table: list[Entry] = [(0, 0, 0, 0, NO_MOVE, 0)] * TABLE_SIZE
        # By key, every position proved to be won. Unlike the table it replaces nothing, so
        # whatever the enemy answers, the next move of an announced mate is here.
        self._mates: dict[int, ProvedMate] = {}
        # [side][move]: how well a quiet move has done lately.
        self._history = {side: [0] * len(MOVES) for side in (RED, BLACK)}
        # [ply]: the last two quiet moves that refuted something at that ply.
        self._killers = [[NO_MOVE, NO_MOVE] for _ in range(MAX_PLY + 1)]

    def best_move(self, board: Board) -> int:
        """The move that was best when this position was last searched, or NO_MOVE."""
        if mate := self.mate(board):
            return mate.move
        key, _, _, _, move, _ = self.table[board.key % TABLE_SIZE]
        return move if key == board.key else NO_MOVE

    def keep_mate(self, key: int, score: int, move: int) -> None:
        """Remember that `move` mates from the position of `key`, if no faster one is known."""
        known = self._mates.get(key)
        if score > known.score if known else len(self._mates) < MOST_MATES:
            self._mates[key] = ProvedMate(score, move)

    def mate(self, board: Board) -> ProvedMate | None:
        """The shortest mate that has been found from here, if it beats the move limit."""
        mate = self._mates.get(board.key)
        return mate if mate and board.quiet + MATE - mate.score <= board.move_limit else None

    def is_cluttered(self, board: Board) -> bool:
        """Whether mates that never came about leave too little room for the next one."""
        return len(self._mates) > MOST_MATES // 2 and not self.mate(board)

    def moves(self, board: Board, stage: int, remembered: int, ply: int) -> list[int]:
        """The moves of one stage, likeliest first. They may be illegal, or in an earlier stage."""
        if stage == REMEMBERED:
            return [remembered] if remembered else []
        if stage == KILLERS:
            return [move for move in self._killers[ply] if board.is_quiet_move(move)]
        moves = board.captures() if stage == CAPTURES else board.quiet_moves()
        if board.checker != NOWHERE:
            moves = board.evasions(moves)
        if stage == QUIET:
            moves.sort(key=self._history[board.side].__getitem__, reverse=True)
        return moves

    def likeliest(
        self, board: Board, moves: list[int], policy: Policy
    ) -> tuple[list[int], dict[int, int]]:
        """`moves` in the order of `policy` and their history, and the odds of each."""
        odds = policy(board, moves, self._history[board.side])
        return sorted(moves, key=odds.__getitem__, reverse=True), odds

    def reward(self, side: int, move: int, tried: list[int], depth: int, ply: int) -> None:
        """Try the quiet `move` sooner from now on, and those that failed before it later."""
        killers, history = self._killers[ply], self._history[side]
        if killers[0] != move:
            killers[0], killers[1] = move, killers[0]
        step = min(depth * depth, 64)  # in 256ths of the way to the goal
        for other in tried:
            goal = BEST_HISTORY if other == move else -BEST_HISTORY
            history[other] += (goal - history[other]) * step // 256
