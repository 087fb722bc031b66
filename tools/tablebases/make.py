"""Make the ending tables: compile the solver, run it, and pack what it finds. Needs g++.

After working backwards from the mates, the solver marks as lost the positions that only checks
hold, and works backwards again until none is left. Its count of draws that may need a chase takes
any attack for a chase, so it is an upper bound.
"""

import argparse
import lzma
import subprocess
import tempfile
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.tablebases.files import BLOCK_ENTRIES, OFFSET, TABLES_FOLDER, file_name, heading
from game.tablebases.layout import HOME_CODES, EndingLayout, places
from game.tablebases.material import all_endings, codes_of
from tools.tablebases import SOLVER_SOURCE

Entries: TypeAlias = NDArray[np.uint8]

IMPOSSIBLE = 255  # as the solver writes it
_PACKING = {"id": lzma.FILTER_LZMA2, "dict_size": 1 << 17, "lc": 0, "pb": 0, "nice_len": 273}


def make(
    endings: Sequence[str], folder: Path, perpetual_check: str = "loses", optimise: bool = True
) -> None:
    """Write each ending's file into `folder`, and print what was found."""
    folder.mkdir(parents=True, exist_ok=True)
    materials = ["".join(f"{code:x}" for code in codes_of(ending)) for ending in endings]
    with tempfile.TemporaryDirectory() as scratch:
        solver = Path(scratch, "solve")
        effort = "-O2" if optimise else "-O0"  # a small table is not worth the compiler's time
        subprocess.run(["g++", effort, "-std=c++20", SOLVER_SOURCE, "-o", solver], check=True)
        command = [str(solver), scratch, perpetual_check, *materials]
        report = subprocess.check_output(command, text=True).splitlines()
        print("ending   positions     bytes  won by perpetual check  may need a chase")
        for ending, material, counts in zip(endings, materials, report, strict=True):
            solved = np.fromfile(Path(scratch, material), np.uint8)
            size = (folder / file_name(ending)).write_bytes(packed(ending, solved))
            checks, chases = map(int, counts.split())
            positions = np.count_nonzero(solved != IMPOSSIBLE)
            print(f"{ending:7}{positions:11,}{size:10,}{checks:24,}{chases:18,}")


def packed(ending: str, solved: Entries) -> bytes:
    """The bytes of an ending's file, from the solver's entries."""
    entries = _filled(_laid_out(ending, solved)).tobytes()
    blocks = [
        lzma.compress(entries[at : at + BLOCK_ENTRIES], check=lzma.CHECK_CRC32, filters=[_PACKING])
        for at in range(0, len(entries), BLOCK_ENTRIES)
    ]
    first = len(heading(ending)) + OFFSET.size * (len(blocks) + 1)
    offsets = accumulate(map(len, blocks), initial=first)
    return b"".join([heading(ending), *map(OFFSET.pack, offsets), *blocks])


def _laid_out(ending: str, solved: Entries) -> Entries:
    """From the solver's order, which has every home and takes codes as they come, to the file's."""
    layout, codes = EndingLayout(ending), codes_of(ending)
    digits = {code: places(code, codes.count(code)) for code in sorted({*codes, *HOME_CODES})}
    axes = [1 + list(digits).index(code) for code in HOME_CODES + layout.other_codes]
    table = solved.reshape(2, *map(len, digits.values())).transpose(0, *axes)
    generals, advisors, elephants = (
        [digits[code].index(home[n]) for home in layout.homes] for n, code in enumerate(HOME_CODES)
    )
    return table[:, generals, advisors, elephants].ravel()


def _filled(entries: Entries) -> Entries:
    """Nobody asks for an impossible position, so it repeats the entry before it and packs small."""
    possible = entries != IMPOSSIBLE
    filled: Entries = entries[possible][np.maximum(np.cumsum(possible) - 1, 0)]
    return filled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("endings", nargs="*", help="such as R-nbb; all of them unless given")
    parser.add_argument("--into", type=Path, default=TABLES_FOLDER, metavar="FOLDER")
    parser.add_argument(
        "--perpetual-check",
        choices=("loses", "draws"),
        default="loses",
        help="it loses in the game; `draws` shows what the rule changes",
    )
    args = parser.parse_args()
    if unknown := set(args.endings) - set(all_endings()):
        parser.error(f"not listed in game/tablebases/material.py: {', '.join(sorted(unknown))}")
    make(args.endings or all_endings(), args.into, args.perpetual_check)


if __name__ == "__main__":
    main()
