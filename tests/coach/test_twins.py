from game.coach.exercises.twins import ProblemPattern
from tests.diagrams import game_of, moves

CHARIOT_MATE = """
    . . . a k a . . .
    . . . . . . . . .
    . . . . b . N . .
    p . . . . . . . p
    . . . . . . . . .
    . . . . . . . . .
    P . . . . . . . P
    . . . . . R . . .
    . . . . A . . . .
    . . . A . K . . .
"""
# The same palaces, among other pieces.
ELSEWHERE = """
    . . . a k a . . .
    . . . . . . . . .
    n . . . b . N . .
    . . p . . . p . .
    . . . . . . . . .
    . . . . . R . . .
    . . P . . . P . .
    . . . . B . . . .
    . . . . . . . . .
    . . . . . K . . .
"""
UNRELATED = """
    . . . . . a . . .
    . . . . k . . . .
    . . . . . . . . .
    . . p . . . p . .
    . . . . . . . . .
    . . . . . R . . .
    . . P . . . P . .
    . . . . B . . . .
    . . . . . . . . .
    . . . K . . . . .
"""


def outline(diagram, line, turn="w"):
    return ProblemPattern.of(game_of(diagram, turn).position, moves(line))


def are_twins(one, other):
    assert one.is_twin_of(other) == other.is_twin_of(one)
    return one.is_twin_of(other)


MATE = outline(CHARIOT_MATE, "f2f9")


def test_nearly_the_same_position_is_a_twin_whatever_its_solution():
    assert are_twins(MATE, outline(CHARIOT_MATE.replace("p", "."), "f2f8"))


def test_a_mirror_or_a_change_of_colours_hides_no_twin():
    mirror = "\n".join(row[::-1] for row in CHARIOT_MATE.splitlines())
    assert are_twins(MATE, outline(mirror, "d2d9"))
    assert are_twins(MATE, outline(CHARIOT_MATE[::-1].swapcase(), "d7d0", "b"))


def test_the_same_solution_makes_a_twin_only_on_much_the_same_pieces():
    assert are_twins(MATE, outline(ELSEWHERE, "f4f9"))
    assert not are_twins(MATE, outline(ELSEWHERE, "f4f8"))
    assert not are_twins(MATE, outline(UNRELATED, "f4f9"))


def test_a_solution_that_ends_in_the_other_is_the_same():
    assert are_twins(MATE, outline(ELSEWHERE, "f4f8 c6c5 f8f9"))
