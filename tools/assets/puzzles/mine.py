"""Find puzzles in games: `python -m tools.assets.puzzles.mine GOAL MOVES FOLDER --games N`."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial

from game.rules.fen import write_fen
from tools.assets.puzzles.batch import Row, add_options, extend, read_rows
from tools.assets.puzzles.continuous_checks import find_continuous_checks
from tools.assets.puzzles.leads import Find, Played
from tools.assets.puzzles.mates import find_mates
from tools.assets.puzzles.play import GAMES
from tools.assets.puzzles.wins import SCARCE, find_wins
from tools.referee import Referee

SET_LENGTHS, BOOK_LENGTHS = range(1, 6), range(5, 11)
FINDERS: dict[str, Callable[[Referee, Played, int], Iterator[Find]]] = {
    "mate": find_mates,
    "checks": find_continuous_checks,
    "material": find_wins,
    **{tactic.replace(" ", "-"): partial(find_wins, tactic=tactic) for tactic in SCARCE},
}


def mine(goal: str, length: int, referee: Referee, game: Row) -> Row:
    """The row of all the puzzles of one goal and length that `game` gives."""
    finds = [
        {
            "fen": write_fen(start),
            "goal": "mate" if goal in ("mate", "checks") else "material",
            "lines": [[move.iccs() for move in line] for line in lines],
        }
        for start, lines in FINDERS[goal](referee, Played(game), length)
    ]
    return {"finds": finds}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goal", choices=FINDERS)
    parser.add_argument("moves", type=int, help="how many the solver makes")
    add_options(parser)
    args = parser.parse_args()
    if args.moves not in (lengths := BOOK_LENGTHS if args.goal == "checks" else SET_LENGTHS):
        parser.error(f"{args.goal} takes from {lengths[0]} to {lengths[-1]} moves")
    games = read_rows(args.folder / GAMES)[: args.games]
    if len(games) < args.games:
        parser.error(f"{args.folder} holds only {len(games)} games: play more first")
    output = args.folder / f"finds-{args.goal}-{args.moves}.jsonl"
    extend(output, partial(mine, args.goal, args.moves), games, args.workers)


if __name__ == "__main__":
    main()
