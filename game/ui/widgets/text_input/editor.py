"""A text, a caret and a selection, and the keys that change them. It knows nothing of layout."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from game.ui.widgets.text_input.clipboard import clipboard_text, copy_to_clipboard

_LONGEST_WORD = 80  # characters that Ctrl and an arrow look through
_WORD = re.compile(r"\s*(?:\w+|\S)?")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


class ShownText(NamedTuple):
    """The text as it is drawn, with an input method's unfinished part in it."""

    text: str
    caret: int
    selected: range
    unfinished: range


class TextEditor:
    """A text of at most `longest` characters as it is edited, with its caret and selection."""

    def __init__(self, on_change: Callable[[], object], longest: int, line_break: str) -> None:
        """`line_break` takes the place of each one that is pasted."""
        self.text = ""
        self.caret = self.anchor = 0  # the selection lies between them
        self.composing = ""
        self.longest = longest
        self.on_overflow: Callable[[], object] = lambda: None
        self._on_change = on_change
        self._line_break = line_break

    @property
    def selected(self) -> range:
        return range(*sorted((self.caret, self.anchor)))

    def shown(self) -> ShownText:
        """The text to draw. What an input method is composing stands in for the selection."""
        if not self.composing:
            return ShownText(self.text, self.caret, self.selected, range(0))
        unfinished = range(self.selected.start, self.selected.start + len(self.composing))
        return ShownText(
            self._with_selection_as(self.composing), unfinished.stop, range(0), unfinished
        )

    def set_text(self, text: str, caret: int) -> None:
        """Replace the text from outside, without calling `on_change`."""
        self.text = text
        self.move_to(caret)

    def move_to(self, index: int, selecting: bool = False) -> None:
        """Move the caret. If `selecting`, the selection stretches to it."""
        self.caret = max(0, min(index, len(self.text)))
        if not selecting:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, text: str) -> None:
        """Put `text` in the place of the selection."""
        room = max(0, self.longest - len(self.text) + len(self.selected))
        lines = unicodedata.normalize("NFC", text[: room + 1]).replace("\t", " ")
        lines = _CONTROLS.sub("", self._line_break.join(f"{lines}.".splitlines())[:-1])
        if len(text) > room:
            self.on_overflow()
        before, fitting = self.text, lines[:room]
        self.set_text(self._with_selection_as(fitting), self.selected.start + len(fitting))
        if self.text != before:
            self._on_change()

    def key(self, name: str) -> bool:
        """Handle an editing key, and say whether it was one."""
        selecting, selected = "shift+" in name, self.selected
        match name.replace("shift+", ""):
            case "left" | "right" as way if selected and not selecting:
                self.move_to(selected.start if way == "left" else selected.stop)
            case "left" | "right" as way:
                self.move_to(self.caret + (-1 if way == "left" else 1), selecting)
            case "ctrl+left":
                behind = self.text[max(0, self.caret - _LONGEST_WORD) : self.caret]
                self.move_to(self.caret - _first_word_length(behind[::-1]), selecting)
            case "ctrl+right":
                ahead = self.text[self.caret : self.caret + _LONGEST_WORD]
                self.move_to(self.caret + _first_word_length(ahead), selecting)
            case "home" | "ctrl+home":
                self.move_to(0, selecting)
            case "end" | "ctrl+end":
                self.move_to(len(self.text), selecting)
            case "backspace" | "delete":
                if not selected:
                    self.move_to(self.caret + (1 if name == "delete" else -1), selecting=True)
                self.insert("")
            case "ctrl+a":
                self.select_all()
            case "ctrl+c" | "ctrl+x":
                part = self.text[selected.start : selected.stop]
                if part and copy_to_clipboard(part) and name == "ctrl+x":
                    self.insert("")
            case "ctrl+v":
                if pasted := clipboard_text():
                    self.insert(pasted if self._line_break == "\n" else pasted.strip())
            case _:
                # Letters arrive as text; here they must only not act as shortcuts.
                return len(name) == 1 or name == "space"
        return True

    def _with_selection_as(self, text: str) -> str:
        return self.text[: self.selected.start] + text + self.text[self.selected.stop :]


def _first_word_length(text: str) -> int:
    """The length of the first word of `text`, with the spaces ahead of it."""
    found = _WORD.match(text)
    return found.end() if found else 0
