"""The endings taught, read from game/data/endgames.toml. Its head gives the format."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from game.language import Phrase
from game.records.formats.toml_board import read_game
from game.rules import Kind, Piece, Position, Side
from game.rules.pieces import ATTACKERS
from game.system.paths import DATA

FILE = DATA / "endgames.toml"
STEPS = 5  # of each ending, from its shortest drill to its longest


@dataclass(frozen=True, eq=False)
class Endgame:
    """As in the manuals, Red attacks and Black defends."""

    id: str
    title: Phrase
    idea: Phrase
    side: Side  # the player's
    example: Position  # with the player to move. Every drill has the same pieces
    lengths: tuple[int, ...]  # at each step: the moves that the win takes, or the moves to hold

    @property
    def is_to_win(self) -> bool:
        return self.side is Side.RED

    def forces(self, side: Side) -> list[Piece]:
        """Attackers first. The general counts only where it is alone."""
        pieces = [piece for _, piece in self.example.pieces(side)]
        pieces.sort(key=lambda piece: list(Kind).index(piece.kind))
        general, *others = pieces
        return sorted(others, key=lambda piece: piece.kind not in ATTACKERS) or [general]

    @property
    def key(self) -> str:
        """Among all that comes due."""
        return f"ending {self.id}"


class ToDrill(NamedTuple):
    """The place where one endgame is drilled."""

    ending: Endgame


@cache
def endings() -> tuple[Endgame, ...]:
    return tuple(map(_ending, tomllib.loads(FILE.read_text("utf-8"))["ending"]))


def ending_named(ending_id: str) -> Endgame:
    return {ending.id: ending for ending in endings()}[ending_id]


def texts() -> Iterator[str]:
    """Every English string in the data, for translation."""
    for ending in endings():
        yield from (ending.title.template, ending.idea.template)


def _ending(table: Mapping[str, Any]) -> Endgame:
    side = {"win": Side.RED, "hold": Side.BLACK}[table["goal"]]
    example = read_game({"pieces": table["pieces"], "turn": side}).position
    title, idea, lengths = Phrase(table["title"]), Phrase(table["idea"]), tuple(table["lengths"])
    return Endgame(table["id"], title, idea, side, example, lengths)
