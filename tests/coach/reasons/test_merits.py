"""What the coach says for a move, given the engine's line."""

import pytest

from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.terms import GlossaryTerm
from game.rules import START_FEN
from tests.coach.reasons.positions import (
    ATTACKED_HORSE,
    FORK,
    GUARDED,
    LADDER,
    LOOSE_ADVISOR,
    LOOSE_HORSE,
    merit,
    reason,
    ringed,
)
from tests.diagrams import fen_of, moves

CHARIOTS_OUT = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7"
# The cannon's capture pins the guards, and then the chariot mates on the back rank.
BACK_RANK = fen_of("""
    . . . . k a b . .
    . . . . a . . . .
    . . r . b . . . .
    . . . . p . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . P . . . .
    . . . . C . . . .
    . . . . . . . . .
    . R . A K A . . .
""")
FACING_CHARIOTS = fen_of("""
    . . b a k a b . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . p . . . .
    . . . . . . . r .
    . . . . . . . . .
    . . . . P . . . .
    . C . . . . N . .
    . . . . . . . . .
    . . B A K A B . R
""")
EDGE_SOLDIER = fen_of("""
    . . b a k a b . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . p . . . p
    . . . . . . . . .
    . . . . . . . . P
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . A K A . . .
""")


@pytest.mark.parametrize(
    ("fen", "line", "expected"),
    [
        ("3k5/9/9/3P5/9/9/9/9/9/4K4 w", "d6d7", "It leaves no legal move, and that wins."),
        (LOOSE_HORSE, "a0a6 i5i4", "It wins the horse, which nothing protects."),
        (GUARDED, "b4a6 a9a6", "It wins the chariot for the horse."),
        (
            ATTACKED_HORSE,
            "b4d3 b6b5",
            "Black’s chariot threatens the horse, which moves to safety.",
        ),
        (LADDER, "a7a8 e9d9", "It threatens mate with the chariot."),
        (FORK, "c4d6 b7b1 d6f5", "forks the chariot and the cannon. It wins the cannon."),
        ("3k5/9/9/9/9/9/9/9/4A3r/r3K4 w", "e1d0", "blocks the chariot’s check. It is the only"),
        ("3k5/9/9/4c4/9/9/9/4B4/9/4K4 w", "e2g4", "elephant was the cannon’s screen"),
        ("3k5/9/9/4c4/9/9/9/4B4/9/3AK4 w", "d0e1", "as a second screen"),
        ("3k5/9/9/4r4/9/9/9/4N4/9/2B1K4 w", "e0f0", "It frees the horse from a pin."),
    ],
)
def test_the_reason_comes_from_the_line(fen, line, expected):
    assert expected in reason(fen, line)


@pytest.mark.parametrize(
    ("played", "line", "expected", "term"),
    [
        ("", "h2e2 h9g7", "It sets up a central cannon", GlossaryTerm.CENTRAL_CANNON),
        ("", "h0g2 h9g7", "It brings the horse out", None),
        ("", "c0e2 h9g7", "It links the two elephants", None),
        ("", "c3c4 h9g7", "to open a road for the horse", None),
        ("", "h2h9 i9h9", "It trades the cannon for the horse.", None),
        ("b0c2 h9g7", "c3c4 i9h9", "It frees the horse, whose leg was blocked.", None),
        ("h2e2", "h9g7 h0g2", "protects the central soldier from the cannon", None),
        ("h2h9", "i9h9 h0g2", "It takes the cannon that has just taken the horse.", None),
        ("h2e2 h9g7 h0g2 i9h9", "i0h0 b9c7", "takes an open file", GlossaryTerm.OPEN_FILE),
        (CHARIOTS_OUT, "h0h4 g6g5", "It makes a riverbank chariot", GlossaryTerm.RIVERBANK_CHARIOT),
        (CHARIOTS_OUT, "h0h6 g6g5", "It makes a crossing chariot", GlossaryTerm.CROSSING_CHARIOT),
        ("i0i1 b9c7 h2e2 h9g7", "i1f1 a6a5", "takes a rib file", GlossaryTerm.RIB_FILE),
        (CHARIOTS_OUT, "g2e1 a6a5", "retreats to the palace’s centre", GlossaryTerm.PALACE_HORSE),
        (
            f"{CHARIOTS_OUT} g2e1 a6a5",
            "e1g2 a5a4",
            "leaves the palace’s centre",
            GlossaryTerm.PALACE_HORSE,
        ),
        ("h2e2 a6a5", "e2e6 a5a4", "It makes a hollow cannon", GlossaryTerm.HOLLOW_CANNON),
        ("h2e2 h7h3 h0g2 b9c7", "i0h0 h3h7", "That gains time", GlossaryTerm.GAINING_TIME),
        ("b0c2 b7e7", "b2a2 a6a5", "opens its file for the chariot", GlossaryTerm.OPEN_FILE),
        (
            "h0g2 a6a5",
            "b0c2 i6i5",
            "with 2 chariots and horses out against 0",
            GlossaryTerm.DEVELOPMENT,
        ),
    ],
)
def test_an_opening_move_is_told_in_players_words(played, line, expected, term):
    idea = merit(START_FEN, line, played)
    assert expected in str(idea.words) and idea.term is term


def test_a_cannon_sinks_to_the_bottom_rank():
    idea = merit("2bakab2/9/9/4p4/9/9/4P4/C8/9/3AKA3 w", "a2a9 e6e5")
    assert idea.term is GlossaryTerm.BOTTOM_CANNON


def test_two_threats_in_a_row_keep_the_initiative_unless_the_game_is_going_badly():
    played = "h2e2 h7h3 h0g2 b9c7 g3g4 a6a5 i0h0 h3f3"
    assert merit(START_FEN, "h0h3 f3f7", played, score=80).term is GlossaryTerm.INITIATIVE
    assert merit(START_FEN, "h0h3 f3f7", played, score=-80).term is not GlossaryTerm.INITIATIVE


def test_a_chariot_behind_its_own_cannon_has_no_open_file():
    said = reason(START_FEN, "i0h0 h9g7", played="h0g2 h7e7")
    assert "leaves its corner" in said and "open file" not in said


def test_a_chariot_that_faces_a_chariot_offers_a_trade_and_threatens_nothing():
    assert reason(FACING_CHARIOTS, "i0h0 h5h0 g2h0").startswith("It offers a trade of chariots.")


def test_a_trade_is_praised_for_a_lead_only_if_the_engine_sees_one():
    assert merit(FACING_CHARIOTS, "i0h0 h5h0 g2h0", score=400).term is GlossaryTerm.TRADING_AHEAD
    assert merit(FACING_CHARIOTS, "i0h0 h5h0 g2h0", score=0).term is None


@pytest.mark.parametrize("line", ["i4i5 i6i5", "i4i5 e6e5"])
def test_a_soldier_that_can_be_taken_for_nothing_is_not_praised(line):
    assert reason(EDGE_SOLDIER, line) == ""


def test_a_threat_of_mate_in_two_outweighs_the_soldier_that_is_taken():
    idea = merit(BACK_RANK, "e2e6 c7c9")
    words = "It threatens mate in 2, starting with the chariot. It also takes the soldier."
    assert str(idea.words) == words and ringed(idea) == {"b0", "e9"}


def test_a_mate_in_two_is_stopped_only_by_a_move_that_leaves_none():
    said = reason(BACK_RANK, "c7c9 b0b6", played="e2e6")
    assert said == "Red threatens mate in 2, starting with the chariot, and this stops it."
    assert "stops" not in reason(BACK_RANK, "c7c8", played="e2e6")


def test_a_fork_rings_both_pieces_and_is_shown_until_one_falls():
    idea = merit(FORK, "c4d6 b7b1 d6f5 b1b2 f5g7")
    assert ringed(idea) == {"b7", "f5"}
    assert (idea.theme, idea.line) == (TacticKind.FORK, tuple(moves("c4d6 b7b1 d6f5")))


def test_a_move_gets_no_credit_for_a_piece_that_could_be_taken_anyway():
    assert "wins" not in reason(LOOSE_ADVISOR, "g2f4 d1d3 b9f9 d3e3", score=300)
    assert "It wins the advisor" in reason(LOOSE_ADVISOR, "b9f9 d1d3", score=300)


def test_a_move_that_is_mated_at_once_neither_wins_nor_puts_anything_off():
    said = reason("3k5/9/1n7/9/8r/1p7/9/1C7/r8/4K4 w", "b2b7 i5i0", mate=-1)
    assert said.startswith("Black’s chariot mates next move.")


def test_a_mate_count_is_exact_only_where_no_shorter_mate_can_hide():
    assert reason(LADDER, "a7a8 e9d9 i6i9", mate=2).startswith("It mates in 2.")
    assert reason(LADDER, "a7a6", mate=3) == "It mates in at most 3."
    assert reason(LADDER, "i6h6", played="a7a8 e9d9", mate=2) == "It mates in at most 2."
    assert "mates" not in reason(LADDER, "a7a8 e9d9 i6i9", score=1800)


def test_a_mate_that_starts_with_a_sacrifice_says_so():
    said = reason("3ak4/9/9/9/9/9/9/9/3R5/R4K3 w", "d1d9 e9d9", mate=9)
    assert said == "It mates in at most 9. The chariot is offered as a sacrifice."


@pytest.mark.parametrize("line", ["g0g6 a6g6", "g0g6"])
def test_a_guarded_piece_is_not_won_even_if_the_line_stops_short(line):
    assert "wins" not in reason(GUARDED, line)


def test_a_piece_is_not_won_if_the_line_gives_more_back_later():
    assert "wins" not in reason(LOOSE_HORSE, "a0a6 i5i4 a6a5 i4i3 a5a3 i3a3")


@pytest.mark.parametrize("line", ["b4d3 b6d6 e0e1 d6d3", "e0e1 b6b4"])
def test_a_piece_is_not_saved_if_the_line_loses_it(line):
    assert "safety" not in reason(ATTACKED_HORSE, line)


def test_a_check_saves_nothing():
    said = reason("3k5/9/9/1r7/9/1N7/9/9/R8/4K4 w", "a1d1")
    assert said == "The chariot gives check."


def plan(line, played=""):
    sentence = merit(START_FEN, line, played).sequel_with(lambda _, move: move.iccs())
    return sentence and str(sentence)


def test_a_quiet_move_comes_with_the_next_two_of_its_line_and_their_aims():
    line = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h4"
    assert (
        plan(line)
        == "The plan: next h0g2 (to bring out the horse), then i0h0 (to take an open file)."
    )
    assert merit(START_FEN, line).line == tuple(moves(line)[:5])


def test_a_plan_has_no_step_that_is_a_capture_or_needs_the_opponents_move():
    assert plan("h2e2 b7b0 a0b0", "a3a4 i6i5") is None
    assert plan("c3c4 c6c5 c4c5", "a3a4 i6i5") is None


def test_in_the_book_the_plan_is_the_masters_and_not_the_engines():
    assert plan("h2e2 h9g7 h0i2").startswith("The plan: next h0g2")


def test_a_move_with_no_point_of_its_own_prepares_the_next():
    said = reason(START_FEN, "h2g2 a6a5 i1h1", played="i0i1 h7e7 h0i2 i6i5")
    assert said == "It prepares a move by the chariot, to take an open file."


def test_a_defence_to_mate_says_what_it_costs():
    said = reason("R2Nkab2/9/4b4/4p4/5n3/4R4/1r2n4/3CC4/9/2BAKAB2 b", "b3a3 a9a3", score=-1500)
    assert said.endswith("and this stops it. Red can take the chariot in return.")


def test_a_piece_that_can_leave_with_check_is_not_called_pinned():
    fen = "rnbakab1r/9/4c1nc1/p3p3p/2p5P/2P2p3/P3P4/1CN1C4/9/R1BAKABNR w"
    assert "pins" not in reason(fen, "b2b7")


def test_a_capture_is_not_told_as_a_flight_to_safety():
    fen = "1r2kabn1/4aR3/1c2b2c1/9/p1p1p4/6p2/PRP1P1P1r/N2CB4/4A4/2BAK4 w"
    assert "safety" not in reason(fen, "g3g4")


def test_a_general_with_no_guards_is_not_sent_behind_them():
    assert "steps back" not in reason("P3ka3/4a4/4b4/9/6bN1/9/5n3/3c5/3K5/9 w", "d1d0")


def test_a_piece_beside_its_general_is_not_said_to_have_no_protector():
    fen = "3ak4/9/9/4p4/9/9/4P4/9/3R5/3RK4 w"
    assert reason(fen, "d1d9 e9e8").startswith("It wins the advisor.")
