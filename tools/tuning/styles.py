"""Count how the characters play: `python -m tools.tuning.styles [LEVEL...] [--games N]`.

Each plays the plain bot at its own Elo, and both sides of those games are counted.
"""

import argparse
import math
from collections import Counter
from collections.abc import Iterator
from statistics import fmean, pstdev

from game.bot.characters import Character, character_at, characters
from game.openings.mirror import mirror_move
from game.rules import Game, Kind, Move, Position, Side
from game.rules.moves import in_check
from game.rules.points import POINTS, Point, file_of, rank_of
from tools.tuning.match import print_in_utf8, summary
from tools.tuning.series import Entry, add_options, play_series

COUNTED_PLIES = 60  # later, the moves say more about what is left than about taste
WALL_PLY, SNAPSHOT_PLY = 10, 40
ATTACKERS = (Kind.CHARIOT, Kind.CANNON, Kind.HORSE, Kind.SOLDIER)
GUARDS = (Kind.ADVISOR, Kind.ELEPHANT)
MOVERS = {
    "soldier": (Kind.SOLDIER,),
    "advisor and elephant": GUARDS,
    "horse": (Kind.HORSE,),
    "cannon": (Kind.CANNON,),
    "chariot": (Kind.CHARIOT,),
}


def as_red(point: Point, side: Side) -> Point:
    """`point` as `side` sees the board."""
    return point if side is Side.RED else POINTS[-1] - point


def points_of(position: Position, side: Side, *kinds: Kind) -> list[Point]:
    """Where those pieces stand, as their own side sees the board."""
    pieces = position.pieces()
    return [as_red(at, side) for at, piece in pieces if piece.side is side and piece.kind in kinds]


def counts(game: Game, side: Side) -> dict[str, float]:
    """What `side` did in the first 30 moves of a game from the standard start."""
    plies = range(side is Side.BLACK, min(len(game.moves), COUNTED_PLIES), 2)
    moves = [game.moves[ply] for ply in plies]
    pieces = [game.positions[ply].board[game.moves[ply].origin] for ply in plies]
    kinds = [piece.kind for piece in pieces if piece]
    steps = [(as_red(move.origin, side), as_red(move.target, side)) for move in moves]
    crossings = [
        kind is Kind.SOLDIER and rank_of(origin) == 4
        for kind, (origin, _) in zip(kinds, steps, strict=True)
    ]
    later = game.positions[min(SNAPSHOT_PLY, len(game.moves))]
    guards = points_of(later, side, *GUARDS)
    wall = points_of(game.positions[min(WALL_PLY, len(game.moves))], side, *GUARDS)
    shares = {
        f"{name} moves, %": 100 * fmean(kind in group for kind in kinds)
        for name, group in MOVERS.items()
    }
    return shares | {
        "moves in its own half, %": 100 * fmean(rank_of(target) < 5 for _, target in steps),
        "soldiers sent over the river": sum(crossings),
        "checks": sum(in_check(game.positions[ply + 1]) for ply in plies),
        "guards kept at move 20": len(guards),
        "guards on the central file at move 5": sum(file_of(at) == 4 for at in wall),
        "attackers round its own palace, mean": _crowd(game, side, plies, range(4)),
        "attackers round the enemy's, mean": _crowd(game, side, plies, range(6, 10)),
        "enemy guards taken by move 20": 4 - len(points_of(later, side.opponent, *GUARDS)),
    }


def _crowd(game: Game, side: Side, plies: range, ranks: range) -> float:
    """How many of its attackers stand in a palace or a step from it, over those plies."""
    stands = (points_of(game.positions[ply + 1], side, *ATTACKERS) for ply in plies)
    return fmean(
        sum(rank_of(at) in ranks and 2 <= file_of(at) <= 6 for at in points) for points in stands
    )


def first_move(game: Game, side: Side) -> str:
    """As Red would play it, on the right wing."""
    move = Move(*(as_red(point, side) for point in game.moves[side is Side.BLACK]))
    return max(move.iccs(), mirror_move(move).iccs())


def interval(values: list[float]) -> str:
    """The mean, with its 95% interval."""
    return f"{fmean(values):.1f} ± {1.96 * pstdev(values) / math.sqrt(len(values)):.1f}"


def report(character: Character, entries: list[Entry]) -> Iterator[str]:
    """The lines that compare a character's games with those of its plain twin."""
    scores = [entry.score for entry in entries]
    yield f"{character.name} against plain {character.elo}: {summary(scores)}"
    games = [entry.game() for entry in entries]
    styled = [(game, Side.BLACK if n % 2 else Side.RED) for n, game in enumerate(games)]
    plain = [(game, side.opponent) for game, side in styled]
    columns = [[counts(*seat) for seat in seats] for seats in (styled, plain)]
    yield f"  {'':42}{'styled':>12}{'plain':>12}"
    for name in columns[0][0]:
        cells = (interval([row[name] for row in column]) for column in columns)
        yield f"  {name:42}" + "".join(f"{cell:>12}" for cell in cells)
    for name, seats in (("styled", styled), ("plain", plain)):
        commonest = Counter(first_move(*seat) for seat in seats).most_common(4)
        yield f"  first moves, {name}: " + ", ".join(f"{move} {n}" for move, n in commonest)
    yield f"  plies in a game: {interval([len(game.moves) for game in games])}"


def main() -> None:
    print_in_utf8()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, help="by default, all that have a style")
    add_options(parser)
    args = parser.parse_args()
    try:
        cast = [character_at(level) for level in args.levels]
        cast = cast or [character for character in characters() if character.style]
        matches = play_series([(str(each.level), str(each.elo)) for each in cast], args)
    except (ValueError, OSError) as error:
        parser.exit(2, f"{error}\n")
    for character, entries in zip(cast, matches, strict=True):
        print(*report(character, entries), sep="\n")


if __name__ == "__main__":
    main()
