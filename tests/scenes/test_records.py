import pygame
import pytest

from game.records import read_games
from game.rules import START_FEN, Game, Side
from game.storage.terms import SECOND_PLAYER
from game.ui.marks import Shape
from tests.diagrams import moves
from tests.scenes.helpers import MATE_IN_ONE, play, reach, showing, start, toasts, words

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


def click_row(pilot, row, x=0.3):
    box = dict(pilot.scene.list.rows_in_view())[row]
    pilot.click((box.x + x * box.w, box.centery))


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
    pilot.until(lambda: games.games)
    finished = [game.finished for _, game in games.games].index(True)
    click_row(pilot, finished)
    assert pilot.scene.cursor.record.moves == moves("b2b9")
    pilot.key("escape")
    click_row(pilot, finished, x=0.99)
    pilot.press("Delete")
    pilot.until(lambda: len(games.games) == 1)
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
        if browser._listing:
            browser._listing.result()
        pilot.frame()
        click_row(pilot, 0)
    assert pilot.scene is browser and browser.folder.name == "inner"


def test_a_typed_name_replaces_the_suggestion_and_gets_its_ending(pilot, tmp_path):
    pilot.app.change_settings(last_folder=str(tmp_path))
    start(pilot)
    pilot.key("ctrl+s")
    pilot.press("Save FEN")
    pilot.send(pygame.TEXTINPUT, text="mine")
    pilot.key("return")
    assert (tmp_path / "mine.fen").read_text().strip() == START_FEN
