import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.rules import START_FEN, Outcome, Reason, Side
from game.storage.games import Slot
from game.storage.saved_game import SavedGame
from game.storage.settings import Aids, PieceSet
from game.storage.store import Store
from game.storage.terms import OWN_ENGINE, Terms, TimeControl
from tests.diagrams import moves

ROOT = Path(__file__).parents[2]
WON = Outcome(Side.RED, Reason.RESIGNATION)


def played(store, text, terms=None, outcome=None):
    saved, slot = SavedGame.new(terms or Terms(2)), Slot()
    for move in moves(text):
        saved.game.play(move)
        store.save_game(saved, slot)
    if outcome:
        saved.outcome = outcome
        store.save_game(saved, slot)
    return saved, slot


def run_python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def test_a_game_resumes_whole(tmp_path):
    terms = Terms(OWN_ENGINE, Side.BLACK, START_FEN, tuple(moves("h2e2")), TimeControl(300, 3))
    saved, slot = played(store := Store(tmp_path), "h9g7 h0g2", terms)
    saved.assisted, saved.seconds_left[Side.RED], saved.engine_name = True, 12.5, 'a "b"\n{c}'
    store.save_game(saved, slot)
    store = Store(tmp_path)
    again, _ = store.games.resume(store.game_to_continue())
    assert again.game.moves == saved.game.moves
    assert {**vars(again), "game": None} == {**vars(saved), "game": None}


def test_another_game_files_the_unfinished_one_and_the_list_is_newest_first(tmp_path):
    store = Store(tmp_path)
    _, first = played(store, "h2e2")
    os.utime(first.path, (1, 1))
    played(store, "c3c4 c6c5", Terms(5), WON)
    listed = [(game.opponent, game.finished, game.winner) for _, game in store.games.summaries()]
    assert listed == [(5, True, Side.RED), (2, False, None)]
    assert store.game_to_continue() is None
    assert store.games.resume(first.path)[0].game.moves == moves("h2e2")


def test_only_games_from_the_standard_start_count(tmp_path):
    store = Store(tmp_path)
    played(store, "h2e2", Terms(2, fen=START_FEN.replace("rnb", "1nb")), WON)
    played(store, "h9g7", Terms(2, given_moves=tuple(moves("h2e2"))), WON)
    assert store.progress.value.ladder == {}


@pytest.mark.parametrize(
    ("damage", "notice"),
    [
        (lambda text: "", "damaged"),
        (lambda text: text[: text.lower().rindex("h9")], "damaged"),
        (lambda text: text.replace('Opponent "2"', 'Opponent "99"'), "damaged"),
        (lambda text: text.replace("PlayerSide", "Side"), "damaged"),
        (lambda text: text.replace('SaveVersion "1"', 'SaveVersion "2"'), "newer version"),
    ],
)
def test_a_game_that_cannot_be_used_is_set_aside(tmp_path, damage, notice):
    _, slot = played(store := Store(tmp_path), "h2e2 h9g7")
    slot.path.write_text(text := damage(slot.path.read_text()))
    assert store.games.resume(slot.path) is None
    assert [path.read_text() for path in (tmp_path / "set-aside").iterdir()] == [text]
    assert notice in str(store.folder.notices[0])


def test_an_unwritable_folder_gives_one_notice(tmp_path):
    (tmp_path / "file").touch()
    played(store := Store(tmp_path / "file" / "data"), "h2e2 h9g7", outcome=WON)
    assert len(store.folder.notices) == 1
    assert store.progress.value.standing(2).stars == 2
    assert store.games.summaries() == []


def test_two_windows_playing_on_in_one_game_keep_both(tmp_path):
    one, other = Store(tmp_path), Store(tmp_path)
    mine, my_slot = played(one, "h2e2")
    theirs, their_slot = other.games.resume(my_slot.path)
    theirs.game.play(*moves("h9g7"))
    other.save_game(theirs, their_slot)
    mine.outcome = WON
    one.save_game(mine, my_slot)
    kept = {(game.plies, game.finished) for _, game in one.games.summaries()}
    assert kept == {(1, True), (2, False)}


def test_two_windows_at_once_lose_no_game_and_no_star(tmp_path):
    code = """
import sys
from pathlib import Path
from game.rules import Outcome, Reason, Side
from game.storage.games import Slot
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.storage.terms import Terms
store, side = Store(Path(sys.argv[1])), Side(sys.argv[2])
for level in [*range(1, 9)] * 3:
    saved = SavedGame.new(Terms(level, side))
    saved.outcome = Outcome(side, Reason.RESIGNATION)
    store.save_game(saved, Slot())
"""
    for window in [run_python(code, tmp_path, side) for side in Side]:
        window.communicate()
    store = Store(tmp_path)
    assert len(store.games.summaries()) == 48
    assert [(s.wins, s.stars) for s in store.progress.value.ladder.values()] == [(6, 3)] * 8


@pytest.mark.parametrize("fatal_call", range(1, 15))
def test_a_kill_at_any_step_of_saving_loses_at_most_the_last_move(tmp_path, fatal_call):
    code = """
import os, sys
from pathlib import Path
from game.rules import Move, Outcome, Reason, Side
from game.storage.games import Slot
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.storage.terms import Terms
store, saved, slot = Store(Path(sys.argv[1])), SavedGame.new(Terms(1)), Slot()
saved.game.play(Move.from_iccs("h2e2"))
store.save_game(saved, slot)
calls = 0
def die_in_time(event, arguments):
    global calls
    if event in ("open", "os.rename", "os.remove") and sys.argv[1] in str(arguments[0]):
        calls += 1
        if calls == int(sys.argv[2]):
            os._exit(9)
saved.game.play(Move.from_iccs("h9g7"))
saved.outcome = Outcome(Side.RED, Reason.RESIGNATION)
sys.addaudithook(die_in_time)
store.save_game(saved, slot)
"""
    run_python(code, tmp_path, fatal_call).communicate()
    store = Store(tmp_path)
    games = [store.games.record(path).game.moves for path, _ in store.games.summaries()]
    finished = moves("h2e2 h9g7") in games
    assert finished or store.games.resume(store.game_to_continue())[0].game.moves == moves("h2e2")
    assert store.progress.value.standing(1).wins >= finished
    assert not store.folder.notices


def test_a_version_1_folder_opens_whole(tmp_path):
    store = Store(shutil.copytree(Path(__file__).parent / "version_1", tmp_path / "data"))
    settings, progress = store.settings.value, store.progress.value
    assert (settings.piece_set, settings.aids, settings.side) == (
        PieceSet.PICTURES,
        Aids.NEVER,
        "black",
    )
    assert (settings.language, settings.theme, settings.volume) == ("vi", "jade", 50)
    assert (progress.standing(3).wins, progress.standing(3).stars) == (1, 2)
    assert (progress.lessons_done, progress.puzzle_rating, progress.best_rush) == (
        ["horse"],
        912,
        7,
    )
    saved, _ = store.games.resume(store.game_to_continue())
    assert saved.terms == Terms(4, Side.BLACK, time_control=TimeControl(300, 3))
    assert (saved.game.moves, saved.assisted) == (moves("c3c4 g6g5 b0c2"), True)
    assert saved.seconds_left == {Side.RED: 301.5, Side.BLACK: 288.25}
    (finished,) = (path for path, game in store.games.summaries() if game.finished)
    assert len(store.games.record(finished).game.moves) == 7
    assert not store.folder.notices


def test_a_game_that_ended_while_the_disk_refused_is_filed_later(tmp_path):
    (tmp_path / "games").touch()
    played(store := Store(tmp_path), "h2e2", outcome=WON)
    (tmp_path / "games").unlink()
    played(store, "c3c4 c6c5")
    assert {(game.plies, game.finished) for _, game in store.games.summaries()} == {
        (1, True),
        (2, False),
    }


def test_other_files_in_the_folder_are_left_alone(tmp_path):
    (tmp_path / "games").mkdir()
    (mine := tmp_path / "games" / "club night.pgn").write_text("1. h2e2")
    assert Store(tmp_path).games.summaries() == [] and mine.exists()
