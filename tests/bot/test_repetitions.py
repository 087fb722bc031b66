"""The bot never loses by perpetual check or chase while it has another move."""

import pytest

from game.bot.board import Board
from game.bot.characters import characters
from game.bot.encoding import decode
from game.bot.player import Budget, Player
from game.bot.search.repetitions import safest_moves
from game.rules import Move, Reason
from tests.diagrams import game_of, moves

# Red is far behind, so a repetition is just what a search would like.
CHECKING = """
    . . . . k . . . .
    R . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . r .
    . . . . . . . . r
    . . . . . . . . .
    . . . K . . . . .
"""
CHASING = """
    . . . a k a b . .
    . . . . . . . . .
    . c . . . . . . .
    . . . . . . . . .
    R . . . . . . . .
    . . . . . . . . .
    . . . . . . p . .
    . . . . B . . . r
    . . . . A . . . .
    . . . A K . . . .
"""
CHECKS = "a8a9 e9e8 a9a8 e8e9 "
CHASES = "a5b5 b7a7 b5a5 a7b7 "


def choice(game, character, seed):
    player = Player()
    player.play_as(character)
    player.seed = seed
    return decode(player.choose(game, Budget(nodes=min(player.strength.nodes, 1500))).line[0])


def fatal(game, move):
    """Whether `move` loses by a foul, at once or after some reply."""
    after = game.after(move)
    ends = [after] if after.outcome() else map(after.after, after.legal_moves())
    fouls = {(after.position.turn, r) for r in (Reason.PERPETUAL_CHECK, Reason.PERPETUAL_CHASE)}
    return any(end.outcome() in fouls for end in ends if end.occurrences() > 2)


GAMES = {
    "a check that the reply makes the third": (CHECKING, CHECKS + "a8a9 e9e8", "a9a8"),
    "a chase that the reply makes the third": (CHASING, CHASES + "a5b5 b7a7", "b5a5"),
    "a check that is the third": (
        CHECKING,
        "a8a7 i2i3 a7a9 e9e8" + " a9a8 e8e9 a8a9 e9e8" + " a9a8 e8e9",
        "a8a9",
    ),
    "a chase that is the third": (
        CHASING,
        "a5c5 g3f3 c5b5 b7a7 b5a5 a7b7 " + "a5b5 b7a7 b5a5 a7b7",
        "a5b5",
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_exactly_the_fatal_move_is_screened_out(name):
    diagram, played, text = GAMES[name]
    game = game_of(diagram, played=played)
    assert not game.outcome()
    assert [move for move in game.legal_moves() if fatal(game, move)] == moves(text)
    board = Board.of(game)
    safe, _ = safest_moves(game, board, board.legal_moves())
    assert set(game.legal_moves()) - set(map(decode, safe)) == set(moves(text))


@pytest.mark.parametrize("character", characters(), ids=lambda character: character.id)
@pytest.mark.parametrize("name", GAMES)
def test_no_level_plays_it(name, character):
    diagram, played, text = GAMES[name]
    game = game_of(diagram, played=played)
    assert Move.from_iccs(text) not in {choice(game, character, seed) for seed in (1, 2)}


def test_it_is_played_when_nothing_else_is_allowed():
    diagram, played, text = GAMES["a check that is the third"]
    result = Player().choose(game_of(diagram, played=played), Budget(depth=2), moves(text))
    assert [decode(result.line[0])] == moves(text) and result.score < -10_000


def test_the_bot_claims_the_win_when_its_opponent_has_fouled():
    game = game_of(CHASING, played=CHASES + "a5b5 b7a7 b5a5")
    assert game.after(choice(game, characters()[-1], 1)).outcome().reason is Reason.PERPETUAL_CHASE
