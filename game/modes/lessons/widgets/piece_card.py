"""A piece, large, with how it moves in a sentence and in a diagram."""

from dataclasses import dataclass

from pygame import Vector2

from game.language import Phrase, as_sentence, name_of, tr
from game.rules import Kind, Piece, Side
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.widget import State, Widget

LEAST_HEIGHT = 112
_TALL = 270  # from this height on, the diagram is beneath the name and not beside it

_RIVER = (104, 160, 184)
_RULES = {
    Kind.GENERAL: Phrase("One point straight, within the palace."),
    Kind.ADVISOR: Phrase("One point diagonally, within the palace."),
    Kind.ELEPHANT: Phrase("Two points diagonally, never over the river."),
    Kind.HORSE: Phrase("One point straight, then one diagonally."),
    Kind.CHARIOT: Phrase("Any distance in a straight line."),
    Kind.CANNON: Phrase("Like a chariot, but it jumps a screen to take."),
    Kind.SOLDIER: Phrase("One point ahead. Over the river, sideways too."),
}
_JIEQI_RULES = _RULES | {
    Kind.ADVISOR: Phrase("One point diagonally, anywhere on the board."),
    Kind.ELEPHANT: Phrase("Two points diagonally, over the river too."),
}
# The corners of each path that a piece can take, in points to the right and down.
_STRAIGHT = ((0, -1), (1, 0), (0, 1), (-1, 0))
_DIAGONAL = ((1, -1), (1, 1), (-1, 1), (-1, -1))
_PATHS = {
    Kind.GENERAL: [[step] for step in _STRAIGHT],
    Kind.ADVISOR: [[step] for step in _DIAGONAL],
    Kind.ELEPHANT: [[(2 * x, 2 * y)] for x, y in _DIAGONAL],
    Kind.HORSE: [
        [(x, y), (2 * x + turn * y, 2 * y + turn * x)] for x, y in _STRAIGHT for turn in (1, -1)
    ],
    Kind.CHARIOT: [[(2 * x, 2 * y)] for x, y in _STRAIGHT],
    Kind.CANNON: [[(2 * x, 2 * y)] for x, y in _STRAIGHT],
    Kind.SOLDIER: [[(0, -1)], [(1, 0)], [(-1, 0)]],
}


def height_for(area: Box) -> float:
    """The most of `area` that a card would fill."""
    return area.w + 130 if area.h >= _TALL else 176


@dataclass
class PieceCard(Widget):
    """A reminder of how `piece` moves, shown beside a lesson."""

    box: Box
    piece: Piece
    is_jieqi: bool

    @property
    def _rule(self) -> Phrase:
        if self.piece.is_face_down:
            return Phrase(
                "Moves once like the {piece}, and then turns up.", piece=Piece(*self.piece)
            )
        return (_JIEQI_RULES if self.is_jieqi else _RULES)[self.piece.kind]

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        inner, rule_height = inset(self.box, 12), 2.2 * canvas.line_height(theme.SMALL)
        if self.box.h >= _TALL:
            name, rule = cut_top(inner, 72, 8), cut_bottom(inner, rule_height, 8)
            diagram = centred(inner, min(inner.size), min(inner.size))
        else:
            side = min(inner.h, inner.w * 0.4)
            diagram = centred(cut_right(inner, side, 12), side, side)
            rule, name = cut_bottom(inner, rule_height, 2), inner
        canvas.layer("ways", diagram, self.piece, lambda: _draw_paths(canvas, diagram, self.piece))
        size = min(name.h, 84)
        canvas.piece(self.piece, cut_left(name, size, 8).center, size)
        title = tr("Face down") if self.piece.is_face_down else as_sentence(name_of(self.piece))
        canvas.heading(title, name, 30, theme.GOLD)
        canvas.centred_paragraph(str(self._rule), rule, theme.SMALL, theme.TEXT)


def _draw_paths(canvas: Canvas, box: Box, piece: Piece) -> None:
    """Draw a piece's moves as arrows on a scrap of board, zoomed in if it takes one step."""
    paths, board = _PATHS[piece.kind], canvas.board_theme
    has_crossed = piece.kind is Kind.SOLDIER and not piece.is_face_down
    if piece.kind is Kind.SOLDIER and not has_crossed:
        paths = paths[:1]
    reach = max(abs(n) for path in paths for n in path[-1])
    centre, cell = Vector2(box.center), box.w / (2 * reach + 0.8)
    ahead = 1 if piece.side is Side.RED else -1  # Black's soldier marches down the diagram
    canvas.panel(box, board.ground, None, 8)
    line = max(1, canvas.px(1.2)) / canvas.scale  # whole pixels, so that all are alike
    for n in range(-reach, reach + 1):
        canvas.fill(centred(box, line, box.h).move(n * cell, 0), board.ink)
        canvas.fill(centred(box, box.w, line).move(0, n * cell), board.ink)
    if has_crossed:  # which is why it may go sideways
        canvas.fill(centred(box, box.w, cell - 2 * line).move(0, ahead * cell / 2), _RIVER)
    for path in paths:
        *corners, last, tip = [centre, *(centre + Vector2(step) * cell * ahead for step in path)]
        for corner in corners:
            canvas.polygon(shapes.bar(corner, last, box.w / 28), theme.LEGAL)
        canvas.polygon(shapes.arrow(last, tip, box.w / 28), theme.LEGAL)
    if piece.kind is Kind.CANNON:  # one of its paths is a capture
        for points, kind in ((1, Kind.SOLDIER), (2, Kind.HORSE)):
            place = centre - Vector2(0, points * cell - (2 if points == 2 else 0))
            canvas.piece(Piece(piece.side.opponent, kind), place, cell * 0.86)
        canvas.circle(place, cell * 0.45, theme.DANGER, 2)
    canvas.piece(piece, centre, box.w * (0.32 if reach == 1 else 0.23))
