import pytest

from game.bot.board import Board
from game.bot.evaluation.terms import NAMED_EVALUATION, explain
from game.openings.mirror import mirror_position
from game.rules import Game, Piece, Position, Side
from tests.diagrams import game_of, random_game

POSITIONS = [position for seed in range(4) for position in random_game(seed, 300).positions[::7]]


def score(fen):
    """From Red's view."""
    return sum(value for _, value in explain(Game(fen).position))


def term(name, fen):
    return next(value for phrase, value in explain(Game(fen).position) if name in str(phrase))


def swapped(position):
    pieces = (piece and Piece(piece.side.opponent, piece.kind) for piece in position.board[::-1])
    return Position(tuple(pieces), position.turn.opponent)


def test_the_named_terms_add_up_to_the_evaluation():
    for position in POSITIONS:
        sign = 1 if position.turn is Side.RED else -1
        assert sum(value for _, value in explain(position)) == sign * NAMED_EVALUATION(
            Board(position)
        )


def test_neither_colour_nor_flank_is_favoured():
    for position in POSITIONS:
        twins = (position, swapped(position), mirror_position(position))
        assert len({NAMED_EVALUATION(Board(twin)) for twin in twins}) == 1


def test_a_chariot_is_worth_about_nine_soldiers():
    odds = "1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"
    assert 800 < term("Material", odds) < 1100


def test_cannons_fade_and_horses_grow_as_the_board_empties():
    full = "r1bakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/7C1/9/RNBAKABNR"
    empty = "2b1kab2/4a4/1c7/p8/9/9/P8/2N6/9/2BAKAB2"
    # In both, Red has a horse for a cannon.
    assert term("Material", full) < 0 and term("Material", full) < term("Material", empty) - 10


def test_missing_guards_cost_more_against_more_attackers():
    few = "3k5/9/9/9/9/9/9/2N6/9/2BAKAB2"
    many = "3k5/9/9/9/9/9/9/2N3N2/9/R1BAKAB1R"
    assert term("guard", many) > term("guard", few) > 0


@pytest.mark.parametrize(
    ("name", "better", "worse"),
    [
        ("Chariots", "3k5/9/9/9/9/9/P8/9/9/1R2K4", "3k5/9/9/9/9/9/P8/9/9/R3K4"),
        ("Horses", "3k5/9/9/9/9/9/2P6/9/2N6/4K4", "3k5/9/9/9/9/9/2P6/2N6/2R6/4K4"),
        ("Soldiers", "3k5/9/4P4/9/9/9/9/9/9/4K4", "3k5/9/9/9/P8/9/9/9/9/4K4"),
        ("Cannons", "rn1aka1nr/9/9/9/9/9/9/4C4/9/RN1K3NR", "rn1aka1nr/9/9/9/9/9/9/2C6/9/RN1K3NR"),
    ],
)
def test_each_term_likes_what_it_is_named_for(name, better, worse):
    assert term(name, better) > term(name, worse)


@pytest.mark.parametrize(
    ("fen", "wins"),
    [
        pytest.param("3aka3/9/9/9/9/9/9/9/9/R2K5", True, id="chariot v two advisors"),
        pytest.param("2bakab2/9/9/9/9/9/9/9/9/R2K5", False, id="chariot v the full guard"),
        pytest.param("r3k4/9/9/9/9/9/9/9/4A4/1RBK1AB2", False, id="chariot v chariot"),
        pytest.param("3ak4/9/9/9/9/9/9/9/9/1N1K5", True, id="horse v advisor"),
        pytest.param("2b1k4/9/9/9/9/9/9/9/9/1N1K5", False, id="horse v elephant"),
        pytest.param("4k4/9/9/9/9/9/9/9/4A4/1C1K5", True, id="cannon and advisor"),
        pytest.param("4k4/9/9/9/9/9/9/9/9/1CBK5", False, id="cannon without an advisor"),
        pytest.param("4k4/9/9/9/P8/9/9/9/9/3K5", True, id="soldier"),
        pytest.param("3ak4/9/9/9/P8/9/9/9/9/3K5", False, id="soldier v advisor"),
        pytest.param("P3k4/9/9/9/9/9/9/9/9/3K5", False, id="soldier on the last rank"),
    ],
)
def test_dead_draws_are_known(fen, wins):
    hard = -term("Hard to win", fen)
    if wins:
        assert hard == 0 and score(fen) > 100
    else:
        assert 0 <= 5 * score(fen) < hard


def test_guards_alone_win_nothing():
    game = game_of("""
        . . . . k . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . B . . . .
        . . . . A . . . .
        . . B A K . . . .
    """)
    assert NAMED_EVALUATION(Board(game.position)) == 0
