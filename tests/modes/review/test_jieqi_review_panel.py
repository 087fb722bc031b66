"""The coach in Jieqi, on screen: hints, the review's summary and cards, and second tries."""

import json

import pytest

from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.rules import JIEQI, Game, Side
from game.scenes.places import ToReview
from game.scenes.seats import unnamed_seats
from game.ui.draw import theme
from game.ui.widgets.widget import ProgressBar
from tests.diagrams import moves
from tests.in_process_bot import InProcessBot
from tests.scenes.helpers import arrows, ask_for_the_move, position, see
from tests.scenes.play.jieqi_games import start_jieqi

# The piece on c3 can only step in front of a soldier.
FEN = "3akab2/9/4b3r/p3p3p/2p6/9/X1X1P3P/6N2/4A4/2BAK1B2 w R1P1 0 1"


@pytest.fixture
def asked(monkeypatch):
    """The games that the coach's engine is asked about."""
    games, ask = [], InProcessBot.ask

    def note(self, game, limits):
        games.append((game.fen(), [move.iccs() for move in game.moves]))
        ask(self, game, limits)

    monkeypatch.setattr(InProcessBot, "ask", note)
    return games


def review(pilot, played):
    setup = MatchSetup(opponent_at(1), Side.RED, FEN, rules=JIEQI)
    saved = SavedGame(setup, Game(FEN, moves(played), JIEQI))
    pilot.go(ToReview(saved.to_record(), unnamed_seats(), Side.RED))
    pilot.until(lambda: not pilot.find(ProgressBar) and "thinking" not in pilot.words(), stride=6)


def test_a_hint_is_the_same_whatever_is_hidden(launch, asked):
    hints = []
    for seed, hidden in enumerate(("h0R", "h0P")):
        pilot = launch(folder=hidden)
        start_jieqi(pilot, f"c3P h7a {hidden}", "h7h0", seed)
        pilot.move("c3c4")
        pilot.until(lambda pilot=pilot: pilot.scene.match.plies == 2)
        pilot.run(3)
        asked.clear()
        ask_for_the_move(pilot)
        hints.append((list(asked), pilot.words(), arrows(pilot, theme.ADVICE)))
    assert hints[0] == hints[1] and {played[-1] for _, played in asked} == {"h7h0a"}


def test_a_preview_leaves_the_piece_that_it_moves_face_down(pilot):
    start_jieqi(pilot)
    ask_for_the_move(pilot)
    (move,), start = arrows(pilot, theme.ADVICE), position(pilot)
    pilot.press("Show me")
    pilot.until(lambda: position(pilot) != start)
    assert position(pilot).board[move.target].is_face_down and position(pilot).pool == start.pool


@pytest.mark.parametrize("dealt", ["c3R", "c3P"])
def test_a_warning_is_the_same_whatever_turns_up(pilot, dealt):
    start_jieqi(pilot, dealt, opponent=1, fen=FEN)
    pilot.move("c3c4")
    see(pilot, "That move risks the piece that it turns.")
    assert arrows(pilot, theme.DANGER) == moves("c5c4")


def test_the_summary_says_who_drew_better_and_a_lucky_blunder_can_be_retried(pilot):
    review(pilot, "c3c4R c5c4")
    assert (
        "Red drew better" in pilot.words()
        and "By 4.0 soldiers, over the whole game" in pilot.words()
    )
    assert "What to study" not in pilot.words() and "Book" not in pilot.words()
    assert not pilot.app.store.progress.value.blunders
    pilot.press("Luck")
    see(pilot, "Red turned up a chariot: lucky (+4.0).")
    assert "Blunder: " in pilot.words()
    (better,) = arrows(pilot, theme.LEGAL)
    pilot.press("Retry mistakes")
    pilot.move("c3c4")
    see(pilot, "That move risks the piece that it turns.")
    pilot.press("Hint")
    pilot.move(better)
    see(pilot, "Yes, that is a good move")


def test_the_result_screen_gives_the_cause_of_a_turning_point(pilot):
    start_jieqi(pilot, "", "c5c4 i7f7 f7f3", fen=FEN.replace("R1P1", "C2"))  # with no luck in it
    for move in ("c3c4", "i3i4", "i4i5"):
        pilot.until(lambda: pilot.scene.person.is_to_move)
        pilot.move(move)
    pilot.until(lambda: pilot.scene.person.is_to_move)
    pilot.scene.match.resign(Side.RED)
    see(pilot, "Black’s soldier can win the piece")


def test_a_kept_review_opens_as_it_was_and_only_for_its_own_deal(launch, asked):
    review(pilot := launch(), "c3c4R c5c4")
    summary = pilot.words()
    asked.clear()
    review(pilot := launch(), "c3c4R c5c4")
    assert pilot.words() == summary and not asked
    review(pilot, "c3c4P c5c4")
    assert asked and "Black drew better" in pilot.words()


@pytest.mark.parametrize(
    "harm",
    [
        {"played": []},
        {"played": ["0", "0 c5c4"]},
        {"played": ["0 c3c4 c5c4", "0 c5c4"]},
        {"standings": ["0"]},
        {"lines": ["0", None, None]},
    ],
)
def test_a_damaged_review_is_made_again(launch, asked, harm):
    review(pilot := launch(), "c3c4R c5c4")
    pilot.app.store.flush()
    (file,) = pilot.app.store.reviews.path.iterdir()
    file.write_text(json.dumps(json.loads(file.read_text()) | harm))
    asked.clear()
    review(pilot := launch(), "c3c4R c5c4")
    assert asked and "Red drew better" in pilot.words()


def test_the_luck_card_leads_to_a_stroke_that_favoured_the_luckier_side(pilot):
    setup = MatchSetup(opponent_at(1), Side.RED).under(JIEQI)
    game = Game(setup.fen, moves("a3a4R a6a5r i3i4P i6i5r"), JIEQI)
    pilot.go(ToReview(SavedGame(setup, game).to_record(), unnamed_seats(), Side.RED))
    see(pilot, "Black drew better")
    pilot.until(lambda: not pilot.find(ProgressBar), stride=6)
    pilot.press("Luck")
    see(pilot, "Black turned up a chariot")
