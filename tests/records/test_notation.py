import random

import pytest

from game.records import Notation, read_move, write_move
from game.records.errors import AmbiguousMoveError, IllegalMoveTextError, UnreadableMoveError
from game.records.notation.moves import read_typed_move, write_listed_move
from game.rules import Game, Move, Piece, Position, PositionError
from game.rules.fen import write_fen
from game.rules.points import half_turned
from tests.diagrams import game_of, random_game

START = Game().position
DOUBLED = """
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . R .
    . . . . . . . . .
    . . B . . . . . .
    . N . . . . . R .
    . . . . . . . . .
    . N . . . . . . .
    . . B . K . . . .
"""
THREE_SOLDIERS = """
    . . . k . . . . .
    . . . . . . . . .
    . . P . . . . . .
    . . P . . . P . .
    . . P . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""
TWO_FILES = """
    . . . k . . . . .
    . . . . . . . . .
    . . P . . . P . .
    . . . . . . . . P
    . . P . . . P . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""
FIVE_SOLDIERS = """
    . . P . . k . . .
    . . P . . . . . .
    . . P . . . . . .
    . . P . . . . . .
    . . P . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""


def for_black(position, move):
    board = [p and Piece(p.side.opponent, p.kind) for p in reversed(position.board)]
    return Position(tuple(board), position.turn.opponent), Move(*map(half_turned, move))


@pytest.mark.parametrize(
    ("diagram", "iccs", "wxf", "red", "black"),
    [
        (DOUBLED, "h6h8", "R++2", "前车进二", "前车进２"),
        (DOUBLED, "h3e3", "R-=5", "后车平五", "后车平５"),
        (DOUBLED, "b3c5", "H++7", "前马进七", "前马进７"),
        (DOUBLED, "b1d0", "H--6", "后马退六", "后马退６"),
        (DOUBLED, "c4e2", "E7-5", "相七退五", "象７退５"),
        (DOUBLED, "e0e1", "K5+1", "帅五进一", "将５进１"),
        (THREE_SOLDIERS, "c7c8", "17+1", "前兵进一", "前卒进１"),
        (THREE_SOLDIERS, "c6b6", "27=8", "中兵平八", "中卒平８"),
        (THREE_SOLDIERS, "c5d5", "37=6", "后兵平六", "后卒平６"),
        (THREE_SOLDIERS, "g6g7", "P3+1", "兵三进一", "卒３进１"),
        (TWO_FILES, "g7g8", "13+1", "一兵进一", "一卒进１"),
        (TWO_FILES, "g5f5", "23=4", "二兵平四", "二卒平４"),
        (TWO_FILES, "c7b7", "17=8", "三兵平八", "三卒平８"),
        (TWO_FILES, "c5c6", "27+1", "四兵进一", "四卒进１"),
        (TWO_FILES, "i6i7", "P1+1", "兵一进一", "卒１进１"),
        (FIVE_SOLDIERS, "c5b5", "57=8", "五兵平八", "五卒平８"),
    ],
)
def test_like_pieces_on_a_file(diagram, iccs, wxf, red, black):
    as_red = game_of(diagram).position, Move.from_iccs(iccs)
    for (position, move), chinese in [(as_red, red), (for_black(*as_red), black)]:
        assert write_move(position, move, Notation.WXF) == wxf
        assert write_move(position, move, Notation.CHINESE) == chinese
        assert read_move(position, wxf) == read_move(position, chinese) == move


@pytest.mark.parametrize(
    ("diagram", "iccs", "text"),
    [
        (DOUBLED, "h6h8", "Xt.2"),
        (DOUBLED, "h3e3", "Xs-5"),
        (DOUBLED, "b1d0", "Ms/6"),
        (DOUBLED, "c4e2", "T7/5"),
        (DOUBLED, "e0e1", "Tg5.1"),
        (THREE_SOLDIERS, "c6b6", "Bg-8"),
        (THREE_SOLDIERS, "g6g7", "B3.1"),
        (TWO_FILES, "c7b7", "Bt7-8"),
        (FIVE_SOLDIERS, "c6b6", "B47-8"),
    ],
)
def test_vietnamese(diagram, iccs, text):
    as_red = game_of(diagram).position, Move.from_iccs(iccs)
    for position, move in (as_red, for_black(*as_red)):
        assert write_move(position, move, Notation.VIETNAMESE) == text
        assert read_move(position, text) == read_move(position, text.upper()) == move


def test_text_that_is_a_legal_move_in_two_notations():
    position = Game("3k5/9/9/7P1/9/9/9/7C1/9/4K4 w").position
    soldier, cannon = Move.from_iccs("h6g6"), Move.from_iccs("h2h5")
    assert read_move(position, "P2.3") == soldier
    assert read_typed_move(position, "P2.3", Notation.VIETNAMESE) == cannon
    assert write_listed_move(position, cannon, Notation.VIETNAMESE, False) == "P2.3"
    assert read_move(position, write_move(position, cannon, Notation.VIETNAMESE)) == cannon


def test_traditional_characters():
    position = game_of(DOUBLED).position
    assert write_move(position, Move.from_iccs("b1d2"), Notation.CHINESE, True) == "後馬進六"


@pytest.mark.parametrize(
    "text",
    [
        *[
            "C2=5",
            "c2.5",
            "Ｃ２＝５",
            " C 2 = 5 ",
            "C2=5!",
            "h2e2",
            "H2-E2",
            "H2e2",
            "Che2",
            "P2-5",
        ],
        *["炮二平五", "砲二平五", "包2平5", "炮２平５"],
    ],
)
def test_ways_to_type_one_move(text):
    assert read_move(START, text).iccs() == "h2e2"


@pytest.mark.parametrize(
    ("diagram", "text", "iccs"),
    [
        (DOUBLED, "+R=5", "h6e6"),
        (DOUBLED, "-r.5", "h3e3"),
        (DOUBLED, "N++7", "b3c5"),
        (DOUBLED, "B+-5", "c4e2"),
        (DOUBLED, "前俥平五", "h6e6"),
        (DOUBLED, "後傌進六", "b1d2"),
        (DOUBLED, "车后平五", "h3e3"),
        (DOUBLED, "车二进三", "h6h9"),  # unmarked, but only the front one can
        (TWO_FILES, "前七平八", "c7b7"),
        (TWO_FILES, "后兵三进一", "g5g6"),
        (TWO_FILES, "前兵平八", "c7b7"),
        (TWO_FILES, "+7=8", "c7b7"),
        (TWO_FILES, "Pb.4", "g5f5"),
        (FIVE_SOLDIERS, "Pe=8", "c5b5"),
        (DOUBLED, "X2t.2", "h6h8"),
    ],
)
def test_other_styles(diagram, text, iccs):
    assert read_move(game_of(diagram).position, text).iccs() == iccs


@pytest.mark.parametrize(
    ("diagram", "text"), [(DOUBLED, "R2=5"), (DOUBLED, "车二进一"), (TWO_FILES, "前兵进一")]
)
def test_two_fitting_moves_are_never_guessed(diagram, text):
    with pytest.raises(AmbiguousMoveError, match="could be"):
        read_move(game_of(diagram).position, text)


@pytest.mark.parametrize(
    ("text", "named", "cause"),
    [
        ("H2+4", "h0f1", "leg is blocked"),
        ("车一进五", "i0i5", "in the way"),
        ("e4e5", "e4e5", "no piece on that point"),
        ("P1=2", "i3h3", "sideways"),
        ("C5+1", None, "no piece can"),
        ("R1-1", None, "no piece can"),
        ("H2+9", None, "no piece can"),
        ("前炮进一", None, "no piece can"),
    ],
)
def test_an_illegal_move_carries_what_it_names(text, named, cause):
    with pytest.raises(IllegalMoveTextError, match=cause) as caught:
        read_move(START, text)
    assert caught.value.move == (named and Move.from_iccs(named))


@pytest.mark.parametrize("text", ["", "hello", "C2=0", "C2+10", "炮二平", "j2e2", "h2e2e3", "İ2e2"])
def test_unreadable(text):
    with pytest.raises(UnreadableMoveError):
        read_move(START, text)


def assert_round_trips(position, moves):
    for move in moves:
        for notation in Notation:
            for traditional in (False, True):
                text = write_move(position, move, notation, traditional)
                assert read_move(position, text) == move, (write_fen(position), text)


@pytest.mark.parametrize("seed", range(10))
def test_each_notation_round_trips_along_random_games(seed):
    game = random_game(seed, 200)
    for position, move in zip(game.positions, game.moves, strict=False):
        assert_round_trips(position, [move])


def test_crowded_soldiers_round_trip():
    chooser, tried = random.Random(1), 0
    while tried < 100:
        rows = [list("111111111") for _ in range(10)]
        rows[0][3], rows[9][4] = "k", "K"
        for _ in range(5):
            rows[chooser.randrange(5)][chooser.choice([0, 1, 6])] = "P"
            rows[chooser.randrange(5, 10)][chooser.choice([2, 7])] = "p"
        try:
            game = Game("/".join(map("".join, rows)) + chooser.choice([" w", " b"]))
        except PositionError:
            continue
        tried += 1
        assert_round_trips(game.position, game.legal_moves())
