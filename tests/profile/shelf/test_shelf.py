import gzip
import os
import sqlite3
import time
from contextlib import closing

import pytest

from game.openings.ecco import openings
from game.profile.shelf import book_index
from game.profile.shelf.game_filter import GameFilter, ResultFilter, SortColumn, opening_codes
from game.profile.shelf.listed_game import sortable_date
from game.profile.shelf.shelf import Shelf
from game.profile.store import Store
from game.records import RecordError, folders, list_games
from game.records.saving.origin import fingerprint_of
from game.records.saving.writing import FileFormat, write_games
from game.rules import Game, Side
from tests.diagrams import moves

GAMES = """
[Red "Li Hua"] [Black "Hua Lin"] [Date "2001.02.03"] [Result "1-0"] [ECCO "C70"]
1. h2e2 {Central.} h9g7 (1... h7e7 $1) 1-0

[Red "Hua Lin"] [Black "Li Hua"] [Event "2005 Cup"] [Result "1-0"]
1. h2e2 h9g7 2. h0g2 b9c7 1-0

[Red "Li Hua"] [Black "O'Neil 100%"] [Date "1999"] [Result "1/2-1/2"] [Opening "Wild idea"]
1. g0e2 1/2-1/2

[Title "Lesson 10"]
1. h2e2 e9e5 *

[Title "Lesson 9"]
1. h2e2 h9g7 2. e2h2 g7h9 3. g0e2 *
"""


@pytest.fixture
def reopen(tmp_path):
    """Closes the shelf that is open, and gives it as after a restart."""
    stores = []

    def reopen():
        if stores:
            stores[-1].close()
        stores.append(Store(tmp_path / "home"))
        return stores[-1].shelf

    yield reopen
    stores[-1].close()


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "club.pgn").write_text(GAMES, "utf-8")
    return path


def indexed(shelf, book):
    index, deadline = shelf.index(book), time.monotonic() + 30
    while index.unread:
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return index


def numbers(index, *args, **fields):
    return [game.number for game in index.find(GameFilter(*args, **fields))]


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ({"words": "li hua"}, [1, 2, 3]),
        ({"words": "li hua", "side": Side.RED}, [1, 3]),
        ({"words": "li hua", "result": ResultFilter.WON}, [1]),
        ({"words": "li hua", "result": ResultFilter.LOST}, [2]),
        ({"words": "li o'neil", "side": Side.RED, "result": ResultFilter.DRAWN}, [3]),
        ({"result": ResultFilter.WON}, [1, 2]),
        ({"side": Side.BLACK, "result": ResultFilter.WON}, []),
        ({"opening": "central cannon"}, [1, 2]),
        ({"words": "%"}, [3]),
        ({"words": "'); DROP TABLE games; --"}, []),
        ({"words": "ｃ70"}, [1]),
        ({"words": "屏风马"}, [1, 2]),
        ({"words": "cup"}, [2]),
        ({"opening": "屏風馬"}, [1, 2]),
        ({"opening": "screen horses"}, [1, 2]),
        ({"opening": "binh phong"}, [1, 2]),
        ({"opening": "C"}, [1, 2]),
        ({"opening": "c60-79"}, [1]),
        ({"opening": "wild"}, [3]),
        ({"years": "2005"}, [2]),
        ({"years": "1999 - 2001"}, [1, 3]),
        ({"years": "2001-05"}, [1, 2]),
        ({"years": "2002-"}, [2]),
        ({"years": "-2000"}, [3]),
        ({"years": "１９９９年"}, [3]),
        ({"years": "' OR 1"}, []),
        ({"order": SortColumn.DATE}, [3, 1, 2, 4, 5]),
        ({"order": SortColumn.DATE, "is_descending": True}, [2, 1, 3, 4, 5]),
        ({"order": SortColumn.TITLE}, [5, 4, 1, 2, 3]),
    ],
)
def test_a_filter_finds_just_these_games(reopen, file, fields, found):
    shelf = reopen()
    assert numbers(indexed(shelf, shelf.add(file, None)), **fields) == found


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("20091120-09：00", "2009.11.20"),
        ("2000年4月24日", "2000.04.24"),
        ("18-5-2009", "2009.05.18"),
        ("5/18/2009", "2009.05.18"),
        ("2010-04-15 19:0", "2010.04.15"),
        ("1996.??.??", "1996"),
        ("20世纪30年代", ""),
    ],
)
def test_dates_are_read_as_people_write_them(written, read):
    assert sortable_date(written) == read


def test_a_position_counts_once_for_a_game_that_comes_back_to_it(reopen, file):
    shelf = reopen()
    index = indexed(shelf, shelf.add(file, None))
    games, played = index.look_up(Game().position)
    assert [game.number for game in games] == [1, 2, 3, 5]
    assert [(move.iccs(), it.games) for move, it in played.items()] == [("h2e2", 3), ("g0e2", 1)]
    _, played = index.look_up(Game(moves=moves("b2e2")).position)
    assert {move.iccs(): tuple(it) for move, it in played.items()} == {
        "b9c7": (2, 0, 0, 1),
        "b7e7": (0, 0, 0, 1),
    }


def test_after_a_restart_the_index_answers_alone_and_gives_each_game_as_it_is(
    reopen, file, monkeypatch
):
    shelf = reopen()
    indexed(shelf, shelf.add(file, None))
    shelf = reopen()
    monkeypatch.setattr(Shelf, "_list_games", lambda *_: pytest.fail("the book was listed"))
    index = shelf.index(shelf.add(file, None))
    assert not index.unread and numbers(index, "C70") == [1]
    assert fingerprint_of(index.read(1)) == fingerprint_of(list_games(GAMES.encode())[0].read())


def newer(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {book_index.VERSION + 1}")


@pytest.mark.parametrize(
    "harm",
    [
        os.unlink,
        newer,
        lambda path: path.write_bytes(b"no database"),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: (path.unlink(), path.mkdir()),
    ],
)
def test_a_harmed_index_is_built_again_from_the_shelfs_copy(reopen, file, tmp_path, harm):
    shelf = reopen()
    indexed(shelf, book := shelf.add(file, None))
    shelf = reopen()
    file.unlink()
    harm(tmp_path / "home" / "shelf" / f"{book.stem}.sqlite")
    assert numbers(indexed(shelf, shelf.refresh(book)), opening="screen") == [1, 2]


def test_a_damaged_copy_gives_way_to_the_file_and_without_that_is_named(reopen, file, tmp_path):
    book = reopen().add(file, None)
    for is_there in (True, False):
        shelf = reopen()
        for path in (tmp_path / "home" / "shelf").iterdir():
            path.write_bytes(b"damage")
        if is_there:
            assert len(shelf.entries(book)) == 5
            file.unlink()
    with pytest.raises(RecordError, match="copy is damaged"):
        shelf.entries(book)


def test_a_book_opens_where_nothing_can_be_written(reopen, file, tmp_path):
    (tmp_path / "home").write_text("a file in the data folder's place")
    shelf = reopen()
    assert numbers(indexed(shelf, shelf.add(file, None)), opening="screen") == [1, 2]


def test_indexing_is_taken_up_where_it_stopped(reopen, file, monkeypatch):
    shelf, read, rows_of = reopen(), [], book_index._rows_of

    def stop_at_the_third(entry):
        read.append(entry.number)
        if read == [1, 2, 3]:
            shelf.close()
        return rows_of(entry)

    monkeypatch.setattr(book_index, "_GAMES_A_COMMIT", 2)
    monkeypatch.setattr(book_index, "_rows_of", stop_at_the_third)
    book = shelf.add(file, None)
    while len(read) < 4:
        time.sleep(0.002)
    indexed(reopen(), book)
    assert read == [1, 2, 3, 4, 3, 4, 5]


def test_a_book_follows_its_file_and_never_changes_it(reopen, file, tmp_path):
    shelf, before = reopen(), file.stat()
    indexed(shelf, book := shelf.add(file, None))
    assert file.stat().st_mtime_ns == before.st_mtime_ns
    shelf.rename(book, "Wednesdays")
    file.write_text(GAMES * 2, "utf-8")
    book = shelf.refresh(book)
    assert (book.name, book.games) == ("Wednesdays", 10)
    assert shelf.follows_its_file(book)
    file.write_text("spoilt")
    assert shelf.refresh(book) == book and not shelf.follows_its_file(book)
    shelf = reopen()
    assert shelf.books[1:] == [book]
    assert {path.stem for path in (tmp_path / "home" / "shelf").iterdir()} == {book.stem}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["club.pgn", "home"]
    shelf.remove(book)
    assert reopen().books[1:] == [] and not any((tmp_path / "home" / "shelf").iterdir())


def test_a_file_that_has_moved_or_is_pasted_again_is_the_same_book(reopen, file, tmp_path):
    shelf = reopen()
    pasted = shelf.add(None, GAMES.encode())
    assert shelf.add(None, GAMES.encode()) == pasted
    shelf.add(file, None)
    moved = shelf.add(file.rename(tmp_path / "moved.pgn"), None)
    assert shelf.books[1:] == [moved] and moved.id == pasted.id


def test_a_folder_is_read_in_the_order_that_people_number_it(reopen, tmp_path):
    problem = list_games(b"3k5/9/9/9/9/9/9/9/R8/4K4 w\n1. a1d1")[0].read()
    names = ("2 二.XQF", "10 十.xqf", "卷一/1.xqf", ".hidden/1.xqf", "._2.xqf", "cover.jpg")
    for path in (tmp_path / "残局" / name for name in names):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(write_games([problem], FileFormat.XQF))
    (tmp_path / "残局" / "readme.txt").write_text("Enjoy the book")
    (tmp_path / "残局" / "3.pgn.gz").write_bytes(gzip.compress(b"1. h2e2 *"))
    shelf = reopen()
    book = shelf.add(tmp_path / "残局", None)
    games = indexed(shelf, book).find(GameFilter())
    assert [game.source for game in games] == ["2 二.XQF", "3.pgn.gz", "10 十.xqf", "卷一/1.xqf"]
    assert (book.name, book.is_of_problems, games[0].mate_in) == ("残局", True, 1)
    assert shelf.entries(book)[2].read().tags["Title"] == "10 十"


def test_a_folder_of_too_many_files_is_refused(reopen, file, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "MOST_FILES", 1)
    (tmp_path / "other").touch()
    with pytest.raises(RecordError, match="more than 1 files"):
        reopen().add(tmp_path, None)


def test_games_at_odds_are_not_problems(reopen):
    odds = '[FEN "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w"]\n\n1. h2e2 *\n\n'
    assert not reopen().add(None, odds.encode() * 2).is_of_problems


def test_a_grade_of_our_own_book_is_found_in_any_language(reopen):
    shelf = reopen()
    index = shelf.index(shelf.books[0])
    assert (
        0 < len(numbers(index, "学徒")) == len(numbers(index, "apprentice")) < shelf.books[0].games
    )


def test_games_that_a_file_has_lost_stay_on_the_shelf(reopen, file):
    book = reopen().add(file, None)
    file.write_text(GAMES[: GAMES.index("[Title")], "utf-8")
    assert reopen().refresh(book).games == 3
    shelf = reopen()
    kept = [(it.name, len(shelf.entries(it))) for it in shelf.books[1:]]
    assert kept == [("club", 3), ("club (earlier)", 5)]


def test_books_keep_their_places_and_two_of_one_name_are_told_apart(reopen, file, tmp_path):
    shelf = reopen()
    (other := tmp_path / "club.txt").write_text(GAMES * 2, "utf-8")
    for path in (file, other, file):
        shelf.add(path, None)
    assert [book.name for book in shelf.books[1:]] == ["club (2)", "club"]


def test_an_unreadable_game_is_named_once(reopen, file):
    shelf = reopen()
    with pytest.raises(RecordError, match=r"^game 4, move 1"):
        shelf.entries(shelf.add(file, None))[3].read()


def test_a_variation_is_found_by_the_name_of_its_opening_in_any_language():
    every = [code for code in openings() if code.startswith("C")]
    assert opening_codes("screen") == opening_codes("屏风马") == every


def test_version_1_of_the_shelf_and_of_the_results_opens_whole(tmp_path):
    (tmp_path / "shelf").mkdir()
    (tmp_path / "shelf" / "a1-22e8e54ee6546c9c.book").write_bytes(b"1. h2e2 *")
    (tmp_path / "shelf.json").write_text(
        '{"version": 1, "books": [{"id": "a1", "name": "Week 1", "games": 1, "file": "/gone.pgn",'
        ' "is_of_problems": false, "edition": "22e8e54ee6546c9c", "stamp": "0f"}]}'
    )
    (tmp_path / "book-results.json").write_text(
        '{"version": 1, "results": {"0a": "missed", "0b": "corrected"},'
        ' "missed": {"0a": {"book": "Week 1", "number": 4, "pgn": "1. h2e2 *"}}}'
    )
    with closing(Store(tmp_path)) as store:
        (entry,) = store.shelf.entries(book := store.shelf.books[1])
        assert book.name == "Week 1" and entry.read().game.moves == moves("h2e2")
        assert store.book_results.of("0b").is_solved
        assert store.book_results.missed["0a"].read().game.moves == moves("h2e2")
