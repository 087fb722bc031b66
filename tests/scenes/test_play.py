import os
import signal

import pygame
import pytest

from game.bot import Engine
from game.engine.request import Limits
from game.rules import Reason, Side
from game.rules.points import point_name, point_named
from game.storage.terms import OWN_ENGINE, TimeControl
from game.ui.board.effects import Capture, CheckBanner, Confetti, RiverCrossing
from game.ui.board.marks import Shape
from tests.diagrams import moves
from tests.engine.stand_ins import is_running
from tests.scenes.helpers import (
    MATE_IN_ONE,
    listen,
    play,
    reach,
    showing,
    start,
    toasts,
    words,
)


def marked(scene, shape):
    return {point_name(mark.point) for mark in scene.board.marks if mark.shape is shape}


def test_a_whole_game_from_menu_to_result_by_mouse(pilot):
    pilot.app.change_settings(aids="never")
    pilot.press("Recruit")
    pilot.press("Play")
    match = pilot.scene.match
    with Engine.built_in(8, seed=1) as adviser:
        while not match.outcome:
            adviser.ask(match.game, Limits(nodes=4000))
            pilot.move(adviser.wait().move)
            pilot.until(lambda: match.players_turn or match.outcome)
    reach(pilot, "Result")
    assert "You win!" in words(pilot) and "new star" in words(pilot)
    assert pilot.scene.board.position == match.game.position
    pilot.press("Menu")
    assert pilot.app.store.progress.value.standing(1).stars == 2


def test_click_click_and_drag_both_move(pilot):
    scene = start(pilot)
    pilot.move("h2e2")
    pilot.drag(pilot.spot("h9"), pilot.spot("g7"))
    assert scene.match.game.moves == moves("h2e2 h9g7")


def test_picking_up_changing_and_putting_down(pilot):
    board, selected = start(pilot).board, []
    for point in ("h9", "h2", "b2", "b2"):
        pilot.click(pilot.spot(point))
        selected.append(board.selected and point_name(board.selected))
    assert selected == [None, "h2", "b2", None]


def test_a_drag_off_the_board_or_cut_short_by_losing_focus_moves_nothing(pilot):
    scene = start(pilot)
    pilot.drag(pilot.spot("h2"), (1050, 5))
    pilot.mouse(pygame.MOUSEBUTTONDOWN, pilot.spot("b2"))
    pilot.hover(pilot.spot("e2"))
    pilot.send(pygame.WINDOWFOCUSLOST)
    pilot.mouse(pygame.MOUSEBUTTONUP, pilot.spot("e2"))
    assert scene.match.game.moves == []


def test_the_wheel_is_not_a_click(pilot):
    scene = start(pilot)
    pilot.mouse(pygame.MOUSEBUTTONDOWN, pilot.spot("h2"), pygame.BUTTON_WHEELUP)
    assert scene.board.selected is None


def test_a_move_made_before_the_bot_has_answered_is_not_lost(pilot):
    match = start(pilot, 3).match
    play(pilot, "a3a4 i3i4")
    pilot.until(lambda: len(match.game.moves) >= 3)
    assert match.game.moves[2:3] == moves("i3i4")


def test_flip_is_a_half_turn(pilot):
    start(pilot)
    corner = pilot.spot("i9")
    pilot.press("Flip")
    assert pilot.spot("a0") == corner


def test_black_sits_at_the_bottom_and_the_bot_opens(pilot):
    pilot.press("black")
    pilot.press("Play")
    pilot.until(lambda: pilot.scene.match.players_turn)
    assert len(pilot.scene.match.game.moves) == 1
    assert pilot.spot("e9")[1] > pilot.spot("e0")[1]


def test_a_refused_move_is_explained_in_words_and_on_the_board(pilot):
    scene, heard = start(pilot), listen(pilot)
    pilot.move("b0d1")
    assert "leg is blocked" in words(pilot)
    assert (marked(scene, Shape.RING), marked(scene, Shape.CROSS)) == ({"c0"}, {"d1"})
    assert heard == ["select", "refusal"]


def test_a_capture_with_check(pilot):
    scene, heard = start(pilot, given="h2e2 f9e8"), listen(pilot)
    pilot.move("e2e6")
    pilot.run(0.35)
    assert {type(effect) for effect in scene.board.effects} == {Capture, CheckBanner}
    assert heard == ["select", "capture", "check"]
    assert (marked(scene, Shape.DASHES), marked(scene, Shape.BRACKETS)) == ({"e6"}, {"e8"})
    pilot.run(1)
    red, black = scene.plates.values()
    assert (red.count_shown, black.count_shown, red.lead) == (49, 48, 1)
    assert [piece.kind for piece in red.captured] == ["soldier"]
    assert ("Soldier  4 × 1", "4") in black.tooltip(black.box.center)


def test_the_count_ticks_to_its_new_value(pilot):
    black, seen = start(pilot).plates[Side.BLACK], set()
    pilot.move("b2b9")
    for _ in range(60):
        pilot.app.step()
        seen.add(black.count_shown)
    assert {49, 47, 45} <= seen


def test_a_river_crossing_is_marked(pilot):
    scene = start(pilot, given="c3c4 a6a5")
    pilot.move("c4c5")
    pilot.run(0.3)
    assert [type(effect) for effect in scene.board.effects] == [RiverCrossing]


def test_hovering_names_a_piece(pilot, monkeypatch):
    shown = []
    monkeypatch.setattr("game.ui.core.scene.draw_tooltip", lambda _, rows, spot: shown.append(rows))
    start(pilot)
    pilot.move("h2e2")
    pilot.run(1)
    assert shown == []  # not for the piece that was just put down
    pilot.hover(pilot.spot("b9"))
    pilot.run(0.4)
    assert shown[-1] == [("Black horse", "")]


def test_looking_back_by_key_and_by_click(pilot):
    scene = start(pilot, given="h2e2 h9g7 h0g2")
    pilot.key("left", "left")
    assert scene.board.position == scene.match.game.positions[1]
    first_row = scene.move_list.rows_in_view()[0][1]
    pilot.click((first_row.right - 20, first_row.centery))
    assert scene.board.position == scene.match.game.positions[2]
    pilot.click(pilot.spot("e5"))
    assert scene.board.position == scene.match.game.position


def test_the_no_capture_count_appears_past_half_of_the_limit(pilot):
    start(pilot, fen=MATE_IN_ONE.replace("- 0", "- 50"))
    assert "No capture" not in words(pilot)
    pilot.move("b2b3")
    assert "No capture: 51 of 100" in words(pilot)


def test_nobody_loses_by_surprise(pilot):
    scene = start(pilot, fen="4k4/9/9/2c6/9/9/9/1R7/9/3K5 w")
    play(pilot, "b2c2 c6b6 c2b2 b6c6")
    assert "Red must play something else" in words(pilot) and "cannon" in words(pilot)
    scene = start(pilot, fen="4k4/9/9/2c6/9/9/9/2R6/9/3K5 b", given="c6b6 c2b2 b6c6 b2c2 c6b6 c2b2")
    play(pilot, "b6c6 b2c2")
    pilot.press("Choose another")
    assert not scene.match.outcome
    pilot.move("b2c2")
    pilot.press("Play it anyway")
    assert scene.match.outcome.reason is Reason.PERPETUAL_CHASE


def test_resigning_asks_first(pilot):
    match = start(pilot, 1).match
    pilot.press("Resign")
    pilot.press("Keep playing")
    assert not match.outcome
    pilot.press("Resign")
    pilot.press("Resign")
    reach(pilot, "Result")
    assert "Recruit wins" in words(pilot) and "Red resigned" in words(pilot)


def test_the_result_marks_the_mating_pieces_and_keeps_the_level(pilot):
    start(pilot, 5, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    result = reach(pilot, "Result")
    assert marked(result, Shape.RING) == {"a8", "b9", "d0"}
    assert [type(effect) for effect in result.board.effects] == [Confetti]
    pilot.press("Rematch")
    assert pilot.scene.match.opponent.engine.name == "Gunner"
    pilot.move("b2b9")
    reach(pilot, "Result")
    pilot.press("Next level")
    assert pilot.scene.match.opponent.engine.name == "Charioteer"


@pytest.mark.parametrize("leave", ["resign", "menu", "new game", "quit"])
def test_leaving_while_the_bot_thinks_plays_no_move_and_leaves_no_process(pilot, leave):
    match = start(pilot, 8).match
    pilot.move("e0e1")
    pid = match.opponent.engine.pid
    assert is_running(pid)
    if leave == "resign":
        pilot.press("Resign")
        pilot.press("Resign")
    elif leave == "menu":
        pilot.press("Menu")
    elif leave == "new game":
        start(pilot)
    else:
        pilot.send(pygame.QUIT)
        assert not pilot.app.running
        pilot.app.close()
        pilot.app.minimised = True  # there is no scene left to draw
    pilot.until(lambda: not is_running(pid))
    assert match.game.moves == moves("e0e1")


def test_undo_while_the_bot_thinks(pilot):
    match = start(pilot, 8).match
    pilot.move("e0e1")
    pilot.press("Undo")
    assert match.game.moves == []
    pilot.move("h2h9")
    pilot.until(lambda: match.players_turn)
    assert match.game.moves == moves("h2h9 i9h9")


def test_the_game_goes_on_when_the_bots_process_dies(pilot):
    match = start(pilot, 5).match
    pilot.move("e0e1")
    os.kill(match.opponent.engine.pid, signal.SIGTERM)
    pilot.until(lambda: match.players_turn)
    assert len(match.game.moves) == 2


def test_a_missing_engine_gives_a_message_and_the_game_is_kept(pilot, tmp_path):
    pilot.app.change_settings(engine_path=str(tmp_path / "gone"))
    start(pilot, OWN_ENGINE)
    pilot.move("h2e2")
    pilot.until(lambda: "There is no engine at" in words(pilot))
    pilot.press("Menu")
    pilot.app.change_settings(engine_path="")
    pilot.press("Continue")
    assert showing(pilot) == "Menu" and "Choose it in Settings" in toasts(pilot)


def test_a_hint_gives_the_piece_and_then_the_move_with_its_reason(pilot):
    scene = start(pilot, 3, fen=MATE_IN_ONE)
    pilot.press("Hint")
    pilot.until(lambda: "circled" in words(pilot))
    assert (marked(scene, Shape.RING), marked(scene, Shape.ARROW)) == ({"b2"}, set())
    pilot.press("Hint")
    assert marked(scene, Shape.ARROW) == {"b2"} and "mate" in words(pilot)
    assert scene.match.saved.assisted


def test_a_beginner_is_shown_danger_and_offered_a_take_back(pilot):
    scene = start(pilot, 1, fen="3aka3/9/9/9/r8/9/N8/4B4/4A2R1/2BAK4 w")
    assert marked(scene, Shape.WARNING) == {"a3"}
    pilot.move("h1h5")
    pilot.until(lambda: "loses your chariot" in words(pilot))
    pilot.run(3)
    assert len(scene.match.game.moves) == 1
    pilot.press("Take it back")
    assert scene.match.game.moves == []
    assert not marked(start(pilot, 3, fen=scene.match.game.fen()), Shape.WARNING)


def test_continue_restores_the_level_the_side_the_moves_and_the_clocks(launch):
    pilot = launch()
    match = start(pilot, 3, Side.BLACK, clock=TimeControl(300, 3)).match
    pilot.until(lambda: match.players_turn)
    pilot.run(7)
    pilot = launch()
    pilot.press("Continue")
    again = pilot.scene.match
    assert (again.terms, again.game.moves) == (match.terms, match.game.moves)
    assert again.saved.seconds_left == pytest.approx(match.saved.seconds_left, abs=0.1)
    assert again.saved.seconds_left[Side.BLACK] < 294


def test_pausing_hides_the_board_and_stops_the_clock(pilot):
    scene, heard = start(pilot, clock=TimeControl(30, 0)), listen(pilot)
    pilot.move("h2e2")
    pilot.key("ctrl+p")
    pilot.run(60)
    assert scene.board not in pilot.scene.widgets() and not pilot.scene.overlay
    pilot.press("Resume")
    pilot.run(15)
    assert scene.plates[Side.BLACK].clock_is_low and "tick" in heard
    pilot.send(pygame.WINDOWMINIMIZED)
    assert showing(pilot) == "Pause"
    pilot.send(pygame.WINDOWRESTORED)
    pilot.press("Resume")
    pilot.press("Resign")  # the question is still open when the flag falls
    pilot.run(20)
    assert showing(pilot) == "Result" and "Black ran out of time" in words(pilot)


def test_a_game_by_keyboard_alone(pilot):
    pilot.key("tab", "right", "return")
    assert pilot.app.settings.opponent == 2
    scene = start(pilot)
    pilot.key(*"c2=5", "return", *"h8+7", "return", *"h0g2", "return")
    assert scene.match.game.moves == moves("h2e2 h9g7 h0g2")
    pilot.key(*"r9+5", "return")
    assert "in the way" in words(pilot)
    pilot.key(*"abc", "return")
    assert "cannot be read" in words(pilot)
    pilot.key("tab", "up", "up", "up")
    assert scene.board.cursor == point_named("e6")
    pilot.key("return", "down", "space", "?")
    assert scene.match.game.moves[3:] == moves("e6e5") and showing(pilot) == "KeyHelp"


def test_a_stray_letter_does_not_hide_the_coach(pilot):
    start(pilot)
    pilot.key("c")
    pilot.move("b0d1")
    assert "leg is blocked" in words(pilot)


def test_typing_works_on_a_layout_without_latin_letters(pilot):
    match = start(pilot).match
    pilot.send(pygame.KEYDOWN, key=ord("с"), scancode=pygame.KSCAN_C, mod=0)
    pilot.key(*"2.5", "return")
    assert match.game.moves == moves("h2e2")


def test_a_check_is_still_named_in_a_repeated_position(pilot):
    start(pilot, fen="4k4/9/9/9/9/9/9/9/9/R2K5 w", given="a0a9 e9e8 a9a8 e8e9 a8a9")
    assert "Black is in check" in words(pilot) and "Red must play something else" in words(pilot)


def test_an_impossible_move_made_ahead_is_refused_at_once(pilot):
    start(pilot, 8)
    play(pilot, "e0e1 a0b1")
    assert "does not move that way" in words(pilot)


def test_a_hint_that_fails_costs_no_star(pilot, tmp_path):
    pilot.app.change_settings(engine_path=str(tmp_path / "gone"))
    match = start(pilot, 3).match
    pilot.press("Hint")
    pilot.until(lambda: "no engine" in toasts(pilot))
    assert not match.saved.assisted


def test_trying_again_uses_the_engine_now_chosen(pilot, tmp_path):
    pilot.app.change_settings(engine_path=str(tmp_path / "first"))
    start(pilot, OWN_ENGINE, Side.BLACK)
    pilot.until(lambda: "first" in words(pilot))
    pilot.app.change_settings(engine_path=str(tmp_path / "second"))
    pilot.press("Try again")
    pilot.until(lambda: "second" in words(pilot))


def test_either_of_two_players_may_resign(pilot):
    match = start(pilot).match
    pilot.press("Resign")
    pilot.key("tab", "tab", "return")
    assert match.outcome == (Side.RED, Reason.RESIGNATION)


def test_reduced_motion_still_shows_the_check_banner(pilot):
    pilot.app.change_settings(reduced_motion=True)
    scene = start(pilot, given="h2e2 f9e8")
    pilot.move("e2e6")
    pilot.run(0.2)
    assert [(type(e), e.tween.progress) for e in scene.board.effects] == [(CheckBanner, 0.5)]


def test_a_move_made_ahead_onto_the_checked_general_is_harmless(pilot):
    match = start(pilot, 3, fen="3r5/5k3/9/9/9/9/9/3R5/9/3K5 w").match
    play(pilot, "d2d8 d8f8")
    pilot.until(lambda: match.players_turn or match.outcome)
    assert len(match.game.moves) == 2
