"""Have another program read the PGN that we write, and count the main lines that it gets wrong.

The reader is a command that is given the names of PGN files, and prints each one's main line as
one row of ICCS moves, such as `h2e2 h9g7`.
"""

import argparse
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from random import Random

from game.profile.games.saved_game import for_sharing
from game.records import Notation, Record, list_games, read_file, read_games
from game.records.notation.style import MoveStyle
from game.records.record import record_from_tree, tree_of
from game.records.saving.writing import FileFormat, TextEncoding, write_games
from game.rules import START_FEN

_MASTER_GAMES = 150
_ADDED_LINES = 12  # to each master game
_COMMENTS = (
    "棋聖的好棋（也可 炮二平五）",
    "Two rows,\nand (brackets) [too]",
    "1) a plan :(",
    "It ended 1-0 on 2010-10-12 *",
    "Better than H2-E2 [%cal Gh2e2]",
    f"Compare {START_FEN}",
)


def annotated(record: Record, chooser: Random) -> Record:
    """The game with nested variations, and with comments that trouble a simple reader."""
    root = tree_of(record)
    places = [(node, game.copy()) for node, game in root.walk_games(record.game.copy(0))]
    for _ in range(_ADDED_LINES):
        node, game = chooser.choice([chooser.choice(places), places[-2]])
        for _ in range(3 if node.children else 0):
            if moves := game.legal_moves():
                move = chooser.choice(moves)
                node, game = node.add(move), game.after(move)
                places.append((node, game))
    for node, _ in chooser.sample(places, len(places) // 5):
        node.comment = chooser.choice(_COMMENTS)
    return record_from_tree(record.tags, record.game, root)


def misread(records: Sequence[Record], reader: str, style: MoveStyle, code: TextEncoding) -> int:
    """How many of the games, written as PGN, `reader` gives another main line for."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.pgn") for number in range(len(records))]
        for path, record in zip(paths, records, strict=True):
            path.write_bytes(write_games([for_sharing(record, "")], FileFormat.PGN, style, code))
        command = [*shlex.split(reader), *map(str, paths)]
        rows = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    lines = ([move.iccs() for move in record.game.moves] for record in records)
    found = (row.split() for row in rows.splitlines())
    return sum(ours != theirs for ours, theirs in zip_longest(lines, found))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with open/, trees/ and masters.pgn.gz")
    parser.add_argument("reader", help="the command")
    parser.add_argument("--notation", type=Notation, choices=list(Notation), default=Notation.ICCS)
    parser.add_argument("--encoding", type=TextEncoding, default=TextEncoding.UTF8)
    options = parser.parse_args()
    folder, chooser = options.folder, Random(1)
    files = sorted([*(folder / "open").iterdir(), *(folder / "trees").iterdir()])
    games = (
        game for path in files if path.suffix != ".json" for game in read_games(read_file(path))
    )
    masters = list_games(read_file(folder / "masters.pgn.gz"))[:_MASTER_GAMES]
    sets = {
        "sample games": [game for game in games if isinstance(game, Record)],
        "annotated master games": [annotated(entry.read(), chooser) for entry in masters],
    }
    wrong = 0
    for name, records in sets.items():
        count = misread(records, options.reader, MoveStyle(options.notation), options.encoding)
        print(f"{count} of {len(records)} {name} were misread")
        wrong += count
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
