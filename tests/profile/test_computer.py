import itertools
import json
import os
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

from game.profile.computer import WindowState
from game.profile.players.roster import Roster, open_last_player
from game.profile.settings import Emblem
from game.profile.store import Store
from tests.profile.disks import change

HERE = Path(__file__).parent


def contents(folder):
    return {it.relative_to(folder): it.read_bytes() for it in folder.rglob("*") if it.is_file()}


@pytest.fixture
def old(tmp_path):
    """The data folder of the last release before there were players, with an engine chosen."""
    folder = shutil.copytree(HERE / "version_8", tmp_path / "old")
    shutil.copytree(HERE / "version_9", folder, dirs_exist_ok=True)
    settings = json.loads((folder / "settings.json").read_text())
    settings |= {"engine_path": "/opt/fish", "window": {"width": 900, "height": 700}}
    (folder / "settings.json").write_text(json.dumps(settings))
    return folder


def test_opening_old_data_makes_it_the_first_player_and_moves_nothing(old):
    before, store = contents(old), open_last_player(old)
    assert [(it.name, it.folder) for it in Roster(store).listed] == [("Lý", old)]
    assert store.close() and contents(old) == before


@pytest.mark.parametrize("settings_first", [True, False])
def test_old_data_is_whole_wherever_a_kill_falls_as_it_is_upgraded(old, tmp_path, settings_first):
    """A copy of the folder before and after each step of each write is what a kill would leave."""
    whole, numbers, kills = Store(shutil.copytree(old, tmp_path / "whole")), itertools.count(), []

    def leaving_copies(step):
        def copy_around(*arguments):
            kills.append(shutil.copytree(old, tmp_path / str(next(numbers))))
            result = step(*arguments)
            kills.append(shutil.copytree(old, tmp_path / str(next(numbers))))
            return result

        return copy_around

    store = open_last_player(old)
    changes = [
        lambda: change(store.settings, muted=True),
        lambda: change(store.computer.settings, engine_analyses=False),
        lambda: store.hand_over(Roster(store).add("Lan", Emblem.STAR)),
    ]
    with (
        patch.object(os, "fsync", leaving_copies(os.fsync)),
        patch.object(Path, "replace", leaving_copies(Path.replace)),
        patch.object(Path, "rename", leaving_copies(Path.rename)),
    ):
        for each in changes if settings_first else reversed(changes):
            each()
            assert store.flush()
    assert len(kills) == 18
    for folder in kills:
        first = Store(folder)
        computer = first.computer.settings.value
        assert (computer.engine_path, computer.window) == ("/opt/fish", WindowState(900, 700))
        assert computer.options_of("/opt/引擎/fish") == {"Threads": "4", "Skill Level": "-3"}
        assert vars(first.settings.value) | {"muted": False} == vars(whole.settings.value)
        assert first.progress.value == whole.progress.value
        assert first.game_to_continue().name == whole.game_to_continue().name
        assert len(first.games.listing()) == 5
        assert [it.name for it in Roster(first).listed] in (["Lý"], ["Lý", "Lan"])
        assert first.close() and not first.notices


def test_an_engine_that_was_removed_does_not_come_back_from_the_old_settings(old):
    change((store := Store(old)).computer.settings, engine_path="")
    assert store.close() and Store(old).computer.settings.value.engine_path == ""


def test_a_folder_of_version_10_opens_whole(tmp_path):
    store = open_last_player(shutil.copytree(HERE / "version_10", tmp_path / "data"))
    roster, computer = Roster(store), store.computer.settings.value
    assert (store.settings.value.player_name, store.settings.value.language) == ("小兰", "zh-Hans")
    assert [(it.name, it.emblem) for it in roster.listed] == [
        ("Lý", Emblem.HORSE),
        ("小兰", Emblem.HAN_XIN),
    ]
    assert [(it.name, it.player_id) for it in roster.removed] == [("Minh", "0123456789abcdef")]
    assert (computer.engine_path, computer.window) == ("/opt/fish", WindowState(900, 700))
    assert computer.options_of("/opt/引擎/fish")["Threads"] == "4"
    assert store.close() and not store.notices


@pytest.mark.parametrize("damaged", ["computer.json", "players/*/settings.json"])
def test_no_damaged_file_takes_a_player_off_the_list(tmp_path, damaged):
    folder = shutil.copytree(HERE / "version_10", tmp_path / "data")
    min(folder.glob(damaged)).write_text("{")
    store = open_last_player(folder)
    assert store.close() and len(Roster(open_last_player(folder)).listed) == 2
    assert ["set aside" in str(each) for each in store.notices] == [True]
