"""Solving a book, through real events."""

from datetime import timedelta

import pytest

from game.modes.daily.today import Today, ToDue
from game.profile import activity
from game.profile.activity import Deed
from game.profile.book_results import BookResult
from game.profile.players.roster import present_player
from game.profile.players.transfer import pack, unpack
from game.records import Record, list_games, write_pgn
from game.rules import Game, Side
from game.scenes.places import To, ToSolve
from game.ui.draw import theme
from game.ui.widgets.text_cards import TextCard
from tests.diagrams import moves, random_jieqi
from tests.scenes.helpers import arrows, at_bottom, play, position, see, tab_to
from tools.scripted_player import ScriptedPlayer

LADDER = "4k4/9/9/9/9/9/9/1R7/R8/3K5 w"
FORK = "4k4/9/9/5N3/2r6/9/9/9/9/5K3 w"


def pgn(fen, movetext, **tags):
    head = "".join(f'[{name} "{value}"]\n' for name, value in {"FEN": fen, **tags}.items())
    return f"{head}\n{movetext}\n\n"


MATE = pgn(
    LADDER,
    "{Secret opening words.} 1. a1a8 {Shuts the rank. [%cal Ga1a8]} (1. a1a9 {Too hasty.}) e9f9 "
    "2. b2b9 {<b>Done</b> & dusted.} 1-0",
    Title="Two chariots",
)
STOPS_EARLY = pgn(FORK, "1. f6d7 e9e8 2. d7c5 1-0", Title="The fork")
BROKEN = pgn(LADDER, "1. a1b9 *")


def open_book(pilot, *problems, first=None):
    pilot.go(ToSolve("Juniors", list_games("".join(problems).encode()), first))
    pilot.until(lambda: not pilot.scene.is_reading and pilot.scene.standing.is_complete)


def turn(pilot, label):
    pilot.press(label)
    pilot.until(lambda: not pilot.scene.is_reading)


def results(pilot):
    return list(map(pilot.scene.standing.result_at, range(pilot.scene.standing.size)))


def miss(pilot):
    pilot.move("a1a9")
    see(pilot, "more slowly")
    pilot.run(4)


def test_nothing_is_given_away_until_it_is_solved(pilot):
    open_book(pilot, MATE, STOPS_EARLY)
    pilot.move("a1a8")
    words = pilot.words()
    assert all(it in words for it in ("Juniors", "1 / 2", "Two chariots", "Mate in 2 for Red"))
    assert not any(it in words for it in ("Secret", "Shuts", "hasty", "1-0", "Study", "Finish"))
    pilot.move("b2b9")
    text = pilot.the(TextCard).text
    said = ["Secret opening words.", "Shuts the rank.\n", "<b>Done</b> & dusted.", "Variation"]
    assert sorted(said, key=text.index) == said and text.endswith("Too hasty.")
    assert results(pilot) == [BookResult.SOLVED, None]
    today = Today(progress := pilot.app.store.progress)
    assert activity.read(progress).count(Deed.PUZZLE, today.day) == today.streak == 1
    pilot.press("Study board")
    assert pilot.scene.editor.main_line.moves == moves("a1a8 e9f9 b2b9")


def test_a_long_comment_can_be_read_to_its_end(pilot):
    open_book(pilot, pgn(LADDER, "{" + "Word after word. " * 200 + "Finis} 1. a1a8 e9f9 2. b2b9 *"))
    pilot.press("Solution")
    assert "Finis" not in pilot.words()
    tab_to(pilot, pilot.the(TextCard))
    pilot.key("end")
    assert "Finis" in pilot.words()


def test_another_mate_as_quick_is_played_on_against_the_defence(pilot):
    open_book(pilot, MATE)
    pilot.move("b2b8")
    see(pilot, "that mates too")
    pilot.run(2)
    assert position(pilot) == Game(LADDER, moves("b2b8 e9f9")).position
    pilot.move("a1a9")
    assert "Solved!" in pilot.words() and results(pilot) == [BookResult.SOLVED]


def test_a_wrong_move_is_refuted_though_the_book_has_it_as_a_variation(pilot):
    open_book(pilot, MATE)
    pilot.move("a1a9")
    pilot.until(lambda: position(pilot) == Game(LADDER, moves("a1a9 e9e8")).position)
    pilot.run(4)
    assert position(pilot) == Game(LADDER).position and "hasty" not in pilot.words()
    assert results(pilot) == [BookResult.MISSED]
    play(pilot, "a1a8 b2b9")
    assert results(pilot) == [BookResult.CORRECTED]


def test_a_move_that_loses_is_refuted_where_the_line_stops_early(pilot):
    open_book(pilot, STOPS_EARLY)
    assert "Red to play and win" in pilot.words()
    pilot.move("f6d5")
    pilot.until(lambda: arrows(pilot, theme.DANGER))
    assert arrows(pilot, theme.DANGER) == moves("c5d5") and results(pilot) == [BookResult.MISSED]


def test_a_move_that_cannot_be_judged_is_no_miss(pilot):
    open_book(pilot, pgn("3akab2/9/4b4/p7p/9/9/P7P/4B4/9/2BAKA3 w", "1. a3a4 1/2-1/2"))
    assert "Red to play and draw" in pilot.words()
    pilot.move("i3i4")
    see(pilot, "cannot tell")
    pilot.run(2)
    assert results(pilot) == [None] and not arrows(pilot, theme.DANGER)
    pilot.move("a3a4")
    assert results(pilot) == [BookResult.SOLVED]


def test_the_book_is_paged_to_its_end_and_opens_at_the_first_unsolved(launch):
    pilot = launch()
    open_book(pilot, MATE, BROKEN, STOPS_EARLY)
    assert not pilot.button("Previous problem").action
    play(pilot, "a1a8 b2b9")
    turn(pilot, "Next")
    assert "cannot be read" in pilot.words() and "'a1b9' is illegal" in pilot.words()
    turn(pilot, "Next")
    turn(pilot, "Skip")
    assert "The end of the book" in pilot.words() and "Solved 1 of 2" in pilot.words()
    turn(pilot, "First unsolved")
    assert "The fork" in pilot.words()
    turn(pilot, "Previous problem")
    assert "2 / 3" in pilot.words()
    pilot = launch((1280, 800))
    open_book(pilot, MATE, BROKEN, STOPS_EARLY)
    assert "The fork" in pilot.words()
    play(pilot, "f6d7 d7c5")
    turn(pilot, "Next")
    assert "All solved!" in pilot.words()
    turn(pilot, "Problem 1")
    assert position(pilot) == Game(LADDER).position


@pytest.mark.parametrize("side", Side)
def test_a_line_that_stops_early_is_finished_against_the_bot(pilot, side):
    """As Black, the line also ends on the defender's move."""
    fen, line = (FORK, "f6d7 e9e8 d7c5")
    if side is Side.BLACK:
        fen, line = "3k5/9/9/9/9/9/5n3/9/1R7/4K4 b", "f3d2 e0f0 d2b1 f0f1"
    open_book(pilot, pgn(fen, line + " *"))
    book = pilot.scene
    assert f"Find the best play for {side.title()}" in pilot.words()
    play(pilot, " ".join(line.split()[::2]))
    assert "line stops here" in pilot.words()
    pilot.opponent = ScriptedPlayer([])
    pilot.press("Finish against the bot")
    setup = pilot.scene.match.setup
    assert position(pilot) == Game(fen, moves(line)).position
    assert setup.side is side is at_bottom(pilot) and not setup.is_counted
    pilot.press("Back to the book")
    assert pilot.scene is book


def test_the_result_of_that_game_leads_back_to_the_book(pilot):
    open_book(pilot, pgn(LADDER, "1. a1a8 e9f9 *"))
    book = pilot.scene
    pilot.move("a1a8")
    pilot.opponent = ScriptedPlayer([])
    pilot.press("Finish against the bot")
    pilot.app.timeline.skip()
    pilot.move("b2b9")
    see(pilot, "You win!")
    pilot.press("Back to the book")
    assert pilot.scene is book and pilot.app.store.progress.value.rating is None


def test_the_winner_is_played_when_the_loser_moves_first(pilot):
    open_book(pilot, pgn("4k4/R8/9/9/9/9/9/1R7/9/3K5 b", "1... e9f9 2. b2b9 *"))
    assert "Mate in 1 for Red" in pilot.words() and "Black has just played" in pilot.words()
    pilot.move("b2b9")
    assert at_bottom(pilot) is Side.RED and results(pilot) == [BookResult.SOLVED]


def test_a_line_is_followed_through_its_repetitions(pilot):
    line = "a8a9 e9e8 a9a8 e8e9 " * 3 + "a8a9"
    open_book(pilot, pgn("4k4/R8/9/9/9/9/9/9/9/3K5 w", line + " 1/2-1/2"))
    play(pilot, " ".join(line.split()[::2]))
    assert results(pilot) == [BookResult.SOLVED]


def test_a_problem_without_moves_takes_any_mate_and_counts_no_miss(pilot):
    open_book(pilot, pgn("3rk4/9/9/9/9/9/9/9/R8/5K3 w", "*"), pgn(LADDER, "*"))
    assert "gives no moves" in pilot.words() and not pilot.button("Solution").action
    assert pilot.button("Finish against the bot").action and pilot.button("Study board").action
    pilot.move("a1d1")
    see(pilot, "no forced mate")
    turn(pilot, "Skip")
    pilot.move("a1a8")
    see(pilot, "that mates too")
    pilot.move("b2b9")
    assert results(pilot) == [None, BookResult.SOLVED]


def test_a_problem_without_moves_does_not_hold_the_book_up(pilot):
    open_book(pilot, pgn(LADDER, "*"), STOPS_EARLY)
    assert "The fork" in pilot.words()
    play(pilot, "f6d7 d7c5")
    turn(pilot, "Next")
    turn(pilot, "First unsolved")
    assert "gives no moves" in pilot.words()


def test_changed_rules_are_judged_by_those_rules(pilot):
    fen = "3aka3/4n4/3P3P1/3N3N1/9/9/9/9/9/3K5 w"
    open_book(pilot, pgn(fen, "1. d6c8 *", RuleChanges="red horse +unblockable"))
    assert "Mate in 1 for Red" in pilot.words()
    pilot.move("h6g8")
    assert results(pilot) == [BookResult.SOLVED] and not pilot.app.store.progress.value.mates


def test_jieqi_follows_the_book_and_turns_up_its_pieces(pilot):
    game, _ = random_jieqi(1, 4)
    open_book(pilot, write_pgn(Record({}, game)))
    pilot.move(next(move for move in game.copy(0).legal_moves() if move != game.moves[0]))
    see(pilot, "cannot tell")
    pilot.run(2)
    pilot.press("Hint")
    pilot.press("Which move?")
    for move in game.moves[::2]:
        pilot.move(move)
        pilot.run(3)
    assert position(pilot) == game.position and results(pilot) == [BookResult.CORRECTED]
    pilot.opponent = ScriptedPlayer([])
    pilot.press("Finish against the bot")
    assert position(pilot).board == game.position.board


def test_a_miss_comes_back_without_its_book_until_it_sticks(launch, calendar, tmp_path):
    pilot = launch()
    open_book(pilot, STOPS_EARLY, MATE, first=1)
    miss(pilot)
    pilot.go(To.MENU)
    assert "Due from" not in pilot.words()
    store = pilot.app.store
    (tmp_path / "player.zip").write_bytes(pack(store, present_player(store)))
    store = launch(folder="elsewhere").app.store
    folder = unpack(tmp_path / "player.zip").add_to(store)
    for days in (1, 3, 7, 21):
        calendar.day += timedelta(days)
        pilot = launch(folder=folder)
        assert "Due from your books: 1" in pilot.words()
        pilot.go(To.TRAIN)
        see(pilot, "Waiting: 1")
        pilot.press("Due again")
        assert "Juniors, no. 2" in pilot.words() and "Secret" not in pilot.words()
        play(pilot, "a1a8 b2b9")
        assert "Secret" in pilot.words()
        assert activity.read(pilot.app.store.progress).count(Deed.RETRY, calendar.day) == 1
    assert not pilot.app.store.book_results.missed


def test_a_damaged_copy_is_passed_over(launch, calendar):
    pilot = launch()
    open_book(pilot, MATE)
    pilot.press("Solution")
    pilot.app.store.flush()
    path = pilot.app.store.folder.path / "book-results.json"
    path.write_text(path.read_text().replace("A1-A8", "A1-B9"))
    calendar.day += timedelta(1)
    pilot = launch()
    pilot.go(ToDue(calendar.day))
    assert "Nothing more is due" in pilot.words()
    pilot.key("escape")
    assert "Due from" not in pilot.words()
