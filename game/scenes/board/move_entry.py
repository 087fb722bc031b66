"""A move being typed, by key or through an input method."""

from collections.abc import Callable

from game.language import Phrase
from game.records import Notation
from game.records.notation.moves import fold
from game.scenes import keys
from game.ui.core.scene import Part, Scene
from game.ui.draw import theme
from game.ui.draw.layout import Box
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Widget

_LONGEST = 8
_MOVE_KEYS = frozenset("abcdefghikmnprstx0123456789+-=./")


class MoveEntry(Part):
    """Collects what is typed while a move `is_wanted`, and hands it on at Enter."""

    def __init__(
        self, scene: Scene, is_wanted: Callable[[], object], on_enter: Callable[[str], object]
    ) -> None:
        super().__init__(scene)
        self.box = Box(0, 0, 1, 1)  # where the text shows
        self._is_wanted = is_wanted
        self._on_enter = on_enter
        self._typed = ""

    @property
    def message(self) -> Message | None:
        """The card that shows what has been typed so far, if anything has."""
        in_a_field = isinstance(self.scene.focus, Widget) and self.scene.focus.takes_text
        if (unfinished := self.app.composing) and not in_a_field:
            waiting = Phrase("Choose the characters in your input method.")
            return Message(f"{self._typed}[{unfinished}]", waiting, theme.GOLD)
        if self._typed:
            return Message(self._typed, Phrase("Enter plays this move. Esc clears it."), theme.GOLD)
        return None

    def key(self, name: str) -> bool:
        if self._typed and name == "enter":
            text, self._typed = self._typed, ""
            self._on_enter(text)
        elif self._typed and name in ("backspace", keys.BACK):
            self._typed = self._typed[:-1] if name == "backspace" else ""
        elif name in _MOVE_KEYS and self._is_wanted():
            if not self.text_box():  # or it arrives as text too
                self.type_text(name)
        else:
            return False
        return True

    def text_box(self) -> Box | None:
        """An input method swallows keys, so it is let in only where moves are typed in Chinese."""
        in_chinese = self.app.formal_notation is Notation.CHINESE
        return self.box if in_chinese and self._is_wanted() else None

    def type_text(self, text: str) -> None:
        if self._is_wanted():
            signs = fold(text).replace("。", ".").lower()
            wanted = "".join(sign for sign in signs if sign in _MOVE_KEYS or sign.isalpha())
            self._typed = (self._typed + wanted.upper())[:_LONGEST]

    def notice_press(self) -> None:
        self._typed = ""
