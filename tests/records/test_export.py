import io
import json

from game.records.export import export

MATE = (
    '[Red "甲"]\n[Result "*"]\n[FEN "3k5/9/9/9/9/9/9/9/9/4K3R r - - 4 9"]\n9. R1+1 K4+1 10. R1=6\n'
)
OPENING = '[Red "B"]\n1. h2e2 {good} (1. b2e2)\n'


def run(text, form):
    out, err = io.StringIO(), io.StringIO()
    return export(text.encode(), form, out, err), out.getvalue(), err.getvalue()


def test_json():
    status, out, err = run(MATE, "json")
    assert (status, err, out.count("\n")) == (0, "", 1)
    assert json.loads(out) == {
        "tags": {"Red": "甲", "Result": "*", "FEN": "3k5/9/9/9/9/9/9/9/9/4K3R r - - 4 9"},
        "start_fen": "3k5/9/9/9/9/9/9/9/9/4K3R w - - 4 9",
        "moves": ["i0i1", "d9d8", "i1d1"],
        "final_fen": "9/3k5/9/9/9/9/9/9/3R5/4K4 b - - 7 10",
        "legal_moves": [],
        "material": {"red": 9, "black": 0},
        "outcome": {"winner": "red", "reason": "checkmate"},
    }


def test_a_game_in_play_has_moves_and_no_outcome():
    game = json.loads(run(OPENING, "json")[1])
    assert game["outcome"] is None
    assert "h9g7" in game["legal_moves"]


def test_a_name_cannot_break_the_line():
    (line,) = run('[Red "a\u2028b\x85c\x1b"]', "json")[1].splitlines()
    assert json.loads(line)["tags"] == {"Red": "a\u2028b\x85c\x1b"}


def test_exported_pgn_gives_the_same_json():
    assert run(run(MATE + OPENING, "pgn")[1], "json")[1] == run(MATE + OPENING, "json")[1]


def test_variations_are_mentioned_but_are_no_error():
    status, _, err = run(MATE + OPENING, "fen")
    assert (status, err) == (0, "game 2: variations were left out\n")


def test_a_bad_game_is_reported_and_the_rest_are_printed():
    status, out, err = run('[Red "A"]\n1. a0a9\n' + MATE, "fen")
    assert (status, out) == (2, "9/3k5/9/9/9/9/9/9/3R5/4K4 b - - 7 10\n")
    assert err == "game 1, move 1 (Red): 'a0a9' is illegal: a piece is in the way\n"


def test_an_empty_file():
    assert run("", "json") == (2, "", "the file is empty\n")
