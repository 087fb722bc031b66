"""Correcting a move and mirroring a game, on the study board."""

import pytest

from game.modes.study.widgets import tree_rewriter
from game.records import Notation, Record
from game.records.deals import fits
from game.rules import Deal, Move
from game.scenes.places import ToReplay
from game.scenes.seats import unnamed_seats
from game.ui.draw import theme
from game.ui.widgets.widget import ProgressBar
from tests.diagrams import moves
from tests.modes.study.test_jieqi import DEALS, open_finished, saved_game
from tests.modes.study.test_saving import choose, drafts, games_in, open_file
from tests.modes.study.test_study import SHORT_GAME, click_on, sheet, stands_after, study
from tests.records.reading import read_one
from tests.scenes.helpers import arrows, position, see, toasts, under_more
from tools.benchmarks.trees import big_tree

SWAPPED = "1. h0g2 h9g7 2. b0c2 {Both horses.} i9h9 3. i0h0 *"


def main_line(pilot):
    return " ".join(move.iccs() for move in pilot.scene.editor.main_line.moves)


def test_a_move_is_corrected_by_mouse_and_one_undo_puts_it_back(pilot):
    study(pilot, "1. h2e2 h9g7 2. i0i1 i9h9 3. i1h1 *")
    assert not pilot.button("Correct this move").interactive
    click_on(pilot, "i0i1")
    pilot.press("Correct this move")
    assert stands_after(pilot, "h2e2 h9g7") and "Correct 2. i0i1" in pilot.words()
    assert arrows(pilot, theme.DANGER)
    pilot.move("i0i2")
    see(pilot, "with 1 adjusted")
    assert main_line(pilot) == "h2e2 h9g7 i0i2 i9h9 i2h2" and stands_after(pilot, "h2e2 h9g7 i0i2")
    pilot.press("Undo the edit")
    assert main_line(pilot) == "h2e2 h9g7 i0i1 i9h9 i1h1" and stands_after(pilot, "h2e2 h9g7 i0i1")


def test_a_correction_is_typed_from_the_plain_view_and_is_drafted_and_saved(pilot, tmp_path):
    path = tmp_path / "game.pgn"
    open_file(pilot, path, '[Red "A"]\n\n1. P9+1 H8+7 2. R9+1 R9=8 {Kept.} *\n')
    pilot.key("right", "ctrl+k", *"p1+1", "return")
    see(pilot, "Corrected")
    (draft,) = drafts(pilot)
    assert pilot.app.store.drafts.record(draft).game.moves == moves("i3i4 h9g7 a0a1 i9h9")
    choose(pilot, "Save")
    (saved,) = games_in(path)
    assert saved.game.moves == moves("i3i4 h9g7 a0a1 i9h9") and saved.comments == {4: "Kept."}
    assert not drafts(pilot)


def test_a_move_that_no_longer_fits_is_corrected_too_within_the_same_undo(pilot):
    study(pilot, SWAPPED)
    pilot.key("right", "ctrl+k")
    pilot.move("b0c2")
    see(pilot, "2. b0c2 no longer fits")
    assert stands_after(pilot, "b0c2 h9g7")
    pilot.move("h0g2")
    see(pilot, "Corrected")
    assert sheet(pilot) == "b0c2 h9g7 h0g2 i9h9 i0h0"
    assert pilot.scene.editor.node.comment == "Both horses."
    pilot.key("ctrl+z")
    assert sheet(pilot) == "h0g2 h9g7 b0c2 i9h9 i0h0" and stands_after(pilot, "h0g2")
    assert not pilot.button("Undo the edit").interactive


def test_or_else_the_old_line_stays_as_a_variation(pilot):
    study(pilot, SWAPPED)
    pilot.key("right", "ctrl+k")
    pilot.move("b0c2")
    see(pilot, "no longer fits")
    pilot.key("escape")
    pilot.move("a3a4")
    assert main_line(pilot) == "b0c2 h9g7 a3a4"
    click_on(pilot, "h0g2")
    pilot.key("end")
    assert stands_after(pilot, "h0g2 h9g7 b0c2 i9h9 i0h0")


@pytest.mark.parametrize("keys", [["escape"], ["ctrl+k"], ["right"], ["ctrl+e", "ctrl+e"]])
def test_once_the_question_is_left_a_move_is_an_ordinary_one(pilot, keys):
    study(pilot, SWAPPED)
    pilot.key("right", "ctrl+k")
    pilot.move("h0g2")
    assert "That is the move that the record has." in pilot.words()
    pilot.key(*keys)
    assert stands_after(pilot, "h0g2") and "Correct 1." not in pilot.words()
    pilot.move("a6a5")
    assert stands_after(pilot, "h0g2 a6a5") and main_line(pilot) == "h0g2 h9g7 b0c2 i9h9 i0h0"


def jieqi(pilot, **tags):
    pilot.set(notation=Notation.ICCS)
    pilot.go(ToReplay(Record(tags, saved_game().game), unnamed_seats(), study=True))
    pilot.key("right", "ctrl+k")


def test_in_jieqi_the_right_move_turns_up_what_was_dealt_and_nothing_else(pilot):
    jieqi(pilot, Deal=DEALS[0])
    pilot.key(*"g3g4r", "return")
    assert "deal has another piece on g3" in pilot.words()
    pilot.move("a0a1")
    see(pilot, "Corrected")
    assert main_line(pilot) == "a0a1R h7h0cN e3e4P a6a5p"


def test_with_no_deal_a_letter_is_corrected_and_stays_with_its_move(pilot):
    jieqi(pilot)
    pilot.key(*"c3c4r", "return")
    see(pilot, "Corrected")
    pilot.key("ctrl+k")
    pilot.move("g3g4")
    see(pilot, "Corrected")
    assert main_line(pilot) == "g3g4R h7h0cN e3e4P a6a5p"


def test_a_finished_game_of_jieqi_is_shared_with_its_deal_after_both_edits(pilot, clipboard):
    open_finished(pilot)
    pilot.key("home", "right", "ctrl+k")
    pilot.move("a0a1")
    see(pilot, "Corrected")
    pilot.key("ctrl+shift+f")
    see(pilot, "Mirrored")
    pilot.key("ctrl+c")
    shared = read_one(clipboard[-1])
    assert [move.iccs() for move in shared.game.moves[:2]] == ["i0i1R", "b7b0cN"]
    assert fits(Deal.from_text(shared.tags["Deal"]), shared.game)


def test_a_set_position_is_mirrored_drafted_and_saved(pilot, tmp_path):
    pilot.set(notation=Notation.WXF)
    path = tmp_path / "game.pgn"
    open_file(pilot, path, '[FEN "3k5/9/9/9/9/9/9/1R7/9/4K4 w"]\n\n1. b2b8 {Or R8=6.} *\n')
    pilot.key("right")
    under_more(pilot, "Mirror the game")
    see(pilot, "named in 1 of them")
    shown = position(pilot)
    (draft,) = drafts(pilot)
    assert sheet(pilot) == "R2+6" and pilot.app.store.drafts.record(draft).game.position == shown
    pilot.key("ctrl+z")
    assert sheet(pilot) == "R8+6" and not drafts(pilot)
    pilot.key("ctrl+y")
    choose(pilot, "Save")
    (saved,) = games_in(path)
    assert saved.game.position == shown and saved.comments == {1: "Or R8=6."}


def test_a_mirrored_game_has_its_review_at_once(pilot):
    study(pilot, SHORT_GAME)
    pilot.key("ctrl+4")
    pilot.press("Review this game")
    pilot.until(lambda: not pilot.find(ProgressBar))
    before = pilot.scene._review.review
    pilot.key("ctrl+shift+f")
    see(pilot, "Mirrored")
    pilot.finish_disk_work()
    pilot.frame()
    after = pilot.scene._review.review
    assert after.complete and after.game.moves[0] == Move.from_iccs("b2e2")
    assert after.chances == before.chances
    pilot.app.store.flush()
    assert len(list(pilot.app.store.reviews.path.glob("*.json"))) == 1


@pytest.mark.parametrize("interruption", [None, "escape", "delete"])
def test_a_large_tree_takes_frames_and_is_changed_whole_or_not_at_all(
    pilot, monkeypatch, interruption
):
    monkeypatch.setattr(tree_rewriter, "_SLICE", 0)
    record = big_tree(60)
    pilot.go(ToReplay(record, unnamed_seats(), study=True))
    pilot.key("end", "ctrl+shift+f")
    assert "Going through the moves" in pilot.words()
    pilot.key(*filter(None, [interruption]))
    pilot.run(3)
    is_mirrored = pilot.scene.editor.main_line.moves[:9] != record.game.moves[:9]
    assert is_mirrored == (not interruption)
    assert ("edited meanwhile" in toasts(pilot)) == (interruption == "delete")
