"""Measure the openings' names against the games' own codes, and check the counts that we ship.

Every fifth game is left out of the counting and then named. With --quick nothing is left out:
the first moves of the shipped counts are counted again, and a sample of the games is named.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from game.openings.ecco import NAMING_PLIES, opening_by_moves
from game.openings.masters import MasterCounts, master_counts
from game.openings.names import opening_of
from game.rules import Game
from tools.assets.masters import counts_file
from tools.master_games import MasterGame, read_masters, read_table

LEAST_RIGHT = 0.9
QUICK_PLIES = 4


def names_hold(title: str, games: Sequence[MasterGame], counts: MasterCounts) -> bool:
    pairs = []
    for game in games:
        opening = opening_of(Game(moves=game.moves[:NAMING_PLIES]), counts)
        pairs.append((opening.code if opening else "", game.code))
    groups = sum(ours[:2] == theirs[:2] for ours, theirs in pairs) / len(pairs)
    exact = sum(ours == theirs for ours, theirs in pairs) / len(pairs)
    screen_horses = [theirs for ours, theirs in pairs if ours.startswith("C")]
    others = [code for code in screen_horses if not code.startswith("C")]
    transposed = sum(code[0] in "AE" for code in others)
    print(f"{title}: {len(pairs)} games, {groups:.1%} in their group, {exact:.1%} with their code")
    alone = [(opening_by_moves(game.moves, None, 0), game.code[:2]) for game in games]
    by_moves = sum(bool(ours and ours.code[:2] == group) for ours, group in alone) / len(games)
    print(f"  {by_moves:.1%} in their group by the table alone, without transpositions")
    print(
        f"  of {len(screen_horses)} named Screen Horses, {len(others)} are tagged otherwise, "
        f"{transposed} of them for a first move other than the central cannon"
    )
    return groups >= LEAST_RIGHT


def shipped_counts_hold(games: Sequence[MasterGame]) -> bool:
    """A position may also come up later than was counted again, so a few games may be extra."""
    again, shipped = MasterCounts(counts_file(games, QUICK_PLIES)), master_counts()
    positions = {position for game in games for position in game.positions(QUICK_PLIES - 1)}
    pairs = [(new, shipped.at(position)) for position in positions if (new := again.at(position))]
    differing = sum(
        not old or old.code != new.code or not 0 <= old.total.games - new.total.games <= 2
        for new, old in pairs
    )
    print(f"shipped counts: {differing} of {len(pairs)} early positions differ")
    return bool(pairs) and not differing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="the file that the counts are made from")
    parser.add_argument("--also", type=Path, help="a PGN file with ECCO tags, left out as well")
    parser.add_argument("--quick", action="store_true")
    args = parser.parse_args()
    games = read_table(args.games)
    if args.quick:
        passed = [shipped_counts_hold(games), names_hold("counted", games[::20], master_counts())]
        sys.exit(not all(passed))
    trials = {"left out": games[::5]}
    if args.also:
        trials[args.also.name] = [
            MasterGame("", record.tags["ECCO"], tuple(record.game.moves))
            for record in read_masters(args.also)
            if record.tags.get("ECCO")
        ]
    left_out = {game.moves for trial in trials.values() for game in trial}
    counted = [game for game in games if game.moves not in left_out]
    print(f"counting {len(counted)} games")
    counts = MasterCounts(counts_file(counted))
    passed = [names_hold(title, trial, counts) for title, trial in trials.items() if trial]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
