"""Editing the comment and the marks of a move."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from game.language import Phrase
from game.records.tree_editor import TreeEditor
from game.records.trees import marks
from game.records.trees.drawings import comment_words
from game.records.trees.node import Node
from game.scenes.screen import Screen
from game.ui.core.scene import Part, Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_bottom, cut_top
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_input.text_area import LONGEST_TEXT, TextArea
from game.ui.widgets.widget import Widget

_MEANINGS = {
    marks.GOOD: Phrase("A good move"),
    marks.MISTAKE: Phrase("A poor move"),
    marks.BRILLIANT: Phrase("A brilliant move"),
    marks.BLUNDER: Phrase("A very bad move"),
    marks.INTERESTING: Phrase("An interesting move"),
    marks.DUBIOUS: Phrase("A dubious move"),
    18: Phrase("Red has a winning position"),
    16: Phrase("Red is clearly better"),
    14: Phrase("Red is slightly better"),
    10: Phrase("The position is even"),
    15: Phrase("Black is slightly better"),
    17: Phrase("Black is clearly better"),
    19: Phrase("Black has a winning position"),
}
_MARK_HEIGHT = 26
_PREFACE_SHARE = 0.42  # of the room for text


class NotesPanel(Part):
    """The Notes tab: text areas for the comments, and a button for each mark."""

    def __init__(self, screen: Screen, editor: TreeEditor) -> None:
        super().__init__(screen)
        self._editor = editor
        self.comment = TextArea(self.app.canvas, editor.write, self._leave)
        self.preface = TextArea(self.app.canvas, editor.set_preface, self._leave)
        self.preface.prompt = Phrase("A comment ahead of this move")
        too_long = Phrase("A comment can have up to {limit} characters.", limit=LONGEST_TEXT)
        for area in (self.comment, self.preface):
            area.editor.on_overflow = partial(self.app.tell, too_long)
        self._node: Node | None = None
        self._revision = editor.revision
        self._has_preface = False  # it stays while it is being emptied, until the place changes

    @property
    def is_writing(self) -> bool:
        return self.scene.focus in (self.comment, self.preface)

    def focus_comment(self) -> None:
        self.catch_up()
        self.scene.focus = self.comment
        self.comment.reveal_caret()

    def shortcuts(self) -> Shortcuts:
        """Paging keys, so that a long comment is read while the arrows step through the game."""
        turn = self.comment.turn_page
        return {"page up": partial(turn, -1), "page down": partial(turn, 1)}

    def widgets(self, area: Box) -> Iterator[Widget]:
        """Fill `area`."""
        lower, upper = cut_bottom(area, _MARK_HEIGHT, 7), cut_bottom(area, _MARK_HEIGHT, 7)
        if self._has_preface:
            yield self.preface.at(cut_top(area, area.h * _PREFACE_SHARE, 4))
        yield self.comment.at(area)
        *for_the_move, spare = columns(upper, 7, 4)
        yield from self._marks(for_the_move, marks.MOVE_MARKS)
        yield from self._foreign_mark(spare)
        yield from self._marks(columns(lower, 7, 4), marks.POSITION_MARKS)

    def _marks(self, cells: Sequence[Box], offered: Iterable[int]) -> Iterator[Widget]:
        node = self._editor.node
        for cell, mark in zip(cells, offered, strict=True):
            sign = marks.shown_signs([mark])
            toggle = partial(self._editor.toggle_mark, mark) if node.move else None
            chosen, meaning = mark in node.marks, _MEANINGS[mark]
            yield Button(cell, sign, toggle, chosen=chosen, size=theme.SMALL, tip=meaning)

    def _foreign_mark(self, cell: Box) -> Iterator[Widget]:
        """The first that came with the file and has no button. Removing it shows the next."""
        foreign = [mark for mark in self._editor.node.marks if mark not in _MEANINGS]
        if foreign:
            sign, remove = marks.signs(foreign[:1]), partial(self._editor.toggle_mark, foreign[0])
            meaning = Phrase("Remove {mark}, a mark from another program", mark=sign)
            yield Button(cell, sign, remove, chosen=True, size=13, tip=meaning)

    def catch_up(self) -> None:
        node, revision = self._editor.node, self._editor.revision
        if node is not self._node:
            self.comment.start(comment_words(node.comment))
            self.preface.start(node.preface)
            self._has_preface = bool(node.preface)
            on_move, on_game = Phrase("Comment on this move"), Phrase("Write an introduction")
            self.comment.prompt = on_move if node.move else on_game
        elif revision != self._revision:
            self.comment.follow(comment_words(node.comment))
            self.preface.follow(node.preface)
            self._has_preface |= bool(node.preface)
        self._node, self._revision = node, revision

    def _leave(self) -> None:
        self.scene.focus = None
