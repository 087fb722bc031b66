"""A review of Jieqi parts luck from skill."""

import pytest

from game.coach.adviser import Adviser
from game.coach.exercises.past_mistake import PastMistake, RetryJudge
from game.coach.review.annotation import annotations
from game.coach.review.cards import card_text
from game.coach.review.comments import Commentary
from game.coach.review.grades import Grade, winning_chances
from game.coach.review.jieqi import review_of
from game.coach.review.report import Report
from game.coach.review.turning_point import TurningKind, turning_point
from game.rules import JIEQI, JIEQI_FEN, Game, Move, Side
from game.rules.values import material_lead
from tests.coach.fakes import JieqiEngine, finish, says
from tests.diagrams import moves
from tests.in_process_bot import InProcessBot

FIRST = [says("c3c4", 20), says("g3g4", 10), says("b2b6", -400)]
MEAN = 49 / 15


def reviewed(played, script=None, shares_a_screen=False):
    engine = JieqiEngine({"": FIRST, **(script or {})})
    review = review_of(Adviser(engine), Game(JIEQI_FEN, moves(played), JIEQI), 1, shares_a_screen)
    finish(review)
    return review, engine


def card(review, ply):
    finish((commentary := Commentary(review)).write(ply))
    position, comment = review.game.positions[ply], commentary.on(ply)
    move, reveals = review.moves[ply], review.reveals[ply]
    return str(card_text(position, move, comment, lambda _, each: each.iccs(), reveals))


@pytest.mark.parametrize(
    ("move", "grade"), [("c3c4", Grade.BEST), ("g3g4", Grade.GOOD), ("b2b6", Grade.BLUNDER)]
)
def test_the_same_decision_gets_the_same_grade_whatever_it_draws(move, grade):
    lucky, _ = reviewed(move + "R", {move: [says("a6a5", -600)]})
    unlucky, _ = reviewed(move + "P", {move: [says("a6a5", 600)]})
    assert lucky.moves == unlucky.moves and lucky.moves[0].grade is grade
    assert lucky.accuracy(Side.RED) == unlucky.accuracy(Side.RED)
    assert lucky.chances[1] > 0.8 > 0.2 > unlucky.chances[1]
    good, bad = "a chariot: lucky (+5.7).", "a soldier: unlucky (−2.3)."
    assert good in card(lucky, 0) and card(lucky, 0).replace(good, bad) == card(unlucky, 0)


def test_luck_counts_each_piece_turned_or_taken_against_its_pool():
    review, _ = reviewed("b2b9Pr a9b9n")
    luck = Report.of(review, None).luck
    assert luck[Side.RED] == pytest.approx(1 - MEAN + 9 - MEAN)
    assert luck[Side.BLACK] == pytest.approx(4 - MEAN)  # it never saw its chariot go
    assert "Red took a chariot: lucky (+5.7)." in card(review, 0)
    assert "Black turned up a horse: about average (+0.7)." in card(review, 1)


@pytest.mark.parametrize(("shares_a_screen", "seen"), [(False, "b2b9P"), (True, "b2b9Pr")])
def test_a_move_is_weighed_in_its_own_sides_view(shares_a_screen, seen):
    review, engine = reviewed("b2b9Pr a9b9n", shares_a_screen=shares_a_screen)
    asked = zip(engine.shown, engine.asked, strict=True)
    views = [game for game, limits in asked if limits.only and len(game.moves) == 1]
    assert {game.moves[0].iccs() for game in views} == {seen}
    assert PastMistake.from_review(review, 1).game.moves[0].iccs() == seen


def test_the_graph_knows_a_capture_that_the_mover_did_not_see():
    class Counting(JieqiEngine):
        def ask(self, game, limits):
            lead = round(100 * material_lead(game.position, game.position.turn))
            self.ranked = {"b2b9": [says("a9b9", lead)]}
            super().ask(game, limits)

    review = review_of(Adviser(Counting()), game := Game(JIEQI_FEN, moves("b2b9Pr"), JIEQI))
    finish(review)
    assert review.searched[1].score == round(100 * (14 * MEAN - 50))
    assert review.standings[1] == 100 * material_lead(game.position, Side.BLACK) == -1000


def test_bad_luck_is_not_a_turning_point_of_the_players_making():
    review, _ = reviewed("c3c4P", {"c3c4": [says("a6a5", 600)]})
    assert turning_point(review, Side.RED).manner is TurningKind.BY_LUCK
    assert not Report.of(review, Side.RED).faults


def test_a_blunder_that_also_draws_badly_is_still_the_turning_point():
    review, _ = reviewed("b2b6P", {"b2b6": [says("a6a5", 600)]})
    assert turning_point(review, Side.RED).manner is TurningKind.AT_ONE_MOVE
    assert review.chances_as_chosen(0) == winning_chances(-400) > review.chances[1]


def test_a_retry_judges_a_turn_by_what_it_can_expect():
    review, _ = reviewed("b2b6R")
    judge = RetryJudge(review.adviser, PastMistake.from_review(review, 0))
    assert finish(judge.refute(Move.from_iccs("g3g4"))) is None
    assert "turns a piece" in str(finish(judge.explain(Move.from_iccs("g3g4"))).words)
    refutation = finish(judge.refute(Move.from_iccs("b2b6")))
    assert str(refutation.note.title) == "There is something better." and not refutation.line


def test_a_better_line_that_turns_a_piece_is_written_in_without_a_verdict():
    (annotation,) = annotations(reviewed("b2b6R")[0])
    assert list(annotation.better) == moves("c3c4") and not annotation.assessment


def test_a_winning_move_is_not_blamed_for_letting_a_position_come_a_second_time():
    fen = "5R3/3k5/p3a4/4A4/4b3p/P3C1P2/1b6P/1X2B4/9/XX1XKXXX1 w R1A1C1P1N2B1 3 23"
    game = Game(fen, moves("f9e9 e7f8 e9f9"), JIEQI)
    finish(review := review_of(Adviser(InProcessBot("coach")), game))
    assert review.played[2].score > 1000 and not review.moves[2].grade.is_fault
