"""Rewrite the manual's table of keys from the game's own: `python -m tools.assets.key_table`."""

import argparse
import re
from pathlib import Path

from game.scenes import keys

MANUAL = Path(__file__).parents[2] / "docs" / "players" / "playing.md"
_TABLE = re.compile(r"\| Where \| Key \| Does \|\n(\|.*\n)+")


def with_present_keys(manual: str) -> str:
    lines = ["| Where | Key | Does |", "|---|---|---|"]
    for group in keys.GROUPS:
        for number, row in enumerate(group.rows):
            lines.append(f"| {'' if number else group.title} | {row.label} | {row.meaning} |")
    rewritten, found = _TABLE.subn(lambda _: "\n".join(lines) + "\n", manual)
    if found != 1:
        raise ValueError("the manual should have one table of keys")
    return rewritten


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    MANUAL.write_text(with_present_keys(MANUAL.read_text("utf-8")), "utf-8", newline="\n")
