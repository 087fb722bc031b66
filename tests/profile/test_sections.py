"""A mode's own record, as a section of the progress. The mode here exists only in this file."""

import json
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

import pytest

from game import modes
from game.profile.store import Store
from game.system.files.versions import JsonFormat
from tests.profile.disks import change, file_in_use, full_disk, puzzles_in


@dataclass
class ArcadeRecord:
    run: list[str] = field(default_factory=list)
    high_score: int = 0


def arcade_to_2(fields):
    fields["high_score"] = fields.pop("best")


ARCADE = JsonFormat("arcade", ArcadeRecord, version=2, upgrades={2: arcade_to_2})
PUZZLES = {"version": 1, "best_rush": 7}
DAMAGED = [None, [], {}, {"version": 1}, {"version": 2, "run": 3}, {"version": "2"}]


def store_with(folder, arcade):
    sections = {"arcade": arcade, "puzzles": PUZZLES}
    (folder / "progress.json").write_text(json.dumps({"version": 7, "sections": sections}))
    return Store(folder)


def stored(folder):
    return json.loads((folder / "progress.json").read_text())["sections"]


def play(store, move):
    store.progress.section(ARCADE).update(lambda record: record.run.append(move))


def arcade_in(folder):
    return Store(folder).progress.section(ARCADE).value


def test_a_record_is_upgraded_by_its_own_steps_and_only_once(tmp_path):
    store = store_with(tmp_path, {"version": 1, "best": 12})
    for move in ("h2e2", "h0g2"):
        play(store, move)
        store.flush()
    assert arcade_in(tmp_path) == ArcadeRecord(["h2e2", "h0g2"], 12) and not store.notices


def test_two_windows_keep_each_others_changes_to_one_record_and_to_two(tmp_path):
    first, second = Store(tmp_path), Store(tmp_path)
    play(first, "h2e2")
    change(puzzles_in(first), best_rush=3)
    first.close()
    play(second, "c3c4")
    second.close()
    assert second.progress.section(ARCADE).value.run == arcade_in(tmp_path).run == ["h2e2", "c3c4"]
    assert puzzles_in(second).value.best_rush == 3


def test_changes_that_a_full_disk_refused_are_each_made_once(tmp_path):
    store = Store(tmp_path)
    with full_disk():
        for move in ("h2e2", "h0g2"):
            play(store, move)
            assert not store.flush()
    assert store.close() and arcade_in(tmp_path).run == ["h2e2", "h0g2"]


@pytest.mark.parametrize("arcade", [{"version": 1, "best": 12}, {"version": 9, "x": 0.5}, *DAMAGED])
def test_a_section_that_nobody_opens_stays_as_it_is(tmp_path, arcade):
    change(puzzles_in(store := store_with(tmp_path, arcade)), best_rush=8)
    assert store.close() and not store.notices
    assert (stored(tmp_path)["arcade"], stored(tmp_path)["puzzles"]["best_rush"]) == (arcade, 8)


def test_a_newer_section_stays_as_it_is_and_this_version_keeps_its_own(tmp_path):
    play(store := store_with(tmp_path, newer := {"version": 3, "runs": [[1]]}), "h2e2")
    assert store.close() and stored(tmp_path)["arcade"] == newer
    assert arcade_in(tmp_path).run == ["h2e2"]
    assert ["(arcade) is from a newer version" in str(each) for each in store.notices] == [True]


@pytest.mark.parametrize("arcade", DAMAGED)
def test_a_damaged_section_is_set_aside_once_and_costs_no_other(tmp_path, arcade):
    store = store_with(tmp_path, arcade)
    before = (tmp_path / "progress.json").read_bytes()
    with file_in_use(times=3, name="progress.json"):
        assert store.progress.section(ARCADE).value == ArcadeRecord() and store.flush()
    assert [file.read_bytes() for file in (tmp_path / "set-aside").iterdir()] == [before]
    assert ["(arcade) is damaged" in str(each) for each in store.notices] == [True]
    play(store := Store(tmp_path), "h2e2")
    assert store.close() and not store.notices and stored(tmp_path)["puzzles"] == PUZZLES


def test_a_damaged_section_that_cannot_be_set_aside_is_not_overwritten(tmp_path):
    (tmp_path / "set-aside").write_text("a file where the folder should be")
    play(store := store_with(tmp_path, "damaged"), "h2e2")
    assert not store.close() and stored(tmp_path)["arcade"] == "damaged"


def test_a_section_damaged_while_we_run_is_restored_from_memory(tmp_path):
    play(store := Store(tmp_path), "h2e2")
    store.flush()
    path = tmp_path / "progress.json"
    path.write_text(path.read_text().replace('"h2e2"', "7"))
    assert store.close() and arcade_in(tmp_path).run == ["h2e2"]


def test_each_modes_record_is_named_after_its_folder_so_that_no_two_share_a_section():
    folders = [path.parent.name for path in Path(modes.__file__).parent.glob("*/record.py")]
    for name in folders:
        declared = vars(import_module(f"game.modes.{name}.record")).values()
        assert [each.name for each in declared if isinstance(each, JsonFormat)] == [name]
    assert "lessons" in folders
