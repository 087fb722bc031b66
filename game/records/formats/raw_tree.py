"""Turns the lines of moves that a file holds into a record, for the readers of every format."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from game.language import Phrase
from game.records import limits
from game.records.notation.lines import PlayableLine
from game.records.record import Record, record_from_tree
from game.records.trees.node import Node
from game.records.trees.notices import MAX_NOTICES, cut_notice
from game.rules import Game, Move, Position

T = TypeVar("T")  # a move as the format gives it, such as its text


class _Place(NamedTuple):
    """What is known of a node once the moves that lead to it are played."""

    position: Position
    ply: int
    branch_ply: int  # where the way here left the main line


class RawTree(Generic[T]):
    """A tree whose moves are still as the file has them, and so may be unreadable or illegal.

    A reader adds every move, plays the `main_line`, and asks for the `record`.
    """

    def __init__(self) -> None:
        self.root = Node()
        self.written: dict[Node, T] = {}
        self.variations: list[Node] = []  # the first node of each, after the line that it leaves
        self._forks: dict[Node, _Place] = {}

    def add(self, parent: Node, written: T) -> Node:
        """Add a move after `parent`. If one is there already, this begins a variation."""
        node = Node(None, parent)
        if parent.children:
            self.variations.append(node)
        parent.children.append(node)
        self.written[node] = written
        return node

    def main_line(self) -> list[T]:
        """The moves of the game itself. Raises RecordError if there are too many."""
        line = [self.written[node] for node in self.root.continuation()]
        limits.check_plies(len(line))
        return line

    def record(
        self,
        tags: dict[str, str],
        game: Game,
        read_line: Callable[[Position, list[T]], PlayableLine],
        notices: Iterable[Phrase] = (),
    ) -> Record:
        """The record of this tree, whose main line `game` has played.

        A variation is cut at its first bad move, and a notice of that follows the given `notices`.
        """
        for ply, node in enumerate([self.root, *self.root.continuation()]):
            node.move = game.moves[ply - 1] if ply else None
            if len(node.children) > 1:
                self._forks[node] = _Place(game.positions[ply], ply, ply)
        cuts: list[Phrase] = []
        unplayable: set[Node] = set()  # the first bad move of each line that is cut
        for first in self.variations:
            if first.parent not in self._forks:
                continue  # the line that it leaves was cut before this
            place, line = self._forks[first.parent], [first, *first.continuation()]
            within_limit = line[: limits.MAX_PLIES - place.ply]
            moves, error = read_line(place.position, [self.written[node] for node in within_limit])
            self._fill_in(line, moves, place)
            if len(moves) < len(line):
                unplayable.add(line[len(moves)])
                if len(cuts) < MAX_NOTICES:
                    cause = error or limits.too_many_plies()
                    cuts.append(cut_notice(game, place.ply + len(moves), cause, place.branch_ply))
        if others := len(unplayable) - len(cuts):
            cuts.append(Phrase("more variations that are cut: {count}", count=others))
        for parent in {node.parent for node in unplayable if node.parent}:
            parent.children = [child for child in parent.children if child not in unplayable]
        return record_from_tree(tags, game, self.root, [*notices, *cuts])

    def _fill_in(self, line: list[Node], moves: list[Move], start: _Place) -> None:
        """Give a variation's nodes their moves, and note where other variations leave it."""
        position = start.position
        for ply, (node, move) in enumerate(zip(line, moves, strict=False), start=start.ply + 1):
            node.move, position = move, position.after(move)
            if len(node.children) > 1:
                self._forks[node] = _Place(position, ply, start.branch_ply)
