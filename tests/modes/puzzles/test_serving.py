"""Simulated players, and the order in which their puzzles come."""

from itertools import groupby, pairwise
from random import Random

import pytest

from game.coach.exercises.puzzle_set import PuzzleGoal, puzzles
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.themes import BasicTheme
from game.modes.puzzles.puzzle_rating import RatedPuzzles, puzzles_on
from game.modes.puzzles.record import PUZZLES_RECORD, PuzzlesRecord
from game.modes.puzzles.rush import Rush
from game.modes.puzzles.serving import next_puzzle
from game.profile.rating_model import expected_score
from game.profile.store import Store
from tests.modes.samples import ladder
from tests.modes.solving import solve


def answer(run, strength, rng):
    """A player of no strength at all skips."""
    if strength is not None:
        is_solved = rng.random() < expected_score(strength, run.puzzle.rating)
        solve(run) if is_solved else run.give_up()
    return run.puzzle


def visit(server, strength, count, rng):
    served = [answer(server.run, strength, rng)]
    for _ in range(count - 1):
        server.serve()
        served.append(answer(server.run, strength, rng))
    return served


def twins_in_a_row(served):
    return [(one.fen, other.fen) for one, other in pairwise(served) if one.is_twin_of(other)]


def longest_run(served):
    return max(len(list(run)) for _, run in groupby(puzzle.goal for puzzle in served))


@pytest.mark.parametrize("strength", [None, -1000, 400, 700])
def test_a_newcomer_gets_no_twins_in_a_row_and_at_most_four_of_a_goal(progress, strength):
    rng = Random(1)
    served = visit(RatedPuzzles(progress, rng), strength, 80, rng)
    assert not twins_in_a_row(served) and longest_run(served) == 4
    assert len(set(served)) == len(served)


def test_a_newcomer_who_solves_everything_still_never_gets_ten_mates_running(progress):
    rng = Random(2)
    served = visit(RatedPuzzles(progress, rng), 4000, 50, rng)
    assert not twins_in_a_row(served) and longest_run(served) == 8


def test_a_player_who_stays_at_the_bottom_finds_easy_wins_of_material(progress):
    rng = Random(3)
    served = visit(RatedPuzzles(progress, rng), 300, 200, rng)
    wins = [puzzle.rating for puzzle in served[100:] if puzzle.goal is PuzzleGoal.MATERIAL]
    assert len(wins) >= 20 and max(wins) < 500


def test_the_order_holds_across_visits_rushes_and_restarts(tmp_path):
    rng, served = Random(4), []
    for number in range(24):
        store = Store(tmp_path)
        server = (Rush if number % 3 == 2 else RatedPuzzles)(store.progress, rng)
        served += visit(server, 400 if number % 2 else None, rng.randint(1, 2), rng)
        store.close()
    assert not twins_in_a_row(served) and longest_run(served) <= 4


def test_a_rush_has_no_twins_in_a_row_and_mixes_the_goals(progress):
    rng = Random(5)
    served = [each for _ in range(5) for each in visit(Rush(progress, rng), 4000, 15, rng)]
    assert not twins_in_a_row(served) and longest_run(served) == 4


@pytest.mark.parametrize("theme", [Mate.IRON_BOLT, Mate.THROAT_CUT, BasicTheme.MATE_IN_1])
def test_a_theme_full_of_twins_keeps_them_apart_as_it_comes_round(progress, theme):
    rng, on_theme = Random(6), puzzles_on(theme)[:40]
    assert any(one.is_twin_of(other) for one in on_theme for other in on_theme if one != other)
    served = visit(RatedPuzzles(progress, rng, theme=theme), 600, 100, rng)
    assert not twins_in_a_row(served)
    assert len(set(served)) == min(100, len(puzzles_on(theme)))


def test_a_puzzle_seen_before_goes_between_two_twins(ship):
    unlike = {"fen": puzzles()[0].fen, "moves": [puzzles()[0].moves[0].iccs()]}
    first, twin, other = ship(ladder(0), ladder(1), ladder(2, rating=1500) | unlike)
    seen = {first.id, other.id}
    assert next_puzzle(500, seen, Random(1), recent=[first]) == other
    assert next_puzzle(500, seen, Random(1), recent=[first, other]) == twin


def test_a_record_of_the_first_version_opens_with_nothing_served():
    stored = {"version": 1, "rating": 700, "best_rush": 9}
    assert PUZZLES_RECORD.read(stored) == PuzzlesRecord(700, best_rush=9)


def test_a_served_puzzle_that_has_left_the_set_is_passed_over(progress):
    progress.section(PUZZLES_RECORD).become(PuzzlesRecord(served=["no more"]))
    assert RatedPuzzles(progress, Random(1)).run.puzzle in puzzles()
