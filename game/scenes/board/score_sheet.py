"""The score sheet beside a board: a caption, the list of moves, and the buttons beneath it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.language import Phrase
from game.openings.names import opening_name
from game.rules import Game
from game.scenes import keys
from game.scenes.board.controller import BoardController
from game.scenes.choices import NOTATIONS
from game.ui.core.app import App
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_bottom, cut_top, inset
from game.ui.draw.tween import Tween
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Action, Label, Widget, Words

_STEPS = (
    (Phrase("First move"), keys.FIRST, "first"),
    (Phrase("Previous move"), keys.PREVIOUS, "previous"),
    (Phrase("Next move"), keys.NEXT, "next"),
    (Phrase("Last move"), keys.LAST, "last"),
)


class ScoreSheet:
    """Lays the sheet out. Its `caption` starts from `game`, and follows the board."""

    def __init__(self, board: BoardController, game: Game, share: Action) -> None:
        self.caption = _caption(game)
        self._app, self._share = board.app, share
        board.game_listeners.append(self._follow)

    def widgets(
        self,
        area: Box,
        move_list: Callable[[Box], Widget],
        steps: Shortcuts,
        button: Callable[[Box], Widget] | None = None,
    ) -> Iterator[Widget]:
        """Fill `area`. A `button` takes the place of the one that changes the notation."""
        step_row, spare, save = columns(cut_bottom(area, 36, 6), [4.4, 1.7, 1], 6)
        if self.caption:
            yield caption_label(area, self.caption)
        yield move_list(area)
        yield from step_buttons(step_row, steps)
        yield (button or self._notation_button)(spare)
        yield Button(save, Phrase("Save or copy"), self._share, icon="download")

    def _notation_button(self, box: Box) -> Widget:
        app = self._app
        return Button(box, NOTATIONS[app.notation], lambda: next_notation(app), size=theme.SMALL)

    def _follow(self, game: Game, landing: Tween) -> None:
        self.caption = _caption(game)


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


def _caption(game: Game) -> Words:
    return draw_countdown(game) or opening_name(game) or ""
