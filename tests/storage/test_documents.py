import errno
import json
import os

import pytest

from game.rules import Outcome, Reason, Side
from game.storage import folder
from game.storage.progress import Progress
from game.storage.settings import PieceSet, Settings
from game.storage.store import Store

RED_WINS, BLACK_WINS = (Outcome(side, Reason.CHECKMATE) for side in Side)


def set_aside(path):
    return [file.read_bytes() for file in (path / "set-aside").iterdir()]


def test_settings_persist(tmp_path):
    Store(tmp_path).settings.set(piece_set=PieceSet.PICTURES, side=Side.BLACK, last_folder="棋谱")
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
    store.settings.set(muted=True)
    assert set_aside(tmp_path) == [data]
    assert ["settings.json is damaged" in str(notice) for notice in store.folder.notices] == [True]


def test_a_newer_file_is_set_aside_even_if_it_appears_while_we_run(tmp_path):
    store, data = Store(tmp_path), json.dumps({"version": 2, "ladder": "new shape"}).encode()
    (tmp_path / "progress.json").write_bytes(data)
    store.progress.set(best_rush=3)
    assert set_aside(tmp_path) == [data]
    assert "newer version" in str(store.folder.notices[0])


def test_a_file_that_cannot_be_set_aside_is_not_overwritten(tmp_path):
    (tmp_path / "set-aside").write_text("a file where the folder should be")
    (tmp_path / "settings.json").write_text("damaged")
    Store(tmp_path).settings.set(muted=True)
    assert (tmp_path / "settings.json").read_text() == "damaged"


def test_a_full_disk_gives_one_notice_and_the_changes_are_saved_later(tmp_path, monkeypatch):
    store = Store(tmp_path)
    store.progress.set(best_rush=1)

    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for _ in range(2):
            store.progress.update(lambda p: p.add_result(1, Side.RED, RED_WINS, False))
    assert ["No space left" in str(notice) for notice in store.folder.notices] == [True]
    assert store.progress.value.standing(1).wins == 2
    assert Store(tmp_path).progress.value == Progress(best_rush=1)
    assert not list(tmp_path.glob("*.tmp"))
    store.progress.set(best_rush=2)
    assert Store(tmp_path).progress.value.standing(1).wins == 2


def test_stars():
    progress, stars = Progress(), []
    for side, outcome, assisted in [
        (Side.RED, BLACK_WINS, False),
        (Side.RED, Outcome(None, Reason.AGREEMENT), False),
        (Side.BLACK, BLACK_WINS, True),
        (Side.RED, RED_WINS, False),
        (Side.RED, RED_WINS, False),
        (Side.BLACK, BLACK_WINS, False),
    ]:
        progress.add_result(3, side, outcome, assisted)
        stars.append(progress.standing(3).stars)
    standing = progress.standing(3)
    assert stars == [0, 0, 1, 2, 2, 3]
    assert (standing.wins, standing.draws, standing.losses) == (4, 1, 1)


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
