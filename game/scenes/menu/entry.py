"""How a mode shows itself on the menu. The director's table of routes lists the entries."""

from collections.abc import Callable
from typing import NamedTuple

from game.language import Phrase
from game.profile.store import Store
from game.ui.draw.theme import Colour


class MenuEntry(NamedTuple):
    """A seal, a name, and one line of news.

    The menu asks for the `line` after its first frame, on each return, and every few seconds.
    """

    name: Phrase
    seal: str  # one character, followed by its simplified form if it has one
    colour: Colour
    line: Callable[[Store], Phrase]
