"""Small things beside a game: the move's number, the next star, and the two generals."""

from dataclasses import dataclass

from game.language import tr
from game.rules import Kind, Piece, Side
from game.scenes.mission import LADDER_GOALS
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_right, cut_top, grid, inset
from game.ui.draw.sprites import lettering_file
from game.ui.widgets.stars import StarRow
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
class NextStarCard(Widget):
    """The stars that have been won from this opponent, and what the next one is for."""

    box: Box
    won: int

    HEIGHT = 92

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        inner, is_done = inset(self.box, *_MARGINS), self.won == len(LADDER_GOALS)
        row = cut_top(inner, 30, 2)
        StarRow(cut_right(row, 80, 6).inflate(0, -4), self.won).draw(canvas, state)
        canvas.heading(tr("All won") if is_done else tr("Next star"), row, 21)
        words = tr("You have all three stars here.") if is_done else str(LADDER_GOALS[self.won])
        canvas.centred_paragraph(words, inner, theme.SMALL, theme.MUTED)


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
