"""What the player sees of a disk that is full or stalled."""

import os
import re
import sys
import threading

import pygame

from game.scenes.places import To
from tests.diagrams import moves
from tests.profile.disks import full_disk, stalled_disk
from tests.scenes.helpers import MATE_IN_ONE, click_row, listed, play, see, start, stored, toasts

SIX = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7"


def test_moves_made_on_a_full_disk_are_there_for_continue_and_after_quitting(launch):
    pilot = launch()
    start(pilot)
    play(pilot, SIX[:9])
    pilot.app.store.flush()
    with full_disk():
        play(pilot, SIX[9:])
        pilot.until(lambda: "No space left" in toasts(pilot))
        pilot.press("Menu")
        pilot.press("Continue")
        assert listed(pilot) == moves(SIX)
    pilot = launch()
    pilot.press("Continue")
    assert listed(pilot) == moves(SIX)


def test_play_goes_on_while_the_disk_stalls(launch):
    pilot = launch()
    with stalled_disk():
        start(pilot, 3, fen=MATE_IN_ONE)
        pilot.move("b2b9")
        see(pilot, "Rematch")
        start(pilot)
        play(pilot, SIX)
    pilot = launch()
    pilot.go(To.LIBRARY)
    pilot.finish_disk_work()
    assert re.findall(r"Moves: (\d+)", pilot.words()) == ["3", "1"]
    assert [record.game.moves for record in stored(pilot)] == [moves(SIX), moves("b2b9")]


def test_no_frame_touches_the_players_files(pilot, tmp_path, monkeypatch):
    touched, watching, stat = [], [threading.current_thread()], os.stat

    def note(path):
        if threading.current_thread() in watching and str(tmp_path) in str(path):
            touched.append(path)

    # An audit hook cannot be removed, so it is made deaf at the end.
    sys.addaudithook(
        lambda event, args: (
            watching and args and event.startswith(("open", "os.")) and note(args[0])
        )
    )
    monkeypatch.setattr(os, "stat", lambda path, **options: note(path) or stat(path, **options))
    try:
        pilot.set(last_folder=str(tmp_path))
        start(pilot)
        pilot.move("h2e2")
        pilot.press("Menu")
        pilot.until(pilot.app.store.flush)
        pilot.press("Continue")
        pilot.key("ctrl+s")
        for label in ("Save PGN", "Save", "More", "Resign", "{side} resigns"):
            pilot.press(label)
        see(pilot, "Rematch")
        pilot.until(pilot.app.store.flush)
        pilot.press("Menu")
        pilot.go(To.LIBRARY)
        pilot.finish_disk_work()
        click_row(pilot, 0)
        pilot.key("escape", "delete", "return", "ctrl+o")
        pilot.send(pygame.TEXTINPUT, text="game.pgn")
        pilot.key("return")
        see(pilot, "Play on from here")
    finally:
        watching.clear()
    assert touched == []


def close_the_window(pilot):
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    pilot.send(pygame.QUIT)


def test_quitting_asks_first_only_while_the_disk_still_refuses(pilot):
    with full_disk():
        start(pilot)
        pilot.move("h2e2")
        pilot.app.store.flush()
        close_the_window(pilot)
        assert pilot.app.running and "Quit without saving?" in pilot.words()
        pilot.press("Cancel")
    close_the_window(pilot)
    assert not pilot.app.running and pilot.app.store.flush()


def test_closing_the_window_twice_quits_whatever_the_disk_does(pilot):
    with full_disk():
        pilot.set(muted=True)
        pilot.app.store.flush()
        for _ in range(2):
            close_the_window(pilot)
        assert not pilot.app.running
