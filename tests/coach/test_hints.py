import pytest

from game.bot import Engine
from game.coach.adviser import Adviser
from game.coach.hints import find_hint
from game.engine.request import EngineError
from game.language import Phrase
from game.rules import Game
from game.system.tasks import SlicedTask
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import fen_of, moves

LADDER = fen_of("""
    . . . . k . . . .
    . . . . . . . . .
    R . . . . . . . .
    . . . . . . . . R
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . K . . .
""")
CHECKER = "3k5/R8/9/9/8r/9/9/9/9/5K3 w"
SLOW_MATE = "a7a6 e9e8 a6a7 e8e9 a7a8 e9d9 i6i9"


def hint_after(played, script, earlier=None):
    return finish(find_hint(Adviser(ScriptedEngine(script)), Game(LADDER, moves(played)), earlier))


@pytest.fixture
def promise():
    hint = hint_after("", {"": says(SLOW_MATE, mate=4)})
    assert str(hint.idea.words).startswith("It mates in at most 4.")
    return hint


@pytest.mark.parametrize("lost_sight", [says("i6h6", mate=6), says("i6h6", 2000)])
def test_a_mate_count_falls_even_if_the_next_search_loses_the_mate(promise, lost_sight):
    hint = hint_after("a7a6 e9e8", {"a7a6 e9e8": lost_sight}, promise)
    assert hint.move.iccs() == "a6a7" and str(hint.idea.words).startswith("It mates in at most 3.")


def test_a_shorter_mate_replaces_the_promised_one(promise):
    assert (
        hint_after("a7a6 e9e8", {"a7a6 e9e8": says("i6h6", mate=3)}, promise).move.iccs() == "i6h6"
    )


def test_after_another_defence_a_count_that_would_rise_is_left_out(promise):
    hint = hint_after("a7a6 e9d9", {"a7a6 e9d9": says("i6h6", mate=6)}, promise)
    assert str(hint.idea.words) == "It leads to a forced mate."


def test_a_hint_that_was_not_followed_promises_nothing(promise):
    hint = hint_after("a7a5 e9e8", {"a7a5 e9e8": says("i6h6", mate=6)}, promise)
    assert str(hint.idea.words) == "It mates in at most 6."


def first_hint(*replies):
    """The hint at the start of a game, from an engine that gives these replies in turn."""
    engine, replies = ScriptedEngine(), iter(replies)
    ask = engine.ask

    def ask_for_the_next(game, limits):
        engine.script = {"": next(replies)}
        ask(game, limits)

    engine.ask = ask_for_the_next
    hint = finish(find_hint(Adviser(engine), Game()))
    return hint.move.iccs(), str(hint.idea.words)


def test_a_move_that_teaches_nothing_gives_way_to_one_as_good_that_does():
    move, words = first_hint(says("a3a4", 20), says("h2e2", 10))
    assert move == "h2e2" and "central cannon" in words


@pytest.mark.parametrize("second", [says("h2e2", -40), says("a3a4", 20)])
def test_a_move_with_no_reason_is_still_hinted_if_no_other_is_as_good(second):
    assert first_hint(says("a3a4", 20), second) == ("a3a4", "It is the best move the coach found.")


@pytest.mark.parametrize(("score", "plan"), [(0, "h0g2 i0h0"), (-100, "")])
def test_a_plan_is_searched_for_step_by_step_and_kept_only_while_it_costs_little(score, plan):
    script = {
        "a3a4 i6i5": says("h2e2 h9g7 i3i4 i5i4", 20),
        "a3a4 i6i5 h2e2 h9g7": says("h0g2 i9h9", score),
        "a3a4 i6i5 h2e2 h9g7 h0g2 i9h9": says("i0h0 b9c7", 10),
    }
    hint = finish(find_hint(Adviser(ScriptedEngine(script)), Game(moves=moves("a3a4 i6i5"))))
    assert list(hint.idea.plan) == moves(plan)


def test_the_engines_own_plan_keeps_its_line_if_the_search_finds_none():
    script = {
        "a3a4 i6i5": says("h2e2 h9g7 h0g2 i9h9", 20),
        "a3a4 i6i5 h2e2 h9g7": says("g0i2 a6a5", 20),
    }
    idea = finish(find_hint(Adviser(ScriptedEngine(script)), Game(moves=moves("a3a4 i6i5")))).idea
    assert idea.plan and set(idea.plan) <= set(idea.line)


def test_a_hint_in_a_lost_position_is_looked_at_twice_and_says_so_first():
    _, words = first_hint(says("a3a4", -800), says("h0g2", -900))
    assert words.startswith("Red is losing, and this is the most stubborn try. It brings the horse")


def test_the_hint_avoids_a_loss_by_repetition_even_if_the_engine_does_not():
    played = "a8a7 i5i4 a7a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9"
    game, losing = Game(CHECKER, moves(played)), moves("a8a9")[0]
    assert not game.outcome() and game.after(losing).outcome().winner == "black"
    script = {played: says("a8a9", 900), f"{played} a8b8": says("i4i3", -50)}
    engine = ScriptedEngine(script)
    assert finish(find_hint(Adviser(engine), game)).move.iccs() == "a8b8"
    assert set(engine.asked[0].only) == set(game.legal_moves()) - {losing}


def test_a_finished_game_has_no_hint():
    with pytest.raises(ValueError, match="no legal move"):
        finish(find_hint(Adviser(ScriptedEngine()), Game(LADDER, moves("a7a8 e9d9 i6i9"))))


def test_an_engine_error_passes_and_ends_the_search():
    engine = ScriptedEngine({"": EngineError(Phrase("gone"))})
    search = SlicedTask(find_hint(Adviser(engine), Game()))
    with pytest.raises(EngineError):
        finish(search)
    assert search.done() and search.poll() and len(engine.asked) == 1


def test_the_bot_hints_at_a_mate():
    with Engine.built_in(8, book=False) as engine:
        hint = finish(find_hint(Adviser(engine), Game(LADDER, moves("a7a8 e9d9"))), pause=0.005)
    assert "checkmate" in str(hint.idea.words)
