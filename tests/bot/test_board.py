import copy

import pytest

from game.bot.board import Board
from game.bot.encoding import MOVES, NOWHERE, decode, encode
from game.rules import Game
from game.rules.moves import in_check
from tests.diagrams import moves, random_game


def state(board):
    return vars(board) | {"points": list(map(sorted, board.points)), "keys": [], "past": []}


@pytest.mark.parametrize("seed", range(8))
def test_the_board_agrees_with_the_rules_along_a_game(seed):
    game = random_game(seed, plies=160)
    board = Board(game.positions[0])
    for ply, move in enumerate(game.moves):
        now = game.copy(ply)
        assert sorted(map(decode, board.legal_moves())) == sorted(now.legal_moves())
        assert (board.checker != NOWHERE) == in_check(now.position)
        assert state(board) == state(Board(now.position)) | {"quiet": board.quiet}
        assert board.push(encode(move))
    for _ in game.moves:
        board.pop()
    assert state(board) == state(Board(game.positions[0]))


@pytest.mark.parametrize("seed", range(4))
def test_a_remembered_move_is_recognised_exactly_when_it_can_be_played(seed):
    board = Board(random_game(seed, plies=40).position)
    assert set(filter(board.is_quiet_move, MOVES)) == set(board.quiet_moves())


def test_a_pass_is_taken_back():
    board = Board(Game().position)
    before = copy.deepcopy(vars(board), {id(board.tables): board.tables})  # those never change
    board.push_pass()
    assert board.key == Board(Game().position.with_turn(Game().position.turn.opponent)).key
    board.pop()
    assert vars(board) == before


def test_the_board_remembers_the_game_since_its_last_capture():
    board = Board.of(Game(moves=moves("h2h9 i9h9 a0a1 a9a8 a1a0 a8a9")))
    assert board.quiet == 4 and board.keys.count(board.key) == 1 and len(board.keys) == 4
