"""The idea of Jieqi in one picture."""

from dataclasses import dataclass

from pygame import Vector2

from game.rules import Kind, Piece, Side
from game.rules.pieces import FaceDownPiece
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, inset
from game.ui.widgets.widget import State, Widget

_FILES = 5
_TURNED = {1: Kind.CHARIOT, 3: Kind.ELEPHANT}  # by file


@dataclass
class TurningPicture(Widget):
    """A row of face-down pieces on a scrap of board. Two have stepped forward and turned up."""

    box: Box

    def draw(self, canvas: Canvas, state: State) -> None:
        board, cell = canvas.board_theme, self.box.w / _FILES
        canvas.panel(self.box, board.ground, theme.BRASS, 12, 2)
        inner, line = inset(self.box, 6), max(1, canvas.px(1.4)) / canvas.scale
        for rank in (-0.5, 0.5):
            canvas.fill(centred(inner, inner.w, line).move(0, rank * cell), board.ink)
        for file in range(_FILES):
            across = (file - _FILES // 2) * cell
            canvas.fill(centred(inner, line, inner.h).move(across, 0), board.ink)
            home, ahead = (Vector2(across, way * cell / 2) + inner.center for way in (1, -1))
            back = FaceDownPiece(Side.RED, Kind.SOLDIER)
            if kind := _TURNED.get(file):
                canvas.piece(back, home, cell * 0.8, opacity=0.3)
                canvas.polygon(shapes.arrow(home, home.lerp(ahead, 0.6), 7), theme.LEGAL)
                canvas.piece(Piece(Side.RED, kind), ahead, cell * 0.8)
            else:
                canvas.piece(back, home, cell * 0.8)
