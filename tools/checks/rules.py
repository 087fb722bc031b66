"""Check the rules against reference data: `python -m tools.checks.rules FOLDER [--depth N]`.

FOLDER holds perft.json, repetition.json and disputed.json.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.rules import Game, Move, Piece, Position, Side
from game.rules.fen import write_fen
from game.rules.moves import perft
from game.rules.points import POINTS, half_turned, mirrored


def transformed(game: Game, mirror: bool, swap: bool) -> Game:
    """The same game mirrored left to right, with the colours swapped, or both."""
    place = [mirrored(point) if mirror else point for point in POINTS]
    place = [half_turned(point) if swap else point for point in place]
    start = game.positions[0]
    board = [start.board[place[point]] for point in POINTS]
    pieces = tuple(Piece(p.side.opponent, p.kind) if p and swap else p for p in board)
    fen = write_fen(Position(pieces, start.turn.opponent if swap else start.turn))
    return Game(fen, [Move(place[origin], place[target]) for origin, target in game.moves])


def verdict_failures(case: dict[str, Any]) -> Iterator[str]:
    original = Game(case["fen"], map(Move.from_iccs, case["moves"]))
    verdict = case.get("verdict") or case["repetition_md_verdict"]
    winner = None if verdict == "draw" else Side(verdict.split()[0])
    for mirror, swap in [(False, False), (True, False), (False, True), (True, True)]:
        game = transformed(original, mirror, swap)
        name = f"{case['name']} (mirror={mirror}, swap={swap})"
        if any(game.copy(ply).outcome() for ply in range(len(game.moves))):
            yield f"{name}: ended early"
        outcome = game.outcome()
        if (
            not outcome
            or outcome.winner is not (winner.opponent if winner and swap else winner)
            or outcome.reason != case.get("reason", outcome.reason)
        ):
            yield f"{name}: {outcome}"


def perft_failures(case: dict[str, Any], depth: int) -> Iterator[str]:
    for plies, expected in enumerate(case["nodes"][:depth], start=1):
        if (found := perft(Game(case["fen"]).position, plies)) != expected:
            yield f"{case['name']}: {found} lines at depth {plies}, not {expected}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--depth", type=int, default=3)
    args = parser.parse_args()
    perfts, verdicts, disputed = (
        json.loads((args.folder / f"{name}.json").read_text("utf-8"))
        for name in ("perft", "repetition", "disputed")
    )
    failures = [failure for case in perfts for failure in perft_failures(case, args.depth)]
    failures += [failure for case in verdicts + disputed for failure in verdict_failures(case)]
    print(*failures, sep="\n")
    print(f"{len(perfts)} perft positions and {len(verdicts + disputed)} repetitions checked")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
