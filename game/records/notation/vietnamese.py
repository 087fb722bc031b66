"""Vietnamese notation, the Chinese scheme in other letters than WXF's: P2-5.

`P2.3` can also be a legal move in WXF, as which `read_move` takes it, so that one cannon move is
written `Ph2.3`. For four or five soldiers on a file we write WXF's ordinal after the letter:
`B47-8`.
"""

import re

from game.records.notation.relative import Description, Direction, Place, describe, stacked_pieces
from game.rules import Kind, Move, Position

LETTERS = dict(zip(Kind, ("Tg", "S", "T", "M", "X", "P", "B"), strict=True))
KINDS = {letters.upper(): kind for kind, letters in LETTERS.items()}
KINDS |= {"PH": Kind.CANNON, "V": Kind.ELEPHANT}
_SIGNS = {Direction.FORWARD: ".", Direction.SIDEWAYS: "-", Direction.BACK: "/"}
_DIRECTIONS = {sign: direction for direction, sign in _SIGNS.items()}
_PLACES = {"t": Place.FRONT, "g": Place.MIDDLE, "s": Place.REAR}

_WHICH = r"(?:[1-9][ts]?|[ts][1-9]?)"  # X1, X1t, Xt, Xt1
_IN_LETTERS = rf"(?:(?:Tg|Ph|[STMXPB]){_WHICH}|B(?:g[1-9]?|[1-5][1-9]))(?:[-./]| [-./] )[1-9]"
# As it is spoken: Pháo 2 bình 5.
_PIECE_WORDS = {"tướng": "tg", "sĩ": "s", "sỹ": "s", "tượng": "t", "tịnh": "t", "voi": "t"}
_PIECE_WORDS |= {"mã": "m", "xe": "x", "pháo": "p", "tốt": "b", "binh": "b", "chốt": "b"}
_PLACE_WORDS = {"trước": "t", "giữa": "g", "sau": "s"}
_WAY_WORDS = {"tấn": ".", "tiến": ".", "bình": "-", "thoái": "/", "thối": "/", "lui": "/"}
_WORDS = _PIECE_WORDS | _PLACE_WORDS | _WAY_WORDS
_IN_WORDS = "(?:{}) ?(?:[1-9]|{}) ?(?:{}) ?[1-9]".format(
    *("|".join(words) for words in (_PIECE_WORDS, _PLACE_WORDS, _WAY_WORDS))
)
CLEAR = f"{_IN_LETTERS}|{_IN_WORDS}"
_VOI = r"V[13579ts](?:[./]| [./] )[13579]"  # the elephant; in a title, v3.1 is a version
PATTERN = f"{CLEAR}|{_VOI}"
_MOVE = re.compile(PATTERN, re.IGNORECASE)
_WORD = re.compile("|".join(_WORDS))
_PARTS = re.compile(r"(tg|ph|[stmxpbv])([1-5](?=[1-9]))?([tgs]?)([1-9]?)([tgs]?)([-./])(.)")


def parse(text: str) -> Description | None:
    """What a move's text says, or None if it is not in this notation."""
    if not _MOVE.fullmatch(text):
        return None
    letters = _WORD.sub(lambda word: _WORDS[word[0]], text.lower()).replace(" ", "")
    if not (parts := _PARTS.fullmatch(letters)):
        return None
    piece, ordinal, before, file, after, sign, number = parts.groups()
    place = int(ordinal) if ordinal else _PLACES.get(before or after)
    kind = KINDS[piece.upper()]
    return Description(kind, int(file or 0) or None, place, _DIRECTIONS[sign], int(number))


def write(position: Position, move: Move) -> str:
    description, which = describe(position, move), ""
    stacks = stacked_pieces(position, move.origin)
    for stack in stacks:
        if move.origin in stack:
            which = {2: "ts", 3: "tgs"}.get(len(stack), "123456")[stack.index(move.origin)]
    if len(stacks) != 1 or which.isdigit():
        which += str(description.file)
    return f"{LETTERS[description.kind]}{which}{_SIGNS[description.direction]}{description.number}"
