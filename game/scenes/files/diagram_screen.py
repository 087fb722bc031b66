"""A position as a picture, to save."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Surface

from game import language
from game.language import Phrase
from game.rules import Side
from game.scenes import keys
from game.scenes.choices import PIECE_SETS, SIDES, choice_row
from game.scenes.places import ToDiagram, ToSaveFile
from game.scenes.screen import Screen, ScreenContext, page
from game.system.tasks import in_background
from game.ui.core.scene import Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.diagram.painting import SIZE, DiagramStyle, diagram_png, paint_diagram
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_left, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.forms import Switch
from game.ui.widgets.widget import Label, Panel, State, Widget

_PANEL_WIDTH = 372


@dataclass
class DiagramPreview(Widget):
    """The diagram, shrunk to its box, or an empty panel until it is painted."""

    box: Box
    image: Surface | None

    def draw(self, canvas: Canvas, state: State) -> None:
        rect = canvas.pixels(self.box)
        if not self.image:
            canvas.panel(self.box)
            return
        shrink = partial(pygame.transform.smoothscale, self.image, rect.size)
        canvas.surface.blit(canvas.picture("diagram", (self.image, rect.size), shrink), rect)


class DiagramScreen(Screen):
    """Shows a position's picture with a choice of styles, and saves it as a PNG."""

    toasts_top = 590.0

    def __init__(self, context: ScreenContext, place: ToDiagram) -> None:
        super().__init__(context)
        settings = self.app.settings
        self._place = place
        self._drawings = place.drawings
        self._style = DiagramStyle(
            bottom=place.bottom,
            board=settings.theme,
            piece_set=settings.piece_set,
            finish=settings.finish,
            notation=self.app.formal_notation,
            language=language.current().code,
        )
        self._preview: Surface | None = None
        self._painting = ScriptPlayer(self)
        self._painting.play(self._paint())

    def shortcuts(self) -> Shortcuts:
        return {
            keys.FLIP: lambda: self._restyle(
                self._style._replace(bottom=self._style.bottom.opponent)
            ),
            keys.SHARE: self._save,
        }

    def build(self, area: Box) -> Iterator[Widget]:
        area, (width, height) = page(area), SIZE
        preview_width = min(area.h * width / height, area.w - _PANEL_WIDTH - 24)
        preview = cut_left(area, preview_width, 24)
        yield DiagramPreview(centred(preview, preview.w, preview.w * height / width), self._preview)
        yield from self.header(area, Phrase("Diagram"))
        inner = inset(area, 16, 12)
        controls = list(self._choices(inner))
        yield Panel(cut_top(area, inner.y - area.y, 14))  # as tall as the choices came out
        yield from controls
        save = None if self.request.playing else self._save
        yield Button(cut_top(area, 60), Phrase("Save PNG"), save, primary=True, size=theme.LARGE)
        size = Phrase("{width} × {height} pixels", width=width, height=height)
        yield Label(cut_top(area, 24), size, theme.SMALL, theme.MUTED, align="centre")

    def _choices(self, area: Box) -> Iterator[Widget]:
        style, restyle = self._style, self._restyle
        yield from choice_row(
            area,
            Phrase("Colours"),
            [(Phrase("In colour"), False), (Phrase("For print"), True)],
            style.for_print,
            lambda for_print: restyle(style._replace(for_print=for_print)),
        )
        yield from choice_row(
            area,
            Phrase("At the bottom"),
            [(SIDES[side], side) for side in Side],
            style.bottom,
            lambda side: restyle(style._replace(bottom=side)),
        )
        yield from choice_row(
            area,
            Phrase("Pieces"),
            [(name, piece_set) for piece_set, name in PIECE_SETS.items()],
            style.piece_set,
            lambda piece_set: restyle(style._replace(piece_set=piece_set)),
        )
        if self._place.drawings:
            row, title = cut_top(area, BUTTON_HEIGHT, 8), Phrase("Arrows and rings")
            yield Switch(row, title, self._toggle_drawings, is_on=bool(self._drawings))

    def _toggle_drawings(self) -> None:
        self._drawings = () if self._drawings else self._place.drawings
        self._restyle(self._style)

    def _restyle(self, style: DiagramStyle) -> None:
        self._style = style
        self.request.cancel()
        if not self._painting.playing:
            self._painting.play(self._paint())

    def _paint(self) -> Script:
        """One picture at a time, until the preview has caught up with the choices."""
        painted = None
        while painted != (wanted := (self._drawings, self._style)):
            self._preview = yield from in_background(
                partial(paint_diagram, self._place.position, *wanted)
            )
            painted = wanted

    def _save(self) -> None:
        def encode_and_ask_where() -> Script:
            png = yield from in_background(
                partial(diagram_png, self._place.position, self._drawings, self._style)
            )
            self.go(ToSaveFile("diagram.png", png))

        if not self.request.playing:
            self.request.play(encode_and_ask_where())
