import pygame
import pytest

from game import language
from game.language import Phrase
from game.rules import Game
from game.scenes.menu.menu_screen import MenuScreen
from game.scenes.places import To
from game.ui.core.window import Window, first_size
from game.ui.draw.tween import STEP
from tests.diagrams import moves
from tests.scenes.helpers import held, listed, play, position, start, toasts
from tools import tour


def test_steps_are_fixed_and_a_stall_is_not_raced_through(pilot):
    before = pilot.app.timeline.now
    for _ in range(10):
        pilot.loop.frame(STEP * 0.31)
    assert pilot.app.timeline.now - before == pytest.approx(3 * STEP)
    pilot.loop.frame(3600)
    assert pilot.app.timeline.now - before < 0.35


def test_nothing_is_drawn_while_nothing_changes_or_while_minimised(pilot):
    start(pilot)
    pilot.move("h2e2")
    assert pilot.loop.frame(STEP)
    pilot.run(2)
    assert not any(pilot.loop.frame(STEP) for _ in range(30))
    pilot.send(pygame.WINDOWMINIMIZED)
    pilot.app.redraw()
    assert not pilot.loop.frame(STEP)


@pytest.mark.parametrize("size", [(800, 600), (820, 1100), (3840, 2160)])
def test_clicks_land_at_any_size(pilot, size):
    start(pilot)
    pilot.resize(size)
    pilot.move("a0a1")
    assert len(listed(pilot)) == 1 and pilot.app.canvas.size == size


def test_clicks_land_on_a_high_density_screen(pilot, monkeypatch):
    dense = pygame.Surface((1600, 1200))
    monkeypatch.setattr(Window, "surface", dense)
    start(pilot)
    x, y = (length * pilot.app.canvas.scale / 2 for length in pilot.spot("i0"))
    pilot.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    assert held(pilot) == "i0"


def test_the_first_window_fits_a_small_laptop():
    width, height = first_size((1366, 768))
    assert width <= 1366 and 600 <= height <= 768 - 90


def test_a_held_key_repeats_a_step_but_not_an_action(pilot):
    start(pilot)
    play(pilot, "h2e2 h9g7 h0g2 i9h9")
    for key, mod in [(pygame.K_z, pygame.KMOD_LCTRL)] * 3 + [(pygame.K_LEFT, 0)] * 2:
        pilot.send(pygame.KEYDOWN, key=key, mod=mod)
    assert len(listed(pilot)) == 3 and position(pilot) == Game(moves=moves("h2e2")).position


def test_with_no_audio_device_it_plays_silently(pilot, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    start(pilot)
    play(pilot, "h2e2 h9g7")
    assert len(listed(pilot)) == 2 and not pygame.mixer.get_init()


def test_with_no_fonts_it_stays_in_english_and_says_what_to_install(launch, monkeypatch):
    monkeypatch.setattr("game.ui.draw.text.fonts.installed_fonts", dict)
    monkeypatch.setattr(Window, "locales", lambda self: ["zh_CN"])
    pilot = launch()
    assert language.current().code == "en" and "Install Noto Sans CJK" in toasts(pilot)
    pilot.until(lambda: not toasts(pilot), stride=60)  # it would take the tour's first click
    canvas = pilot.app.canvas
    pilot.set(larger_text=True)
    for name in tour.visit(pilot):
        assert (canvas.typesetter.fonts.missing, canvas.cut_short) == (set(), []), name


def test_a_storage_notice_reaches_the_player(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "progress.json").write_text("{")
    pilot = launch()
    assert isinstance(pilot.scene, MenuScreen) and "progress.json is damaged" in toasts(pilot)


def test_the_click_that_dismisses_a_notice_does_nothing_else(pilot):
    pilot.scene.toasts_top = 12
    pilot.app.tell(Phrase("A notice long enough to cover the buttons in the corner. " * 3))
    pilot.frame()
    pilot.press("Quit")
    assert pilot.app.running and not toasts(pilot)


def test_the_second_half_of_a_double_click_misses_the_new_screen(launch):
    pilot = launch((960, 600))  # a shape in which the two buttons overlap
    pilot.go(To.NEW_GAME)
    play_button = pilot.button("Play").box
    pilot.press("Custom…")
    pilot.run(1)
    spot = pilot.button("Use this clock").box.clip(play_button).center
    pilot.click(spot)
    pilot.run(0.15)
    pilot.click(spot)
    assert "More ways to play" in pilot.words()
    pilot.run(0.5)
    pilot.click(spot)
    assert "Red to move" in pilot.words()
