"""The bot's evaluation of a position, term by term."""

from dataclasses import dataclass
from functools import lru_cache

from game.language import Phrase, tr
from game.rules import Position, Side
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import Box, cut_right, cut_top, grid, inset
from game.ui.widgets import State, Widget

HEIGHT = 124


@lru_cache(1)
def _terms(position: Position) -> list[tuple[Phrase, int]]:
    # The search's tables take a moment to build, and most players never switch this card on.
    from game.bot.evaluation import explain

    return explain(position)


@dataclass
class EvaluationCard(Widget):
    box: Box
    position: Position
    side: Side

    def draw(self, canvas: Canvas, state: State) -> None:
        sign = 1 if self.side is Side.RED else -1
        terms = [(str(name), sign * value) for name, value in _terms(self.position)]
        canvas.panel(self.box)
        inner = inset(self.box, 14, 8)
        total = sum(value for _, value in terms)
        _row(canvas, cut_top(inner, 24, 0), tr("Evaluation for {side}", side=self.side), total, 16)
        cells = grid(inner.inflate(12, 0), 2, (len(terms) + 1) // 2, 0)
        for cell, (name, value) in zip(cells, terms, strict=False):
            _row(canvas, inset(cell, 6, 0), name, value, 14)


def _row(canvas: Canvas, box: Box, name: str, value: int, size: float) -> None:
    soldiers = round(value / 100, 1)
    colour = theme.GOOD if soldiers > 0 else theme.BAD if soldiers < 0 else theme.MUTED
    text = f"{soldiers:+}" if soldiers else "0"
    canvas.text(text, cut_right(box, 38, 0), size, colour, bold=True, align="right")
    canvas.text(name, box, size, theme.MUTED)
