"""Nothing is called certain that the move limit or a repetition would overturn."""

import random
from collections import Counter

import pytest

from game.coach.tablebase_advice import sure_verdict
from game.rules import Game, Move, Side
from game.system.tasks import run_through
from game.tablebases.lookup import DRAWN, TablebaseResult, verdict
from game.tablebases.proof import move_ranges, quick_verdict
from tests.diagrams import game_of, moves
from tests.tablebases.test_best_moves import (
    BARE_GENERAL,
    ENDLESS_CHECKS,
    HORSE_AND_ADVISOR,
    LOOSE_HORSE,
)
from tools.checks.exact import after_repetitions, faults_in, near_the_limit

WIN_IN_SEVEN = """
    . . . . . k . . .
    . . . . a . . . .
    . . . . . . . . N
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
    . . . . . . . . .
"""


def result(game):
    return run_through(sure_verdict(game))


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (0, TablebaseResult(Side.RED, 13)),
        (87, TablebaseResult(Side.RED, 13)),
        (90, None),
        (94, DRAWN),
    ],
)
def test_a_win_holds_only_if_it_comes_before_the_limit(count, expected):
    assert result(game_of(WIN_IN_SEVEN, quiet_plies=count)) == expected


def test_a_mate_on_the_last_ply_of_the_limit_wins():
    plies = verdict(Game(BARE_GENERAL.format(0)).position).plies
    assert quick_verdict(Game(BARE_GENERAL.format(100 - plies))) == TablebaseResult(Side.RED, plies)
    assert result(Game(BARE_GENERAL.format(101 - plies))) == DRAWN


def test_a_capture_starts_the_count_again():
    game = game_of(LOOSE_HORSE, quiet_plies=99)
    assert result(game) == verdict(game.position)


def test_a_game_that_the_limit_has_ended_is_a_draw():
    assert result(game_of(LOOSE_HORSE, quiet_plies=100)) == DRAWN


def test_futile_checks_use_up_the_count():
    plies = verdict(game_of(ENDLESS_CHECKS, "b").position).plies
    assert quick_verdict(game_of(ENDLESS_CHECKS, "b", quiet_plies=80 - plies)).winner is Side.RED
    assert quick_verdict(game_of(ENDLESS_CHECKS, "b", quiet_plies=81 - plies)) is None


def test_a_move_is_a_draw_if_its_answer_stands_for_the_third_time():
    game = game_of(HORSE_AND_ADVISOR, "w", "b0c2 e9f9 c2b0 f9e9 b0c2 e9f9")
    back = Move.from_iccs("c2b0")
    assert verdict(game.position.after(back)).winner is Side.RED
    assert run_through(move_ranges(game, [back]))[back].sure == DRAWN


def test_a_losers_third_round_of_checks_ends_the_game_at_once():
    game = game_of(ENDLESS_CHECKS, "b", "d3c1 e0e1 c1d3 e1e0 d3c1 e0e1 c1d3")
    assert result(game) == TablebaseResult(Side.RED, 1)


def test_a_check_that_would_be_perpetual_loses_a_won_ending():
    game = Game("4k4/9/9/9/9/9/9/9/9/R2K5 w", moves("a0a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9"))
    check = Move.from_iccs("a8a9")
    assert run_through(move_ranges(game))[check].sure == TablebaseResult(Side.BLACK, 1)


@pytest.mark.parametrize("deal", [near_the_limit, after_repetitions])
def test_what_is_called_exact_agrees_with_a_search_of_every_line(deal):
    chooser, counts = random.Random(2), Counter()
    assert [fault for _ in range(12) for fault in faults_in(deal(chooser, 3), counts)] == []
    assert counts["called exact"] > counts["whose table is wrong"] > 10
