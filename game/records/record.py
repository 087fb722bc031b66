"""`Record`, a game with its tags and its tree of moves, and `Entry`, one that is not yet read."""

from collections.abc import Callable, Iterable, Mapping, MutableMapping
from dataclasses import dataclass, field

from game.language import Phrase
from game.records.errors import MoveFailure, RecordError
from game.records.trees.main_line import Comments, MainLine
from game.records.trees.node import Node, copy_tree, flatten
from game.records.trees.notices import cuts_among
from game.rules import Game


@dataclass(init=False, eq=False)
class Record:
    """A game: its tags, and one tree of moves with their comments, marks and variations.

    `game` and `comments` are views of the tree's main line, so changing them changes the tree.
    Two records are equal if their tags, starts and trees are.
    """

    tags: dict[str, str]  # by PGN's names, whatever the format
    notices: tuple[Phrase, ...]  # where it was not read as written: cut lines, a changed turn
    _main_line: MainLine = field(repr=False)

    def __init__(
        self,
        tags: dict[str, str] | None = None,
        game: Game | None = None,
        comments: Mapping[int, str] | None = None,
        *,
        notices: tuple[Phrase, ...] = (),
        _main_line: MainLine | None = None,  # `dataclasses.replace` hands on the tree in this
    ) -> None:
        """A record of a copy of `game`, which by default has the usual start and no moves."""
        self.tags = {} if tags is None else tags
        self.notices = notices
        if _main_line:
            self._main_line = _main_line
            self.game = game or _main_line  # this copies the tree, so that two never share one
        else:
            self._main_line = MainLine(game.copy() if game else Game(), Node())
        if comments is not None:
            self.comments = comments

    @property
    def root(self) -> Node:
        """The tree itself, to be read only. `tree_of` gives a copy that may be changed."""
        return self._main_line.root

    @property
    def game(self) -> Game:
        """The main line. If it is changed, variations from the moves that remain are kept."""
        return self._main_line

    @game.setter
    def game(self, game: Game) -> None:
        comments = self.comments
        has_same_start = game.positions[0] == self.game.positions[0]
        self._main_line = MainLine(game.copy(), tree_of(self) if has_same_start else Node())
        self.comments = comments

    @property
    def comments(self) -> MutableMapping[int, str]:
        """The main line's comments: `comments[n]` follows `n` plies."""
        return Comments(self._main_line.nodes)

    @comments.setter
    def comments(self, comments: Mapping[int, str]) -> None:
        for plies, node in enumerate(self._main_line.nodes):
            node.comment = comments.get(plies, "")

    @property
    def variations_left_out(self) -> bool:
        """Whether the game has variations, counting any that its file had but could not play."""
        has_forks = any(len(node.children) > 1 for node in self._main_line.nodes)
        return has_forks or bool(cuts_among(self.notices))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._contents() == other._contents()

    def _contents(self) -> object:
        return self.tags, self.game.positions[0], self.game.start_fen, flatten(self.root)


def tree_of(record: Record) -> Node:
    """The root of a new copy of the record's tree, which the caller may change."""
    return copy_tree(record.root)


def record_of(
    tags: dict[str, str], game: Game, root: Node, notices: Iterable[Phrase] = ()
) -> Record:
    """A record that takes over the tree at `root`, whose main line `game` has played."""
    record = Record(tags, game.copy(0), notices=tuple(notices))
    record._main_line = MainLine(game.copy(), root)
    return record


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
