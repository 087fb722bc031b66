import pytest

from game.bot.characters import character_at
from game.bot.encoding import decode
from game.bot.player import Budget, Player
from game.engine.request import MATE, mate_in, mate_score
from game.rules import Game, Reason
from tests.diagrams import game_of, moves, random_game

TWO_CHARIOTS = """
    . . . . k . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . p
    . . . . . . . . .
    . . . . . . . . .
    . R . . . . . . .
    R . . . . . . . .
    . . . K . . . . .
"""


def think(game, **budget):
    player = Player()
    player.use_book = False
    return player.choose(game, Budget(**budget))


def after_line(game, result):
    return Game(game.fen(), map(decode, result.line))


def test_the_shortest_mate_is_played_and_its_line_reaches_the_end():
    game = game_of(TWO_CHARIOTS)
    result = think(game, nodes=50_000)
    assert mate_in(result.score) == 2 and result.nodes < 50_000
    assert len(result.line) == 3 and after_line(game, result).outcome().score == "1-0"


def test_leaving_no_legal_move_wins():
    game = game_of("""
        . . . k . . . . .
        . . . . . . . . .
        . . . P . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . K . . .
    """)
    result = think(game, depth=4)
    assert result.score == MATE - 1
    assert after_line(game, result).outcome().reason is Reason.STALEMATE


def test_a_free_piece_is_taken_and_a_poisoned_one_is_not():
    diagram = """
        . . b a k a b . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        {} . . . . . n . .
        . . . . . . . . .
        P . . . . . . . P
        . . . . . . R . .
        . . . . A . . . .
        . . . A K . . . .
    """
    assert [decode(think(game_of(diagram.format(".")), depth=1).line[0])] == moves("g2g5")
    assert [decode(think(game_of(diagram.format("r")), depth=1).line[0])] != moves("g2g5")


def test_the_move_limit_is_seen_coming():
    assert think(game_of(TWO_CHARIOTS, quiet_plies=98), depth=4).score == 0
    assert mate_in(think(game_of(TWO_CHARIOTS, quiet_plies=97), depth=5).score) == 2


def test_a_repetition_is_avoided_when_ahead_and_sought_when_behind():
    fen = "1nbakabn1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"
    ahead = Game(f"{fen} b", moves("b9c7 b0c2 c7b9 c2b0 b9c7 b0c2 c7b9"))
    assert not ahead.after(decode(think(ahead, depth=3).line[0])).outcome()
    behind = Game(f"{fen} w", moves("b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0"))
    assert after_line(Game(behind.fen()), think(behind, depth=3)).moves[:1] == moves("c7b9")


def test_a_node_budget_is_kept_and_repeats_exactly():
    game = random_game(1, plies=20)
    first = think(game, nodes=3000)
    assert first == think(game, nodes=3000) and 3000 <= first.nodes < 3100


def test_a_search_that_is_stopped_at_once_still_gives_a_move():
    result = Player().choose(random_game(2, plies=30), Budget(depth=30), stopped=lambda: True)
    assert decode(result.line[0]) in random_game(2, plies=30).legal_moves()


@pytest.mark.parametrize("moves_to_mate", [1, 2, 30, -1, -7])
def test_mate_scores_read_back(moves_to_mate):
    assert mate_in(mate_score(moves_to_mate)) == moves_to_mate


@pytest.mark.parametrize("level", range(2, 8))
def test_a_whim_leaves_the_line_legal_when_some_moves_walk_into_mate(level):
    game = Game("4k4/4a4/R8/5r3/9/9/9/4BA3/2n6/5KB2 b - - 42 80")
    for seed in (1, 2):
        player, found = Player(), []
        player.play_as(character_at(level))
        player.seed = seed
        found.append(player.choose(game, Budget(), report=found.append))
        assert all(after_line(game, each).moves for each in found)
