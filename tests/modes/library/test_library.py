import shutil

import pygame

from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import SECOND_PLAYER
from game.rules import Game
from game.scenes.places import To, ToMatch
from game.system.files.folder import Folder
from game.system.files.slots import Slot
from game.ui.widgets.lists import ListView
from tests.diagrams import moves
from tests.scenes.helpers import GAME, MATE_IN_ONE, click_row, listed, position, see, start, toasts
from tools.scripted_player import ScriptedPlayer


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
    assert listed(pilot) == moves("b2b9") and pilot.button("Auto-play").action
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


def previewed(pilot):
    """The number of pieces on the preview's board."""
    pilot.run(0.1)
    pilot.finish_disk_work()
    edge = pilot.the(ListView).box.right
    return sum(at[0] > edge for _, at, *_ in pilot.drawn("piece"))


def test_the_preview_follows_the_pointer_and_the_keys_and_its_button_opens_that_game(pilot):
    start(pilot, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    start(pilot)
    pilot.move("h2e2")
    pilot.go(To.MENU)
    pilot.go(To.LIBRARY)
    see(pilot, "Red won")
    assert previewed(pilot) == 32 and "Central Cannon" in pilot.words() and pilot.button("Resume")
    pilot.hover(pilot.the(ListView).rows_in_view()[1][1].center)
    pilot.run(0.5)
    assert previewed(pilot) == 4
    pilot.key("up")
    assert previewed(pilot) == 32
    pilot.key("down")
    pilot.press("Replay")
    assert listed(pilot) == moves("b2b9")


def test_a_game_in_a_file_that_cannot_be_read_has_an_empty_preview(pilot):
    pilot.send(pygame.DROPTEXT, text=f'{GAME}\n[Red "Third"]\n\n1. h2e3 *\n')
    see(pilot, "2 of 2")
    assert previewed(pilot) == 32
    pilot.key("return", "down")
    assert previewed(pilot) == 0 and "This game cannot be read." in pilot.words()


def test_an_empty_library_offers_a_first_game_and_its_other_ways(pilot):
    pilot.opponent = ScriptedPlayer()
    pilot.go(To.LIBRARY)
    see(pilot, "No games yet")
    pilot.press("Reference")
    assert "No games yet" not in pilot.words()
    pilot.key("escape")
    pilot.key("return")
    assert position(pilot) == Game().position


def test_a_game_that_was_begun_from_the_library_is_listed_on_return(pilot):
    pilot.go(To.LIBRARY)
    see(pilot, "No games yet")
    pilot.go(ToMatch(SavedGame.new(MatchSetup(SECOND_PLAYER)), Slot()))
    pilot.move("h2e2")
    pilot.scene.back()
    see(pilot, "Unfinished")
