import pygame

from game.profile.games.setup import TimeControl
from game.rules import Side
from tests.scenes.helpers import listen, need_font, pixels, plate, start


def test_pausing_hides_the_board(pilot):
    views = []
    for given in ("", "h2e2 h9g7"):
        start(pilot, given=given)
        pilot.key("ctrl+p")
        pilot.run(1)
        views.append(pixels(pilot, pilot.app.canvas.area))
    assert "Paused" in pilot.words() and len(set(views)) == 1


def test_pausing_or_minimising_stops_the_clock_and_a_question_does_not(pilot):
    start(pilot, clock=TimeControl(30, 0))
    heard = listen(pilot)
    pilot.move("h2e2")
    pilot.key("ctrl+p")
    pilot.run(60)
    pilot.press("Resume")
    black = plate(pilot, Side.BLACK)
    assert "0:30" in black.texts and not black.alarmed
    pilot.run(15)
    assert plate(pilot, Side.BLACK).alarmed and "tick" in heard
    pilot.send(pygame.WINDOWMINIMIZED)
    assert "Paused" in pilot.words()
    pilot.send(pygame.WINDOWRESTORED)
    pilot.press("Resume")
    pilot.key("ctrl+r")  # the question is still open when the flag falls
    pilot.run(20)
    assert "Rematch" in pilot.words() and "Black ran out of time" in pilot.words()


def test_a_language_chosen_while_paused_reaches_the_coachs_card(pilot):
    need_font(pilot, "vi")
    start(pilot, fen="4k4/9/9/9/9/9/9/9/9/R2K5 w", given="a0a9 e9e8 a9a8 e8e9 a8a9")
    assert "Red must play something else" in pilot.words()
    pilot.key("ctrl+p")
    pilot.press("Settings")
    pilot.press("Tiếng Việt")
    pilot.key("escape", "escape")
    assert "Đỏ phải đổi nước khác" in pilot.words()
