"""Check the readers against reference files: `python -m tools.checks.records FOLDER`.

FOLDER holds masters.pgn.gz and masters.json, and open/, reported/, pasted/ and trees/, each with
its expected.json.
"""

import argparse
import hashlib
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.records import Notation, Record, RecordError, read_file, read_games
from game.records.notation.style import MoveStyle
from game.records.saving.writing import FileFormat, write_games
from game.records.trees.node import flatten

_WAYS_TO_WRITE = [
    *((FileFormat.PGN, notation) for notation in Notation),
    *((form, Notation.ICCS) for form in FileFormat if form is not FileFormat.PGN),
]


def summary(record: Record) -> dict[str, object]:
    """A game in the terms of expected.json, whose FENs have two fields."""
    return {
        "start_fen": " ".join(record.game.start_fen.split()[:2]),
        "moves": [move.iccs() for move in record.game.moves],
        "final_fen": " ".join(record.game.fen().split()[:2]),
    }


def kept_by(form: FileFormat, record: Record) -> object:
    """What a format must keep of a game. Only PGN has room for any tag and the FEN's counters."""
    tree = flatten(record.root)
    if form is FileFormat.PGN:
        # A FEN tag that leaves out the turn is written in full.
        return record.tags | {"FEN": record.game.start_fen}, tree
    return record.game.positions[0], tree


def round_trip_failures(name: str, record: Record) -> Iterator[str]:
    """Each way of writing the game that does not read back the same."""
    for form, notation in _WAYS_TO_WRITE:
        match list(read_games(write_games([record], form, MoveStyle(notation)))):
            case [Record(notices=()) as again] if kept_by(form, again) == kept_by(form, record):
                pass
            case _:
                way = f"PGN in {notation}" if form is FileFormat.PGN else form.label
                yield f"{name} does not read back from {way}"


def tree_failures(folder: Path, case: dict[str, Any]) -> Iterator[str]:
    """What is wrong with a file's counts of games, moves and comments, or its round trips."""
    name = case["file"]
    counts: Counter[str] = Counter()
    for number, record in enumerate(read_games(read_file(folder / name)), start=1):
        if isinstance(record, RecordError):
            yield f"{name}: {record}"
            continue
        counts["games"] += 1
        for node in record.root.walk():
            counts["moves"] += bool(node.move)
            counts["comments"] += bool((node.preface + node.comment).strip())
        yield from round_trip_failures(f"{name}: game {number}", record)
    for key in ("games", "moves", "comments"):
        if counts[key] != case[key]:
            yield f"{name}: {counts[key]} {key}, not {case[key]}"


def sample_failures(folder: Path, case: dict[str, Any]) -> Iterator[str]:
    """What is wrong with a file's number of games, its first game, or its round trips."""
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
        yield from round_trip_failures(f"{name}: game {number}", record)


def reported_failures(folder: Path, case: dict[str, Any]) -> Iterator[str]:
    """What is wrong with a file's games and tags, or with the move that its refusal names."""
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
    for number, record in enumerate(records, start=1):
        yield from round_trip_failures(f"{name}: game {number}", record)
    for record in records[:1]:
        tags = {"Result": "*"} | record.tags
        for tag, value in case.get("tags", {}).items():
            if tags.get(tag) != value:
                yield f"{name}: {tag} is {tags.get(tag)!r}, not {value!r}"


def masters_failures(path: Path, expected: dict[str, Any]) -> Iterator[str]:
    """What is wrong with the totals and the digest of a large file's games."""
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
    checks = {
        "open": sample_failures,
        "reported": reported_failures,
        "pasted": reported_failures,
        "trees": tree_failures,
    }
    failures: list[str] = []
    files = set()
    for name, check in checks.items():
        for case in json.loads((folder / name / "expected.json").read_text("utf-8")):
            failures += check(folder / name, case)
            files.add((folder / name / case["file"]).resolve())
    masters = json.loads((folder / "masters.json").read_text("utf-8"))
    failures += masters_failures(folder / "masters.pgn.gz", masters)
    for failure in failures:
        print(failure)
    print(f"{len(files)} files and {masters['games']} master games: {len(failures)} failures")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
