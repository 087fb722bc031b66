"""What an engine is asked, and what it answers."""

from dataclasses import dataclass

from game.language import Phrase
from game.rules import Move

MATE = 30_000  # a mate in n plies scores MATE - n
MATE_BOUND = MATE - 1_000
# Even a move that is played at once takes time, so the end of a clock is spent this much slower.
RESERVE_MS, RESERVE_THRIFT = 3_000, 8


@dataclass(frozen=True)
class Limits:
    """When to stop thinking. With none set, the engine uses its own budget."""

    nodes: int | None = None  # positions searched
    movetime_ms: int | None = None
    depth: int | None = None  # in plies
    clock: tuple[int, int, int] | None = None  # Red's time, Black's and the increment, in ms
    only: tuple[Move, ...] = ()  # choose among these moves
    book: bool = True  # False asks for a score: no opening book, and a look past a forced move


@dataclass(frozen=True)
class Reply:
    """An engine's move, which is always legal, and what it thinks of the position."""

    move: Move
    score: int = 0  # for the mover, in hundredths of a soldier; near ±30,000 for a mate
    mate: int | None = None  # in moves; negative when the mover is being mated
    line: tuple[Move, ...] = ()  # the play expected, starting with `move`
    depth: int = 0  # in plies; 0 if the engine did not say
    scored: bool = True  # False if the engine gave no score, as for a move from its book


class EngineError(Exception):
    """An engine gave no move. `str` of it, or of its `message`, tells the player why."""

    def __init__(self, message: Phrase) -> None:
        super().__init__(message)
        self.message = message


def mate_in(score: int) -> int | None:
    """The number of moves to the mate that `score` announces, if it announces one."""
    if abs(score) < MATE_BOUND:
        return None
    moves = (MATE - abs(score) + 1) // 2
    return moves if score > 0 else -moves


def mate_score(moves: int) -> int:
    """The score of a mate in that many moves, which is negative for being mated."""
    return MATE - (2 * moves - 1) if moves > 0 else -MATE - 2 * moves


def nearer(score: int, plies: int) -> int:
    """A mate score as seen from `plies` further on, or back if negative. Others do not change."""
    if abs(score) < MATE_BOUND:
        return score
    return score + plies if score > 0 else score - plies


def time_for_move(left_ms: int, increment_ms: int, moves_to_go: int = 0) -> int:
    """The milliseconds to spend on one move: an even share, and never most of what is left."""
    spare = left_ms - 50  # for passing the move back
    usable = max(spare - RESERVE_MS, spare // RESERVE_THRIFT)
    share = usable // min(moves_to_go or 30, 30) + increment_ms * 3 // 4
    return max(1, min(share, spare // 2))
