from itertools import permutations

import pytest

from game.bot import EngineError, Limits
from game.coach.adviser import Adviser, LiveAnalysis
from game.coach.hints import find_hint
from game.language import Phrase
from game.rules import Game
from game.system.tasks import SlicedTask
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import moves

SCRIPT = {"": says("h2e2"), "h2e2": says("h9g7"), "c3c4": EngineError(Phrase("gone"))}


def asked(*games):
    adviser = Adviser(engine := ScriptedEngine(SCRIPT))
    return engine, adviser, [adviser.ask(Game(moves=moves(text)), Limits()) for text in games]


def answer(question):
    return finish(question).move.iccs()


def test_each_question_gets_its_own_answer_whoever_polls_first():
    _, _, (first, second) = asked("", "h2e2")
    assert [answer(second), answer(first)] == ["h9g7", "h2e2"]


@pytest.mark.parametrize("withdrawn", range(3))
def test_withdrawing_one_question_leaves_the_others(withdrawn):
    _, _, questions = asked("", "h2e2", "")
    expected = ["h2e2", "h9g7", "h2e2"]
    for _ in range(2):
        questions[withdrawn].cancel()
    del questions[withdrawn], expected[withdrawn]
    assert [answer(question) for question in questions] == expected


def test_an_error_reaches_only_the_question_that_met_it():
    _, _, (failing, sound) = asked("c3c4", "")
    assert answer(sound) == "h2e2"
    with pytest.raises(EngineError, match="gone"):
        finish(failing)


def test_it_rests_only_once_no_question_is_open():
    engine, adviser, (question,) = asked("")
    adviser.rest()
    assert not engine.closed and answer(question) == "h2e2"
    adviser.rest()
    assert engine.closed


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_resting_and_ending_the_work_may_come_in_any_order(order):
    engine, adviser, _ = asked()
    adviser.pursue(analysis := LiveAnalysis(Game(), 1))
    steps = adviser.rest, adviser.ask(Game(), Limits()).cancel, lambda: adviser.drop(analysis)
    for index in order:
        steps[index]()
    assert engine.closed


def test_a_new_question_calls_off_the_rest():
    engine, adviser, (first,) = asked("")
    adviser.rest()
    adviser.ask(Game(), Limits()).cancel()
    first.cancel()
    assert not engine.closed


def test_a_task_that_is_cancelled_takes_no_other_with_it():
    adviser = Adviser(ScriptedEngine(SCRIPT))
    kept = SlicedTask(find_hint(adviser, Game()))
    dropped = SlicedTask(find_hint(adviser, Game(moves=moves("h2e2"))))
    assert not kept.poll() and not dropped.poll()
    dropped.cancel()
    assert finish(kept).move.iccs() == "h2e2"


def test_an_analysis_yields_to_a_question_and_resumes_without_getting_shallower():
    engine, adviser, _ = asked()
    analysis, depths = LiveAnalysis(Game(), 1), []
    for step in range(9):
        if step == 3:
            question = adviser.ask(Game(), Limits())
        adviser.pursue(analysis)
        depths.append(analysis.lines[0].depth)
    assert depths == [1, 2, 3, 3, 3, 3, 3, 3, 4] and question.result().move.iccs() == "h2e2"
    adviser.rest()
    assert not engine.closed
    adviser.drop(analysis)
    assert engine.analysed is None


def test_dropping_an_analysis_or_waking_the_engine_cancels_no_question():
    _, adviser, _ = asked()
    adviser.pursue(analysis := LiveAnalysis(Game(), 1))
    question = adviser.ask(Game(), Limits())
    adviser.drop(analysis)
    adviser.wake()
    assert answer(question) == "h2e2"


def test_an_analysis_gets_one_line_even_if_the_questions_never_end():
    _, adviser, _ = asked("")
    analysis = LiveAnalysis(Game(moves=moves("h2e2")), 3)
    for _ in range(6):
        adviser.pursue(analysis)
        adviser.ask(Game(), Limits())
    assert analysis.lines == (SCRIPT["h2e2"],)
