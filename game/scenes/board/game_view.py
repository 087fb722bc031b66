"""A game in play, or just played: the place in it and its score sheet."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.language import Phrase
from game.match.cursor import Cursor
from game.rules import Side
from game.scenes import keys
from game.scenes.board.game_table import GameTable, caption_label, notation_button, step_buttons
from game.scenes.board.table import Turns
from game.ui.core.scene import Part, Scene, Shortcuts
from game.ui.draw.layout import Box, columns, cut_bottom
from game.ui.widgets.basic import Action, Button, Widget, Words
from game.ui.widgets.moves.move_list import MoveList
from game.ui.widgets.plate import PlateState


class GameView(Part):
    def __init__(
        self,
        scene: Scene,
        cursor: Cursor,
        bottom: Side,
        turns: Turns,
        on_change: Action = lambda: None,
        has_sheet: bool = True,
    ) -> None:
        self._game_table = GameTable(scene, cursor.game, bottom, turns)
        super().__init__(scene)
        self.table = self._game_table.table
        self._cursor = cursor
        self._on_change = on_change
        self._has_sheet = has_sheet
        self._move_list = MoveList(cursor.record, self.go_to)

    @property
    def caption(self) -> Words:
        return self._game_table.caption

    def go_to(self, ply: int) -> None:
        self.table.line.cancel()
        self._cursor.go_to(ply)
        self._game_table.show(self._cursor.game)
        self._on_change()

    def go_to_end(self) -> None:
        self.go_to(len(self._cursor.record.moves))

    def shortcuts(self) -> Shortcuts:
        ply, focus = self._cursor.ply, self.scene.focus
        shortcuts: dict[str, Action] = {
            keys.FIRST: partial(self.go_to, 0),
            keys.LAST: self.go_to_end,
        }
        # With no score sheet on show, the arrows are for moving between the buttons.
        if focus is None or self._has_sheet:
            shortcuts[keys.PREVIOUS] = partial(self.go_to, ply - 1)
            shortcuts[keys.NEXT] = partial(self.go_to, ply + 1)
        if focus is None or focus is self._move_list:
            shortcuts[keys.ROW_UP] = partial(self.go_to, ply - 2)
            shortcuts[keys.ROW_DOWN] = partial(self.go_to, ply + 2)
        return shortcuts

    def plates(
        self, area: Box, states: Mapping[Side, PlateState], height: float = 82
    ) -> list[Widget]:
        return self._game_table.plates(area, states, height)

    def score_sheet(self, area: Box, share: Action) -> Iterator[Widget]:
        """Fill `area` with the move list and the buttons that step through it."""
        steps, notation, save = columns(cut_bottom(area, 36, 6), [4.4, 1.7, 1], 6)
        if self.caption:
            yield caption_label(area, self.caption)
        yield self._move_list.showing(self._cursor.ply, self.app.notation).at(area)
        yield from step_buttons(steps, self.shortcuts())
        yield notation_button(notation, self.app)
        yield Button(save, Phrase("Save or copy"), share, icon="download")
