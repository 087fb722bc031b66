import pytest

from game.rules import Move
from game.rules.points import POINTS, point_name
from game.rules.refusal import Cause, why_illegal
from tests.diagrams import game_of, random_game

CROWDED = """
    r . . . k . . . .
    . . . . . . . . .
    . . . . . . . . .
    p . . . . . . . n
    . . . . P . P . .
    P . B . . . . . .
    . c . . . . P . .
    C . . A . r . . C
    . N R . . . . . .
    . . . . K . . . ."""


@pytest.mark.parametrize(
    ("move", "cause", "points"),
    [
        ("d5d6", Cause.NO_PIECE, ""),
        ("a9a8", Cause.NOT_YOUR_PIECE, ""),
        ("c1d3", Cause.WRONG_SHAPE, ""),
        ("c1b1", Cause.OWN_PIECE, "b1"),
        ("b1d0", Cause.LEG_BLOCKED, "c1"),
        ("c1c6", Cause.PIECE_IN_THE_WAY, "c4"),
        ("a2a5", Cause.PIECE_IN_THE_WAY, "a4"),
        ("i2i6", Cause.NO_SCREEN, ""),
        ("a2a9", Cause.TOO_MANY_SCREENS, "a4 a6"),
        ("c4e6", Cause.RIVER, ""),
        ("d2c3", Cause.PALACE_WALL, ""),
        ("g5g4", Cause.SOLDIER_BACK, ""),
        ("g3h3", Cause.SOLDIER_SIDEWAYS, ""),
        ("e5d5", Cause.FLYING_GENERAL, "e9 e0"),
        ("e0f0", Cause.INTO_CHECK, "f2 f0"),
    ],
)
def test_cause(move, cause, points):
    refusal = why_illegal(game_of(CROWDED).position, Move.from_iccs(move))
    assert (refusal.cause, [point_name(point) for point in refusal.points]) == (
        cause,
        points.split(),
    )


def test_blocked_eye():
    position = game_of(CROWDED, played="a2b2 a9b9").position
    assert why_illegal(position, Move.from_iccs("c4a2")).cause is Cause.EYE_BLOCKED


def test_a_check_left_standing_names_the_cannon_and_its_screen():
    position = game_of(CROWDED, played="d2e1 b3e3").position
    cause, points = why_illegal(position, Move.from_iccs("a4a5"))
    assert (cause, [point_name(p) for p in points]) == (Cause.STILL_IN_CHECK, ["e3", "e0", "e1"])


@pytest.mark.parametrize("seed", range(6))
def test_a_move_has_a_cause_exactly_when_it_is_illegal(seed):
    game = random_game(seed, 160)
    for ply in range(0, len(game.moves), 12):
        here = game.copy(ply)
        every_move = (Move(origin, target) for origin in POINTS for target in POINTS)
        allowed = {move for move in every_move if not why_illegal(here.position, move)}
        assert allowed == set(here.legal_moves())
