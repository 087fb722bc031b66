"""The rules for drawn endings, and the play with spare guards, held against the tables."""

import random
from collections import defaultdict
from itertools import islice
from statistics import fmean

import pytest

from game.bot.board import Board
from game.bot.encoding import BLACK, NOWHERE, RED, decode
from game.bot.evaluation.drawn_endings import DEAD, DOUBTFUL, DRAWN, SURE, winning_chances
from game.bot.evaluation.terms import explain
from game.bot.player import Budget
from game.bot.spare_guards import table_estimate
from game.engine.request import mate_in
from game.rules import Game, Side
from game.tablebases.lookup import verdict
from game.tablebases.material import all_endings
from tests.bot.test_tablebase_search import player_of
from tests.diagrams import game_of
from tools.checks.tablebases import random_position, with_colours_swapped
from tools.tuning.spare_guards import SPARES, fitting, won_starts

# By what a rule says: the least and the most share of quiet positions that the table may win.
WON_SHARES = {DEAD: (0, 0), DRAWN: (0, 0.25), DOUBTFUL: (0.2, 0.9), SURE: (0.7, 1)}
SPARE_ELEPHANT = """
    . . . . k . . . .
    . . . . a . . . .
    . . . a . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . C . . B . . . .
    . . . . A . . . .
    . . . . K . . . .
"""


def quiet_positions(ending):
    """With the defender to move, not in check and with nothing to take."""
    chance = random.Random(1)
    while True:
        position = random_position(ending, Side.BLACK, chance)
        board = Board(position)
        if board.checker == NOWHERE and not board.captures():
            yield position, board


@pytest.mark.parametrize("ending", all_endings())
def test_each_rule_agrees_with_the_table(ending):
    results = defaultdict(list)
    # Soldiers have rules of their own on the last rank, where few of a sample stand.
    for position, board in islice(quiet_positions(ending), 400 if "PP" in ending else 60):
        chances, won = winning_chances(board, RED), verdict(position).winner is Side.RED
        results[chances].append(won)
        assert winning_chances(Board(with_colours_swapped(position)), BLACK) == chances
    for chances, wins in results.items():
        least, most = WON_SHARES[chances]
        assert least <= fmean(wins) <= most, chances


@pytest.mark.parametrize("ending", all_endings())
def test_a_won_position_is_known_as_won_with_any_spare_guards(ending):
    for spares in fitting(ending, SPARES):
        game = next(won_starts(ending, spares, random.Random(1)), None)
        if game is None:
            break
        for position, side in ((game.position, RED), (with_colours_swapped(game.position), BLACK)):
            found = table_estimate(Board(position))
            assert found.strong == side and found.plies
            name, discount = explain(position)[-1]
            assert (str(name), discount) == ("Hard to win", 0)


@pytest.mark.parametrize("level", [7, 8])
def test_a_borrowed_win_is_a_clear_lead_for_either_side_to_move_and_no_mate(level):
    for turn, sign in (("w", 1), ("b", -1)):
        found = player_of(level).choose(game_of(SPARE_ELEPHANT, turn), Budget(nodes=500))
        assert sign * found.score > 300 and mate_in(found.score) is None


def test_a_fortress_is_no_clear_lead_with_a_spare_guard():
    game = Game("4k4/9/b3n4/9/2b6/7R1/9/9/9/3AK4 w")
    assert 0 <= player_of(8).choose(game, Budget(nodes=500)).score < 100


def test_cannon_and_advisor_beat_two_advisors_with_a_spare_elephant():
    game, players = game_of(SPARE_ELEPHANT), {side: player_of(7) for side in Side}
    while not game.outcome():
        found = players[game.position.turn].choose(game, Budget(nodes=1000))
        game.play(decode(found.line[0]))
    assert game.outcome().winner is Side.RED and len(game.moves) > 20
