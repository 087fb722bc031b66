"""What goes with any list of moves: its caption, its step buttons, and the choice of notation."""

from collections.abc import Iterator
from dataclasses import replace

from game.language import Phrase
from game.rules import Game
from game.scenes import keys
from game.scenes.choices import NOTATIONS
from game.ui.core.app import App
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Label, Widget, Words

_STEPS = (
    (Phrase("First move"), keys.FIRST, "first"),
    (Phrase("Previous move"), keys.PREVIOUS, "previous"),
    (Phrase("Next move"), keys.NEXT, "next"),
    (Phrase("Last move"), keys.LAST, "last"),
)


def caption_label(area: Box, caption: Words) -> Widget:
    """The line above a list of moves, cut from the top of `area`."""
    return Label(inset(cut_top(area, 20, 6), 6, 0), caption, theme.SMALL, theme.GOLD)


def step_buttons(box: Box, steps: Shortcuts) -> Iterator[Widget]:
    """First, previous, next and last, each doing what its key does in `steps`."""
    for cell, (label, key, icon) in zip(columns(box, len(_STEPS), 6), _STEPS, strict=True):
        yield Button(cell, label, steps[key], icon=icon)


def next_notation(app: App) -> None:
    """Change the setting to the next notation that can be drawn."""
    usable = [notation for notation in NOTATIONS if app.can_write(notation)]
    following = usable[(usable.index(app.notation) + 1) % len(usable)]
    app.change_settings(replace(app.settings, notation=following))


def draw_countdown(game: Game) -> Phrase | None:
    """Once a draw is near, the count of moves without a capture."""
    if (quiet := game.quiet_plies()) > (limit := game.rules.move_limit) / 2:
        return Phrase("No capture: {count} of {limit}, then a draw", count=quiet, limit=limit)
    return None
