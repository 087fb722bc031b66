"""One line of typed text, and the clipboard."""

from collections.abc import Callable

import pygame

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, inset
from game.ui.draw.text.typesetter import printable
from game.ui.widgets.basic import Action, Fixture, State, Words

_LONGEST = 400


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy_to_clipboard(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True


class TextField(Fixture):
    takes_text = True

    def __init__(
        self, prompt: Words, on_enter: Action, on_change: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__()
        self.text = ""
        self.longest = _LONGEST
        self._composing = ""
        self._suggested = False
        self._prompt = prompt
        self._on_enter = on_enter
        self._on_change = on_change

    def suggest(self, text: str) -> None:
        """Offer `text`, which the first letter typed replaces."""
        self.text, self._suggested = text, True

    def type_text(self, text: str) -> None:
        self._become(("" if self._suggested else self.text) + printable(text))

    def compose(self, text: str) -> None:
        self._composing = printable(text)

    def key(self, name: str) -> bool:
        match name:
            case "backspace":
                self._become(self.text[:-1])
            case "delete":
                self._become("")
            case "ctrl+a":
                self.suggest(self.text)
            case "ctrl+v":
                self.type_text(clipboard_text().strip())
            case "enter":
                self._on_enter()
            case _:
                # Letters arrive as text; here they must only not act as shortcuts.
                return len(name) == 1 or name == "space"
        return True

    def draw(self, canvas: Canvas, state: State) -> None:
        editing = State.EDITING in state
        canvas.panel(self.box, theme.LACQUER, theme.GOLD if editing else theme.BORDER, 10, 2)
        replaced = self._suggested and self._composing
        inner, shown = inset(self.box, 14, 0), ("" if replaced else self.text) + self._composing
        while canvas.text_width(shown, theme.BODY) > inner.w:
            shown = shown[1 + len(shown) // 16 :]
        if not shown:
            canvas.text(str(self._prompt), inner.move(4, 0), colour=theme.MUTED)
        if shown and self._suggested and not replaced:
            marked = Box(
                inner.x - 2, inner.y + 9, canvas.text_width(shown, theme.BODY) + 4, inner.h - 18
            )
            canvas.fill(marked, theme.SELECTED)
        width = canvas.text(shown, inner)
        if self._composing:
            unfinished = min(width, canvas.text_width(self._composing, theme.BODY))
            line = Box(inner.x + width - unfinished, inner.centery + 12, unfinished, 2)
            canvas.fill(line, theme.GOLD)
        if editing:
            canvas.fill(Box(inner.x + width + 1, inner.centery - 11, 2, 22), theme.GOLD)

    def _become(self, text: str) -> None:
        self.text, self._suggested = text[: self.longest], False
        self._on_change()
