"""The nodes of a game's tree. No function here recurses, since a line may be thousands deep."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules import Game, Move


@dataclass(eq=False, slots=True)
class Node:
    """The point in a game after `move`. The root has none, and the first child continues a line."""

    move: Move | None = None
    parent: "Node | None" = field(default=None, repr=False)
    children: "list[Node]" = field(default_factory=list, repr=False)
    comment: str = ""  # with any arrows and rings: see `drawings`
    marks: tuple[int, ...] = ()  # as PGN numbers them: see `marks`
    preface: str = ""  # a comment ahead of a variation's first move

    @property
    def is_alternative(self) -> bool:
        """Whether it is the first move of a variation."""
        return self.parent is not None and self.parent.children[:1] != [self]

    @property
    def alternatives(self) -> "list[Node]":
        """The first moves of the variations that replace this move. Those have none themselves."""
        return self.parent.children[1:] if self.parent and not self.is_alternative else []

    def add(self, move: Move) -> "Node":
        """Add a child for `move` after any others, and return it."""
        child = Node(move, self)
        self.children.append(child)
        return child

    def child_by(self, move: Move) -> "Node | None":
        """The first child that `move` leads to, if there is one. In Jieqi it revealed as much."""
        for child in self.children:
            if child.move == move and set(move.revealed) <= set(child.move.revealed):
                return child
        return None

    def path(self) -> "list[Node]":
        """The nodes that lead here, without the root and with this one."""
        path, node = [], self
        while node.parent:
            path.append(node)
            node = node.parent
        return path[::-1]

    def continuation(self) -> "Iterator[Node]":
        """The rest of this line. For the root, the main line."""
        node = self
        while node.children:
            node = node.children[0]
            yield node

    def walk(self) -> "Iterator[Node]":
        """This node and all that follow it, depth first, a continuation before its alternatives."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def walk_games(self, start: Game) -> "Iterator[tuple[Node, Game]]":
        """As `walk`, with the game up to each node. It is one game, which the next step changes."""
        game = start.copy()
        waiting = [(self, len(game.moves))]
        while waiting:
            node, plies_before = waiting.pop()
            while len(game.moves) > plies_before:
                game.undo()
            if node.move and node is not self:
                game.play(node.move)
            yield node, game
            waiting += ((child, len(game.moves)) for child in reversed(node.children))


def is_same_move(one: Move | None, other: Move | None) -> bool:
    """Equality is not enough, since two moves of Jieqi are equal whatever they revealed."""
    if one is None or other is None:
        return one is other
    return one is other or (one == other and one.revealed == other.revealed)


def moves_of(nodes: Iterator[Node] | Sequence[Node]) -> list[Move]:
    return [node.move for node in nodes if node.move]


def place_of(node: Node) -> list[int]:
    """Which child to take at each step from the root to `node`."""
    return [each.parent.children.index(each) for each in node.path() if each.parent]


def node_at(root: Node, place: list[int]) -> Node:
    """The node at `place`, or else the last that there is on the way."""
    for index in place:
        if index >= len(root.children):
            break
        root = root.children[index]
    return root


class FlatNode(NamedTuple):
    """A node that names its parent by index, and so can be shared, pickled and copied."""

    parent: int | None
    move: Move | None
    comment: str
    marks: tuple[int, ...]
    preface: str


def flatten(root: Node) -> tuple[FlatNode, ...]:
    """The tree as a tuple, depth first, which can be compared and pickled."""
    index: dict[Node | None, int] = {node: number for number, node in enumerate(root.walk())}
    return tuple(
        FlatNode(index.get(node.parent), node.move, node.comment, node.marks, node.preface)
        for node in index
        if node
    )


def unflatten(flat: Sequence[FlatNode]) -> Node:
    """The root of a new tree, from what `flatten` gave."""
    nodes: list[Node] = []
    for parent, move, comment, marks, preface in flat:
        node = nodes[parent].add(move) if parent is not None and move else Node()
        node.comment, node.marks, node.preface = comment, marks, preface
        nodes.append(node)
    return nodes[0]


def copy_tree(root: Node) -> Node:
    """The root of an independent copy."""
    twin = Node(comment=root.comment, marks=root.marks, preface=root.preface)
    waiting = [(root, twin)]
    while waiting:
        node, copy = waiting.pop()
        copy.children = [
            Node(child.move, copy, [], child.comment, child.marks, child.preface)
            for child in node.children
        ]
        waiting += zip(node.children, copy.children, strict=True)
    return twin
