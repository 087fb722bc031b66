import pytest

from game import language
from game.records import Notation
from game.records.notation.moves import Plain, write_listed_move
from game.rules import Game, Move
from tests.diagrams import game_of, random_game

CROWDED = """
    . . . k . . . . .
    . . . . . . . . .
    . c . . . . . . .
    . . . . . . . . .
    . R . . . c . . R
    . . . . . . . . .
    . . . . . . . . p
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . N . .
"""


def in_words(position, move):
    return write_listed_move(position, move, Plain.WORDS, traditional=False)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("g0h2", "Horse to h2"),
        ("b5b4", "Chariot to b4"),
        ("i5i3", "Chariot takes soldier on i3"),
        ("b5b7", "Chariot takes cannon on b7"),
        ("i5f5", "Chariot i5 takes cannon on f5"),
    ],
)
def test_the_target_is_always_named_and_the_origin_where_it_is_needed(move, words):
    assert in_words(game_of(CROWDED).position, Move.from_iccs(move)) == words


def test_two_pieces_that_reach_a_point_are_told_apart():
    assert in_words(Game().position, Move.from_iccs("h2e2")) == "Cannon h2 to e2"


def test_no_two_legal_moves_read_alike():
    game = random_game(3, plies=40)
    for ply in range(0, len(game.moves), 3):
        place = Game(moves=game.moves[:ply])
        legal = place.legal_moves()
        assert len({in_words(place.position, move) for move in legal}) == len(legal)


@pytest.mark.parametrize(("code", "words"), [("zh-Hans", "车吃 i3 的卒"), ("vi", "Xe ăn Tốt ở i3")])
def test_the_words_are_translated(code, words):
    language.use(code)
    assert in_words(game_of(CROWDED).position, Move.from_iccs("i5i3")) == words


def test_the_public_notations_are_only_those_that_read_back():
    assert list(Notation) == ["wxf", "chinese", "iccs", "vietnamese"]


@pytest.mark.parametrize("code", language.codes())
def test_a_point_keeps_its_small_letter_at_the_start_too(code):
    language.use(code)
    assert "h2" in in_words(Game().position, Move.from_iccs("h2e2"))
