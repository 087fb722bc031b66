"""Saving into a file that another window is saving into too."""

import threading
from concurrent.futures import ThreadPoolExecutor

from game.records import list_games, read_games
from game.storage.studies.origin import Origin
from game.storage.studies.rewriting import plan_replacement, save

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
