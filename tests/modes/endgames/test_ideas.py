"""What the ideas claim, against the tables."""

from random import Random

import pytest

from game.modes.endgames.random_positions import is_quiet
from game.rules import Position, PositionError, Side
from game.rules.pieces import PIECES
from game.rules.points import POINTS, file_of, point_named, rank_of
from game.rules.ruleset import STANDARD
from game.rules.setup import validate
from game.tablebases.lookup import verdict


def sample(loose, fixed="", count=80):
    """Calm positions with Red to move: the points of the `loose` pieces, and the verdict."""
    rng = Random(1)
    spots = [sorted(STANDARD.of(PIECES[each]).points) for each in loose]
    standing = {point_named(word[1:]): PIECES[word[0]] for word in fixed.split()}
    while count:
        points = [rng.choice(some) for some in spots]
        placed = dict(zip(points, map(PIECES.get, loose), strict=True)) | standing
        position = Position(tuple(map(placed.get, POINTS)), Side.RED)
        try:
            validate(position)
        except PositionError:
            continue
        if len(placed) == len(loose) + len(standing) and is_quiet(position):
            count -= 1
            yield points, verdict(position)


def share_won(loose, fixed="", where=lambda *points: True, count=80):
    wins = [bool(fate.winner) for points, fate in sample(loose, fixed, count) if where(*points)]
    return sum(wins) / len(wins)


@pytest.mark.parametrize("pieces", ["N", "Raa", "Rbb", "Rn", "Rc", "CA", "CAaa", "Rabb"])
def test_these_always_win(pieces):
    assert share_won(f"Kk{pieces}") == 1


def test_a_soldier_wins_unless_it_is_on_the_last_rank():
    assert all(bool(fate.winner) == (rank_of(at) < 9) for (at, *_), fate in sample("PKk"))


def test_a_horse_needs_seven_moves_at_most_or_nineteen_against_an_advisor():
    assert max(fate.moves for _, fate in sample("NKk")) <= 7
    assert max(fate.moves for _, fate in sample("NKka")) <= 19
    assert share_won("NKka") > 0.95 and share_won("NKkaa") < 0.1


def test_a_cannon_alone_never_wins():
    assert share_won("CKk") == 0


@pytest.mark.parametrize("guard", ["aa", "bb"])
def test_two_soldiers_win_while_one_is_short_of_the_palaces_ranks(guard):
    def is_short(one, other, *_):
        return 5 <= rank_of(min(one, other)) < 7 and rank_of(max(one, other)) < 9

    assert share_won(f"PPKk{guard}", where=is_short) == 1
    assert share_won(f"Kk{guard}", "Pb8 Ph8") < 0.5


def test_an_elephant_belongs_on_the_other_wing():
    def is_left(elephant, *_):
        return file_of(elephant) < 4

    assert 0.35 < share_won("bNK", "kd9", is_left, 300) < 0.65
    assert share_won("bNK", "kf9", is_left, 300) < 0.1


@pytest.mark.parametrize(
    ("attacker", "fortress"),
    [
        ("P", "kd9 ae8"),
        ("P", "kd8 ae8"),
        ("R", "ke9 ae8 ad9 be7 bg9"),
        ("R", "kd8 ae8 af9 cd9"),
        ("R", "ke9 ne7 bc5 ba7"),
    ],
)
def test_the_fortresses_hold(attacker, fortress):
    assert share_won(f"K{attacker}", fortress) == 0


def test_a_guard_out_of_order_often_loses_and_a_stray_horse_nearly_always():
    assert share_won("RKkaabb") > 0.5 and share_won("RKknbb") > 0.95
