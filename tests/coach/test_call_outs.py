"""A tactic is called out only if no reply saves the piece."""

import pytest

from game.coach.call_outs import winning_tactic
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import find_tactics
from game.system.tasks import run_through
from tests.diagrams import game_of, moves

FORK = """
    . . . . k . . . .
    . . . . a . . . .
    . r . . . . . . .
    . . . . . . . . .
    . . . . . r . . .
    . . N . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . A . . . .
    . . . A K . . . .
"""
FORK_WITH_A_GUARD_AT_HAND = """
    . . . . k . . . .
    . . . . . . . . .
    . r . . . . . . .
    . . . . . . . . .
    . . . . . c . . .
    . . N . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
SKEWER = """
    . . . . . . . . .
    . . . . k . . . r
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
PIN = """
    . . . . . . . . .
    . . . . k . . . .
    . . . . . . . . .
    . . . . n . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
PIN_WITH_A_GUARD_AT_HAND = """
    r . . . . . . . .
    . . . . k . . . .
    . . . . . . . . .
    . . . . n . . . .
    . . . . . . . . .
    . . . . . . . . .
    . R . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""


@pytest.mark.parametrize(
    ("diagram", "move", "kind", "wins"),
    [
        (FORK, "c4d6", TacticKind.FORK, True),
        (FORK_WITH_A_GUARD_AT_HAND, "c4d6", TacticKind.FORK, False),
        (SKEWER, "a3a8", TacticKind.SKEWER, True),
        (PIN, "a3e3", TacticKind.PIN, True),
        (PIN_WITH_A_GUARD_AT_HAND, "b3e3", TacticKind.PIN, False),
    ],
)
def test_only_a_tactic_that_wins_is_called_out(diagram, move, kind, wins):
    position, (move,) = game_of(diagram).position, moves(move)
    assert kind in [tactic.kind for tactic in find_tactics(position, move)]
    called = run_through(winning_tactic(position, move))
    assert (called and called.kind) == (kind if wins else None)
