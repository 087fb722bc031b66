"""The definitions of the players' words."""

import pytest

from game.coach.ideas import terms
from game.coach.ideas.terms import GlossaryTerm
from game.rules import Game, Move, Rules, Side
from game.rules.points import point_name, point_named
from tests.diagrams import game_of, moves

CANNONS = """
    C . b a k a b . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . C . . . .
    . . . . . . . . .
    . . . . P . . . .
    . . . . c . . . .
    . . . . N . . . .
    . . . A K A . . .
"""
FILES = """
    . . . a k a . . .
    . . . . . . . . .
    . . . . . . . c .
    p . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . C . . . . . . .
    . . . . . . . . .
    R . . . . K . R .
"""
CHARIOT_OUT = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7"


def posts(game, point):
    return terms.posts_of(game.position, point_named(point))


def after(played):
    return Game(moves=moves(played))


def test_the_posts_of_cannons_and_of_a_horse():
    game = game_of(CANNONS.replace("C . b a k", "C n b a k").replace(". . . . N", "N . . . ."))
    assert posts(game, "e5") == {GlossaryTerm.HOLLOW_CANNON}
    assert posts(game, "a9") == {GlossaryTerm.BOTTOM_CANNON}
    assert posts(game, "a1") == set()
    assert posts(game_of(CANNONS), "e1") == {GlossaryTerm.PALACE_HORSE}


def test_a_central_cannon_has_something_between_it_and_the_general():
    assert posts(after("h2e2"), "e2") == {GlossaryTerm.CENTRAL_CANNON}
    assert posts(after("h2d2"), "d2") == set()


def test_a_cannon_is_central_only_while_the_general_is():
    assert posts(after("h2e2 d9e8 a3a4 e9d9"), "e2") == set()


def test_a_cannon_with_changed_moves_has_no_post():
    game = Game(moves=moves("h2e2"), rules=Rules.from_text("red cannon +two-screens"))
    assert posts(game, "e2") == set()


@pytest.mark.parametrize(
    ("move", "taken"),
    [
        ("h0h4", {GlossaryTerm.RIVERBANK_CHARIOT}),
        ("h0h5", set()),
        ("h0h6", {GlossaryTerm.CROSSING_CHARIOT}),
        ("a0a1", set()),
    ],
)
def test_a_chariot_is_named_for_its_rank(move, taken):
    assert terms.posts_taken(after(CHARIOT_OUT).position, Move.from_iccs(move)) == taken


@pytest.mark.parametrize(
    ("move", "taken"),
    [
        ("a0c0", {GlossaryTerm.OPEN_FILE}),
        ("a0d0", {GlossaryTerm.OPEN_FILE, GlossaryTerm.RIB_FILE}),
        ("a0b0", set()),  # its own cannon stands there
        ("a0a4", set()),  # a soldier is on the file, and the board is too bare for a rank's name
    ],
)
def test_a_chariot_is_named_for_its_file(move, taken):
    assert terms.posts_taken(game_of(FILES).position, Move.from_iccs(move)) == taken


@pytest.mark.parametrize(
    ("line", "gains"),
    [
        ("i0h0 h3h7", True),
        ("i0h0 a6a5", False),  # the threat is ignored
        ("i0h0 h3e3", False),  # the cannon leaves with a capture
        ("a0a1 h3h7", False),  # nothing was threatened
    ],
)
def test_a_move_gains_time_if_the_answer_only_parries_its_threat(line, gains):
    position = after("h2e2 h7h3 h0g2 b9c7").position
    assert terms.gains_time(position, *moves(line)) is gains


@pytest.mark.parametrize(
    ("played", "move", "keeps"),
    [("i0h0 h3h6", "h0h4", False), ("i0h0 h3f3", "h0h3", True), ("i0i1 h3f3", "i1f1", False)],
)
def test_the_initiative_takes_two_threats_in_a_row(played, move, keeps):
    game = after(f"h2e2 h7h3 h0g2 b9c7 g3g4 a6a5 {played}")
    assert terms.keeps_initiative(game, Move.from_iccs(move)) is keeps


@pytest.mark.parametrize(
    ("played", "leads"),
    [("h0g2 a6a5 b0c2", True), ("h0g2 h9g7 b0c2", False), ("h2e2 a6a5 b2d2 i6i5 h0g2", False)],
)
def test_a_lead_in_development_is_two_more_chariots_and_horses_out(played, leads):
    assert terms.leads_in_development(after(played).position, Side.RED) is leads


def test_a_side_is_ahead_by_a_piece_and_not_by_a_soldier():
    assert terms.is_ahead(after("h2h9").position, Side.RED)
    assert not terms.is_ahead(after("h2e2 a6a5 e2e6").position, Side.RED)


def test_a_cannon_is_given_for_a_horse_only_if_it_is_taken_and_only_early():
    assert terms.gives_cannon_for_horse(Game(), *moves("b2b9 a9b9"))
    assert not terms.gives_cannon_for_horse(Game(), *moves("b2b9 h9g7"))
    late = after("a0a1 a9a8 a1a0 a8a9 " * 6)
    assert not terms.gives_cannon_for_horse(late, *moves("b2b9 a9b9"))


@pytest.mark.parametrize(
    ("played", "move", "idle"),
    [
        ("h2e2 h9g7 h0g2 i9h9", "a3a4", []),
        ("h2e2 h9g7 h0g2 i9h9 c3c4 b9c7", "a3a4", ["a0", "i0"]),
        ("h2e2 h9g7 h0g2 i9h9 c3c4 b9c7", "i0h0", []),
    ],
)
def test_chariots_are_left_at_home_after_three_moves(played, move, idle):
    found = terms.chariots_left_at_home(after(played), Move.from_iccs(move))
    assert list(map(point_name, found)) == idle


@pytest.mark.parametrize(
    ("played", "move", "again"),
    [
        ("h2h4 h9g7", "h4c4", True),
        ("h2h4 h9g7", "b2e2", False),
        ("h2h4 h7i7 a3a4 h9g7 h4h5 i9h9", "h5d5", False),
    ],
)
def test_a_piece_that_is_chased_does_not_move_again_by_choice(played, move, again):
    assert terms.moves_same_piece_again(after(played), Move.from_iccs(move)) is again


def test_a_general_walks_early_only_by_stepping_forward():
    assert terms.walks_general_early(Game(), Move.from_iccs("e0e1"))
    assert not terms.walks_general_early(after("d0e1 a6a5"), Move.from_iccs("e0d0"))
