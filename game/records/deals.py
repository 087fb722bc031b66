"""The deal of a game of Jieqi, as a record keeps it: in a tag, and in the moves that showed it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from random import Random

from game.openings.mirror import mirror_deal
from game.records.record import Record
from game.records.trees.node import Node
from game.rules import Deal, Game, Move, Piece, Position, Side
from game.rules.points import Point

DEAL_TAG = "Deal"


def fits(deal: Deal, game: Game, since: int = 0) -> bool:
    """Whether `deal` was dealt after `since` plies of `game`, and each later move shows it."""
    start = game.positions[since]
    if not _can_be_dealt(deal.pieces, start) or set(deal.pieces) != set(_face_down(start)):
        return False
    played = zip(game.positions[since:], game.moves[since:], strict=False)
    return all(deal.reveal(position, move).revealed == move.revealed for position, move in played)


class RecordDeal:
    """What a record's face-down pieces are, for the moves that are tried in it.

    It goes by the record's moves and its tag. Any piece that they leave open is drawn by lot, in
    the same way each time that the record is opened.
    """

    def __init__(self, record: Record) -> None:
        game, start, root = record.game, record.game.positions[0], record.root
        self._pieces = dict(_shown(root.continuation(), start.turn))
        self.is_known = False  # the tag fits the main line, and names all that it leaves face down
        with suppress(KeyError, ValueError):
            tagged = Deal.from_text(record.tags[DEAL_TAG]).pieces
            whole = {**self._pieces, **tagged}
            if self._pieces.items() <= whole.items() and _can_be_dealt(whole, start):
                self._pieces = whole
                self.is_known = whole.keys() >= set(_face_down(game.position))
        spare = list((Counter(start.pool) - Counter(self._pieces.values())).elements())
        Random(game.fen()).shuffle(spare)
        for point, piece in _shown(root.walk(), start.turn):
            if point not in self._pieces and piece in spare:
                spare.remove(piece)
                self._pieces[point] = piece
        for point, back in _face_down(start).items():
            if point not in self._pieces:
                self._pieces[point] = next(each for each in spare if each.side is back.side)
                spare.remove(self._pieces[point])

    def reveal(self, position: Position, move: Move) -> Move:
        """`move`, ready to be played. What it already says that it revealed stands."""
        pieces = []
        for point in move:
            if (back := position.board[point]) and back.is_face_down:
                pool = position.pool_of(back.side)
                # A variation may have turned the dealt piece up elsewhere.
                choices = (move.revealed_of(back.side), self._pieces[point], pool[0])
                pieces.append(next(piece for piece in choices if piece and piece in pool))
        return move.revealing(pieces)

    def reveal_instead(self, position: Position, move: Move, mistyped: Move) -> Move:
        """As `reveal`, for the correction of a move. With no deal, its letters are all we know."""
        given = move.revealed + (() if self.is_known else mistyped.revealed)
        return self.reveal(position, move.revealing(given))

    def contradicted_at(self, position: Position, move: Move) -> Point | None:
        """The point, if any, on which `move` says that it found another piece than was dealt."""
        for point, dealt in self.beneath(position).items():
            if point in move and move.revealed_of(dealt.side) not in (None, dealt):
                return point
        return None

    def mirrored(self) -> "RecordDeal":
        """The deal of the mirrored record, in which even the pieces drawn by lot are mirrored."""
        image = copy(self)
        image._pieces = dict(mirror_deal(Deal(self._pieces)).pieces)
        return image

    def beneath(self, position: Position) -> dict[Point, Piece]:
        """What each face-down piece really is. Empty unless that is known, and fits `position`."""
        pieces = {point: self._pieces[point] for point in _face_down(position)}
        return pieces if self.is_known and _can_be_dealt(pieces, position) else {}


def _face_down(position: Position) -> dict[Point, Piece]:
    return {point: piece for point, piece in position.pieces() if piece.is_face_down}


def _can_be_dealt(pieces: Mapping[Point, Piece], position: Position) -> bool:
    """Whether each lies on a face-down piece of its side, and the pool has them all."""
    backs = _face_down(position)
    if any(at not in backs or backs[at].side is not piece.side for at, piece in pieces.items()):
        return False
    return not Counter(pieces.values()) - Counter(position.pool)


def _shown(nodes: Iterable[Node], first: Side) -> Iterator[tuple[Point, Piece]]:
    """Each piece that the nodes revealed, with the point on which it lay. Parents come first."""
    turns: dict[Node | None, Side] = {}  # after each node
    for node in nodes:
        mover = turns.get(node.parent, first)
        if move := node.move:
            turns[node] = mover.opponent
            for piece in move.revealed:
                yield move.origin if piece.side is mover else move.target, piece
