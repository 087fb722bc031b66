"""A game from a file, before and after its moves are played."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.language import Phrase
from game.records.errors import RecordError
from game.records.trees.node import FlatNode, Node, flatten, unflatten
from game.rules import Game, Position


class Annotated(NamedTuple):
    """A game's whole tree, and the start that its moves are legal from."""

    start: Position
    nodes: tuple[FlatNode, ...]


@dataclass
class Record:
    """A game. `game` is its main line, and `comments[n]` follows `n` plies of that.

    Its variations and marks are written out with it. If `game` is changed, those that branch
    from the moves that remain are kept.
    """

    tags: dict[str, str] = field(default_factory=dict)  # by PGN's names, whatever the format
    game: Game = field(default_factory=Game)
    comments: dict[int, str] = field(default_factory=dict)
    variations_left_out: bool = False  # the file has lines that `game` does not
    notices: tuple[Phrase, ...] = field(default=(), compare=False)  # cut lines, a changed turn
    _annotated: Annotated | None = field(default=None, repr=False, compare=False)


def tree_of(record: Record) -> Node:
    """A new tree, which the caller may change."""
    annotated, game = record._annotated, record.game
    fits = annotated and annotated.start == game.positions[0]
    root = node = unflatten(annotated.nodes) if annotated and fits else Node()
    root.comment = record.comments.get(0, "")
    for plies, move in enumerate(game.moves, start=1):
        if not node.children or node.children[0].move != move:
            node.children = [Node(move, node)]
        node = node.children[0]
        node.comment = record.comments.get(plies, "")
    node.children = []
    return root


def record_of(
    tags: dict[str, str], game: Game, root: Node, notices: Iterable[Phrase] = ()
) -> Record:
    """A record of the tree at `root`, whose main line `game` has played."""
    main_line = [root, *root.continuation()]
    comments = {plies: node.comment for plies, node in enumerate(main_line) if node.comment}
    branches = any(len(node.children) > 1 for node in main_line)
    is_plain = not branches and not any(node.marks or node.preface for node in main_line)
    annotated = None if is_plain else Annotated(game.positions[0], flatten(root))
    return Record(tags, game, comments, branches, tuple(notices), annotated)


class MoveFailure(RecordError):
    """An error at the move that `game` would play next."""

    def __init__(self, game: Game, error: RecordError) -> None:
        super().__init__(error.message)
        self.game, self.error = game, error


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
