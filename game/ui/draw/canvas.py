"""Drawing in layout units onto a surface of any size."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeAlias, TypeVar

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game import language
from game.profile.settings import BoardStyle, Finish, PieceSet
from game.rules import Piece
from game.ui.draw import shapes, sprites, theme
from game.ui.draw.cache import PICTURES
from game.ui.draw.layout import SMALLEST_AREA, Box, Spot
from game.ui.draw.loader import Loader
from game.ui.draw.text.lettering import can_letter, lettered, lettered_width
from game.ui.draw.text.typesetter import Typesetter
from game.ui.draw.theme import BoardTheme, Colour

Align: TypeAlias = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.38
# Fonts differ in width by about a fifth. Text that is too wide for its box first shrinks, is then
# condensed to make up for a wide font, and is cut short only if it still does not fit.
_SMALLEST_SHARE = 0.76  # of its size
_SMALLEST_HEADING = 0.55  # a heading only shrinks, and below this share counts as cut short
_SMALLEST_PIXELS = 9
_CONDENSED = (0.95, 0.9, 0.85, 0.8)  # of its width


class _TextFit(NamedTuple):
    """A way to set a text: its size, and how much it is condensed."""

    pixels: int
    width_scale: float = 1.0


T = TypeVar("T", bound=Hashable)


class Canvas:
    """What every widget draws on. It scales layout units to pixels, and fits text to its box.

    Screens are laid out in units, so one layout serves every window and stays sharp in each. The
    canvas also carries the player's choice of board, pieces and text size.
    """

    def __init__(self, surface: Surface, typesetter: Typesetter) -> None:
        self.typesetter = typesetter
        self.text_scale = 1.0
        self.piece_set = PieceSet.TRADITIONAL
        self.finish = Finish.IVORY
        self.board_theme: BoardTheme = theme.BOARD_THEMES[BoardStyle.BOXWOOD]
        self.cut_short: list[str] = []  # the texts of this frame that did not fit
        self.loader = Loader()
        self._sprites_seen: set[str] = set()
        self.resize(surface)

    def resize(self, surface: Surface) -> None:
        """Draw on `surface` from now on, at the scale that fits the smallest layout into it."""
        PICTURES.clear()  # what was made for the old size is of no more use
        self.surface = surface
        self.size = width, height = surface.size
        # A tiling window manager may ignore the window's smallest size.
        self.scale = max(0.5, min(width / SMALLEST_AREA[0], height / SMALLEST_AREA[1]))
        self.area = FRect((0, 0), SMALLEST_AREA).union(
            (0, 0, width / self.scale, height / self.scale)
        )

    def px(self, units: float) -> int:
        """A length in layout units, as whole pixels."""
        return round(units * self.scale)

    def pixels(self, box: Box) -> Rect:
        """A box as pixels. Its edges are rounded, not its size, so neighbours leave no gap."""
        scale = self.scale
        left, top = round(box.x * scale), round(box.y * scale)
        return Rect(left, top, round(box.right * scale) - left, round(box.bottom * scale) - top)

    def picture(self, name: str, inputs: Hashable, paint: Callable[[], Surface]) -> Surface:
        """The picture kept as `name`, which is painted again only if its `inputs` change."""
        if image := PICTURES.get(name, inputs):
            return image
        misses, image = self.loader.misses, paint()
        return PICTURES.put(name, image, inputs) if self.loader.misses == misses else image

    def layer(
        self, name: str, box: Box, inputs: Hashable, draw: Callable[[], None], lags: bool = False
    ) -> None:
        """Let `draw` draw within `box`, and repeat its pixels until `inputs` or the look change.

        One that `lags` changes a frame late, since the frame of a move has enough to do.
        """
        rect = self.pixels(box).clip(self.surface.get_rect())
        inputs = (tuple(rect), self._look(), inputs)
        kept = PICTURES.inputs_of(name)
        is_stale = kept and kept != inputs and kept[:2] == inputs[:2]
        if lags and is_stale and self.loader.puts_off(name):
            inputs = kept
        if image := PICTURES.get(name, inputs):
            self.surface.blit(image, rect)
            return
        draw()
        if self.loader.misses:  # even an earlier one, since a layer holds what lies beneath it
            return
        image = PICTURES.take(name)
        if not image or image.size != rect.size:
            image = Surface(rect.size, 0, self.surface)
        image.blit(self.surface, (0, 0), rect)
        PICTURES.put(name, image, inputs)

    def patch_layer(
        self,
        name: str,
        box: Box,
        inputs: T,
        patches: Callable[[T], Sequence[tuple[Box, Callable[[], None]]]],
    ) -> None:
        """Bring a `layer` up to date cheaply. Call this just before it.

        `patches` is given the old inputs, and returns each box that differs with what draws it.
        With none, the layer is left to be drawn whole.
        """
        rect, clip = self.pixels(box).clip(self.surface.get_rect()), self.surface.get_clip()
        kept, wanted = PICTURES.inputs_of(name), (tuple(rect), self._look(), inputs)
        if not kept or kept == wanted or kept[:2] != wanted[:2] or not (parts := patches(kept[2])):
            return
        image = PICTURES.take(name)
        assert image
        for part, draw in parts:
            area = self.pixels(part).clip(rect)
            self.surface.set_clip(area.clip(clip))
            draw()
            image.blit(self.surface, area.move(-rect.x, -rect.y), area)
        self.surface.set_clip(clip)
        if not self.loader.misses:
            PICTURES.put(name, image, wanted)

    def offscreen(
        self, name: str, size: Spot, inputs: Hashable, draw: Callable[[], None]
    ) -> Surface:
        """As `layer`, but `draw` draws from (0, 0) on a clear picture, which can then be turned."""

        def paint() -> Surface:
            window, image = self.surface, Surface(tuple(map(self.px, size)), pygame.SRCALPHA)
            self.surface = image
            try:
                draw()
            finally:
                self.surface = window
            return image

        return self.picture(name, (size, self._look(), inputs), paint)

    def blit(self, image: Surface, centre: Spot | Vector2, opacity: float = 1.0) -> None:
        """Draw `image`, unscaled, with its middle on `centre`."""
        shapes.set_opacity(image, opacity)
        x, y = self.px(centre[0]), self.px(centre[1])
        self.surface.blit(image, (x - image.width // 2, y - image.height // 2))

    def fill(self, box: Box, colour: Colour) -> None:
        self._fill(self.pixels(box), colour)

    def panel(
        self,
        box: Box,
        colour: Colour | None = theme.PANEL,
        border: Colour | None = theme.BORDER,
        radius: float = 12,
        weight: float = 1,
    ) -> None:
        """Draw a rounded box. Only its corners are smoothed, so any size costs little."""
        rect = self.pixels(box)
        r = min(self.px(radius), rect.w // 2, rect.h // 2)
        if r < 1:
            return
        if colour:
            self._draw_corners(rect, shapes.rounded_square(2 * r, r, colour))
            self._fill(rect.inflate(0, -2 * r), colour)
            for y in (rect.top, rect.bottom - r):
                self._fill(Rect(rect.x + r, y, rect.w - 2 * r, r), colour)
        if border:
            w = max(1, self.px(weight))
            self._draw_corners(rect, shapes.rounded_square(2 * r, r, border, w))
            for y in (rect.top, rect.bottom - w):
                self._fill(Rect(rect.x + r, y, rect.w - 2 * r, w), border)
            for x in (rect.left, rect.right - w):
                self._fill(Rect(x, rect.y + r, w, rect.h - 2 * r), border)

    def glow(self, box: Box, colour: Colour = theme.GOLD, spread: float = 11) -> None:
        """Draw a soft light around `box`, to go beneath what is chosen or active."""
        self.blit(
            shapes.glow((self.px(box.w), self.px(box.h)), self.px(spread), colour), box.center
        )

    def circle(
        self,
        centre: Spot | Vector2,
        radius: float,
        colour: Colour,
        width: float = 0,
        opacity: float = 1.0,
    ) -> None:
        """Draw a smooth disc, or a ring if it has a `width`."""
        r, line = max(1, self.px(radius)), max(1, self.px(width)) if width else 0
        self.blit(shapes.rounded_square(2 * r, r, colour, line), centre, opacity)

    def polygon(self, corners: Sequence[Vector2], colour: Colour, opacity: float = 1.0) -> None:
        image, place = shapes.polygon([corner * self.scale for corner in corners], colour)
        image.set_alpha(round(255 * opacity))
        self.surface.blit(image, place)

    def sprite(
        self,
        name: str,
        centre: Spot | Vector2,
        height: float,
        tint: Colour | None = None,
        opacity: float = 1.0,
        squeeze: float = 1.0,
    ) -> None:
        """Draw the file `name` of sprites/, scaled to `height`, at `squeeze` of its width."""
        key = name, self.px(height), tint
        # One that has been seen would flicker if it came late, as a piece is lifted or resized.
        can_wait = self.loader.is_busy and name not in self._sprites_seen
        if image := self.loader.fetch(key, partial(sprites.load_scaled, *key), can_wait=can_wait):
            self._sprites_seen.add(name)
            if squeeze < 1:
                narrow = max(1, round(image.width * squeeze)), image.height
                image = pygame.transform.smoothscale(image, narrow)
            self.blit(image, centre, opacity)

    def icon(
        self, name: str, centre: Spot | Vector2, size: float, colour: Colour = theme.TEXT
    ) -> None:
        self.sprite(f"icons/{name}.png", centre, size, colour)

    def piece(
        self,
        piece: Piece,
        centre: Spot | Vector2,
        size: float,
        opacity: float = 1.0,
        piece_set: PieceSet | None = None,
        finish: Finish | None = None,
        plain: bool = False,
        squeeze: float = 1.0,
    ) -> None:
        """Draw a piece in the player's chosen set and finish, unless others are given.

        One that is face down bears an emblem of how it moves, unless it is to be `plain`.
        """
        piece_set = piece_set or self.piece_set
        name = sprites.piece_file(piece, piece_set, finish or self.finish)
        # The sprite's face sits a little above its middle, to leave room for the edge beneath.
        self.sprite(name, (centre[0], centre[1] + size * 0.023), size, None, opacity, squeeze)
        if piece.is_face_down and not plain:
            emblem, height = sprites.emblem_file(piece, piece_set), size * sprites.EMBLEM_SIZE
            self.sprite(emblem, centre, height, sprites.EMBLEM_TINT, opacity, squeeze)

    def text_width(self, text: str, size: float, bold: bool = False) -> float:
        return self.typesetter.width(text, self._sizes(size)[0], bold) / self.scale

    def text(
        self,
        text: str,
        box: Box,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> float:
        """Draw one line, centred in the height of `box`, and return its width."""
        room = max(1, self.px(box.w) + 1)
        for fit in _text_fits(self._sizes(size)):
            if self.typesetter.width(text, fit.pixels, bold) * fit.width_scale <= room:
                break
        else:
            self.cut_short.append(text)
            fit = _TextFit(fit.pixels)
            text = self.typesetter.shortened(text, fit.pixels, bold, room)
        return self._draw_line(text, box, fit, colour, bold, align)

    def heading(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        outline: Colour | None = None,
    ) -> float:
        """As `text`, in our own lettering. If that lacks a letter, it is ordinary bold text."""
        if not can_letter(text):
            return self.text(text, box, min(size / self.text_scale, box.h), colour, True, align)
        fitting = min(size, box.w / max(lettered_width(text), 0.1))
        if fitting < size * _SMALLEST_HEADING:
            self.cut_short.append(text)
        pixels = int(fitting * self.scale)
        width = pixels / self.scale * lettered_width(text)
        x = {"left": box.x + width / 2, "centre": box.centerx, "right": box.right - width / 2}
        self.blit(lettered(text, pixels, colour, outline), (x[align], box.centery))
        return width

    def fits(self, text: str, width: float, size: float) -> bool:
        """Whether shrinking is enough to fit a line. If not, a shorter wording may look better."""
        return self.typesetter.width(text, self._sizes(size)[-1], False) <= self.px(width)

    def shortened(self, text: str, width: float, size: float, bold: bool = False) -> str:
        """`text`, cut short with an ellipsis if it is wider than `width`."""
        if self.text_width(text, size, bold) <= width:
            return text
        return self.typesetter.shortened(text, self._sizes(size)[0], bold, self.px(width))

    def lines(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """Wrap `text` into lines no wider than `width`."""
        return self.typesetter.lines(text, self._sizes(size)[0], bold, self.px(width))

    def row_starts(self, paragraph: str, width: float, size: float) -> tuple[int, ...]:
        """The index at which each wrapped row of `paragraph` starts, for text being edited."""
        return self.typesetter.row_starts(paragraph, self._sizes(size)[0], self.px(width))

    def line_height(self, size: float) -> float:
        return self._sizes(size)[0] * LINE_HEIGHT / self.scale

    def paragraph_height(self, text: str, width: float, size: float, bold: bool = False) -> float:
        return len(self.lines(text, width, size, bold)) * self.line_height(size)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> float:
        """Draw wrapped text from the top of `box`, and return the height used."""
        room = max(1, self.px(box.w))
        for fit in _text_fits(self._sizes(size)):
            pixels, width_scale = fit
            lines = self.typesetter.lines(text, pixels, bold, int(room / width_scale))
            height = pixels * LINE_HEIGHT / self.scale
            fitting = max(1, int(box.h / height + 0.15))
            if len(lines) <= fitting:
                break
        else:
            self.cut_short.append(text)
            fit = _TextFit(pixels)
            *lines, last = self.typesetter.lines(text, pixels, bold, room)[:fitting]
            lines.append(self.typesetter.shortened(last, pixels, bold, room))
        for number, line in enumerate(lines):
            row = FRect(box.x, box.y + number * height, box.w, height)
            self._draw_line(line, row, fit, colour, bold, align)
        return len(lines) * height

    def centred_paragraph(self, text: str, box: Box, size: float, colour: Colour) -> float:
        """Draw wrapped text in the middle of the height of `box`, and return the height used."""
        slack = max(0, box.h - self.paragraph_height(text, box.w, size))
        return self.paragraph(text, box.inflate(0, -slack), size, colour)

    def _look(self) -> Hashable:
        """All the settings that a kept picture depends on."""
        pieces, spoken = (self.piece_set, self.finish), language.current().code
        return self.size, self.typesetter, self.text_scale, pieces, self.board_theme, spoken

    def _sizes(self, size: float) -> range:
        """The pixel sizes to try, largest first."""
        return _pixel_sizes(size * self.scale, self.text_scale)

    def _draw_line(
        self, text: str, box: Box, fit: _TextFit, colour: Colour, bold: bool, align: Align
    ) -> float:
        pixels, width_scale = fit
        image = self.typesetter.render(text, pixels, bold, colour, width_scale)
        rect = self.pixels(box)
        width = round(self.typesetter.width(text, pixels, bold) * width_scale)
        slack = {"left": 0, "centre": (rect.w - width) // 2, "right": rect.w - width}[align]
        margin = (image.width - width) // 2
        self.surface.blit(image, (rect.x + slack - margin, rect.centery - pixels))
        return width / self.scale

    def _fill(self, rect: Rect, colour: Colour) -> None:
        if rect.w > 0 and rect.h > 0:
            pygame.draw.rect(self.surface, colour, rect)

    def _draw_corners(self, rect: Rect, tile: Surface) -> None:
        r = tile.width // 2
        tile.set_alpha(255)
        for x, from_x in ((rect.left, 0), (rect.right - r, r)):
            for y, from_y in ((rect.top, 0), (rect.bottom - r, r)):
                self.surface.blit(tile, (x, y), (from_x, from_y, r, r))


@lru_cache(64)
def _pixel_sizes(pixels: float, text_scale: float) -> range:
    largest, smallest = (
        max(_SMALLEST_PIXELS, round(pixels * n)) for n in (text_scale, _SMALLEST_SHARE)
    )
    return range(largest, smallest - 1, -1)


@lru_cache(64)
def _text_fits(sizes: range) -> tuple[_TextFit, ...]:
    """The ways to set a text, best first."""
    return (*map(_TextFit, sizes), *(_TextFit(sizes[-1], share) for share in _CONDENSED))
