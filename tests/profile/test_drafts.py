import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.profile.drafts.format import Draft, Heading
from game.profile.store import Store
from game.records.record import tree_of
from game.records.saving.origin import Origin
from game.records.trees.node import Node, flatten
from game.rules import START_FEN, Move, Side
from game.system.files.slots import Slot
from tests.profile.disks import full_disk

ROOT = Path(__file__).parents[2]
ORIGIN = Origin("/games/棋谱.pgn", 2, "f00d")
KILLED = """
import os, sys, time
from pathlib import Path
from tests.profile.test_drafts import Store, keep, sample
store = Store(Path(sys.argv[1]))
keep(store, sample("last words"))
while not list(store.drafts.path.glob(".*.open")):
    time.sleep(0.02)
os._exit(9)
"""


def sample(comment="中炮\n{two lines}"):
    root = Node(comment=comment)
    cannon = root.add(Move.from_iccs("h2e2"))
    cannon.marks = (1, 140)
    for reply in ("h9g7", "b9c7", "h9g7"):
        cannon.add(Move.from_iccs(reply)).preface = f"Before {reply}"
    heading = Heading({"Red": "许"}, START_FEN, [0, 2], Side.BLACK, ORIGIN, "2026.12.24 12:00:00")
    return Draft(heading, root)


def keep(store, draft, slot=None):
    slot = slot or Slot()
    store.drafts.keep(slot, draft)
    return slot


def comments(store):
    reopened = (store.drafts.reopen(listed.path) for listed in store.drafts.listing())
    return sorted(draft.record.comments[0] for draft in reopened)


def notices_on_starting(path):
    store = Store(path)
    store.close()
    return [str(notice) for notice in store.notices]


def test_a_draft_of_version_1_opens_whole(tmp_path):
    shutil.copytree(Path(__file__).parent / "drafts_version_1", tmp_path / "drafts")
    drafts = Store(tmp_path).drafts
    (listed,) = drafts.listing()
    heading, record, _ = drafts.reopen(listed.path)
    assert heading == listed.heading == sample().heading
    assert flatten(tree_of(record)) == flatten(sample().root)


def test_a_kill_loses_nothing_and_is_told_of_once(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED, tmp_path], cwd=ROOT, timeout=60, check=False)
    assert "kept as a draft" in notices_on_starting(tmp_path)[0]
    assert notices_on_starting(tmp_path) == [] and comments(Store(tmp_path)) == ["last words"]


def test_a_window_that_is_still_open_is_not_taken_for_a_killed_one(tmp_path):
    store = Store(tmp_path)
    slot = keep(store, sample())
    store.flush()
    assert notices_on_starting(tmp_path) == []
    store.drafts.leave(slot)
    store.close()
    assert notices_on_starting(tmp_path) == []


@pytest.mark.parametrize(("then", "left"), [("edit", ["first", "second"]), ("save", ["second"])])
def test_two_windows_in_one_draft_lose_nothing_of_each_other(tmp_path, then, left):
    first, second = Store(tmp_path), Store(tmp_path)
    slot = keep(first, sample())
    first.flush()
    keep(second, sample("second"), second.drafts.reopen(slot.path).slot)
    second.close()
    keep(first, sample("first"), slot) if then == "edit" else first.drafts.discard(slot)
    first.close()
    assert comments(Store(tmp_path)) == left


def test_two_screens_in_one_draft_that_is_not_yet_written_lose_nothing_of_each_other(tmp_path):
    store = Store(tmp_path)
    with full_disk():
        slot = keep(store, sample("first"))
        keep(store, sample("second"), store.drafts.reopen(slot.path).slot)
    assert store.close() and comments(Store(tmp_path)) == ["first", "second"]


def test_a_draft_that_is_deleted_while_on_show_comes_back_with_the_next_edit(tmp_path):
    slot = keep(store := Store(tmp_path), sample("first"))
    store.flush()
    store.drafts.delete(slot.path)
    keep(store, sample("second"), slot)
    assert store.close() and comments(store) == comments(Store(tmp_path)) == ["second"]


def test_a_draft_that_the_disk_refuses_is_read_from_memory_and_written_later(tmp_path):
    store = Store(tmp_path)
    with full_disk():
        keep(store, sample("waiting"))
        assert not store.flush() and comments(store) == ["waiting"]
    assert store.close() and comments(Store(tmp_path)) == ["waiting"]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (b'"end"\n', b"", "is damaged"),
        (b"b9c7", b"b9b1", "is damaged"),
        (b"[1,", b"[7,", "is damaged"),
        (b"rnbak", b"kkkkk", "is damaged"),
        (b'{"version"', b"[" * 100_000, "is damaged"),
        (b'"version": 1', b'"version": 2', "newer version"),
    ],
    ids=["cut short", "illegal move", "no parent", "no position", "no JSON", "newer"],
)
def test_a_draft_that_cannot_be_used_is_set_aside(tmp_path, old, new, why):
    store = Store(tmp_path)
    path = keep(store, sample()).path
    store.close()
    path.write_bytes(damaged := path.read_bytes().replace(old, new))
    assert store.drafts.reopen(path) is None and store.drafts.listing() == []
    assert why in str(store.notices[0])
    assert [file.read_bytes() for file in (tmp_path / "set-aside").iterdir()] == [damaged]
