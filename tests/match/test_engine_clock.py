"""What a real process does to the clock of a match."""

import os
import signal

import pytest

from game.bot import Engine, Limits
from game.engine import connection
from game.match.engine_player import EnginePlayer
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import OWN_ENGINE, opponent_at
from game.profile.store import Store
from game.rules import Game, Outcome, Reason, Side
from tests.diagrams import moves
from tests.engine.stand_ins import stand_in, until
from tests.match.helpers import person_in, seated

posix = pytest.mark.skipif(os.name != "posix", reason="uses signals")


@pytest.fixture
def start(tmp_path):
    """A match in which the engine, as Red, is to move with `seconds` on its clock."""
    matches = []

    def start(engine, opponent, seconds):
        saved = SavedGame.new(MatchSetup(opponent, Side.BLACK, time_control=TimeControl(60, 0)))
        for move in moves("a3a4 a6a5"):
            saved.game.play(move)
        saved.seconds_left[Side.RED] = seconds
        matches.append(seated(saved, EnginePlayer(engine), Store(tmp_path / "data")))
        return matches[-1]

    yield start
    for match in matches:
        match.close()


def play_on(match):
    def settled():
        match.update(0.1)
        return match.outcome or match.failure or person_in(match).is_to_move

    until(settled)


def stalled_bot():
    engine = Engine.built_in(3)
    engine.ask(Game(), Limits(depth=1))
    engine.wait()
    os.kill(engine.pid, signal.SIGSTOP)
    return engine


@posix
def test_a_stalled_bot_with_a_second_left_fails_and_the_game_goes_on(start, monkeypatch, tmp_path):
    match = start(stalled_bot(), opponent_at(3), seconds=1)
    with monkeypatch.context() as patch:
        patch.setattr(connection, "STOP_WAIT", 0.3)
        play_on(match)
    assert match.failure and not match.outcome
    assert match.saved.seconds_left[Side.RED] == 1
    assert Store(tmp_path / "data").progress.value.against(opponent_at(3)).stars == 0
    match.reseat(Side.RED, EnginePlayer(Engine.built_in(3)))
    play_on(match)
    assert person_in(match).is_to_move


@posix
def test_a_stall_that_passes_is_not_charged(start):
    match = start(stalled_bot(), opponent_at(3), seconds=1)
    for _ in range(3):
        match.update(1)
    os.kill(match.players[Side.RED].engine.pid, signal.SIGCONT)
    play_on(match)
    assert person_in(match).is_to_move


@pytest.mark.parametrize("manner", ["stall-at-start", "stall-in-search", "hang"])
def test_a_players_stalled_engine_does_not_lose_on_time(start, monkeypatch, tmp_path, manner):
    monkeypatch.setattr(connection, "STOP_WAIT", 0.7)
    if manner == "stall-at-start":
        monkeypatch.setattr(connection, "UCCI_WAIT", 0.1)
        monkeypatch.setattr(connection, "START_WAIT", 0.2)
    match = start(Engine.external(stand_in(tmp_path, manner)), OWN_ENGINE, seconds=0.2)
    play_on(match)
    assert "did not answer" in str(match.failure) and not match.outcome


def test_an_engine_that_thinks_too_long_does_lose_on_time(start, tmp_path):
    match = start(Engine.external(stand_in(tmp_path, "overruns")), OWN_ENGINE, seconds=0.2)
    play_on(match)
    assert match.outcome == Outcome(Side.BLACK, Reason.TIME) and len(match.game.moves) == 2
