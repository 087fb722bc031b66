"""A right answer at a second try is told why it is right."""

import pytest

from game.coach.adviser import Adviser
from game.coach.exercises import past_mistake
from game.coach.exercises.past_mistake import PastMistake
from game.coach.exercises.second_try import SecondTry
from game.engine.request import EngineError
from game.language import Phrase
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import game_of, moves

DIAGRAM = """
    . . . a k a . . r
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . n . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . R . . . . . .
    . . . . A . . . .
    . . . A K . . . .
"""


def answer(found, script, played="c2i2"):
    mistake = PastMistake(game_of(DIAGRAM), *moves(f"{played} {found}"))
    problem = SecondTry(Adviser(ScriptedEngine(script)), mistake)
    feedback = finish(problem.attempt(*moves(found)))
    assert feedback.accepted and problem.solved
    return feedback


def test_it_is_told_what_the_move_wins_and_what_the_mistake_lost():
    script = {"c2c5": says("i9i6", 0), "c2i2": says("i9i2", 1300)}
    reason, _, avoided = str(answer("c2c5", script).detail).partition("The move in the game")
    assert "horse" in reason and avoided == " lost the chariot."


@pytest.mark.parametrize(
    ("after_mistake", "after_found", "words"),
    [
        (says("i9i2", 1300), says("i9i6", 300), "The move in the game lost the chariot."),
        (says("i9i2", mate=5), says("i9i6", 300), "The move in the game allowed mate."),
        (says("i9h9", 500), says("i9i6", 300), "It keeps a better position"),
        (says("i9i2", 1300), says("i9i6 b2b6 i6b6", 1000), "It keeps a better position"),
        (says("i9i2", mate=5), says("i9i6", mate=9), "no move that is clearly better"),
        (says("i9h9", 300), says("i9i6", 300), "no move that is clearly better"),
    ],
)
def test_with_no_reason_it_claims_only_what_both_lines_bear_out(
    monkeypatch, after_mistake, after_found, words
):
    def no_reason(game, line):
        yield None

    monkeypatch.setattr(past_mistake, "find_reason", no_reason)
    assert words in str(answer("c2b2", {"c2i2": after_mistake, "c2b2": after_found}).detail)


def test_the_coachs_own_move_is_right_even_if_the_engine_fails():
    assert answer("c2c5", {"c2c5": EngineError(Phrase("gone"))}).reward
