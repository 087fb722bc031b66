"""A game's players, event, date and result."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.scenes.places import ToDetails
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, columns, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Label, Panel, Widget, caption

_ROWS = (
    {"Red": Phrase("Red player"), "Black": Phrase("Black player")},
    {"Event": Phrase("Event"), "Site": Phrase("Venue")},
    {"Date": Phrase("Date"), "Round": Phrase("Round")},
    {"Title": Phrase("Title")},
)
_PROMPTS = {"Date": Phrase("Year.month.day")}
_RESULTS = (
    (Phrase("Red wins"), "1-0"),
    (Phrase("Draw"), "1/2-1/2"),
    (Phrase("Black wins"), "0-1"),
    (Phrase("No result"), "*"),
)
_SIZE = (760, 602)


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
        yield Label(cut_top(area, 36, 8), Phrase("Game details"), theme.LARGE, bold=True)
        for row in _ROWS:
            cells = columns(cut_top(area, 28 + BUTTON_HEIGHT, 14), len(row), 20)
            for cell, (tag, label) in zip(cells, row.items(), strict=True):
                yield caption(cell, label)
                yield self.fields[tag].at(cell)
        yield caption(area, Phrase("Result"))
        result, choose = self._editor.tags.get("Result") or "*", partial(self._set, "Result")
        yield from choices(cut_top(area, BUTTON_HEIGHT, 26), _RESULTS, result, choose)
        done = cut_right(cut_top(area, BUTTON_HEIGHT), 200)
        yield Button(done, Phrase("Done"), self.back, primary=True)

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
