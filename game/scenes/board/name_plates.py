"""The two name plates beside a board, with each side's material and captures."""

from collections.abc import Mapping

from game.rules import Game, Side
from game.scenes.board.controller import BoardController
from game.ui.draw.layout import Box, cut_bottom, cut_top
from game.ui.draw.tween import Tween
from game.ui.widgets.name_plate import NamePlate, PlateState
from game.ui.widgets.widget import Widget


class NamePlates:
    """They start from `game`, and then follow each game that the board shows."""

    def __init__(self, board: BoardController, game: Game) -> None:
        self._board = board
        self._plates = {side: NamePlate(board.app.timeline, side, game) for side in Side}
        board.game_listeners.append(self._count)

    def widgets(
        self, area: Box, states: Mapping[Side, PlateState], height: float = 82
    ) -> list[Widget]:
        """Cut a plate from each end of `area`, beside its own side of the board."""
        bottom = self._board.bottom
        boxes = {bottom.opponent: cut_top(area, height), bottom: cut_bottom(area, height)}
        return self.at(boxes, states)

    def at(self, boxes: Mapping[Side, Box], states: Mapping[Side, PlateState]) -> list[Widget]:
        self._board.capture_spots = {
            side: (box.right - 30, box.centery + 16) for side, box in boxes.items()
        }
        return [self._plates[side].showing(states[side]).at(box) for side, box in boxes.items()]

    def _count(self, game: Game, landing: Tween) -> None:
        for plate in self._plates.values():
            plate.count(game, landing.seconds)
