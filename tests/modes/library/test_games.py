import shutil

import pygame

from game.scenes.places import To
from game.system.files.folder import Folder
from game.ui.widgets.lists import ListView
from tests.diagrams import moves
from tests.scenes.helpers import MATE_IN_ONE, click_row, listed, see, start, toasts


def test_games_replays_resumes_and_deletes(pilot):
    start(pilot)
    pilot.move("h2e2")
    start(pilot, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    pilot.go(To.MENU)
    pilot.go(To.LIBRARY)
    pilot.finish_disk_work()
    see(pilot, "Red won")
    finished = 0  # the latest comes first
    click_row(pilot, finished)
    assert listed(pilot) == moves("b2b9") and "Auto-play" in pilot.words()
    pilot.key("escape")
    click_row(pilot, finished, x=0.99)
    pilot.press("Delete")
    assert pilot.the(ListView).row_count == 1
    click_row(pilot, 0)
    assert listed(pilot) == moves("h2e2") and pilot.button("More").action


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
    pilot.go(To.LIBRARY)
    pilot.finish_disk_work()
    at_first = len(opened)
    click_row(pilot, 0)
    pilot.key("escape")
    assert (pilot.the(ListView).row_count, len(opened)) == (301, at_first + 1) and at_first < 40
    pilot.send(pygame.MOUSEWHEEL, y=-200)
    pilot.until(lambda: "is damaged" in toasts(pilot) and pilot.the(ListView).row_count == 300)
