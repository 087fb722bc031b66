"""Puzzles: the set, the player's rating, one attempt at a puzzle, and the rush."""

import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.language import Phrase
from game.rules import Game, Move

FILE = Path(__file__).parent.parent / "data" / "puzzles.json"
START_RATING = 800
LOWEST_RATING = 100
NEAREST = 10  # the next puzzle is one of this many closest to the rating

Line = tuple[Move, ...]


class Goal(StrEnum):
    MATE = "mate"
    MATERIAL = "material"


@dataclass(frozen=True)
class Puzzle:
    """`moves` is the main solution. With `alternatives` it covers every move that mates as fast."""

    fen: str
    moves: Line
    goal: Goal
    rating: int
    alternatives: tuple[Line, ...] = ()
    stalemate: bool = False

    @property
    def id(self) -> str:
        """A digest of the position, so that progress outlives a new edition of the set."""
        return hashlib.sha256(" ".join(self.fen.split()[:2]).encode()).hexdigest()[:8]

    @property
    def task(self) -> Phrase:
        count = (len(self.moves) + 1) // 2
        if self.goal is Goal.MATERIAL:
            return Phrase("Win material")
        if self.stalemate:
            return Phrase("Win in {count} by leaving no legal move", count=count)
        return Phrase("Mate in {count}", count=count)


@cache
def puzzles() -> tuple[Puzzle, ...]:
    return tuple(map(_read, json.loads(FILE.read_text("utf-8"))))


def _read(entry: dict[str, Any]) -> Puzzle:
    main, *others = (
        tuple(map(Move.from_iccs, line))
        for line in [entry["moves"], *entry.get("alternatives", [])]
    )
    goal, stalemate = Goal(entry["goal"]), entry.get("stalemate", False)
    return Puzzle(entry["fen"], main, goal, entry["rating"], tuple(others), stalemate)


def next_puzzle(rating: int, seen_ids: Collection[str], rng: Random) -> Puzzle:
    """An unseen puzzle near `rating`. Once all have been seen, they come round again."""
    seen = set(seen_ids)
    choice = [puzzle for puzzle in puzzles() if puzzle.id not in seen] or list(puzzles())
    rng.shuffle(choice)  # so that ties in rating fall at random
    choice.sort(key=lambda puzzle: abs(puzzle.rating - rating))
    return rng.choice(choice[:NEAREST])


def new_rating(rating: int, puzzle: Puzzle, solved: bool, attempts_so_far: int) -> int:
    """Elo's update, in long steps for a player who has tried few puzzles so far."""
    expected = 1 / (1 + 10 ** (min(puzzle.rating - rating, 2000) / 400))
    step = max(32, 120 - 6 * attempts_so_far)
    change = max(1, round(step * abs(solved - expected)))
    return max(LOWEST_RATING, rating + (change if solved else -change))


class Feedback(NamedTuple):
    accepted: bool
    reply: Move | None = None


class PuzzleRun:
    """One puzzle being solved. The stored lines are complete, so no engine is needed."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.game = Game(puzzle.fen)
        self.side = self.game.position.turn
        self._lines = [puzzle.moves, *puzzle.alternatives]  # what is left of each

    @property
    def solved(self) -> bool:
        return not self._lines[0]

    def attempt(self, move: Move) -> Feedback:
        """Play `move` and the defence's reply if it is right; otherwise change nothing."""
        matching = [line for line in self._lines if line[:1] == (move,)]
        if not matching:
            return Feedback(accepted=False)
        played = matching[0][:2]
        for each in played:
            self.game.play(each)
        self._lines = [line[2:] for line in matching]
        return Feedback(True, played[1] if len(played) == 2 else None)

    def hint(self) -> Move:
        if self.solved:
            raise ValueError("the puzzle is already solved")
        return self._lines[0][0]

    def solution(self) -> list[Move]:
        """Both sides' moves from here to the end."""
        return list(self._lines[0])


class Rush:
    """As many puzzles as possible before the time or the lives run out, each a little harder."""

    SECONDS = 180
    LIVES = 3
    FIRST_RATING = 400
    RATING_STEP = 45

    def __init__(self, rng: Random) -> None:
        self.seconds_left = float(self.SECONDS)
        self.lives = self.LIVES
        self.score = 0
        self._rng = rng
        self._seen: set[str] = set()
        self.puzzle = self._draw()

    @property
    def over(self) -> bool:
        return self.lives == 0 or self.seconds_left == 0

    def update(self, seconds: float) -> None:
        if not self.over:
            self.seconds_left = max(0.0, self.seconds_left - seconds)

    def record(self, solved: bool) -> None:
        """Count the present puzzle and, unless that ends the rush, move on to the next."""
        if self.over:
            return
        self.score += solved
        self.lives -= not solved
        if not self.over:
            self.puzzle = self._draw()

    def _draw(self) -> Puzzle:
        rating = self.FIRST_RATING + self.RATING_STEP * self.score
        puzzle = next_puzzle(rating, self._seen, self._rng)
        self._seen.add(puzzle.id)
        return puzzle
