import io
import json
import random
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from game.profile.folders import own_files
from game.profile.players.roster import Roster
from game.profile.players.transfer import pack, unpack
from game.profile.store import Store
from game.records import RecordError
from tests.profile.disks import change

FIXTURES = Path(__file__).parents[1]
MANIFEST = "Xiangqi player.json"


@pytest.fixture
def home(tmp_path):
    """A player with some of everything, on a computer with an engine and a shelf."""
    folder = shutil.copytree(FIXTURES / "version_8", tmp_path / "home")
    shutil.copytree(FIXTURES / "drafts_version_1", folder / "drafts")
    shutil.copytree(FIXTURES / "reviews_version_1", folder / "reviews")
    (folder / "shelf.json").write_text('{"version": 1}')
    (folder / "run.json").write_text('{"version": 1, "run": null}')
    store = Store(folder)
    change(store.computer.settings, engine_path="/opt/fish")
    store.book_results.note_solved("abc", at_first_try=True)
    yield store
    store.close()


@pytest.fixture
def data(home):
    return pack(home, Roster(home).present)


@pytest.fixture
def read(tmp_path):
    def read(data):
        (path := tmp_path / "a.xqplayer").write_bytes(data)
        return unpack(path)

    return read


def members(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_player_arrives_whole_and_with_nothing_of_the_computer(home, data, read, tmp_path):
    assert b"fish" not in b"".join(members(data).values())
    assert not {"computer.json", "shelf.json"} & set(members(data))
    away = Store(tmp_path / "away")
    there = away.hand_over(read(data).add_to(away))
    names = own_files(home.folder.path)
    assert own_files(there.folder.path) == names and len(names) == 12
    for name in set(names) - {"settings.json"}:
        assert (there.folder.path / name).read_bytes() == (home.folder.path / name).read_bytes()
    assert replace(there.settings.value, emblem=None) == replace(
        home.settings.value, recent_files=[]
    )
    assert there.games.resume(there.game_to_continue()) and len(there.drafts.listing()) == 1
    assert there.book_results.of("abc").is_solved
    assert there.close() and not there.notices


def test_a_file_of_version_1_opens_whole(tmp_path):
    store = Store(tmp_path)
    store = store.hand_over(unpack(FIXTURES / "player_version_1.xqplayer").add_to(store))
    assert (store.settings.value.player_name, store.progress.value.rating) == ("Lý", 2063)
    assert len(store.games.listing()) == 5 and store.close() and not store.notices


def test_an_engine_in_the_files_settings_is_left_behind(data, read, tmp_path):
    old = json.dumps({"version": 9, "player_name": "Lan\n", "engine_path": "/opt/fish"})
    away = Store(tmp_path / "away")
    folder = read(zipped(members(data) | {"settings.json": old})).add_to(away)
    assert "fish" not in (folder / "settings.json").read_text()
    assert Roster(away).listed[1].name == "Lan"


def test_the_same_player_is_known_after_a_change_of_name_and_a_copy_is_another(home, data, read):
    packed = read(data)
    packed.add_to(home)
    change(home.settings, player_name="Lý Anh")
    original, copy = Roster(home).listed
    assert (copy.name, copy.player_id, packed.twin_in(Roster(home))) == ("Lý 2", "", original)


def test_a_file_cut_short_or_with_a_wrong_byte_is_refused_unless_all_is_there(data, read):
    def contents(packed):
        return packed.settings, [(file.name, file.data) for file in packed.files]

    whole, rng, refused = contents(read(data)), random.Random(1), 0
    for length in range(64, len(data), 499):
        with pytest.raises(RecordError, match="damaged or cut short"):
            read(data[:length])
    for place in [*rng.sample(range(len(data)), 150), *range(len(data) - 150, len(data))]:
        harmed = bytearray(data)
        harmed[place] ^= 1 << rng.randrange(8)
        try:
            assert contents(read(harmed)) == whole
        except RecordError:
            refused += 1
    assert refused > 150


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({MANIFEST: '{"version": 2}'}, "newer version"),
        ({"settings.json": '{"version": 99}'}, "newer version"),
        ({"progress.json": '{"version": 99}'}, "newer version"),
        ({"games/20261225-133031-b4ec7eb0f62.pgn": '[SaveVersion "99"]'}, "newer version"),
        ({"progress.json": "{"}, "damaged"),
        ({"run.json": None}, "damaged"),
        ({"run.json": None, "computer.json": "{}"}, "damaged"),
        ({"run.json": None, "../run.json": "{}"}, "damaged"),
        ({"settings.json": None, "other.json": "{}"}, "damaged"),
        ({MANIFEST: None}, "not the file of a player"),
    ],
)
def test_a_file_that_is_not_as_this_release_writes_it_is_refused(data, read, changed, cause):
    files = {name: it for name, it in (members(data) | changed).items() if it is not None}
    with pytest.raises(RecordError, match=cause):
        read(zipped(files))


def test_what_is_no_players_file_is_refused(read, tmp_path):
    for data, cause in ((b"", "empty"), (b"1. h2e2", "not the file of a player")):
        with pytest.raises(RecordError, match=cause):
            read(data)
    with pytest.raises(RecordError, match="cannot open gone"):
        unpack(tmp_path / "gone")


def test_a_player_whose_progress_is_damaged_is_not_exported(home):
    home.flush()
    (home.folder.path / "progress.json").write_text("{")
    with pytest.raises(RecordError, match="damaged"):
        pack(home, Roster(home).present)


def test_a_second_export_is_of_the_same_player(home, read):
    player = Roster(home).present
    first, second = (read(pack(home, player)).settings.player_id for _ in range(2))
    assert first and first == second
