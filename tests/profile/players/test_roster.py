import shutil
from pathlib import Path

import pytest

from game.profile.players.roster import Roster, open_last_player
from game.profile.settings import Emblem
from game.profile.store import Store
from tests.profile.disks import change, full_disk, puzzles_in

FIXTURES = Path(__file__).parents[1]


@pytest.fixture
def first(tmp_path):
    yield (store := Store(shutil.copytree(FIXTURES / "version_8", tmp_path / "data")))
    store.close()


@pytest.fixture
def second(first):
    return first.hand_over(Roster(first).add("Lan", Emblem.STAR))


def names(players):
    return [each.name for each in players]


def test_a_new_player_has_only_the_language_and_what_is_the_computers(first, second):
    assert second.settings.value.language == "vi" and not second.settings.value.welcomed
    assert second.progress.value.rating is None and not len(second.games.listing())
    assert second.computer is first.computer and second.shelf is first.shelf


def test_nobody_takes_over_while_the_last_players_work_is_not_on_disk(first):
    folder = Roster(first).add("Lan", Emblem.STAR)
    with full_disk():
        change(puzzles_in(first), best_rush=40)
        assert first.hand_over(folder) is None
    assert first.hand_over(folder) and puzzles_in(Store(first.folder.path)).value.best_rush == 40


def test_a_player_who_cannot_be_written_leaves_nothing(first):
    with full_disk(), pytest.raises(OSError):
        Roster(first).add("Lan", Emblem.STAR)
    assert list((first.folder.path / "players").iterdir()) == []


def test_every_players_games_are_never_written_over(first, second):
    for store, other in ((first, second), (second, first)):
        for folder in ("games", "unfinished", "ending"):
            assert store.is_stored_game(other.folder.path / folder / "a.pgn")
        assert not store.is_stored_game(other.folder.path / "a.pgn")


def test_two_windows_keep_each_others_players_and_changes(first, second):
    other = Store(first.folder.path)
    Roster(other).add("Minh", Emblem.SUN)
    Roster(other).change(Roster(other).listed[1], player_name="Lan Anh")
    change(second.settings, volume=5)
    change(other.computer.settings, engine_path="fish")
    assert other.close() and second.close()
    again = open_last_player(first.folder.path)
    assert names(Roster(again).listed) == ["Lý", "Lan Anh", "Minh"]
    assert (again.settings.value.volume, again.computer.settings.value.engine_path) == (5, "fish")


def test_a_player_removed_in_another_window_plays_on_and_is_not_opened_next(first, second):
    other = Store(first.folder.path)
    Roster(other).change(Roster(other).listed[1], removed=True)
    change(puzzles_in(second), best_rush=3)
    assert second.close() and names(Roster(second).listed) == ["Lý", "Lan"]
    again = open_last_player(first.folder.path)
    assert names(Roster(again).removed) == ["Lan"] and again.folder.path == first.folder.path
    assert puzzles_in(Store(second.folder.path, again.computer)).value.best_rush == 3


def test_one_who_is_brought_back_gets_a_number_if_the_name_was_taken(second):
    Roster(second).change(Roster(second).listed[0], removed=True)
    Roster(second).add("Lý", Emblem.SUN)
    Roster(second).bring_back(*Roster(second).removed)
    assert names(Roster(second).listed) == ["Lý 2", "Lan", "Lý"]


def test_erasing_the_first_player_spares_all_else_in_the_data_folder(first, second):
    top, player = first.folder.path, Roster(second).listed[0]
    spared = {"shelf.json": '{"version": 1}', "notes.json": "[]", "games/mine.pgn": "1. h2e2"}
    for name, text in spared.items():
        (top / name).write_text(text)
    Roster(second).erase(player)
    assert names(Roster(second).listed) == ["Lý", "Lan"], "only one who is removed can be erased"
    Roster(second).change(player, removed=True)
    Roster(second).erase(player)
    assert second.close()
    left = {it.relative_to(top).as_posix() for it in top.rglob("[!.]*") if it.is_file()}
    assert left == {*spared, "computer.json", f"players/{second.folder.path.name}/settings.json"}
    roster = Roster(open_last_player(top))
    assert (names(roster.listed), roster.removed) == (["Lan"], [])
    first.folder.on_close.clear()
