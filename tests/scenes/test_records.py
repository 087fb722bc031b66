from pathlib import Path

import pygame
import pytest

from game.records import read_games
from game.rules import START_FEN, Game, Kind, Piece, Side
from game.storage import browsing
from game.storage.terms import SECOND_PLAYER, TimeControl
from game.ui.board.marks import Shape
from tests.diagrams import moves
from tests.scenes.helpers import MATE_IN_ONE, click_row, play, reach, showing, start, toasts, words
from tests.storage.disks import file_in_use

GAME = (
    '[Red "First"]\n[Black "Second"]\n\n1. h2e2 {The central cannon.} h9g7 (1... b9c7) 2. h0g2 *\n'
)
BAD = '[Red "Third"]\n\n1. h2e3 *\n'


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held


def drop(pilot, path, text):
    path.write_text(text, "utf-8")
    pilot.send(pygame.DROPFILE, file=str(path))


def test_a_dropped_game_steps_plays_itself_and_lets_other_moves_be_tried(pilot, tmp_path):
    drop(pilot, tmp_path / "a.pgn", GAME)
    replay = reach(pilot, "Replay")
    assert "variations" in toasts(pilot)
    pilot.key("right")
    assert replay.comment.text == "The central cannon."
    pilot.move("c6c5")
    assert "trying other moves" in words(pilot)
    pilot.press("Return to the record")
    pilot.press("Auto-play")
    pilot.run(5)
    assert replay.cursor.game.moves == moves("h2e2 h9g7 h0g2")
    pilot.key("escape")
    assert showing(pilot) == "Menu"


def test_play_on_from_here(pilot, clipboard):
    clipboard.append(GAME)
    pilot.key("ctrl+v")
    reach(pilot, "Replay")
    pilot.key("right")
    pilot.press("Play on from here")
    pilot.press("6 · Charioteer")
    pilot.press("Play")
    terms = pilot.scene.match.terms
    assert (terms.opponent, terms.side, list(terms.given_moves)) == (6, "black", moves("h2e2"))


def test_a_file_of_many_games_is_filtered_and_a_bad_game_hides_no_other(pilot, tmp_path):
    drop(pilot, tmp_path / "many.pgn", f"{GAME}\n{BAD}\n{GAME}")
    pilot.until(lambda: pilot.scene.shown)
    pilot.send(pygame.TEXTINPUT, text="THI")
    assert "1 of 3" in words(pilot)
    click_row(pilot, 0)
    reach(pilot, "Dialog")
    assert "Game 2, move 1" in words(pilot) and "h2e3" in words(pilot)
    pilot.press("OK")
    pilot.click(pilot.scene.filter.box.center)
    pilot.key("delete")
    click_row(pilot, 2)
    reach(pilot, "Replay")


def test_a_file_that_is_no_game_leaves_the_game_in_progress_alone(pilot, tmp_path):
    scene = start(pilot)
    drop(pilot, tmp_path / "notes.txt", "shopping list")
    reach(pilot, "Dialog")
    assert "Cannot open notes.txt" in words(pilot)
    pilot.press("OK")
    assert pilot.scene is scene


def test_any_text_from_a_file_can_be_drawn(pilot, tmp_path):
    name = "{side} %s \x01\u200b\u202e \U0001f600\U000e0100" + "W" * 3000
    drop(
        pilot,
        tmp_path / "odd.pgn",
        f'[Red "{name}"]\n[Black "\u200b"]\n\n{{{"x" * 9000}}} 1. h2e2 *',
    )
    assert reach(pilot, "Replay").plates["red"].name == name


def test_saving_asks_before_replacing_and_the_browser_opens_the_file(pilot, tmp_path):
    folder = tmp_path / "saves"
    (folder / "inner").mkdir(parents=True)
    (folder / "game.pgn").write_text("precious")
    pilot.app.change_settings(last_folder=str(folder))
    start(pilot, given="h2e2 h9g7")
    pilot.key("ctrl+s")
    pilot.press("Save PGN")
    pilot.press("Save")
    assert (folder / "game.pgn").read_text() == "precious"
    pilot.press("Replace")
    pilot.key("ctrl+o")
    pilot.until(lambda: pilot.scene.list.row_count)
    click_row(pilot, 1)
    assert reach(pilot, "Replay").cursor.record.moves == moves("h2e2 h9g7")


def test_a_save_that_fails_says_why_and_stays_open(pilot, tmp_path):
    start(pilot)
    pilot.key("ctrl+s")
    pilot.press("Save FEN")
    pilot.key("delete")
    pilot.send(pygame.TEXTINPUT, text=str(tmp_path / "no" / "such.fen"))
    pilot.key("return")
    assert showing(pilot) == "SaveFile" and "Cannot save such.fen" in toasts(pilot)


def test_copying_the_game_and_the_position_shown(pilot, clipboard):
    start(pilot, given="h2e2")
    pilot.key("left", "ctrl+c", "ctrl+shift+c")
    assert next(read_games(clipboard[1].encode())).game.moves == moves("h2e2")
    assert clipboard[2] == START_FEN


def test_games_replays_resumes_and_deletes(pilot):
    start(pilot)
    pilot.move("h2e2")
    start(pilot, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    pilot.go.menu()
    pilot.press("Games")
    games = pilot.scene
    pilot.until(lambda: games.summaries)
    finished = 0  # the latest comes first
    click_row(pilot, finished)
    assert pilot.scene.cursor.record.moves == moves("b2b9")
    pilot.key("escape")
    click_row(pilot, finished, x=0.99)
    pilot.press("Delete")
    pilot.until(lambda: games.list.row_count == 1)
    click_row(pilot, 0)
    assert pilot.scene.match.game.moves == moves("h2e2")


def test_review_and_retry(pilot):
    start(pilot, SECOND_PLAYER, Side.BLACK)
    play(pilot, "h2e2 h7e7 e2e6 e7e3 b2b4 e3f3 b4e4")
    reach(pilot, "Result")
    pilot.press("Review")
    review = pilot.scene
    pilot.until(lambda: review.review.done)
    graph = review.graph.box
    pilot.click((graph.x + graph.w * 6 / 7, graph.centery))
    assert "allows mate" in words(pilot) and Shape.ARROW in {m.shape for m in review.board.marks}
    assert "Accuracy" in str(review.plates["black"].status)
    pilot.press("Show the refutation")
    pilot.run(3)
    assert review.cursor.game.outcome()
    pilot.press("Retry mistakes")
    retry = pilot.scene
    pilot.move(review.review.game.moves[retry.plies[0]])
    pilot.until(lambda: "something better" in words(pilot))
    pilot.move(retry.retry.better)
    pilot.until(lambda: retry.found)


def test_a_review_can_be_cancelled(pilot):
    pilot.go.open_text(GAME)
    reach(pilot, "Replay")
    pilot.press("Review")
    pilot.press("Cancel")
    assert pilot.scene.review.done and "stopped" in words(pilot)
    pilot.press("Start again")
    pilot.until(lambda: pilot.scene.review.progress == 1)


def test_the_editor_says_what_is_wrong_and_then_plays(pilot):
    pilot.press("More ways")
    pilot.press("5 + 3")
    pilot.press("Set up a position")
    pilot.press("Clear the board")
    pilot.move("d9e9")
    assert "generals face each other" in words(pilot) and not pilot.button("Play").action
    pilot.move("e9d9")
    pilot.press("Red horse")
    pilot.click(pilot.spot("c7"))
    assert "Black is in check" in words(pilot)
    pilot.press("black")
    pilot.press("Play")
    pilot.press("Play")
    assert pilot.scene.match.game.position == Game("3k5/9/2N6/9/9/9/9/9/9/4K4 b").position
    assert pilot.scene.match.terms.time_control == (300, 3)


def test_a_handicap_with_a_clock(pilot):
    for label in ("More ways", "A chariot", "Take it, as Black", "5 + 3", "Play"):
        pilot.press(label)
    terms = pilot.scene.match.terms
    assert ("/1NBAKABNR w" in terms.fen, terms.side, terms.time_control) == (
        True,
        "black",
        (300, 3),
    )


def test_a_double_click_on_a_folder_opens_nothing_inside_it(pilot, tmp_path):
    (tmp_path / "top" / "inner").mkdir(parents=True)
    (tmp_path / "top" / "inner" / "a.pgn").write_text(GAME)
    pilot.app.change_settings(last_folder=str(tmp_path / "top"))
    pilot.key("ctrl+o")
    browser = pilot.scene
    for _ in range(2):
        click_row(pilot, 0)
    assert pilot.scene is browser and browser.folder.name == "inner"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("mine", "mine.pgn"),
        ("Wang vs. Li", "Wang vs. Li.pgn"),
        ("2026.12.25", "2026.12.25.pgn"),
        ("Li Jr.", "Li Jr.pgn"),
        ("mine.PGN", "mine.PGN"),
        ("mine.txt", "mine.txt"),
    ],
)
def test_a_typed_name_replaces_the_suggestion_and_gets_its_ending(pilot, tmp_path, typed, name):
    pilot.app.change_settings(last_folder=str(tmp_path))
    start(pilot, given="h2e2")
    pilot.key("ctrl+s")
    pilot.press("Save PGN")
    pilot.send(pygame.TEXTINPUT, text=typed)
    pilot.key("return")
    assert "1. C2=5" in (tmp_path / name).read_text()


def test_saving_waits_for_a_file_that_another_program_has_open(pilot, tmp_path):
    pilot.app.change_settings(last_folder=str(tmp_path))
    start(pilot)
    pilot.key("ctrl+s")
    pilot.press("Save FEN")
    pilot.app.store.flush()
    with file_in_use(times=3):
        pilot.press("Save")
    assert (tmp_path / "position.fen").read_text().strip() == START_FEN


def test_above_a_drive_the_browser_lists_the_drives(pilot, tmp_path, monkeypatch):
    (tmp_path / "stick").mkdir()
    monkeypatch.setattr(browsing, "drives", lambda: [tmp_path.anchor, str(tmp_path / "stick")])
    pilot.app.change_settings(last_folder=tmp_path.anchor)
    pilot.key("ctrl+o")
    pilot.press("Parent folder")
    assert "All drives" in words(pilot) and not pilot.button("Parent folder").action
    pilot.send(pygame.TEXTINPUT, text="game")
    pilot.key("return")
    assert "Choose a drive" in toasts(pilot)
    click_row(pilot, 1)
    assert pilot.scene.folder == tmp_path / "stick"


def test_the_drives_are_those_of_this_system():
    assert (Path.home().anchor in browsing.drives()) == bool(Path.home().drive)


def test_a_folder_that_has_gone_gives_way_to_the_home_folder(pilot, tmp_path):
    pilot.app.change_settings(last_folder=str(tmp_path / "gone"))
    pilot.key("ctrl+o")
    assert pilot.scene.folder == Path.home()


def test_a_shared_game_has_the_players_name_the_notation_shown_and_no_storage_tags(
    pilot, clipboard
):
    pilot.press("Settings")
    pilot.click(pilot.scene.name.box.center)
    pilot.send(pygame.TEXTINPUT, text="Lan ")
    pilot.press("Vietnamese")
    start(pilot, 3, given="h2e2 h9g7", clock=TimeControl(300, 3))
    pilot.key("ctrl+c")
    pilot.press("Resign")
    pilot.press("Resign")
    pilot.go.menu()
    pilot.press("Games")
    click_row(pilot, 0)
    pilot.key("ctrl+c")
    for text, result in zip(clipboard[1:], ("*", "0-1"), strict=True):
        tags = next(read_games(text.encode())).tags
        assert text.startswith('[Game "Chinese Chess"]\n') and "1. P2-5 M8.7" in text
        assert list(tags) == ["Game", "Event", "Date", "Red", "Black", "Result"]
        assert (tags["Red"], tags["Black"], tags["Result"]) == ("Lan", "Warden", result)


def test_someone_elses_game_is_shared_with_its_own_tags(pilot, clipboard):
    pilot.app.change_settings(player_name="Lan")
    pilot.go.open_text('[TimeControl "60"]\n' + GAME)
    reach(pilot, "Replay")
    pilot.key("ctrl+c")
    tags = next(read_games(clipboard[1].encode())).tags
    assert tags == {"Game": "Chinese Chess", "TimeControl": "60", "Red": "First", "Black": "Second"}


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("許銀川", "许银川"),
        ("许银川", "許銀川"),
        ("呂　欽", "吕钦"),
        ("Lại Lý Huynh", "lai ly"),
        ("Đào", "ＤＡＯ"),
    ],
)
def test_the_filter_finds_a_name_however_it_is_spelt(pilot, written, typed):
    pilot.go.open_text(GAME + GAME.replace("Second", written))
    pilot.until(lambda: pilot.scene.shown)
    pilot.send(pygame.TEXTINPUT, text=typed)
    assert "1 of 2" in words(pilot)


def test_a_level_keeps_its_emblem_in_review_and_in_games(pilot):
    start(pilot, 4, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    reach(pilot, "Result")
    pilot.press("Review")
    assert pilot.scene.plates[Side.BLACK].emblem == Piece(Side.BLACK, Kind.HORSE)
    pilot.go.menu()
    pilot.press("Games")
    click_row(pilot, 0)
    assert pilot.scene.plates[Side.BLACK].emblem == Piece(Side.BLACK, Kind.HORSE)


def test_review_opens_at_the_move_that_was_on_the_board(pilot):
    pilot.go.open_text(GAME)
    reach(pilot, "Replay")
    pilot.key("right", "right")
    pilot.press("Review")
    assert pilot.scene.board.position == Game(moves=moves("h2e2 h9g7")).position
