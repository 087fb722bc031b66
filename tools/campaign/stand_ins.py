"""How far players of rising strength get: `python -m tools.campaign.stand_ins`.

A stand-in is the bot at a point on its dial. It follows the path without skipping, passes every
study, as anyone can by trying again, and stops at the first fight that it fails in all its tries.
It is told nothing of a goal, but to keep a soldier marching where the goal is a race.
"""

import argparse
from functools import partial
from statistics import mean

from game.bot import Engine
from game.engine.request import Limits
from game.modes.campaign.fights import HAN
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import CampaignStage, Fight, Objective, stages
from game.rules import Game, Kind, Move
from game.rules.points import CENTRAL_FILE, file_of, over_river, rank_of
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
                        choose = partial(_move_of, player, stage)
                        fight(stage, store, choose, seated(stage, store, seed + 1))
                if campaign.is_passed(stage):
                    break
            else:
                return index
    return len(stages())


def _move_of(player: Engine, stage: CampaignStage, game: Game) -> Move:
    assert isinstance(stage.task, Fight)
    goal = Objective(stage.task.goal.kind)
    marches = (move for move in game.legal_moves() if _is_march(goal, game, move))
    player.ask(game, Limits(only=tuple(marches)))
    return player.wait().move


def _is_march(goal: Objective, game: Game, move: Move) -> bool:
    if game.position.board[move.origin] != (HAN, Kind.SOLDIER):
        return False
    if goal is Objective.CROSS:
        return not over_river(HAN, move.origin)
    before, after = (abs(file_of(point) - CENTRAL_FILE) for point in move)
    is_forward = rank_of(move.origin) < rank_of(move.target) < 9
    return goal is Objective.STORM and (is_forward or after < before)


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
