import pytest

from game.profile.games.setup import TimeControl
from game.profile.settings import PieceSet
from game.rules import Side
from game.rules.points import point_name
from game.scenes.places import To
from game.ui.board.effects.checkmate import CheckmateOverlay
from game.ui.core.audio import Sound
from game.ui.widgets.stars import StarBurst
from game.ui.widgets.widget import Picture
from tests.scenes.helpers import (
    MATE_IN_ONE,
    await_plies,
    click_row,
    listen,
    plate,
    see,
    speak,
    start,
    under_more,
)
from tools.tour.play import play_short_game


def win(pilot):
    pilot.move("b2b9")
    see(pilot, "Rematch")


def test_the_result_marks_the_mating_pieces_and_keeps_the_level(pilot):
    start(pilot, 5, fen=MATE_IN_ONE)
    win(pilot)
    assert set(map(point_name, pilot.the(CheckmateOverlay).lit)) == {"a8", "b9", "d0", "e9"}
    pilot.press("Rematch")
    assert {"Gunner", "Level 5 of 8"} <= set(plate(pilot, Side.BLACK).texts)
    win(pilot)
    pilot.press("Next level")
    assert {"Charioteer", "Level 6 of 8"} <= set(plate(pilot, Side.BLACK).texts)


def test_a_level_keeps_its_face_in_review_and_in_games(pilot):
    start(pilot, 4, fen=MATE_IN_ONE)
    win(pilot)
    pilot.press("Review")
    pilot.press("Move by move")
    assert plate(pilot, Side.BLACK).emblem == "rider"
    pilot.key("escape", "escape", "escape")
    pilot.go(To.LIBRARY)
    click_row(pilot, 0)
    assert plate(pilot, Side.BLACK).emblem == "rider"


@pytest.mark.parametrize(
    ("code", "pieces", "picture"),
    [
        ("zh-Hans", PieceSet.TRADITIONAL, "win_simplified"),
        ("zh-Hant", PieceSet.SIMPLIFIED, "win"),
        ("en", PieceSet.SIMPLIFIED, "win_simplified"),
    ],
)
def test_the_verdict_is_written_in_the_players_characters(pilot, code, pieces, picture):
    speak(pilot, code)
    pilot.set(piece_set=pieces)
    start(pilot, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    pilot.until(lambda: pilot.find(Picture))
    assert pilot.the(Picture).name == f"lettering/{picture}.png"


def test_a_first_win_brings_stars_a_rating_and_a_mate(pilot):
    play_short_game(pilot, Side.RED)
    see(pilot, "Rematch")
    heard, stars = listen(pilot), pilot.the(StarBurst)
    rating = str(pilot.app.store.progress.value.rating)
    assert list(stars.won) == [True, True, False] and not stars.tweens[0].done
    assert f"{rating} Your rating" not in pilot.words()
    pilot.run(3)
    assert heard[:3] == [Sound.STAR, Sound.STAR, Sound.COUNT]
    assert f"{rating} Your rating" in pilot.words()
    assert "1 of 23 · new Mates collected" in pilot.words()
    see(pilot, "% Accuracy")
    pilot.press("Mates collected")
    assert "Named mates" in pilot.words()


def test_a_key_brings_the_rewards_to_rest(pilot):
    play_short_game(pilot, Side.RED)
    see(pilot, "Rematch")
    pilot.key("tab")
    assert all(tween.done for tween in pilot.the(StarBurst).tweens)
    assert f"{pilot.app.store.progress.value.rating} Your rating" in pilot.words()


def test_a_loss_is_quiet_shows_why_and_offers_the_mistakes_again(pilot):
    heard = listen(pilot)
    play_short_game(pilot, Side.BLACK)
    see(pilot, "Warden wins")
    assert Sound.GONG not in heard and heard.count(Sound.STRIKE) == 3 and heard[-1] is Sound.LOSS
    assert "Double cannons" in pilot.words() and not pilot.find(StarBurst)
    pilot.until(lambda: pilot.scene.review_runner.review.complete)
    see(pilot, "Turning point: ")
    pilot.press("Turning point")
    assert pilot.button("Move by move").action
    pilot.key("escape")
    pilot.press("Review")
    assert pilot.button("Retry mistakes").action, "the review is not done a second time"
    pilot.key("escape")
    under_more(pilot, "Retry mistakes")
    assert "1 of" in pilot.words()


def test_a_game_with_help_says_why_it_is_not_rated(pilot):
    start(pilot, 3)
    pilot.move("h2e2")
    pilot.press("Undo")
    under_more(pilot, "Resign")
    pilot.press("Resign")
    see(pilot, "Not rated: you used undo or a hint.")


def test_a_click_on_the_board_lifts_the_stamp_and_stepping_back_lifts_the_shade(pilot):
    start(pilot, fen=MATE_IN_ONE)
    win(pilot)
    assert "Double chariots" in pilot.words()
    pilot.run(1)
    pilot.click(pilot.spot("e4"))
    assert "Double chariots" not in pilot.words() and pilot.find(CheckmateOverlay)
    pilot.key("left")
    assert not pilot.find(CheckmateOverlay)


@pytest.mark.parametrize(
    ("clock", "why"), [(None, "Resigned too soon"), (TimeControl(30, 0), "Lost on time")]
)
def test_a_game_lost_off_the_board_says_so(pilot, clock, why):
    start(pilot, 3, clock=clock, replies="h9g7")
    pilot.move("h2e2")
    await_plies(pilot, 2)
    if clock:
        pilot.run(31)
    else:
        pilot.key("ctrl+r", "return")
    see(pilot, why)


def test_a_piece_that_only_pins_is_lit_with_the_mate(pilot):
    start(pilot, fen="C3kab2/4a4/9/9/9/2R6/4P4/9/4C4/3K5 w")
    pilot.move("c4c9")
    see(pilot, "Rematch")
    assert "Heaven and earth" in pilot.words()
    assert "e1" in map(point_name, pilot.the(CheckmateOverlay).lit)
    pilot.key("space")
    assert "Heaven and earth" not in pilot.words()


def test_the_page_of_mates_opens_on_the_one_just_given(pilot):
    play_short_game(pilot, Side.RED)
    start(pilot, 3, fen=MATE_IN_ONE)
    win(pilot)
    pilot.press("Mates collected")
    assert "One chariot checks" in pilot.words()


def test_a_move_typed_as_the_game_ends_does_not_press_the_red_button(pilot):
    play_short_game(pilot, Side.BLACK)
    see(pilot, "Warden wins")
    pilot.key(*"h2e2", "return")
    assert "Warden wins" in pilot.words()
    pilot.key("return")
    assert "Warden wins" not in pilot.words()
