"""The puzzles that come with the game."""

import hashlib
import json
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from typing import Any, TypeAlias

from game.coach.exercises.twins import ProblemPattern
from game.coach.ideas.themes import THEMES, Theme
from game.language import Phrase, numeral
from game.rules import Move, Side
from game.rules.fen import parse_fen
from game.system.paths import DATA

FILE = DATA / "puzzles.json"

Line: TypeAlias = tuple[Move, ...]


class PuzzleGoal(StrEnum):
    MATE = "mate"
    MATERIAL = "material"


@dataclass(frozen=True)
class Puzzle:
    """A position to solve. `moves` and the `alternatives` are all the lines that win as fast."""

    fen: str
    moves: Line
    goal: PuzzleGoal
    rating: int
    alternatives: tuple[Line, ...] = ()
    stalemate: bool = False
    themes: tuple[Theme, ...] = ()

    @cached_property
    def id(self) -> str:
        return problem_id(self.fen)

    @cached_property
    def outline(self) -> ProblemPattern:
        return ProblemPattern.of(parse_fen(self.fen).position, self.moves)

    def is_twin_of(self, other: "Puzzle") -> bool:
        return self.outline.is_twin_of(other.outline)

    @property
    def task(self) -> Phrase:
        if self.goal is PuzzleGoal.MATERIAL:
            return Phrase("Win material")
        side = Side.BLACK if self.fen.split()[1] == "b" else Side.RED
        return mating_task(side, (len(self.moves) + 1) // 2, self.stalemate)


def mating_task(side: Side, moves: int, by_stalemate: bool) -> Phrase:
    count = numeral(moves)
    if by_stalemate:
        return Phrase("Win in {count} by leaving no legal move", count=count)
    if side is Side.BLACK:
        return Phrase("Mate in {count} for Black", count=count)
    return Phrase("Mate in {count} for Red", count=count)


def problem_id(fen: str) -> str:
    """A digest of the position, so that progress outlives a new edition of a set or a book."""
    return hashlib.sha256(" ".join(fen.split()[:2]).encode()).hexdigest()[:8]


@cache
def puzzles() -> tuple[Puzzle, ...]:
    return tuple(map(_read, json.loads(FILE.read_text("utf-8"))))


_move = cache(Move.from_iccs)  # the same few hundred recur, and the set loads within a frame or two


def _read(entry: dict[str, Any]) -> Puzzle:
    main, *others = (
        tuple(map(_move, line)) for line in [entry["moves"], *entry.get("alternatives", [])]
    )
    goal, stalemate = PuzzleGoal(entry["goal"]), entry.get("stalemate", False)
    themes = tuple(THEMES[name] for name in entry["themes"])
    return Puzzle(entry["fen"], main, goal, entry["rating"], tuple(others), stalemate, themes)
