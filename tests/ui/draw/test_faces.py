"""The faces, as they reach the screen."""

from itertools import combinations

import pygame
import pytest

from game.bot.characters import Mood, characters
from game.ui.draw import faces, sprites
from game.ui.draw.faces import draw_face, draw_medallion, draw_portrait
from game.ui.draw.layout import Box

FACES = [*(character.id for character in characters()), "rival"]
MAGENTA = (255, 0, 255)


@pytest.fixture
def canvas(pilot):
    pilot.app.canvas.surface.fill(MAGENTA)
    return pilot.app.canvas


def test_each_mood_of_each_face_differs_from_the_others_at_sixty_pixels(canvas):
    def small(face, mood):
        draw_medallion(canvas, face, mood, (100, 100), 60 / canvas.scale)
        return canvas.surface.subsurface(canvas.pixels(Box(60, 60, 80, 80))).copy()

    for face in FACES:
        for one, other in combinations([small(face, mood) for mood in Mood], 2):
            alike = pygame.mask.from_threshold(one, 0, (48, 48, 48, 255), other).count()
            assert one.width * one.height - alike > 150, face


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


def test_a_face_is_loaded_once_until_many_large_ones_push_it_out(canvas, monkeypatch):
    loaded, load = [], sprites.load
    monkeypatch.setattr(sprites, "load", lambda name: loaded.append(name) or load(name))
    monkeypatch.setattr(faces, "_cache", {})
    for _ in range(2):
        draw_face(canvas, "guard", Mood.CALM, (100, 100), 90)
    assert loaded == ["faces/140/guard_calm.webp"]
    for face in FACES:
        draw_face(canvas, face, Mood.BEATEN, (400, 400), 600)
    draw_face(canvas, "guard", Mood.CALM, (100, 100), 90)
    assert loaded.count("faces/140/guard_calm.webp") == 2
