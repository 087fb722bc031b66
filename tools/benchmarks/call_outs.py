"""Whether a fork or pin that is called out wins something: `python -m tools.benchmarks.call_outs`.

Fairy-Stockfish plays on from each call-out, and its line must win the caller material or mate.
"""

import argparse
from collections.abc import Iterator

from game.coach.call_outs import SHOUTS, winning_tactic
from game.coach.exercises.puzzle_set import puzzles
from game.coach.ideas.material import REAL_GAIN, far_trade
from game.rules import Game, Position
from game.rules.fen import write_fen
from game.system.tasks import run_through
from tools.benchmarks.mates import play
from tools.benchmarks.samples import share
from tools.referee import Referee, mate_in

NODES = 30_000


def _called(game: Game) -> Iterator[Position]:
    """The position after each move that is called out."""
    for position, move in zip(game.positions, game.moves, strict=False):
        if run_through(winning_tactic(position, move)):
            yield position.after(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    games, confirmed = parser.parse_args().games, []
    with Referee() as referee:
        for game in map(play, range(games)):
            for after in _called(game):
                score, line = referee.opinions(write_fen(after), NODES)[0]
                lost = -far_trade(after, line).gain
                confirmed.append(bool(mate_in(-score)) or lost >= REAL_GAIN)
    share(f"call-outs in {games} games that the referee confirms", confirmed)
    solved = (Game(each.fen, each.moves) for each in puzzles() if SHOUTS.keys() & each.themes)
    wins = [game for game in solved if not game.outcome()]
    share("puzzles won by a fork, pin or skewer that get one", [any(_called(g)) for g in wins])


if __name__ == "__main__":
    main()
