"""Count what masters played: `python -m tools.assets.masters GAMES` writes game/data/masters.bin.

Run it again after changing a row's moves in game/data/openings.txt.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import count
from pathlib import Path

from game.openings.ecco import NAMING_PLIES, opening_by_moves
from game.openings.masters import COUNTS_FILE, RESULTS, ROW
from game.openings.mirror import position_key
from game.rules import Move
from tools.master_games import MasterGame, read_table

PLIES = 40
LEAST_GAMES = 3  # that a position must have been reached in
AGREEMENT = 0.9  # the share of its games that must be in one group for a position to be named
NO_CODE = "   "
HEADING = """\
How often masters played each move, and with what results. Made by tools/assets/masters.py.
Counted from a selection of the games in: Yu-Han Tseng and Bo-Nian Chen (2026), Chinese Chess
Practical Dataset (CCPD), https://github.com/Yvonne761/Chinese-Chess-Practical-Dataset;
licence at https://creativecommons.org/licenses/by/4.0/
\0"""

Visits = dict[bytes, tuple[int, Move]]  # by a position's key: the ply, and the move as it is filed


def counts_file(games: Sequence[MasterGame], plies: int = PLIES) -> bytes:
    visits = [_first_visits(game, plies) for game in games]
    reached = Counter(key for each in visits for key in each)
    earliest: dict[bytes, int] = {}
    results: defaultdict[tuple[bytes, Move], Counter[str]] = defaultdict(Counter)
    for game, each in zip(games, visits, strict=True):
        for key, (ply, move) in each.items():
            if reached[key] >= LEAST_GAMES:
                results[key, move][game.result] += 1
                earliest[key] = min(ply, earliest.get(key, ply))
    codes = _codes(games, visits, earliest)
    rows = [
        ROW.pack(key, codes.get(key, NO_CODE).encode(), earliest[key], *move, *_figures(counted))
        for (key, move), counted in sorted(results.items(), key=_commonest_first)
    ]
    return HEADING.encode() + b"".join(rows)


def _first_visits(game: MasterGame, plies: int) -> Visits:
    visits: Visits = {}
    for ply, move, position in zip(count(), game.moves[:plies], game.positions(plies)):
        keyed = position_key(position)
        visits.setdefault(keyed.key, (ply, keyed.turned(move)))
    return visits


def _codes(
    games: Sequence[MasterGame], visits: Sequence[Visits], kept: Collection[bytes]
) -> dict[bytes, str]:
    """The positions at which nearly all games have come into one group, and the commonest code.

    The games' own codes are not used, since they also tell of what was played later.
    """
    votes: defaultdict[bytes, Counter[str]] = defaultdict(Counter)
    for game, each in zip(games, visits, strict=True):
        opening, known = None, 0
        for key, (ply, _) in each.items():
            if key in kept and ply <= NAMING_PLIES:
                opening, known = opening_by_moves(game.moves[:ply], opening, known), ply
                votes[key][opening.code if opening else NO_CODE] += 1
    codes = {}
    for key, counted in votes.items():
        [(code, _)] = counted.most_common(1)
        in_group = sum(times for other, times in counted.items() if other[:2] == code[:2])
        if in_group >= AGREEMENT * counted.total():
            codes[key] = code
    return codes


def _figures(counted: Counter[str]) -> list[int]:
    return [counted[result] for result in RESULTS]


def _commonest_first(row: tuple[tuple[bytes, Move], Counter[str]]) -> tuple[bytes, int, Move]:
    (key, move), counted = row
    return key, -counted.total(), move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="a result, a code and ICCS moves on each line")
    games = [game for game in read_table(parser.parse_args().games) if game.result in RESULTS]
    data = counts_file(games)
    COUNTS_FILE.write_bytes(data)
    keys = [key for key, *_ in ROW.iter_unpack(data[len(HEADING) :])]
    print(f"{len(games)} games: {len(set(keys))} positions, {len(keys)} moves, {len(data)} bytes")


if __name__ == "__main__":
    main()
