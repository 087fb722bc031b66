"""The living landscape, and the music that comes with it."""

import weakref

import pygame
import pytest

from game.rules import Kind
from game.scenes.places import To
from game.system.paths import asset
from game.ui.core.audio import Audio, capture_sound
from game.ui.core.music import Music
from game.ui.draw import sprites, theme
from game.ui.draw.tween import STEP
from game.ui.scenery.landscapes import VIEWS, cropped
from game.ui.scenery.panorama import Panorama
from tests.ui.draw.test_text import contrast


def frames_drawn(pilot):
    """In a fifth of a second, once any change of screen has settled."""
    pilot.run(1)
    return sum(pilot.loop.frame(STEP) for _ in range(12))


def loudness(pilot, after=2.5):
    pilot.run(after)
    return pygame.mixer.music.get_volume() if pygame.mixer.music.get_busy() else 0


def test_the_menu_moves_at_a_quarter_of_the_frame_rate_and_only_while_it_is_watched(pilot):
    assert frames_drawn(pilot) == 3
    for away, back in (
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    ):
        pilot.send(away)
        assert frames_drawn(pilot) == 0 and loudness(pilot) == 0
        pilot.send(back)
        assert frames_drawn(pilot) == 3 and loudness(pilot) == 0.5


def test_reduced_motion_stills_the_picture_even_when_it_is_redrawn_but_not_the_music(pilot):
    pilot.set(reduced_motion=True)
    pilot.frame()
    before = pygame.image.tobytes(pilot.app.window.surface, "RGB")
    assert frames_drawn(pilot) == 0 and loudness(pilot) == 0.5
    pilot.app.redraw()
    pilot.frame()
    assert pygame.image.tobytes(pilot.app.window.surface, "RGB") == before


def test_a_screen_without_a_landscape_rests_and_keeps_none_in_memory(pilot):
    panorama = weakref.ref(pilot.app.ambience._panorama)
    pilot.go(To.SETTINGS)
    assert frames_drawn(pilot) == 0 and panorama() is None


@pytest.mark.parametrize("name", VIEWS)
def test_a_landscape_fills_a_window_of_any_shape_and_moves(pilot, name):
    for size in ((500, 150), (200, 300)):
        panorama, pictures = Panorama(name, cropped(name, size)), []
        for now in (0, 1):
            window = pygame.Surface(size)
            window.fill((0, 255, 0))
            panorama.draw(window, window.get_rect(), now)
            assert not pygame.mask.from_threshold(window, (0, 255, 0), (9, 9, 9)).count()
            pictures.append(pygame.image.tobytes(window, "RGB"))
        assert pictures[0] != pictures[1]


def test_text_can_be_read_anywhere_on_the_backdrop(pilot):
    pixels = pygame.image.tobytes(sprites.load("landscapes/backdrop.jpg"), "RGB")
    colours = set(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))
    brightest = max(colours, key=lambda colour: contrast(colour, theme.BLACK))
    for colour in (theme.TEXT, theme.MUTED, theme.GOLD, theme.GOOD, theme.BAD):
        assert contrast(colour, brightest) >= 4.5


def test_the_music_fades_in_on_the_menu_and_out_when_it_is_left(pilot):
    assert 0 < loudness(pilot, after=0.5) < 0.25 and loudness(pilot) == 0.5
    pilot.go(To.SETTINGS)
    assert 0 < loudness(pilot, after=0.2) < 0.5 and loudness(pilot) == 0


def test_the_music_comes_and_goes_without_the_calls_that_can_freeze_the_window(pilot, monkeypatch):
    monkeypatch.delattr(pygame.mixer.music, "pause")
    monkeypatch.delattr(pygame.mixer.music, "unpause")
    assert loudness(pilot) == 0.5
    pilot.send(pygame.WINDOWFOCUSLOST)
    assert loudness(pilot) == 0 and not pygame.mixer.music.get_busy()
    pilot.send(pygame.WINDOWFOCUSGAINED)
    assert loudness(pilot) == 0.5


@pytest.mark.parametrize("tune, other", [("menu", "map"), ("map", "menu")])
def test_a_tune_takes_up_where_it_left_off_even_past_its_loop_point(
    pilot, monkeypatch, tune, other
):
    starts = []
    monkeypatch.setattr(pygame.mixer.music, "play", lambda loops, start: starts.append(start))
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 40_000)
    music = Music(Audio())
    for wanted in (tune, tune, tune, other):
        music.step(1, wanted)
        music.silence()
    length = pygame.mixer.Sound(asset(f"sounds/music/{tune}.ogg")).get_length()
    assert starts == pytest.approx([0, 40, 80 - length, 0], abs=0.01)


def test_the_music_has_its_own_volume_and_obeys_mute(pilot):
    pilot.set(volume=0, music_volume=75)
    assert loudness(pilot) == 0.75
    pilot.key("ctrl+m")
    assert loudness(pilot, after=0) == 0


def test_a_new_music_volume_is_heard_for_a_moment_where_it_is_set(pilot):
    pilot.go(To.SETTINGS)
    pilot.set(music_volume=25)
    assert loudness(pilot) == 0.25 and loudness(pilot) == 0


def test_the_audio_device_is_not_opened_before_the_first_frame(launch):
    pygame.mixer.quit()
    pilot = launch()
    assert not pygame.mixer.get_init()
    pilot.frame()
    assert pygame.mixer.get_init()


def test_each_piece_takes_with_a_sound_of_its_own():
    assert len({capture_sound(kind) for kind in Kind}) == len(Kind)
