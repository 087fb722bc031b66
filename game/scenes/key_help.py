"""The list of keys."""

from collections.abc import Iterator

from game.language import Phrase
from game.scenes.screen import Screen, page
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_left, cut_top, inset
from game.ui.widgets.basic import Label, Panel, Widget, Words

_KEYS: dict[Phrase, list[tuple[Words, Phrase]]] = {
    Phrase("Everywhere"): [
        ("Tab", Phrase("Move between the controls")),
        (Phrase("Arrows"), Phrase("Move in a list, or on the board")),
        ("Enter", Phrase("Press a button; pick up or put down")),
        ("Esc", Phrase("Back")),
        ("F1", Phrase("Reference")),
        ("F11", Phrase("Full screen")),
        ("Ctrl+M", Phrase("Sound on or off")),
        ("Ctrl+O", Phrase("Open a file")),
        ("Ctrl+V", Phrase("Paste a game")),
        ("Delete", Phrase("Delete a game, or clear a point")),
        ("C", Phrase("Continue, from the menu")),
        ("?", Phrase("Keys")),
    ],
    Phrase("At the board"): [
        ("C2=5, h2e2", Phrase("Type a move, then Enter")),
        (Phrase("Arrows"), Phrase("Step through the moves")),
        ("Home, End", Phrase("First and last move")),
        ("Ctrl+Z", Phrase("Undo")),
        ("Ctrl+H", Phrase("Hint")),
        ("Ctrl+F", Phrase("Flip")),
        ("Ctrl+D", Phrase("Offer draw")),
        ("Ctrl+R", Phrase("Resign")),
        ("Ctrl+P", Phrase("Pause and settings")),
        ("Ctrl+S", Phrase("Save or copy")),
        ("Ctrl+C", Phrase("Copy PGN")),
        ("Ctrl+Shift+C", Phrase("Copy FEN")),
        (Phrase("Space"), Phrase("Auto-play")),
    ],
}


class KeyHelp(Screen):
    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Keys"))
        for box, (title, keys) in zip(columns(area, 2, 16), _KEYS.items(), strict=True):
            yield Panel(box)
            inner = inset(box, 22, 16)
            yield Label(cut_top(inner, 40), title, theme.LARGE, bold=True)
            for key, meaning in keys:
                row = cut_top(inner, 41, 0)
                yield Label(cut_left(row, 130), key, 16, theme.GOLD, bold=True)
                yield Label(row, meaning, 16)
