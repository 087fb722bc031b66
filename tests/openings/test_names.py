import pytest

from game import language
from game.openings.ecco import opening_by_moves, openings
from game.openings.mirror import mirror_move
from game.openings.names import opening_name, opening_of
from game.rules import Game
from tests.diagrams import moves

SCREEN_HORSES = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7"
BOTH_SOLDIERS = f"{SCREEN_HORSES} c3c4 g6g5 h0h6"
CANNON_UNDER = "c3c4 b7c7 h2e2 c9e7"
BY_GROUP = {
    "A00": "e0e1",
    "A10": "g0e2 a6a5",
    "A21": "g0e2 b7d7",
    "A30": "g0e2 h7d7",
    "A45": "h0g2 g6g5 c3c4",
    "A50": "h2f2",
    "A60": "h2d2",
    "B00": "h2e2",
    "B10": "h2e2 b9c7 h0g2 h9i7",
    "B20": "h2e2 h9g7 h0g2 i9h9 c3c4 h7i7",
    "B31": "h2e2 b9c7 h0g2 h7f7 i0h0 h9g7",
    "B40": "h2e2 b9c7 h0g2 h7f7 i0h0 h9g7 b2d2",
    "B50": "h2e2 b9c7 h0g2 h7f7 i0h0 h9g7 b2c2",
    "C00": SCREEN_HORSES,
    "C17": f"{SCREEN_HORSES} h0h6",
    "C20": f"{SCREEN_HORSES} h0h6 g6g5 b0c2 c6c5",
    "C30": BOTH_SOLDIERS,
    "C40": f"{BOTH_SOLDIERS} h7i7",
    "C50": f"{SCREEN_HORSES} b2d2",
    "C60": f"{SCREEN_HORSES} b2c2",
    "C70": f"{SCREEN_HORSES} g3g4 c6c5 b2c2",
    "C80": f"{SCREEN_HORSES} c3c4 g6g5 b2b4",
    "C91": f"{SCREEN_HORSES} g3g4 c6c5 b2b6",
    "D00": "h2e2 h7e7",
    "D10": "h2e2 h7e7 h0g2 h9g7 i0h0",
    "D20": "h2e2 h7e7 h0g2 h9g7 i0h0 i9i8",
    "D31": "h2e2 h9g7 h0g2 i9h9 i0h0 h7h3 g3g4 b7e7",
    "D40": "h2e2 h9g7 h0g2 i9h9 c3c4 h7i7 b0c2 b7e7",
    "D50": "h2e2 b7e7",
    "E00": "c3c4",
    "E10": "c3c4 b7c7",
    "E20": CANNON_UNDER,
    "E30": f"{CANNON_UNDER} h0g2 c6c5",
    "E40": "c3c4 g6g5",
}


def code_of(played):
    return opening_of(Game(moves=moves(played))).code


@pytest.mark.parametrize(("code", "played"), BY_GROUP.items())
def test_each_group_is_found_either_way_round(code, played):
    assert code_of(played) == code
    assert opening_of(Game(moves=map(mirror_move, moves(played)))).code == code
    assert opening_by_moves(moves(played), None, 0).code == code


def test_there_are_thirty_four_groups_and_each_has_a_name_of_its_own():
    assert {code[:2] for code in openings()} == {code[:2] for code in BY_GROUP}
    assert len({openings()[code].name for code in BY_GROUP}) == 34


def test_the_caption_has_the_code_and_follows_the_language():
    caption = opening_name(Game(moves=moves("h2e2")))
    assert str(caption) == "B00 Central Cannon"
    language.use("zh-Hans")
    assert str(caption) == "B00 中炮局"


@pytest.mark.parametrize(
    ("played", "code"),
    [
        ("h2e2 b9c7 h0g2 h9g7 i0h0 i9h9", "C00"),
        ("c3c4 h9g7 h2e2 i9h9 h0g2 g6g5 i0h0 b9c7", "C00"),
        ("c3c4 g6g5 h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h6 h7i7", "C40"),
    ],
)
def test_another_move_order_leads_to_the_same_name(played, code):
    assert code_of(played) == code


@pytest.mark.parametrize("third", ["h7i7", "h7h3", "b7e7"])
def test_two_horses_behind_a_cannon_that_has_moved_are_not_screen_horses(third):
    assert code_of(f"h2e2 h9g7 h0g2 i9h9 g3g4 {third} b0c2 b9c7")[0] != "C"


def test_a_name_does_not_tell_of_the_move_that_nearly_always_follows():
    assert code_of(f"{BOTH_SOLDIERS} h7i7 h6g6") == "C40"
    assert code_of(f"{BOTH_SOLDIERS} h7i7 h6g6 i7i8") == "C41"


def test_a_name_stays_after_moves_that_no_master_played():
    wandering = " ".join(["e0e1 e9e8 e1e0 e8e9"] * 8)
    assert code_of(f"{BOTH_SOLDIERS} h7i7 a3a4 a6a5 {wandering}") == "C40"


def test_a_set_up_is_named_where_no_master_has_been():
    assert code_of("h2e2 h9g7 e0e1 b9c7 e1d1 a6a5 b2c2") == "C60"


def test_a_game_from_another_start_is_named_only_by_a_known_position():
    fen = "1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
    assert opening_of(Game(fen, moves("h2e2"))) is None
    assert opening_of(Game()) is None
    assert opening_of(Game(Game(moves=moves(SCREEN_HORSES)).fen())).code == "C00"
