"""The tree of a format that stores each move as two points: XQF, CCBridge or DhtmlXQ.

XQF and CCBridge store a tree depth first: after a move comes its whole continuation, and then its
next alternative. Two flags on each move say which of those follow.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.language import Phrase
from game.records.errors import (
    IllegalMoveTextError,
    MoveFailure,
    RecordError,
    UnreadableMoveError,
)
from game.records.formats import start_position
from game.records.formats.raw_tree import RawTree
from game.records.notation.lines import PlayableLine
from game.records.record import Record
from game.records.trees.node import Node
from game.records.trees.notices import turn_changed
from game.rules import START_FEN, Game, IllegalMoveError, Move, Position
from game.rules.moves import is_legal


class CutShortError(RecordError):
    """The file ends before its game's main line does."""

    def __init__(self) -> None:
        super().__init__(Phrase("the game is cut short"))


class TextPageError(RecordError):
    """The board is empty. Books keep their prefaces and headings as games with no pieces."""

    def __init__(self) -> None:
        super().__init__(Phrase("this is a page of text with an empty board, not a game"))


class StoredMove(NamedTuple):
    """One item of a depth-first list. The first stands for the start, and has no real `move`."""

    move: Move | str  # if it is none, what the file has in its place
    comment: str
    goes_on: bool
    has_alternative: bool


class StoredTree(RawTree[Move | str]):
    """A raw tree of moves by their points. `spell` quotes one in an error as the file has it."""

    def __init__(self, spell: Callable[[Move], str] = Move.iccs) -> None:
        super().__init__()
        self.gaps: list[Phrase] = []  # notices of variations that could not be put in it
        self._spell = spell

    def record_from(self, tags: dict[str, str], position: Position) -> Record:
        """The record of play from `position`. The first move says whose turn that is."""
        return self._play(tags, start_position.guess_turn(position, self._first_move()))

    def record_from_fen(self, tags: dict[str, str], fen: str) -> Record:
        """As `record_from`. The FEN's counts hold if its turn does, and if not a notice says so."""
        fen, first_move = start_position.plain_fen(fen), self._first_move()
        position = start_position.placement(fen)
        game = start_position.guess_turn(position, first_move)
        if game.position == position:
            return self._play(tags, start_position.start_game(fen))
        notices = [turn_changed(game.position.turn)] if " " in fen and first_move else []
        return self._play(tags, game, notices)

    def _first_move(self) -> Move | None:
        first = self.written[self.root.children[0]] if self.root.children else None
        return first if isinstance(first, Move) else None

    def _play(self, tags: dict[str, str], game: Game, notices: Iterable[Phrase] = ()) -> Record:
        for move in self.main_line():
            if isinstance(move, str):
                raise MoveFailure(game, self._error(game.position, move))
            try:
                game.play(move)
            except IllegalMoveError as error:
                raise MoveFailure(game, self._error(game.position, move)) from error
        if game.start_fen != START_FEN:
            tags = tags | {"FEN": game.start_fen}
        # These files have the last variation first, but notices should follow the game.
        alternatives = [other for node in self.root.continuation() for other in node.alternatives]
        self.variations = [n for first in alternatives for n in first.walk() if n.is_alternative]
        record = self.record(tags, game, self._read_line, notices)
        record.notices += tuple(self.gaps)
        return record

    def _read_line(self, position: Position, line: list[Move | str]) -> PlayableLine:
        moves: list[Move] = []
        for move in line:
            if isinstance(move, str) or not is_legal(position, move):
                return PlayableLine(moves, self._error(position, move))
            moves.append(move)
            position = position.after(move)
        return PlayableLine(moves)

    def _error(self, position: Position, move: Move | str) -> RecordError:
        if isinstance(move, str):
            return UnreadableMoveError(move)
        return IllegalMoveTextError(position, self._spell(move), move)


def build_tree(stored: Iterable[StoredMove]) -> StoredTree:
    """The tree of a depth-first list. The list may end early, but not on the main line."""
    tree, moves = StoredTree(), iter(stored)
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
    """Each node in the order that `build_tree` takes, and whether an alternative follows it."""
    for node in root.walk():
        yield node, bool(node.parent and node.parent.children[-1] is not node)
