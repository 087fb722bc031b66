"""What is asked for on a slow disk happens only if the player is still waiting for it."""

import threading
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

import pygame
import pytest

from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import ToStage, stage_named
from game.scenes.places import To, ToSaveFile
from tests.diagrams import moves
from tests.scenes.helpers import GAME, MATE_IN_ONE, click_row, listed, start
from tools.campaign.playing import see_interludes


@contextmanager
def slow_disk(pilot):
    """No work on the disk begins until the block ends, and then the game has time to follow."""
    moving, disk_task = threading.Event(), pilot.app.disk_task

    def held_back(work):
        return disk_task(lambda: moving.wait() and work())

    pilot.waits_for_disk = False
    with patch.object(pilot.app, "disk_task", held_back):
        try:
            yield
        finally:
            moving.set()
    pilot.waits_for_disk = True
    pilot.finish_disk_work()
    pilot.run(0.1)


# Each of these prepares a request, and returns the action that makes it.


def continuing(pilot, folder):
    start(pilot)
    pilot.move("h2e2")
    pilot.go(To.MENU)
    return partial(pilot.press, "Continue")


def beginning_a_stage(pilot, folder):
    continuing(pilot, folder)  # the disk is asked whether that game is this stage's
    stage = stage_named("road-west")
    see_interludes(Campaign(pilot.app.store.progress), stage)
    return partial(pilot.go, ToStage(stage))


def first_row_of_games(pilot):
    pilot.go(To.MENU)
    pilot.go(To.LIBRARY)
    pilot.finish_disk_work()
    pilot.run(0.5)
    return partial(click_row, pilot, 0)


def opening_a_draft(pilot, folder):
    pilot.go(To.LIBRARY)
    pilot.finish_disk_work()
    pilot.press("Study board")
    pilot.move("h2e2")
    return first_row_of_games(pilot)


def replaying(pilot, folder):
    start(pilot, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    return first_row_of_games(pilot)


def picking_a_file(pilot, folder):
    (folder / "game.pgn").write_text(GAME)
    pilot.key("ctrl+o")
    pilot.send(pygame.TEXTINPUT, text=str(folder / "game.pgn"))
    return partial(pilot.key, "return")


def naming_a_file(pilot, folder):
    pilot.set(last_folder=str(folder))
    pilot.go(ToSaveFile("position.fen", MATE_IN_ONE))
    return partial(pilot.press, "Save")


each_request = pytest.mark.parametrize(
    "prepare",
    [continuing, beginning_a_stage, opening_a_draft, replaying, picking_a_file, naming_a_file],
)


@each_request
def test_a_player_who_waits_gets_what_they_asked_for(pilot, tmp_path, prepare):
    ask, asked_on = prepare(pilot, tmp_path), pilot.scene
    with slow_disk(pilot):
        ask()
        pilot.run(1)
        assert pilot.scene is asked_on
    assert pilot.scene is not asked_on


@each_request
@pytest.mark.parametrize("back_first", [True, False])
def test_nothing_opens_for_a_player_who_has_been_elsewhere(pilot, tmp_path, prepare, back_first):
    ask, asked_on = prepare(pilot, tmp_path), pilot.scene
    with slow_disk(pilot):
        ask()
        pilot.key("f1")
        if back_first:
            pilot.key("escape")
    if not back_first:
        pilot.key("escape")
    pilot.run(0.1)
    pilot.finish_disk_work()
    assert pilot.scene is asked_on and not (tmp_path / "position.fen").exists()


def test_a_question_in_between_drops_the_request_too(pilot, tmp_path):
    ask, games = replaying(pilot, tmp_path), pilot.scene
    with slow_disk(pilot):
        ask()
        click_row(pilot, 0, x=0.99)
        pilot.press("Cancel")
    assert pilot.scene is games


def test_of_two_requests_the_later_is_met(pilot, tmp_path):
    continuing(pilot, tmp_path)
    replay = replaying(pilot, tmp_path)
    with slow_disk(pilot):
        click_row(pilot, 1)
        replay()
    assert listed(pilot) == moves("b2b9")
