"""Two views of a tree's main line: its moves as a `Game`, and its comments by ply.

A change made through either is a change to the tree.
"""

from collections.abc import Iterator, MutableMapping

from game.records.trees.node import FlatNode, Node, flatten, unflatten
from game.rules import Game, Move


class MainLine(Game):
    """The game that a tree's main line plays. `play` lengthens that line, and `undo` cuts it."""

    def __init__(self, game: Game, root: Node) -> None:
        """Take over both. Where the tree's main line parts from `game`, it is replaced."""
        # The two share their moves and positions, so nothing has to be played a second time.
        vars(self).update(vars(game))
        self._game = game
        self.root = root
        self.nodes = [root]  # `nodes[n]` is reached after `n` plies
        self._taken_back: dict[Node, list[Node]] = {}
        for move in game.moves:
            self._follow(move)
        self.nodes[-1].children = []

    def play(self, move: Move) -> None:
        """Play `move`. If it was just taken back, its comment and its variations return with it."""
        self._game.play(move)
        self._follow(move)

    def undo(self) -> Move:
        """Take back the last move, with the variations that replace it, and return it."""
        move = self._game.undo()
        self.nodes.pop()
        end = self.nodes[-1]
        self._taken_back[end], end.children = end.children, []
        return move

    def copy(self, plies: int | None = None) -> Game:
        """A plain game that has no tie to the tree, cut after `plies` moves if that is given."""
        return self._game.copy(plies)

    def __reduce__(self) -> tuple[object, ...]:
        # Left to themselves, pickle and deepcopy would recurse once for each ply.
        return _restored, (self.copy(), flatten(self.root))

    def _follow(self, move: Move) -> None:
        end = self.nodes[-1]
        end.children = self._taken_back.pop(end, end.children)
        if not end.children or end.children[0].move != move:
            end.children = [Node(move, end)]
        self.nodes.append(end.children[0])


def _restored(game: Game, nodes: tuple[FlatNode, ...]) -> MainLine:
    return MainLine(game, unflatten(nodes))


class Comments(MutableMapping[int, str]):
    """The comments of a line's nodes, each under the number of plies that lead to it."""

    def __init__(self, nodes: list[Node]) -> None:
        self._nodes = nodes

    def __getitem__(self, plies: int) -> str:
        if 0 <= plies < len(self._nodes) and self._nodes[plies].comment:
            return self._nodes[plies].comment
        raise KeyError(plies)

    def __setitem__(self, plies: int, comment: str) -> None:
        if not 0 <= plies < len(self._nodes):
            raise IndexError(f"the main line has no ply {plies}")
        self._nodes[plies].comment = comment

    def __delitem__(self, plies: int) -> None:
        if plies not in self:
            raise KeyError(plies)
        self._nodes[plies].comment = ""

    def __iter__(self) -> Iterator[int]:
        return (plies for plies, node in enumerate(self._nodes) if node.comment)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))
