"""Scores come out in soldiers, whatever the engine's unit, and hold for forced moves too."""

import re

import pytest

from game.bot import Engine, Limits, Reply
from game.engine.dialect import Dialect
from game.engine.forced_moves import continued
from game.engine.request import MATE
from game.engine.units import measure_unit
from game.rules import Game, Move, Side, material
from tests.bot.test_protocol import talk
from tests.diagrams import game_of, moves
from tests.engine.stand_ins import script, stand_in, until
from tests.engine.test_client import FAIRY, answer, posix
from tools.checks.scores import BOT

# Red is a chariot up, and neither side can capture.
A_CHARIOT_UP = "3k5/9/7n1/9/9/9/9/9/9/R1N1K4 w"
# Red is ahead in material, but has only one move, and is then mated.
FORCED_AND_MATED = """
    C . . . . k . . .
    C . . . . . . . .
    . . . . . . . . .
    N . . . . . . . .
    N . . . . . . . .
    P . . . . . . . .
    . . P . P . . . .
    . . . . . . . . .
    . . . K . . . . r
    . . . . . . . r .
"""
LINE = "d1d2 h0h2"


def counting(soldier, optimism=0):
    """An engine that counts material, with `soldier` for a soldier."""

    def score(game):
        lead = material(game.position, Side.RED) - material(game.position, Side.BLACK)
        return round(soldier * lead) + optimism

    return score


@pytest.mark.parametrize(
    ("soldier", "unit"), [(100, 1), (92, 1), (25, 4), (27, 4), (40, 2.5), (1000, 0.1)]
)
def test_the_unit_is_measured_and_a_usual_one_is_recognised(soldier, unit):
    assert measure_unit(counting(soldier, optimism=150)) == pytest.approx(unit)


@pytest.mark.parametrize("score", [lambda game: None, counting(0, 25), counting(-100)])
def test_answers_that_make_no_sense_give_no_unit(score):
    assert measure_unit(score) is None


@pytest.mark.parametrize("soldier", [2, 25, 100, 1000])
def test_an_unknown_engines_scores_are_in_soldiers(tmp_path, monkeypatch, soldier):
    monkeypatch.setenv("SOLDIER", str(soldier))
    with Engine.external(stand_in(tmp_path, "elephanteye")) as engine:
        assert answer(engine, Game(A_CHARIOT_UP)).score == 900
        engine.analyse(Game(A_CHARIOT_UP))
        until(engine.lines)
        assert engine.lines()[0].score == 900


def test_measuring_is_forgotten_before_the_first_move(tmp_path):
    with Engine.external(stand_in(tmp_path, "analyst-plain")) as engine:
        engine.ask(Game(), Limits(movetime_ms=77))
        engine.wait()
    sent = (tmp_path / "log").read_text()
    assert sent.rindex("go depth 3") < sent.rindex("ucinewgame") < sent.index("go movetime 77")


@pytest.mark.parametrize(
    ("unit", "said", "score"),
    [
        (1, "cp 900 wdl 1000 0 0", 900),
        (2.5, "mate 3 wdl 1000 0 0", MATE - 5),
        (4, "-9996", 4 - MATE),
        (4, "29995", MATE - 5),
        (0.1, "9990", 999),
        (None, "cp 30", 30),
        (None, "30", 120),
    ],
)
def test_a_score_is_read_in_its_unit_unless_it_is_a_mate(unit, said, score):
    infos = [f"info depth 9 score {said} pv h2e2"]
    assert Dialect(unit=unit).reply(Game(), Move.from_iccs("h2e2"), infos).score == score


def test_our_own_ucci_scores_count_a_horse_as_100():
    def score(greeting):
        said = talk(greeting, f"position fen {A_CHARIOT_UP}", "go depth 2")
        return int(re.search(r"score (?:cp )?(\d+)", said[-2])[1])

    assert score("ucci") == round(score("uci") / 4)


def test_our_own_bot_scores_alike_as_an_outside_engine():
    game, command = Game(A_CHARIOT_UP), BOT
    with Engine.built_in() as inside, Engine("Bot", command, None) as outside:
        scores = [answer(engine, game, depth=2).score for engine in (inside, outside)]
    assert scores[1] == pytest.approx(scores[0], abs=2) and scores[0] > 500


@posix
@pytest.mark.skipif(not FAIRY, reason="Fairy-Stockfish is not installed")
@pytest.mark.parametrize("greeting", ["", "read line; echo Unknown command;"], ids=["ucci", "uci"])
def test_fairy_stockfish_finds_the_start_level_and_a_chariot_worth_about_nine(tmp_path, greeting):
    odds = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABN1 w"
    with Engine.external(script(tmp_path / "fairy", f"{greeting} exec {FAIRY}")) as engine:
        assert abs(answer(engine, depth=8).score) < 120
        assert -1100 < answer(engine, Game(odds), depth=8).score < -600


@pytest.fixture
def elephanteye(tmp_path):
    with Engine.external(stand_in(tmp_path, "elephanteye")) as engine:
        yield engine


def test_a_forced_move_is_scored_by_what_follows_it(elephanteye):
    reply = answer(elephanteye, game_of(FORCED_AND_MATED), movetime_ms=100, book=False)
    assert (reply.mate, reply.score, reply.line) == (-1, 2 - MATE, tuple(moves(LINE)))


def test_analysis_goes_on_past_a_forced_move(elephanteye):
    elephanteye.analyse(game_of(FORCED_AND_MATED), 3)
    until(lambda: (lines := elephanteye.lines()) and lines[0].mate)
    assert [(each.mate, each.line) for each in elephanteye.lines()] == [(-1, tuple(moves(LINE)))]


def test_in_a_game_a_forced_move_is_played_at_once(elephanteye):
    assert len(answer(elephanteye, game_of(FORCED_AND_MATED), movetime_ms=100).line) == 1


def test_an_engine_that_answers_everything_at_once_is_not_played_against_itself(
    elephanteye, monkeypatch
):
    monkeypatch.setenv("HASTY", "yes")
    assert len(answer(elephanteye, movetime_ms=100, book=False).line) == 1


@pytest.mark.parametrize(
    ("forced", "later", "score"),
    [("a0a1", 70, -70), ("a0a1 a9a8", 70, 70), ("a0a1", 2 - MATE, MATE - 3)],
)
def test_a_later_score_is_brought_back_to_the_first_mover(forced, later, score):
    line = tuple(moves(forced))
    assert continued(Reply(line[0]), line, Reply(line[0], later)).score == score
