"""Check the rules of Jieqi: `python -m tools.checks.jieqi [JSON] [--games N]`.

It counts the lines from the start, and plays random games in which the rules, the refusals, the
bot's board and pyffish must agree at every move. JSON has further positions with their legal moves.
"""

import argparse
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from game.bot.encoding import NOWHERE, decode
from game.bot.jieqi.board import JieqiBoard
from game.bot.protocol.server import Session
from game.rules import JIEQI, JIEQI_FEN, Deal, Game, Move, Position
from game.rules.fen import write_fen
from game.rules.moves import in_check, legal_moves, perft
from game.rules.points import POINTS
from game.rules.refusal import why_illegal
from tools import fairy_rules

# Of one, two and three plies, with each move counted once for every kind that it could turn up.
LINES_FROM_START = (259, 66_462, 13_862_869)


def count_failures() -> Iterator[str]:
    for depth, expected in enumerate(LINES_FROM_START, start=1):
        said: list[str] = []
        Session(["setoption UCI_Variant jieqi", f"go perft {depth}"], said.append).run()
        counts = {
            "rules": perft(Game(JIEQI_FEN, rules=JIEQI).position, depth),
            "bot": int(said[-1].split()[-1]),
        }
        for who, count in counts.items():
            if count != expected:
                yield f"{who}: {count} lines of {depth} plies, not {expected}"


def position_failures(position: Position, expected: set[Move]) -> Iterator[str]:
    tried = (Move(at, target) for at, _ in position.pieces(position.turn) for target in POINTS)
    board = JieqiBoard(position)
    found = {
        "rules": set(legal_moves(position)),
        "refusals": {move for move in tried if not why_illegal(position, move)},
        "bot": set(map(decode, board.legal_moves())),
    }
    for who, moves in found.items():
        if wrong := moves ^ expected:
            yield f"{write_fen(position)}: {who}: {' '.join(move.iccs() for move in wrong)}"
    if len({in_check(position), board.checker != NOWHERE, fairy_rules.in_check(position)}) > 1:
        yield f"{write_fen(position)}: they differ on check"


def random_positions(games: int, rng: random.Random) -> Iterator[Position]:
    for _ in range(games):
        game = Game(JIEQI_FEN, rules=JIEQI)
        deal = Deal.shuffled(game.position, rng)
        while not game.outcome():
            game.play(deal.reveal(game.position, rng.choice(game.legal_moves())))
        yield from game.positions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", metavar="JSON")
    parser.add_argument("--games", type=int, default=5)
    args = parser.parse_args()
    cases = json.loads(args.file.read_text("utf-8")) if args.file else []
    failures = list(count_failures())
    for case in cases:
        game = Game(case["fen"], rules=JIEQI)
        failures += position_failures(game.position, set(map(Move.from_iccs, case["legal_moves"])))
        if game.fen() != case["fen"]:
            failures.append(f"{case['fen']} is written again as {game.fen()}")
    positions = list(random_positions(args.games, random.Random(1)))
    for position in positions:
        failures += position_failures(position, fairy_rules.legal_moves(position))
    summary = f"{len(cases)} given positions and {len(positions)} of random games"
    print(*failures, f"The start's counts, {summary} checked: {len(failures)} wrong", sep="\n")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
