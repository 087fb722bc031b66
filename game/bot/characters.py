"""Who the bot plays as. The characters are data, in game/data/characters.toml."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any, TypeAlias

from game.language import Phrase
from game.rules import Kind, Move, Piece
from game.rules.pieces import PIECES
from game.system.paths import DATA, read_toml

FILE = DATA / "characters.toml"

Weights: TypeAlias = tuple[tuple[str, int], ...]  # the name of a term, and a percentage


class Mood(StrEnum):
    """The expressions that a face can have."""

    CALM = "calm"
    PLEASED = "pleased"
    SHOCKED = "shocked"
    BEATEN = "beaten"
    THINKING = "thinking"


@dataclass(frozen=True)
class Style:
    """How a character likes to play. The data file explains each field."""

    own: Weights
    enemy: Weights
    fond_of: tuple[tuple[Kind, int], ...]
    zeal: int  # the greatest bonus that it gives a move
    openings: tuple[tuple[Move, ...], ...]
    cost: int


@dataclass(frozen=True)
class Character:
    """One of the built-in opponents: a level, with a name, a face and a style."""

    id: str  # names its face and its lines
    level: int
    elo: int  # how strongly it plays, on the dial's scale
    name: Phrase
    blurb: Phrase
    emblem: Piece
    style: Style | None  # None plays plainly


@cache
def characters() -> tuple[Character, ...]:
    """The characters, one for each level, from the weakest up."""
    return tuple(
        Character(
            table["id"],
            table["level"],
            table["elo"],
            Phrase(table["name"]),
            Phrase(table["blurb"]),
            PIECES[table["emblem"]],
            _read_style(table["style"]) if "style" in table else None,
        )
        for table in read_toml(FILE)["character"]
    )


def _read_style(table: dict[str, Any]) -> Style:
    return Style(
        tuple(table.get("own", {}).items()),
        tuple(table.get("enemy", {}).items()),
        tuple((Kind[name.upper()], bonus) for name, bonus in table.get("fond_of", {}).items()),
        table["zeal"],
        tuple(tuple(map(Move.from_iccs, line.split())) for line in table.get("openings", ())),
        table.get("cost", 0),
    )


def character_at(level: int) -> Character:
    """The character of a level. Raises ValueError if there is no such level."""
    for character in characters():
        if character.level == level:
            return character
    raise ValueError(f"the level is from 1 to {len(characters())}, not {level}")
