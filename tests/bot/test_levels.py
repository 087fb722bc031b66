import random
from functools import partial
from itertools import count, pairwise
from types import SimpleNamespace

import pytest

from game.bot import Engine
from game.bot import player as player_module
from game.bot.board import Board
from game.bot.characters import character_at
from game.bot.encoding import decode
from game.bot.player import Budget, Player
from game.bot.search.alphabeta import POLL_NODES
from game.bot.search.hasty_move import hasty_move
from game.bot.strength import HIGHEST_ELO, LOWEST_ELO, NETWORK_FROM, NETWORK_SHARE, strength_at
from game.engine.request import time_for_move
from game.rules import START_FEN, Game, Rules, Side
from tests.diagrams import game_of, moves, random_game

OWN_BUDGET = Budget()


def player_of(number, seed=1, book=False):
    player = Player()
    player.play_as(character_at(number))
    player.seed, player.use_book = seed, book
    return player


def choice(player, game, budget=OWN_BUDGET):
    return decode(player.choose(game, budget).line[0])


def glances(game, tries=30):
    board, chance = Board.of(game), random.Random(1)
    whims = ({move: chance.randrange(80) for move in board.legal_moves()} for _ in range(tries))
    return {decode(hasty_move(board, bias, chance)) for bias in whims}


def test_each_notch_of_the_dial_looks_further_or_errs_less_than_the_one_below():
    for lower, higher in pairwise(map(strength_at, range(LOWEST_ELO, HIGHEST_ELO + 1, 5))):
        assert lower[1:] != higher[1:]
        assert lower.nodes <= higher.nodes or lower.elo < NETWORK_FROM <= higher.elo
        assert lower.network_nodes < higher.network_nodes or lower.elo < NETWORK_FROM
        assert lower.book_plies <= higher.book_plies
        assert lower.noise >= higher.noise and lower.haste >= higher.haste


@pytest.mark.parametrize("number", [1, 4, 8])
def test_games_vary_and_a_seed_repeats_them(number):
    def opening(seed):
        player, game = player_of(number, seed, book=True), Game()
        for _ in range(4):
            game.play(choice(player, game, Budget(nodes=100)))
        return tuple(game.moves)

    assert opening(1) == opening(1) and len({opening(seed) for seed in range(1, 13)}) > 3


@pytest.mark.parametrize("budget", [Budget(), Budget(movetime_ms=9999), Budget(clock_ms=9999)])
def test_spare_time_does_not_make_a_level_stronger(budget):
    result = player_of(4).choose(Game(), budget)
    assert 0 <= result.nodes - player_of(4).strength.nodes < 100


def test_the_network_needs_fewer_nodes_but_the_top_level_has_them_all():
    player, strength = player_of(8), strength_at(NETWORK_FROM)
    assert player.strength.network_nodes == player.strength.nodes
    player.play_at(NETWORK_FROM)
    assert player.choose(Game(), OWN_BUDGET).nodes == pytest.approx(
        strength.nodes * NETWORK_SHARE, abs=99
    )
    changed = Game(rules=Rules.from_text("red horse +unblockable"))
    assert player.choose(changed, OWN_BUDGET).nodes == pytest.approx(strength.nodes, abs=99)


def test_the_top_level_thinks_for_its_whole_share_of_the_clock(monkeypatch):
    seconds = count()  # each look at the time takes one
    monkeypatch.setattr(player_module, "time", SimpleNamespace(monotonic=seconds.__next__))
    top = player_of(8)
    top.strength = top.strength._replace(nodes=100)
    top.choose(Game(), Budget(clock_ms=20_000))
    assert next(seconds) == 21
    top.choose(Game(), Budget())
    assert next(seconds) <= 22 + 4  # without a clock, it is cut off within 3 s


@pytest.mark.parametrize("fen", [START_FEN, "2b1k1b2/9/7n1/9/9/9/9/9/9/R2K5 w"])
def test_in_a_hurry_it_does_nothing_that_cannot_be_cut_short(monkeypatch, fen):
    for slow in ("moves_avoiding_trap", "tablebase_results", "extend_to_mate"):
        monkeypatch.delattr(player_module, slow)
    last_second = Budget(clock_ms=time_for_move(1000, 0))
    assert choice(player_of(8), Game(fen), last_second) in Game(fen).legal_moves()


def test_in_a_hurry_it_still_wins_an_ending_that_a_table_holds():
    game, hurried, calm = Game("3ak4/4a4/9/9/9/9/9/9/9/R2K5 w"), player_of(8), player_of(8)
    while not game.outcome():
        game.play(choice(hurried, game, Budget(clock_ms=1)))
        if not game.outcome():
            game.play(choice(calm, game, Budget(depth=1)))
    assert game.outcome().winner is Side.RED


@pytest.mark.parametrize("start", [partial(Engine.built_in, 1), partial(Engine.at_elo, 600)])
def test_the_first_level_holds_the_scale_in_place(start):
    """Every rating is measured from it, so its moves must not drift."""
    known = moves("h2e2 h7e7 b2b9 a9b9 e2e6 e7e3 e6e5 g6g5 a0a2 c6c5 a2f2 e3i3 i0i3 h9g7 f0e1 b7b4")
    game = Game(moves=known[:2])  # past its book
    with start(seed=1) as engine:
        for _ in known[2:]:
            engine.ask(game)
            game.play(engine.wait().move)
    assert game.moves == known


@pytest.mark.parametrize("elo", [LOWEST_ELO - 1, HIGHEST_ELO + 1])
def test_the_dial_has_ends(elo):
    with pytest.raises(ValueError, match=f"not {elo}"):
        Engine.at_elo(elo)
    assert f"from {LOWEST_ELO} to {HIGHEST_ELO}" in Engine.at_elo.__doc__


def test_a_move_that_is_asked_about_gets_a_full_search():
    polls = iter(range(6000 // POLL_NODES))
    result = player_of(8).choose(
        Game(), Budget(movetime_ms=99_999), moves("h2e2"), lambda: next(polls, None) is None
    )
    assert result.nodes > 5000


def test_a_glance_grabs_a_poisoned_piece():
    game = game_of("""
        . . . a k a . . .
        . . . . . . . . .
        . . . . . . . . .
        r . . . . . p . .
        . . . . . . . . .
        . . . . . N . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . A . . . .
        . . . A K . . . .
    """)
    assert set(moves("f4g6")) <= glances(game)


def test_a_glance_never_offers_a_chariot_for_nothing():
    game = game_of("""
        . . . a k a . . .
        . . . . . . . . .
        . . . . . . . . .
        r . . . . . p . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . R . .
        . . . . A . . . .
        . . . A K . . . .
    """)
    assert not set(moves("g2g6 g2g5 g2a2")) & glances(game)


@pytest.mark.parametrize(
    "fen", ["2b1kab2/4a4/2n6/9/9/9/9/2N6/9/R2AKA2R w", "3aka3/9/9/9/9/9/9/9/9/R2K5 w"]
)
def test_the_lowest_level_ends_a_won_game(fen):
    game, player, defender = Game(fen), player_of(1), player_of(4)
    while not game.outcome():
        game.play(choice(defender if len(game.moves) % 2 else player, game))
    assert game.outcome().winner is Side.RED


@pytest.mark.parametrize("number", [1, 2, 3])
def test_low_levels_play_legal_moves_anywhere(number):
    player, game = player_of(number), random_game(number, plies=120)
    for ply in range(0, len(game.moves), 9):
        assert choice(player, game.copy(ply), Budget(nodes=50)) in game.copy(ply).legal_moves()
