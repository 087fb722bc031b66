"""From a file's list of moves to a tree that the rules have checked.

XQF and CCBridge store a tree depth first: after a move comes its whole continuation, and then its
next alternative. Two flags on each move say which of those follow.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.language import Phrase
from game.records import limits
from game.records.errors import MoveFailure, RecordError, UnreadableMoveError
from game.records.formats.start_position import plain_fen
from game.records.notation import lines
from game.records.record import Record, record_of
from game.records.trees.node import Node
from game.records.trees.notices import Notices, turn_changed
from game.rules import Game, Move


class CutShortError(RecordError):
    def __init__(self) -> None:
        super().__init__(Phrase("the game is cut short"))


class TextPageError(RecordError):
    """Books keep their prefaces and headings as games with no pieces."""

    def __init__(self) -> None:
        super().__init__(Phrase("this is a page of text with an empty board, not a game"))


class StoredMove(NamedTuple):
    """The first of a game stands for its start, and its `move` means nothing."""

    move: Move | str  # if it is none, what the file has in its place
    comment: str
    goes_on: bool
    has_alternative: bool


class RawTree:
    """A file's tree, whose moves may be anything."""

    def __init__(self, spell: Callable[[Move], str] = Move.iccs) -> None:
        self.root = Node()
        self.gaps: list[Phrase] = []  # notices of variations that could not be put in it
        self._spell = spell
        self._unreadable: dict[Node, str] = {}

    @property
    def first_move(self) -> Move | None:
        return self.root.children[0].move if self.root.children else None

    def add(self, parent: Node, move: Move | str) -> Node:
        if isinstance(move, Move):
            return parent.add(move)
        parent.children.append(node := Node(None, parent))
        self._unreadable[node] = move
        return node

    def record(self, tags: dict[str, str], game: Game) -> Record:
        """Play from `game`. A bad move refuses a main line, and only shortens any other."""
        main_line = [self.root, *self.root.continuation()]
        limits.check_plies(len(main_line) - 1)
        for node in main_line[1:]:
            self._play(game, node)
        cuts = Notices(game)
        for plies, node in enumerate(main_line):
            if len(node.children) > 1:
                self._prune(node, game.copy(plies), cuts)
        notices = [*cuts.phrases(), *self.gaps]
        return record_of(lines.with_start(tags, game), game, self.root, notices)

    def record_from_fen(self, tags: dict[str, str], fen: str) -> Record:
        """The first move overrules the FEN's turn. The FEN's counts hold if its turn does."""
        fen = plain_fen(fen)
        position = lines.placement(fen)
        game = lines.begun_by(position, self.first_move)
        if game.position == position:
            return self.record(tags, lines.start_game(fen))
        notices = [turn_changed(game.position.turn)] if " " in fen and self.first_move else []
        record = self.record(tags, game)
        record.notices = (*notices, *record.notices)
        return record

    def _prune(self, fork: Node, game: Game, cuts: Notices) -> None:
        """Cut each variation from `fork` ahead of its first move that cannot be played."""
        fork_plies = len(game.moves)
        waiting = [(node, fork_plies) for node in reversed(fork.children[1:])]
        unplayable = set()
        while waiting:
            node, plies = waiting.pop()
            while len(game.moves) > plies:
                game.undo()
            try:
                limits.check_plies(plies + 1)
                self._play(game, node)
            except RecordError as error:
                cuts.cut(plies, error, fork_plies)
                unplayable.add(node)
            else:
                waiting += [(child, plies + 1) for child in reversed(node.children)]
        for parent in {node.parent for node in unplayable if node.parent}:
            parent.children = [child for child in parent.children if child not in unplayable]

    def _play(self, game: Game, node: Node) -> None:
        if not node.move:
            raise MoveFailure(game, UnreadableMoveError(self._unreadable[node]))
        lines.play_move(game, node.move, self._spell(node.move))


def grow(stored: Iterable[StoredMove]) -> RawTree:
    """A list that ends early keeps what it has, if that is at least the main line."""
    tree, moves = RawTree(), iter(stored)
    if not (start := next(moves, None)):
        raise CutShortError
    tree.root.comment = start.comment
    parents = [tree.root] if start.goes_on else []  # the last is the next move's
    on_main_line = True
    while parents and (each := next(moves, None)):
        node = tree.add(parents[-1] if each.has_alternative else parents.pop(), each.move)
        node.comment = each.comment
        if each.goes_on:
            parents.append(node)
        else:
            on_main_line = False
    if parents and on_main_line:
        raise CutShortError
    if parents:
        tree.gaps.append(Phrase("the file breaks off among the variations, and the rest are lost"))
    return tree


def depth_first(root: Node) -> Iterator[tuple[Node, bool]]:
    """Each node in the order that `grow` takes, and whether an alternative follows it."""
    for node in root.walk():
        yield node, bool(node.parent and node.parent.children[-1] is not node)
