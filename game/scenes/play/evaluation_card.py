"""The card that shows the bot's evaluation of a position, term by term."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.coach.tablebase_advice import result_sentence
from game.language import Phrase, tr
from game.rules import Position, Side
from game.tablebases.lookup import TablebaseResult
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, cut_right, grid, inset
from game.ui.widgets.widget import State, Widget

HEIGHT = 124
_TERMS_SHOWN = 3


@lru_cache(1)
def _terms(position: Position) -> list[tuple[Phrase, int]]:
    # The search's tables take a moment to build, and most players never switch this card on.
    from game.bot.evaluation.terms import explain

    return explain(position)


@dataclass
class EvaluationCard(Widget):
    """Shows the largest terms; its tooltip shows them all."""

    box: Box
    position: Position
    side: Side
    exact_result: TablebaseResult | None = None  # if the ending tables make it certain
    interactive = True

    def terms(self) -> list[tuple[str, int]]:
        sign = 1 if self.side is Side.RED else -1
        return [(str(name), sign * value) for name, value in _terms(self.position)]

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        return [(name, _in_soldiers(value)) for name, value in self.terms()]

    def draw(self, canvas: Canvas, state: State) -> None:
        terms = sorted(self.terms(), key=lambda term: -abs(term[1]))
        rows = [
            (tr("Evaluation for {side}", side=self.side), sum(value for _, value in terms)),
            *terms[:_TERMS_SHOWN],
            (tr("Other terms"), sum(value for _, value in terms[_TERMS_SHOWN:])),
        ]
        canvas.panel(self.box)
        cells = grid(inset(self.box, 16, 8), 1, len(rows), 0)
        for index, (cell, (name, value)) in enumerate(zip(cells, rows, strict=True)):
            if not index and self.exact_result:  # the sum would only mislead
                canvas.text(
                    str(result_sentence(self.exact_result)), cell, theme.SMALL, theme.TEXT, True
                )
                continue
            colour = theme.GOOD if value > 0 else theme.BAD if value < 0 else theme.MUTED
            canvas.text(
                _in_soldiers(value), cut_right(cell, 70), theme.SMALL, colour, True, "right"
            )
            canvas.text(name, cell, theme.SMALL, theme.MUTED if index else theme.TEXT, not index)


def _in_soldiers(hundredths: int) -> str:
    return f"{hundredths / 100:+.2f}" if hundredths else "0"
