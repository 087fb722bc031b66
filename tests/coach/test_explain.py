import pytest

from game.coach.describe_movement import describe_movement
from game.coach.explain import (
    explain_check,
    explain_outcome,
    explain_refusal,
    explain_repetition,
    mating_points,
)
from game.rules import Game, Kind, Move, Outcome, Piece, Reason, Side
from game.rules.points import POINTS, point_name
from game.rules.refusal import Cause, why_illegal
from tests.diagrams import game_of, random_game

CROWDED = """
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . r . . . .
    . . . . . . . . .
    . . B . . . . . .
    P . . . R . . . .
    . . . . . . . p .
    . . . . . . . n .
    . . . . K . B N .
"""
SCREENED = """
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . c . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . B . . . .
    . . . . . . . . .
    R . . . K . . . .
"""
PERPETUAL = """
    . . . k . . . . .
    R . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . c .
    . . . . . . . . R
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""
CHECKS = "a8a9 d9d8 a9a8 d8d9 "
CHASE = "i4h4 h5i5 h4i4 i5h5 "
SHUFFLE = "e0e1 h5h6 e1e0 h6h5 "


def said(note):
    return f"{note.title} {note.detail}"


@pytest.mark.parametrize(
    ("diagram", "move", "words"),
    [
        (None, "b0d1", "The horse’s leg is blocked. Your elephant stands on"),
        (CROWDED, "h0g2", "The horse’s leg is blocked. Their horse stands on"),
        (CROWDED, "g0i2", "The elephant’s eye is blocked. Their horse stands on"),
        (CROWDED, "c4e6", "cannot cross the river"),
        (CROWDED, "a3a2", "never moves back"),
        (CROWDED, "a3b3", "must cross the river first"),
        (CROWDED, "e3e8", "Their chariot is in the way. A chariot never jumps."),
        (CROWDED, "e3f3", "would be in check. Their chariot would attack it."),
        (CROWDED, "e0d0", "may not face each other"),
        (SCREENED, "a0a1", "still be in check. Their cannon would attack it, with the elephant"),
        (None, "b2b8", "Their cannon is in the way. A cannon jumps only to capture."),
        (None, "a0a5", "Your soldier is in the way."),
        (None, "b2b7", "no screen"),
        (None, "a0b0", "Your own horse is there."),
        (None, "d0c1", "The advisor cannot leave the palace."),
        (None, "b0b1", "The horse does not move that way. A horse steps"),
    ],
)
def test_a_refusal_names_its_cause(diagram, move, words):
    position, move = (game_of(diagram) if diagram else Game()).position, Move.from_iccs(move)
    assert words in said(explain_refusal(position, move, why_illegal(position, move)))


def test_every_cause_has_a_short_explanation():
    positions = [p for seed in range(2) for p in random_game(seed).positions[::10]]
    positions += [game_of(CROWDED).position, game_of(SCREENED).position]
    causes = set()
    for position in positions:
        for move in (Move(origin, target) for origin in POINTS for target in POINTS):
            if refusal := why_illegal(position, move):
                note = explain_refusal(position, move, refusal)
                assert len(str(note.title)) <= 45 and len(str(note.detail)) <= 100
                causes.add(refusal.cause)
    assert causes == {cause for cause in Cause if "NAMED" not in cause.name}  # those fault a record


@pytest.mark.parametrize("kind", Kind)
def test_each_piece_has_its_own_description(kind):
    assert kind.value in str(describe_movement(Game().rules.of(Piece(Side.RED, kind))))


def test_a_cannon_check_names_the_screen():
    note = explain_check(game_of(SCREENED).position)
    assert said(note) == "Red is in check. The cannon attacks, with the elephant as its screen."


def test_a_plain_check_names_the_attacker():
    note = explain_check(game_of(PERPETUAL, played="a8a9").position)
    assert said(note) == "Black is in check. The chariot attacks the general."


def test_a_double_check_is_counted():
    game = Game("3k5/9/9/4c4/9/9/9/4B4/9/r3K4 w")
    assert "2 pieces" in said(explain_check(game.position))


def test_there_is_no_check_to_explain_at_the_start():
    with pytest.raises(ValueError, match="not in check"):
        explain_check(Game().position)


@pytest.mark.parametrize(
    ("cycle", "warning", "ending"),
    [
        (CHECKS, "Red must play something else. Endless checks", "Red kept checking"),
        (CHASE, "Red must play something else. Chasing the cannon", "Red kept chasing the cannon"),
        (SHUFFLE, "A third time is a draw.", "came up three times"),
    ],
)
def test_a_repetition_is_announced_and_then_explained(cycle, warning, ending):
    assert explain_repetition(game_of(PERPETUAL)) is None
    assert warning in said(explain_repetition(game_of(PERPETUAL, played=cycle)))
    game = game_of(PERPETUAL, played=cycle * 2)
    assert explain_repetition(game) is None
    assert ending in str(explain_outcome(game, game.outcome()))


@pytest.mark.parametrize("reason", Reason)
def test_every_ending_is_explained_and_a_loss_names_the_loser(reason):
    drawn = reason in (Reason.REPETITION, Reason.MOVE_LIMIT, Reason.NO_ATTACKERS, Reason.AGREEMENT)
    text = str(explain_outcome(Game(), Outcome(None if drawn else Side.RED, reason)))
    assert text.endswith(".") and "None" not in text
    assert text.startswith("Black ") != drawn


def test_a_mate_is_made_by_the_checker_its_screen_and_the_guards_of_the_escapes():
    game = game_of(
        """
        . . . . k . . . .
        . . . . . . . . .
        . . . . N . . . .
        . . . . C . . . .
        . . . . . . . . .
        . . . . . . . . .
        P . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        R . . K . . . . .
        """,
        turn="b",
    )
    assert game.outcome().reason is Reason.CHECKMATE
    assert set(map(point_name, mating_points(game.position))) == {"e6", "e7", "d0"}


def test_a_stalemate_is_made_by_the_guards_alone():
    game = Game("3k5/9/3P5/9/9/9/P8/9/9/4K4 b")
    assert game.outcome().reason is Reason.STALEMATE
    assert set(map(point_name, mating_points(game.position))) == {"d7", "e0"}
