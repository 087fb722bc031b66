"""Check the readers against reference files: `python -m tools.checks.records FOLDER`.

FOLDER holds open/ and reported/, each with its expected.json, masters.pgn.gz and masters.json.
"""

import argparse
import hashlib
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.records import Notation, Record, RecordError, read_file, read_games, write_pgn


def summary(record: Record) -> dict[str, object]:
    """A game in the terms of expected.json, whose FENs have two fields."""
    return {
        "start_fen": " ".join(record.game.start_fen.split()[:2]),
        "moves": [move.iccs() for move in record.game.moves],
        "final_fen": " ".join(record.game.fen().split()[:2]),
    }


def reads_back(record: Record, notation: Notation) -> bool:
    match list(read_games(write_pgn(record, notation).encode())):
        case [Record(tags, game, comments)]:
            written = (record.tags, record.game.start_fen, record.game.moves, record.comments)
            return (tags, game.start_fen, game.moves, comments) == written
    return False


def sample_failures(folder: Path, case: dict[str, Any]) -> Iterator[str]:
    name = case["file"]
    games = list(read_games(read_file(folder / name)))
    if len(games) != case["games"]:
        yield f"{name}: {len(games)} games, not {case['games']}"
    for number, record in enumerate(games, start=1):
        if isinstance(record, RecordError):
            yield f"{name}: {record}"
            continue
        if number == 1:
            wrong = [key for key, value in summary(record).items() if value != case[key]]
            yield from (f"{name}: wrong {key}" for key in wrong)
        for notation in Notation:
            if not reads_back(record, notation):
                yield f"{name}: game {number} does not read back from {notation}"


def reported_failures(folder: Path, case: dict[str, Any]) -> Iterator[str]:
    """Every game's start and moves, and the tags that matter; or a refusal that names a move."""
    name = case["file"]
    found = list(read_games(read_file(folder / name)))
    records = [record for record in found if isinstance(record, Record)]
    errors = [str(error) for error in found if isinstance(error, RecordError)]
    if "refused" in case:
        place = case["refused"].removeprefix("names ")
        if records or not any(f"{place} " in error for error in errors):
            yield f"{name}: not refused at {place}: {errors}"
        return
    yield from (f"{name}: {error}" for error in errors)
    games = [{key: summary(record)[key] for key in ("start_fen", "moves")} for record in records]
    if games != case["games"]:
        yield f"{name}: {games}, not {case['games']}"
    for record in records[:1]:
        tags = {"Result": "*"} | record.tags
        for tag, value in case.get("tags", {}).items():
            if tags.get(tag) != value:
                yield f"{name}: {tag} is {tags.get(tag)!r}, not {value!r}"


def masters_failures(path: Path, expected: dict[str, Any]) -> Iterator[str]:
    lines = []
    results: Counter[str | None] = Counter()
    for record in read_games(read_file(path)):
        if isinstance(record, RecordError):
            yield f"{path.name}: {record}"
        else:
            lines.append(" ".join(move.iccs() for move in record.game.moves))
            results[record.tags.get("Result")] += 1
    found = {
        "games": len(lines),
        "plies": sum(len(line.split()) for line in lines),
        "results": dict(results),
        "sha256": hashlib.sha256("\n".join(lines).encode()).hexdigest(),
    }
    for key, value in found.items():
        if value != expected[key]:
            yield f"{path.name}: {key} is {value}, not {expected[key]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    cases = json.loads((folder / "open" / "expected.json").read_text("utf-8"))
    masters = json.loads((folder / "masters.json").read_text("utf-8"))
    failures = [failure for case in cases for failure in sample_failures(folder / "open", case)]
    reported = json.loads((folder / "reported" / "expected.json").read_text("utf-8"))
    for case in reported:
        failures += reported_failures(folder / "reported", case)
    failures += masters_failures(folder / "masters.pgn.gz", masters)
    for failure in failures:
        print(failure)
    files = len(cases) + len(reported)
    print(f"{files} files and {masters['games']} master games: {len(failures)} failures")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
