import pytest

from game.bot import Engine
from game.coach.adviser import Adviser
from game.coach.hints import HintSearch
from game.engine.request import EngineError
from game.language import Phrase
from game.rules import START_FEN, Game
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import fen_of, moves

LADDER = fen_of("""
    . . . . k . . . .
    . . . . . . . . .
    R . . . . . . . .
    . . . . . . . . R
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . K . . .
""")
LOOSE_HORSE = fen_of("""
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    n . . . . . . . .
    . . . . . . . . r
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . . . K . . . .
""")
GUARDED = fen_of("""
    r . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    r . . . . . n . .
    . . . . . . . . .
    . N . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . R . .
""")
MATE_THREAT = fen_of("""
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . r
    . . . . . . . . .
    . . . . . . . . .
    . C . . . . . . .
    r . . . . . . . .
    . . . . K . . . .
""")
ATTACKED_HORSE = fen_of("""
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . r . . . . . . .
    . . . . . . . . .
    . N . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
""")
CHECKER = "3k5/R8/9/9/8r/9/9/9/9/5K3 w"
FALLBACK = "It is the best move the coach found."


def reason(fen, line, played="", **score):
    engine = ScriptedEngine({played: says(line, **score)})
    hint = finish(HintSearch(Adviser(engine), Game(fen, moves(played))))
    assert hint.move == moves(line)[0]
    return str(hint.reason)


@pytest.mark.parametrize(
    ("fen", "line", "expected"),
    [
        ("3k5/9/9/3P5/9/9/9/9/9/4K4 w", "d6d7", "It wins in 1 by leaving no legal move."),
        (LOOSE_HORSE, "a0a6 i5i4", "It wins their horse."),
        (GUARDED, "b4a6 a9a6", "It wins their chariot for your horse."),
        ("3k5/9/9/n8/8r/9/9/9/9/1R2K4 w", "b0a0 i5i4", "It threatens to take their horse."),
        (MATE_THREAT, "b2b1 a1a2", "It stops a mate in 1."),
        (ATTACKED_HORSE, "b4d3 b6b5", "It saves your horse."),
        (LOOSE_HORSE, "a0d0 i5d5", "It gives check."),
        (START_FEN, "h2e2 h9g7", "It puts your cannon on the central file."),
        (START_FEN, "h0g2 h9g7", "It brings your horse off the back rank."),
        (START_FEN, "c0e2 h9g7", "It guards the central file with your elephant."),
        (START_FEN, "h2h6 h9g7", "It takes your cannon across the river."),
        (START_FEN, "h2h9 i9h9", "It trades your cannon for their horse."),
        (START_FEN, "i3i4 h9g7", FALLBACK),
    ],
)
def test_the_reason_comes_from_the_line(fen, line, expected):
    assert reason(fen, line) == expected


def test_a_capture_is_not_called_a_gain_when_mate_follows():
    fen = "3k5/9/1n7/9/8r/1p7/9/1C7/r8/4K4 w"
    assert reason(fen, "b2b7 i5i0", mate=-1) == "It puts off the mate for as long as possible."


def test_a_chariot_takes_an_open_file():
    assert "open file" in reason(START_FEN, "i0h0 i9h9", played="h0g2 h9g7")


def test_taking_back_is_not_called_winning():
    assert "takes back" in reason(START_FEN, "i9h9 h0g2", played="h2h9")


def test_a_mate_is_claimed_only_when_both_line_and_score_show_it():
    assert reason(LADDER, "a7a8 e9d9 i6i9", mate=2) == "It mates in 2."
    assert "mate" not in reason(LADDER, "a7a8 e9d9 i6i9", score=1800)
    assert "mate" not in reason(LADDER, "a7a8", mate=2)


@pytest.mark.parametrize("line", ["g0g6 a6g6", "g0g6"])
def test_a_guarded_piece_is_not_won_even_if_the_line_stops_short(line):
    assert "wins" not in reason(GUARDED, line)


def test_a_piece_is_not_won_if_the_line_gives_more_back_later():
    assert "wins" not in reason(LOOSE_HORSE, "a0a6 i5i4 a6a5 i4i3 a5a3 i3a3")


@pytest.mark.parametrize("line", ["b4d3 b6d6 e0e1 d6d3", "e0e1 b6b4"])
def test_a_piece_is_not_saved_if_the_line_loses_it(line):
    assert "saves" not in reason(ATTACKED_HORSE, line)


def test_the_hint_avoids_a_loss_by_repetition_even_if_the_engine_does_not():
    played = "a8a7 i5i4 a7a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9"
    game, losing = Game(CHECKER, moves(played)), moves("a8a9")[0]
    assert not game.outcome() and game.after(losing).outcome().winner == "black"
    script = {played: says("a8a9", 900), f"{played} a8b8": says("i4i3", -50)}
    engine = ScriptedEngine(script)
    assert finish(HintSearch(Adviser(engine), game)).move.iccs() == "a8b8"
    assert set(engine.asked[0].only) == set(game.legal_moves()) - {losing}


def test_a_finished_game_has_no_hint():
    with pytest.raises(ValueError, match="no legal move"):
        HintSearch(Adviser(ScriptedEngine()), Game(LADDER, moves("a7a8 e9d9 i6i9")))


def test_an_engine_error_passes_once_and_ends_the_search():
    search = HintSearch(Adviser(ScriptedEngine({"": EngineError(Phrase("gone"))})), Game())
    with pytest.raises(EngineError):
        finish(search)
    assert search.done and search.poll() is None


def test_the_bot_hints_at_a_mate():
    with Engine.built_in(8, book=False) as engine:
        hint = finish(HintSearch(Adviser(engine), Game(LADDER, moves("a7a8 e9d9"))), pause=0.005)
    assert " in 1" in str(hint.reason)
