"""Planning and writing a save."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.records import Record, list_games, read_games
from game.records.notation.style import MoveStyle
from game.records.saving.origin import Origin
from game.records.saving.save_plan import plan_new_file, plan_replacement, save
from game.records.saving.writing import FileFormat, TextEncoding

WINDOWS = 4


def test_windows_that_save_different_games_of_one_file_at_once_lose_no_edit(tmp_path):
    path = tmp_path / "club.pgn"
    path.write_text("".join(f'[Red "{n}"]\n1. h2e2 *\n\n' for n in range(WINDOWS)))
    together = threading.Barrier(WINDOWS)

    def edit(entry):
        record = entry.read()
        origin = Origin.of(path, entry.number, record)
        for turn in range(5):
            record.comments[0] = f"{entry.number}, {turn}"
            together.wait(30)
            origin = save(path, lambda origin=origin: plan_replacement(origin, record))

    with ThreadPoolExecutor(WINDOWS) as windows:
        list(windows.map(edit, list_games(path.read_bytes())))
    comments = [record.comments[0] for record in read_games(path.read_bytes())]
    assert comments == [f"{number}, 4" for number in range(1, WINDOWS + 1)]
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("name", "is_asked"), [("陆伟", True), ("许银川", False)])
def test_gbk_that_would_open_garbled_is_not_written_unasked(tmp_path, name, is_asked):
    path, record = tmp_path / "new.pgn", Record({"Red": name})
    options = (FileFormat.PGN, MoveStyle(), TextEncoding.GBK, None, None)
    outcome = save(path, lambda: plan_new_file(path, record, *options))
    assert ("UTF-8 is safe" in str(outcome), path.exists()) == (is_asked, not is_asked)
