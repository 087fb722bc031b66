"""How far players of rising strength get: `python -m tools.campaign.stand_ins`.

A stand-in is the bot at a point on its dial. It follows the path without skipping, passes every
study, as anyone can by trying again, and stops at the first fight that it fails in all its tries.
"""

import argparse
from functools import partial
from statistics import mean

from game.bot import Engine
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import Fight, stages
from tools.campaign.choosers import bots_move
from tools.campaign.playing import fight, new_player, seated, study


def stages_passed(elo: int, tries: int, run: int) -> int:
    with new_player() as store:
        campaign = Campaign(store.progress)
        for index, stage in enumerate(stages()):
            for attempt in range(tries):
                if not isinstance(stage.task, Fight):
                    study(stage, store)
                else:
                    seed = 2 * (run * tries + attempt)
                    with Engine.at_elo(elo, seed) as player:
                        choose = partial(bots_move, player, stage.task)
                        fight(stage, store, choose, seated(stage, store, seed + 1))
                if campaign.is_passed(stage):
                    break
            else:
                return index
    return len(stages())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--elos", type=int, nargs="+", default=[500, 1000, 1500, 2000])
    parser.add_argument("--tries", type=int, default=3, help="at each fight")
    parser.add_argument("--runs", type=int, default=3, help="for each stand-in")
    options = parser.parse_args()
    for elo in options.elos:
        passed = [stages_passed(elo, options.tries, run) for run in range(options.runs)]
        stops = (f"{n} ({stages()[n].id})" if n < len(stages()) else "all" for n in passed)
        print(f"{elo:5} passes {mean(passed):4.1f} stages: {', '.join(stops)}", flush=True)


if __name__ == "__main__":
    main()
