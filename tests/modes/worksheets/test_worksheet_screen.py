from threading import Event

import pygame
import pytest

from game import language
from game.coach.exercises.puzzle_set import problem_id
from game.coach.ideas.themes import BasicTheme
from game.language import Phrase
from game.modes.worksheets.widgets.problem_picker import ProblemCard
from game.modes.worksheets.worksheet_screen import WorksheetScreen
from game.profile import revisits
from game.profile.book_results import ProblemCopy
from game.profile.progress import Blunder
from game.records import Entry, RecordError, list_games
from game.rules import Game, Move
from game.scenes.files.save_file_screen import SaveFileScreen
from game.scenes.places import To, ToWorksheet
from game.ui.widgets.forms import Slider
from tests.modes.samples import ladder
from tests.modes.worksheets.pages import ladder_book, parse, texts
from tests.scenes.helpers import speak


@pytest.fixture
def pilot(pilot, tmp_path):
    pilot.set(last_folder=str(tmp_path))
    return pilot


def wait(pilot):
    pilot.until(lambda: pilot.scene.is_ready)


def open_book(pilot, count, more=b""):
    pilot.go(ToWorksheet("Ladders", list_games(ladder_book(count) + more)))
    wait(pilot)


def press(pilot, label):
    pilot.press(label)
    wait(pilot)


def pick_row(pilot, row):
    pilot.click_afresh(dict(pilot.scene.sources.list.rows_in_view())[row].center)
    wait(pilot)


def type_into(pilot, field, text):
    pilot.click_afresh(field.box.center)
    pilot.key("ctrl+a", "backspace")
    pilot.send(pygame.TEXTINPUT, text=text)
    wait(pilot)


def cards(pilot):
    """The numbers in view, negative where they are not ticked."""
    return [int(card.label) * (1 if card.chosen else -1) for card in pilot.every(ProblemCard)]


def lead_on(pilot, label, *also_past):
    pilot.press(label)
    pilot.until(lambda: not isinstance(pilot.scene, (WorksheetScreen, *also_past)))


def save(pilot, folder, label="Save the page"):
    lead_on(pilot, label)
    lead_on(pilot, "Save", SaveFileScreen)
    (path,) = folder.glob("*.html")
    return path, parse(path.read_bytes())


def test_the_first_six_are_ticked_and_no_answer_shows(pilot, tmp_path):
    open_book(pilot, 20)
    assert cards(pilot) == [1, 2, 3, 4, 5, 6]
    assert "Ladder 6 Mate in 1 for Red" in pilot.words() and "b9" not in pilot.words()
    path, page = save(pilot, tmp_path)
    assert path.name == "Ladders.html"
    assert texts(page, ".//h3") == [f"Ladder {n}" for n in range(1, 7)]


def test_the_first_choice_passes_over_what_the_player_has_solved(pilot):
    for number in (*range(6), 7):
        solved = problem_id(Game(ladder(number)["fen"]).start_fen)
        pilot.app.store.book_results.note_solved(solved, at_first_try=True)
    pilot.app.store.shelf.add(None, ladder_book(20))
    pilot.until(lambda: all("FEN" in it.tags for it in shelved(pilot)))
    pilot.go(ToWorksheet())
    wait(pilot)
    press(pilot, "A book")
    pick_row(pilot, 1)
    assert pilot.scene.problems.numbers.text == "7, 9-13"
    assert cards(pilot) == [7, -8, 9, 10, 11, 12]


def shelved(pilot):
    return pilot.app.store.shelf.entries(pilot.app.store.shelf.books[1])


def test_clicks_pages_and_typed_numbers_all_change_the_same_ticks(pilot, tmp_path):
    open_book(pilot, 40)
    numbers = pilot.scene.problems.numbers
    press(pilot, "2")
    press(pilot, "Next page")
    press(pilot, "Tick this page")
    assert numbers.text == "1, 3-12" and "Ticked: 11 · Sheets: 2" in pilot.words()
    press(pilot, "Untick this page")
    assert numbers.text == "1, 3-6"
    press(pilot, "Untick all")
    assert not pilot.button("Save the page").action
    type_into(pilot, numbers, "3, 38-39")
    assert cards(pilot) == [-37, 38, 39, -40]
    _, page = save(pilot, tmp_path)
    assert texts(page, ".//figure/h2") == ["1 Ladder 3", "2 Ladder 38", "3 Ladder 39"]


def test_keys_the_wheel_and_the_slider_turn_the_page(pilot):
    open_book(pilot, 40)
    pilot.key("page up", "page down", "page down")
    assert cards(pilot)[0] == -13
    pilot.hover(pilot.the(ProblemCard).box.center)
    pilot.send(pygame.MOUSEWHEEL, x=0, y=1, precise_x=0, precise_y=1.0, flipped=False)
    assert cards(pilot)[0] == -7
    pilot.click(pilot.the(Slider).spot_of(7))
    wait(pilot)
    assert "Ladder 40" in pilot.words() and not pilot.button("Next page").action


def test_wrong_numbers_are_explained_and_cannot_be_saved(pilot):
    open_book(pilot, 8)
    type_into(pilot, pilot.scene.problems.numbers, "5-9")
    assert "The numbers run from 1 to 8." in pilot.words()
    pilot.key("ctrl+s")
    assert not pilot.button("Save the page").action and not pilot.scene.request.playing


def test_the_title_follows_the_source_until_one_is_typed(pilot, tmp_path):
    pilot.set(player_name="小明")
    open_book(pilot, 2)
    assert pilot.scene.title.text == "Ladders · 小明"
    press(pilot, "A theme")
    assert pilot.scene.title.text == "Mate in 1 · 小明"
    type_into(pilot, pilot.scene.title, "../Class <2>: 杀法")
    press(pilot, "A book")
    path, page = save(pilot, tmp_path)
    assert (path.name, texts(page, ".//title")) == ("Class-2-杀法.html", ["../Class <2>: 杀法"])


def test_a_theme_opens_from_themes_and_has_difficulties(pilot, ship):
    ship(*(ladder(n, 500 + n, ["sacrifice"]) for n in range(24)))
    pilot.go(To.THEMES)
    press(pilot, "Worksheet")
    assert pilot.scene.title.text == str(BasicTheme.SACRIFICE.label) and "1 / 4" in pilot.words()
    press(pilot, "Hard")
    assert "1 / 2" in pilot.words()
    assert pilot.scene.problems.problems[0]().position == Game(ladder(16)["fen"]).position


def test_without_mistakes_train_leads_to_what_would_fill_them_and_to_the_themes(pilot):
    pilot.go(To.TRAIN)
    press(pilot, "Worksheet")
    assert "blunders in games gather here" in pilot.words()
    pick_row(pilot, 3)
    assert "its review brings the worst moves here" in pilot.words()
    press(pilot, "Choose a theme")
    assert cards(pilot) == [1, 2, 3, 4, 5, 6]


def test_mistakes_of_every_kind_come_latest_first(pilot, ship, calendar, tmp_path):
    stuck, missed, _ = ship(ladder(0), ladder(1, goal="material"), ladder(2))
    progress = pilot.app.store.progress
    revisits.reschedule(progress, missed.id, solved=False)
    calendar.turn(1)
    pgn = f'[Title "From a book"]\n[FEN "{ladder(3)["fen"]}"]\n\n1. b2b9 *'
    pilot.app.store.book_results.note_miss("abc", ProblemCopy("Ladders", 4, pgn))
    calendar.turn(1)
    revisits.remember_blunder(progress, Game().position, *map(Move.from_iccs, ("h2h9", "h2e2")))
    progress.update(lambda value: value.blunders.update(damaged=Blunder("a0a1", "a0a2")))
    for solved in (False, *[True] * len(revisits.INTERVALS)):
        revisits.reschedule(progress, stuck.id, solved)
        calendar.turn(30)
    pilot.go(ToWorksheet())
    wait(pilot)
    assert cards(pilot) == [1, 2, 3, -4]
    pick_row(pilot, 2)
    assert cards(pilot) == [1] and "From a book" in pilot.words()
    pick_row(pilot, 0)
    assert texts(save(pilot, tmp_path)[1], ".//p[@class='task']") == [
        "C2+7 was played. Find a better move.",
        "Mate in 1 for Red",
        "Win material",
    ]


@pytest.mark.parametrize("code", language.codes())
def test_the_longest_tasks_fit_their_cards(pilot, ship, code):
    stalemate = ladder(0) | {"moves": ["b2f2"], "stalemate": True}
    ship(stalemate, ladder(1, goal="material"), ladder(2))
    speak(pilot, code)
    pilot.go(ToWorksheet(theme=BasicTheme.MATE_IN_1))
    wait(pilot)
    assert len(cards(pilot)) == 3 and pilot.app.canvas.cut_short == []


def test_an_unreadable_problem_is_left_out_only_after_asking(pilot, tmp_path):
    open_book(pilot, 2, f"Slip|{ladder()['fen']}|b2c9\n".encode())
    assert "'b2c9' is illegal" in pilot.words()
    lead_on(pilot, "Save the page")
    assert "Numbers: 3" in pilot.words() and "'b2c9' is illegal" in pilot.words()
    assert texts(save(pilot, tmp_path, "Leave them out")[1], ".//h3") == ["Ladder 1", "Ladder 2"]


def test_a_book_that_cannot_be_listed_says_why(pilot, monkeypatch):
    def refuse(book):
        raise RecordError(Phrase("its file is gone"))

    monkeypatch.setattr(pilot.app.store.shelf, "entries", refuse)
    pilot.go(ToWorksheet())
    wait(pilot)
    press(pilot, "A book")
    assert "Its file is gone" in pilot.words()


def test_frames_go_on_during_a_slow_read_and_its_late_result_is_dropped(pilot):
    (entry,), gate = list_games(ladder_book(1)), Event()
    pilot.go(ToWorksheet("Slow", [Entry(1, {}, lambda: gate.wait(60) and entry.read())]))
    pilot.until(lambda: cards(pilot))
    press(pilot, "A theme")
    gate.set()
    pilot.run(0.1)
    assert len(cards(pilot)) == 6 and "Ladder" not in pilot.words()


def test_the_saved_page_opens_in_the_browser_or_says_where_it_is(pilot, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda url: opened.append(url) or len(opened) == 1)
    open_book(pilot, 1)
    path, _ = save(pilot, tmp_path)
    pilot.app.toasts.waiting.clear()
    pilot.press("Open in the browser")
    pilot.until(lambda: opened)
    pilot.press("Open")
    pilot.until(lambda: pilot.app.toasts.waiting)
    assert opened == [path.as_uri()] * 2
    assert list(map(str, pilot.app.toasts.waiting)) == [f"No browser was found. The page is {path}"]
