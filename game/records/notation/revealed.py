"""The ending that says what a move of Jieqi showed: the piece that turned up, then its victim.

    b2b9Pr      C8+7=PxR      炮八进七揭兵吃车      P8.7=BxX

The move itself names a face-down piece as the piece that it moves like.
"""

import re
from collections.abc import Mapping

from game.records.notation import chinese
from game.rules import Kind, Move, Piece, Position, Side

_NAME = f"(?:[aehrcpbnstmx]|{chinese.PIECE})"
_TURNED = rf"(?:=|[揭翻][开開成出]?)(?P<turned>{_NAME})|\((?P<bracketed>{_NAME})\)"
_IN_SIGNS = rf"(?:{_TURNED})?(?:[x吃](?P<taken>{_NAME}))?"
_IN_LETTERS = "(?P<letters>[aehrcpbn]{1,2})"
_NUMBER = "[0-9一二三四五六七八九]"  # every move ends in one, and no ending does
_WORD_END = "(?:(?<![a-z])|(?![a-z0-9]))"
ENDING = re.compile(
    rf"(?<={_NUMBER})(?:{_IN_LETTERS}|{_IN_SIGNS})(?<!{_NUMBER}){_WORD_END}", re.IGNORECASE
)


def without_ending(text: str) -> str:
    """The folded text of a move, up to any ending."""
    found = ENDING.search(text)
    return text[: found.start()] if found and found.end() == len(text) else text


def blanked(text: str) -> str:
    """Folded text with spaces in the place of every ending, so that its moves look as usual."""
    return ENDING.sub(lambda found: " " * len(found[0]), text)


def read(position: Position, move: Move, text: str, letters: Mapping[str, Kind]) -> Move | None:
    """`move` with the pieces that its folded `text` names, by a notation's capital `letters`.

    None if it has a letter from another notation.
    """
    found = ENDING.search(text)
    if not found:
        return move
    turned, taken = found["turned"] or found["bracketed"], found["taken"]
    if found["letters"]:
        turned, taken = _parted(position, move, text, found["letters"])
    pieces = []
    for side, name in ((position.turn, turned), (position.turn.opponent, taken)):
        if name:
            kind = chinese.kind_named(name) or letters.get(name.upper())
            if not kind:
                return None
            pieces.append(Piece(side, kind))
    return move.revealing(pieces)


def write(position: Position, move: Move, letters: Mapping[Kind, str]) -> str:
    """The ending for `move` in a notation's `letters`, such as =PxR."""
    return "".join(
        ("=" if side is position.turn else "x") + letters[kind] for side, kind in move.revealed
    )


def _parted(position: Position, move: Move, text: str, letters: str) -> tuple[str, str]:
    """The mover's letter and the victim's. Their case tells where it can, and else their order."""
    victim = position.board[move.target]
    own = "".join(each for each in letters if each.isupper() == (position.turn is Side.RED))
    if len(letters) == 2:
        return (own, letters.replace(own, "")) if len(own) == 1 else (letters[0], letters[1])
    is_victims = victim and victim.is_face_down and not own and text[0].islower()
    return (letters, "") if position.turns_piece(move) and not is_victims else ("", letters)
