"""Reading and writing FEN. A FEN does not say which rules apply, so its reader is told."""

import re
from collections import Counter
from typing import NamedTuple

from game.rules.pieces import LETTERS, PIECES, Piece, Side
from game.rules.points import FILES, RANKS, Point, point_at, point_name
from game.rules.position import Board, Position
from game.rules.ruleset import JIEQI, STANDARD, Rules
from game.rules.setup import Flaw, PositionError, validate

# The usual start, with Red to move. Capitals are Red's, and Black's back rank comes first.
START_FEN = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
# Jieqi's has X and x for face-down pieces, and the pool in place of the two dashes.
JIEQI_FEN = (
    "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w R2A2C2P5N2B2r2a2c2p5n2b2 0 1"
)

_TURNS = {"w": Side.RED, "r": Side.RED, "b": Side.BLACK}
_FACE_DOWN_SIDES = {"X": Side.RED, "x": Side.BLACK}
_FACE_DOWN_LETTERS = {side: letter for letter, side in _FACE_DOWN_SIDES.items()}
_POOL_ORDER = [PIECES[letter] for letter in "RACPNBracpnb"]
_POOL_ENTRY = re.compile("([RACPNBHEracpnbhe])([0-9]?)")


class Fen(NamedTuple):
    """Everything that a FEN says."""

    position: Position
    quiet_plies: int = 0
    move_number: int = 1


def read_fen(text: str, rules: Rules = STANDARD) -> Fen:
    """Read the FEN of a possible position. Raises PositionError with the cause."""
    fen = parse_fen(text, rules)
    validate(fen.position)
    return fen


def parse_fen(text: str, rules: Rules = STANDARD) -> Fen:
    """Read any well-formed FEN. Its later fields may be absent."""
    fields = text.split()
    if not fields:
        raise PositionError(Flaw.EMPTY)
    rows = fields[0].split("/")
    if len(rows) != RANKS:
        raise PositionError(Flaw.RANK_COUNT, count=len(rows))
    ranks = (_read_rank(rank, row, rules) for rank, row in enumerate(reversed(rows)))
    board = tuple(piece for rank in ranks for piece in rank)
    turn = fields[1] if len(fields) > 1 else "w"
    if turn.lower() not in _TURNS:
        raise PositionError(Flaw.UNKNOWN_TURN, text=turn[:20])
    pool: tuple[Piece, ...] = ()
    counters = fields[4:]
    if rules.is_jieqi:
        pool = _read_pool(fields[2]) if len(fields) > 2 else _missing_from(board)
        counters = fields[4:] if fields[3:4] == ["-"] else fields[3:]
    position = Position(board, _TURNS[turn.lower()], rules, pool)
    return Fen(position, _read_counter(counters, 0), max(1, _read_counter(counters, 1)))


def rules_shown_by(fen: str) -> Rules:
    """Jieqi's rules for a FEN with a face-down piece or a pool, and otherwise the standard ones."""
    board, _, pool, *_ = [*fen.split(), "", "", ""]
    return JIEQI if "x" in board.lower() or re.fullmatch("([A-Za-z][0-9])+", pool) else STANDARD


def usual_start(rules: Rules) -> str:
    """The FEN that a game under those rules starts from, unless it is given another."""
    return JIEQI_FEN if rules.is_jieqi else START_FEN


def is_standard_start(fen: str, rules: Rules = STANDARD) -> bool:
    """Whether a FEN that we wrote has the usual placement and first mover, whatever its counts."""
    return fen.split()[:2] == usual_start(rules).split()[:2]


def write_fen(position: Position, quiet_plies: int = 0, move_number: int = 1) -> str:
    """The FEN of `position`: in six fields, or in five for Jieqi."""
    letters = "".join(_letter_of(piece) if piece else "." for piece in position.board)
    rows = "/".join(letters[rank * FILES :][:FILES] for rank in reversed(range(RANKS)))
    placement = re.sub(r"\.+", lambda gap: str(len(gap[0])), rows)
    turn = "w" if position.turn is Side.RED else "b"
    pool = "".join(f"{LETTERS[piece]}{count}" for piece, count in Counter(position.pool).items())
    middle = (pool or "-") if position.rules.is_jieqi else "- -"
    return f"{placement} {turn} {middle} {quiet_plies} {move_number}"


def _letter_of(piece: Piece) -> str:
    return _FACE_DOWN_LETTERS[piece.side] if piece.is_face_down else LETTERS[piece]


def _read_rank(rank: int, row: str, rules: Rules) -> list[Piece | None]:
    letters = re.sub("[1-9]", lambda gap: " " * int(gap[0]), row)
    known = {" ", *PIECES, *(_FACE_DOWN_SIDES if rules.is_jieqi else ())}
    if unknown := [letter for letter in letters if letter not in known]:
        raise PositionError(Flaw.UNKNOWN_LETTER, text=unknown[0])
    if len(letters) != FILES:
        raise PositionError(Flaw.RANK_LENGTH, rank=rank, count=len(letters))
    return [
        _face_down_on(point_at(file, rank), _FACE_DOWN_SIDES[letter])
        if letter in _FACE_DOWN_SIDES
        else PIECES.get(letter)
        for file, letter in enumerate(letters)
    ]


def _face_down_on(point: Point, side: Side) -> Piece:
    for rules in JIEQI.army(side):
        if rules.piece.is_face_down and point in rules.starts:
            return rules.piece
    raise PositionError(Flaw.FACE_DOWN_ASTRAY, (point,), side=side, point=point_name(point))


def _read_pool(text: str) -> tuple[Piece, ...]:
    if text != "-" and (_POOL_ENTRY.sub("", text) or len(text) > 60):
        raise PositionError(Flaw.BAD_POOL, text=text[:30])
    letters = "".join(letter * int(count or 1) for letter, count in _POOL_ENTRY.findall(text))
    return tuple(sorted((PIECES[letter] for letter in letters), key=_POOL_ORDER.index))


def _missing_from(board: Board) -> tuple[Piece, ...]:
    """The pool for a FEN that gives none: every piece that is not face up on the board."""
    return tuple(
        piece for piece in _POOL_ORDER for _ in range(JIEQI.of(piece).most - board.count(piece))
    )


def _read_counter(fields: list[str], index: int) -> int:
    if index >= len(fields) or fields[index] == "-":
        return 0
    if not re.fullmatch(r"[0-9]{1,6}", fields[index]):
        raise PositionError(Flaw.BAD_COUNTER, text=fields[index][:20])
    return int(fields[index])
