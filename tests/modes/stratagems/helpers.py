"""Battles from board diagrams."""

from game.modes.stratagems.battle.scoring import Scorer
from tests.diagrams import fen_of
from tools.stratagems.samples import fighting, sample_run


def run_on(diagram, hand="", enemy="secret-march", **fields):
    return fighting(sample_run(hand, **fields), fen_of(diagram), enemy)


def battle_on(diagram, hand="", turns="", enemy="secret-march"):
    return played(run_on(diagram, hand, enemy).battle(), turns)


def played(battle, turns):
    """`turns` has commas between them, since a ploy's text has spaces."""
    for text in filter(None, turns.split(", ")):
        battle.play(text)
    return battle


def scored(battle):
    scorer = Scorer(battle)
    scorer.catch_up()
    return scorer


def concluded(run, turns):
    battle = played(run.battle(), turns)
    return run.after_battle(battle, Scorer(battle), battle.ending(battle.game.outcome()))
