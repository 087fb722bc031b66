"""Our own book, its prover and its composer. `tools.checks.puzzles` proves all of the book."""

import shutil
from collections import Counter
from functools import cache
from itertools import combinations, groupby

import pytest

from game.coach.exercises.book_problem import BookGoal, BookProblem
from game.coach.exercises.puzzle_set import puzzles
from game.coach.exercises.twins import ProblemPattern
from game.profile.shelf.book import OWN_BOOK_FILE, OWN_BOOK_GRADES
from game.records import read_games
from game.rules import Game, Side
from game.rules.fen import write_fen
from game.rules.moves import in_check
from tests.diagrams import game_of, random_game
from tools.assets.puzzles import programs
from tools.checks.puzzles import flaw_in

# Black threatens h2h0. The digit is a place for a second chariot.
RACE = """
    . . . . . k . . .
    . . . . . . . . .
    . R . . . . . . .
    . . . . . . 1 . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . r .
    . . . . . . . . r
    . . . . K . . . .
"""


@cache
def book():
    return [BookProblem.from_record(record) for record in read_games(OWN_BOOK_FILE.read_bytes())]


def test_the_book_has_every_length_and_each_line_checks_all_the_way_to_mate():
    lengths = Counter(problem.length for problem in book())
    assert sorted(lengths) == [5, 6, 7, 8, 9, 10] and min(lengths.values()) >= 50
    for problem in book():
        assert (problem.goal, problem.side, problem.title) == (BookGoal.MATE, Side.RED, "")
        assert all(map(in_check, problem.record.game.positions[1::2])), problem.id
    assert len({problem.id for problem in (*book(), *puzzles())}) == len(book()) + len(puzzles())


def test_the_grades_come_in_order_and_grow_longer():
    grades = [
        (name, [problem.length for problem in problems])
        for name, problems in groupby(book(), lambda problem: problem.record.tags["Event"])
    ]
    assert [name for name, _ in grades] == [grade.template for grade in OWN_BOOK_GRADES]
    means = [sum(lengths) / len(lengths) for _, lengths in grades]
    assert means == sorted(means)


def test_no_two_problems_are_twins_and_none_lies_on_the_line_of_another():
    outlines = [ProblemPattern.of(problem.start, problem.line) for problem in book()]
    assert not any(one.is_twin_of(other) for one, other in combinations(outlines, 2))
    met = {each for problem in book() for each in problem.record.game.positions[1:]}
    assert not met & {problem.start for problem in book()}


def test_the_first_problems_are_proved():
    assert [flaw_in(problem.record.game) for problem in book()[:8]] == [None] * 8


@pytest.mark.parametrize(
    ("diagram", "line", "flaw"),
    [
        (RACE, "b7f7", None),
        (RACE, "b7b9", "the line does not end in checkmate"),
        (RACE, "b7c7 i1h1 c7f7", "a move does not check"),
        (RACE.replace("r", "."), "b7f7", "the solver is in check, or under no threat of mate"),
        (RACE.replace("1", "R"), "b7b9 f9f8 g6f6", "there is a shorter mate at move 1"),
        (RACE.replace("1", "R"), "b7f7", "there is a second key"),
    ],
)
def test_the_prover_names_a_flaw(diagram, line, flaw):
    assert flaw_in(game_of(diagram, played=line)) == flaw


def test_the_prover_finds_a_defence_that_the_line_leaves_out():
    # The line has the cannon go between, but the soldier can take the chariot.
    diagram = """
        . . . . . k . . .
        . . . . . . . . .
        c . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . R . . . . p . .
        . . . . . . . . .
        . . . . . . . r .
        . . . . . . . . r
        . . . . K . . . .
    """
    problem = game_of(diagram, played="b4f4 a7f7 f4f7")
    assert flaw_in(problem) == "move 1 does not force mate in time"


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_the_composer_makes_a_problem_that_the_rules_prove():
    starts = [random_game(seed, 40).position for seed in range(12)] * 10
    ((start, line),) = programs.run("compose", [5, 1], starts)
    assert len(line) == 9 and flaw_in(Game(write_fen(start), line)) is None
