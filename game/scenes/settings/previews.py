"""Pictures of any board or finish, not only of the one in use."""

from dataclasses import dataclass

from pygame import SRCALPHA, Surface
from pygame.transform import smoothscale

from game.profile.settings import BoardStyle, Finish
from game.profile.unlocks import Look
from game.rules import Game, Kind, Piece, Side
from game.ui.board.art import draw_board, fetch_board
from game.ui.board.grid import ASPECT, PIECE_SIZE, Grid
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, inset
from game.ui.widgets.widget import State, Widget, Words

_SAMPLE_SIZE = 340, 378  # pixels


@dataclass
class BoardPreview(Widget):
    """A board with its pieces set out."""

    box: Box
    style: BoardStyle
    finish: Finish

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.layer("set board", self.box, (self.style, self.finish), lambda: self._draw(canvas))

    def _draw(self, canvas: Canvas) -> None:
        grid = Grid(self.box)
        draw_board(canvas, self.box, theme.BOARD_THEMES[self.style])
        size = grid.cell * PIECE_SIZE
        for point, piece in Game().position.pieces():
            centre = grid.centre(point)
            canvas.sprite("shadow.png", (centre.x + 1, centre.y + 3), size * 1.2, opacity=0.5)
            canvas.piece(piece, centre, size, finish=self.finish)


def name_of_look(look: Look) -> Words:
    return theme.FINISH_NAMES[look] if isinstance(look, Finish) else theme.BOARD_THEMES[look].name


def draw_sample(look: Look, price: int | None, canvas: Canvas, box: Box) -> None:
    """Draw the card for one look. `price` is in stars, and None once the look is open."""
    inner = inset(box, 7)
    colour = theme.TEXT if price is None else theme.MUTED
    canvas.text(str(name_of_look(look)), cut_bottom(inner, 24, 4), 16, colour, True, "centre")
    if isinstance(look, Finish):
        _draw_finish(canvas, look, inner)
    else:
        _draw_half_board(canvas, look, inner)
    if price is not None:
        _draw_price(canvas, price, cut_bottom(inner, 26).move(0, -2))


def _draw_finish(canvas: Canvas, finish: Finish, box: Box) -> None:
    size = min(box.w * 0.62, box.h * 0.72)
    reach = (box.w - size) / 2
    for side, x, y in ((Side.BLACK, reach, -size * 0.3), (Side.RED, -reach, -size * 0.04)):
        centre = box.centerx + x, box.centery + y
        canvas.piece(Piece(side, Kind.GENERAL), centre, size, finish=finish)


def _draw_half_board(canvas: Canvas, style: BoardStyle, box: Box) -> None:
    rect = canvas.pixels(box)

    def paint() -> Surface:
        # Painted larger and shrunk, since whole pixels would make its lines too heavy.
        board = fetch_board(canvas, _SAMPLE_SIZE, theme.BOARD_THEMES[style])
        if not board:
            return Surface(rect.size, SRCALPHA)
        whole = smoothscale(board, (rect.w, max(rect.h, round(rect.w / ASPECT))))
        half = whole.subsurface((0, 0), rect.size).copy()
        shapes.round_corners(half, canvas.px(5))
        return half

    canvas.surface.blit(canvas.picture(f"{style} sample", rect.size, paint), rect)


def _draw_price(canvas: Canvas, stars: int, row: Box) -> None:
    tag = centred(row, 58 + canvas.text_width(str(stars), theme.SMALL, True), row.h)
    canvas.panel(tag, theme.LACQUER, theme.BORDER, 13)
    inner = inset(tag, 8, 0)
    canvas.icon("lock", cut_left(inner, 16, 5).center, 16, theme.MUTED)
    canvas.icon("star", cut_left(inner, 16, 3).center, 16, theme.GOLD)
    canvas.text(str(stars), inner, theme.SMALL, theme.GOLD, True)
