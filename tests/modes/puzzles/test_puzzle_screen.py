import re
from datetime import date

import pytest

from game import language
from game.coach.exercises.problem import PuzzleResult
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.themes import THEMES
from game.modes.puzzles.record import PUZZLES_RECORD, Attempt, PuzzlesRecord
from game.rules import Game
from game.scenes.places import To, ToPractice
from game.ui.draw import theme
from tests.diagrams import moves
from tests.modes.samples import ladder
from tests.scenes.helpers import arrows, miss_puzzle, position, puzzle_shown, solve_puzzle, toasts


def rating(pilot):
    pilot.run(1)  # it counts up
    return int(re.search(r"Puzzle rating (\d+)", pilot.words())[1])


def test_only_the_first_try_at_a_puzzle_is_rated(pilot):
    record = pilot.app.store.progress.section(PUZZLES_RECORD)
    record.become(PuzzlesRecord(rating=900))
    pilot.go(To.PUZZLES)
    solve_puzzle(pilot)
    raised = rating(pilot)
    pilot.press("Next")
    miss_puzzle(pilot)
    pilot.run(6)
    lowered = rating(pilot)
    solve_puzzle(pilot)
    assert "Solved!" in pilot.words()
    assert 900 < raised > lowered == rating(pilot)
    assert record.value.rating == lowered


def test_the_solution_is_played_out(pilot):
    pilot.go(To.PUZZLES)
    puzzle = puzzle_shown(pilot)
    pilot.press("Solution")
    pilot.run(6)
    assert position(pilot) == Game(puzzle.fen, puzzle.moves).position


def test_a_check_that_is_not_mate_is_escaped_on_the_board_and_taken_back(pilot, ship, coach):
    (puzzle,) = ship(ladder())
    pilot.go(To.PUZZLES)
    pilot.move("b2e2")
    pilot.until(lambda: position(pilot) == Game(puzzle.fen, moves("b2e2 e9f9")).position)
    assert "check, but not mate" in pilot.words() and "general steps out" in pilot.words()
    pilot.run(2)
    assert position(pilot) == Game(puzzle.fen).position
    assert arrows(pilot, theme.DANGER) == moves("e9f9") and "not mate" in pilot.words()


@pytest.mark.parametrize("way_out", ["Skip", "Solution"])
def test_leaving_a_wrong_move_drops_the_answer_to_it(pilot, ship, coach, way_out):
    ship(ladder(0), ladder(1))
    coach.poll = lambda: None
    pilot.go(To.PUZZLES)
    pilot.move("b2e2")
    assert "thinking" in pilot.words()
    pilot.press(way_out)
    assert "thinking" not in pilot.words() and coach.game is None


def test_solving_and_the_solution_name_the_idea(pilot, ship):
    ship(ladder(themes=["mate in 1", "sacrifice", "pin"]))
    pilot.go(To.PUZZLES)
    pilot.move("b2b9")
    assert "Solved! Pin: A piece cannot move" in pilot.words()
    pilot.press("Solution")
    assert "solution. Pin: A piece cannot move" in pilot.words()


def test_a_win_that_is_not_stored_is_right_and_has_its_own_name(pilot, ship):
    ship(ladder(themes=["sacrifice"]))
    pilot.go(To.PUZZLES)
    pilot.move("b2f2")
    assert "Solved!" in pilot.words() and "No move left" in pilot.words()
    assert "Sacrifice" not in pilot.words()


def test_a_weak_theme_is_shown_and_leads_to_its_puzzles(pilot, ship, coach):
    *forks, _ = ship(*(ladder(number, themes=["fork"]) for number in range(3)), ladder(3))
    pilot.go(To.THEMES)
    assert "weakest" not in pilot.words() and "Try this next Mate in 1" in pilot.words()
    pilot.press("Tactics")
    pilot.press("Fork")
    for _ in forks:
        assert position(pilot) in [Game(fork.fen).position for fork in forks]
        pilot.press("Solution")
        pilot.press("Next")
    pilot.key("escape")
    assert "Fork" in pilot.words() and "0% Solved 0 of 3" in pilot.words()
    pilot.press("Kinds of puzzle")
    assert "Your weakest theme Fork" in pilot.words()
    pilot.key("return")
    assert position(pilot) in [Game(fork.fen).position for fork in forks]


def test_a_theme_without_puzzles_says_so_and_offers_the_others(pilot, ship):
    ship(ladder())
    pilot.go(ToPractice(TacticKind.PIN))
    assert "No puzzles have this theme yet: Pin" in toasts(pilot) and "Mate in 1" in pilot.words()


def test_every_theme_fits(pilot, ship):
    tried = ship(*(ladder(number, themes=list(THEMES)) for number in range(20)))
    attempts = {puzzle.id: [Attempt(PuzzleResult.SOLVED, date(2025, 1, 1))] for puzzle in tried}
    pilot.app.store.progress.section(PUZZLES_RECORD).become(PuzzlesRecord(attempts=attempts))
    pilot.go(To.THEMES)
    pilot.set(larger_text=True)
    for code in language.codes():
        pilot.set(language=code)
        for group in ("Kinds of puzzle", "Tactics", "Named mates"):
            pilot.press(group)
            assert pilot.app.canvas.cut_short == [], code
        pilot.go(ToPractice(max(THEMES.values(), key=lambda each: len(str(each.label)))))
        assert pilot.app.canvas.cut_short == [], code
        pilot.key("escape")


def test_hints_name_the_idea_and_then_the_move_with_its_reason(pilot, ship):
    (puzzle,) = ship(ladder() | {"themes": ["mate in 1", "fork"]})
    pilot.go(To.PUZZLES)
    pilot.press("Hint")
    assert "Move the circled chariot. Fork: One piece attacks" in pilot.words() and not arrows(
        pilot, theme.ADVICE
    )
    pilot.press("Which move?")
    assert "Chariot to b9 It is checkmate" in pilot.words()
    assert arrows(pilot, theme.ADVICE) == list(puzzle.moves)
