"""The endgames taught, read from game/data/endgames.toml. Its head gives the format."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from game.language import Phrase
from game.records.formats.toml_board import read_game
from game.rules import Kind, Piece, Position, Side
from game.rules.ruleset import STANDARD
from game.system.paths import DATA, read_toml

STEPS = 5  # of each endgame, from its shortest drill to its longest


@dataclass(frozen=True, eq=False)
class Endgame:
    """A practical endgame and its idea. As in the manuals, Red attacks and Black defends."""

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
        """A side's pieces, attackers first. The general counts only where it is alone."""
        pieces = [piece for _, piece in self.example.pieces(side)]
        pieces.sort(key=lambda piece: list(Kind).index(piece.kind))
        general, *others = pieces
        return sorted(others, key=lambda piece: not STANDARD.of(piece).is_attacker) or [general]

    @property
    def key(self) -> str:
        """Its key in the schedule of revisits. It is stored, so it never changes."""
        return f"ending {self.id}"


class ToDrill(NamedTuple):
    """The place where one endgame is drilled."""

    endgame: Endgame


@cache
def endgames() -> tuple[Endgame, ...]:
    return tuple(map(_endgame, read_toml(DATA / "endgames.toml")["ending"]))


def endgame_named(endgame_id: str) -> Endgame:
    return {endgame.id: endgame for endgame in endgames()}[endgame_id]


def _endgame(table: Mapping[str, Any]) -> Endgame:
    side = {"win": Side.RED, "hold": Side.BLACK}[table["goal"]]
    example = read_game({"pieces": table["pieces"], "turn": side}).position
    title, idea, lengths = Phrase(table["title"]), Phrase(table["idea"]), tuple(table["lengths"])
    return Endgame(table["id"], title, idea, side, example, lengths)
