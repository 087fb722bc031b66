"""Measure Stratagems with stand-ins: `python -m tools.stratagems.balance runs|cards|farming`.

runs     whole runs, by stand-ins of a rank's strength and by weaker and stronger ones
cards    the second act with one banner, with each card in turn and its gift, and with none
farming  the same battles by a stand-in that mates when it can, and by one that stalls for points

The stand-ins search a set number of nodes, so the same options give the same figures.
"""

import argparse
import math
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import mean, median, stdev
from typing import NamedTuple

from game.modes.stratagems.battle.battle import Ending
from game.modes.stratagems.cards import Card, recruits, stratagems
from game.modes.stratagems.run.codes import RunCode
from game.modes.stratagems.run.draws import Prize
from game.modes.stratagems.run.roster import BATTLES, roster
from game.modes.stratagems.run.run import Run
from game.system.tasks import run_through
from tools.stratagems.choosers import GoodChooser, RandomChooser
from tools.stratagems.stand_in import BattleReport, StandIn, fight

_TRIAL_ARMY = "KAABBRNNNCCPPP"  # it has every piece that a card needs
_TRIAL_BATTLES = range(3, 6)


class Played(NamedTuple):
    """A run, or a part of one, that a stand-in has played."""

    is_won: bool
    score: int
    battles: list[BattleReport]


def play_run(rank: int, offset: int, chooses_well: bool, seed: int) -> Played:
    """The commanders take turns, and every card is dealt."""
    table = roster()
    run = Run.new(RunCode(seed, seed % len(table.commanders), rank, len(table.wins_for_tier)))
    chooser, battles = (GoodChooser if chooses_well else RandomChooser)(seed), []
    while not run.is_over:
        if run.offers:
            run = chooser.choose(run)
        else:
            run = run_through(run.attack(chooser.camp(run)))
            run, report = fight(run, StandIn(table.ranks[rank - 1].rating + offset, run.enemy_seed))
            battles.append(report)
    return Played(run.is_won, run.score, battles)


def play_act(rank: int, card_ids: str, with_gifts: bool, seed: int) -> Played:
    """The lesser camps of the second act, with no prizes or choices on the way."""
    run = replace(Run.new(RunCode(seed, 0, rank)), army=_TRIAL_ARMY, hand=[], banners=1)
    run, battles = replace(run, won=_TRIAL_BATTLES[0]), []
    for card in map(Card.from_stored, card_ids.split()):
        run = replace(run, offers=[card]).after_choice(card)
    if not with_gifts:
        run = replace(run, gifts="")
    while run.won in _TRIAL_BATTLES and not run.is_over:
        run = run_through(run.attack(replace(run.camps()[0], prize=Prize())))
        run, report = fight(run, StandIn(roster().ranks[rank - 1].rating, run.enemy_seed))
        battles.append(report)
    return Played(not run.is_over, run.score, battles)


def farming_gain(rank: int, seed: int) -> tuple[int, int] | None:
    """The points of one battle without and with stalling, if the first is a win."""
    hand = [Card.from_stored(each) for each in ("loot-the-fire", "chain")[: seed % 3]]
    run = replace(Run.new(RunCode(seed, 0, rank)), army=_TRIAL_ARMY, hand=hand, won=seed % 4)
    run, elo = run_through(run.attack(run.camps()[0])), roster().ranks[rank - 1].rating
    mater, farmer = (fight(run, StandIn(elo, seed, farms))[1] for farms in (False, True))
    return (mater.points, farmer.points) if mater.ending is Ending.WON else None


def share(hits: Iterable[bool]) -> str:
    """A percentage with its 95% interval."""
    listed = list(hits)
    rate = mean(listed)
    return f"{100 * rate:3.0f}% ± {196 * math.sqrt(rate * (1 - rate) / len(listed)):2.0f}"


def describe_runs(runs: list[Played]) -> str:
    battles = [battle for run in runs for battle in run.battles]
    endings = Counter(battle.ending for battle in battles)
    by_number = [[b.ending is Ending.WON for b in battles if b.number == n] for n in range(BATTLES)]
    return (
        f"wins {share(run.is_won for run in runs)} of runs, "
        f"and {endings[Ending.WON] / len(runs):.1f} battles a run; "
        f"median {median(battle.moves for battle in battles):g} moves; "
        f"nightfall {endings[Ending.NIGHTFALL] / len(battles):.1%}, "
        f"draws {endings[Ending.DRAWN] / len(battles):.1%}; "
        f"mean score {mean(run.score for run in runs):,.0f}\n    won by battle: "
        + " ".join(f"{mean(wins):.0%}" for wins in by_number if wins)
    )


def describe_card(acts: list[Played], without: list[Played]) -> str:
    gains = [act.score - other.score for act, other in zip(acts, without, strict=False)]
    battles = [battle for act in acts for battle in act.battles]
    return (
        f"battles {share(battle.ending is Ending.WON for battle in battles)}, "
        f"acts {share(act.is_won for act in acts)}, "
        f"points {mean(gains):+7,.0f} ± {1.96 * stdev(gains) / math.sqrt(len(gains)):5,.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=("runs", "cards", "farming"))
    parser.add_argument("--ranks", type=int, nargs="+", default=[3])
    parser.add_argument("--offsets", type=int, nargs="+", default=[0], help="of the stand-in's Elo")
    parser.add_argument("--random", action="store_true", help="choose the cards at random")
    parser.add_argument("--only", nargs="+", help="cards' ids; two in quotes are held together")
    parser.add_argument("--no-gifts", action="store_true", help="as once the next boss has fallen")
    parser.add_argument("--count", type=int, default=100, help="of runs, acts or battles")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.count)
    with ProcessPoolExecutor() as pool:

        def play(job: Callable[[int], Played]) -> list[Played]:
            return list(pool.map(job, seeds))

        for rank in options.ranks:
            if options.what == "runs":
                for offset in options.offsets:
                    runs = play(partial(play_run, rank, offset, not options.random))
                    print(f"Rank {rank}, {offset:+}: {describe_runs(runs)}", flush=True)
            elif options.what == "cards":
                without = play(partial(play_act, rank, "", False))
                print(f"no card: {mean(act.score for act in without):,.0f} points")
                for name in ["", *(options.only or (c.id for c in (*stratagems(), *recruits())))]:
                    job = partial(play_act, rank, name, not options.no_gifts)
                    acts = play(job) if name else without
                    print(f"{name or 'no card':18} {describe_card(acts, without)}", flush=True)
            else:
                pairs = [pair for pair in pool.map(partial(farming_gain, rank), seeds) if pair]
                differing = [farmer - mater for mater, farmer in pairs if farmer != mater]
                print(
                    f"Of {len(pairs)} won battles, stalling changes {len(differing)}, by a mean of "
                    f"{mean(differing):+,.0f} points; it gains in {sum(n > 0 for n in differing)}."
                )


if __name__ == "__main__":
    main()
