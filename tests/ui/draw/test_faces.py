"""The faces, as they reach the screen."""

from itertools import combinations, product

import pygame
import pytest

from game.bot.characters import Mood, characters
from game.ui.draw import faces, sprites
from game.ui.draw.faces import draw_face, draw_medallion, draw_portrait
from game.ui.draw.layout import Box

FACES = [*(character.id for character in characters()), "rival"]
COMMANDERS = ["liu_bang", "han_xin", "zhang_liang", "xiang_yu"]
MOODS = dict.fromkeys(FACES, tuple(Mood)) | dict.fromkeys(
    COMMANDERS, (Mood.CALM, Mood.PLEASED, Mood.BEATEN)
)
MAGENTA = (255, 0, 255)


@pytest.fixture
def canvas(pilot):
    pilot.app.canvas.surface.fill(MAGENTA)
    return pilot.app.canvas


def small(canvas, face, mood):
    draw_medallion(canvas, face, mood, (100, 100), 60 / canvas.scale)
    return canvas.surface.subsurface(canvas.pixels(Box(60, 60, 80, 80))).copy()


def pixels_that_differ(one, other):
    alike = pygame.mask.from_threshold(one, 0, (48, 48, 48, 255), other).count()
    return one.width * one.height - alike


def test_each_mood_of_each_face_differs_from_the_others_at_sixty_pixels(canvas):
    for face, moods in MOODS.items():
        for one, other in combinations([small(canvas, face, mood) for mood in moods], 2):
            assert pixels_that_differ(one, other) > 150, face


def test_a_commander_differs_from_every_other_face_at_sixty_pixels(canvas):
    calm = {face: small(canvas, face, Mood.CALM) for face in MOODS}
    for commander in COMMANDERS:
        for face in calm.keys() - {commander}:
            assert pixels_that_differ(calm[commander], calm[face]) > 1000, (commander, face)


@pytest.mark.parametrize("commander", COMMANDERS)
def test_a_commander_has_a_file_for_each_mood_and_height(canvas, commander):
    for mood, height in product(MOODS[commander], faces.FILE_HEIGHTS):
        assert sprites.load(f"faces/{height}/{commander}_{mood}.webp").height == height


def test_a_pale_head_has_no_dark_fringe(canvas):
    head = sprites.load("faces/640/recruit_calm.webp")
    y = head.height * 23 // 42  # through the ear
    edge = next(x for x in range(head.width) if head.get_at((x, y)).a)
    assert head.get_at((edge - 2, y)).r > 120


def test_a_portrait_fills_its_box_but_for_the_corners(canvas):
    box = Box(50, 50, 300, 200)
    draw_portrait(canvas, "rider", Mood.CALM, box)
    rect, colour_at = canvas.pixels(box), canvas.surface.get_at
    assert colour_at(rect.topleft)[:3] == colour_at(rect.midright)[:3] == MAGENTA
    assert MAGENTA not in (colour_at(rect.midleft)[:3], colour_at(rect.midtop)[:3])


def test_a_face_is_loaded_once_until_many_large_ones_push_it_out(pilot, canvas, monkeypatch):
    loaded, load = [], sprites.load
    monkeypatch.setattr(sprites, "load", lambda name: loaded.append(name) or load(name))
    for _ in range(2):
        draw_face(canvas, "guard", Mood.CALM, (100, 100), 90)
    assert loaded == ["faces/140/guard_calm.webp"]
    for face, mood in product(FACES, (Mood.BEATEN, Mood.PLEASED)):
        draw_face(canvas, face, mood, (400, 400), 600)
        pilot.stack.draw()
    draw_face(canvas, "guard", Mood.CALM, (100, 100), 90)
    assert loaded.count("faces/140/guard_calm.webp") == 2
