import re

import pygame

from game.rules import Game, Side
from game.scenes.menu.menu_screen import MenuScreen
from game.ui.widgets.text_cards import TextCard
from tests.diagrams import moves
from tests.scenes.helpers import GAME, drop, held, plate, position, replay, see, tab_to


def test_a_dropped_game_steps_plays_itself_and_lets_other_moves_be_tried(pilot, tmp_path):
    drop(pilot, tmp_path / "a.pgn", GAME)
    see(pilot, "Play on from here")
    pilot.key("right")
    assert pilot.the(TextCard).text == "The central cannon."
    pilot.move("c6c5")
    assert "This is a variation" in pilot.words()
    pilot.press("Return to the record")
    pilot.press("Auto-play")
    pilot.run(5)
    assert position(pilot) == Game(moves=moves("h2e2 h9g7 h0g2")).position
    pilot.key("escape")
    assert isinstance(pilot.scene, MenuScreen)


def test_any_text_from_a_file_can_be_drawn(pilot, tmp_path):
    name = "{side} %s \x01\u200b\u202e \U0001f600\U000e0100" + "W" * 3000
    text = f'[Red "{name}"]\n[Black "\u200b"]\n\n{{{"x" * 9000}}} 1. h2e2 *'
    drop(pilot, tmp_path / "odd.pgn", text)
    see(pilot, "Play on from here")
    assert plate(pilot, Side.RED).texts[0] == name


def test_the_wheel_the_bar_and_the_keys_move_through_a_files_comment(pilot, tmp_path):
    comment = "\n".join(f"line {n}" for n in range(10_000))
    drop(pilot, tmp_path / "a.pgn", f"1. h2e2 {{{comment}}} h9g7 *")
    see(pilot, "Play on from here")
    pilot.key("right")

    def shown():
        return [int(number) for number in re.findall(r"line (\d+)", pilot.words())]

    box = pilot.the(TextCard).box
    pilot.hover(box.center)
    pilot.send(pygame.MOUSEWHEEL, y=-3)
    assert shown()[0] == 6
    pilot.drag((box.right - 6, box.y + 15), (box.right - 6, box.centery))
    assert 4500 < shown()[0] < 5500
    pilot.click((box.centerx, box.y + 15))
    assert 4500 < shown()[0] < 5500
    tab_to(pilot, pilot.the(TextCard))
    pilot.key("end")
    assert shown()[-1] == 9999 and position(pilot) == Game(moves=moves("h2e2")).position


def test_a_step_puts_down_the_piece_in_the_hand(pilot):
    replay(pilot)
    pilot.click(pilot.spot("a0"))
    assert held(pilot) == "a0"
    pilot.key("down")
    assert held(pilot) is None


def test_fast_animation_leaves_a_comment_its_time_to_be_read(pilot):
    pilot.set(animation_speed=170)
    replay(pilot, f"1. h2e2 {{{'word ' * 30}}} h9g7 *")
    pilot.press("Auto-play")
    pilot.run(5.5)
    assert "word" in pilot.words()
    pilot.run(0.5)
    assert "word" not in pilot.words()
