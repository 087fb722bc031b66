"""Finished reviews, each in a file that is named after its game's moves.

So a review is found wherever its game comes from, and never fits a line that has been edited.
A file has only what the engine found. Grades and words are worked out again as it is opened.
"""

import hashlib
import json
import threading
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.engine.request import MATE
from game.openings.mirror import mirror_game, mirror_move
from game.rules import Game, Move, Position
from game.rules.moves import is_legal
from game.system.files.disk import retry_while_busy
from game.system.files.folder import Folder
from game.system.files.versions import JsonFormat


class KeptLine(NamedTuple):
    """The score of a position for its mover, and the play expected from it."""

    score: int
    moves: tuple[Move, ...]

    def to_stored(self) -> str:
        return " ".join([str(self.score), *(move.iccs() for move in self.moves)])

    @classmethod
    def from_stored(cls, text: str) -> "KeptLine":
        score, *moves = text.split()
        return cls(int(score), tuple(map(Move.from_iccs, moves)))

    def mirrored(self) -> "KeptLine":
        return KeptLine(self.score, tuple(map(mirror_move, self.moves)))


@dataclass(frozen=True)
class KeptReview:
    """What an engine found in one game."""

    engine: str  # empty for the bot, whose name follows the language
    effort: int  # as a multiple of a first review's time
    depth: int  # in plies; 0 if the engine did not say
    lines: list[KeptLine | None]  # for each position, unless the engine gave it no score
    finds: list[int]  # the plies of the moves that stood out
    # In Jieqi, `lines` are of the mover's view. So is the line of each move that was `played`,
    # while `standings` has each position's score with every captured piece known.
    played: list[KeptLine] = field(default_factory=list)
    standings: list[KeptLine] = field(default_factory=list)

    def mirrored(self) -> "KeptReview":
        """The review of the game's mirror image."""
        return replace(
            self,
            lines=[line.mirrored() if line else None for line in self.lines],
            played=[line.mirrored() for line in self.played],
            standings=[line.mirrored() for line in self.standings],
        )


REVIEW_FORMAT = JsonFormat("review", KeptReview, version=2)


class KeptReviews:
    """Keeps the deepest review of each game. What is not on disk yet is read from memory."""

    def __init__(self, folder: Folder) -> None:
        self.path = folder.path / "reviews"
        self._folder = folder
        self._unwritten: dict[Path, KeptReview] = {}
        self._guard = threading.Lock()  # over that; never held at the disk

    def read(self, game: Game) -> KeptReview | None:
        """The deeper review of `game` or of its mirror image, if any. Never in a frame."""
        image = self._read(mirror_game(game))
        found = filter(None, (self._read(game), image and image.mirrored()))
        return max(found, key=lambda review: review.effort, default=None)

    def _read(self, game: Game) -> KeptReview | None:
        path = self._path_of(game)
        if review := self._unwritten.get(path):
            return review
        with self._folder.reporting_failure(path):
            return retry_while_busy(partial(self._folder.load, path, partial(_parse, game)))
        return None

    def keep(self, game: Game, review: KeptReview) -> None:
        """Write it behind the frames, unless another window has kept a deeper one by then."""
        path = self._path_of(game)
        with self._guard:
            self._unwritten[path] = review
        self._folder.writer.submit(path, partial(self._write, path, game.copy()))

    def remove(self, game: Game) -> None:
        """Remove the review of `game`, if it has one. For the writer's thread."""
        path = self._path_of(game)
        with self._guard:
            self._unwritten.pop(path, None)
        if path.exists():
            path.unlink(missing_ok=True)

    def _write(self, path: Path, game: Game) -> None:
        if not (review := self._unwritten.get(path)):
            return
        with self._folder.locked():
            known = self._folder.load(path, partial(_parse, game))
            if not known or known.effort <= review.effort:
                self._folder.write(path, json.dumps(REVIEW_FORMAT.write(review), indent=1).encode())
        with self._guard:
            if self._unwritten.get(path) is review:
                del self._unwritten[path]

    def _path_of(self, game: Game) -> Path:
        text = "\n".join([game.start_fen, str(game.rules), *(move.iccs() for move in game.moves)])
        return self.path / f"{hashlib.sha256(text.encode()).hexdigest()[:24]}.json"


def _parse(game: Game, data: bytes) -> KeptReview:
    """The review in a file's bytes. Raises one of DAMAGE unless it fits `game`."""
    review = REVIEW_FORMAT.read(json.loads(data))
    if not review.effort or any(ply >= len(game.moves) for ply in review.finds):
        raise ValueError("a number is out of range")
    pairs = list(zip(game.positions, review.lines, strict=True))
    if game.rules.is_jieqi:
        if [line.moves[0] for line in review.played] != game.moves:
            raise ValueError("the moves are not the game's")
        if None in review.lines or not all(line and line.moves for line in review.lines[:-1]):
            raise ValueError("a line is missing")
        pairs += zip(game.positions, review.played, strict=False)
        pairs += zip(game.positions, review.standings, strict=True)
    for position, line in pairs:
        if line:
            _check_line(position, line)
    return review


def _check_line(position: Position, line: KeptLine) -> None:
    if abs(line.score) > MATE:
        raise ValueError("a score is out of range")
    has_turned = False  # after which nothing is known
    for move in line.moves:
        if has_turned or not is_legal(position, move):
            raise ValueError(f"{move.iccs()} is not legal")
        has_turned, position = position.turns_piece(move), position.after(move)
