"""The search's board for Jieqi: it also knows each side's pool, and turns pieces up."""

from collections.abc import Iterator
from typing import TypeAlias

from game.bot.board import Board
from game.bot.encoding import (
    BLACK,
    CODE_OF,
    CODES,
    FACE_DOWN,
    GENERAL,
    KEYS,
    NO_MOVE,
    ORIGIN,
    PHASE,
    RED,
    TARGET,
    WORTH,
)
from game.rules import Game, Position
from game.rules.points import Point

KINDS = range(BLACK)
# By kind: how many a side's face-down pieces are drawn from.
Pool: TypeAlias = tuple[int, ...]
# What `turn_down` restores: the face-down piece, its side's pool, the key, total and checker.
Turn: TypeAlias = tuple[int, Pool, int, int, Point]

# [piece][n]: in the key while the pool has more than n of it. No piece has the kind 0.
_POOL_KEYS = [KEYS[FACE_DOWN][5 * piece :] for piece in CODES]


def pool_worth(pool: Pool) -> int:
    """The rough worth of all that is in a pool."""
    return sum(count * WORTH[kind] for kind, count in enumerate(pool))


class JieqiBoard(Board):
    """`push` leaves a face-down piece so, and `turn_up` must follow before any other move.

    A capture takes nothing from the pool. Not knowing what was taken, each piece that is still face
    down is as likely to be anything as it was before.
    """

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        pieces = [CODE_OF[piece] for piece in position.pool]
        self.pools = {side: tuple(pieces.count(side + n) for n in KINDS) for side in (RED, BLACK)}
        self.worth = worth = list(WORTH)
        for side, pool in self.pools.items():
            for kind, count in enumerate(pool):
                worth[FACE_DOWN + side + kind] = pool_worth(pool) // max(sum(pool), 1)
                for held in range(count):
                    self.key ^= _POOL_KEYS[side + kind][held]

    def has_standard_pieces(self) -> bool:
        return False

    def awaits_chance(self) -> bool:
        move = self.past[-1][0] if self.past else NO_MOVE
        return move != NO_MOVE and self.squares[TARGET[move]] >= FACE_DOWN

    def outcomes(self) -> Iterator[None]:
        if not self.awaits_chance():
            yield
            return
        for kind, count in enumerate(self.pools[self.side ^ BLACK]):
            if count:
                turn = self.turn_up(kind)
                yield
                self.turn_down(turn)

    def outcome_count(self, move: int) -> int:
        is_face_down = self.squares[ORIGIN[move]] >= FACE_DOWN
        return len(KINDS) - self.pools[self.side].count(0) if is_face_down else 1

    def face_down_count(self, side: int) -> int:
        """How many of the side's pieces are face down."""
        return sum(map(len, self.points[FACE_DOWN + side : FACE_DOWN + side + BLACK]))

    def turn_up(self, kind: int) -> Turn:
        """Turn the piece that has just moved into that kind, from its side's pool."""
        side, point = self.side ^ BLACK, TARGET[self.past[-1][0]]
        hidden, shown, pool = self.squares[point], side + kind, self.pools[side]
        turn = hidden, pool, self.key, self.total, self.checker
        self._replace(point, hidden, shown)
        self.pools[side] = (*pool[:kind], pool[kind] - 1, *pool[kind + 1 :])
        self.key ^= KEYS[hidden][point] ^ KEYS[shown][point] ^ _POOL_KEYS[shown][pool[kind] - 1]
        self.total += self._values[shown][point] - self._values[hidden][point]
        general = self.points[self.side + GENERAL][0]
        if self._sensitive[side][general][point]:
            self.checker = self.attacker(general, side)
        return turn

    def turn_down(self, turn: Turn) -> None:
        """Take back the `turn_up` that gave `turn`."""
        point = TARGET[self.past[-1][0]]
        hidden, self.pools[self.side ^ BLACK], self.key, self.total, self.checker = turn
        self._replace(point, self.squares[point], hidden)

    def _replace(self, point: Point, old: int, new: int) -> None:
        self.squares[point] = new
        self.points[old].remove(point)
        self.points[new].append(point)
        self.phase += PHASE[new] - PHASE[old]


def board_of(game: Game) -> Board:
    """The search's board for a game under any rules."""
    return (JieqiBoard if game.rules.is_jieqi else Board).of(game)
