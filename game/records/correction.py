"""Puts the right move in the place of a mistyped one, and carries the later moves over to it.

A later move can be read in two ways where its piece now stands elsewhere. Someone who copied a
score sheet meant its notation: after R2+4 has become R2+6, R2=3 is played two ranks further on.
Someone who played it on the board meant its piece and its target. The notation comes first,
unless the whole tree loses fewer moves with the other reading first.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.records.deals import RecordDeal
from game.records.notation import relative, wxf
from game.records.trees.drawings import as_comment, comment_words, drawings_in
from game.records.trees.node import Node, is_same_move
from game.rules import Move, Position
from game.rules.moves import is_legal
from game.rules.points import Point
from game.rules.position import follow
from game.rules.refusal import why_misrevealed
from game.system.tasks import Steps


class LaterMoveReading(Enum):
    """What is tried first for a later move."""

    NOTATION = auto()
    POINTS = auto()


class MistypedMove(NamedTuple):
    """A move that is to be corrected, as the tree had it."""

    node: Node
    siblings: Sequence[Node]  # with the node itself
    position: Position  # before it
    deal: RecordDeal | None


class IllegalLaterMove(NamedTuple):
    """A later move that cannot be played in the corrected line."""

    node: Node  # in the old line
    position: Position  # that it was played in there
    after: Node  # the move of the corrected line that it would follow


@dataclass
class Correction:
    """What is to follow the move before a mistyped one. No node of the old tree is changed."""

    reading: LaterMoveReading
    children: list[Node] = field(default_factory=list)
    corrected: list[Node] = field(default_factory=list)  # the right moves
    misfits: list[IllegalLaterMove] = field(default_factory=list)  # in the order of the tree
    kept: int = 0  # moves that were carried over
    followed: int = 0  # of those, how many now have other points


class _Boards(NamedTuple):
    """The old line's position and the corrected line's, at one place."""

    old: Position
    new: Position
    twins: Mapping[Point, Point]  # where each piece of the old stands in the new

    def after(self, old_move: Move, new_move: Move) -> "_Boards":
        old, new = self.old.after(old_move), self.new.after(new_move)
        if old == new:
            return _Boards(old, old, {})
        twins = self.twins
        are_alike = self.old.board[old_move.origin] == self.new.board[new_move.origin]
        if are_alike and old_move.target == new_move.target and old_move.origin in twins:
            # It is the other of two like pieces, so they change parts.
            one, other = twins[old_move.origin], new_move.origin
            twins = {at: {one: other, other: one}.get(twin, twin) for at, twin in twins.items()}
        moved = {
            follow(at, old_move): follow(twin, new_move)
            for at, twin in twins.items()
            if at != old_move.target and twin != new_move.target
        }
        return _Boards(old, new, moved)


def correct(
    mistyped: MistypedMove, right: Mapping[Node, Move], reading: LaterMoveReading | None = None
) -> Steps[Correction]:
    """Carry the tree over to the `right` moves: for the mistyped node, and for any later ones.

    A right move that is already a variation is merged with it. Whatever no longer fits stays in
    the old line, as a variation.
    """
    best = yield from _carry_over(mistyped, right, reading or LaterMoveReading.NOTATION)
    if not reading and best.misfits:
        other = yield from _carry_over(mistyped, right, LaterMoveReading.POINTS)
        best = max(best, other, key=lambda each: each.kept)
    if best.misfits:
        best.children.append((yield from _old_line(mistyped.node, best.misfits)))
    return best


def _carry_over(
    mistyped: MistypedMove, right: Mapping[Node, Move], reading: LaterMoveReading
) -> Steps[Correction]:
    done, position = Correction(reading), mistyped.position
    right_move = right[mistyped.node]
    merged = [n for n in mistyped.siblings if is_same_move(right.get(n, n.move), right_move)]
    start = _Boards(position, position, {point: point for point, _ in position.pieces()})
    fork = Node()  # stands in for the real one, which must not change yet
    sources: dict[Node, Node] = {}  # for each new node, the first old one that it was made from
    waiting = [(old, fork, start) for old in reversed(merged)]
    while waiting:
        yield None
        old, parent, boards = waiting.pop()
        assert old.move and old.parent
        move = right.get(old) or _carried(old.move, boards, reading, mistyped.deal)
        if not move:
            done.misfits.append(IllegalLaterMove(old, boards.old, parent))
            continue
        # A variation that repeats the move beside it is meant to, and stays apart.
        same = (each for each in parent.children if is_same_move(each.move, move))
        new = next((each for each in same if not _repeats(old, sources[each])), None)
        new = new or parent.add(move)
        sources.setdefault(new, old)
        _add_notes(new, old)
        if old in right:
            done.corrected.append(new)
        else:
            done.kept += 1
            done.followed += move != old.move
        after = boards.after(old.move, move)
        waiting += ((child, new, after) for child in reversed(old.children))
    for misfit in done.misfits:
        _end_line_at(misfit, sources)
    for each in fork.children:
        each.parent = mistyped.node.parent
    for sibling in mistyped.siblings:
        if sibling is merged[0]:
            done.children += fork.children
        elif sibling not in merged:
            done.children.append(sibling)
    return done


def _repeats(one: Node, other: Node) -> bool:
    return one.parent is other.parent and is_same_move(one.move, other.move)


def _carried(
    move: Move, boards: _Boards, reading: LaterMoveReading, deal: RecordDeal | None
) -> Move | None:
    """What a move of the old line is in the corrected one, if anything plainly is."""
    if boards.old is boards.new:
        return move
    ways = (
        (_by_notation, _by_points)
        if reading is LaterMoveReading.NOTATION
        else (_by_points, _by_notation)
    )
    for found in (each for way in ways for each in way(move, boards)):
        found = _revealing(found, move, boards, deal) if deal else found
        if not (deal and why_misrevealed(boards.new, found)):
            return found
    return None


def _by_points(move: Move, boards: _Boards) -> Iterator[Move]:
    """The same move by a like piece, and then the same piece's move to the same point."""
    old, new, twins = boards
    alike = move.origin if new.board[move.origin] == old.board[move.origin] else None
    for origin in (alike, twins.get(move.origin)):
        if origin is not None and is_legal(new, found := Move(origin, move.target)):
            yield found


def _by_notation(move: Move, boards: _Boards) -> Iterator[Move]:
    """The one legal move that is written the same: by front or rear, or else by its file."""
    old, new, _ = boards
    for description in (wxf.parse(wxf.write(old, move)), relative.describe(old, move)):
        named = relative.named_moves(new, description) if description else []
        legal = [each for each in named if is_legal(new, each)]
        if len(legal) == 1 and new.board[legal[0].origin] == old.board[move.origin]:
            yield legal[0]


def _revealing(move: Move, old_move: Move, boards: _Boards, deal: RecordDeal) -> Move:
    """`move` with the old move's letters where its pieces are the same, or else the deal's."""
    dealt, pieces = deal.reveal(boards.new, move), []
    for point, old_point in zip(move, old_move, strict=True):
        if (back := boards.new.board[point]) and back.is_face_down:
            is_the_same = point == old_point and boards.old.board[point] == back
            pieces.append((old_move if is_the_same else dealt).revealed_of(back.side))
    return move.revealing(filter(None, pieces))


def _add_notes(new: Node, old: Node) -> None:
    new.comment, new.preface = _joined(new.comment, old.comment), _joined(new.preface, old.preface)
    new.marks += tuple(mark for mark in old.marks if mark not in new.marks)


def _joined(one: str, other: str) -> str:
    """One comment with the words and the drawings of both."""
    if not (one and other):
        return one or other
    words = dict.fromkeys(filter(None, map(comment_words, (one, other))))
    return as_comment("\n".join(words), drawings_in(f"{one} {other}"))


def _end_line_at(misfit: IllegalLaterMove, sources: Mapping[Node, Node]) -> None:
    """Keep an alternative to a misfit from becoming its line: it follows a repeat of the move."""
    end, old = misfit.after, misfit.node
    if old.is_alternative or not end.children or sources[end.children[0]].parent is not old.parent:
        return
    assert end.parent and end.move
    repeat = end.parent.add(end.move)
    repeat.children, end.children = end.children, []
    for child in repeat.children:
        child.parent = repeat


def _old_line(mistyped: Node, misfits: Sequence[IllegalLaterMove]) -> Steps[Node]:
    """A copy of the misfits with all that follows them, and of the bare moves that lead to them."""
    lost = {misfit.node for misfit in misfits}
    needed = {mistyped}
    for node in lost:
        while node not in needed and node.parent:
            needed.add(node)
            node = node.parent
        yield None
    top = Node(mistyped.move, mistyped.parent)
    waiting = [(mistyped, top, False)]
    while waiting:
        node, copy, is_lost = waiting.pop()
        if is_lost:
            _add_notes(copy, node)
        for child in node.children:
            if child.move and (is_lost or child in needed):
                waiting.append((child, copy.add(child.move), is_lost or child in lost))
        yield None
    return top
