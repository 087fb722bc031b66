"""What the coach says for a move and against one, given the engine's line."""

import pytest

from game.coach.assess import ScoredLine
from game.coach.reasons.faults import find_fault
from game.coach.reasons.merits import find_reason
from game.coach.ideas.tactic_names import TacticKind
from game.engine.request import mate_score
from game.rules import START_FEN, Game
from game.rules.points import point_name
from game.system.tasks import run_through
from tests.diagrams import fen_of, moves, random_game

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
FORK = fen_of("""
    . . . . k . . . .
    . . . . . . . . .
    . r . . . . . . .
    . . . . . . . . .
    . . . . . c . . .
    . . N . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
""")
CRAMPED = fen_of("""
    . . . a k a . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . P . . . . . .
    . C N . . . . C .
    . . R . . . . . .
    . . . K . . . . .
""")
BARE_FILE = fen_of("""
    . . . a k a . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . c . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . B . . . .
    . . . . . . . . .
    . . . A K A . . .
""")
LOOSE_ADVISOR = "1R3a3/3k5/4b4/9/2b6/4C4/4P3P/4B1N1c/3rA4/2BAK4 w"


def idea_of(find, fen, line, played="", score=0, mate=None):
    game, line = Game(fen, moves(played)), tuple(moves(line))
    Game(game.fen(), line)  # the line is legal
    return run_through(find(game, ScoredLine(mate_score(mate) if mate else score, line)))


def reason(*args, **kwargs):
    idea = idea_of(find_reason, *args, **kwargs)
    return str(idea.words) if idea else ""


def fault(*args, **kwargs):
    idea = idea_of(find_fault, *args, **kwargs)
    return str(idea.words) if idea else ""


@pytest.mark.parametrize(
    ("fen", "line", "expected"),
    [
        ("3k5/9/9/3P5/9/9/9/9/9/4K4 w", "d6d7", "It mates in 1. No legal move is left"),
        (LOOSE_HORSE, "a0a6 i5i4", "It wins the horse. Nothing can safely take back."),
        (GUARDED, "b4a6 a9a6", "It wins the chariot for the horse."),
        ("3k5/9/9/n8/8r/9/9/9/9/1R2K4 w", "b0a0 i5i4", "It threatens to take the horse."),
        (MATE_THREAT, "b2b1 a1a2", "It stops the chariot from giving mate."),
        (ATTACKED_HORSE, "b4d3 b6b5", "It moves the horse away from the chariot’s attack."),
        (LOOSE_HORSE, "a0d0 i5d5", "The chariot gives check."),
        (LADDER, "a7a8 e9d9", "It threatens mate with the chariot."),
        (FORK, "c4d6 b7b1 d6f5", "forks the chariot and the cannon. It wins the cannon."),
        ("3ak4/9/9/9/8r/9/9/9/9/3R1K3 w", "d0d9 e9d9", "The line gives up the chariot"),
        ("2b1k4/9/9/9/9/9/9/9/9/2RK5 w", "c0c9 e9e8", "Black’s general has one guard fewer."),
        (START_FEN, "h2e2 h9g7", "The cannon takes aim along the general’s file."),
        (START_FEN, "h0g2 h9g7", "It brings the horse off the back rank"),
        (START_FEN, "c0e2 h9g7", "It links the two elephants"),
        (START_FEN, "h2h5 h9g7", "It takes the cannon over the river"),
        (START_FEN, "h2h6 h9g7", "The cannon goes after the loose soldier."),
        ("3k5/9/9/9/9/9/9/9/4A3r/r3K4 w", "e1d0", "blocks the chariot’s check. It is the only"),
        (START_FEN, "h2h9 i9h9", "It trades the cannon for the horse."),
        (CRAMPED, "c3c4 e9e8", "It frees the horse, whose leg was blocked."),
        (CRAMPED, "h2e2 e9e8", "The general is exposed to the cannon"),
    ],
)
def test_the_reason_comes_from_the_line(fen, line, expected):
    assert expected in reason(fen, line)


def test_a_fork_rings_both_pieces_and_is_shown_until_one_falls():
    idea = idea_of(find_reason, FORK, "c4d6 b7b1 d6f5 b1b2 f5g7")
    assert {point_name(point) for point in idea.points} == {"b7", "f5"}
    assert (idea.theme, idea.line) == (TacticKind.FORK, tuple(moves("c4d6 b7b1 d6f5")))


def test_a_soldier_that_unblocks_no_leg_frees_no_horse():
    assert "frees" not in reason(START_FEN, "c3c4 h9g7")


def test_a_cannon_behind_two_pieces_exposes_no_general():
    assert "exposed" not in reason(START_FEN, "h2e2 h9g7")


def test_a_move_gets_no_credit_for_a_piece_that_could_be_taken_anyway():
    assert "wins" not in reason(LOOSE_ADVISOR, "g2f4 d1d3 b9f9 d3e3", score=300)
    assert "It wins the advisor" in reason(LOOSE_ADVISOR, "b9f9 d1d3", score=300)


def test_a_capture_is_not_called_a_gain_when_mate_follows():
    fen = "3k5/9/1n7/9/8r/1p7/9/1C7/r8/4K4 w"
    assert reason(fen, "b2b7 i5i0", mate=-1) == "Mate cannot be stopped. This puts it off."


def test_a_chariot_takes_an_open_file():
    assert "open file" in reason(START_FEN, "i0h0 i9h9", played="h0g2 h9g7")
    assert "open file" not in reason(START_FEN, "i0i1 i9h9", played="h0g2 h9g7")


def test_taking_back_is_not_called_winning():
    assert "takes back" in reason(START_FEN, "i9h9 h0g2", played="h2h9")


def test_a_mate_count_is_exact_only_where_no_shorter_mate_can_hide():
    assert reason(LADDER, "a7a8 e9d9 i6i9", mate=2).startswith("It mates in 2.")
    assert reason(LADDER, "a7a6", mate=3) == "It mates in at most 3."
    assert reason(LADDER, "i6h6", played="a7a8 e9d9", mate=2) == "It mates in at most 2."
    assert "mates" not in reason(LADDER, "a7a8 e9d9 i6i9", score=1800)


def test_a_mating_line_says_what_it_gives_up():
    said = reason("3ak4/9/9/9/9/9/9/9/3R5/R4K3 w", "d1d9 e9d9", mate=9)
    assert said == "It mates in at most 9. The line gives up the chariot."


@pytest.mark.parametrize("line", ["g0g6 a6g6", "g0g6"])
def test_a_guarded_piece_is_not_won_even_if_the_line_stops_short(line):
    assert "wins" not in reason(GUARDED, line)


def test_a_piece_is_not_won_if_the_line_gives_more_back_later():
    assert "wins" not in reason(LOOSE_HORSE, "a0a6 i5i4 a6a5 i4i3 a5a3 i3a3")


@pytest.mark.parametrize("line", ["b4d3 b6d6 e0e1 d6d3", "e0e1 b6b4"])
def test_a_piece_is_not_saved_if_the_line_loses_it(line):
    assert "away from" not in reason(ATTACKED_HORSE, line)


def test_a_check_saves_nothing():
    assert reason("3k5/9/9/1r7/9/1N7/9/9/R8/4K4 w", "a1d1") == "The chariot gives check."


def test_a_pin_ends_when_the_piece_behind_steps_aside():
    pinned = "3k5/9/9/4r4/9/9/9/4N4/9/2B1K4 w"
    assert reason(pinned, "e0f0") == "It frees the horse from a pin."


@pytest.mark.parametrize(
    ("fen", "line", "expected"),
    [
        (LOOSE_HORSE, "a0a5 i5a5", "The chariot lands where Black’s chariot can take it."),
        (ATTACKED_HORSE, "e0e1 b6b4", "Black’s chariot was already attacking the horse."),
        (
            FORK.replace(" w ", " b "),
            "e9f9 c4d6 b7b1 d6f5",
            "It loses the cannon. Red’s horse forks",
        ),
        (CRAMPED, "h2d2 e9e8", "leg of its own horse"),
        (BARE_FILE, "e2g4 e9e8", "It exposes the general"),
    ],
)
def test_the_fault_comes_from_the_answer(fen, line, expected):
    assert expected in fault(fen, line)


def test_a_move_that_allows_mate_says_how_soon():
    assert fault(MATE_THREAT, "b2b3 i5i0", mate=-1).startswith("It allows mate in 1.")


def test_a_piece_that_falls_later_is_still_named():
    line = "e0e1 i5i4 e1e0 i4i3 a0a3 i3a3"
    assert fault(LOOSE_HORSE, line) == "Some moves later, the chariot will be lost."


def test_a_sound_move_has_no_fault():
    assert fault(START_FEN, "h0g2 h9g7") == ""


@pytest.mark.parametrize("seed", range(3))
def test_any_line_gets_whole_words_that_point_at_pieces_and_at_nobody(seed):
    game = random_game(seed, 100)
    for ply in range(len(game.moves)):
        before, line = game.copy(ply), ScoredLine(0, tuple(game.moves[ply : ply + 6]))
        for find, position in (
            (find_reason, before.position),
            (find_fault, game.positions[ply + 1]),
        ):
            if idea := run_through(find(before, line)):
                assert not {"your", "their"} & set(str(idea.words).lower().split())
                assert all(position.board[point] for point in idea.points)
                assert Game(before.fen(), idea.line).moves[0] == line.line[0]
