"""The moves of a game in play: a caption, their list, and the buttons beneath it."""

from collections.abc import Iterator
from functools import partial

from game.openings.names import opening_of
from game.rules import Game
from game.scenes.board.controller import BoardController
from game.scenes.board.line_stepper import LineStepper
from game.scenes.board.score_sheet import caption_label, draw_countdown, next_notation, step_buttons
from game.scenes.choices import NOTATIONS
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_bottom
from game.ui.draw.tween import Tween
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Widget, Words

_BUTTONS, _CAPTION, _GAP = 32, 26, 6  # heights


class MoveSheet:
    """Lays the sheet out. Its `caption` follows the board."""

    def __init__(self, board: BoardController, stepper: LineStepper) -> None:
        self.caption: Words = ""
        self._app, self._stepper = board.app, stepper
        board.game_listeners.append(self._follow)

    def widgets(self, area: Box, has_caption: bool = True) -> Iterator[Widget]:
        """Fill `area`."""
        steps, notation = columns(cut_bottom(area, _BUTTONS, _GAP), [2, 1], _GAP)
        if has_caption and self.caption:
            yield caption_label(area, self.caption)
        yield self._stepper.move_list(area)
        yield from step_buttons(steps, self._stepper.shortcuts())
        label = NOTATIONS[self._app.notation]
        yield Button(notation, label, partial(next_notation, self._app), size=theme.SMALL)

    def growing(self, area: Box, has_caption: bool) -> Iterator[Widget]:
        """Fill only as much of the top of `area` as the moves so far need."""
        around = _BUTTONS + _GAP + (_CAPTION if has_caption and self.caption else 0)
        height = min(area.h, self._stepper.list_height + around)
        return self.widgets(Box(area.topleft, (area.w, height)), has_caption)

    def _follow(self, game: Game, landing: Tween) -> None:
        opening = opening_of(game)
        self.caption = draw_countdown(game) or (opening.name if opening else "")
