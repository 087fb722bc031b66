"""Reading and writing FEN. A FEN does not say which rules apply, so its reader is told."""

import re
from typing import NamedTuple

from game.rules.pieces import Kind, Piece, Side
from game.rules.points import FILES, RANKS
from game.rules.position import Position
from game.rules.ruleset import STANDARD, Rules
from game.rules.setup import Flaw, PositionError, validate

# The usual start, with Red to move. Capitals are Red's, and Black's back rank comes first.
START_FEN = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"

_KIND_LETTERS = dict(zip(Kind, "kabnrcp", strict=True))
LETTERS = {
    Piece(side, kind): letter.upper() if side is Side.RED else letter
    for side in Side
    for kind, letter in _KIND_LETTERS.items()
}
PIECES = {letter: piece for piece, letter in LETTERS.items()}
PIECES |= {alias: PIECES[usual] for alias, usual in zip("HhEe", "NnBb", strict=True)}
_TURNS = {"w": Side.RED, "r": Side.RED, "b": Side.BLACK}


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
    board = [piece for rank, row in enumerate(reversed(rows)) for piece in _read_rank(rank, row)]
    turn = fields[1] if len(fields) > 1 else "w"
    if turn.lower() not in _TURNS:
        raise PositionError(Flaw.UNKNOWN_TURN, text=turn[:20])
    position = Position(tuple(board), _TURNS[turn.lower()], rules)
    return Fen(position, _read_counter(fields, 4), max(1, _read_counter(fields, 5)))


def is_standard_start(fen: str) -> bool:
    """Whether a FEN that we wrote has the usual placement and first mover, whatever its counts."""
    return fen.split()[:2] == START_FEN.split()[:2]


def write_fen(position: Position, quiet_plies: int = 0, move_number: int = 1) -> str:
    """The FEN of `position`, in six fields."""
    letters = "".join(LETTERS[piece] if piece else "." for piece in position.board)
    rows = "/".join(letters[rank * FILES :][:FILES] for rank in reversed(range(RANKS)))
    placement = re.sub(r"\.+", lambda gap: str(len(gap[0])), rows)
    turn = "w" if position.turn is Side.RED else "b"
    return f"{placement} {turn} - - {quiet_plies} {move_number}"


def _read_rank(rank: int, row: str) -> list[Piece | None]:
    pieces: list[Piece | None] = []
    for letter in row:
        if letter in "123456789":
            pieces += [None] * int(letter)
        elif letter in PIECES:
            pieces.append(PIECES[letter])
        else:
            raise PositionError(Flaw.UNKNOWN_LETTER, text=letter)
    if len(pieces) != FILES:
        raise PositionError(Flaw.RANK_LENGTH, rank=rank, count=len(pieces))
    return pieces


def _read_counter(fields: list[str], index: int) -> int:
    if index >= len(fields) or fields[index] == "-":
        return 0
    if not re.fullmatch(r"[0-9]{1,6}", fields[index]):
        raise PositionError(Flaw.BAD_COUNTER, text=fields[index][:20])
    return int(fields[index])
