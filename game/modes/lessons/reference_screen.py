"""The reference: pieces, glossary, history and questions."""

from collections.abc import Iterator

from game.language import Phrase
from game.modes.lessons.reference import Topic, topics
from game.rules import Game
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.board.grid import ASPECT
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.board.view import BoardState, BoardView
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_left, cut_right, cut_top, inset
from game.ui.widgets.buttons import choices
from game.ui.widgets.lists import ListView, Row
from game.ui.widgets.widget import Label, Panel, Widget


class ReferenceScreen(Screen):
    """A tab for each topic, a list of its articles, and the chosen one with its diagram."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.diagram = BoardView(self.app.timeline, BoardState(Game().position), None)
        self.list = ListView([1], self._row, self._open_article, opens_on_arrival=True)
        self.list.row_height, self.list.wraps = 58, True
        self.focus = self.list
        self._open_topic(topics()[0])

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Reference"))
        tabs = [(topic.title, topic) for topic in topics()]
        yield from choices(cut_top(area, BUTTON_HEIGHT, 14), tabs, self.topic, self._open_topic)
        yield self.list.at(cut_left(area, 250))
        yield Panel(area)
        inner = inset(area, 20)
        if self.article.position:
            yield self.diagram.at(centred(cut_right(inner, 410, 18), 410, 410 / ASPECT))
        title, canvas = str(self.article.title), self.app.canvas
        height = canvas.paragraph_height(title, inner.w, theme.LARGE, bold=True)
        yield Label(cut_top(inner, height), title, theme.LARGE, theme.GOLD, bold=True, wrapped=True)
        yield Label(inner, self.article.text, 18, wrapped=True)

    def _open_topic(self, topic: Topic) -> None:
        self.topic = topic
        self.list.reset(len(topic.articles))
        self._open_article(0)

    def _row(self, index: int) -> Row:
        return Row([self.topic.articles[index].title])

    def _open_article(self, index: int) -> None:
        self.article = article = self.topic.articles[index]
        if article.position:
            marks = [
                *(Mark(Shape.RING, point) for point in article.points),
                *(arrow(move, theme.LEGAL) for move in article.arrows),
            ]
            self.diagram.show(BoardState(article.position, marks=marks))
