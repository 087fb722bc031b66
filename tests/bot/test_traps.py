import pytest

from game.bot.board import Board
from game.bot.encoding import decode, encode
from game.bot.search.traps import checking_moves, mates_by_checks, moves_avoiding_trap
from game.rules import Game, Side
from game.rules.moves import in_check
from tests.diagrams import game_of, moves, random_game
from tools.tuning.fixed_lines import LineSearch, wins
from tools.tuning.sparring import contestant

DOUBLE_CANNONS = "b2e2 e2e6 h2h4 h4e4"
HOLLOW_CANNON = """
    r n b a k a b n r
    . . . . . . . . .
    . c . . . . . c .
    p . . . C . . . p
    . . p . . . p . .
    . . . . . . . C .
    P . P . P . P . P
    . . . . . . . . .
    . . . . . . . . .
    R N B A K A B N R
"""


@pytest.mark.parametrize("bot", ["2", "3", "700", "900"])
@pytest.mark.parametrize(
    ("side", "line"),
    [
        (Side.RED, DOUBLE_CANNONS),
        (Side.RED, "h2e2 e2e6 b2b4 b4e4"),
        (Side.RED, "b2b4 h2e2 e2e6 b4e4"),
        (Side.RED, "b2e2 e2e6 h2h6 e6e4 h6e6"),
        (Side.BLACK, "h7e7 e7e3 e3e5 b7b3 b3e3"),
        (Side.BLACK, "h7h3 h3e3 b7b5 b5e5 h9g7 e5g5 g5g0"),
    ],
)
def test_known_lines_do_not_beat_a_character_or_the_rival_above_level_1(bot, side, line):
    assert wins(bot, side, moves(line), range(5)) == 0


def test_the_search_for_lines_finds_one_that_beats_level_1():
    best, *_ = LineSearch("1", Side.RED, games=8, seed=1).best_lines(4, width=3, known=[])
    assert wins("1", Side.RED, best, range(100, 130)) >= 3


def test_every_check_is_found():
    for position in (p for seed in range(3) for p in random_game(seed, 200).positions[::3]):
        board = Board(position)
        checks = {m for m in board.legal_moves() if in_check(position.after(decode(m)))}
        assert set(checking_moves(board)) == checks


def test_a_mate_is_counted_in_checks():
    board = Board.of(
        game_of("""
            . . . . k . . . .
            . . . . . . . . .
            R . . . . . . . .
            . . . . . . . . R
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . K . . . . .
        """)
    )
    assert [mates_by_checks(board, checks) for checks in (0, 1, 3)] == [False, False, True]


def test_only_a_move_that_walks_into_a_mate_is_changed():
    board = Board.of(game_of(HOLLOW_CANNON, "b"))
    careless, careful = map(encode, moves("a6a5 e9e8"))
    safer = moves_avoiding_trap(board, careless, board.legal_moves())
    assert careful in safer and careless not in safer
    assert moves_avoiding_trap(board, careful, board.legal_moves()) == []


@pytest.mark.parametrize(("move_number", "overlooks"), [(12, False), (13, True)])
def test_after_the_opening_a_weak_level_can_still_overlook_a_mate(move_number, overlooks):
    game = Game(f"{game_of(HOLLOW_CANNON, 'b').fen().rpartition(' ')[0]} {move_number}")
    replies = {contestant("2", seed).move(game) for seed in range(12)}
    assert any(mates_by_checks(Board.of(game.after(move)), 1) for move in replies) == overlooks
