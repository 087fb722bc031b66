"""One landscape at one size. Everything in it moves as a function of the time alone."""

import math
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.draw import shapes, sprites
from game.ui.draw.loader import stretched
from game.ui.draw.theme import Colour
from game.ui.scenery.landscapes import SHEET, VIEWS, lights, placement

_MIST_BANKS = ((452, 760, 5.0), (486, 900, -3.5), (410, 620, 8.0))  # of mist: y, width and speed
_FLOCK = ((0, 0), (-34, -15), (-42, 17), (-76, -27), (-88, 30))
_STARS, _SKY = 260, 330  # their number, and how far down the sheet they reach
_POSES = 10  # of a wingbeat, and of a tumbling leaf
_GLINT, _FIRELIGHT = (255, 244, 214), (255, 170, 70)


class Light(NamedTuple):
    """How a landscape is lit, for a screen that wants it darker or quieter."""

    tint: Colour = (255, 255, 255)
    stars: float = 0  # the share of them that have come out
    is_still: bool = False  # so that it asks for no frames
    shade: tuple[tuple[int, ...], ...] = ()  # rows of greys; the tint is then the mist's alone


FULL_LIGHT = Light()


class Panorama:
    """A painting with mist, birds, lights and particles moving over it.

    Nothing is simulated: each place is worked out from the time, so frames can be skipped freely.
    """

    def __init__(
        self,
        name: str,
        painting: Surface,
        light: Light = FULL_LIGHT,
        last: "Panorama | None" = None,
    ) -> None:
        """`painting` is the landscape `name`, cropped. It takes over the surface of the `last`."""
        self.name, self.size = name, painting.size
        self._style = style = VIEWS[name]
        self._painting = painting
        self._lit: Surface = last._lit if last and last.size == self.size else Surface(self.size)
        self._scale, self._left, self._top = placement(self.size)
        self._lights = lights(name)
        mist = sprites.load("landscapes/mist.png")
        mist.fill(style.mist, special_flags=pygame.BLEND_RGB_MULT)
        self._mist = [self._mist_bank(mist, width) for _, width, _ in _MIST_BANKS]
        self._wings = [self._bird(style.birds, n) for n in range(_POSES)] if style.birds else []
        self._ovals: dict[tuple[int, int, int, Colour], Surface] = {}
        self._halos: dict[int, Surface] = {}
        rng = Random(name)
        # Each particle has a start on the sheet and a nearness, all from 0 to 1.
        self._particles = [[rng.random() for _ in range(3)] for _ in range(style.particles.number)]
        self.set_light(light)

    def set_light(self, light: Light) -> None:
        self.light = light
        if light.shade:
            pygame.transform.smoothscale(_greys(light.shade, self._lit), self.size, self._lit)
        else:
            self._lit.fill(light.tint)
        self._lit.blit(self._painting, special_flags=pygame.BLEND_RGB_MULT)
        rng = Random(1)
        for _ in range(round(_STARS * light.stars)):
            x, height, size = rng.uniform(0, SHEET[0]), rng.random(), rng.choice((2, 2, 3, 4))
            self._blit(
                self._lit, self._oval(size, size, 0, _GLINT), x, _SKY * height, 1 - height**3
            )

    def draw(self, window: Surface, rect: Rect, now: float) -> None:
        window.blit(stretched(self._lit, rect.size), rect)
        if self.light.is_still or rect.size != self.size:
            return
        surface = window.subsurface(rect)
        self._draw_lights(surface, now)
        for n, (image, (y, width, speed)) in enumerate(zip(self._mist, _MIST_BANKS, strict=True)):
            x = _wrapped(500 * n + 300 + speed * now, SHEET[0], width / 2)
            opacity = (0.5 + 0.15 * math.sin(now / 5 + 2 * n)) * min(self.light.tint) / 255
            self._blit(surface, image, x, y, opacity)
        if self._wings:
            self._draw_birds(surface, now)
        self._draw_particles(surface, now)

    def _draw_lights(self, surface: Surface, now: float) -> None:
        for n, (x, y) in enumerate(self._lights["glints"]):
            phase = now * (0.7 + n % 5 * 0.12) + n * 2.4
            image = self._oval(5 + (y - 440) / 16, 1.8, 0, _GLINT)
            self._blit(surface, image, x - 3 * math.cos(phase), y, 0.6 * math.sin(phase))
        for n, (x, y, size) in enumerate(self._lights["fires"]):
            flicker = math.sin(now * 4.3 + n * 1.7) + math.sin(now * 2.3 + n)
            self._blit(surface, self._halo(size), x, y, 0.55 + 0.2 * flicker)
            rise = (now / 2.6 + n * 0.37) % 1
            spark = x + size * rise * math.sin(5 * rise + n), y - 8 * size * rise
            self._blit(surface, self._oval(2, 2, 0, _FIRELIGHT), *spark, 1 - rise)

    def _draw_birds(self, surface: Surface, now: float) -> None:
        lead = _wrapped(640 + 21 * now, SHEET[0], 200)
        for n, (behind, aside) in enumerate(_FLOCK):
            y = 270 + aside + 34 * math.sin(lead / 260) + 3 * math.sin(now * 0.8 + n)
            pose = int((now * 0.9 + n * 0.23) * _POSES) % _POSES
            self._blit(surface, self._wings[pose], lead + behind, y, 0.9)

    def _draw_particles(self, surface: Surface, now: float) -> None:
        colours, _, (length, breadth), (across, down) = self._style.particles
        for n, (start_x, start_y, nearness) in enumerate(self._particles):
            pace, sway = 0.5 + 0.7 * nearness, math.sin(now * (0.5 + start_y / 2) + n)
            x = _wrapped(start_x * SHEET[0] + pace * (across * now + 16 * sway), SHEET[0], 20)
            y = _wrapped(start_y * SHEET[1] + pace * down * now, SHEET[1], 20)
            turn = 0 if length == breadth else round(sway * 5 + n) % _POSES
            image = self._oval(length * pace, breadth * pace, turn, colours[n % len(colours)])
            self._blit(surface, image, x, y, 0.5 + 0.3 * nearness + 0.2 * sway)

    def _blit(self, surface: Surface, image: Surface, x: float, y: float, opacity: float) -> None:
        if opacity > 0:
            image.set_alpha(round(255 * opacity))
            x, y = self._left + x * self._scale, self._top + y * self._scale
            surface.blit(image, (x - image.width / 2, y - image.height / 2))

    def _pixels(self, units: float) -> int:
        return max(1, round(units * self._scale))

    def _mist_bank(self, mist: Surface, width: float) -> Surface:
        return pygame.transform.smoothscale(mist, (self._pixels(width), self._pixels(width / 8)))

    def _bird(self, colour: Colour, pose: int) -> Surface:
        lift = math.cos(math.tau * pose / _POSES)
        wing = [
            (0, -0.6),
            (5, -3 - 2.5 * lift),
            (13, -1 - 6 * lift),
            (5, -0.6 - 2 * lift),
            (0, 2.4),
        ]
        large = shapes.transparent((104, 72), colour)
        for side in (-4, 4):
            pygame.draw.polygon(large, colour, [(52 + side * x, 36 + 4 * y) for x, y in wing])
        return pygame.transform.smoothscale(large, (self._pixels(26), self._pixels(18)))

    def _oval(self, length: float, breadth: float, turn: int, colour: Colour) -> Surface:
        key = long, broad, _, _ = self._pixels(length), self._pixels(breadth), turn, colour
        if key not in self._ovals:
            large = shapes.transparent((4 * long, 4 * broad), colour)
            pygame.draw.ellipse(large, colour, large.get_rect())
            large = pygame.transform.rotate(large, 180 * turn / _POSES)
            self._ovals[key] = pygame.transform.smoothscale_by(large, 0.25)
        return self._ovals[key]

    def _halo(self, size: int) -> Surface:
        if size not in self._halos:
            self._halos[size] = shapes.glow((0, 0), self._pixels(4 * size), _FIRELIGHT).copy()
        return self._halos[size]


def _greys(rows: tuple[tuple[int, ...], ...], like: Surface) -> Surface:
    image = Surface((len(rows[0]), len(rows)), 0, like)
    for y, row in enumerate(rows):
        for x, grey in enumerate(row):
            image.set_at((x, y), (grey, grey, grey))
    return image


def _wrapped(place: float, length: float, margin: float) -> float:
    """What drifts off one side of the sheet by `margin` comes back on the other."""
    return (place + margin) % (length + 2 * margin) - margin
