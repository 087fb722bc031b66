"""Stand-in players start afresh against the Rival: `python -m tools.tuning.rival PLAYER...`.

tools/tuning/sparring.py lists the ways to name a player. Each game is set up, seated and counted
by the game's own code. With --simulate a player is a rating, and dice decide by Elo's curve.
"""

import argparse
import math
import random
from collections.abc import Callable
from datetime import date
from functools import partial
from statistics import fmean, median, pvariance

from game.bot import EngineError, Limits
from game.match.engine_player import engine_player
from game.profile.computer import ComputerSettings
from game.profile.games.saved_game import SavedGame
from game.profile.games.scoring import CountedGame
from game.profile.games.setup import MatchSetup
from game.profile.progress import Progress
from game.profile.rating_history import GameResult, RatingHistory
from game.profile.rating_model import expected_score
from game.rules import Side
from tools.tuning.match import play
from tools.tuning.sparring import EnginePlayer, contestant

FINDING = 10  # games, in which the rating is to find the player


def play_one(player: str, progress: Progress, seed: int) -> None:
    """Play one real game against the Rival, and count it in `progress`."""
    side = Side.BLACK if progress.rating_history.played % 2 else Side.RED
    saved = SavedGame.new(MatchSetup(progress.rival, side))
    engine = engine_player(saved.setup.opponent, ComputerSettings, seed).engine
    rival = EnginePlayer(engine, Limits(), knows_chase=True)
    seats = {side: contestant(player, seed + 1), side.opponent: rival}
    saved.game = play(saved.game, seats, side).game
    saved.outcome = saved.game.outcome()
    progress.count_game(str(seed), CountedGame.of(saved), date.today())


def simulate_one(player: str, progress: Progress, seed: int) -> None:
    """Count one game in `progress` that dice decide. `player` is a rating."""
    rival = progress.rival
    assert rival.elo
    won = random.Random(seed).random() < expected_score(int(player), rival.elo)
    result = GameResult.WIN if won else GameResult.LOSS
    progress.rating_history.add(date.today(), rival, result)


def career(
    one_game: Callable[[Progress, int], None], games: int, chance: random.Random
) -> RatingHistory:
    """The rating history of a new player after that many games."""
    progress = Progress()
    for _ in range(games):
        one_game(progress, chance.getrandbits(30))
    return progress.rating_history


def score(careers: list[RatingHistory], games: slice) -> str:
    """The score in some of the games of all careers, with its 95% interval."""
    scores = [game.result.score for each in careers for game in each.games[games]]
    margin = 1.96 * math.sqrt(pvariance(scores) / len(scores))
    return f"{fmean(scores):.0%} ± {margin:.0%} of {len(scores)}"


def ratings(careers: list[RatingHistory], games: int) -> str:
    """The median rating after that many games, and the range of eight careers in ten."""
    found = sorted(each.games[games - 1].after for each in careers)
    tenth = len(found) // 10
    return f"{median(found):.0f} ({found[tenth]} to {found[-1 - tenth]})"


def fair_after_finding(careers: list[RatingHistory], strength: int) -> float:
    """The share of careers whose next game is one in which the player expects 35 to 65%."""
    rivals = (each.games[FINDING].elo for each in careers)
    return fmean(0.35 <= expected_score(strength, elo) <= 0.65 for elo in rivals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="+")
    parser.add_argument("--careers", type=int, default=4, help="for each player")
    parser.add_argument("--games", type=int, default=20, help="in each career")
    parser.add_argument("--simulate", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.careers < 1 or args.games <= FINDING:
        parser.error(f"it takes a career, and more than {FINDING} games")
    for player in args.players:
        one_game = partial(simulate_one if args.simulate else play_one, player)
        chance = random.Random(f"{args.seed} {player}")
        try:
            careers = [career(one_game, args.games, chance) for _ in range(args.careers)]
        except (EngineError, ValueError) as error:
            parser.exit(2, f"{error}\n")
        first, later = score(careers, slice(FINDING)), score(careers, slice(FINDING, None))
        print(f"{player}: the first {FINDING} games {first}, the later ones {later}")
        found, last = ratings(careers, FINDING), ratings(careers, args.games)
        print(f"  rating after {FINDING}: {found}, after {args.games}: {last}", flush=True)
        if args.simulate:
            print(f"  next game within 35-65%: {fair_after_finding(careers, int(player)):.0%}")


if __name__ == "__main__":
    main()
