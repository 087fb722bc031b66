"""The reference: pieces, glossary, formations, habits, history, questions and Jieqi."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.modes.lessons.reference import Topic, find_article, find_topic, topics
from game.rules import Game, Kind, Piece, Side
from game.scenes.entry_button import EntryButton
from game.scenes.places import ToArticle, ToTopic
from game.scenes.screen import Screen, ScreenContext
from game.ui.board.grid import ASPECT
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.board.view import BoardState, BoardView
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    Box,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    wide_page,
)
from game.ui.widgets.lists import ListView, Row
from game.ui.widgets.widget import Heading, Label, Painted, Panel, Widget

_TOPICS_WIDTH, _ARTICLE_WIDTH = 215, 340  # at least
_TEXT_SIZE = 20
# One for each topic, in their order.
_SEALS = (
    ("子", theme.CINNABAR),
    ("詞词", theme.INDIGO),
    ("陣阵", theme.OCHRE),
    ("策", theme.JADE),
    ("史", theme.CINNABAR),
    ("問问", theme.INDIGO),
    ("揭", theme.PLUM),
)


class ReferenceScreen(Screen):
    """The topics on the left of a diagram, and on its right an article above the list of them."""

    def __init__(self, context: ScreenContext, place: ToArticle | ToTopic | None = None) -> None:
        super().__init__(context)
        self.diagram = BoardView(self.app.timeline, BoardState(Game().position), None)
        self.list = ListView([1], self._row, self._open_article, opens_on_arrival=True)
        self.list.wraps = True
        self.focus = self.list
        if isinstance(place, ToArticle):
            self._open_topic(*find_article(place.term.label))
        else:
            self._open_topic(find_topic(place.title) if place else topics()[0])

    def build(self, area: Box) -> Iterator[Widget]:
        area = wide_page(area)
        spare = area.w - _TOPICS_WIDTH - _ARTICLE_WIDTH - 40
        board_width = min(spare, area.h * ASPECT)
        left = cut_left(area, _TOPICS_WIDTH + (spare - board_width) / 2, 24)
        board = centred(cut_left(area, board_width, 16), board_width, board_width / ASPECT)
        yield from self.header(left, Phrase("Reference"), 27)
        left = centred(left, left.w, 96 * len(topics()))
        height = left.h / len(topics())
        for topic, (seal, colour) in zip(topics(), _SEALS, strict=True):
            yield EntryButton(
                cut_top(left, height, 0),
                topic.title,
                partial(self._open_topic, topic),
                chosen=topic is self.topic,
                size=27,
                seal=seal,
                colour=colour,
                line=Phrase("Articles: {count}", count=len(topic.articles)),
            )
        yield self.diagram.at(board)
        yield self.list.at(cut_bottom(area, self.list.row_height * self.list.row_count + 13, 12))
        yield Panel(area)
        yield from self._article(inset(area, 20, 16))

    def _article(self, box: Box) -> Iterator[Widget]:
        """The title, beside Red's and Black's piece if it is that of one, and the text."""
        article, canvas = self.article, self.app.canvas
        kind = next((kind for kind in Kind if kind.capitalize() == article.title.template), None)
        title, scale = str(article.title), canvas.text_scale
        size = 38 if canvas.text_width(title, 38 / scale, bold=True) < box.w else 25
        lines = canvas.lines(title, box.w, size / scale, bold=True)
        line_height = 68 if kind else size * 1.2
        text_height = canvas.paragraph_height(str(article.text), box.w, _TEXT_SIZE)
        box = centred(box, box.w, len(lines) * line_height + 10 + text_height)
        titles = cut_top(box, len(lines) * line_height, 10)
        if kind:
            yield Painted(cut_right(titles, 132), partial(_draw_both_sides, kind))
        for line in lines:
            yield Heading(cut_top(titles, line_height, 0), line, size, theme.GOLD, "left")
        yield Label(box, article.text, _TEXT_SIZE, wrapped=True)

    def _open_topic(self, topic: Topic, index: int = 0) -> None:
        self.topic = topic
        self.list.row_height = min(80, 370 // len(topic.articles))
        self.list.reset(len(topic.articles), index)
        self._open_article(index)

    def _row(self, index: int) -> Row:
        return Row([self.topic.articles[index].title])

    def _open_article(self, index: int) -> None:
        """An article with no diagram of its own stands beside the board as a game begins."""
        self.article = article = self.topic.articles[index]
        marks = [
            *(Mark(Shape.RING, point) for point in article.points),
            *(arrow(move, theme.LEGAL) for move in article.arrows),
        ]
        self.diagram.show(
            BoardState(article.position or Game().position, marks=marks, notation=self.app.notation)
        )


def _draw_both_sides(kind: Kind, canvas: Canvas, box: Box) -> None:
    for side in Side:
        canvas.piece(Piece(side, kind), cut_left(box, 64, 4).center, 64)
