"""A question or a notice over the scene beneath."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.scenes.places import ToDialog
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, GAP, Box, centred, cut_top, grid, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Action, Heading, Label, Panel, Widget, Words

_WIDTH, _MARGIN = 560, 28
_LONGEST_QUESTION = 3  # answers; a dialog with more is a menu, and they have icons
# By the answer's English, so that it has the same icon in every menu.
_ICONS = {
    "Show the moves": "list",
    "Hide the moves": "list",
    "Notation: {name}": "list",
    "Flip": "flip",
    "Offer draw": "comment",
    "Resign": "flag",
    "Reference": "book",
    "Keys": "keyboard",
    "Rematch": "swords",
    "Play on from here": "swords",
    "Retry mistakes": "undo",
    "Guess the move": "hint",
    "Mirror the game": "mirror",
    "Game details": "edit",
    "Diagram": "file",
    "Rename": "edit",
    "Take off the shelf": "trash",
    **dict.fromkeys(("Show the answers", "Solve as problems"), "hint"),
    **dict.fromkeys(("Save as one PGN", "Save the {count} listed"), "download"),
    **dict.fromkeys(("Show the deal", "Hide the deal"), "cards"),
    **dict.fromkeys(("Save or copy", "Save", "Save as", "Save PGN", "Save FEN"), "download"),
    **dict.fromkeys(("Copy PGN", "Copy in {notation}", "Copy DhtmlXQ", "Copy FEN"), "copy"),
}


class DialogScreen(Screen):
    """A title, a text and a button for each answer. Any answer closes it first."""

    overlay = True

    def __init__(self, context: ScreenContext, place: ToDialog) -> None:
        super().__init__(context)
        self.title, self.text, self.answers, default = place
        self._default = 0 if default is None and len(self.answers) <= 2 else default

    def build(self, area: Box) -> Iterator[Widget]:
        down = (len(self.answers) + 1) // 2
        buttons = down * (BUTTON_HEIGHT + GAP) - GAP
        room = _WIDTH - 2 * _MARGIN
        text = min(340, self.app.canvas.paragraph_height(str(self.text), room, theme.BODY))
        box = centred(area, _WIDTH, 2 * _MARGIN + 44 + text + 22 + buttons)
        yield Panel(box, radius=16, rim=theme.BRASS)
        inner = inset(box, _MARGIN)
        yield Heading(cut_top(inner, 36, 8), self.title, 30, theme.GOLD, "left")
        yield Label(cut_top(inner, text, 22), self.text, wrapped=True)
        cells = grid(inner, 2, down)
        if len(self.answers) % 2:
            cells[-2].union_ip(cells[-1])
        for index, (cell, (label, action)) in enumerate(zip(cells, self.answers, strict=False)):
            answer, is_default = partial(self._answer, action), index == self._default
            yield Button(cell, label, answer, symbol=self._icon_of(label), primary=is_default)

    def _icon_of(self, label: Words) -> str | None:
        is_menu = len(self.answers) > _LONGEST_QUESTION
        return _ICONS.get(label.template) if is_menu and isinstance(label, Phrase) else None

    def _answer(self, action: Action | None) -> None:
        self.back()
        if action:
            action()
