from game.rules import Game, Move, Outcome, Reason, Side
from game.tablebases.best_moves import best_moves, game_verdict, move_verdicts
from game.tablebases.lookup import DRAWN, TablebaseResult, verdict
from tests.diagrams import game_of, moves

HORSE_AND_ADVISOR = """
    . . . . k . . . .
    . . . . a . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . N . K . . . . .
"""
LOOSE_HORSE = """
    . . . . k . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    n . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . . K . . . . .
"""
ENDLESS_CHECKS = """
    . . . . . . . . .
    . . . . k . . . .
    . . . . b . . . .
    . . . . . . . . .
    . . . . . . R . .
    . . . . . . . . .
    . . . n . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""
FULL_GUARD = """
    . . b a k . . . .
    . . . . a . . . .
    . . . . b . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . . . K . . . .
"""
BARE_GENERAL = "3k5/9/9/9/9/9/9/9/9/R3K4 w - - {} 1"


def played_out(game):
    while not game.outcome():
        game.play(best_moves(game)[0])
    return game.outcome()


def test_without_a_table_there_is_no_advice():
    assert (move_verdicts(Game()), game_verdict(Game()), best_moves(Game())) == (None, None, [])


def test_best_play_takes_as_long_as_was_said():
    game = game_of(HORSE_AND_ADVISOR)
    result = game_verdict(game)
    assert set(move_verdicts(game)) == set(game.legal_moves())
    assert {move_verdicts(game)[move] for move in best_moves(game)} == {result}
    assert TablebaseResult(played_out(game).winner, len(game.moves)) == result
    assert (move_verdicts(game), best_moves(game)) == ({}, [])


def test_a_draw_is_held():
    assert played_out(game_of(FULL_GUARD)).winner is None


def test_a_defence_by_checks_alone_is_lost():
    game = game_of(ENDLESS_CHECKS, "b", "d3c1 e0e1 c1d3 e1e0 d3c1 e0e1 c1d3")
    assert verdict(game.position).winner is Side.RED
    assert move_verdicts(game)[Move.from_iccs("e1e0")] == TablebaseResult(Side.RED, 1)
    assert played_out(game) == Outcome(Side.RED, Reason.PERPETUAL_CHECK)


def test_a_third_repetition_throws_a_win_away():
    game = game_of(HORSE_AND_ADVISOR, "b", "e9f9 b0c2 f9e9 c2b0 e9f9 b0c2 f9e9")
    assert verdict(game.position.after(Move.from_iccs("c2b0"))).winner is Side.RED
    assert move_verdicts(game)[Move.from_iccs("c2b0")] == DRAWN


def test_a_draw_is_not_held_by_repeating_a_check():
    game = Game("2bak4/4a4/4b4/9/9/9/9/9/9/4K3R w", moves("i0i9 e8f9 i9i8 f9e8"))
    check = Move.from_iccs("i8i9")
    assert move_verdicts(game)[check] == DRAWN
    assert best_moves(game) and check not in best_moves(game)


def test_a_mate_on_the_last_ply_of_the_limit_counts():
    plies = verdict(Game(BARE_GENERAL.format(0)).position).plies
    assert game_verdict(Game(BARE_GENERAL.format(100 - plies))) == TablebaseResult(Side.RED, plies)
    assert game_verdict(Game(BARE_GENERAL.format(101 - plies))) is None


def test_a_capture_starts_the_count_again():
    game = game_of(LOOSE_HORSE, quiet_plies=99)
    assert game_verdict(game).winner is Side.RED
    assert best_moves(game) == moves("a0a5")
    assert move_verdicts(game)[Move.from_iccs("a0a1")] == DRAWN


def test_a_win_that_is_too_far_from_the_next_capture_is_not_promised():
    assert game_verdict(game_of(HORSE_AND_ADVISOR, quiet_plies=95)) is None
    assert game_verdict(game_of(FULL_GUARD, quiet_plies=95)) == DRAWN
