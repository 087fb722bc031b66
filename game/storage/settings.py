"""The player's choices."""

from dataclasses import dataclass
from enum import StrEnum

from game.records.notation.moves import Notation
from game.rules import Side
from game.storage.terms import LADDER, OWN_ENGINE


class PieceSet(StrEnum):
    TRADITIONAL = "traditional"
    SIMPLIFIED = "simplified"
    PICTURES = "pictures"


class Aids(StrEnum):
    FIRST_LEVELS = "first levels"
    ALWAYS = "always"
    NEVER = "never"


@dataclass
class Settings:
    welcomed: bool = False
    player_name: str = ""
    opponent: int = 1
    side: Side = Side.RED
    language: str = ""  # empty: follow the system
    notation: str = ""  # empty: follow the language
    piece_set: PieceSet = PieceSet.TRADITIONAL
    theme: str = "boxwood"
    muted: bool = False
    volume: int = 75  # per cent
    animation_speed: int = 100  # per cent
    reduced_motion: bool = False
    larger_text: bool = False
    aids: Aids = Aids.FIRST_LEVELS
    show_evaluation: bool = False
    engine_path: str = ""
    engine_analyses: bool = True
    last_folder: str = ""

    def __post_init__(self) -> None:
        if (
            self.opponent not in (*LADDER, OWN_ENGINE)
            or self.notation not in ("", *Notation)
            or not 0 <= self.volume <= 100
            or not 10 <= self.animation_speed <= 1000
            or "\0" in self.engine_path + self.last_folder
        ):
            raise ValueError("a setting is out of range")
