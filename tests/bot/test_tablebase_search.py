import random

import pytest

from game.bot.board import Board
from game.bot.characters import character_at
from game.bot.encoding import decode
from game.bot.evaluation.terms import NAMED_EVALUATION
from game.bot.player import Budget, Player
from game.bot.search.alphabeta import AlphaBeta
from game.bot.search.memory import SearchMemory
from game.engine.request import MATE, MATE_BOUND, mate_in
from game.rules import Game, Side
from game.rules.history import COUNTED_CHECKS
from game.tablebases.best_moves import best_moves
from game.tablebases.lookup import verdict
from tests.diagrams import game_of, moves

HORSE_AND_ELEPHANTS = """
    . . b . k . b . .
    . . . . . . . . .
    . . . . . . . n .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . . K . . . . .
"""
HORSE_AGAINST_ADVISOR = "3ak4/9/9/9/9/9/9/9/9/1N1K5 w"
FORTRESS = "4k4/9/b3n4/9/2b6/7R1/9/9/9/4K4 w"


def player_of(level, lines=1):
    player = Player()
    player.play_as(character_at(level))
    player.seed, player.lines = 1, lines
    return player


@pytest.mark.parametrize("level", [7, 8])
@pytest.mark.parametrize(
    ("start", "moves"), [(game_of(HORSE_AND_ELEPHANTS), 21), (Game(HORSE_AGAINST_ADVISOR), 17)]
)
def test_a_strong_level_counts_down_to_the_mate_against_the_best_defence(level, start, moves):
    game, player, announced = start.copy(), player_of(level), []
    while not game.outcome():
        found = player.choose(game, Budget())
        announced.append(mate_in(found.score))
        game.play(decode(found.line[0]))
    assert announced[::2] == list(range(moves, 0, -1))
    assert announced[1::2] == list(range(1 - moves, 0))
    assert game.outcome().winner is Side.RED


def test_a_fortress_is_held_and_called_a_draw_by_both_sides():
    game, player = Game(FORTRESS), player_of(8)
    while len(game.moves) < 16 and not game.outcome():
        found = player.choose(game, Budget())
        game.play(decode(found.line[0]))
        assert found.score == 0 and verdict(game.position).winner is None
    assert "R" in game.fen(), "a draw is no reason to give the chariot away"


def test_a_low_level_does_not_know_the_tables():
    assert mate_in(player_of(5).choose(Game(HORSE_AGAINST_ADVISOR), Budget()).score) is None


def test_several_lines_are_ranked_by_their_exact_scores():
    game, found = game_of(HORSE_AND_ELEPHANTS), []
    player_of(8, lines=128).choose(game, Budget(analysing=True), report=found.append)
    assert [each.rank for each in found] == list(range(1, len(game.legal_moves()) + 1))
    assert [each.score for each in found] == sorted((each.score for each in found), reverse=True)
    for each in found:
        result = verdict(game.position.after(decode(each.line[0])))
        expected = {Side.RED: result.moves + 1, Side.BLACK: -result.moves, None: None}[
            result.winner
        ]
        if result.plies <= game.rules.move_limit - 2 * COUNTED_CHECKS - 1 or mate_in(each.score):
            assert mate_in(each.score) == expected
        else:  # checks might carry so long a win past the move limit
            assert each.score > 300


def test_only_the_allowed_moves_are_taken_from_a_table():
    game = game_of(HORSE_AND_ELEPHANTS)
    others = set(game.legal_moves()) - set(best_moves(game))
    found = player_of(8).choose(game, Budget(), allowed=others)
    assert decode(found.line[0]) in others and mate_in(found.score) != 21


def test_a_capture_into_a_won_ending_is_seen_with_its_whole_line():
    game = Game("3ak4/9/9/9/9/9/9/2p6/9/1N1K5 w")
    found = player_of(8).choose(game, Budget(nodes=300))
    assert len(found.line) == 2 * mate_in(found.score) - 1 > 20
    assert Game(game.fen(), map(decode, found.line)).outcome().winner is Side.RED


def test_no_mate_is_announced_that_the_move_limit_would_spoil():
    game = game_of(HORSE_AND_ELEPHANTS, quiet_plies=98)
    assert player_of(8).choose(game, Budget(nodes=500)).score == 0


# The table's quickest line takes the advisor in time, but Black can keep it and last out.
CUT_OFF = "5k3/4a4/8N/9/9/9/9/9/4K4/9 w - - {} 60"


def lines_of(player, game, budget):
    found = {}
    player.choose(game, budget, report=lambda each: found.update({each.rank: each}))
    return list(found.values())


def is_forced(game, winner, plies):
    """By the rules alone, whether `winner` mates within `plies`. The table only saves work."""
    if outcome := game.outcome():
        return outcome.winner is winner
    result = verdict(game.position)
    if result.winner is not winner or result.plies > plies:
        return False
    if game.quiet_plies() + plies <= game.rules.move_limit:
        return True
    results = (is_forced(game.after(move), winner, plies - 1) for move in game.legal_moves())
    return any(results) if game.position.turn is winner else all(results)


@pytest.mark.parametrize("level", [7, 8])
def test_a_tables_mate_that_the_defender_can_delay_past_the_limit_is_a_draw(level):
    assert player_of(level).choose(Game(CUT_OFF.format(94)), Budget(nodes=8000)).score == 0


def test_a_mate_past_the_limit_is_announced_if_a_capture_must_come_first():
    assert mate_in(player_of(8).choose(Game(CUT_OFF.format(89)), Budget(nodes=1)).score) == 7


@pytest.mark.parametrize("count", range(84, 100, 3))
@pytest.mark.parametrize("played", ["", "i7g6"])
def test_near_the_limit_every_line_that_claims_a_mate_has_one(count, played):
    game = Game(CUT_OFF.format(count), moves(played))
    found = lines_of(player_of(8, lines=3), game, Budget(nodes=600))
    assert [each.score for each in found] == sorted((each.score for each in found), reverse=True)
    assert count > 84 or played or mate_in(found[0].score)
    for each in filter(lambda each: mate_in(each.score), found):
        assert is_forced(game.after(decode(each.line[0])), Side.RED, MATE - abs(each.score) - 1)


def test_a_tables_mate_is_not_played_for_through_a_third_repetition():
    game = Game("3k5/9/9/7N1/9/9/9/4K4/9/9 w", moves("e2f2 d9d8 f2e2 d8d9 e2f2 d9d8"))
    assert best_moves(game) == moves("f2e2")  # and then d8d9 draws
    found = player_of(8).choose(game, Budget(nodes=3000))
    assert [decode(found.line[0])] != moves("f2e2") and mate_in(found.score) > 2


def test_a_mate_remembered_from_far_off_the_limit_is_not_believed_near_it():
    memory = SearchMemory()

    def mates(count, depth):
        board = Board.of(Game(f"4k4/9/R8/8R/9/9/9/9/9/3K5 w - - {count} 60"))
        tree = AlphaBeta(board, NAMED_EVALUATION, memory, {})
        return tree.search(depth, MATE_BOUND - 1, MATE_BOUND, 1) >= MATE_BOUND

    assert mates(0, depth=5) and mates(90, depth=1) and not mates(98, depth=1)


@pytest.mark.parametrize("level", [1, 8])
@pytest.mark.parametrize(
    "fen",
    [
        "3aka3/9/4b4/9/9/9/9/9/R8/1R1K5 w",
        "4k4/4a4/9/9/8p/9/9/2N6/9/R2K5 w",
    ],
)
def test_an_announced_mate_is_never_forgotten_however_little_time_is_left(fen, level):
    player = player_of(level)
    first = player.choose(Game(fen), Budget(nodes=25_000))
    assert mate_in(first.score) >= 4 and verdict(Game(fen).position) is None
    for seed in range(12):
        game, found, chance = Game(fen), first, random.Random(seed)
        while not (game := game.after(decode(found.line[0]))).outcome():
            game.play(chance.choice(game.legal_moves()))
            promised, found = mate_in(found.score), player.choose(game, Budget(nodes=1))
            assert 0 < mate_in(found.score) < promised
        assert not Board(game.position).legal_moves()
