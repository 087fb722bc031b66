"""A game against the bot or the player's own engine, which think in a process of their own."""

import os
import signal

import pygame
import pytest

from game import language
from game.profile.opponents import OWN_ENGINE
from game.rules import Side
from game.scenes.menu.menu_screen import MenuScreen
from tests.diagrams import moves
from tests.engine.stand_ins import is_running, stand_in
from tests.scenes.helpers import (
    REAL,
    await_plies,
    bot_pid,
    listed,
    plate,
    see,
    speak,
    start,
    stored,
    toasts,
    under_more,
)


@pytest.mark.parametrize("leave", ["resign", "menu", "new game", "quit"])
def test_leaving_while_the_bot_thinks_plays_no_move_and_leaves_no_process(launch, leave):
    pilot = launch()
    start(pilot, 8, replies=REAL)
    pilot.move("e0e1")
    pid = bot_pid(pilot)
    assert is_running(pid)
    if leave == "resign":
        under_more(pilot, "Resign")
        pilot.press("Resign")
    elif leave == "menu":
        pilot.press("Menu")
    elif leave == "new game":
        start(pilot)
    else:
        pilot.send(pygame.QUIT)
        assert not pilot.app.running
        pilot = launch()
    pilot.until(lambda: not is_running(pid))
    assert [record.game.moves for record in stored(pilot)] == [moves("e0e1")]


def test_undo_while_the_bot_thinks(pilot):
    start(pilot, 8, replies=REAL)
    pilot.move("e0e1")
    pilot.press("Undo")
    assert listed(pilot) == []
    pilot.move("h2h9")
    await_plies(pilot, 2)
    assert listed(pilot) == moves("h2h9 i9h9")


def test_the_game_goes_on_when_the_bots_process_dies(pilot):
    start(pilot, 5, replies=REAL)
    pilot.move("e0e1")
    os.kill(bot_pid(pilot), signal.SIGTERM)
    await_plies(pilot, 2)
    assert len(listed(pilot)) == 2 and "Your move" in plate(pilot, Side.RED).texts


def test_a_missing_engine_gives_a_message_and_the_game_is_kept(pilot, tmp_path):
    pilot.set(engine_path=str(tmp_path / "gone"))
    start(pilot, OWN_ENGINE, replies=REAL)
    pilot.move("h2e2")
    see(pilot, "There is no engine at")
    pilot.press("Menu")
    pilot.set(engine_path="")
    pilot.press("Continue")
    assert isinstance(pilot.scene, MenuScreen) and "Choose it in Settings" in toasts(pilot)


def test_trying_again_uses_the_engine_now_chosen(pilot, tmp_path):
    pilot.set(engine_path=str(tmp_path / "first"))
    start(pilot, OWN_ENGINE, Side.BLACK, replies=REAL)
    see(pilot, "no engine at")
    assert "first" in pilot.words()
    pilot.set(engine_path=str(tmp_path / "second"))
    pilot.press("Try again")
    see(pilot, "no engine at")
    assert "second" in pilot.words() and "first" not in pilot.words()


@pytest.mark.parametrize("code", language.codes())
@pytest.mark.parametrize(("manner", "said"), [("pikafish", "pikafish.nnue"), ("rude-error", "bad")])
def test_an_engines_own_error_fits_the_card(pilot, tmp_path, monkeypatch, manner, said, code):
    monkeypatch.setattr("game.engine.connection.UCCI_WAIT", 0.1)
    speak(pilot, code)
    pilot.set(engine_path=str(stand_in(tmp_path, manner)))
    start(pilot, OWN_ENGINE, Side.BLACK, replies=REAL)
    see(pilot, said)
    pilot.stack.draw()
    assert [text for text in pilot.app.canvas.cut_short if said in text] == []
