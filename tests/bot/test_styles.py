import random

import pytest

from game.bot.board import Board
from game.bot.characters import character_at, characters
from game.bot.encoding import decode
from game.bot.evaluation.style import style_bonuses
from game.bot.player import Budget, Player
from game.openings.favourites import favourite_move
from game.openings.mirror import mirror_move
from game.rules import Game, Kind
from tests.diagrams import game_of, moves

STYLED = [character for character in characters() if character.style]
each_style = pytest.mark.parametrize("character", STYLED, ids=lambda character: character.id)
QUIET = Game(moves=moves("h0g2 h9g7 b0c2 b9c7 i0i1 i9i8 g3g4 c6c5"))


def result(character, game, seed=1, book=False, plain=False, analysing=False):
    player = Player()
    player.play_as(character)
    player.seed, player.use_book = seed, book
    if plain:
        player.style = None
    return player.choose(game, Budget(depth=2, analysing=analysing))


def choice(*arguments, **options):
    return decode(result(*arguments, **options).line[0])


def test_the_first_and_last_levels_are_plain_and_the_first_seven_evenly_spaced():
    assert [character.level for character in STYLED] == [2, 3, 4, 5, 6, 7]
    assert [character.elo for character in characters()[:7]] == list(range(600, 2401, 300))


@pytest.mark.parametrize(
    ("level", "kind"), [(2, Kind.SOLDIER), (4, Kind.HORSE), (5, Kind.CANNON), (6, Kind.CHARIOT)]
)
def test_a_character_reaches_for_its_own_piece(level, kind):
    def count(plain):
        games = [QUIET.copy(plies) for plies in range(9)]
        chosen = [(game, choice(character_at(level), game, plain=plain)) for game in games]
        return sum(game.position.board[move.origin].kind is kind for game, move in chosen)

    assert count(plain=False) >= count(plain=True) + 3


def test_the_warden_likes_to_stay_home_and_the_commander_to_close_in():
    game = game_of("""
        . . . a k a . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . R . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . A . . . .
        . . . A K . . . .
    """)
    board = Board.of(game)
    forward, back = moves("c4c8 c4c1")
    for level, liked, disliked in ((3, back, forward), (7, forward, back)):
        found = style_bonuses(character_at(level).style, board, board.legal_moves())
        by_move = {decode(move): bonus for move, bonus in found.items()}
        assert by_move[liked] > 0 > by_move[disliked]


@each_style
def test_no_taste_is_worth_a_chariot(character):
    game = Game(moves=moves("a0a1 i9i8 a1d1 i8d8"))
    assert {choice(character, game, seed, book=True) for seed in (1, 2, 3)} == set(moves("d1d8"))


def test_a_style_is_set_aside_in_a_game_that_is_going_nowhere():
    stale = Game(QUIET.fen().replace(" 8 5", " 30 40"))
    for seed in (1, 2, 3):
        assert choice(character_at(2), stale, seed) == choice(
            character_at(2), stale, seed, plain=True
        )


@each_style
def test_analysis_has_no_style(character):
    assert result(character, QUIET, analysing=True) == result(
        character_at(8), QUIET, analysing=True
    )


@each_style
def test_every_favourite_opening_can_be_played_out_by_either_side(character):
    for set_up in character.style.openings:
        for opening, waiting in (("", "a9a8 a8a9"), ("a0a1", "a1a0 a0a1")):
            game = Game(moves=moves(opening))
            for reply in (moves(waiting) * 3)[: len(set_up)]:
                game.play(favourite_move(game, [set_up], random.Random(1)))
                game.play(reply)
            assert favourite_move(game, [set_up], random.Random(1)) is None


def test_the_warden_opens_with_its_wall_on_either_wing():
    wall = moves("g0e2 f0e1")
    first = {choice(character_at(3), Game(), seed, book=True) for seed in range(1, 21)}
    assert first == {*wall, *map(mirror_move, wall)}


@pytest.mark.parametrize(
    "game",
    [
        Game(moves=moves("h2h9 i9h9")),
        Game("1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"),
    ],
    ids=["after a capture", "from another position"],
)
def test_favourite_openings_are_for_the_quiet_start_of_a_whole_game(game):
    assert favourite_move(game, [moves("c3c4")], random.Random(1)) is None
