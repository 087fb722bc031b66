"""Check what is called exact against a search of every line: `python -m tools.checks.exact`.

The games are random endings, a few plies from the move limit or with repetitions on the board.
The search leaves every ruling to `Game.outcome`, and asks a table only after a capture.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator

from game.bot.search.scores import score_of
from game.rules import Game, Move, Position, Side
from game.rules.fen import write_fen
from game.system.tasks import run_through
from game.tablebases.best_moves import best_moves, move_verdicts
from game.tablebases.lookup import DRAWN, TablebaseResult, verdict
from game.tablebases.material import all_endings
from game.tablebases.proof import move_ranges, quick_verdict
from tools.checks.tablebases import random_position

MOST_LEFT = 6  # plies before the limit; each one more makes the search about four times as long


def true_results(game: Game) -> dict[Move, TablebaseResult]:
    """Each move's result by the rules."""
    known: dict[object, TablebaseResult] = {}
    # A position can stand for the third time, or a check go uncounted, only after a long past.
    has_past = bool(game.moves)

    def after(game: Game, move: Move) -> TablebaseResult:
        later = game.after(move)
        key = tuple(later.moves) if has_past else (later.position, len(later.moves))
        if key not in known:
            known[key] = result_of(later, captured=bool(game.position.board[move.target]))
        winner, plies = known[key]
        return TablebaseResult(winner, plies + 1) if winner else DRAWN

    def result_of(game: Game, captured: bool) -> TablebaseResult:
        if outcome := game.outcome():
            return TablebaseResult(outcome.winner, 0)
        if captured:
            return verdict(game.position) or DRAWN
        results = (after(game, move) for move in game.legal_moves())
        return max(results, key=lambda result: score_of(result, game.position.turn))

    return {move: after(game, move) for move in game.legal_moves()}


def near_the_limit(chooser: random.Random, most_left: int) -> Game:
    """A won ending, often played on to where the mate or a capture is near."""
    while True:
        position = random_position(chooser.choice(all_endings()), chooser.choice([*Side]), chooser)
        if not (result := verdict(position)) or not result.plies:
            continue
        game = Game.from_position(position)
        for _ in range(chooser.randrange(result.plies)):
            game.play(chooser.choice(best_moves(game)))
        if not game.outcome():
            return Game(
                write_fen(game.position, game.rules.move_limit - chooser.randint(1, most_left))
            )


def after_repetitions(chooser: random.Random, most_left: int) -> Game:
    """As `near_the_limit`, after both sides have gone to and fro."""
    while True:
        start = near_the_limit(chooser, most_left)
        if not (cycle := _there_and_back(start.position, chooser)):
            continue
        moves = (cycle * 2)[: chooser.randint(4, 7)]
        game = Game(write_fen(start.position, start.quiet_plies() - len(moves)), moves)
        if not game.outcome():
            return game


def _there_and_back(position: Position, chooser: random.Random) -> list[Move]:
    game = Game.from_position(position)
    for _ in range(2):
        if not (moves := best_moves(game) if chooser.random() < 0.7 else game.legal_moves()):
            return []
        game.play(chooser.choice(moves))
    for origin, target in game.moves[:2]:
        if Move(target, origin) not in game.legal_moves():
            return []
        game.play(Move(target, origin))
    return game.moves if game.position == position else []


def faults_in(game: Game, counts: Counter[str]) -> Iterator[str]:
    """Each claim about `game` that the full search shows to be false."""
    truth, hoped, mover = true_results(game), move_verdicts(game) or {}, game.position.turn
    name = " ".join([game.start_fen, *(move.iccs() for move in game.moves)])
    for move, (worst, best) in run_through(move_ranges(game)).items():
        counts["moves"] += 1
        counts["whose table is wrong"] += hoped[move] != truth[move]
        counts["called exact"] += worst == best
        if not score_of(worst, mover) <= score_of(truth[move], mover) <= score_of(best, mover):
            yield f"{name}: {move.iccs()} is {truth[move]}, not from {worst} to {best}"
    true = max(truth.values(), key=lambda result: score_of(result, mover))
    if (said := quick_verdict(game)) and said != true:
        yield f"{name} is {true}, not {said}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="of each of the two kinds")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    chooser = random.Random(args.seed)
    faults: list[str] = []
    for deal, most_left in ((near_the_limit, MOST_LEFT), (after_repetitions, MOST_LEFT - 2)):
        counts: Counter[str] = Counter()
        for _ in range(args.games):
            faults += faults_in(deal(chooser, most_left), counts)
        print(deal.__name__, ", ".join(f"{n} {what}" for what, n in counts.items()), sep=": ")
    print(*faults, f"{len(faults)} false", sep="\n")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
