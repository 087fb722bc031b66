"""What is said of Jieqi is true of it: no face-down piece is taken for the one that it moves as."""

import pytest

from game.coach.call_outs import winning_tactic
from game.coach.explain import explain_outcome, explain_refusal
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.mates import name_mate
from game.openings.names import opening_of
from game.rules import Move
from game.rules.refusal import why_illegal
from game.system.tasks import run_through
from tests.diagrams import jieqi_of, random_jieqi

REFUSALS = """
    . . . . k . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . B . . . . A .
    . . . P . . X . .
    . X . . . . . . .
    . . . . P . . P .
    X . . X K . . X .
"""
SMOTHERED = """
    . . . x k x . . .
    . . p . a . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
FORK = """
    . . . k . . . . .
    . . . . . . . . .
    b . . . . . . b .
    . . . . x . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . R . . K . . . .
"""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("d0c1", "as its point’s advisor. It can go only to the centre of the palace."),
        ("g3h3", "as its point’s soldier. This soldier cannot step sideways yet."),
        ("g3g2", "as its point’s soldier. It steps one point forward."),
        ("h0g2", "as its point’s horse. The horse’s leg is blocked."),
        ("b2c3", "as its point’s cannon. It slides along a line"),
        ("a0d0", "Your own face-down piece is there."),
        ("h4h5", "An advisor steps one point diagonally. In Jieqi it may go anywhere."),
        ("c4c6", "An elephant moves two points diagonally, and may cross the river."),
        ("c4e2", "The elephant’s eye is blocked."),
        ("h1g1", "This soldier cannot step sideways yet. It must cross the river first."),
    ],
)
def test_a_refusal_is_in_jieqis_terms(text, words):
    position, move = jieqi_of(REFUSALS, "R2C2N1").position, Move.from_iccs(text)
    title, detail, _ = explain_refusal(position, move, why_illegal(position, move))
    assert words in f"{title} {detail}"


def test_every_refusal_of_a_random_game_has_a_short_explanation():
    for position in random_jieqi(5, 60)[0].positions[::12]:
        for move in (Move(at, to) for at, _ in position.pieces() for to in range(90) if at != to):
            if refusal := why_illegal(position, move):
                title, detail, _ = explain_refusal(position, move, refusal)
                assert len(str(title)) <= 45 and len(str(detail)) <= 100


def test_the_limit_is_forty_moves_each_whatever_is_turned():
    game = jieqi_of(REFUSALS, "R2C2N1", played="g3g4R", quiet_plies=79)
    words = str(explain_outcome(game, game.outcome()))
    assert "40 moves" in words and "Turning a piece does not restart" in words


@pytest.mark.parametrize(("advisor", "name"), [("a", Mate.SMOTHERED_CANNON), ("x", Mate.SMOTHERED)])
def test_a_mate_over_a_face_down_piece_is_not_named_for_an_advisor(advisor, name):
    diagram = SMOTHERED.replace("x k", f"{advisor} k")
    game = jieqi_of(diagram, "C1P1r2", played="b2b9C")
    assert name_mate(game.positions[0], game.moves[0]) is name


@pytest.mark.parametrize(("pool", "is_proved"), [("p2", True), ("r1p1", False)])
def test_a_fork_is_not_called_out_if_a_piece_may_turn_up_with_check(pool, is_proved):
    position = jieqi_of(FORK, pool).position
    assert bool(run_through(winning_tactic(position, Move.from_iccs("b0b7")))) is is_proved


def test_no_game_has_a_named_opening():
    assert opening_of(random_jieqi(1, 4)[0]) is None
