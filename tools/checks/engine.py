"""Check the engine's `go perft`: `python -m tools.checks.engine PERFT_JSON [--depth N]`."""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--depth", type=int, default=3)
    args = parser.parse_args()
    cases = [
        (case, depth, count)
        for case in json.loads(args.file.read_text("utf-8"))
        for depth, count in enumerate(case["nodes"][: args.depth], start=1)
    ]
    commands = "".join(f"position fen {case['fen']}\ngo perft {n}\n" for case, n, _ in cases)
    engine = [sys.executable, "-m", "game.bot"]
    output = subprocess.run(engine, input=commands, capture_output=True, text=True, check=True)
    found = [int(count) for count in re.findall(r"^Nodes searched: (\d+)$", output.stdout, re.M)]
    if not cases or len(found) != len(cases):
        sys.exit(f"{len(found)} answers to {len(cases)} questions:\n{output.stdout}")
    failures = [
        f"{case['name']}: {count} lines at depth {depth}, not {expected}"
        for (case, depth, expected), count in zip(cases, found, strict=True)
        if count != expected
    ]
    print(*failures, f"{len(cases)} counts checked, {len(failures)} wrong", sep="\n")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
