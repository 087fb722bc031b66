"""Edits a game's tree on the study board, with undo and redo."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import starmap, zip_longest
from typing import Any, NamedTuple

from game.records.correction import Correction
from game.records.deals import RecordDeal
from game.records.mirroring import MirroredTree, mirror_tags
from game.records.record import Record, record_from_tree, tree_of
from game.records.trees.drawings import (
    Drawing,
    as_comment,
    comment_words,
    drawings_in,
    with_drawing_toggled,
)
from game.records.trees.marks import with_mark_toggled
from game.records.trees.node import Node, copy_tree, is_same_move, moves_of, node_at, place_of
from game.rules import Game, Move


class _Change(NamedTuple):
    """One attribute of a node, or of the editor, before and after an edit."""

    owner: object
    attribute: str
    before: Any
    after: Any


@dataclass
class _Edit:
    """What one undo takes back, and the places to show on either side of it."""

    kind: Hashable  # successive edits of one kind, such as a comment's letters, become one
    start: Node
    end: Node
    changes: list[_Change] = field(default_factory=list)


class TreeEditor:
    """A copy of a record that is being edited, and the node that is on show.

    Read `tags`, `root`, `node`, `game` and `main_line`, and change them through the methods.
    """

    def __init__(self, record: Record) -> None:
        self.tags = dict(record.tags)
        self.root = self.node = tree_of(record)
        self.main_line = record.game.copy()
        self.game = record.game.copy(0)  # up to `node`
        self.deal = RecordDeal(record) if record.game.rules.is_jieqi else None
        self.revision = 0  # rises with every edit, undo and redo
        self._done: list[_Edit] = []
        self._undone: list[_Edit] = []
        self._open: _Edit | None = None

    def to_record(self) -> Record:
        """A record of the game as it now stands, which later edits leave alone."""
        return record_from_tree(dict(self.tags), self.main_line, copy_tree(self.root))

    def go_to(self, node: Node) -> None:
        if self.game.positions[0] != self.main_line.positions[0]:  # it has been mirrored
            self.game = self.main_line.copy(0)
        self.node, self.game = node, replayed(self.game, moves_of(node.path()))

    def follow_moves(self, moves: Sequence[Move]) -> None:
        """Go from the start along `moves`, as far as the tree has them."""
        node = self.root
        for move in moves:
            if not (child := node.child_by(move)):
                break
            node = child
        self.go_to(node)

    # Moves

    def play(self, move: Move) -> None:
        """Go on by a legal move. If it is new here, it becomes the last variation."""
        with self.editing():
            self.go_to(self.add_line([move]))

    def add_line(self, moves: Sequence[Move], start: Node | None = None) -> Node:
        """Add legal moves after `start`, or after the present place, and return their end.

        In Jieqi a face-down piece turns up as the `deal` says, unless its move says otherwise.
        """
        node = start or self.node
        with self.editing():
            for move in moves:
                if not (child := node.child_by(move)):
                    child = Node(self._revealing(node, move), node)
                    self._set(node, "children", [*node.children, child])
                node = child
        return node

    def try_line(self, moves: Sequence[Move]) -> Node:
        """As `add_line`, but the game grows no longer: its last move is repeated as a variation."""
        node, fork = self.node, self.node.parent
        if not fork or node.children or self.branch_start():
            return self.add_line(moves)
        with self.editing():
            twins = (other for other in fork.children[1:] if is_same_move(other.move, node.move))
            if not (twin := next(twins, None)):
                twin = Node(node.move, fork)
                self._set(fork, "children", [*fork.children, twin])
            return self.add_line(moves, twin)

    def _revealing(self, node: Node, move: Move) -> Move:
        if not self.deal:
            return move
        return self.deal.reveal(replayed(self.game, moves_of(node.path())).position, move)

    def branch_start(self) -> Node | None:
        """The first move of the variation that the place is in. None on the main line."""
        return next((n for n in reversed(self.node.path()) if n.is_alternative), None)

    def promote(self) -> None:
        """Make this variation the line that it branches from."""
        if (first := self.branch_start()) and (fork := first.parent):
            with self.editing():
                self._set(fork, "children", [first, *(n for n in fork.children if n is not first)])

    def delete(self) -> None:
        """Remove the move that led here, and all that follows it."""
        if parent := self.node.parent:
            with self.editing():
                self._set(parent, "children", [n for n in parent.children if n is not self.node])
                self.go_to(parent)

    def correct(self, mistyped: Node, correction: Correction) -> None:
        """Replace `mistyped` as its `correction` says, and go to the last corrected move."""
        assert mistyped.parent
        self.go_to(mistyped)  # where undo comes back to
        with self.editing():
            self._set(mistyped.parent, "children", correction.children)
            if self.deal:  # which goes by the moves
                line = replayed(self.main_line, moves_of(self.root.continuation()))
                self._set(self, "deal", RecordDeal(record_from_tree(self.tags, line, self.root)))
            self.go_to(correction.corrected[-1])

    def mirror(self, image: MirroredTree) -> None:
        """Replace the game by its mirror `image`, and keep the place."""
        with self.editing():
            self._set(self, "root", image.root)
            self._set(self, "main_line", image.main_line)
            self._set(self, "tags", mirror_tags(self.tags))
            self._set(self, "deal", self.deal and self.deal.mirrored())
            self.go_to(node_at(image.root, place_of(self.node)))

    # Notes

    def write(self, words: str, node: Node | None = None) -> None:
        """Replace the words of a comment, and keep its drawings."""
        node = node or self.node
        with self.editing(("words", node)):
            self._set(node, "comment", as_comment(words, drawings_in(node.comment)))

    def set_preface(self, words: str) -> None:
        """Replace the comment that stands ahead of the present move."""
        with self.editing(("preface", self.node)):
            self._set(self.node, "preface", words)

    def draw(self, drawing: Drawing) -> None:
        """Add an arrow or a ring, or recolour or remove the one that is there."""
        comment = self.node.comment
        with self.editing():
            drawings = with_drawing_toggled(drawings_in(comment), drawing)
            self._set(self.node, "comment", as_comment(comment_words(comment), drawings))

    def toggle_mark(self, mark: int, node: Node | None = None) -> None:
        node = node or self.node
        with self.editing():
            self._set(node, "marks", with_mark_toggled(node.marks, mark))

    def set_tags(self, tags: Mapping[str, str]) -> None:
        with self.editing():
            self._set(self, "tags", dict(tags))

    # Undo

    @contextmanager
    def editing(self, kind: Hashable = None) -> Iterator[None]:
        """Make the edits within this block one step of undo."""
        if self._open:
            yield
            return
        edit = self._open = _Edit(kind, self.node, self.node)
        try:
            yield
        finally:
            self._open, edit.end = None, self.node
            if edit.changes:
                self._add_to_history(edit)

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self._done:
            self._undone.append(edit := self._done.pop())
            for change in reversed(edit.changes):
                setattr(change.owner, change.attribute, change.before)
            self._note_change()
            self.go_to(edit.start)

    def redo(self) -> None:
        if self._undone:
            self._done.append(edit := self._undone.pop())
            for change in edit.changes:
                setattr(change.owner, change.attribute, change.after)
            self._note_change()
            self.go_to(edit.end)

    def _set(self, owner: object, attribute: str, value: object) -> None:
        assert self._open
        if (before := getattr(owner, attribute)) != value:
            self._open.changes.append(_Change(owner, attribute, before, value))
            setattr(owner, attribute, value)

    def _add_to_history(self, edit: _Edit) -> None:
        last = self._done[-1] if self._done and not self._undone else None
        if edit.kind and last and last.kind == edit.kind:
            last.changes[-1] = last.changes[-1]._replace(after=edit.changes[-1].after)
        else:
            self._done.append(edit)
        self._undone.clear()
        self._note_change()

    def _note_change(self) -> None:
        self.revision += 1
        moves = moves_of(self.root.continuation())
        if not all(starmap(is_same_move, zip_longest(moves, self.main_line.moves))):
            self.main_line = replayed(self.main_line, moves)


def replayed(game: Game, moves: Sequence[Move]) -> Game:
    """A game of `moves` from the same start. What it shares with `game` is not played again."""
    pairs = enumerate(zip(game.moves, moves, strict=False))
    shared = next((ply for ply, (one, other) in pairs if not is_same_move(one, other)), len(moves))
    game = game.copy(shared)
    for move in moves[len(game.moves) :]:
        game.play(move)
    return game
