"""`Record`, a game with its tags and its tree of moves, and `Entry`, one that is not yet read."""

from collections.abc import Callable, Iterable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NoReturn

from game.language import Phrase
from game.records.errors import MoveFailure, RecordError
from game.records.trees.node import FlatNode, Node, copy_tree, flatten, is_same_move, unflatten
from game.records.trees.notices import cuts_among
from game.rules import Game, Position


class Comments(dict[int, str], MutableMapping[int, str]):
    """The comments along a line of nodes, by ply. A change here is made to the node as well."""

    def __init__(self, nodes: list[Node]) -> None:
        super().__init__((plies, node.comment) for plies, node in enumerate(nodes) if node.comment)
        self._nodes = nodes

    def __setitem__(self, plies: int, comment: str) -> None:
        if not 0 <= plies < len(self._nodes):
            raise IndexError(f"the main line has no ply {plies}")
        super().__setitem__(plies, comment)
        self._nodes[plies].comment = comment

    def __delitem__(self, plies: int) -> None:
        super().__delitem__(plies)
        self._nodes[plies].comment = ""

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)

    # A dict's own versions of these would not go through the two methods above.
    update, setdefault = MutableMapping.update, MutableMapping.setdefault
    pop, clear = MutableMapping.pop, MutableMapping.clear


@dataclass(init=False, eq=False)
class Record:
    """A game: its tags, and one tree of moves with their comments, marks and variations.

    `game` plays the tree's main line, and `comments` shows that line's comments. If `game` is
    changed, the main line follows it, and the variations from the moves that remain are kept.
    Two records are equal if their tags, starts and trees are.
    """

    tags: dict[str, str]  # by PGN's names, whatever the format
    game: Game
    notices: tuple[Phrase, ...]  # where it was not read as written: cut lines, a changed turn
    _tree: tuple[Position, Node] = field(repr=False)  # its start and its root

    def __init__(
        self,
        tags: dict[str, str] | None = None,
        game: Game | None = None,
        comments: Mapping[int, str] | None = None,
        *,
        notices: tuple[Phrase, ...] = (),
        _tree: tuple[Position, Node] | None = None,  # handed on by `dataclasses.replace`
    ) -> None:
        """A record of `game`, which by default has the usual start and no moves."""
        self.tags, self.game, self.notices = {} if tags is None else tags, game or Game(), notices
        start, root = _tree or (self.game.positions[0], Node())
        self._tree = start, copy_tree(root)
        if comments is not None:
            self.comments = comments

    @property
    def root(self) -> Node:
        """The root of the tree, to be read only. `tree_of` gives a copy that may be changed."""
        main_line = self._main_line()
        if not main_line[-1].children:
            return main_line[0]
        # Moves have been taken back. They stay in the record, in case they are played again.
        root = copy_tree(main_line[0])
        [root, *root.continuation()][len(self.game.moves)].children = []
        return root

    @property
    def comments(self) -> dict[int, str]:
        """The main line's comments: `comments[n]` follows `n` plies."""
        return Comments(self._main_line())

    @comments.setter
    def comments(self, comments: Mapping[int, str]) -> None:
        for plies, node in enumerate(self._main_line()):
            node.comment = comments.get(plies, "")

    @property
    def has_variations(self) -> bool:
        """Whether the game has variations, counting any that its file had but could not play."""
        has_forks = any(len(node.children) > 1 for node in self._main_line()[:-1])
        return has_forks or bool(cuts_among(self.notices))

    def _main_line(self) -> list[Node]:
        """The root and the node of each move of `game`. A move that it has replaced is dropped."""
        start, root = self._tree
        if start != self.game.positions[0]:  # no variation fits another start
            comments = Comments([root, *root.continuation()])
            self._tree = self.game.positions[0], Node()
            self.comments = comments
        nodes = [self._tree[1]]
        for move in self.game.moves:
            end = nodes[-1]
            if not end.children or not is_same_move(end.children[0].move, move):
                end.children = [Node(move, end)]
            nodes.append(end.children[0])
        return nodes

    def __reduce__(self) -> tuple[object, ...]:
        # Left to themselves, pickle and deepcopy would recurse once for each ply.
        return _from_flat_tree, (self.tags, self.game, flatten(self.root), self.notices)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._contents() == other._contents()

    def _contents(self) -> object:
        nodes = [(node, node.move and node.move.revealed) for node in flatten(self.root)]
        return self.tags, self.game.positions[0], self.game.start_fen, nodes


def tree_of(record: Record) -> Node:
    """The root of a new copy of the record's tree, which the caller may change."""
    return copy_tree(record.root)


def record_from_tree(
    tags: dict[str, str], game: Game, root: Node, notices: Iterable[Phrase] = ()
) -> Record:
    """A record that takes over the tree at `root`, whose main line `game` has played."""
    record = Record(tags, game.copy(), notices=tuple(notices))
    record._tree = game.positions[0], root
    return record


def _from_flat_tree(
    tags: dict[str, str], game: Game, nodes: Sequence[FlatNode], notices: Iterable[Phrase]
) -> Record:
    return record_from_tree(tags, game, unflatten(nodes), notices)


@dataclass(frozen=True)
class Entry:
    """A game that has been found in a file. Its moves are not looked at until `read`."""

    number: int  # its place in the file, from 1
    tags: dict[str, str]  # `read` may add a Result that it finds among the moves
    _read: Callable[[], Record] = field(repr=False, compare=False)
    source: str = ""  # the file that it is in, within a zip

    def read(self) -> Record:
        """Play the game through, or raise RecordError that says where it fails, and why."""
        try:
            return self._read()
        except MoveFailure as failure:
            place = Phrase(
                "game {game}, move {move} ({side}): {cause}",
                game=self.number,
                move=failure.game.move_number(len(failure.game.moves)),
                side=failure.game.position.turn,
                cause=failure.message,
            )
            raise self._error(place) from failure
        except RecordError as error:
            place = Phrase("game {game}: {cause}", game=self.number, cause=error.message)
            raise self._error(place) from error

    def _error(self, place: Phrase) -> RecordError:
        if not self.source:
            return RecordError(place)
        return RecordError(Phrase("{place} (in {name})", place=place, name=self.source))


def unreadable_entry(number: int, cause: Phrase, source: str = "") -> Entry:
    """An entry that stands for what a file has lost, and raises the `cause` when it is read."""
    return Entry(number, {}, partial(_refuse, cause), source)


def _refuse(cause: Phrase) -> NoReturn:
    raise RecordError(cause)
