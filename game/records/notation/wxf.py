"""WXF notation, the Chinese scheme in letters: C2=5."""

import re

from game.records.notation.relative import (
    Description,
    Direction,
    Place,
    describe,
    parse_description,
    stacked_pieces,
)
from game.rules import Kind, Move, Position

LETTERS = dict(zip(Kind, "KAEHRCP", strict=True))
KINDS = {letter: kind for kind, letter in LETTERS.items()} | {"B": Kind.ELEPHANT, "N": Kind.HORSE}
_SIGNS = {Direction.FORWARD: "+", Direction.SIDEWAYS: "=", Direction.BACK: "-"}
_DIRECTIONS = {sign: direction for direction, sign in _SIGNS.items()} | {".": Direction.SIDEWAYS}
_PLACES = {"+": Place.FRONT, "-": Place.REAR}
_ORDINALS = "ABCDE"  # ElephantEye's `Pb.4` moves the second soldier from the front

# Spaces count only on both sides of the sign: `c5+ 7.` is a check and a move number.
LETTERED = r"(?:[KAEHRCPBN][-+1-9]|P[a-e](?=[+=.])|[-+][KAEHRCPBN][1-9]?)(?:[-+=.]| [-+=.] )[1-9]"
PATTERN = rf"{LETTERED}|[-+1-5][1-9][+=.][1-9]"
_MOVE = re.compile(PATTERN, re.IGNORECASE | re.ASCII)


def parse(text: str) -> Description | None:
    """What a move's text says, or None if it is not in this notation."""
    if not _MOVE.fullmatch(text):
        return None
    text = text.upper().replace(" ", "")
    if text[0] == "P" and text[1] in _ORDINALS:
        text = f"{_ORDINALS.index(text[1]) + 1}P{text[2:]}"
    return parse_description(text, KINDS, _PLACES, _DIRECTIONS)


def write(position: Position, move: Move) -> str:
    description = describe(position, move)
    match stacked_pieces(position, move.origin):
        case []:
            subject = f"{LETTERS[description.kind]}{description.file}"
        case [[front, _]]:
            subject = LETTERS[description.kind] + ("+" if move.origin == front else "-")
        case stacks:
            own = next(stack for stack in stacks if move.origin in stack)
            subject = f"{own.index(move.origin) + 1}{description.file}"
    return f"{subject}{_SIGNS[description.direction]}{description.number}"
