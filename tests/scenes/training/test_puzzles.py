import re

from game.rules import Game
from game.training.rating import START_RATING
from tests.scenes.helpers import miss_puzzle, position, puzzle_shown, solve_puzzle


def rating(pilot):
    return int(re.search(r"Your rating (\d+)", pilot.words())[1])


def test_only_the_first_try_at_a_puzzle_is_rated(pilot):
    pilot.press("Puzzles")
    solve_puzzle(pilot)
    raised = rating(pilot)
    pilot.press("Next")
    miss_puzzle(pilot)
    lowered = rating(pilot)
    solve_puzzle(pilot)
    assert "Solved!" in pilot.words()
    assert START_RATING < raised > lowered == rating(pilot)
    assert pilot.app.store.progress.value.puzzle_rating == lowered


def test_the_solution_is_played_out(pilot):
    pilot.press("Puzzles")
    puzzle = puzzle_shown(pilot)
    pilot.press("Solution")
    pilot.run(6)
    assert position(pilot) == Game(puzzle.fen, puzzle.moves).position
