"""Several matches from the standard start, which can be stopped and taken up again."""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from game.rules import Game, Move, Rules
from game.rules.fen import usual_start
from tools.tuning.match import play_numbered


class Fixture(NamedTuple):
    """One game that is to be played."""

    first: str
    second: str
    seed: int
    number: int  # the first player is Red in the even games
    rules: str = "standard"


class Entry(NamedTuple):
    """The result of one game, as the log keeps it."""

    score: float  # for the first player
    moves: str

    def game(self) -> Game:
        return Game(moves=map(Move.from_iccs, self.moves.split()))


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=100, help="in each match")
    parser.add_argument("--jobs", type=int, default=2, help="games at a time")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--log", type=Path, help="keeps each game, to resume from; delete it when the bot changes"
    )


def play_series(
    pairs: list[tuple[str, str]], args: argparse.Namespace, rules: str = "standard"
) -> list[list[Entry]]:
    """The games of each pair, in order. The pairs take turns, so that all advance together."""
    if min(args.games, args.jobs) < 1:
        raise ValueError("--games and --jobs must be at least 1")
    played = dict(_read(args.log)) if args.log and args.log.exists() else {}
    rounds = [[Fixture(*pair, args.seed, n, rules) for pair in pairs] for n in range(args.games)]
    missing = [fixture for fixtures in rounds for fixture in fixtures if fixture not in played]
    pool = ProcessPoolExecutor(args.jobs)
    try:
        for fixture, entry in zip(missing, pool.map(_play, missing), strict=True):
            played[fixture] = entry
            if args.log:
                with args.log.open("a", encoding="utf-8") as log:
                    print(json.dumps([fixture, entry]), file=log)
    finally:
        pool.shutdown(cancel_futures=True)
    return [[played[fixture] for fixture in match] for match in zip(*rounds, strict=True)]


def _play(fixture: Fixture) -> Entry:
    rules = Rules.from_text(fixture.rules)
    score, _, game = play_numbered(*fixture[:4], Game(usual_start(rules), rules=rules))
    return Entry(score, " ".join(move.iccs() for move in game.moves))


def _read(log: Path) -> Iterator[tuple[Fixture, Entry]]:
    for line in log.read_text("utf-8").splitlines():
        fixture, entry = json.loads(line)
        yield Fixture(*fixture), Entry(*entry)
