"""The board beside a panel: which way up it is, what is in the hand, and their keys."""

from dataclasses import replace

from game.records import Notation
from game.rules import Piece, Position, Side
from game.rules.points import Point
from game.scenes import keys
from game.ui.board.grid import ASPECT
from game.ui.board.view import BoardCallbacks, BoardState, BoardView
from game.ui.core.scene import Part, Scene, Shortcuts
from game.ui.draw.layout import Box, centred, cut_left, inset
from game.ui.draw.tween import Tween

_PANEL_WIDTHS = (372, 440)


def board_and_panel(area: Box) -> tuple[Box, Box]:
    area, gap = inset(area, 14), 18
    width = min(area.h * ASPECT, area.w - gap - _PANEL_WIDTHS[0])
    area = centred(area, width + gap + _PANEL_WIDTHS[1], width / ASPECT)
    return cut_left(area, width, gap), area


class BoardPane(Part):
    """It judges nothing: a `Table` adds the rules, and the editor does without them."""

    def __init__(
        self, scene: Scene, position: Position, bottom: Side, report: BoardCallbacks
    ) -> None:
        super().__init__(scene)
        self.position = position
        self.bottom = bottom
        self.held_at: Point | None = None
        self.edge: Notation | None = None  # labels the files, in place of the player's notation
        self._on_hold = report.hold
        self.view = BoardView(
            self.app.timeline, BoardState(position), report._replace(hold=self._hold)
        )

    @property
    def held(self) -> Piece | None:
        return None if self.held_at is None else self.position.board[self.held_at]

    def show(self, state: BoardState) -> Tween:
        """The tween ends as the pieces land."""
        self.position, flipped = state.position, self.bottom is Side.BLACK
        notation = self.edge or self.app.notation
        return self.view.show(replace(state, flipped=flipped, notation=notation))

    def flip(self) -> None:
        self.bottom = self.bottom.opponent

    def key(self, name: str) -> bool:
        if name == keys.BACK and self.held_at is not None:
            self.view.put_down()
        elif name == keys.BACK and self.scene.focus is not None:
            self.scene.focus = None
        else:
            return False
        return True

    def shortcuts(self) -> Shortcuts:
        return {keys.FLIP: self.flip}

    def _hold(self, point: Point | None) -> None:
        self.held_at = point
        self._on_hold(point)
