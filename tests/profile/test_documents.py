import json
from pathlib import Path

import pytest

from game.modes.puzzles.record import PuzzlesRecord
from game.profile.opponents import opponent_at
from game.profile.progress import Progress
from game.profile.settings import PieceSet, Settings
from game.profile.store import Store
from game.rules import Side
from game.system.files import folder
from tests.profile.disks import change, full_disk, puzzles_in


def set_aside(path):
    return [file.read_bytes() for file in (path / "set-aside").iterdir()]


def test_settings_persist(tmp_path):
    store = Store(tmp_path)
    change(store.settings, piece_set=PieceSet.PICTURES, side=Side.BLACK, last_folder="棋谱")
    assert store.flush()
    again = Store(tmp_path).settings.value
    assert again == Settings(piece_set=PieceSet.PICTURES, side=Side.BLACK, last_folder="棋谱")
    assert again.side is Side.BLACK


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'{"version": 1, "muted": tr',
        b"\xff\xfe\x00",
        b"[]",
        b"[" * 100_000,
        b'{"muted": true}',
        b'{"version": 1, "muted": "yes"}',
        b'{"version": 1, "opponent": 77}',
        b'{"version": 1, "animation_speed": 0}',
        b'{"version": 1, "side": ["red"]}',
    ],
    ids=range(10),
)
def test_a_damaged_file_is_set_aside(tmp_path, data):
    (tmp_path / "settings.json").write_bytes(data)
    store = Store(tmp_path)
    assert store.settings.value == Settings()
    change(store.settings, muted=True)
    store.flush()
    assert set_aside(tmp_path) == [data]
    assert ["settings.json is damaged" in str(notice) for notice in store.notices] == [True]


def test_a_newer_file_is_set_aside_even_if_it_appears_while_we_run(tmp_path):
    store, data = Store(tmp_path), json.dumps({"version": 99, "win_loss": "new shape"}).encode()
    (tmp_path / "progress.json").write_bytes(data)
    change(puzzles_in(store), best_rush=3)
    store.flush()
    assert set_aside(tmp_path) == [data]
    assert "newer version" in str(store.notices[0])


def test_a_file_that_cannot_be_set_aside_is_not_overwritten(tmp_path):
    (tmp_path / "set-aside").write_text("a file where the folder should be")
    (tmp_path / "settings.json").write_text("damaged")
    store = Store(tmp_path)
    change(store.settings, muted=True)
    assert not store.close()
    assert (tmp_path / "settings.json").read_text() == "damaged"


def test_a_full_disk_gives_one_notice_and_the_changes_are_saved_later(tmp_path):
    store = Store(tmp_path)
    change(puzzles_in(store), best_rush=1)
    store.flush()
    with full_disk():
        for _ in range(2):
            store.progress.update(lambda p: p.add_result(opponent_at(1), Side.RED, Side.RED, False))
            assert not store.flush()
    assert ["No space left" in str(notice) for notice in store.notices] == [True]
    assert store.progress.value.against(opponent_at(1)).wins == 2
    assert not list(tmp_path.glob("*.tmp"))
    change(store.settings, muted=True)  # any later save will do
    store.flush()
    assert Store(tmp_path).progress.value.against(opponent_at(1)).wins == 2


def test_each_outage_gets_its_own_notice(tmp_path):
    store = Store(tmp_path)
    for outage in (1, 2):
        with full_disk():
            change(puzzles_in(store), best_rush=outage)
            store.flush()
        assert store.flush() and len(store.notices) == outage


@pytest.mark.parametrize("changed_again", [True, False])
@pytest.mark.parametrize("harm", [lambda path: path.write_text("{"), Path.unlink])
def test_a_file_harmed_while_we_run_is_restored_from_memory(tmp_path, harm, changed_again):
    store = Store(tmp_path)
    change(store.progress, counted_games=["first"])
    change(puzzles_in(store), best_rush=7)
    store.flush()
    harm(tmp_path / "progress.json")
    if changed_again:
        store.progress.update(lambda progress: progress.counted_games.append("second"))
    store.close()
    whole = Progress(counted_games=["first", "second"][: 1 + changed_again])
    assert store.progress.value == Store(tmp_path).progress.value == whole
    assert (
        puzzles_in(store).value == puzzles_in(Store(tmp_path)).value == PuzzlesRecord(best_rush=7)
    )


@pytest.mark.parametrize("field", ["puzzle_rating", "best_rush"])
@pytest.mark.parametrize("number", [10**400, -(10**400)], ids=["huge", "negative"])
def test_a_number_too_large_to_work_with_is_damage(tmp_path, field, number):
    (tmp_path / "progress.json").write_text(json.dumps({"version": 1, field: number}))
    store = Store(tmp_path)
    assert (store.progress.value, puzzles_in(store).value) == (Progress(), PuzzlesRecord())
    assert store.flush() and "damaged" in str(store.notices[0])


def test_looking_writes_nothing(tmp_path):
    puzzles_in(store := Store(tmp_path / "data"))
    assert store.close() and not (tmp_path / "data").exists()


def test_stars():
    progress, stars = Progress(), []
    for side, winner, assisted in [
        (Side.RED, Side.BLACK, False),
        (Side.RED, None, False),
        (Side.BLACK, Side.BLACK, True),
        (Side.RED, Side.RED, False),
        (Side.RED, Side.RED, False),
        (Side.BLACK, Side.BLACK, False),
    ]:
        progress.add_result(opponent_at(3), side, winner, assisted)
        stars.append(progress.against(opponent_at(3)).stars)
    record = progress.against(opponent_at(3))
    assert stars == [0, 0, 1, 2, 2, 3]
    assert (record.wins, record.draws, record.losses) == (4, 1, 1)


@pytest.mark.parametrize(
    ("platform", "ending"),
    [
        ("linux", "xdg/xiangqi"),
        ("darwin", "Library/Application Support/Xiangqi"),
        ("win32", "roaming/Xiangqi"),
    ],
)
def test_the_folder_is_the_platforms_own(monkeypatch, platform, ending):
    monkeypatch.delenv("XIANGQI_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", "xdg")
    monkeypatch.setenv("APPDATA", "roaming")
    monkeypatch.setattr(folder.sys, "platform", platform)
    assert folder.default_path().as_posix().endswith(ending)
