"""The score sheet of a game with variations."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from game.language import tr
from game.records.notation.moves import Notation, Plain, ShownNotation
from game.records.trees.drawings import comment_words
from game.records.trees.marks import shown_signs
from game.records.trees.node import Node
from game.records.trees.outline import OutlineRow
from game.rules import Position
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, columns, cut_left, cut_right, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.lists import ScrollingList
from game.ui.widgets.moves.move_list import draw_move, row_height_for
from game.ui.widgets.widget import State

Grades: TypeAlias = Mapping[Node, tuple[str, Colour]]

_PLAIN_GUTTER, _GUTTER = 34, 58  # for the number, and for the rules of variations too
_DEEPEST_SHOWN = 4
_LEVEL = 6  # the width of one level's rule
_LONGEST_TIP = 60


class TreeState(NamedTuple):
    """Everything that a `MoveTree` shows, as one value."""

    rows: Sequence[OutlineRow]
    revision: int  # of the tree
    place: Node
    chosen: Node | None  # the branch that the next step would take
    grades: Grades
    notation: ShownNotation


class MoveTree(ScrollingList):
    """A score sheet in which variations are indented under the moves that they replace."""

    rows_ahead = 2

    def __init__(self, root: Node, start: Position, on_pick: Callable[[Node], object]) -> None:
        super().__init__()
        self._sheet = TreeState((), 0, root, None, {}, Notation.WXF)
        self._positions = {root: start}
        self._on_pick = on_pick
        self._gutter = _PLAIN_GUTTER

    def start_at(self, root: Node, start: Position) -> None:
        """Take note of the root of the tree that is shown, which an edit may have replaced."""
        if root not in self._positions:
            self._positions = {root: start}

    def showing(self, sheet: TreeState) -> "MoveTree":
        """Show `sheet`, and scroll to its current move if that has changed."""
        before, self._sheet = self._sheet, sheet
        self.row_count, self.row_height = len(sheet.rows), row_height_for(sheet.notation)
        if sheet.rows is not before.rows:
            self._gutter = _GUTTER if any(row.depth for row in sheet.rows) else _PLAIN_GUTTER
            # As variations fold and unfold, the place stays under the pointer.
            was, now = _row_of(before.rows, sheet.place), _row_of(sheet.rows, sheet.place)
            self.scroll(0 if was is None or now is None else now - was)
        if sheet.rows is not before.rows or _view_of(sheet) != _view_of(before):
            self.reveal(_row_of(sheet.rows, sheet.chosen or sheet.place) or 0)
        return self

    def at(self, box: Box) -> "MoveTree":
        if box.h != self.box.h:
            self.reveal(_row_of(self._sheet.rows, self._sheet.place) or 0)
        self.box = box
        return self

    def draw(self, canvas: Canvas, state: State) -> None:
        """Draw through a cached layer, since a page of moves is slow to draw and seldom changes."""
        sheet = self._sheet
        rows = tuple((n, sheet.rows[n]) for n, _ in self.rows_in_view())
        inputs = (rows, self.row_count, sheet.revision, _view_of(sheet), *sheet.grades.items())
        canvas.layer("move tree", self.box, inputs, partial(super().draw, canvas, State.PLAIN))
        if not sheet.rows:
            prompt = tr("Play a move on the board, or type it and press Enter.")
            canvas.paragraph(prompt, inset(self.box, 24), theme.SMALL, theme.MUTED, align="centre")

    def click(self, row: int, box: Box, spot: Spot) -> None:
        if node := self._node_at(spot):
            self._on_pick(node)

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        node = self._node_at(spot)
        if not node or node is self._sheet.place:
            return ()
        words = " ".join(
            comment_words(node.preface + " " + node.comment)[: 4 * _LONGEST_TIP].split()
        )
        ending = "…" * (len(words) > _LONGEST_TIP)
        return [(words[:_LONGEST_TIP] + ending, "")] if words else ()

    def draw_row(self, canvas: Canvas, row: int, box: Box, state: State) -> None:
        shown = self._sheet.rows[row]
        gutter = Box(box.x + 6, box.y, self._gutter - 8, box.h)
        levels = min(shown.depth, _DEEPEST_SHOWN)
        for level in range(1, levels + 1):
            rule = cut_left(gutter, 2.5, _LEVEL - 2.5)
            if shown.opens and level == levels:  # a gap parts it from the variation above
                rule.y, rule.h = rule.y + 6, rule.h - 6
            canvas.fill(rule, theme.VARIATION)
        cut_left(gutter, 8 if levels else 0, 2)
        canvas.text(
            str(shown.number), gutter, theme.SMALL, theme.VARIATION if levels else theme.MUTED
        )
        cells = self._cells(row, box)
        for node, cell in cells:
            more = shown.folded and node is cells[-1][0]
            self._draw_cell(canvas, node, cell, theme.VARIATION if levels else theme.TEXT, more)

    def _draw_cell(self, canvas: Canvas, node: Node, cell: Box, ink: Colour, more: bool) -> None:
        assert node.parent and node.move
        sheet = self._sheet
        badge, colour = (
            (shown_signs(node.marks[:2]), theme.GOLD)
            if node.marks
            else sheet.grades.get(node, ("", ink))
        )
        if node is sheet.place:
            canvas.panel(inset(cell, 0, 2), theme.SELECTED, None, 6)
            ink = colour = theme.TEXT
        elif node is sheet.chosen:
            canvas.panel(inset(cell, 0, 2), None, theme.VARIATION, 6, 1.5)
        inner = inset(cell, 7, 0)
        if more:
            canvas.icon("more", cut_right(inner, 14, 2).center, 14, ink)
        has_notes = node.comment or node.preface
        if has_notes and sheet.notation is Plain.WORDS:  # which leave no room for the icon
            canvas.circle((cell.right - 6, cell.y + 8), 2.5, theme.MUTED)
        elif has_notes:
            canvas.icon("comment", cut_right(inner, 13, 2).center, 13, theme.MUTED)
        if len(node.marks) > 1 and not canvas.fits(badge, inner.w / 2 - 4, theme.SMALL):
            badge = shown_signs(node.marks[:1])  # the Notes tab shows them all
        position = self._position_at(node.parent)
        draw_move(canvas, position, node.move, sheet.notation, inner, ink, (badge, colour))

    def _cells(self, row: int, box: Box) -> list[tuple[Node, Box]]:
        shown = self._sheet.rows[row]
        cells = columns(Box(box.x + self._gutter, box.y, box.w - self._gutter - 2, box.h), 2, 2)
        pairs = zip((shown.red, shown.black), cells, strict=True)
        return [(node, cell) for node, cell in pairs if node]

    def _node_at(self, spot: Spot) -> Node | None:
        cells = (pair for row, box in self.rows_in_view() for pair in self._cells(row, box))
        return next((node for node, cell in cells if cell.collidepoint(spot)), None)

    def _position_at(self, node: Node) -> Position:
        unknown = []
        while node not in self._positions and node.parent:
            unknown.append(node)
            node = node.parent
        position = self._positions[node]
        for node in reversed(unknown):
            assert node.move
            position = self._positions[node] = position.after(node.move)
        return position


def _view_of(sheet: TreeState) -> Hashable:
    return sheet.place, sheet.chosen, sheet.notation


def _row_of(rows: Sequence[OutlineRow], node: Node) -> int | None:
    return next((n for n, row in enumerate(rows) if node is row.red or node is row.black), None)
