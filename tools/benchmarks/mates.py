"""How many of the bot's mates have a name: `python -m tools.benchmarks.mates [--games N]`."""

import argparse
import time
from collections import Counter
from random import Random

from game.bot.characters import characters
from game.bot.encoding import decode
from game.bot.player import Budget, Player
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.mates import name_mate
from game.rules import Game, Side
from game.rules.fen import write_fen

LONGEST_GAME = 300  # plies


def play(seed: int) -> Game:
    """A game between two of the levels 1 to 4."""
    rng, game = Random(seed), Game()
    players = {side: Player() for side in Side}
    for player in players.values():
        player.play_as(rng.choice(characters()[:4]))
        player.seed = seed + 1
    while not game.outcome() and len(game.moves) < LONGEST_GAME:
        result = players[game.position.turn].choose(game, Budget())
        assert result
        game.play(decode(result.line[0]))
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--list", action="store_true", help="print each mate and its name")
    args = parser.parse_args()
    names: Counter[Mate | None] = Counter()
    seconds = 0.0
    for game in map(play, range(args.games)):
        if game.legal_moves():
            continue
        before, move, started = game.positions[-2], game.moves[-1], time.process_time()
        name = name_mate(before, move)
        seconds += time.process_time() - started
        names[name] += 1
        if args.list:
            print(write_fen(before), move.iccs(), name, flush=True)
    for name, count in names.most_common():
        print(f"{count:4} {name or 'no name'}")
    mates, named = names.total(), names.total() - names[None]
    if mates:
        print(f"{named} of {mates} mates in {args.games} games have a name ({named / mates:.0%})")
        print(f"naming one takes {1000 * seconds / mates:.2f} ms")


if __name__ == "__main__":
    main()
