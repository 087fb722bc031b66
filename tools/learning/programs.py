"""Building and running the two programs in native/: self-play and training."""

import os
import subprocess
from itertools import islice
from pathlib import Path

from game.bot.board import Board
from game.openings.book import BOOK_PLIES
from game.rules import Game, Rules
from game.rules.points import POINTS
from game.rules.ruleset import STANDARD
from tools.tuning.match import openings

SOURCES = Path(__file__).with_name("native")
BOOK_LINES = 400


class Programs:
    """The native programs for self-play and for training.

    They are built in `folder`, with the compiler that `CXX` names, or else g++, for the standard
    rules or for Jieqi's.
    """

    def __init__(self, folder: Path, book_lines: int = BOOK_LINES, rules: Rules = STANDARD) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.rules = rules
        self._folder = folder = folder.resolve()
        flags = os.environ.get("CXXFLAGS", "-O3 -march=native -ffast-math").split()
        for name in ("play", "train"):
            compiler = [
                os.environ.get("CXX", "g++"),
                "-std=c++17",
                f"-DJIEQI={rules.is_jieqi:d}",
                *flags,
            ]
            subprocess.run([*compiler, SOURCES / f"{name}.cpp", "-o", folder / name], check=True)
        lines = islice(openings(BOOK_PLIES, seed=1), book_lines)
        starts = (each for game in lines for each in game.positions[2:])
        # Jieqi has no book, and its deals vary the games instead.
        boards = map(Board, [Game().position] if rules.is_jieqi else dict.fromkeys(starts))
        rows = ([board.side, *board.squares[: len(POINTS)]] for board in boards)
        (folder / "openings").write_text("".join(f"{' '.join(map(str, row))}\n" for row in rows))

    def play(
        self, first: str, second: str, games: int, nodes: int, seed: int, samples: Path
    ) -> list[float]:
        """The first player's scores. The games' quiet positions are written to `samples`."""
        output = self._run(
            "play", self._folder / "openings", samples, games, nodes, seed, first, second
        )
        wins, draws, losses = map(int, output.split())
        return [1.0] * wins + [0.5] * draws + [0.0] * losses

    def train(
        self, start: Path, end: Path, passes: int, rate: float, decay: float, samples: list[Path]
    ) -> str:
        """Fit the weights in `start` and write them to `end`. Says how well they fit."""
        return self._run("train", start, end, passes, rate, decay, *samples)

    def _run(self, name: str, *arguments: object) -> str:
        command = [str(self._folder / name), *map(str, arguments)]
        return subprocess.check_output(command, text=True).strip()
