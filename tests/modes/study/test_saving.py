"""Saving a study, and its draft until then."""

import pygame
import pytest

from game.records import read_games
from game.records.record import tree_of
from game.rules import Game
from game.scenes.places import To, ToEditor
from game.system.files import disk
from game.ui.widgets.lists import ListView
from game.ui.widgets.text_input.text_area import TextArea
from tests.diagrams import moves
from tests.profile.disks import full_disk, stalled_disk
from tests.scenes.helpers import MATE_IN_ONE, click_row, drop, position, see, start, toasts

SIDE_LINES = "b9c7 h7e7 b7e7 c6c5 g6g5 c9e7 g9e7 d9e8 f9e8 h9i7 b9a7".split()
BRANCHED = (
    '[Red "First"]\n[Black "Second"]\n\n1. h2e2 h9g7 '
    + " ".join(f"(1... {move} {{On {move}.}})" for move in SIDE_LINES)
    + " 2. h0g2 *\n"
)
BEFORE, AFTER = '[Red "Before"]\n\n1. b2e2   *\n\n', '\n[Red "After"]\n\n1. nonsense *\n'


def games_in(path):
    return list(read_games(path.read_bytes()))


def replies(record):
    return [(n.move.iccs(), n.comment) for n in tree_of(record).children[0].children[1:]]


def comment(pilot, text):
    pilot.click(pilot.the(TextArea).box.center)
    pilot.send(pygame.TEXTINPUT, text=text)
    pilot.key("escape")


def drafts(pilot):
    pilot.app.store.flush()
    return list(pilot.app.store.drafts.path.glob("*.jsonl"))


def open_file(pilot, path, text=None, row=None):
    drop(pilot, path, path.read_text("utf-8") if text is None else text)
    if row is not None:
        pilot.until(lambda: pilot.find(ListView) and pilot.the(ListView).row_count)
        click_row(pilot, row)
    pilot.until(
        lambda: any(scene.parts and hasattr(scene, "editor") for scene in pilot.stack.scenes)
    )
    pilot.finish_disk_work()


def choose(pilot, *labels):
    pilot.key("ctrl+s")
    for label in labels:
        pilot.press(label)


def save_as(pilot, path, *labels):
    choose(pilot, "Save as", *labels)
    pilot.send(pygame.TEXTINPUT, text=str(path))
    pilot.key("return")


def is_unsaved(pilot):
    return pilot.button("Save or copy").chosen


@pytest.fixture
def file(pilot, tmp_path):
    open_file(pilot, tmp_path / "one.pgn", BRANCHED)
    return tmp_path / "one.pgn"


@pytest.fixture
def collection(pilot, tmp_path):
    open_file(pilot, tmp_path / "many.pgn", BEFORE + BRANCHED + AFTER, row=1)
    return tmp_path / "many.pgn"


@pytest.mark.parametrize("by_name", [False, True])
def test_a_file_saved_over_itself_keeps_its_eleven_variations(pilot, file, by_name):
    comment(pilot, "Mine")
    assert is_unsaved(pilot) and len(drafts(pilot)) == 1
    if by_name:
        save_as(pilot, file)
        pilot.press("Replace")
    else:
        choose(pilot, "Save")
    (saved,) = games_in(file)
    assert replies(saved) == [(move, f"On {move}.") for move in SIDE_LINES]
    assert saved.comments == {0: "Mine"} and not is_unsaved(pilot) and drafts(pilot) == []


def test_saving_one_game_keeps_the_others_the_notation_and_the_list_up_to_date(pilot, collection):
    for name in ("Lan", "h"):
        pilot.key("ctrl+i", *name, "return", "ctrl+s", "return")
    text = collection.read_text("utf-8")
    assert text.startswith(BEFORE) and text.endswith(AFTER) and "H2-E2" in text
    pilot.key("escape")
    see(pilot, "FirstLanh")
    click_row(pilot, 1)
    see(pilot, "Notes")
    assert "FirstLanh" in pilot.words() and "draft" not in toasts(pilot)


def test_a_game_that_was_changed_on_disk_is_not_written_over(pilot, collection):
    comment(pilot, "Mine")
    theirs = BEFORE + BRANCHED.replace("h0g2", "b0c2") + AFTER
    collection.write_text(theirs)
    choose(pilot, "Save")
    assert "has been changed" in pilot.words() and pilot.button("Save as").action
    assert collection.read_text() == theirs and len(drafts(pilot)) == 1
    pilot.press("Cancel")
    collection.write_text(BEFORE.replace("Before", "Theirs") + BRANCHED)
    choose(pilot, "Save")
    first, second = games_in(collection)
    assert (first.tags["Red"], second.comments) == ("Theirs", {0: "Mine"})


def test_save_as_onto_a_collection_adds_to_it_and_later_saves_go_there(pilot, collection):
    save_as(pilot, collection)
    assert "holds 3 games" in pilot.words() and pilot.button("Replace this game only")
    pilot.press("Add the game to it")
    comment(pilot, "Copy")
    choose(pilot, "Save")
    _, original, _, added = games_in(collection)
    assert (original.comments, added.comments) == ({}, {0: "Copy"})
    pilot.key("escape")
    see(pilot, "4 of 4")


def test_a_game_in_play_is_added_to_a_collection_too(pilot, tmp_path):
    (path := tmp_path / "club.pgn").write_text(BEFORE + BRANCHED)
    start(pilot, given="c3c4")
    choose(pilot, "Save PGN")
    pilot.send(pygame.TEXTINPUT, text=str(path))
    pilot.key("return")
    pilot.press("Add the game to it")
    assert [game.game.moves[0] for game in games_in(path)] == moves("b2e2 h2e2 c3c4")


@pytest.mark.parametrize(("label", "suffix"), [("DhtmlXQ", ".ubb"), ("XQF", ".xqf")])
def test_other_formats_keep_the_tree_and_are_saved_back_into(pilot, file, label, suffix):
    save_as(pilot, file.with_name("other"), label)
    comment(pilot, "Later")
    choose(pilot, "Save")
    (saved,) = games_in(file.with_name("other" + suffix))
    assert replies(saved) == replies(games_in(file)[0]) and saved.comments == {0: "Later"}


def test_what_a_format_cannot_hold_is_said_before_writing(pilot, file):
    comment(pilot, "🙂")
    pilot.key("ctrl+i", *"x" * 20, "return")
    save_as(pilot, path := file.with_suffix(".xqf"))
    assert "XQF shortens the tag" in pilot.words() and not path.exists()
    pilot.press("Save anyway")
    assert len(replies(games_in(path)[0])) == 11


def test_a_variation_that_was_cut_on_reading_is_not_dropped_from_the_file_unasked(pilot, tmp_path):
    text = BRANCHED.replace("b9a7", "b9b1")
    open_file(pilot, tmp_path / "cut.pgn", text)
    pilot.move("c3c4")
    choose(pilot, "Save")
    assert "could not be played" in pilot.words() and (tmp_path / "cut.pgn").read_text() == text


def test_an_edit_that_the_encoding_lacks_is_asked_about_and_enter_writes_nothing(pilot, tmp_path):
    other = '[Red "紅方隊"]\n1. 炮二平五 馬８進７ *\n\n'.encode("big5")
    (path := tmp_path / "big5.pgn").write_bytes(other * 3)
    pilot.send(pygame.DROPFILE, file=str(path))
    see(pilot, "3 of 3")
    click_row(pilot, 1)
    pilot.until(lambda: hasattr(pilot.scene, "editor"))
    pilot.key("ctrl+e")
    comment(pilot, "红方")
    choose(pilot, "Save")
    assert "The file is taken as Big5" in pilot.words()
    pilot.key("return")
    assert path.read_bytes() == other * 3 and is_unsaved(pilot)
    choose(pilot, "Save", "Save anyway")
    assert path.read_bytes().startswith(other) and path.read_bytes().endswith(other)
    assert games_in(path)[1].comments == {0: "红方"} and not is_unsaved(pilot)


def test_a_slow_save_is_shown_and_closing_waits_for_it(pilot, file):
    comment(pilot, "Mine")
    pilot.key("ctrl+s")
    pilot.waits_for_disk = False
    with stalled_disk():
        pilot.press("Save")
        pilot.run(10)
        assert "Saving one.pgn" in toasts(pilot)
        pilot.send(pygame.WINDOWCLOSE)
        pilot.run(10)
        assert pilot.app.running
    pilot.until(lambda: not pilot.app.running)
    assert games_in(file)[0].comments == {0: "Mine"} and drafts(pilot) == []


def test_a_save_that_hangs_can_be_left_after_a_question(pilot, file):
    comment(pilot, "Mine")
    pilot.key("ctrl+s")
    pilot.waits_for_disk = False
    with stalled_disk():
        pilot.press("Save")
        pilot.send(pygame.WINDOWCLOSE)
        pilot.send(pygame.WINDOWCLOSE)
        assert "still being saved" in pilot.words() and pilot.app.running
        pilot.press("Quit")
        assert not pilot.app.running


def test_the_window_stays_open_if_the_save_that_it_waited_for_fails(pilot, file):
    comment(pilot, "Mine")
    pilot.key("ctrl+s")
    pilot.waits_for_disk = False
    with disk.turn_to_write(file.parent):
        pilot.press("Save")
        pilot.send(pygame.WINDOWCLOSE)
        file.write_text(BEFORE)
    see(pilot, "Nothing was saved")
    assert pilot.app.running


def test_a_failed_write_leaves_the_file_and_the_work(pilot, file):
    comment(pilot, "Mine")
    with full_disk():
        choose(pilot, "Save")
    assert "No space left" in pilot.words() and file.read_text() == BRANCHED
    pilot.press("Cancel")
    assert is_unsaved(pilot) and len(drafts(pilot)) == 1


def test_copying_dhtmlxq(pilot, file, clipboard):
    choose(pilot, "Copy DhtmlXQ")
    assert "[DhtmlXQ]" in clipboard[-1]
    assert len(replies(next(read_games(clipboard[-1].encode())))) == 11


def test_a_finished_game_is_never_rewritten(pilot):
    start(pilot, 1, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    pilot.go(To.MENU)
    pilot.go(To.LIBRARY)
    click_row(pilot, 0)
    pilot.move("b2b3")
    assert drafts(pilot) == []  # only a try, until the tools are opened
    pilot.press("Study")
    assert len(drafts(pilot)) == 1
    (path,) = pilot.app.store.games.finished.iterdir()
    before = path.read_bytes()
    choose(pilot)
    with pytest.raises(LookupError):
        pilot.button("Save")
    pilot.press("Cancel")
    save_as(pilot, path)
    pilot.press("Replace")
    assert "never written again" in pilot.words() and path.read_bytes() == before


def test_a_new_score_sheet_is_left_without_a_question_reopened_at_its_place_and_deleted(pilot):
    pilot.go(To.LIBRARY)
    pilot.press("Study board")
    with stalled_disk():
        pilot.move("h2e2")
        pilot.move("h9g7")
        pilot.key("left", "escape")
        assert "kept as a draft in the Library" in toasts(pilot)
        see(pilot, "Draft: not saved")
        click_row(pilot, 0)
        assert position(pilot) == Game(moves=moves("h2e2")).position and is_unsaved(pilot)
        pilot.move("b9c7")
        pilot.key("escape")
    assert len(drafts(pilot)) == 1
    click_row(pilot, 0, x=0.99)
    pilot.press("Delete")
    assert drafts(pilot) == [] and "No games yet" in pilot.words()


def test_undoing_everything_leaves_no_draft(pilot, file):
    pilot.move("c3c4")
    assert len(drafts(pilot)) == 1
    pilot.key("ctrl+z")
    assert drafts(pilot) == [] and not is_unsaved(pilot)


def test_after_quitting_the_next_start_says_where_the_work_is_and_its_file_offers_it(
    launch, tmp_path
):
    pilot, path = launch(), tmp_path / "many.pgn"
    open_file(pilot, path, BEFORE + BRANCHED + AFTER, row=1)
    comment(pilot, "Mine")
    pilot.send(pygame.QUIT)
    pilot = launch()
    pilot.until(lambda: "kept as a draft in the Library" in toasts(pilot))
    open_file(pilot, path, row=1)
    pilot.press("Open the draft")
    assert pilot.the(TextArea).text == "Mine"
    choose(pilot, "Save")
    assert games_in(path)[1].comments == {0: "Mine"} and drafts(pilot) == []
    pilot.key("escape")
    see(pilot, "3 of 3")


def test_the_editors_position_opens_for_study(pilot):
    pilot.go(ToEditor(Game(MATE_IN_ONE).position, print))
    pilot.press("Study")
    assert position(pilot) == Game(MATE_IN_ONE).position and pilot.find(TextArea)


ONLY_READ = {
    "a.cbf": '<ChineseChessRecord><MoveList><Move value="77-47"/></MoveList></ChineseChessRecord>',
    "a.eglib": f"Mate|{MATE_IN_ONE}|b2b9",
    "a.txt": "1. h2e2 h9g7",
    "a.html": "Saved from the web <div>[DhtmlXQ][DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]",
}


@pytest.mark.parametrize("name", ONLY_READ)
def test_save_is_not_offered_for_a_format_that_is_only_read(pilot, tmp_path, name):
    open_file(pilot, tmp_path / name, ONLY_READ[name])
    pilot.key("ctrl+s")
    assert f"cannot go back into {name}" in pilot.words()
    pilot.key("return")
    assert "Format" in pilot.words()


def test_a_file_that_was_saved_or_opened_is_found_again_in_games(pilot, file):
    comment(pilot, "Mine")
    save_as(pilot, file.with_name("copy.pgn"))
    pilot.go(To.MENU)
    pilot.go(To.LIBRARY)
    assert f"copy.pgn {file.name}" in pilot.words()
    pilot.press("copy.pgn")
    see(pilot, "Mine")


def test_the_notice_of_a_save_gives_way_to_that_of_the_next_edit(pilot, file):
    choose(pilot, "Save")
    pilot.key("right", "delete")
    assert "deleted" in toasts(pilot) and "Saved" not in toasts(pilot)
