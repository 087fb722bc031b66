"""What the clipboard gets from the screens that show a game."""

import pygame

from game.profile.games.setup import TimeControl
from game.records import read_games
from game.rules import START_FEN
from game.scenes.places import To
from game.ui.widgets.buttons import Button
from tests.diagrams import moves
from tests.scenes.helpers import GAME, click_row, replay, start


def test_copying_the_game_and_the_position_shown(pilot, clipboard):
    start(pilot, given="h2e2")
    pilot.key("left", "ctrl+c", "ctrl+shift+c")
    assert next(read_games(clipboard[1].encode())).game.moves == moves("h2e2")
    assert clipboard[2] == START_FEN


def test_a_shared_game_has_the_players_name_the_notation_chosen_and_no_storage_tags(
    pilot, clipboard
):
    pilot.go(To.SETTINGS)
    pilot.press("Not set")
    pilot.send(pygame.TEXTINPUT, text="Lan ")
    pilot.key("return")
    # Without its font the language has this name too, and the notation comes after it.
    *_, notation = (each for each in pilot.every(Button) if str(each.label) == "Vietnamese")
    pilot.click(notation.box.center)
    start(pilot, 3, given="h2e2 h9g7", clock=TimeControl(300, 3))
    pilot.key("ctrl+s")
    pilot.press("Copy in {notation}")
    pilot.key("ctrl+r")
    pilot.press("Resign")
    pilot.go(To.MENU)
    pilot.go(To.LIBRARY)
    click_row(pilot, 0)
    pilot.key("ctrl+c")
    expected = (("*", "1. P2-5 M8.7"), ("0-1", "1. H2-E2 H9-G7"))
    for text, (result, first_round) in zip(clipboard[1:], expected, strict=True):
        tags = next(read_games(text.encode())).tags
        assert text.startswith('[Game "Chinese Chess"]\n') and first_round in text
        assert list(tags) == ["Game", "Event", "Date", "Red", "Black", "Result"]
        assert (tags["Red"], tags["Black"], tags["Result"]) == ("Lan", "Warden", result)


def test_someone_elses_game_is_shared_with_its_own_tags(pilot, clipboard):
    pilot.set(player_name="Lan")
    replay(pilot, '[TimeControl "60"]\n' + GAME)
    pilot.key("ctrl+c")
    tags = next(read_games(clipboard[1].encode())).tags
    assert tags == {"Game": "Chinese Chess", "TimeControl": "60", "Red": "First", "Black": "Second"}
