"""Paints a diagram: the board, its labels, the pieces and whose move it is."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.language import ENGLISH
from game.profile.settings import BoardStyle, Finish, PieceSet
from game.records.notation.labels import FILE_NAMES
from game.records.notation.moves import Notation, ShownNotation
from game.records.trees.drawings import Drawing
from game.rules import Piece, Position, Side
from game.rules.points import FILE_LETTERS, FILES, RANKS, point_at
from game.system.paths import asset
from game.ui.board.art import paint_board
from game.ui.board.grid import CELLS_HIGH, CELLS_WIDE, PIECE_SIZE, Grid
from game.ui.diagram.arrows_and_rings import DrawingPainter
from game.ui.diagram.png import encode_png
from game.ui.diagram.sprite_names import caption_file, flat_piece_file, label_file
from game.ui.draw import shapes, sprites, theme
from game.ui.draw.layout import Box
from game.ui.draw.theme import Colour

# In pixels.
SIZE = (1200, 1400)
_CELL = 120
_BOARD = Box(18, 18, round(CELLS_WIDE * _CELL), round(CELLS_HIGH * _CELL))

_PAPER = theme.BOARD_THEMES[BoardStyle.CONTRAST]._replace(line_weight=1)


class DiagramStyle(NamedTuple):
    """The choices that decide how a diagram looks."""

    bottom: Side = Side.RED
    for_print: bool = False  # black on white, whatever the board and the finish
    board: BoardStyle = BoardStyle.BOXWOOD
    piece_set: PieceSet = PieceSet.TRADITIONAL
    finish: Finish = Finish.IVORY
    notation: ShownNotation = Notation.WXF  # decides how the edges are labelled
    language: str = ENGLISH  # of the caption


_DEFAULT_STYLE = DiagramStyle()


def diagram_png(
    position: Position, drawings: Sequence[Drawing] = (), style: DiagramStyle = _DEFAULT_STYLE
) -> bytes:
    """The diagram of a position, as the bytes of a PNG file."""
    return encode_png(paint_diagram(position, drawings, style))


def paint_diagram(position: Position, drawings: Sequence[Drawing], style: DiagramStyle) -> Surface:
    """The diagram of a position with its arrows and rings, `SIZE` pixels large."""
    look = _PAPER if style.for_print else theme.BOARD_THEMES[style.board]
    grid = Grid(_BOARD, style.bottom is Side.BLACK)
    image = Surface(SIZE, 0, 32)
    image.fill(theme.WHITE)
    image.blit(paint_board((round(_BOARD.w), round(_BOARD.h)), look), _BOARD)
    _paint_labels(image, grid, style.notation, look.frame_ink or look.ink)
    # An arrow passes beneath the pieces on its way, and lies over those at its ends.
    painter = DrawingPainter(image, grid, position, style.for_print)
    painter.paint_arrows(drawings)
    _paint_pieces(image, grid, position, style)
    painter.paint_rings(drawings)
    painter.paint_ends_of_arrows(drawings)
    _paint_caption(image, position.turn, style)
    return image


def _paint_labels(image: Surface, grid: Grid, notation: ShownNotation, ink: Colour) -> None:
    def label(text: str, centre: Vector2) -> None:
        _blit_centred(image, _tinted_sprite(label_file(text), ink), centre)

    red, black = FILE_NAMES[notation]
    downwards = Vector2(0, -_CELL if grid.flipped else _CELL)
    for file in range(FILES):
        label(red[file], grid.centre(point_at(file, 0)) + downwards * 0.7)
        label(black[file], grid.centre(point_at(file, RANKS - 1)) - downwards * 0.7)
    if red == FILE_LETTERS:
        for rank in range(RANKS):
            leftmost = point_at(FILES - 1 if grid.flipped else 0, rank)
            label(str(rank), grid.centre(leftmost) - (_CELL * 0.68, 0))


def _paint_pieces(image: Surface, grid: Grid, position: Position, style: DiagramStyle) -> None:
    if not style.for_print:
        shadow = _scaled("shadow.png", _CELL * PIECE_SIZE * 1.16)
        shadow.set_alpha(150)
        for point, _ in position.pieces():
            _blit_centred(image, shadow, grid.centre(point) + Vector2(0.02, 0.07) * _CELL)
    faces = {piece: _face(piece, style) for piece in set(position.board) if piece}
    # A turned piece's face sits a little above the middle of its sprite.
    offset = (0, 0 if style.for_print else _CELL * 0.022)
    for point, piece in position.pieces():
        _blit_centred(image, faces[piece], grid.centre(point) + offset)


def _face(piece: Piece, style: DiagramStyle) -> Surface:
    if style.for_print:
        return sprites.load(flat_piece_file(piece, style.piece_set))
    size = _CELL * PIECE_SIZE
    image = _scaled(sprites.piece_file(piece, style.piece_set, style.finish), size)
    if piece.is_face_down:
        name, height = sprites.emblem_file(piece, style.piece_set), size * sprites.EMBLEM_SIZE
        emblem = sprites.load_scaled(name, round(height), sprites.EMBLEM_TINT)
        _blit_centred(image, emblem, Vector2(0.5, 0.477) * size)
    return image


def _paint_caption(image: Surface, turn: Side, style: DiagramStyle) -> None:
    """Paint whose move it is: a disc like the mover's pieces, and the words."""
    name = caption_file(style.language, turn)
    if not asset(f"sprites/{name}").exists():
        name = caption_file(ENGLISH, turn)
    words = _tinted_sprite(name, theme.BLACK)
    middle = Vector2(_BOARD.centerx + 26, (_BOARD.bottom + SIZE[1]) / 2 - 2)
    _blit_centred(image, words, middle)
    colour = theme.PRIMARY if turn is Side.RED and not style.for_print else theme.BLACK
    outline = 3 if turn is Side.RED and style.for_print else 0
    _blit_centred(
        image, shapes.rounded_square(38, 19, colour, outline), middle - (words.width / 2 + 33, 0)
    )


def _scaled(name: str, size: float) -> Surface:
    """A scaled copy of a sprite. Those that `sprites.scaled` keeps have their opacity changed."""
    return pygame.transform.smoothscale(sprites.load(name), (round(size), round(size)))


def _tinted_sprite(name: str, ink: Colour) -> Surface:
    image = sprites.load(name)
    image.fill(ink, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _blit_centred(image: Surface, sprite: Surface, centre: Vector2) -> None:
    image.blit(sprite, sprite.get_rect(center=(round(centre.x), round(centre.y))))
