"""The notations that name points: ICCS (h2e2) and algebraic (Che2)."""

import re
from typing import NamedTuple

from game.records.notation.wxf import KINDS
from game.rules import Kind, Move, Position
from game.rules.moves import is_legal, reachable_points
from game.rules.points import FILE_LETTERS, RANKS, Point, file_of, point_at, rank_of

_RANK = "(?:10|[0-9])"
COORDINATES = f"[a-i]{_RANK}(?:[-x:]| - )?[a-i]{_RANK}"
PATTERN = f"{COORDINATES}|[KAEHRCPBN]?[a-i]?{_RANK}?[-x:]?[a-i]{_RANK}"
_COORDINATES = re.compile(COORDINATES, re.IGNORECASE | re.ASCII)
_PARTS = re.compile(
    f"([A-Z]{{0,2}}?)({_RANK})?(?:[-X:]| - )?([A-I])({_RANK})", re.IGNORECASE | re.ASCII
)
_MOVE = re.compile(PATTERN, re.IGNORECASE | re.ASCII)


class Spelling(NamedTuple):
    """How a game's moves are spelt, where one move does not show it but the whole game does."""

    first_rank: int = 0
    algebraic: bool = False  # the origin may be left out, and `C3c4` may be a cannon
    cased: bool = False  # a capital is a piece, and a small letter is a file
    soldier_letter: bool = False  # every move begins with its piece
    vietnamese: bool = False  # `P2.3` advances a cannon, where in WXF it moves a soldier sideways


ICCS = Spelling()
ALGEBRAIC = Spelling(algebraic=True)


def fits(text: str, spelling: Spelling) -> bool:
    """Whether `text` has the form of a move in this spelling."""
    return bool((_MOVE if spelling.algebraic else _COORDINATES).fullmatch(text))


def spellings(texts: list[str], tags: dict[str, str]) -> list[Spelling]:
    """The spellings that a game's moves may be in, the likeliest first."""
    moves = [text for text in texts if _MOVE.fullmatch(text)]
    short = [text for text in moves if not _COORDINATES.fullmatch(text)]
    tenth_rank = any("10" in text for text in moves)
    # A few short texts among other moves are damage: `C4` may be what is left of `C4=5`.
    if 2 * len(short) <= len(texts):
        # Coordinates are ICCS unless something says otherwise, so that a bad move stays bad.
        return [ICCS, Spelling(1)] if tenth_rank or (moves and "Variant" in tags) else [ICCS]
    cased = any(text[0].isupper() and not text.isupper() for text in short)
    lettered = any(text[0] in "Pp" for text in short) and all(len(text) > 2 for text in short)
    return [Spelling(first, True, cased, lettered) for first in ((1, 0) if tenth_rank else (0, 1))]


def usual_first_rank(texts: list[str], tags: dict[str, str]) -> int | None:
    """The number, 0 or 1, that the game's program gives to Red's back rank, if it can be told."""
    if "pychess" in tags.get("Site", "").lower() or any(text[0] in "Pp" for text in texts):
        return 1
    return 0 if any(len(text) == 2 for text in texts) else None


def named_moves(position: Position, text: str, spelling: Spelling) -> list[Move]:
    """Every move that fits `text`, legal or not."""
    parts = _PARTS.fullmatch(text)
    assert parts
    letters = parts[1]
    rank = int(parts[2]) - spelling.first_rank if parts[2] else None
    target_rank = int(parts[4]) - spelling.first_rank
    if not 0 <= target_rank < RANKS or not 0 <= (rank or 0) < RANKS:
        return []
    target = point_at(_file(parts[3]), target_rank)

    is_piece = letters[:1].upper() in KINDS
    is_file = len(letters) == 1 and letters.lower() in FILE_LETTERS
    if is_piece and is_file:
        if not spelling.algebraic:
            is_piece = rank is None
        elif spelling.cased or spelling.soldier_letter:
            is_piece = letters.isupper() or not spelling.cased
            is_file = not is_piece

    origins = []
    if is_piece:
        origins += _origins(position, KINDS[letters[0].upper()], letters[1:], rank)
    if is_file and rank is not None:
        origins.append(point_at(_file(letters), rank))
    elif is_file or not letters:
        origins += _origins(position, Kind.SOLDIER, letters, rank)
    reaching = [origin for origin in origins if target in reachable_points(position, origin)]
    moves = [Move(origin, target) for origin in dict.fromkeys(reaching or origins)]
    if letters or rank is not None:
        return moves
    # A bare point is a step forward if it can be: WinBoard names the file of a step sideways.
    forward = (move for move in moves if file_of(move.origin) == file_of(target))
    return [move for move in forward if is_legal(position, move)] or moves


def _file(letter: str) -> int:
    return FILE_LETTERS.index(letter.lower())


def _origins(position: Position, kind: Kind, file: str, rank: int | None) -> list[Point]:
    return [
        point
        for point, piece in position.pieces(position.turn)
        if piece.kind is kind
        and (not file or file_of(point) == _file(file))
        and rank in (None, rank_of(point))
    ]
