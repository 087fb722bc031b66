"""Measure how the bot spends a clock: `python -m tools.benchmarks.clock SECONDS INCREMENT`.

It plays real matches against a bot without a clock, and each begins as a resumed game does, with
a new process. Meanwhile this process works for half of every frame, as the window does.
"""

import argparse
import math
import multiprocessing
import time
from itertools import islice

from game.bot import Engine, Limits
from game.match.engine_player import SHORTEST_REPLY, EnginePlayer
from game.match.match import Match
from game.match.player import MoveRequest
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import opponent_at
from game.rules import Game, Reason, Side
from tools.tuning.match import openings

FRAME = 1 / 60  # seconds


class UntimedPlayer(EnginePlayer):
    """An engine that keeps to its level's budget, and whose clock never runs."""

    def ask_for_move(self, request: MoveRequest) -> None:
        request.limits = Limits()
        super().ask_for_move(request)

    def think(self, seconds: float) -> float:
        super().think(seconds)
        return 0.0


def keep_busy(seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def play(start: Game, control: TimeControl, level: int, against: int, seed: int) -> bool:
    """Play a game and say how it went. Returns whether the bot lost it on time."""
    side = Side.BLACK if seed % 2 else Side.RED
    saved = SavedGame.new(MatchSetup(opponent_at(level), side.opponent, time_control=control))
    saved.game = start
    bot = EnginePlayer(Engine.built_in(level, seed))
    match = Match(saved, {side: bot, side.opponent: UntimedPlayer(Engine.at_elo(against, seed))})
    spent: list[float] = []
    while not match.outcome:
        turn, plies, had = match.turn, len(match.game.moves), saved.seconds_left[side]
        while len(match.game.moves) == plies and not match.outcome:
            if match.failure:
                raise SystemExit(str(match.failure))
            keep_busy(FRAME / 2)
            time.sleep(FRAME / 2)
            match.update(SHORTEST_REPLY)  # nobody is watching, so no reply need be held back
        if turn is side:
            increment = control.increment * (len(match.game.moves) - plies)
            spent.append(had + increment - saved.seconds_left[side])
    result = {side: "won", side.opponent: "lost", None: "drawn"}[match.outcome.winner]
    print(
        f"{result} by {match.outcome.reason} after {len(spent)} moves, the longest"
        f" {max(spent):.3f} s; {sum(spent):.2f} s spent and {saved.seconds_left[side]:.2f} s left",
        flush=True,
    )
    return match.outcome.reason is Reason.TIME


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=int)
    parser.add_argument("increment", type=int)
    parser.add_argument("--games", type=int, default=6)
    parser.add_argument("--level", type=int, default=8)
    parser.add_argument("--against", type=int, default=2000, help="the other bot's Elo")
    parser.add_argument("--busy", type=int, default=0, help="other processes that never rest")
    args = parser.parse_args()
    if min(args.seconds, args.games) < 1 or args.increment < 0:
        parser.error("the seconds and --games must be at least 1, and the increment at least 0")
    for _ in range(args.busy):
        multiprocessing.Process(target=keep_busy, args=(math.inf,), daemon=True).start()
    control = TimeControl(args.seconds, args.increment)
    starts = enumerate(islice(openings(8, seed=1), args.games))
    lost = sum(play(start, control, args.level, args.against, seed) for seed, start in starts)
    print(f"lost on time in {lost} of {args.games} games")


if __name__ == "__main__":
    main()
