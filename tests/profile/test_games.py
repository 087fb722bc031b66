import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import OWN_ENGINE, opponent_at
from game.profile.store import Store
from game.rules import START_FEN, Outcome, Reason, Side
from game.system.files.slots import Slot
from tests.diagrams import moves
from tests.profile.disks import change, file_in_use, full_disk, puzzles_in

ROOT = Path(__file__).parents[2]
LAST_CALL = 18  # more than the calls to the disk that an ending makes
WON = Outcome(Side.RED, Reason.RESIGNATION)


def played(store, text, setup=None, outcome=None):
    saved, slot = SavedGame.new(setup or MatchSetup(opponent_at(2))), Slot()
    for move in moves(text):
        saved.game.play(move)
        store.save_game(saved, slot)
    if outcome:
        saved.outcome = outcome
        store.save_game(saved, slot)
    store.flush()
    return saved, slot


def summaries(store):
    return [(path, store.games.summary(path)) for path in store.games.listing()]


def shapes(store):
    return [(game.plies, bool(game.outcome)) for _, game in summaries(store)]


def continued(store):
    return store.games.resume(store.game_to_continue())[0].game.moves


def run_python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def test_a_game_resumes_whole(tmp_path):
    setup = MatchSetup(OWN_ENGINE, Side.BLACK, START_FEN, tuple(moves("h2e2")), TimeControl(300, 3))
    saved, slot = played(store := Store(tmp_path), "h9g7 h0g2", setup)
    saved.assisted, saved.seconds_left[Side.RED], saved.engine_name = True, 12.5, 'a "b"\n{c}'
    store.save_game(saved, slot)
    store.close()
    store = Store(tmp_path)
    again, _ = store.games.resume(store.game_to_continue())
    assert again.game.moves == saved.game.moves
    assert summaries(store)[0][1].engine_name == saved.engine_name
    assert {**vars(again), "game": None} == {**vars(saved), "game": None}


def test_another_game_files_the_unfinished_one_and_the_list_is_newest_first(tmp_path):
    store = Store(tmp_path)
    _, first = played(store, "h2e2")
    os.utime(first.path, (1, 1))
    played(store, "c3c4 c6c5", MatchSetup(opponent_at(5)), WON)
    listed = [(game.setup.opponent, game.outcome) for _, game in summaries(store)]
    assert listed == [(opponent_at(5), WON), (opponent_at(2), None)]
    assert store.game_to_continue() is None
    assert store.games.resume(first.path)[0].game.moves == moves("h2e2")


def test_only_games_from_the_standard_start_count(tmp_path):
    store = Store(tmp_path)
    played(store, "h2e2", MatchSetup(opponent_at(2), fen=START_FEN.replace("rnb", "1nb")), WON)
    played(store, "h9g7", MatchSetup(opponent_at(2), given_moves=tuple(moves("h2e2"))), WON)
    assert store.progress.value.win_loss == {}


@pytest.mark.parametrize(
    ("damage", "notice"),
    [
        (lambda text: "", "damaged"),
        (lambda text: text[: text.lower().rindex("h9")], "damaged"),
        (lambda text: text.replace('Opponent "guard"', 'Opponent "99"'), "damaged"),
        (lambda text: text.replace("Clock", "Watch"), "damaged"),
        (lambda text: text.replace("PlayerSide", "Side"), "damaged"),
        (lambda text: text.replace('SaveVersion "', 'SaveVersion "9'), "newer version"),
        *[
            (lambda text, tag=tag: text.replace(f'[{tag} "', f'[{tag} "{"9" * 400}'), "damaged")
            for tag in ("TimeControl", "RedClock", "PlyCount", "GivenPlies")
        ],
        (lambda text: text.replace('+3"', f'+{"9" * 400}"'), "damaged"),
    ],
)
def test_a_game_that_cannot_be_used_is_set_aside(tmp_path, damage, notice):
    timed = MatchSetup(opponent_at(2), time_control=TimeControl(300, 3))
    _, slot = played(store := Store(tmp_path), "h2e2 h9g7", timed)
    slot.path.write_text(text := damage(slot.path.read_text()))
    assert store.games.resume(slot.path) is None
    assert [path.read_text() for path in (tmp_path / "set-aside").iterdir()] == [text]
    assert notice in str(store.notices[0])


def test_an_unwritable_folder_gives_one_notice(tmp_path):
    (tmp_path / "file").touch()
    played(store := Store(tmp_path / "file" / "data"), "h2e2 h9g7", outcome=WON)
    assert len(store.notices) == 1
    assert store.progress.value.against(opponent_at(2)).stars == 2
    assert shapes(store) == [(2, True)] and not store.close()


def test_two_windows_playing_on_in_one_game_keep_both(tmp_path):
    one, other = Store(tmp_path), Store(tmp_path)
    mine, my_slot = played(one, "h2e2")
    theirs, their_slot = other.games.resume(my_slot.path)
    theirs.game.play(*moves("h9g7"))
    other.save_game(theirs, their_slot)
    other.flush()
    mine.outcome = WON
    one.save_game(mine, my_slot)
    one.flush()
    assert set(shapes(one)) == {(1, True), (2, False)}


def test_a_window_that_was_overtaken_plays_on_in_a_game_of_its_own(tmp_path):
    one, other = Store(tmp_path), Store(tmp_path)
    mine, my_slot = played(one, "h2e2")
    theirs, their_slot = other.games.resume(my_slot.path)
    for store, saved, slot, move in (
        (other, theirs, their_slot, "h9g7"),
        (one, mine, my_slot, "b9c7"),
    ):
        saved.game.play(*moves(move))
        store.save_game(saved, slot)
        store.flush()
    store = Store(tmp_path)
    assert shapes(store) == [(2, False)] * 2
    assert continued(store) == continued(one) == moves("h2e2 b9c7")


def test_continue_follows_the_last_move_in_any_window(tmp_path):
    one, other = Store(tmp_path), Store(tmp_path)
    mine, my_slot = played(one, "h2e2")
    played(other, "c3c4")
    mine.game.play(*moves("h9g7"))
    one.save_game(mine, my_slot)
    one.close()
    other.close()
    assert continued(Store(tmp_path)) == moves("h2e2 h9g7")


def test_two_windows_at_once_lose_no_game_and_no_star(tmp_path):
    code = """
import sys
from pathlib import Path
from game.profile.opponents import opponent_at
from game.rules import Outcome, Reason, Side
from game.system.files.slots import Slot
from game.profile.games.saved_game import SavedGame
from game.profile.store import Store
from game.profile.games.setup import MatchSetup
store, side = Store(Path(sys.argv[1])), Side(sys.argv[2])
for level in [*range(1, 9)] * 3:
    saved = SavedGame.new(MatchSetup(opponent_at(level), side))
    saved.outcome = Outcome(side, Reason.RESIGNATION)
    store.save_game(saved, Slot())
store.close()
"""
    for window in [run_python(code, tmp_path, side) for side in Side]:
        window.communicate()
    store = Store(tmp_path)
    assert len(summaries(store)) == 48
    assert [(s.wins, s.stars) for s in store.progress.value.win_loss.values()] == [(6, 3)] * 8


@pytest.mark.parametrize("fatal_call", range(1, LAST_CALL + 1))
def test_a_kill_at_any_step_of_an_ending_leaves_it_counted_once_or_resumable(tmp_path, fatal_call):
    code = """
import os, sys
from pathlib import Path
from game.profile.opponents import opponent_at
from game.rules import Move, Outcome, Reason, Side
from game.system.files.slots import Slot
from game.profile.games.saved_game import SavedGame
from game.profile.store import Store
from game.profile.games.setup import MatchSetup
store, saved, slot = Store(Path(sys.argv[1])), SavedGame.new(MatchSetup(opponent_at(1))), Slot()
saved.game.play(Move.from_iccs("h2e2"))
store.save_game(saved, slot)
store.flush()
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
store.flush()
"""
    (window := run_python(code, tmp_path, fatal_call)).communicate()
    assert fatal_call < LAST_CALL or window.returncode == 0, "there are steps beyond those tried"
    for _ in range(2):  # the first start finishes what the kill cut short
        store = Store(tmp_path)
        if store.progress.value.against(opponent_at(1)).wins:
            assert (shapes(store), store.game_to_continue()) == ([(2, True)], None)
            assert store.progress.value.against(opponent_at(1)).wins == 1
        else:
            assert (shapes(store), continued(store)) == ([(1, False)], moves("h2e2"))
        assert store.close() and not store.notices
    assert len(list(tmp_path.rglob("*.pgn"))) == 1 and not list(tmp_path.rglob("*.tmp"))


def test_a_game_that_ended_while_the_disk_refused_is_filed_later(tmp_path):
    (tmp_path / "games").touch()
    played(store := Store(tmp_path), "h2e2", outcome=WON)
    (tmp_path / "games").unlink()
    played(store, "c3c4 c6c5")
    assert {(game.plies, bool(game.outcome)) for _, game in summaries(store)} == {
        (1, True),
        (2, False),
    }


def test_other_files_in_the_folder_are_left_alone(tmp_path):
    (tmp_path / "games").mkdir()
    (mine := tmp_path / "games" / "club night.pgn").write_text("1. h2e2")
    assert summaries(Store(tmp_path)) == [] and mine.exists()


def test_moves_made_on_a_full_disk_are_in_continue_at_once_and_on_disk_after_quitting(tmp_path):
    saved, slot = played(store := Store(tmp_path), "h2e2 h9g7")
    with full_disk():
        for move in moves("h0g2 i9h9 i0h0 b9c7"):
            saved.game.play(move)
            store.save_game(saved, slot)
        assert not store.flush()
        assert len(continued(store)) == 6 and shapes(store) == [(6, False)]
    assert store.close()
    assert len(continued(Store(tmp_path))) == 6 and shapes(Store(tmp_path)) == [(6, False)]


def test_a_game_finished_on_a_full_disk_is_filed_on_quitting(tmp_path):
    store = Store(tmp_path)
    with full_disk():
        played(store, "h2e2 h9g7", outcome=WON)
        assert shapes(store) == [(2, True)] and store.game_to_continue() is None
    store.close()
    store = Store(tmp_path)
    assert shapes(store) == [(2, True)] and store.progress.value.against(opponent_at(2)).wins == 1


def test_a_result_is_not_counted_on_disk_while_its_game_can_still_be_resumed(tmp_path):
    (tmp_path / "ending").write_text("a file where the folder should be")
    played(store := Store(tmp_path), "h2e2", outcome=WON)
    change(puzzles_in(store), best_rush=3)
    assert not store.close() and store.progress.value.against(opponent_at(2)).wins == 1
    progress, puzzles = (store := Store(tmp_path)).progress.value, puzzles_in(store).value
    assert (progress.against(opponent_at(2)).wins, puzzles.best_rush) == (0, 3)


def test_a_held_lock_keeps_no_move_from_the_disk(tmp_path, monkeypatch):
    monkeypatch.setattr("game.system.files.writer.BUSY_PATIENCE", 0)
    store = Store(tmp_path)
    with store.folder.locked():
        change(puzzles_in(store), best_rush=3)
        played(store, "h2e2 h9g7")
        assert continued(Store(tmp_path)) == moves("h2e2 h9g7")
        assert puzzles_in(Store(tmp_path)).value.best_rush == 0
    assert store.close() and puzzles_in(Store(tmp_path)).value.best_rush == 3


def test_a_file_that_another_program_has_open_is_waited_for_without_a_word(tmp_path):
    with file_in_use(times=3):
        played(store := Store(tmp_path), "h2e2")
    assert continued(Store(tmp_path)) == moves("h2e2") and not store.notices


@pytest.mark.parametrize("outcome", [None, WON])
def test_a_game_deleted_before_it_could_be_written_stays_deleted(tmp_path, outcome):
    store = Store(tmp_path)
    with full_disk():
        played(store, "h2e2", outcome=outcome)
        store.games.delete(summaries(store)[0][0])
    assert store.close() and summaries(store) == summaries(Store(tmp_path)) == []
