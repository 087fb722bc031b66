import pickle
from random import Random

import pytest

from game.rules import (
    START_FEN,
    Game,
    Kind,
    Move,
    Outcome,
    Piece,
    Position,
    PositionError,
    Reason,
    Rules,
    RulesError,
    Side,
)
from game.rules.moves import in_check
from game.rules.points import point_name
from game.rules.refusal import Cause, why_illegal
from tests.diagrams import destinations, fen_of, moves, starred

# The rules, a piece's point, its captures, and a diagram with a star on each point that it reaches.
REACH = [
    ("red horse +unblockable", "c4", set(), """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . * . * . . . . .
        * . P . * . . . .
        . p N . . . . . .
        * . . . * . . . .
        . * . * . . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
    ("red horse +straight", "c4", {"b4"}, """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . P . * . . . .
        . p N * . . . . .
        . . * . * . . . .
        . * . * . . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
    ("red elephant -own-half", "c4", {"a6"}, """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        p . . . * . . . .
        . . . . . . . . .
        . . B . . . . . .
        . p . . . . . . .
        . . . . * . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
    ("red advisor -palace +own-half", "d4", set(), """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . A . . . . .
        . . * . * . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
    ("red soldier +back", "b4", set(), """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . * . . . . . . .
        . P . . . . . . .
        . * . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
    ("red general +diagonal -palace", "d2", set(), """
        . . . . k . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . * * . . . . .
        . . * K . . . . .
        . . * * . . . . .
        . . . . . . . . ."""),
    ("red chariot +diagonal", "a1", {"a3", "b2"}, """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        p . . . . . . . .
        * p . . . . . . .
        R * * * A . . . .
        * * . . K . . . ."""),
    ("red cannon +two-screens", "a0", {"a4", "a6"}, """
        . . . . . k . . .
        r . . . . . . . .
        . . . . . . . . .
        p . . . . . . . .
        . . . . . . . . .
        n . . . . . . . .
        P . . . . . . . .
        * . . . . . . . .
        * . . . . . . . .
        C * * * K . . . ."""),
    ("black horse +unblockable, red horse x1", "a0", set(), """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        p . * . . . . . .
        N . . . K . . . ."""),
]  # fmt: skip


def game_under(text, fen=START_FEN, played=""):
    return Game(fen, moves(played), Rules.from_text(text))


@pytest.mark.parametrize(
    ("text", "origin", "captures", "diagram"), REACH, ids=[case[0] for case in REACH]
)
def test_reach(text, origin, captures, diagram):
    assert destinations(game_under(text, fen_of(diagram)), origin) == starred(diagram) | captures


@pytest.mark.parametrize(
    ("text", "fen", "checked"),
    [
        ("red elephant -own-half @c6", "9/4k4/9/2B6/9/9/9/9/9/3K5 b", True),
        ("red elephant -own-half @c6", "9/4k4/3a5/2B6/9/9/9/9/9/3K5 b", False),
        ("red advisor -palace", "4k4/5A3/9/9/9/9/9/9/9/3K5 b", True),
        ("red soldier +back", "4P4/4k4/9/9/9/9/9/9/9/3K5 b", True),
        ("standard", "4P4/4k4/9/9/9/9/9/9/9/3K5 b", False),
        ("red cannon +two-screens", "4k4/4a4/4b4/9/9/9/9/4C4/9/3K5 b", True),
        ("red general -palace +diagonal", "4k4/3K5/9/9/9/9/9/9/9/9 b", True),
    ],
)
def test_a_changed_piece_gives_check_as_it_moves(text, fen, checked):
    assert in_check(game_under(text, fen).position) == checked


def test_generals_may_not_face_each_other_along_a_rank_either():
    position = game_under("red general -palace", "4k4/K8/9/9/9/9/9/9/9/9 w").position
    assert why_illegal(position, Move.from_iccs("a8a9")).cause is Cause.FLYING_GENERAL


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("standard", Outcome(None, Reason.REPETITION)),
        ("red chariot +diagonal", Outcome(Side.BLACK, Reason.PERPETUAL_CHASE)),
    ],
)
def test_a_chase_is_judged_by_the_changed_moves(text, outcome):
    game = game_under(text, "4k4/9/9/9/1c7/9/R8/9/9/3K5 w", "a3a4 b5b2 a4a3 b2b5 " * 2)
    assert game.outcome() == outcome


@pytest.mark.parametrize(
    ("text", "kind", "points"),
    [
        ("standard", Kind.ADVISOR, "d0 f0 e1 d2 f2"),
        ("standard", Kind.ELEPHANT, "c0 g0 a2 e2 i2 c4 g4"),
        ("red elephant -own-half", Kind.ELEPHANT, "c0 g0 a2 e2 i2 c4 g4 a6 e6 i6 c8 g8"),
        ("red advisor @e0", Kind.ADVISOR, "d0 e0 f0 d1 e1 f1 d2 e2 f2"),
    ],
)
def test_where_a_piece_can_stand_follows_from_its_moves_and_starts(text, kind, points):
    found = Rules.from_text(text).of(Piece(Side.RED, kind)).points
    assert [point_name(point) for point in sorted(found)] == points.split()


def test_an_army_may_be_larger_for_one_side_only():
    rules = "red chariot x3"
    assert game_under(rules, "3k5/9/9/9/9/9/9/9/RRR6/4K4 w").legal_moves()
    with pytest.raises(PositionError, match=r"Red has too many .* \(4, at most 3\)"):
        game_under(rules, "3k5/9/9/9/9/9/9/R8/RRR6/4K4 w")
    with pytest.raises(PositionError, match="Black has too many"):
        game_under(rules, "3k5/rrr6/9/9/9/9/9/9/9/4K4 w")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("standard", Reason.NO_ATTACKERS),
        ("black elephant -own-half", Reason.NO_ATTACKERS),
        ("red elephant -own-half", None),
        ("black general -palace", None),
        ("no attackers play on", None),
        ("no attackers play on, move limit 20", Reason.MOVE_LIMIT),
    ],
)
def test_how_a_game_of_guards_ends(text, reason):
    outcome = game_under(text, "3k5/9/9/9/9/9/9/9/9/2B1K4 w - - 20 30").outcome()
    assert outcome == (reason and Outcome(None, reason))


def test_whatever_is_made_from_a_position_keeps_its_rules():
    game = game_under("red horse +unblockable", played="b0d1")
    position = game.position
    made = [position.with_turn(Side.RED), position.with_piece(0, None), game.copy(0).position]
    made += [Game.from_position(position).position, pickle.loads(pickle.dumps(position))]
    assert {each.rules for each in made} == {game.rules}
    assert Position(position.board, position.turn).rules == Rules()
    assert Position(position.board, position.turn) != position


@pytest.mark.parametrize(
    ("text", "fen", "standard"),
    [
        ("red chariot x3, move limit 60", START_FEN, True),
        ("red chariot x3", "3k5/9/9/9/9/9/9/9/RRR6/4K4 w", False),
        ("red horse +unblockable", START_FEN, False),
        ("red horse +unblockable", "3k5/9/9/9/9/9/9/9/Rn7/4K4 w", True),
    ],
)
def test_a_position_is_standard_while_the_pieces_on_the_board_are(text, fen, standard):
    assert game_under(text, fen).position.has_standard_pieces() == standard


@pytest.mark.parametrize(
    "text",
    [
        "standard",
        "red horse +unblockable, red chariot x3",
        "black elephant +straight +diagonal -own-half x3 @e8, move limit 60, no attackers play on",
    ],
)
def test_the_text_of_rules_round_trips(text):
    assert str(Rules.from_text(text)) == text


def test_rules_are_equal_however_they_were_written():
    one = Rules.from_text(" Red Chariot x3,,red horse +diagonal\n+unblockable, black cannon x2,")
    other = Rules.from_text("red horse +unblockable").changed("red horse +diagonal, red chariot x3")
    assert one == other and hash(one) == hash(other) and one != Rules()
    assert one.changed("red horse -diagonal -unblockable, red chariot x2") == Rules()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("red dragon +diagonal", "'red dragon \\+diagonal' is not a rule"),
        ("red horse", "is not a rule"),
        ("red horse +flying", "'flying' is not one of: forward, back"),
        ("red horse unblockable", "'unblockable' is not a change"),
        ("red horse x³", "is not a change"),
        ("red horse @j1", "is not a change"),
        ("red horse x10", "at most 9 horses, not 10"),
        ("black general x2", "one general, not 2"),
        ("red general +chariot", "slides, so it cannot be kept"),
        ("move limit 61", "even number of plies from 2 to 120, not 61"),
        ("move limit 0", "not 0"),
    ],
)
def test_bad_rules_are_refused_with_the_cause(text, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.from_text(text)


@pytest.mark.parametrize("seed", range(16))
def test_the_rules_the_bot_and_pyffish_agree_under_random_changes(seed):
    pytest.importorskip("pyffish")
    from tools import fairy_rules
    from tools.checks import changed_rules as check

    rng = Random(seed)
    rules = check.random_rules(rng)
    assert Rules.from_text(str(rules)) == rules
    game = check.random_game(rules, rng, plies=12)
    for ply in range(0, len(game.moves), 3):
        now = game.copy(ply)
        assert not [*check.movement_faults(now.position)]
        assert not [*check.coach_faults(now, tuple(game.moves[ply:]))]
        if fairy_rules.can_judge(now.position):
            assert not [*check.pyffish_faults(now.position)]
