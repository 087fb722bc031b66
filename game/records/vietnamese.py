"""Vietnamese notation, the Chinese scheme in other letters than WXF's: P2-5."""

import re

from game.records.relative import Description, Direction, Place, describe, rivals
from game.rules import Kind, Move, Position

_LETTERS = dict(zip(Kind, ("Tg", "S", "T", "M", "X", "P", "B"), strict=True))
_KINDS = {letters.lower(): kind for kind, letters in _LETTERS.items()} | {"ph": Kind.CANNON}
_SIGNS = {Direction.FORWARD: ".", Direction.SIDEWAYS: "-", Direction.BACK: "/"}
_DIRECTIONS = {sign: direction for direction, sign in _SIGNS.items()}
_PLACES = {"t": Place.FRONT, "g": Place.MIDDLE, "s": Place.REAR}

_WHICH = r"(?:[1-9][ts]?|[ts][1-9]?)"  # X1, X1t, Xt, Xt1
PATTERN = rf"(?:(?:Tg|Ph|[STMXPB]){_WHICH}|B(?:g[1-9]?|[1-5][1-9]))[-./][1-9]"
_MOVE = re.compile(PATTERN, re.IGNORECASE | re.ASCII)
_PARTS = re.compile(r"(tg|ph|.)([1-5](?=[1-9]))?([tgs]?)([1-9]?)([tgs]?)(.)(.)")


def parse(text: str) -> Description | None:
    parts = _MOVE.fullmatch(text) and _PARTS.fullmatch(text.lower())
    if not parts:
        return None
    piece, ordinal, before, file, after, sign, number = parts.groups()
    place = int(ordinal) if ordinal else _PLACES.get(before or after)
    return Description(_KINDS[piece], int(file or 0) or None, place, _DIRECTIONS[sign], int(number))


def write(position: Position, move: Move) -> str:
    said, which = describe(position, move), ""
    stacks = rivals(position, move.origin)
    for stack in stacks:
        if move.origin in stack:
            which = {2: "ts", 3: "tgs"}.get(len(stack), "12345")[stack.index(move.origin)]
    if len(stacks) != 1 or which.isdigit():
        which += str(said.file)
    return f"{_LETTERS[said.kind]}{which}{_SIGNS[said.direction]}{said.number}"
