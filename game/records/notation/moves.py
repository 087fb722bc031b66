"""Reads and writes one move in any notation."""

from enum import StrEnum
from functools import lru_cache
from typing import TypeAlias

from game.records.errors import AmbiguousMoveError, IllegalMoveTextError, UnreadableMoveError
from game.records.notation import algebraic, chinese, relative, revealed, vietnamese, words, wxf
from game.rules import Move, Position
from game.rules.moves import is_legal
from game.rules.refusal import why_misrevealed

# One character for one, so that an index into folded text also fits the original. Braces and
# the semicolon keep their width: inside a comment they are prose, and must not end it.
_FOLDS = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F) if chr(wide) not in "｛｝；"}
_FOLDS |= dict.fromkeys(map(ord, "\u3000\xa0\u2002\u2003\u2009\u202f\u200b\ufeff"), ord(" "))
_FOLDS |= dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-"))


class Notation(StrEnum):
    """A way to write moves. Each example is Red's right cannon going to the centre."""

    WXF = "wxf"  # C2=5
    CHINESE = "chinese"  # 炮二平五
    ICCS = "iccs"  # h2e2
    VIETNAMESE = "vietnamese"  # P2-5


class Plain(StrEnum):
    """Moves in plain words, for the screen. It is no `Notation`, since it cannot be read back."""

    WORDS = "words"  # Cannon h2 to e2


ShownNotation: TypeAlias = Notation | Plain


def fold(text: str) -> str:
    """Turn full-width characters, and a word processor's spaces and dashes, into ASCII."""
    return text if text.isascii() else text.translate(_FOLDS)


def write_move(
    position: Position, move: Move, notation: Notation, traditional: bool = False
) -> str:
    """The text of a legal `move`, played from `position`. `traditional` affects Chinese alone.

    In Jieqi it ends with what the move revealed, and is in ICCS if the notation cannot name it.
    """
    text = write_listed_move(position, move, notation, traditional)
    # With no game around it, a cannon's P2.3 would be read as WXF if a soldier can do that.
    is_cannons = notation == Notation.VIETNAMESE and text[0] == "P"
    if is_cannons and _legal(position, revealed.without_ending(text), algebraic.ICCS):
        return f"Ph{text[1:]}"
    return text


def write_listed_move(
    position: Position, move: Move, notation: ShownNotation, traditional: bool
) -> str:
    """As `write_move`, for a list or a screen whose notation is known."""
    if notation is Plain.WORDS:
        return words.write(position, move)
    match Notation(notation):
        case Notation.WXF:
            text = wxf.write(position, move)
            ending = revealed.write(position, move, wxf.LETTERS)
        case Notation.CHINESE:
            text = chinese.write(position, move, traditional)
            ending = chinese.ending(position, move, traditional)
        case Notation.ICCS:
            return move.iccs()
        case Notation.VIETNAMESE:
            text = vietnamese.write(position, move)
            ending = revealed.write(position, move, vietnamese.LETTERS)
    # Jieqi can have more like pieces on a file than these notations have names for.
    if position.rules.is_jieqi and not _names_only(position, text, notation, move):
        return move.iccs()
    return text + ending


def read_move(position: Position, text: str) -> Move:
    """The legal move that `text` names in any notation. Algebraic ranks run from 0 to 9.

    Text that is a legal move in both WXF and Vietnamese is taken as WXF. A move of Jieqi reveals
    the pieces that its text names, if any.
    Raises RecordError if the text is unreadable, illegal or ambiguous.
    """
    return read_typed_move(position, text, Notation.WXF)


def read_typed_move(position: Position, text: str, shown: Notation) -> Move:
    """As `read_move`, but Vietnamese comes before WXF if it is the notation `shown`."""
    text = text.strip()
    whole = "".join(fold(text).split()).rstrip("!?")
    compact = revealed.without_ending(whole) if position.rules.is_jieqi else whole
    spelling = algebraic.ICCS if algebraic.fits(compact, algebraic.ICCS) else algebraic.ALGEBRAIC
    prefers = shown is Notation.VIETNAMESE
    first, second = (spelling._replace(vietnamese=each) for each in (prefers, not prefers))
    if _named_moves(position, compact, first) is None or (
        not _legal(position, compact, first) and _legal(position, compact, second)
    ):
        first = second
    if whole != compact:
        return _read_with_ending(position, text, whole, first)
    return _only_legal(position, text, _named_moves(position, compact, first))


def read_recorded_move(position: Position, text: str, spelling: algebraic.Spelling) -> Move:
    """As `read_move`, for one of a game's moves, whose spelling is known.

    In Jieqi it must say what it turned up.
    """
    if position.rules.is_jieqi:
        return _read_with_ending(position, text, fold(text), spelling)
    return _only_legal(position, text, _named_moves(position, fold(text), spelling))


def looks_like_a_move(text: str, is_jieqi: bool = False) -> bool:
    """Whether `text` has the form of a move in some notation, whatever the position."""
    text = revealed.without_ending(fold(text)) if is_jieqi else fold(text)
    is_relative = _description(text, False) or _description(text, True)
    return bool(is_relative) or algebraic.fits(text, algebraic.ALGEBRAIC)


def _read_with_ending(
    position: Position, text: str, folded: str, spelling: algebraic.Spelling
) -> Move:
    bare = revealed.without_ending(folded)
    is_vietnamese = spelling.vietnamese and vietnamese.parse(bare)
    letters = vietnamese.KINDS if is_vietnamese else wxf.KINDS
    named = _named_moves(position, bare, spelling)
    read = [revealed.read(position, move, folded, letters) for move in named or ()]
    if named is None or None in read:
        raise UnreadableMoveError(text)
    legal = [move for move in read if move and is_legal(position, move)]
    fitting = [move for move in legal if not why_misrevealed(position, move)]
    if legal and not fitting:
        raise IllegalMoveTextError(position, text, legal[0])
    return _only_legal(position, text, fitting or named)


def _names_only(position: Position, text: str, notation: Notation, move: Move) -> bool:
    """Whether `text` names `move`, and no other that is legal."""
    spelling = algebraic.Spelling(vietnamese=notation == Notation.VIETNAMESE)
    named = _named_moves(position, fold(text), spelling) or []
    return move in named and not any(is_legal(position, each) for each in named if each != move)


def _named_moves(position: Position, text: str, spelling: algebraic.Spelling) -> list[Move] | None:
    if description := _description(text, spelling.vietnamese):
        return relative.named_moves(position, description)
    if algebraic.fits(text, spelling):
        return algebraic.named_moves(position, text, spelling)
    return None


@lru_cache(maxsize=4096)  # the same few moves are written in every game
def _description(text: str, is_vietnamese: bool) -> relative.Description | None:
    return chinese.parse(text) or (vietnamese if is_vietnamese else wxf).parse(text)


def _legal(position: Position, text: str, spelling: algebraic.Spelling) -> bool:
    return any(is_legal(position, move) for move in _named_moves(position, text, spelling) or ())


def _only_legal(position: Position, text: str, named: list[Move] | None) -> Move:
    if named is None:
        raise UnreadableMoveError(text)
    legal = [move for move in named if is_legal(position, move)]
    if len(legal) > 1:
        raise AmbiguousMoveError(text, legal)
    if not legal:
        raise IllegalMoveTextError(position, text, named[0] if len(named) == 1 else None)
    return legal[0]
