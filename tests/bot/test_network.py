import pytest

from game.bot.board import Board
from game.bot.encoding import decode, encode
from game.bot.evaluation import network
from game.bot.evaluation.network import XIANGQI_NETWORK, network_evaluation, read_network
from game.bot.evaluation.terms import NAMED_EVALUATION
from game.bot.player import Budget, Player
from game.bot.protocol.server import Session
from game.bot.search.memory import SearchMemory
from game.rules import START_FEN, Game, Piece, Position
from tests.diagrams import random_game


def score(fen):
    return network_evaluation()(Board(Game(fen).position))


@pytest.mark.parametrize("evaluation", [network_evaluation, lambda: NAMED_EVALUATION])
def test_the_total_kept_along_a_game_is_that_of_each_position(evaluation):
    game, values = random_game(3, plies=200), evaluation().values
    board = Board(game.positions[0])
    board.keep_total(values)
    for move in game.moves:
        board.push(encode(move))
        assert board.total == board.total_of(values)
    for _ in game.moves:
        board.pop()
        assert board.total == board.total_of(values)


def test_neither_colour_is_favoured():
    for position in random_game(1, plies=200).positions[::5]:
        pieces = (each and Piece(each.side.opponent, each.kind) for each in position.board[::-1])
        swapped = Position(tuple(pieces), position.turn.opponent)
        assert network_evaluation()(Board(position)) == network_evaluation()(Board(swapped))


def test_the_start_is_level_and_each_odds_counts_for_more_than_the_last():
    ranks = ("rnbakabnr", "rn1akabnr", "r1bakabnr", "1nbakabnr", "1nbakabn1", "4k4")
    scores = [score(START_FEN.replace("rnbakabnr", rank)) for rank in ranks]
    assert abs(scores[0]) < 60 and 700 < scores[3] < 1300 and scores == sorted(scores)


def test_the_greatest_lead_does_not_wrap_around():
    fen = "3k5/9/PP2P2PP/9/9/9/9/1C5C1/9/RNBAKABNR"
    assert score(f"{fen} w") > 2500 and score(f"{fen} b") < -2500


@pytest.mark.parametrize(("side", "horse"), [(0, "c2"), (1, "g7")])
def test_the_policy_first_moves_a_horse_that_a_soldier_attacks(side, horse):
    fen = [
        "r1bakabnr/9/1cn4c1/p3p1p1p/9/9/P1p1P1P1P/2N1C2C1/9/R1BAKABNR w",
        "rnbakab1r/9/1c2c1n2/p1p1p1P1p/9/9/P1P1P3P/1C4NC1/9/RNBAKAB1R b",
    ][side]
    board = Board(Game(fen).position)
    moves, _ = SearchMemory().likeliest(board, board.quiet_moves(), network_evaluation().policy)
    assert decode(moves[0]).iccs().startswith(horse)


def test_the_weights_are_under_a_megabyte():
    assert XIANGQI_NETWORK.path.stat().st_size < 1_000_000


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-9],
        lambda data: b"",
        lambda data: data.replace(b"network 2", b"network 3"),
        lambda data: data[:999] + bytes(9) + data[1008:],
    ],
)
def test_damaged_weights_are_refused(damage, tmp_path):
    file = XIANGQI_NETWORK._replace(path=tmp_path / "network.bin")
    file.path.write_bytes(damage(XIANGQI_NETWORK.path.read_bytes()))
    with pytest.raises(ValueError, match=r"network\.bin is damaged"):
        read_network(file)


def test_an_engine_without_its_weights_says_so_and_still_plays_the_lower_levels(
    monkeypatch, tmp_path
):
    missing = XIANGQI_NETWORK._replace(path=tmp_path / "network.bin")
    monkeypatch.setattr(network, "XIANGQI_NETWORK", missing)
    network_evaluation.cache_clear()
    said = []
    Session(["go depth 1", "setoption Level 3", "go depth 1"], said.append).run()
    assert "network.bin cannot be read" in said[0] and said[1] == "nobestmove"
    assert said[-1].startswith("bestmove")


def test_a_change_of_level_forgets_the_other_evaluations_scores():
    game, fresh, used = random_game(5, plies=24), Player(), Player()
    used.choose(game, Budget(depth=4))
    for player in (fresh, used):
        player.play_at(2100)
        player.seed = 1
    assert fresh.choose(game, Budget(depth=3)) == used.choose(game, Budget(depth=3))
