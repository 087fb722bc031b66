"""Chinese writes four of the pieces differently for each side."""

import pytest

from game import language
from game.coach.exercises.puzzle_set import Puzzle, PuzzleGoal
from game.coach.explain import explain_check, explain_refusal
from game.modes.lessons.lessons import Goal, chapters
from game.rules import Game, Kind, Move, Piece, PositionError, Side
from game.rules.refusal import why_illegal
from game.rules.setup import details_for_translation
from tests.diagrams import moves


@pytest.fixture(autouse=True)
def in_chinese():
    language.use("zh-Hans")


@pytest.mark.parametrize(
    ("played", "move", "words"),
    [
        ("", "e3e2", "兵不能后退"),
        ("h2e2", "e6e7", "卒不能后退"),
        ("", "c0c1", "相不能这样走"),
        ("h2e2", "d9d8", "士不能这样走"),
        ("", "e0d0", "己方的仕"),
    ],
)
def test_a_refusal_names_the_piece_by_its_side(played, move, words):
    position, move = Game(moves=moves(played)).position, Move.from_iccs(move)
    assert words in str(explain_refusal(position, move, why_illegal(position, move)).title)


def test_a_screen_and_a_misplaced_piece_are_named_by_their_side():
    assert "以卒为炮架" in str(explain_check(Game("4k4/9/9/4p4/9/9/9/4C4/9/3K5 b").position).detail)
    with pytest.raises(PositionError) as caught:
        Game("4k4/9/9/9/9/9/9/9/9/A2K5 w")
    assert "红方的仕" in language.tr(caught.value.flaw, **details_for_translation(caught.value))


@pytest.mark.parametrize(("turn", "task"), [("w", "红先两步杀"), ("b", "黑先两步杀")])
def test_a_puzzles_task_names_the_side_and_spells_the_count(turn, task):
    puzzle = Puzzle(
        f"3k5/9/9/9/9/9/9/9/9/4K4 {turn}", tuple(moves("a0a1 a9a8 a1a2")), PuzzleGoal.MATE, 800
    )
    assert str(puzzle.task) == task


def test_a_lesson_names_only_the_soldiers_and_advisors_that_its_diagram_has():
    sided = [Piece(side, kind) for side in Side for kind in (Kind.SOLDIER, Kind.ADVISOR)]
    steps = [step for each in chapters() for lesson in each.lessons for step in lesson.steps]
    for step in (step for step in steps if step.goal is Goal.WIN):
        named = {piece for piece in sided if language.name_of(piece) in str(step.text)}
        assert named <= set(step.start.position.board), step.text
