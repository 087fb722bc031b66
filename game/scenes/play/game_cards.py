"""What only a wide window has room for beside a game: the move's number, and the two generals."""

from dataclasses import dataclass

from game.language import tr
from game.rules import Kind, Piece, Side
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_top, grid, inset
from game.ui.draw.sprites import lettering_file
from game.ui.widgets.widget import State, Widget, Words

_MARGINS = (16, 10)
_NUMBER_HEIGHT = 50


@dataclass
class MoveNumberCard(Widget):
    """The number of the move, large, above a caption such as the opening's name."""

    box: Box
    number: int
    caption: Words

    @classmethod
    def height(cls, width: float, canvas: Canvas) -> float:
        """It is the same for any caption, so that the list beneath it stays where it is."""
        lines = 2 if width < 340 else 1
        return 2 * _MARGINS[1] + _NUMBER_HEIGHT + lines * canvas.line_height(theme.SMALL)

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        inner, title = inset(self.box, *_MARGINS), tr("Move {number}", number=self.number)
        canvas.heading(title, cut_top(inner, _NUMBER_HEIGHT, 0), 44, theme.GOLD)
        canvas.centred_paragraph(str(self.caption), inner, theme.SMALL, theme.MUTED)


@dataclass
class FacingGenerals(Widget):
    """Stands in for an opponent who has no face. The general of the side to move is ringed."""

    box: Box
    bottom: Side
    turn: Side | None

    def draw(self, canvas: Canvas, state: State) -> None:
        top, middle, bottom = grid(self.box, 1, 3, 0)
        size = min(top.h * 1.1, top.w * 0.6)
        versus = lettering_file("versus", canvas.piece_set)
        canvas.sprite(versus, middle.center, size * 0.5, theme.GOLD)
        for side, cell in ((self.bottom.opponent, top), (self.bottom, bottom)):
            if side is self.turn:
                canvas.circle(cell.center, size * 0.55, theme.GOLD, 4)
            opacity = 1 if side is self.turn else 0.55
            canvas.piece(Piece(side, Kind.GENERAL), cell.center, size, opacity)
