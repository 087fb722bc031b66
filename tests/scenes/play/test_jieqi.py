"""Jieqi on the play screen: the turning of a piece, the tray, the refusals and the finale."""

from unittest.mock import patch

import pygame
import pytest

from game.profile.games.setup import TimeControl
from game.profile.opponents import SECOND_PLAYER
from game.rules import Side
from game.rules.pieces import PIECES
from game.scenes.result.result_screen import ResultScreen
from game.ui.board.turning import EDGE_ON, LANDED
from game.ui.board.view import BoardView
from game.ui.core.audio import Sound
from game.ui.draw.tween import STEP
from game.ui.widgets.pool_tray import PoolTray
from tests.scenes.helpers import held, last_saved, listed, listen, plate, plate_box, position, see
from tests.scenes.play.jieqi_games import start_jieqi


def on_the_board(pilot):
    """The face-up pieces that are drawn there, in FEN's letters."""
    box, letters = pilot.the(BoardView).box, {piece: key for key, piece in reversed(PIECES.items())}
    drawn = (piece for piece, at, *_ in pilot.drawn("piece") if box.collidepoint(at))
    return "".join(sorted(letters[piece] for piece in drawn if not piece.is_face_down))


def may_hold(pilot, letter):
    return pilot.the(PoolTray).counts(PIECES[letter].side)[PIECES[letter]]


def played(match):
    return " ".join(move.iccs() for move in match.game.moves)


@pytest.mark.parametrize(
    ("letter", "sound"),
    [("R", Sound.DRUM_ROLL), ("N", Sound.CHIME), ("A", Sound.PLUCK), ("P", Sound.SIGH)],
)
def test_a_piece_hangs_before_it_shows_its_face_and_lands_to_its_own_sound(pilot, letter, sound):
    start_jieqi(pilot, f"c3{letter}")
    heard = listen(pilot)
    pilot.move("c3c4")
    pilot.run(EDGE_ON - 0.1)
    assert on_the_board(pilot) == "Kk" and heard == [Sound.SELECT, Sound.LIFT]
    pilot.run(LANDED - EDGE_ON + 0.15)
    assert letter in on_the_board(pilot) and heard[2:] == [Sound.MOVE, sound]


def test_the_reply_and_then_a_move_made_ahead_wait_for_each_piece_to_land(pilot):
    match = start_jieqi(pilot, "c3R c6p a3N", replies="c6c5")
    pilot.move("c3c4")
    pilot.run(EDGE_ON)
    pilot.move("a3a4")
    times = {}
    while len(times) < 3:
        pilot.run(STEP)
        times.setdefault(played(match), pilot.app.timeline.now)
    assert list(times)[-1] == "c3c4R c6c5p a3a4N"
    assert times["c3c4R c6c5p a3a4N"] - times["c3c4R c6c5p"] == pytest.approx(LANDED, abs=0.07)


def test_a_click_turns_a_hanging_piece_at_once_and_is_not_lost(pilot):
    match = start_jieqi(pilot, "c3R c6p", opponent=SECOND_PLAYER)
    pilot.move("c3c4")
    pilot.click(pilot.spot("c6"))
    assert (played(match), held(pilot)) == ("c3c4R", "c6")


def test_a_dragged_piece_does_not_travel_again(pilot):
    start_jieqi(pilot, "b2R")
    pilot.drag(pilot.spot("b2"), pilot.spot("b6"))
    _, (x, y), *_ = max(pilot.drawn("piece"), key=lambda call: call[2])  # the one that is lifted
    assert pygame.Vector2(x, y).distance_to(pilot.spot("b6")) < 10


@pytest.mark.parametrize(
    ("settings", "seconds"),
    [({"reduced_motion": True}, 0), ({"animation_speed": 200}, EDGE_ON / 2)],
)
def test_a_turn_obeys_the_settings_for_motion(pilot, settings, seconds):
    pilot.set(**settings)
    match = start_jieqi(pilot, "c3R")
    pilot.move("c3c4")
    began = pilot.app.timeline.now
    pilot.until(lambda: match.plies)
    assert pilot.app.timeline.now - began == pytest.approx(seconds, abs=0.04)


def test_no_clock_runs_while_a_piece_hangs(pilot):
    match = start_jieqi(pilot, "c3R c6p", opponent=SECOND_PLAYER, clock=TimeControl(60, 0))
    pilot.move("c3c4")
    pilot.move("c6c5")
    had = dict(match.saved.seconds_left)
    pilot.run(EDGE_ON - 0.1)
    assert match.saved.seconds_left == had
    pilot.run(1)
    assert match.saved.seconds_left[Side.RED] < 60


def test_a_move_is_saved_though_the_window_closes_as_its_piece_hangs(launch):
    start_jieqi(pilot := launch(), "c3R")
    pilot.move("c3c4")
    assert [move.iccs() for move in last_saved(launch()).game.moves] == ["c3c4R"]


def test_a_piece_goes_back_if_the_game_ends_as_it_hangs(pilot):
    match = start_jieqi(pilot, "c3R")
    pilot.move("c3c4")
    match.resign(Side.RED)
    pilot.run(0.8)
    assert len({size for piece, _, size, *_ in pilot.drawn("piece") if piece.is_face_down}) == 1
    assert not match.plies


def test_undo_turns_the_pieces_back_and_they_turn_up_the_same_again(pilot):
    match = start_jieqi(pilot, "c3R c6p", replies="c6c5")
    pilot.move("c3c4")
    pilot.run(2)
    pilot.press("Undo")
    pilot.run(0.5)
    assert on_the_board(pilot) == "Kk" and may_hold(pilot, "R") == 2
    pilot.move("c3c4")
    pilot.run(1)
    assert played(match) == "c3c4R"


def test_stepping_forward_turns_the_piece_again_before_anything_tells_of_it(pilot):
    start_jieqi(pilot, "e3R", fen="4k4/9/9/9/9/9/4X4/9/9/3K5 w R1P1 0 1")
    pilot.move("e3e4")
    pilot.run(2)
    pilot.key("left")
    pilot.run(1)
    pilot.key("right")
    pilot.run(EDGE_ON - 0.1)
    with patch("game.ui.board.view.draw_mark") as marks_above:
        assert on_the_board(pilot) == "Kk" and not marks_above.called
    assert "check" not in pilot.words() and may_hold(pilot, "R") == 1
    assert "5" in plate(pilot, Side.RED).texts
    pilot.run(1)
    assert "Black is in check" in pilot.words() and "9" in plate(pilot, Side.RED).texts


def test_a_captured_piece_is_shown_to_its_captor_before_it_is_listed_or_counted(pilot):
    start_jieqi(pilot, "b2N b9r", replies="a6a5")
    pilot.move("b2b9")
    pilot.run(LANDED)
    assert "r" not in on_the_board(pilot) and may_hold(pilot, "r") == 2
    assert not listed(pilot) and not plate(pilot, Side.RED).captured
    pilot.run(0.4)
    assert "r" in on_the_board(pilot) and may_hold(pilot, "r") == 1 and "+9" in pilot.words()
    assert listed(pilot) and plate(pilot, Side.RED).captured == [PIECES["r"]]
    pilot.run(0.3)
    assert len(listed(pilot)) == 1  # the reply has waited


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_piece_that_is_lost_stays_unseen_unless_two_share_the_screen(pilot, is_shared):
    start_jieqi(pilot, "c3P h0R h7p", "h7h0", opponent=SECOND_PLAYER if is_shared else 5)
    pilot.move("c3c4")
    if is_shared:
        pilot.move("h7h0")
    pilot.until(lambda: plate(pilot, Side.BLACK).captured, stride=10)
    pilot.run(0.2)
    assert ("R" in on_the_board(pilot)) is is_shared
    assert ("+9" if is_shared else "+3.4") in pilot.words()
    assert plate(pilot, Side.BLACK).captured[0].is_face_down is not is_shared
    assert may_hold(pilot, "R") == 2 - is_shared


def test_the_count_and_the_tray_explain_themselves(pilot):
    start_jieqi(pilot, "c3P h7p", "h7h0")
    pilot.move("c3c4")
    pilot.run(4)
    assert "45.6" in plate(pilot, Side.RED).texts  # a soldier, and 13 of the 14 that make 48
    pilot.hover(plate_box(pilot, Side.RED).center)
    pilot.run(1)
    assert "Face-down piece  13 × 3.43 44.6" in pilot.words()
    box = pilot.the(PoolTray).box
    pilot.hover((box.centerx, box.bottom - 10))
    pilot.run(1)
    assert "Chariot  2/14 14%" in pilot.words() and "still counted here 1" in pilot.words()


@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (1920, 1080)])
def test_the_tray_has_room_beside_clocks_and_moves(launch, size):
    (pilot := launch(size)).set(show_moves=True, larger_text=True, show_evaluation=True)
    start_jieqi(pilot, replies="h7h0", clock=TimeControl(600, 0, 60))
    pilot.move("b2b9")
    pilot.run(4)
    tray = pilot.the(PoolTray)
    others = [each.box for each in pilot.scene.widgets() if not isinstance(each, PoolTray)]
    assert tray.box.h == PoolTray.HEIGHT and tray.box.collidelist(others) == -1
    assert not pilot.app.canvas.cut_short and "Evaluation" not in pilot.words()


def test_a_face_down_piece_says_how_it_moves(pilot):
    start_jieqi(pilot)
    pilot.hover(pilot.spot("b9"))
    pilot.run(1)
    assert "Black face-down piece Moves as the horse of this point" in pilot.words()
    pilot.click(pilot.spot("d0"))
    assert "It can go only to the centre of the palace." in pilot.words()


def test_after_the_game_everything_is_turned_up(pilot):
    match = start_jieqi(pilot, "c3P h0R h7p", "h7h0")
    pilot.move("c3c4")
    pilot.run(4)
    match.resign(Side.RED)
    pilot.run(3.2)
    assert len(on_the_board(pilot)) == 31 and not position(pilot).pool
    assert plate(pilot, Side.BLACK).captured == [PIECES["R"]]
    assert "40" in plate(pilot, Side.RED).texts
    pilot.until(lambda: isinstance(pilot.scene, ResultScreen))
    assert len(on_the_board(pilot)) == 31
    pilot.key("left")
    assert position(pilot) == match.game.positions[-2]


def test_the_player_is_told_of_an_unseen_loss_and_at_the_end_what_it_was(pilot):
    match = start_jieqi(pilot, "c3P h7a h0R", "h7h0")
    pilot.move("c3c4")
    see(pilot, "A face-down piece of yours was taken.")
    match.resign(Side.RED)
    see(pilot, "You lost the chariot face down.")
