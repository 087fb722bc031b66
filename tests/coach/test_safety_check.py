import pytest

from game.bot import Engine
from game.coach.adviser import Adviser
from game.coach.ideas.material import hanging
from game.coach.safety_check import find_danger
from game.rules import Game, Move, Side
from game.rules.points import point_name
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import game_of

CHARIOTS = """
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . r
    . . . . . . . . .
    . . . . . . . . .
    R . . . . . . . .
    . r . . . . . . .
    . . . . K . . . .
"""


def hung(diagram, side=Side.RED):
    return set(map(point_name, hanging(game_of(diagram).position, side)))


def check(move, script, game=None):
    adviser = Adviser(ScriptedEngine(script))
    return finish(find_danger(adviser, game or game_of(CHARIOTS), Move.from_iccs(move)))


def test_nothing_hangs_at_the_start():
    assert not any(hanging(Game().position, side) for side in Side)


def test_a_piece_hangs_if_it_is_unguarded_or_attacked_by_a_far_cheaper_one():
    assert hung("""
        r . . k . . . . r
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . n . . .
        N . . . . . . . C
        . . . . R . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . .
    """) == {"a4", "i4", "e3"}
    assert hung("""
        r . . k . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . n . . .
        N . . . . . . . .
        R . . . R . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . .
    """) == {"e3"}


def test_a_pinned_guard_does_not_guard():
    assert hung("""
        r . . k r . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        N . . . R . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . .
    """) >= {"a4"}


def test_a_move_that_loses_a_piece_is_questioned():
    safety = check("a2a5", {"a2a5": says("i5a5", 1800), "": says("a2a0", -900)})
    assert str(safety.warning.title) == "That move loses the chariot."
    assert "lands where Black’s chariot can take it" in str(safety.warning.detail)
    assert safety.refutation.iccs() == "i5a5"


def test_a_move_that_allows_mate_is_questioned():
    safety = check("a2a3", {"a2a3": says("i5i0", mate=1), "": says("a2a0", -900)})
    assert str(safety.warning.title) == "That move allows mate."
    assert str(safety.warning.detail).startswith("It allows mate at once")
    assert safety.refutation.iccs() == "i5i0"


@pytest.mark.parametrize(
    ("move", "script"),
    [
        ("a2a3", {"a2a3": says("i5i0", mate=1), "": says("a2a0", mate=-3)}),
        ("a2a5", {"a2a5": says("i5a5", 1800), "": says("a2b2 b1b2", -1790)}),
        ("a2a5", {"a2a5": says("i5a5", -300), "": says("a2a0", 310)}),
        ("a2a0", {"a2a0": says("i5i4", 900), "": says("a2i2", 0)}),
    ],
    ids=["mated anyway", "lost anyway", "sound sacrifice", "weak but loses nothing"],
)
def test_no_warning_is_given_when(move, script):
    safety = check(move, script)
    assert safety is None


def test_a_move_that_ends_the_game_needs_no_engine():
    engine = ScriptedEngine()
    safety = find_danger(
        Adviser(engine), Game("3k5/9/9/3P5/9/9/9/9/9/4K4 w"), Move.from_iccs("d6d7")
    )
    assert finish(safety) is None and not engine.asked


def test_the_bot_sees_a_chariot_given_away():
    game = Game("3k5/9/9/9/8r/9/9/R8/9/4K4 w")
    with Engine.built_in(8, book=False) as engine:
        safety = find_danger(Adviser(engine), game, Move.from_iccs("a2a5"))
        danger = finish(safety, pause=0.005)
    assert danger.warning and danger.refutation.iccs() == "i5a5"
