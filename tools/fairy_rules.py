"""Legal moves and check from pyffish, under any `Rules` that its configuration can express.

A piece that moves in a changed way becomes a custom piece, written in Betza's notation. A
soldier over the river becomes another one, since a custom piece moves alike everywhere. A
face-down piece is the standard one of its point.
"""

import re
from functools import cache
from itertools import count

import pyffish

from game.rules import Kind, Move, Piece, Position, Rules, Side
from game.rules.movement import Movement
from game.rules.pieces import LETTERS
from game.rules.points import FILES, RANKS, offset, over_river, point_named

_BETZA = {
    Movement.FORWARD: "fW",
    Movement.BACK: "bW",
    Movement.SIDEWAYS: "sW",
    Movement.DIAGONAL: "F",
    Movement.HORSE: "nN",
    Movement.ELEPHANT: "nA",
    Movement.CHARIOT: "R",
    Movement.CANNON: "mRcpR",
}
_WALLS = Movement.PALACE | Movement.OWN_HALF
_SPARE_LETTERS = "dfgijlmoqstuvwxyz"
_COLOURS = {Side.RED: "White", Side.BLACK: "Black"}
_variant_numbers = count()


def can_judge(position: Position) -> bool:
    """Whether pyffish can be told these rules. It has no cannon that jumps two screens.

    Both of its generals step alike, as the mover's does. So if they differ, they must be too far
    apart for the other's steps to matter.
    """
    rules = position.rules
    if any(Movement.TWO_SCREENS in changed.movement for changed in rules.changes):
        return False
    red, black = (rules.of(Piece(side, Kind.GENERAL)).movement & ~_WALLS for side in Side)
    return red == black or max(map(abs, offset(*map(position.general, Side)))) > 3


def legal_moves(position: Position) -> set[Move]:
    names = pyffish.legal_moves(*_variant_and_fen(position), [])
    ends = (re.findall(r"([a-i])(\d+)", name) for name in names)  # its ranks count from 1
    return {Move(*(point_named(f"{file}{int(rank) - 1}") for file, rank in end)) for end in ends}


def in_check(position: Position) -> bool:
    return bool(pyffish.gives_check(*_variant_and_fen(position), []))


def _variant_and_fen(position: Position) -> tuple[str, str]:
    name, custom = _load_variant(position.rules, position.turn)
    letters = "".join(
        custom.get((piece, over_river(piece.side, point)), LETTERS[Piece(*piece)]) if piece else "."
        for point, piece in enumerate(position.board)
    )
    rows = "/".join(letters[rank * FILES :][:FILES] for rank in reversed(range(RANKS)))
    placement = re.sub(r"\.+", lambda gap: str(len(gap[0])), rows)
    return name, f"{placement} {'w' if position.turn is Side.RED else 'b'} - - 0 1"


@cache
def _load_variant(rules: Rules, mover: Side) -> tuple[str, dict[tuple[Piece, bool], str]]:
    """Its name, and the letter of each changed piece by whether that is over the river."""
    name = f"changed{next(_variant_numbers)}"
    lines, numbers, custom = [f"[{name}:xiangqi]"], dict[tuple[Side, Movement], int](), {}
    for changed in rules.changes:
        (side, kind), colour = changed.piece, _COLOURS[changed.piece.side]
        if kind is Kind.GENERAL:
            lines.append(f"mobilityRegion{colour}King = {_region(side, changed.movement)}")
            lines += [f"king = k:{_betza(changed.movement)}"] if side is mover else []
            continue
        for is_over in () if changed.moves_as_standard else (False, True):
            movement = changed.movement
            if is_over and Movement.SIDEWAYS_OVER_RIVER in movement:
                movement |= Movement.SIDEWAYS
            number = numbers.setdefault((side, movement), len(numbers) + 1)
            letter = _SPARE_LETTERS[number - 1]
            lines.append(f"customPiece{number} = {letter}:{_betza(movement)}")
            lines.append(f"mobilityRegion{colour}CustomPiece{number} = {_region(side, movement)}")
            custom[changed.piece, is_over] = letter.upper() if side is Side.RED else letter
    pyffish.load_variant_config("\n".join(lines) + "\n")
    return name, custom


def _betza(movement: Movement) -> str:
    text = "".join(atom for trait, atom in _BETZA.items() if trait in movement)
    return text.replace("n", "") if Movement.UNBLOCKABLE in movement else text


def _region(side: Side, movement: Movement) -> str:
    files = "def" if Movement.PALACE in movement else "*"
    depth = 3 if Movement.PALACE in movement else 5 if Movement.OWN_HALF in movement else RANKS
    ranks = range(1, depth + 1) if side is Side.RED else range(RANKS, RANKS - depth, -1)
    return " ".join(f"{file}{rank}" for file in files for rank in ranks)
