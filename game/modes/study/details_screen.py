"""A game's players, event, date and result."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.rules import Kind, Piece, Side
from game.scenes import seals
from game.scenes.places import ToDetails
from game.scenes.screen import Screen, ScreenContext
from game.ui.board.seal import Seal, draw_seal
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    centred,
    columns,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Heading, Painted, Panel, Widget, caption

_ROWS = (
    {"Red": Phrase("Red player"), "Black": Phrase("Black player")},
    {"Event": Phrase("Event"), "Site": Phrase("Venue")},
    {"Date": Phrase("Date"), "Round": Phrase("Round")},
    {"Title": Phrase("Title")},
)
_PROMPTS = {"Date": Phrase("Year.month.day")}
_RESULTS = (
    (Phrase("Red wins"), "1-0", seals.BY_WINNER[Side.RED]),
    (Phrase("Draw"), "1/2-1/2", seals.BY_WINNER[None]),
    (Phrase("Black wins"), "0-1", seals.BY_WINNER[Side.BLACK]),
    (Phrase("No result"), "*", None),
)
_GENERALS = {side.title(): Piece(side, Kind.GENERAL) for side in Side}
_SIZE = (760, 608)


class DetailsScreen(Screen):
    """A form for a game's tags. Each letter goes into the editor at once, so none is lost."""

    overlay = True  # the study beneath goes on keeping its draft

    def __init__(self, context: ScreenContext, place: ToDetails) -> None:
        super().__init__(context)
        self._editor = place.editor
        self._original = dict(place.editor.tags)
        self.fields = {tag: self._field(tag) for row in _ROWS for tag in row}
        self.focus = self.fields["Red"]

    def build(self, area: Box) -> Iterator[Widget]:
        area = centred(area, *_SIZE)
        yield Panel(area)
        area = inset(area, 28)
        yield Heading(cut_top(area, 44, 8), Phrase("Game details"), 36, align="left")
        for row in _ROWS:
            cells = columns(cut_top(area, 28 + BUTTON_HEIGHT, 12), len(row), 20)
            for cell, (tag, label) in zip(cells, row.items(), strict=True):
                if tag in _GENERALS:
                    yield Painted(cut_left(cell, 66), partial(_draw_general, _GENERALS[tag]))
                yield caption(cell, label)
                yield self.fields[tag].at(cell)
        yield caption(area, Phrase("Result"))
        result = self._editor.tags.get("Result") or "*"
        cells = columns(cut_top(area, BUTTON_HEIGHT + 6, 22), len(_RESULTS), 8)
        for cell, (label, value, seal) in zip(cells, _RESULTS, strict=True):
            choose, face = partial(self._set, "Result", value), partial(_draw_result, label, seal)
            yield Card(cell, label, choose, chosen=value == result, face=face)
        done = cut_right(cut_top(area, BUTTON_HEIGHT + 4), 200)
        yield Button(done, Phrase("Done"), self.back, primary=True, size=20)

    def _field(self, tag: str) -> TextField:
        def keep() -> None:
            self._set(tag, field.text.strip())

        field = TextField(_PROMPTS.get(tag, ""), self.back, keep)
        known = self._original.get(tag, "")
        field.text = known if known.strip("?. ") else ""  # PGN writes what is unknown as ?
        return field

    def _set(self, tag: str, value: str) -> None:
        tags = self._editor.tags | {tag: value}
        if not value and tag not in self._original:
            del tags[tag]
        with self._editor.editing(self):  # one undo takes back the whole visit
            self._editor.set_tags(tags)


def _draw_general(general: Piece, canvas: Canvas, box: Box) -> None:
    canvas.piece(general, (box.centerx, box.bottom - box.w / 2), box.w)


def _draw_result(label: Phrase, seal: Seal | None, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 9, 0)
    if seal:
        draw_seal(canvas, seal, cut_left(inner, 34, 4).center, 34)
    canvas.text(str(label), inner, 16, bold=True, align="centre")
