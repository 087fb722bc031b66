import copy
import pickle
import random
from collections import Counter

import pytest

from game.rules import (
    JIEQI,
    JIEQI_FEN,
    Deal,
    Game,
    IllegalMoveError,
    Kind,
    Move,
    Outcome,
    Piece,
    PositionError,
    Reason,
    Rules,
    RulesError,
    Side,
    material,
)
from game.rules.fen import START_FEN, rules_shown_by
from game.rules.moves import in_check, perft
from game.rules.points import point_named
from game.rules.refusal import Cause, why_illegal
from game.rules.ruleset import STANDARD
from game.rules.setup import Flaw
from tests.diagrams import destinations, jieqi_of, moves, random_jieqi, starred


def start(played=""):
    return Game(JIEQI_FEN, moves(played), JIEQI)


def test_the_start_has_the_known_number_of_lines():
    assert [perft(start().position, depth) for depth in (1, 2)] == [259, 66_462]


@pytest.mark.parametrize(
    ("origin", "targets"),
    [
        ("a0", "a1 a2"),
        ("b0", "a2 c2"),
        ("c0", "a2 e2"),
        ("d0", "e1"),
        ("e3", "e4"),
        ("b2", "a2 c2 d2 e2 f2 g2 b1 b3 b4 b5 b6 b9"),
    ],
)
def test_a_face_down_piece_moves_as_the_one_that_belongs_on_its_point(origin, targets):
    assert destinations(start(), origin) == set(targets.split())


def test_a_face_up_advisor_and_elephant_go_anywhere_but_an_eye_still_blocks():
    advisor = """
        . . . k . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        * . * . . . . . .
        . A . . . . . . .
        * . * . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . .
    """
    elephant = """
        . . . k . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . * . . .
        . . p . . . . . .
        . . . B . . . . .
        . . . . . . . . .
        . * . . . * . . .
        . . . . . . . . .
        . . . . K . . . .
    """
    assert destinations(jieqi_of(advisor, "-"), "b4") == starred(advisor)
    assert destinations(jieqi_of(elephant, "-"), "d4") == starred(elephant)


def test_a_soldier_on_its_own_back_rank_only_goes_forward():
    diagram = """
        . . . k . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . * . . . . . .
        . . P . K . . . .
    """
    assert destinations(jieqi_of(diagram, "-"), "c0") == starred(diagram)


def test_an_advisor_can_mate():
    diagram = """
        . . . k . . . . .
        . . . . . . . . R
        . A . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . .
    """
    game = jieqi_of(diagram, "-", played="b7c8")
    assert game.outcome() == Outcome(Side.RED, Reason.CHECKMATE)


def test_whether_a_turned_piece_checks_depends_on_what_it_is():
    diagram = """
        . . . k . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        X . . . K . . . .
    """
    game = jieqi_of(diagram, "R1P1")
    after = [game.position.after(move) for move in moves("a0d0R a0d0P a0d0")]
    assert [in_check(position) for position in after] == [True, False, False]


def test_the_face_down_advisor_is_refused_at_the_palace_wall():
    assert why_illegal(start().position, Move.from_iccs("d0c1")).cause is Cause.PALACE_WALL


@pytest.mark.parametrize(
    ("played", "move", "cause"),
    [
        ("", "c3c4", Cause.TURNED_PIECE_NOT_NAMED),
        ("", "b2b9r", Cause.TURNED_PIECE_NOT_NAMED),
        ("", "e0e1R", Cause.NAMED_PIECE_NOT_FACE_DOWN),
        ("", "c3c4Rr", Cause.NAMED_PIECE_NOT_FACE_DOWN),
        ("", "c3c4RP", Cause.NAMED_PIECE_NOT_FACE_DOWN),
        ("a3a4R a6a5p c3c4R c6c5p", "e3e4R", Cause.NAMED_PIECE_NOT_IN_POOL),
    ],
)
def test_a_move_must_reveal_what_it_could(played, move, cause):
    with pytest.raises(IllegalMoveError) as error:
        start(played).play(Move.from_iccs(move))
    assert error.value.refusal.cause is cause


def test_a_move_of_xiangqi_reveals_nothing():
    with pytest.raises(IllegalMoveError):
        Game().play(Move.from_iccs("h2e2C"))


def test_only_the_captor_learns_what_was_taken():
    game = start("b2b9Pr")
    red, black = (game.seen_by(side) for side in Side)
    chariot = Piece(Side.BLACK, Kind.CHARIOT)
    assert red.captured(0) == chariot and red.position.pool.count(chariot) == 1
    assert black.captured(0).is_face_down and black.position.pool.count(chariot) == 2
    assert material(red.position, Side.BLACK) == 40
    assert material(black.position, Side.BLACK) == pytest.approx(49 * 14 / 15)


def test_a_view_is_the_same_whatever_was_taken_unseen():
    views = [start(f"b2b9P{letter} a9b9c").seen_by(Side.BLACK) for letter in "rpn"]
    assert len({(view.fen(), *(move.iccs() for move in view.moves)) for view in views}) == 1


def test_eighty_plies_draw_and_turning_a_piece_does_not_restart_the_count():
    game = Game(JIEQI_FEN.replace(" 0 1", " 78 40"), moves("a3a4R"), JIEQI)
    assert game.outcome() is None
    game.play(Move.from_iccs("a6a5p"))
    assert game.outcome() == Outcome(None, Reason.MOVE_LIMIT)


def test_there_is_no_draw_for_want_of_attackers():
    assert Game("3k5/9/9/9/9/9/9/9/9/4K4 w - 0 1", rules=JIEQI).outcome() is None


def test_perpetual_check_loses():
    checks = "a8a9 d9d8 a9a8 d8d9 " * 2
    game = Game("3k5/R8/9/9/9/9/9/9/9/X3K4 w P1 0 1", moves(checks), JIEQI)
    assert game.outcome() == Outcome(Side.BLACK, Reason.PERPETUAL_CHECK)


@pytest.mark.parametrize(
    ("fen", "flaw"),
    [
        ("3k5/9/9/9/9/9/9/9/9/XX2K4 w R1 0 1", Flaw.POOL_TOO_SMALL),
        ("3k5/9/9/9/9/9/9/9/9/X3K4 w r1 0 1", Flaw.POOL_TOO_SMALL),
        ("3k5/9/9/9/9/9/9/9/9/X3K4 w - 0 1", Flaw.POOL_TOO_SMALL),
        ("3k5/9/9/9/9/9/9/9/R8/X3K4 w R2 0 1", Flaw.POOL_TOO_RICH),
        ("3k5/9/9/9/9/9/9/9/X8/4K4 w R1 0 1", Flaw.FACE_DOWN_ASTRAY),
        ("3k5/9/9/9/9/9/9/9/9/x3K4 w r1 0 1", Flaw.FACE_DOWN_ASTRAY),
        ("3k5/9/9/9/9/9/9/9/9/X3K4 w K1 0 1", Flaw.BAD_POOL),
        ("3k5/9/9/9/9/9/9/9/9/X3K4 w 0 1", Flaw.BAD_POOL),
    ],
)
def test_a_pool_must_fit_its_board(fen, flaw):
    with pytest.raises(PositionError) as error:
        Game(fen, rules=JIEQI)
    assert error.value.flaw is flaw


@pytest.mark.parametrize(
    "fields", ["", "w", "w RRAACCPPPPPNNBBr2a2c2p5h2e2", "w p5r2a2c2n2b2R2A2C2P5N2B2 - 0 1"]
)
def test_a_fen_may_be_typed_loosely(fields):
    assert Game(f"{JIEQI_FEN.split()[0]} {fields}", rules=JIEQI).fen() == JIEQI_FEN


def test_a_fen_shows_its_rules_by_a_face_down_piece_or_a_pool():
    fens = [START_FEN, JIEQI_FEN, "3k5/9/9/9/9/9/9/9/9/4K4 w R1 0 1", ""]
    assert [*map(rules_shown_by, fens)] == [STANDARD, JIEQI, JIEQI, STANDARD]


def test_the_rules_have_a_text_and_take_no_changes():
    assert Rules.from_text(str(JIEQI)) is JIEQI
    with pytest.raises(RulesError, match="take no changes"):
        Rules.from_text("jieqi, move limit 60")


def test_a_deal_is_a_fair_shuffle_of_each_army():
    rng, position = random.Random(1), start().position
    deals = [Deal.shuffled(position, rng) for _ in range(600)]
    assert all(Counter(deal.pieces.values()) == Counter(position.pool) for deal in deals)
    on_a0 = Counter(deal.pieces[point_named("a0")].kind for deal in deals)
    assert 170 < on_a0[Kind.SOLDIER] < 230 and 55 < on_a0[Kind.CHARIOT] < 105
    assert Deal.from_text(str(deals[0])) == deals[0]


@pytest.mark.parametrize("seed", range(4))
def test_every_view_of_a_random_game_can_be_written_and_read_again(seed):
    game, _ = random_jieqi(seed)
    for view in (game, *(game.seen_by(side) for side in Side)):
        written = " ".join(move.iccs() for move in view.moves)
        assert start(written).positions == view.positions
        assert Game(view.fen(), rules=JIEQI).position == view.position
        for twin in (pickle.loads(pickle.dumps(view)), copy.deepcopy(view)):
            assert [move.iccs() for move in twin.moves] == written.split()
            assert twin.positions == view.positions
