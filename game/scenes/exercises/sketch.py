"""A small picture of the part of a position where a move is made, for the face of a card."""

from functools import partial
from itertools import product
from typing import TypeAlias

import pygame
from pygame import Vector2

from game.rules import Move, Position, Side
from game.rules.points import FILES, RANKS, Point, file_of, point_at, rank_of
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, inset

Line: TypeAlias = tuple[Move, ...]

PAPER = (243, 228, 192)
_LINES, _RIVER = (160, 132, 88), (196, 214, 206)
_PALACE_CENTRES = ((4, 1), (4, 8))


def draw_sketch(
    canvas: Canvas, box: Box, position: Position, line: Line, is_whole: bool = False
) -> None:
    """Fill `box` with paper, and draw on it where `line` is played, with the mover below.

    One that `is_whole` has all the board, and does not give the first move away.
    """
    paint = partial(_paint, canvas, Box((0, 0), box.size), position, line, is_whole)
    name = f"sketch {hash((position.board, line, is_whole))}"
    canvas.blit(canvas.offscreen(name, box.size, (position, line), paint), box.center)


def _paint(canvas: Canvas, box: Box, position: Position, line: Line, is_whole: bool) -> None:
    canvas.panel(box, PAPER, None, 7)
    box = inset(box, 5)
    files, ranks = (FILES, RANKS) if is_whole else (5, 5 if box.h > box.w * 0.9 else 4)
    left, bottom = (0, 0) if is_whole else _view_of(position, line, files, ranks)
    cell = min(box.w / files, box.h / ranks)
    step = cell if position.turn is Side.RED else -cell
    shown = list(product(range(left, left + files), range(bottom, bottom + ranks)))

    def at(file: float, rank: float) -> Vector2:
        away = Vector2(file - left - (files - 1) / 2, bottom + (ranks - 1) / 2 - rank)
        return away * step + box.center

    def join(start: tuple[int, int], end: tuple[int, int]) -> None:
        if start in shown and end in shown:
            one, other = ([canvas.px(n) for n in at(*each)] for each in (start, end))
            if start[0] != end[0] and start[1] != end[1]:
                pygame.draw.aaline(canvas.surface, _LINES, one, other)
            else:
                pygame.draw.line(canvas.surface, _LINES, one, other, max(1, canvas.px(1.1)))

    if bottom <= 4 < bottom + ranks - 1:
        river = Box(at(left, 4), at(left + files - 1, 5) - at(left, 4))
        river.normalize()
        canvas.fill(river, _RIVER)
    for file, rank in shown:
        join((file, rank), (file + 1, rank))
        if rank != 4:
            join((file, rank), (file, rank + 1))
    for (file, rank), across, up in product(_PALACE_CENTRES, (-1, 1), (-1, 1)):
        join((file, rank), (file + across, rank + up))
    if not is_whole:
        start, end = (at(file_of(point), rank_of(point)) for point in line[0])
        dots = round(start.distance_to(end) / cell * 4.5)
        for spot in (start.lerp(end, n / dots) for n in range(dots)):
            if box.collidepoint(spot):
                canvas.circle(spot, cell * 0.065, theme.LEGAL)
        canvas.circle(end, cell * (0.54 if position.board[line[0].target] else 0.19), theme.LEGAL)
    for file, rank in shown:
        if piece := position.board[point_at(file, rank)]:
            canvas.piece(piece, at(file, rank), cell * 0.94)


def _view_of(position: Position, line: Line, files: int, ranks: int) -> tuple[int, int]:
    """The lowest file and rank of a view with the first move, the last, and most pieces."""
    move = line[0]
    general = position.general(position.turn.opponent)
    key_points = [move.target, move.origin, line[-1].target, general]

    def merit(corner: tuple[int, int]) -> tuple[list[bool], int, float]:
        def holds(point: Point) -> bool:
            across, up = file_of(point) - corner[0], rank_of(point) - corner[1]
            return 0 <= across < files and 0 <= up < ranks

        off_centre = abs(corner[0] + files // 2 - file_of(move.target))
        pieces = sum(holds(point) for point, _ in position.pieces())
        return [*map(holds, key_points)], pieces, -off_centre

    return max(product(range(FILES - files + 1), range(RANKS - ranks + 1)), key=merit)
