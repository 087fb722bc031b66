from unittest.mock import patch

import pytest

from game.coach.exercises.problem import PuzzleResult
from game.modes.lessons.course import lesson_named
from game.modes.lessons.widgets.piece_card import PieceCard
from game.modes.puzzles.puzzles import PuzzleRun
from game.modes.puzzles.record import PUZZLES_RECORD
from game.rules import Kind, Piece, Side
from game.scenes.exercises.goal_card import Stamp
from game.scenes.exercises.problem_list import ProblemLine
from game.scenes.exercises.progress_widgets import ResultRow, TrendLine
from game.scenes.exercises.rewards import RingOfLight
from game.scenes.places import To, ToLesson, ToRetry
from game.ui.core.audio import Sound
from game.ui.widgets.stars import StarBurst
from tests.modes.lessons.test_lesson_screen import finish_steps, lesson_called
from tests.modes.puzzles.test_puzzle_screen import rating
from tests.modes.samples import ladder
from tests.scenes.helpers import listen, pixels, play
from tools.campaign.playing import right_moves


def stars_seen(pilot):
    return pixels(pilot, pilot.the(StarBurst).box)


def rings_of_light(pilot):
    with patch.object(RingOfLight, "draw") as draw:
        pilot.drawn()
    return draw.call_count


def test_a_lesson_chimes_for_each_star_that_it_wins(pilot):
    pilot.go(ToLesson((lesson := lesson_called("soldier")).id))
    pilot.press("Hint")
    heard = listen(pilot)
    finish_steps(pilot, lesson)
    before = stars_seen(pilot)
    pilot.run(2)
    assert stars_seen(pilot) != before
    assert heard.count(Sound.STAR) == 2 and Sound.WIN not in heard


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_key_or_reduced_motion_lands_the_stars_at_once(pilot, reduced_motion):
    pilot.set(reduced_motion=reduced_motion)
    pilot.go(ToLesson((lesson := lesson_called("soldier")).id))
    heard = listen(pilot)
    finish_steps(pilot, lesson)
    if not reduced_motion:
        pilot.key("tab")
        assert pilot.focused()  # the key has done its own work too
    at_once = stars_seen(pilot)
    pilot.run(2)
    assert stars_seen(pilot) == at_once and heard.count(Sound.STAR) == 1


def test_a_lessons_card_shows_the_piece_that_its_step_speaks_of(pilot):
    pilot.go(ToLesson("horse"))
    assert "Horse One point straight, then one diagonally." in pilot.words()
    cards = []
    for moves in right_moves(lesson_named("horse"))[:3]:
        cards.append(pilot.the(PieceCard).piece)
        for move in moves:
            pilot.move(move)
        assert pilot.the(PieceCard).piece == cards[-1], "whichever piece was moved"
        pilot.key("return")
    assert cards == [Piece(side, Kind.HORSE) for side in (Side.RED, Side.RED, Side.BLACK)]


def test_a_solved_puzzle_is_ringed_stamped_and_counted_up(pilot, ship):
    ship(ladder(themes=["mate in 1", "double chariots"]))
    pilot.go(To.PUZZLES)
    assert not pilot.find(Stamp) and not rings_of_light(pilot)
    heard = listen(pilot)
    pilot.move("b2b9")
    pilot.run(0.4)
    assert "Puzzle rating 400" in pilot.words() and rings_of_light(pilot) == 1
    pilot.run(1)
    assert rating(pilot) == pilot.app.store.progress.section(PUZZLES_RECORD).value.rating > 400
    assert "double_chariots" in pilot.the(Stamp).seal
    assert heard.count(Sound.STAMP) == 1 and Sound.COUNT in heard and Sound.WIN not in heard


def test_a_sitting_shows_its_results_and_the_trend_of_the_rating(pilot, ship):
    ship(*map(ladder, range(3)))
    pilot.go(To.PUZZLES)
    assert not pilot.find(TrendLine)
    pilot.move("b2b9")
    pilot.press("Next")
    pilot.press("Solution")
    pilot.press("Next")
    assert pilot.the(ResultRow).results == [PuzzleResult.SOLVED, PuzzleResult.GIVEN_UP, None]
    assert pilot.the(TrendLine).ratings == (400, rating(pilot), rating(pilot))


def test_a_list_of_problems_marks_each_by_its_first_try(pilot, ship, coach):
    pilot.go(ToRetry([PuzzleRun(puzzle) for puzzle in ship(*map(ladder, range(3)))]))
    pilot.press("Hint")
    play(pilot, "b2b9")
    pilot.press("Next")
    play(pilot, "b2b9")
    results = [line.result for line in pilot.every(ProblemLine)]
    assert results == [PuzzleResult.HINTED, PuzzleResult.SOLVED, None]
