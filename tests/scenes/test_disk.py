"""What the player sees of a disk that is full, stalled or holds very many games."""

import os
import shutil
import sys
import threading

import pygame

from game.storage.folder import Folder
from tests.diagrams import moves
from tests.scenes.helpers import MATE_IN_ONE, click_row, play, reach, start, toasts, words
from tests.storage.disks import full_disk, stalled_disk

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
        assert pilot.scene.match.game.moves == moves(SIX)
    pilot = launch()
    pilot.press("Continue")
    assert pilot.scene.match.game.moves == moves(SIX)


def test_play_goes_on_while_the_disk_stalls(launch):
    pilot = launch()
    with stalled_disk():
        start(pilot, 3, fen=MATE_IN_ONE)
        pilot.move("b2b9")
        reach(pilot, "Result")
        start(pilot)
        play(pilot, SIX)
    pilot = launch()
    pilot.press("Games")
    assert [game.plies for game in pilot.scene.summaries.values()] == [6, 1]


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
        pilot.app.change_settings(last_folder=str(tmp_path))
        start(pilot)
        pilot.move("h2e2")
        pilot.press("Menu")
        pilot.until(pilot.app.store.flush)
        pilot.press("Continue")
        pilot.key("ctrl+s")
        for label in ("Save PGN", "Save", "Resign", "{side} resigns"):
            pilot.press(label)
        reach(pilot, "Result")
        pilot.until(pilot.app.store.flush)
        pilot.press("Menu")
        pilot.press("Games")
        click_row(pilot, 0)
        pilot.key("escape", "delete", "return", "ctrl+o")
        pilot.send(pygame.TEXTINPUT, text="game.pgn")
        pilot.key("return")
        reach(pilot, "Replay")
    finally:
        watching.clear()
    assert touched == []


def test_games_reads_only_the_rows_near_the_view_and_no_more_for_opening_one(launch, monkeypatch):
    pilot = launch()
    start(pilot, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    pilot = launch()
    (game,) = pilot.app.store.games.finished.iterdir()
    for number in range(300):
        shutil.copy(game, game.with_name(f"20200101-000000-{number:08}.pgn"))
    game.with_name("20200101-000000-00000000.pgn").write_text("damaged")
    read, opened = Folder.read, []
    monkeypatch.setattr(Folder, "read", lambda self, path: opened.append(path) or read(self, path))
    pilot.press("Games")
    games, at_first = pilot.scene, len(opened)
    click_row(pilot, 0)
    pilot.key("escape")
    assert (games.list.row_count, len(opened)) == (301, at_first + 1) and at_first < 40
    pilot.send(pygame.MOUSEWHEEL, y=-200)
    pilot.until(lambda: "is damaged" in toasts(pilot) and games.list.row_count == 300)


def test_a_game_that_has_gone_is_no_longer_offered(launch):
    pilot = launch()
    start(pilot)
    pilot.move("h2e2")
    pilot = launch()
    pilot.app.store.game_to_continue().unlink()
    pilot.press("Continue")
    assert "no longer" in toasts(pilot) and not pilot.button("Continue").action
    assert "Choose your opponent" in words(pilot)


def close_the_window(pilot):
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    pilot.send(pygame.QUIT)


def test_quitting_asks_first_only_while_the_disk_still_refuses(pilot):
    with full_disk():
        start(pilot)
        pilot.move("h2e2")
        pilot.app.store.flush()
        close_the_window(pilot)
        assert pilot.app.running and "Quit without saving?" in words(pilot)
        pilot.press("Cancel")
    close_the_window(pilot)
    assert not pilot.app.running and pilot.app.store.flush()


def test_closing_the_window_twice_quits_whatever_the_disk_does(pilot):
    with full_disk():
        pilot.app.change_settings(muted=True)
        pilot.app.store.flush()
        for _ in range(2):
            close_the_window(pilot)
        assert not pilot.app.running
