"""Jieqi's tray: what each side's face-down pieces may still turn out to be."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.language import as_sentence, name_of, tr
from game.rules import Piece, Position, Side
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, centred, columns, cut_left, cut_top, grid, inset
from game.ui.widgets.name_plate import DISPLAY_ORDER
from game.ui.widgets.widget import State, Widget

_TITLE_HEIGHT, _COUNT_WIDTH = 22, 11


@dataclass
class PoolTray(Widget):
    """A row of counts for each side, from the pool of `position`. Its tooltip gives the odds.

    Beside a board, give it the controller's `revealed_position`, which never runs ahead of a flip.
    """

    box: Box
    position: Position
    bottom: Side = Side.RED

    HEIGHT = 110

    def counts(self, side: Side) -> Counter[Piece]:
        """The pool may outlast the face-down pieces, as those that were captured unseen."""
        return Counter(self.position.pool_of(side) if self._face_down(side) else ())

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        is_lower = spot[1] > self.box.centery + _TITLE_HEIGHT / 2
        side = self.bottom if is_lower else self.bottom.opponent
        counts = self.counts(side)
        if not (total := counts.total()):
            return [(tr("{side} has no face-down piece left.", side=side), "")]
        rows = [(tr("What a face-down piece of {side}’s may be", side=side), "")]
        for piece in (Piece(side, kind) for kind in DISPLAY_ORDER):
            if count := counts[piece]:
                name = as_sentence(name_of(piece))
                rows.append((f"{name}  {count}/{total}", f"{count / total:.0%}"))
        if unseen := total - self._face_down(side):
            rows.append((tr("Captured unseen, and so still counted here"), str(unseen)))
        return rows

    def draw(self, canvas: Canvas, state: State) -> None:
        inputs = self.position, self.bottom
        canvas.layer("pool tray", self.box, inputs, partial(self._draw_rows, canvas))

    def _face_down(self, side: Side) -> int:
        return len(self.position.face_down_points(side))

    def _draw_rows(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        inner = inset(self.box, 8, 6)
        title = inset(cut_top(inner, _TITLE_HEIGHT, 0), 6, 0)
        canvas.text(tr("May still turn up"), title, theme.SMALL, theme.MUTED)
        upper, lower = grid(inner, 1, 2, 0)
        for side, row in ((self.bottom.opponent, upper), (self.bottom, lower)):
            counts = self.counts(side)
            for kind, cell in zip(DISPLAY_ORDER, columns(row, len(DISPLAY_ORDER), 0), strict=True):
                _draw_count(canvas, Piece(side, kind), counts[Piece(side, kind)], cell)


def _draw_count(canvas: Canvas, piece: Piece, count: int, cell: Box) -> None:
    """Draw a piece with its count beside it, or only its ghost if there is none."""
    size = min(cell.h - 3, cell.w - _COUNT_WIDTH - 2)
    row = centred(cell, size + _COUNT_WIDTH, cell.h)
    canvas.piece(piece, cut_left(row, size, 0).center, size, 1 if count else 0.22)
    if count:
        canvas.heading(
            str(count), row.move(-2.5, size * 0.27), 17, theme.GOLD, "centre", outline=theme.PANEL
        )
