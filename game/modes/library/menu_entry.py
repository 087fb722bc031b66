"""The library on the menu."""

from game.language import Phrase
from game.scenes.menu.entry import MenuEntry
from game.ui.draw import theme

_LINE = Phrase("Your games and the study board")

LIBRARY_ENTRY = MenuEntry(Phrase("Library"), "譜谱", theme.INDIGO, lambda store: _LINE)
