"""A table with a game on it: both name plates, a caption, and the buttons that step through it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.language import Phrase
from game.openings.names import opening_name
from game.rules import Game, Side
from game.rules.history import MOVE_LIMIT
from game.scenes import keys
from game.scenes.board.table import Table, Turns
from game.scenes.choices import NOTATIONS
from game.ui.core.app import App
from game.ui.core.scene import Scene, Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_bottom, cut_top, inset
from game.ui.widgets.basic import Button, Label, Widget, Words
from game.ui.widgets.plate import Plate, PlateState

_STEPS = (
    (Phrase("First move"), keys.FIRST, "first"),
    (Phrase("Previous move"), keys.PREVIOUS, "previous"),
    (Phrase("Next move"), keys.NEXT, "next"),
    (Phrase("Last move"), keys.LAST, "last"),
)


class GameTable:
    def __init__(self, scene: Scene, game: Game, bottom: Side, turns: Turns) -> None:
        self.table = Table(scene, game.position, bottom, turns)
        self._plates = {side: Plate(scene.app.timeline, side, game) for side in Side}
        self.show(game)

    def show(self, game: Game) -> None:
        landing = self.table.show(game.position, game.moves[-1] if game.moves else None)
        for plate in self._plates.values():
            plate.count(game, landing.seconds)
        self.caption = _caption(game)

    def plates(self, area: Box, states: Mapping[Side, PlateState], height: float) -> list[Widget]:
        """Cut a plate from each end of `area`, beside its own side of the board."""
        bottom = self.table.board.bottom
        boxes = {bottom.opponent: cut_top(area, height), bottom: cut_bottom(area, height)}
        self.table.plates = {
            side: (box.right - 30, box.centery + 16) for side, box in boxes.items()
        }
        return [self._plates[side].saying(states[side]).at(box) for side, box in boxes.items()]


def caption_label(area: Box, caption: Words) -> Widget:
    return Label(inset(cut_top(area, 20, 6), 6, 0), caption, theme.SMALL, theme.GOLD)


def step_buttons(box: Box, steps: Shortcuts) -> Iterator[Widget]:
    for cell, (label, key, icon) in zip(columns(box, len(_STEPS), 6), _STEPS, strict=True):
        yield Button(cell, label, steps[key], icon=icon)


def notation_button(box: Box, app: App) -> Widget:
    return Button(box, NOTATIONS[app.notation], lambda: next_notation(app), size=theme.SMALL)


def next_notation(app: App) -> None:
    usable = [notation for notation in NOTATIONS if app.can_write(notation)]
    following = usable[(usable.index(app.notation) + 1) % len(usable)]
    app.change_settings(replace(app.settings, notation=following))


def _caption(game: Game) -> Words:
    if (quiet := game.quiet_plies()) > MOVE_LIMIT / 2:
        return Phrase("No capture: {count} of {limit}, then a draw", count=quiet, limit=MOVE_LIMIT)
    return opening_name(game) or ""
