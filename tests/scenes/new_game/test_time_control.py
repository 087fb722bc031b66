import pygame

from game.profile.games.setup import TimeControl
from game.rules import Side
from game.scenes.places import To
from game.ui.core.audio import Sound
from game.ui.widgets.text_input.text_field import TextField
from tests.scenes.helpers import last_saved, listen, plate, play, see, slide, start


def fill(pilot, row, text):
    pilot.click(pilot.every(TextField)[row].box.center)
    pilot.key("ctrl+a")
    pilot.send(pygame.TEXTINPUT, text=text)


def test_a_custom_clock_is_typed_or_slid_and_offered_again(launch):
    pilot = launch()
    pilot.go(To.NEW_GAME)
    pilot.press("Custom…")
    fill(pilot, 0, "soon")
    pilot.key("return")
    assert "Type minutes, such as 15" in pilot.words() and not pilot.button("Use this clock").action
    fill(pilot, 0, "75")
    assert "Each side has 1:15:00" in pilot.words()
    slide(pilot, "Minutes for each side", 90 * 60)
    fill(pilot, 2, "45")
    assert "Each side has 1:30:00, and gains 10 s" in pilot.words()
    pilot.key("return")
    pilot.press("Two players at this screen")
    pilot.press("Play")
    pilot.move("h2e2")
    assert {"1:30:10", "Move 0:45"} <= set(plate(pilot, Side.RED).texts)
    assert last_saved(pilot).setup.time_control == TimeControl(5400, 10, 45)
    pilot = launch()
    pilot.go(To.NEW_GAME)
    slide(pilot, "Clock", 5)
    assert "90 + 10, 45 s a move" in pilot.words()


def test_a_limit_alone_pauses_ticks_loses_and_holds_for_the_rematch(pilot):
    start(pilot, clock=TimeControl(0, 0, 9))
    play(pilot, "h2e2")
    pilot.run(2.5)
    pilot.key("ctrl+p")
    pilot.run(10)
    pilot.key("return")
    assert "0:07" in plate(pilot, Side.BLACK).texts and not plate(pilot, Side.BLACK).alarmed
    heard = listen(pilot)
    pilot.run(5)
    assert plate(pilot, Side.BLACK).alarmed and heard == [Sound.TICK] * 2
    see(pilot, "Rematch")
    assert "Black took more than 9 seconds over one move." in pilot.words()
    pilot.press("Rematch")
    assert "0:09" in plate(pilot, Side.BLACK).texts
