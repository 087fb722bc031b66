import pytest

from game.bot import Engine
from game.coach.adviser import Adviser
from game.coach.exercises.past_mistake import PastMistake, RetryJudge
from game.coach.review.analysis import Review
from game.coach.review.grades import Grade
from game.engine.request import EngineError
from game.language import Phrase
from game.rules import Game, Move, Side
from game.system.tasks import SlicedTask
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import moves

PLAYED = "h2e2 h9g7 e2e6 g7e6"
# Red's second move gives a cannon for a soldier.
SCRIPT = {
    "": says("h2e2", 20),
    "h2e2": says("b9c7", -20),
    "h2e2 h9g7": says("h0g2 i9h9", 20),
    "h2e2 h9g7 e2e6": says("g7e6 h0g2", 400),
    PLAYED: says("h0g2", -400),
    "h2e2 h9g7 h0g2": says("i9h9", -20),
    "h2e2 h9g7 b0c2": says("i9h9", 10),
    "h2e2 h9g7 e0e1": says("i9h9", 150),
}


def reviewed(script=SCRIPT, game=None):
    engine = ScriptedEngine(script)
    review = Review(Adviser(engine), game or Game(moves=moves(PLAYED)))
    finish(review)
    return engine, review


def test_a_blunder_has_a_better_move_and_a_refutation():
    _, review = reviewed()
    assert [move.grade for move in review.moves] == [
        Grade.BOOK,
        Grade.BOOK,
        Grade.BLUNDER,
        Grade.BEST,
    ]
    blunder = review.moves[2]
    assert (str(blunder.grade.label), blunder.grade.symbol) == ("Blunder", "??")
    assert blunder.better.iccs() == "h0g2"
    assert list(blunder.refutation) == moves("g7e6 h0g2")
    assert (review.mistakes(Side.RED), review.mistakes(Side.BLACK)) == ([2], [])
    assert 0 < review.accuracy(Side.RED) < 70 and review.accuracy(Side.BLACK) == pytest.approx(100)


def test_chances_are_reds_whoever_is_to_move():
    chances = reviewed()[1].chances
    assert chances[0] == pytest.approx(chances[1]) and chances[0] > 0.5
    assert chances[3] == pytest.approx(chances[4]) and chances[3] < 0.3


@pytest.mark.parametrize(
    ("before", "after", "grade"),
    [
        (0, -40, Grade.GOOD),
        (0, -80, Grade.INACCURACY),
        (0, -130, Grade.MISTAKE),
        (0, -200, Grade.MISTAKE),
        (0, -250, Grade.BLUNDER),
        (2000, 1600, Grade.INACCURACY),
        (-600, -1600, Grade.MISTAKE),
        (-1200, -1600, Grade.LOSING),
        (0, 300, Grade.BEST),
    ],
)
def test_the_grade_follows_the_loss_of_winning_chances(before, after, grade):
    script = {"": says("h2e2", before), "e0e1": says("h9g7", -after)}
    assert reviewed(script, Game(moves=moves("e0e1")))[1].moves[0].grade is grade


def test_the_engines_own_choice_is_never_a_mistake():
    script = {"": says("e0e1", 0), "e0e1": says("h9g7", 600)}
    assert reviewed(script, Game(moves=moves("e0e1")))[1].moves[0].grade is Grade.BEST


def test_what_the_game_goes_on_to_show_is_carried_back_to_the_move_at_fault():
    unaware = {**SCRIPT, "h2e2 h9g7 e2e6": says("g7e6", -20)}
    assert reviewed(unaware)[1].mistakes(Side.RED) == [2]


def test_a_second_look_can_clear_a_move():
    engine = ScriptedEngine(dict(SCRIPT))
    review = Review(Adviser(engine), Game(moves=moves(PLAYED)))
    while None in review.moves:
        review.task.poll()
    assert review.mistakes(Side.RED) == [2]
    engine.script["h2e2 h9g7 e2e6"] = says("g7e6", -20)
    engine.script[PLAYED] = says("h0g2", 20)
    finish(review)
    assert review.mistakes(Side.RED) == []


def test_progress_rises_to_one_and_with_every_change():
    review = Review(Adviser(ScriptedEngine(SCRIPT)), Game(moves=moves(PLAYED)))
    assert review.accuracy(Side.RED) is None
    while not review.done:
        progress, shown = review.progress, (list(review.chances), list(review.moves))
        review.task.poll()
        assert progress <= review.progress <= 1
        assert progress < review.progress or shown == (review.chances, review.moves)
    assert review.progress == 1


def test_cancelling_frees_the_engine_and_keeps_what_is_known():
    engine = ScriptedEngine(SCRIPT)
    review = Review(Adviser(engine), Game(moves=moves(PLAYED)))
    while review.chances[1] is None or not engine.game:
        review.task.poll()
    review.task.cancel()
    assert review.done and review.task.poll() and engine.game is None
    assert review.moves[0] and review.chances[-1] is None


def test_the_rules_judge_the_last_position():
    _, review = reviewed({}, Game("3k5/9/9/3P5/9/9/9/9/9/4K4 w", moves("d6d7")))
    assert review.chances[-1] == 1


def test_a_game_without_moves_has_one_point_on_its_graph():
    _, review = reviewed({}, Game())
    assert review.chances == [0.5] and review.accuracy(Side.RED) is None


def test_an_engine_error_passes():
    with pytest.raises(EngineError):
        reviewed({"h2e2": EngineError(Phrase("gone"))})


@pytest.mark.parametrize(
    ("move", "good", "refutation"),
    [("h0g2", True, ""), ("b0c2", True, ""), ("e0e1", False, "i9h9"), ("e2e6", False, "g7e6")],
)
def test_a_retry_accepts_any_move_about_as_good(move, good, refutation):
    review = reviewed()[1]
    retry = RetryJudge(review.adviser, mistake := PastMistake.from_review(review, 2))
    refuted = finish(retry.refute(Move.from_iccs(move)))
    assert (refuted is None) is good
    assert list(refuted.line[:1] if refuted else []) == moves(refutation)
    assert mistake.game.moves == moves("h2e2 h9g7")


def test_a_retry_can_share_the_engine_with_a_review_that_is_still_running():
    engine = ScriptedEngine(SCRIPT)
    review = Review(Adviser(engine), Game(moves=moves(PLAYED)))
    while not review.moves[2] or not engine.game:
        review.task.poll()
    retry = RetryJudge(review.adviser, PastMistake.from_review(review, 2))
    judging = SlicedTask(retry.refute(Move.from_iccs("b0c2")))
    while not judging.poll():
        review.task.poll()
    finish(review)
    assert judging.result() is None and review.chances == reviewed()[1].chances


def test_a_move_cannot_be_retried_before_it_is_reviewed():
    engine = ScriptedEngine()
    with pytest.raises(ValueError, match="not been reviewed"):
        PastMistake.from_review(Review(Adviser(engine), Game(moves=moves(PLAYED))), 2)


def test_the_bot_finds_a_chariot_given_away():
    game = Game("3k5/9/9/9/8r/9/9/R8/9/4K4 w", moves("a2a5"))
    with Engine.built_in(8, book=False) as engine:
        review = Review(Adviser(engine), game)
        finish(review, pause=0.005)
    assert review.moves[0].grade is Grade.BLUNDER
    assert review.moves[0].refutation[0].iccs() == "i5a5"
