"""The moves of a game in play: a caption, their list, and the buttons that step through it."""

from collections.abc import Iterator
from functools import partial

from game.openings.names import opening_of
from game.rules import Game
from game.scenes.board.controller import BoardController
from game.scenes.board.line_stepper import LineStepper
from game.scenes.board.score_sheet import caption_label, draw_countdown, next_notation, step_buttons
from game.scenes.choices import NOTATIONS
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_bottom, cut_top
from game.ui.draw.tween import Tween
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Widget, Words

_BUTTONS, _GAP = 32, 6  # heights


class MoveSheet:
    """Lays the sheet out. Its `caption` follows the board."""

    def __init__(self, board: BoardController, stepper: LineStepper) -> None:
        self.caption: Words = ""
        self._app, self._stepper = board.app, stepper
        board.game_listeners.append(self._follow)

    def widgets(self, area: Box) -> Iterator[Widget]:
        """Fill `area`."""
        buttons = cut_bottom(area, _BUTTONS, _GAP)
        if self.caption:
            yield caption_label(area, self.caption)
        yield self._stepper.move_list(area)
        yield from self._buttons(buttons)

    def growing(self, area: Box, has_caption: bool) -> Iterator[Widget]:
        """Fill as much of `area` as the moves need. The buttons are on top, so they stay put."""
        yield from self._buttons(cut_top(area, _BUTTONS))
        if has_caption and self.caption:
            yield caption_label(area, self.caption)
        yield self._stepper.move_list(cut_top(area, min(area.h, self._stepper.list_height(area.w))))

    def _buttons(self, row: Box) -> Iterator[Widget]:
        steps, notation = columns(row, [2, 1], _GAP)
        yield from step_buttons(steps, self._stepper.shortcuts())
        label = NOTATIONS[self._app.notation]
        yield Button(notation, label, partial(next_notation, self._app), size=theme.SMALL)

    def _follow(self, game: Game, landing: Tween) -> None:
        opening = opening_of(game)
        self.caption = draw_countdown(game) or (opening.name if opening else "")
