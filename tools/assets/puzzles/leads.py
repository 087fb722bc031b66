"""Where puzzles are looked for: the positions of a game, each followed by any one move.

The engine's own moves hardly ever allow a tactic, even at 60 nodes.
"""

from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import NamedTuple

from game.rules import Game, Kind, Move, Position, Side
from game.rules.moves import in_check, reachable_points
from game.rules.points import Point, over_river
from tools.assets.puzzles.batch import Row
from tools.assets.puzzles.quick.grid import Grid, unpacked

OPENING = 14  # plies
TRADES = [Kind.ADVISOR, Kind.ADVISOR, Kind.ELEPHANT, Kind.ELEPHANT, Kind.SOLDIER]


class Find(NamedTuple):
    """A puzzle's position, and the lines that solve it."""

    start: Position
    lines: list[list[Move]]


class Played:
    """A game, with the mover's score before each move."""

    def __init__(self, row: Row) -> None:
        moves = map(Move.from_iccs, row["moves"])
        self.positions = list(accumulate(moves, Position.after, initial=Game().position))
        self.scores: list[int] = row["scores"]
        self.seed: int = row["seed"]
        self.rng = Random(self.seed)

    def shuffled_plies(self) -> list[int]:
        plies = range(OPENING, len(self.scores))
        return self.rng.sample(plies, len(plies))


def slips(position: Position, rng: Random) -> Iterator[tuple[Move, Grid]]:
    """Each legal move in turn, and the grid after it, which is valid until the next."""
    grid = Grid(position)
    moves = grid.moves()
    for move in rng.sample(moves, len(moves)):
        taken = grid.play(move)
        if not grid.is_checked(-grid.turn):
            yield unpacked(move), grid
        grid.undo(move, taken)


def without(position: Position, *points: Point) -> Position:
    """The position with those pieces taken off, unless that would uncover a check."""
    board = tuple(None if at in points else piece for at, piece in enumerate(position.board))
    thinner = position._replace(board=board)
    return position if _has_a_check(thinner) else thinner


def opened(position: Position, rng: Random) -> Position:
    """The position with some guards and soldiers traded off, like for like."""
    for kind in rng.sample(TRADES, rng.randint(2, len(TRADES))):
        owned = [[at for at, piece in position.pieces(side) if piece.kind is kind] for side in Side]
        if all(owned):
            position = without(position, *map(rng.choice, owned))
    return position


def pressed(position: Position, rng: Random) -> Position:
    """The position after a free move over the river by the side that is not to move."""
    side, board = position.turn.opponent, position.board
    moves = [
        Move(origin, target)
        for origin, piece in position.pieces(side)
        for target in reachable_points(position, origin)
        if piece.kind is not Kind.SOLDIER and over_river(side, target) and not board[target]
    ]
    after = position.after(rng.choice(moves)) if moves else position
    return position if _has_a_check(after) else after.with_turn(position.turn)


def _has_a_check(position: Position) -> bool:
    return any(in_check(position.with_turn(side)) for side in Side)
