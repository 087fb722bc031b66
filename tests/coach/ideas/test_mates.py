import pytest

from game.coach.ideas.mate_names import Mate
from game.coach.ideas.mates import name_mate
from game.rules import Game, Move, Piece, Position, Reason
from game.rules.points import POINTS, half_turned, mirrored
from tests.diagrams import game_of, moves

# On the left the mate, on the right a mate that just misses the name, each with its move.
# Ranks 1 to 3 are empty and left out.
PAIRS = {
    Mate.CHARIOT_AND_CANNONS: """
        . . . k . . C . .     . . . k . . C . .
        . . . . a R . . C     . . . . a P . . C
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . K . . . .     . . . . K . . . .
        f8f9                  f8f9""",
    Mate.DOUBLE_CANNONS: """
        . . . a k a . . .     . . . . k . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . N . . . .
        . . . . C . . . .     C . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . C . . . . . . .     . C . . . . . . .
        . . . . K . . . .     . . . . . K . . .
        b4e4                  b4e4""",
    Mate.HORSE_BEHIND_CANNON: """
        . . . a . a . . .     R . . . . . . . .
        . . N . k . . . .     . N . . k . . . .
        . . . . . . . . .     . . . . . . . . R
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        C . . . . . . . .     C . . . . . . . .
        . . . K . . . . .     . . . K . . . . .
        a4a8                  a4a8""",
    Mate.HEAVEN_AND_EARTH: """
        C . . . k . . . .     . . . . k . . . .
        . . . . a . . . .     C . . . a . . . .
        . . R . b . . . .     . . R . b . . . .
        . . . . C . . . .     . . . . C . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . K . . . .     . . . . K . . . .
        c7c9                  c7c9""",
    Mate.IRON_BOLT: """
        . . . a k . . . .     . . . a k . C . .
        . . . . a . . . .     . . . . a . . . .
        . . . . b . . . .     . . . . b . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . R . . .     . . . . . R . . .
        . . . . C . . . .     . . . . . . . . .
        . . . . . K . . .     . . . . . K . . .
        f5f9                  f5f9""",
    Mate.THROAT_CUT: """
        . . . r k . . . .     . . . r k . . . .
        . . . . a P . . .     . . . . a P . . .
        . . . . R . . . .     . . . . P . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . K . . . .     . . . . K . . . .
        e7e8                  e7e8""",
    Mate.TWO_SOLDIERS: """
        . . . k . P . . .     . . . k . P . . .
        . . . . P . . . .     . . . . R . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . K . . .     . . . . . K . . .
        f9e9                  f9e9""",
    Mate.DOUBLE_HORSES: """
        . . . . . k . . .     . . . . . k . . .
        . . . . . . . . .     . . . . P . . . .
        . . . N . N . . .     . . N . . N . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . K . . . . .     . . . K . . . . .
        f7h8                  f7h8""",
    Mate.MOON_FROM_THE_SEA: """
        . . . . R . . . .     . . . . R . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . k . . . . .     . . . k . . . . .
        . . . . . . . . .     . . . . P . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . K . . . .     . . . . K . . . .
        e9d9                  e9d9""",
    Mate.SPRING_HORSE: """
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . R . . . .
        . . . k . . . . .     . . . k . . . . .
        . . . . R N . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . N .
        . . . . . . . . .     . . . . . . . . .
        . . . . K . . . .     . . . . K . . . .
        e6e8                  h5f6""",
    Mate.SMOTHERED_CANNON: """
        . . . a k . . . .     . . . a k C . . .
        . . . . a . . . .     . . . . a . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . C . . . . . .     . . C . . . . . .
        . . . K . . . . .     . . . K . . . . .
        c4c9                  c4c9""",
    Mate.OCTAGONAL_HORSE: """
        . . . k . . . . .     . . . k . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . N . . .     . N . . . . . . .
        . . . . R . . . .     . . . . R . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . K . . . .     . . . . K . . . .
        e6e9                  e6e9""",
    Mate.PALACE_CORNER_HORSE: """
        . . . a k . . . .     . . . a k . . . .
        . . . . a . . . .     . . . . a . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . N . . . . . . .
        . . N . . . . . .     . . . . . . . . .
        . . . . . R . . .     . . . . . R . . .
        . . . . K . . . .     . . . . K . . . .
        c5d7                  b6c8""",
    Mate.TROUGH_HORSE: """
        . . . . k a . . .     . . . . k . . . .
        . . . . a . . . .     . . N n c . . . .
        . . . . . . . . .     . . . . . . . . .
        . N . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . R . . . . .     . . . . . . . R .
        . . . K . . . . .     . . . K . . . . .
        b6c8                  h4h9""",
    Mate.ANGLER_HORSE: """
        . . . . k . . . .     . . . . k . . . .
        . . R . . . . . .     . . R . . . . . .
        . . N . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . N . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . K . . .     . . . . . K . . .
        c8c9                  c8c9""",
    Mate.SIDE_TIGER: """
        . . . k . . . . .     . . . k . . . . .
        . . P . . . . . .     . . P . . . . . .
        . . . . . . . . .     . N . . . . . . .
        . . N . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . K . . . .     . . . . K . . . .
        c8d8                  c8d8""",
    Mate.DOUBLE_CHARIOTS: """
        . . . . k a . . .     . . . . k a . . .
        R . . . . . . . .     . . . . . P . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     R . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . R . . . . . . .     . R . . . . . . .
        . . . K . . . . .     . . . K . . . . .
        b4b9                  b4b9""",
    Mate.HOLLOW_CANNON: """
        . . . . k . . . .     . . . . k . . . .
        . . . . . R . . .     . . . . . R . . .
        . . . . . P . . .     . . . . P . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . C . . . .     . C . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . K . . . . .     . . . K . . . . .
        f7e7                  b5e5""",
    Mate.DOUBLE_CHECK: """
        . . . . . . . . .     . . . . . . . . .
        . . . k . . . . .     . . . k . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . n . . . . .     . . . n . . . . .
        . . . R . . . . .     . . . R . . . . .
        . . . C . . . . .     . . C . . . . . .
        . . . . K . . . .     . . . . K . . . .
        d5d6                  d5d6""",
    Mate.THREE_ON_A_FLANK: """
        . . . . . . . C .     . . . . . . . C .
        . . . . . R . . .     . . . . R . . . .
        . . . k . . P . .     . . . k . . P . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . K . . .     . . . . . K . . .
        h9h7                  h9h7""",
    Mate.FACING_GENERALS: """
        . . . . . k . . .     . . . . . k . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . R .     . . . . . . . R .
        . . . . . . . . .     . . . . R . . . .
        . . . . K . . . .     . . . K . . . . .
        h5f5                  h5f5""",
    Mate.SMOTHERED: """
        . . . . k . . . .     . . . . k . . . .
        . . . . c . . . .     . . . . . P . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . . . . . . . . .     . . . . . . . . .
        . R . . . . . . .     . R . . . . . . .
        . . . K . . . . .     . . . K . . . . .
        b4b9                  b4b9""",
}
LEFT, RIGHT = slice(0, 17), slice(22, None)


def played(mate, half):
    *top, back_rank, move = (row.strip()[half] for row in PAIRS[mate].strip().splitlines())
    return game_of("\n".join([*top, *[". " * 9] * 3, back_rank]), played=move)


def names(game):
    """Of the last move: as it is, mirrored, and with the colours swapped."""
    before, move = game.positions[-2], game.moves[-1]
    mirror = Position(tuple(before.board[mirrored(point)] for point in POINTS), before.turn)
    swapped = tuple(p and Piece(p.side.opponent, p.kind) for p in reversed(before.board))
    return {
        name_mate(before, move),
        name_mate(mirror, Move(*map(mirrored, move))),
        name_mate(Position(swapped, before.turn.opponent), Move(*map(half_turned, move))),
    }


@pytest.mark.parametrize("mate", [mate for mate in Mate if mate is not Mate.NO_MOVE_LEFT])
def test_a_mate_has_its_name_and_a_near_miss_has_not(mate):
    assert names(played(mate, LEFT)) == {mate}
    near_miss = played(mate, RIGHT)
    assert near_miss.outcome().reason is Reason.CHECKMATE
    assert mate not in names(near_miss)


@pytest.mark.parametrize(("move", "name"), [("d6d7", Mate.NO_MOVE_LEFT), ("d6e6", None)])
def test_leaving_no_move_has_a_name_and_leaving_one_has_none(move, name):
    assert names(Game("3k5/9/9/3P5/9/9/9/9/9/4K4 w", moves(move))) == {name}


def test_a_check_that_can_be_blocked_has_no_name():
    assert names(Game("5k3/9/r8/9/7R1/9/9/9/9/4K4 w", moves("h5f5"))) == {None}
