import pytest

from game.coach.adviser import Adviser
from game.engine.request import EngineError
from game.language import Phrase
from game.records import Record, list_games
from game.rules import Game, Side
from game.scenes.places import ToGuess
from game.scenes.seats import unnamed_seats
from game.ui.board.marks import Shape
from tests.coach.fakes import ScriptedEngine, says
from tests.diagrams import moves
from tests.scenes.helpers import GAME, at_bottom, marked, position, see, toasts

NOTED = """{Open with a cannon.} 1. h2e2 h9g7?! {Now the horse. [%cal Gh0g2]}
2. h0g2! {Next, the chariot. [%csl Ri0]} i9h9 3. i0h0 *"""


@pytest.fixture
def coach(monkeypatch):
    """It thinks little of every move but 1. c3c4 and 1. h2e2."""
    engine = ScriptedEngine({"a3a4": says("h9g7", 90), "h2e2 h7e7 a3a4": says("h9g7", 90)})
    monkeypatch.setattr("game.coach.adviser.Advisers.built_in", lambda _: Adviser(engine))
    return engine


def guess(pilot, text, side=Side.RED):
    pilot.go(ToGuess(list_games(text.encode())[0].read(), unnamed_seats(), side))
    see(pilot, "Your move")


def after(text):
    return Game(moves=moves(text)).position


def test_notes_come_after_the_guess_and_go_before_the_next(pilot):
    guess(pilot, NOTED)
    assert "cannon" not in pilot.words().lower()
    pilot.move("h2e2")
    assert "Open with a cannon." in pilot.words() and "2 / 2" in pilot.words()
    pilot.key("return")
    pilot.run(1)
    assert position(pilot) == after("h2e2 h9g7") and not marked(pilot, Shape.ARROW)
    assert "Now the horse" not in pilot.words() and "?!" not in pilot.words()
    pilot.move("h0g2")
    assert all(note in pilot.words() for note in ("?!", "Now the horse.", "Next, the chariot."))
    assert (marked(pilot, Shape.ARROW), marked(pilot, Shape.RING)) == ({"h0"}, {"i0"})
    pilot.click(pilot.spot("e5"))
    assert position(pilot) == after("h2e2 h9g7 h0g2 i9h9")
    assert "the chariot" not in pilot.words() and not marked(pilot, Shape.RING)
    pilot.key(*"i0h0", "return")
    see(pilot, "Excellent!")
    assert "6 / 6" in pilot.words() and "Retry the misses" not in pilot.words()
    pilot.press("Again")
    assert position(pilot) == after("") and "0 / 0" in pilot.words()


@pytest.mark.parametrize(
    ("move", "verdict", "score"),
    [("a3a4", "Not this time.", "0 / 2"), ("c3c4", "likes your move just as well", "1 / 2")],
)
def test_another_move_is_judged_and_then_the_records_is_played(pilot, coach, move, verdict, score):
    guess(pilot, "1. h2e2 h9g7 2. h0g2 *")
    pilot.move(move)
    see(pilot, verdict)
    pilot.click(pilot.spot("e5"))  # which hurries the answer, and must not dismiss it
    pilot.run(3)
    assert position(pilot) == after("h2e2") and marked(pilot, Shape.SQUARE) == {"e2"}
    assert score in pilot.words() and "Cannon h2 to e2" in pilot.words()


def test_another_mate_in_one_earns_full_marks_and_is_no_miss(pilot):
    guess(pilot, '[FEN "5k3/9/9/9/9/9/9/1R7/R8/4K4 w"]\n1. b2f2 *')
    pilot.move("a1f1")
    see(pilot, "wins at least as quickly")
    pilot.run(3)
    pilot.key("return")
    see(pilot, "Excellent!")
    assert "2 / 2" in pilot.words() and "Retry the misses" not in pilot.words()
    assert "Found unaided: 1 of 1" in pilot.words()


def test_a_failing_engine_only_costs_the_half_point(pilot, coach):
    coach.script["c3c4"] = EngineError(Phrase("It crashed."))
    guess(pilot, GAME)
    pilot.move("c3c4")
    see(pilot, "Not this time.")
    assert "It crashed." in toasts(pilot)


def test_a_repertoire_line_after_line_with_its_misses(pilot, coach):
    guess(pilot, "1. h2e2 h9g7 (1... h7e7 2. b0c2) 2. h0g2 *")
    pilot.move("h2e2")
    pilot.key("ctrl+h")
    assert marked(pilot, Shape.RING) == {"h0"}
    pilot.move("h0g2")
    pilot.press("Next line")
    see(pilot, "Your move")
    pilot.run(1)
    assert position(pilot) == after("h2e2 h7e7") and "Another line" in pilot.words()
    pilot.press("Answer")
    for line, answer in (("h2e2 h9g7", "h0g2"), ("h2e2 h7e7", "b0c2")):
        pilot.run(2)
        pilot.press("Continue")
        pilot.run(1)
        assert position(pilot) == after(line) and "missed this one" in pilot.words()
        pilot.move(answer)
    see(pilot, "Found unaided: 1 of 3")
    assert "3 / 6" in pilot.words()
    pilot.press("Retry the misses")
    assert position(pilot) == after("h2e2 h9g7") and "2 still to guess" in pilot.words()


def test_switching_sides_asks_before_it_clears_a_score(pilot):
    guess(pilot, GAME)
    pilot.move("h2e2")
    pilot.press("black")
    pilot.press("Cancel")
    assert "2 / 2" in pilot.words()
    pilot.press("black")
    pilot.press("Start again")
    see(pilot, "Your move")
    assert at_bottom(pilot) is Side.BLACK and position(pilot) == after("h2e2")
    assert "0 / 0" in pilot.words()


def test_a_record_with_nothing_to_guess_says_so(pilot):
    pilot.go(ToGuess(Record(), unnamed_seats(), Side.RED))
    see(pilot, "There is no move by Red to guess here.")
    pilot.go(ToGuess(Record(game=Game(moves=moves("h2e2"))), unnamed_seats(), Side.BLACK))
    see(pilot, "There is no move by Black to guess here.")
    pilot.press("red")
    see(pilot, "1 still to guess")
