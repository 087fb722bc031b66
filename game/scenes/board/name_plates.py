"""The two name plates beside a board, with each side's material and captures."""

from collections.abc import Mapping

from game.rules import Game, Position, Side
from game.scenes.board.controller import BoardController
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.layout import Box, cut_bottom, cut_top
from game.ui.draw.tween import Tween
from game.ui.widgets.name_plate import NARROW_PLATE, NamePlate, PlateState
from game.ui.widgets.widget import Widget

_WING_PLATE, _TRAY = 66, 32  # heights


class NamePlates:
    """They start from `game`, and then follow each game that the board shows."""

    def __init__(self, board: BoardController, game: Game) -> None:
        self._board = board
        self._plates = {side: NamePlate(board.app.timeline, side, game) for side in Side}
        self._counting = ScriptPlayer(board.scene)
        board.game_listeners.append(lambda *shown: self._counting.play(self._count(*shown)))

    def widgets(
        self, area: Box, states: Mapping[Side, PlateState], height: float = 72
    ) -> list[Widget]:
        """Cut a plate from each end of `area`, beside its own side of the board."""
        bottom = self._board.bottom
        boxes = {bottom.opponent: cut_top(area, height), bottom: cut_bottom(area, height)}
        return self.at(boxes, states)

    def in_wings(
        self, left: Box, right: Box, near: Side, states: Mapping[Side, PlateState]
    ) -> list[Widget]:
        """Cut `near`'s plate from the bottom of `left`, and the other from the top of `right`."""
        far, gap = near.opponent, 6
        boxes = {far: cut_top(right, _WING_PLATE, gap), near: cut_bottom(left, _WING_PLATE, gap)}
        plates = self.at(boxes, states)
        if left.w < NARROW_PLATE:
            trays = {far: cut_top(right, _TRAY, gap), near: cut_bottom(left, _TRAY, gap)}
            plates += [self._plates[side].tray(box) for side, box in trays.items()]
        return plates

    def at(self, boxes: Mapping[Side, Box], states: Mapping[Side, PlateState]) -> list[Widget]:
        self._board.capture_spots = {
            side: (box.right - 30, box.centery + 16) for side, box in boxes.items()
        }
        return [self._plates[side].showing(states[side]).at(box) for side, box in boxes.items()]

    def turn_up(self, game: Game, position: Position) -> None:
        """After a game of Jieqi, show what each capture was, and count the turned-up `position`."""
        for plate in self._plates.values():
            plate.turn_up(game, position)

    def _count(self, game: Game, landing: Tween) -> Script:
        delay = landing.seconds
        if not self._board.revealing.done:  # a count would tell what the piece is
            yield self._board.revealing
            delay = 0
        for plate in self._plates.values():
            plate.count(game, delay)
