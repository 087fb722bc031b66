import pytest

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.exercises.past_mistake import PastMistake, RetryJudge
from game.coach.refutation import find_refutation, refute
from game.engine.request import MATE, EngineError, mate_score
from game.language import Phrase
from game.rules import Game
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import game_of, moves

# Red can take a chariot or a horse, and has several checks.
CHOICES = game_of("""
    . . . . k a . . .
    . . . . . . . . .
    . . . . b . . . .
    r . . . . . . n .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . C . . . . R .
    . . . . . . . . .
    . . . K . . . . .
""")
WINS_A_CHARIOT = ScoredLine(900, tuple(moves("a2a6")))
MATES = ScoredLine(mate_score(2), ())


def answer(line, score, best, game=CHOICES):
    Game(game.fen(), moves(line))  # the line is legal
    note, shown, wins_too = refute(game.position, ScoredLine(score, tuple(moves(line))), best)
    said = " ".join(map(str, filter(None, note[:2])))
    return said, " ".join(move.iccs() for move in shown), wins_too


@pytest.mark.parametrize(
    ("line", "defence"),
    [
        ("h2h3 e9e8", "That gives your opponent time. Their best answer is this general move."),
        ("c2e2 e7c9", "Their elephant moves, and your cannon has no screen."),
        ("c2e2 f9e8", "That is check, but not mate. Their advisor blocks the check."),
    ],
)
def test_a_move_that_does_not_mate_meets_the_best_defence(line, defence):
    said, shown, wins_too = answer(line, 300, MATES)
    assert said.endswith(defence) and shown == line[5:] and not wins_too


def test_a_slower_mate_wins_too():
    said, _, wins_too = answer("h2h6 e9e8", mate_score(4), MATES)
    assert said == "That wins too, but more slowly. There is a faster mate." and wins_too


def test_a_smaller_gain_wins_too_but_only_if_it_is_smaller_and_wins():
    line = "a2a6 h6g4"
    assert answer(line, 900, MATES)[0].endswith("It wins their chariot, but there is a mate.")
    assert not answer(line, 900, WINS_A_CHARIOT)[2]
    assert not answer(line, -50, MATES)[2]
    greedy = ScoredLine(1300, tuple(moves("a2a6 e9e8 a6h6")))
    assert answer(line, 900, greedy)[0].startswith("That wins too, but less.")


def test_a_chance_is_let_go_only_if_there_was_one():
    assert answer("a2b2 a6a5", 0, WINS_A_CHARIOT)[0].startswith("That lets the chance go.")
    quiet = ScoredLine(0, tuple(moves("a2d2")))
    assert answer("a2b2 a6a5", -300, quiet)[0].startswith("There is something better.")


def test_a_lost_piece_is_shown_as_far_as_its_capture():
    said, shown, _ = answer("a2a5 a6a5 h2h3 h6g8", -900, WINS_A_CHARIOT)
    assert "chariot" in said and shown == "a6a5"


def test_a_mate_that_is_allowed_is_played_to_its_end():
    game = Game("4k4/9/9/9/9/9/r8/1r7/8R/3K5 w")
    said, shown, _ = answer("i1i0 a3a1 i0i3 b2b0", mate_score(-2), WINS_A_CHARIOT, game)
    assert "mate" in said and shown == "a3a1 i0i3 b2b0"


def test_a_move_that_ends_the_game_has_no_answer():
    assert answer("h2h3", 0, MATES) == ("That move draws the game.", "", False)
    assert answer("h2h3", 1 - MATE, MATES)[0] == "That move loses the game."


@pytest.mark.parametrize(("move", "title"), [("b2e2", "not mate"), ("b2b3", "not it")])
def test_the_rules_answer_if_the_engine_fails(move, title):
    game = Game("4k4/R8/9/9/9/9/9/1R7/9/3K5 w")
    adviser = Adviser(ScriptedEngine({move: EngineError(Phrase("gone"))}))
    note, line, _ = finish(find_refutation(adviser, game, *moves(move), MATES))
    assert title in str(note.title)
    assert list(line) == moves("e9f9" if move == "b2e2" else "")


def test_a_retry_never_accepts_the_mistake_itself_but_always_a_mate():
    game = Game("4k4/R8/9/9/9/9/9/1R7/9/3K5 w")
    engine = ScriptedEngine({"b2b3": says("e9f9", -900), "b2b4": says("e9f9", -900)})
    retry = RetryJudge(Adviser(engine), PastMistake(game, *moves("b2b3 b2b4")))
    assert list(finish(retry.refute(*moves("b2b3"))).line) == moves("e9f9")
    assert finish(retry.refute(*moves("b2b9"))) is None
