import pytest

from game.rules import Game, Outcome, Reason, Side
from game.rules.points import point_name
from game.rules.repetition import chased_by
from tests.diagrams import game_of, moves
from tools.checks.rules import transformed


def double_cannons(sixth_rank=". . . . . . . . .", fourth_rank=". . . . . . . . ."):
    return f"""
        . . . a k a . . .
        . . . . . . . . .
        . . . . . . . . .
        {sixth_rank}
        . . . . C . . . .
        {fourth_rank}
        . . . . C . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . K . . . . ."""


HORSE_AS_SCREEN = """
    . . C n k a . . .
    . . . . a . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . K . . ."""


def test_checkmate():
    assert game_of(double_cannons(), "b").outcome() == Outcome(Side.RED, Reason.CHECKMATE)


@pytest.mark.parametrize(
    ("diagram", "escape"),
    [
        (double_cannons(fourth_rank="r . . . . . . . ."), "a4e4"),
        (double_cannons(fourth_rank=". . . . . p . . ."), "f4e4"),
        (double_cannons(sixth_rank=". . . n . . . . ."), "d6e4"),
        (HORSE_AS_SCREEN, "d9c7"),
    ],
)
def test_no_mate_while_a_piece_can_block_or_remove_the_screen(diagram, escape):
    game = game_of(diagram, "b")
    assert game.outcome() is None
    assert moves(escape)[0] in game.legal_moves()


def test_no_legal_move_loses_without_check():
    diagram = """
        . . . k . . . . .
        . . . . . . . . .
        . . . P . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . ."""
    assert game_of(diagram, "b").outcome() == Outcome(Side.RED, Reason.STALEMATE)


HUNT = """
    . . . . k . . . .
    R . . . . . . . .
    . . . . . . . . .
    . . c . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . R . . . . . . .
    . . . . . . . . .
    . . . K . . . . ."""
GUARDED = HUNT.replace(". . c . . . . . .", ". . c . . . . . r")

CYCLES = {
    "perpetual check": (HUNT, "a8a9 e9e8 a9a8 e8e9", Outcome(Side.BLACK, Reason.PERPETUAL_CHECK)),
    "perpetual chase": (HUNT, "b2c2 c6b6 c2b2 b6c6", Outcome(Side.BLACK, Reason.PERPETUAL_CHASE)),
    "a protected victim": (GUARDED, "b2c2 c6b6 c2b2 b6c6", Outcome(None, Reason.REPETITION)),
    "idle moves": (HUNT, "b2b1 c6c5 b1b2 c5c6", Outcome(None, Reason.REPETITION)),
    "a chase on every other move": (HUNT, "b2c2 e9f9 c2b2 f9e9", Outcome(None, Reason.REPETITION)),
}


@pytest.mark.parametrize("swap", [False, True])
@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize(("diagram", "cycle", "outcome"), CYCLES.values(), ids=CYCLES)
def test_the_third_occurrence_is_judged(diagram, cycle, outcome, mirror, swap):
    game = transformed(game_of(diagram, played=f"{cycle} {cycle}"), mirror, swap)
    winner = outcome.winner.opponent if outcome.winner and swap else outcome.winner
    assert game.outcome() == Outcome(winner, outcome.reason)
    assert not any(game.copy(ply).outcome() for ply in range(8))


def test_the_second_occurrence_names_the_offender_and_the_victim():
    verdict = game_of(HUNT, played="b2c2 c6b6 c2b2 b6c6").repetition()
    assert (verdict.offender, point_name(verdict.chased)) == (Side.RED, "c6")


THREATS = """
    . . . . k . . . .
    . . . . . . . . .
    . . r . . . . . r
    p . . . . . . . .
    . . . . . . . . .
    . . . . . . c . .
    . N . . . . P . .
    . . . . . . . . .
    . R . . . . . . .
    . . . K . . . . ."""


@pytest.mark.parametrize(
    ("played", "move", "chased"),
    [
        ("", "b1a1", ""),  # a soldier at home may be chased
        ("", "b1c1", ""),  # an offer of exchange
        ("b3c5 e9f9", "c5e6", "c7"),  # a horse chases even a protected chariot
        ("b1b2 g4h4 b2b1 h4h5 g3g4 e9f9", "g4g5", ""),  # a soldier may chase
        ("b1b2 g4h4", "b2h2", "h4"),
        ("b1b2 g4h4 b2h2 e9f9", "h2h3", ""),  # the same threat, kept
        ("", "b1e1", ""),  # a check chases nothing
    ],
)
def test_what_a_move_chases(played, move, chased):
    position = game_of(THREATS, played=played).position
    assert {point_name(p) for p in chased_by(position, moves(move)[0])} == set(chased.split())


def test_the_hundredth_quiet_ply_draws_and_only_a_capture_resets_the_count():
    assert game_of(THREATS, played="b1b2", quiet_plies=98).outcome() is None
    drawn = game_of(THREATS, played="b1b2 a6a5", quiet_plies=98)
    assert drawn.outcome() == Outcome(None, Reason.MOVE_LIMIT)
    assert game_of(THREATS, played="g3g4", quiet_plies=99).quiet_plies() == 0


def test_checks_past_the_tenth_add_nothing():
    checks = "a8a9 e9e8 a9a8 e8e9 "
    assert game_of(HUNT, played=checks * 5).quiet_plies() == 20
    assert game_of(HUNT, played=checks * 7 + "b2b1").quiet_plies() == 21


def test_mate_comes_before_the_move_limit():
    game = game_of(HUNT.replace("c", "."), played="b2b9", quiet_plies=99)
    assert game.outcome() == Outcome(Side.RED, Reason.CHECKMATE)


def test_no_attackers():
    game = Game("3k5/9/9/9/9/9/9/9/4p4/2BAK4 w")
    assert game.outcome() is None
    assert game.after(moves("d0e1")[0]).outcome() == Outcome(None, Reason.NO_ATTACKERS)
