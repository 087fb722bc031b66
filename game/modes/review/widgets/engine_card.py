"""Which engine made a review and how deep it looked, as a button that runs it deeper."""

from functools import partial

from game.coach.review.analysis import MOST_EFFORT, Review
from game.language import Phrase, tr
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_right, cut_top, inset
from game.ui.widgets.buttons import Card
from game.ui.widgets.widget import Action, Widget


def engine_card(box: Box, review: Review, deepen: Action) -> Widget:
    """The deepest review can still be run again, as with another engine."""
    label = Phrase("Look deeper") if review.effort < MOST_EFFORT else Phrase("Look again")
    return Card(box, label, deepen, face=partial(_draw, review, label))


def _draw(review: Review, label: Phrase, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 10, 3)
    name = canvas.shortened(review.engine or tr("The coach"), inner.w, theme.SMALL)
    canvas.text(name, cut_top(inner, inner.h / 2, 0), theme.SMALL, theme.MUTED)
    room = cut_right(inner.copy(), inner.w * 0.58)
    cut_right(inner, canvas.text(str(label), room, theme.SMALL, theme.GOLD, True, "right"), 6)
    if review.depth:
        depth = Phrase("Depth {depth}", depth=review.depth)
        canvas.text(str(depth), inner, theme.SMALL, theme.MUTED)
