"""Paints the empty board: its surface, lines, palaces, river and labels."""

from functools import partial
from itertools import product

from pygame import Rect, Surface, Vector2

from game.records.notation.labels import FILE_NAMES
from game.records.notation.moves import ShownNotation
from game.rules.points import FILE_LETTERS, FILES, RANKS, Point, point_at
from game.ui.board.grid import Grid
from game.ui.draw import shapes, sprites, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot
from game.ui.draw.loader import Slot
from game.ui.draw.memory import blank_picture
from game.ui.draw.theme import BoardTheme

_SMALL_TEXTURES = 384  # pixels tall

# The starting points of the cannons and soldiers carry a small cross.
_CROSSES = [*product((1, 7), (2, 7)), *product(range(0, 9, 2), (3, 6))]


def paint_board(size: tuple[int, int], style: BoardTheme) -> Surface:
    """Paint an empty board of `size` pixels, without the labels on its edges."""
    return _add_lines(style, _surface(size, style))


def fetch_board(canvas: Canvas, size: tuple[int, int], style: BoardTheme) -> Surface | None:
    """As `paint_board`, but it is kept, and is None while it loads beside the frames."""
    load, finish = partial(_surface, size, style), partial(_add_lines, style)
    if size[1] <= _SMALL_TEXTURES:
        return canvas.loader.fetch((size, style), load, finish, can_wait=canvas.loader.is_busy)
    return canvas.loader.fetch((size, style), load, finish, Slot("board", size), can_wait=True)


def draw_board(canvas: Canvas, box: Box, style: BoardTheme) -> None:
    """Draw an empty board without labels, or its plain colour while it loads."""
    rect = canvas.pixels(box)
    if image := fetch_board(canvas, rect.size, style):
        canvas.surface.blit(image, rect)
    else:
        canvas.panel(box, style.ground, None)


def _surface(size: tuple[int, int], style: BoardTheme) -> Surface:
    if style.texture:
        is_small = size[1] <= _SMALL_TEXTURES
        texture = style.texture.replace(".jpg", "_small.jpg") if is_small else style.texture
        return sprites.load_painting(texture, size)
    image = blank_picture(size)
    image.fill(style.ground)
    return image


def _add_lines(style: BoardTheme, image: Surface) -> Surface:
    grid = Grid(Box((0, 0), image.size))
    weight = max(1, round(grid.cell / 44 * style.line_weight))
    _paint_lines(image, grid, style, weight)
    for name, file in (("chu", 2), ("han", 6)):
        words = sprites.scaled(f"lettering/{name}.png", round(grid.cell * 0.5), style.ink)
        words.set_alpha(190)
        image.blit(words, words.get_rect(center=grid.at(file, 4.5)))
    shapes.round_corners(image, round(grid.cell * 0.2))
    return image


def draw_labels(canvas: Canvas, grid: Grid, notation: ShownNotation) -> None:
    """Name the files, and beside letters the ranks too, as the move list does."""
    style = canvas.board_theme

    def label(text: str, point: Point, outward: Spot) -> None:
        box = Box(0, 0, 30, 20)
        box.center = grid.centre(point) + Vector2(outward) * grid.cell
        size = min(theme.SMALL, grid.cell * 0.23) / canvas.text_scale
        canvas.text(text, box, size, style.frame_ink or style.ink, align="centre")

    red, black = FILE_NAMES[notation]
    below, above = (0, 0.7), (0, -0.68)
    for file in range(FILES):
        label(red[file], point_at(file, 0), above if grid.flipped else below)
        label(black[file], point_at(file, RANKS - 1), below if grid.flipped else above)
    if red == FILE_LETTERS:
        for rank in range(RANKS):
            label(str(rank), point_at(FILES - 1 if grid.flipped else 0, rank), (-0.66, 0))


def _paint_lines(image: Surface, grid: Grid, style: BoardTheme, weight: int) -> None:
    def line(start: Vector2, end: Vector2, width: int = weight) -> None:
        # Whole pixels keep straight lines sharp.
        (left, right), (top, bottom) = (sorted((round(start[i]), round(end[i]))) for i in (0, 1))
        rect = Rect(left - width // 2, top - width // 2, right - left + width, bottom - top + width)
        image.fill(style.ink, rect)

    for rank in range(10):
        line(grid.at(0, rank), grid.at(8, rank))
    for file in range(9):
        for low, high in [(0, 9)] if file in (0, 8) else [(0, 4), (5, 9)]:
            line(grid.at(file, low), grid.at(file, high))
    frame = [grid.at(*corner) for corner in ((-0.1, -0.1), (8.1, -0.1), (8.1, 9.1), (-0.1, 9.1))]
    for index, corner in enumerate(frame):
        line(frame[index - 1], corner, 2 * weight)
    for (file, rank), x, y in product(_CROSSES, (-1, 1), (-1, 1)):
        if 0 <= file + x <= 8:
            corner = grid.at(file + 0.08 * x, rank + 0.08 * y)
            line(corner, grid.at(file + 0.21 * x, rank + 0.08 * y))
            line(corner, grid.at(file + 0.08 * x, rank + 0.21 * y))
    for rank, (left, right) in product((0, 7), ((0, 2), (2, 0))):
        ends = (grid.at(3, rank + left), grid.at(5, rank + right))
        start, end = (Vector2(round(x), round(y)) + Vector2(weight % 2 / 2) for x, y in ends)
        image.blit(*shapes.polygon(shapes.bar(start, end, weight * 0.9), style.ink))
