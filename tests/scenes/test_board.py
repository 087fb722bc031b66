"""The board, the plates and the score sheet, which several screens share."""

import pygame

from game.rules import Game, Kind, Piece, Side
from game.ui.board.effects.captures import Capture
from game.ui.board.effects.popups import CaptureValue, CheckBanner, RiverCrossing
from game.ui.board.effects.shake import BoardShake
from game.ui.board.marks import Shape
from game.ui.core.audio import capture_sound
from game.ui.widgets.moves.move_list import MoveList
from tests.diagrams import moves
from tests.scenes.helpers import (
    MATE_IN_ONE,
    effects,
    held,
    listed,
    listen,
    marked,
    plate,
    plate_box,
    position,
    start,
    under_more,
)


def test_click_click_and_drag_both_move(pilot):
    start(pilot)
    pilot.move("h2e2")
    pilot.drag(pilot.spot("h9"), pilot.spot("g7"))
    assert listed(pilot) == moves("h2e2 h9g7")


def test_picking_up_changing_and_putting_down(pilot):
    start(pilot)
    in_hand = []
    for point in ("h9", "h2", "b2", "b2"):
        pilot.click(pilot.spot(point))
        in_hand.append(held(pilot))
    assert in_hand == [None, "h2", "b2", None]


def test_a_drag_off_the_board_or_cut_short_by_losing_focus_moves_nothing(pilot):
    start(pilot)
    pilot.drag(pilot.spot("h2"), (1050, 5))
    pilot.mouse(pygame.MOUSEBUTTONDOWN, pilot.spot("b2"))
    pilot.hover(pilot.spot("e2"))
    pilot.send(pygame.WINDOWFOCUSLOST)
    pilot.mouse(pygame.MOUSEBUTTONUP, pilot.spot("e2"))
    assert listed(pilot) == []


def test_the_wheel_is_not_a_click(pilot):
    start(pilot)
    pilot.mouse(pygame.MOUSEBUTTONDOWN, pilot.spot("h2"), pygame.BUTTON_WHEELUP)
    assert held(pilot) is None


def test_flip_is_a_half_turn(pilot):
    start(pilot)
    corner = pilot.spot("i9")
    under_more(pilot, "Flip")
    assert pilot.spot("a0") == corner


def test_a_refused_move_is_explained_in_words_and_on_the_board(pilot):
    start(pilot)
    heard = listen(pilot)
    pilot.move("b0d1")
    assert "leg is blocked" in pilot.words()
    assert (marked(pilot, Shape.RING), marked(pilot, Shape.CROSS)) == ({"c0"}, {"d1"})
    assert heard == ["select", "refusal"]


def test_a_capture_with_check(pilot):
    start(pilot, given="h2e2 f9e8")
    heard = listen(pilot)
    pilot.move("e2e6")
    pilot.run(0.35)
    assert {type(effect) for effect in effects(pilot)} == {
        Capture,
        CheckBanner,
        BoardShake,
        CaptureValue,
    }
    assert heard == ["select", capture_sound(Kind.CANNON), "check"]
    assert (marked(pilot, Shape.DASHES), marked(pilot, Shape.BRACKETS)) == ({"e6"}, {"e8"})
    pilot.run(1)
    red, black = plate(pilot, Side.RED), plate(pilot, Side.BLACK)
    assert (red.texts[:3], black.texts[:2]) == (["Red", "49", "+1"], ["Black", "48"])
    assert (red.captured, black.captured) == ([Piece(Side.BLACK, Kind.SOLDIER)], [])
    pilot.hover(plate_box(pilot, Side.BLACK).center)
    pilot.run(0.4)
    assert "Soldier  4 × 1 4 " in pilot.words()


def test_reduced_motion_still_shows_the_check_banner(pilot):
    pilot.set(reduced_motion=True)
    start(pilot, given="h2e2 f9e8")
    pilot.move("e2e6")
    pilot.run(0.2)
    assert {type(e): e.tween.progress for e in effects(pilot)} == {
        CaptureValue: 0.5,
        CheckBanner: 0.5,
    }
    assert "Check!" in pilot.words()


def test_the_count_ticks_to_its_new_value(pilot):
    start(pilot)
    pilot.move("b2b9")
    seen = set()
    for _ in range(60):
        pilot.stack.step()
        seen.add(pilot.words().partition(" material")[0].split()[-1])  # Black's plate comes first
    assert {"49", "47", "45"} <= seen


def test_a_river_crossing_is_marked(pilot):
    start(pilot, given="c3c4 a6a5")
    pilot.move("c4c5")
    pilot.run(0.3)
    assert [type(effect) for effect in effects(pilot)] == [RiverCrossing]


def test_hovering_names_a_piece(pilot):
    start(pilot)
    pilot.move("h2e2")
    pilot.run(1)
    assert "Red cannon" not in pilot.words()  # not for the piece that was just put down
    pilot.hover(pilot.spot("b9"))
    pilot.run(0.4)
    assert pilot.words().endswith("Black horse")


def test_looking_back_by_key_and_by_click(pilot):
    positions = Game(moves=moves("h2e2 h9g7 h0g2")).positions
    start(pilot, given="h2e2 h9g7 h0g2")
    pilot.key("left", "left")
    assert position(pilot) == positions[1]
    first_row = pilot.the(MoveList).rows_in_view()[0][1]
    pilot.click((first_row.right - 20, first_row.centery))
    assert position(pilot) == positions[2]
    pilot.click(pilot.spot("e5"))
    assert position(pilot) == positions[3]


def test_the_no_capture_count_appears_past_half_of_the_limit(pilot):
    start(pilot, fen=MATE_IN_ONE.replace("- 0", "- 50"))
    assert "No capture" not in pilot.words()
    pilot.move("b2b3")
    assert "No capture: 51 of 100" in pilot.words()
