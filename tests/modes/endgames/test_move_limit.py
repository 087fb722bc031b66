"""What the screens say of an ending that the move limit may cut short."""

import pytest

from game import language
from game.coach.tablebase_advice import unsure_sentence
from game.records import Record
from game.rules import Game, Side
from game.scenes.places import ToReview
from game.scenes.seats import unnamed_seats
from tests.coach.test_tablebase_advice import HORSE
from tests.diagrams import moves
from tests.scenes.helpers import see, speak, start
from tools.tour.endings import WIN_IN_21
from tools.tour.live import lines_shown, open_board


def analyse(pilot, count):
    open_board(pilot, Record({}, Game(HORSE.format(count))))
    pilot.key("f2")
    pilot.until(lambda: lines_shown(pilot))
    return pilot.words()


def test_live_analysis_calls_a_draw_by_the_limit_a_draw(pilot):
    words = analyse(pilot, 94)
    assert "Exact" in words and "Draw 60." in words and "wins" not in words


def test_live_analysis_leaves_an_uncertain_win_to_the_engine(pilot, coach):
    words = analyse(pilot, 90)
    assert "Depth" in words and "Exact" not in words and "wins" not in words


@pytest.mark.parametrize(("count", "is_won"), [(0, True), (94, False)])
def test_the_evaluation_card_states_only_a_certain_win(pilot, count, is_won):
    pilot.set(show_evaluation=True)
    start(pilot, fen=HORSE.format(count))
    assert ("Red wins in 7" in pilot.words()) is is_won


@pytest.mark.parametrize("code", language.codes())
def test_the_reviews_words_on_an_uncertain_win_fit(pilot, coach, code):
    speak(pilot, code)
    pilot.resize((800, 600))
    record = Record({}, Game(WIN_IN_21, moves("a0a1")))
    pilot.go(ToReview(record, unnamed_seats(), Side.RED, ply=1))
    pilot.press("Move by move")
    see(pilot, str(unsure_sentence(Side.RED)))
    assert pilot.app.canvas.cut_short == []
