"""Each tactic on a diagram that has it, and on near misses: other moves, or one piece more."""

import pytest

from game.coach.ideas.idea import describe_tactic
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import find_tactics, tactics_in
from game.rules import Move, Piece, Position
from game.rules.points import half_turned, mirrored, point_name, point_named
from tests.diagrams import game_of, moves, random_game

FORK = """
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
"""
PIN = """
    . . . . k . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . n . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . . . . . . . .
    . . . . . . . . C
    . . . . . . . . .
    . . . K . . . . .
"""
SKEWER = """
    . . . . . . . . .
    . . . . k . . . r
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
DISCOVERY = """
    . . . . k . . . .
    c . . . . . . . .
    . . . . . . . . .
    N . . . N . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . . . R . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
SCREENS = """
    . r . . k . . r .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . P .
    . . . . . . . . .
    . . . . . . . N .
    . . . N . . . . .
    . . . . . . . . .
    . C . K . . . C .
"""
ENEMY_CANNON = """
    . . . . k . . . .
    . . . . . . . . .
    . c . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . N . . . . . . .
    . . . . . . . . .
    . . . N . . . . .
    . . . . . . . . .
    . R . K . . . . .
"""
LEG = """
    . . . . k . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . n . . . . . .
    . . . . . . . . C
    . R . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
EYE = """
    . . b . k . . . .
    R . . . . . . . .
    . . . . c . . . R
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
TRAP = """
    n . . . k . . . .
    . . . . . . . . .
    . . P . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . R
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
DEFENDER = """
    . . . . k . . . .
    . . . . . . . . .
    . . n . . . . . .
    . . . . . . . . .
    . c . . . . . . .
    . . P . . . . . .
    . . . . . . . . .
    . . C . . . . . .
    . . . . . . . . .
    . R . K . . . . .
"""


def position_of(diagram, extra=""):
    """`extra` puts more pieces on the diagram, as in "nc7 .a3", where a dot clears a point."""
    rows = [line.split() for line in diagram.strip().splitlines()]
    for word in extra.split():
        rank, file = divmod(point_named(word[1:]), 9)
        rows[9 - rank][file] = word[0]
    return game_of("\n".join(map(" ".join, rows))).position


def seen_by_black(position, move):
    board = [piece and Piece(piece.side.opponent, piece.kind) for piece in position.board[::-1]]
    return Position(tuple(board), position.turn.opponent), Move(*map(half_turned, move))


def in_a_mirror(position, move):
    board = tuple(position.board[mirrored(point)] for point in range(90))
    return Position(board, position.turn), Move(*map(mirrored, move))


@pytest.mark.parametrize(
    ("diagram", "extra", "move", "kind", "targets", "words"),
    [
        (
            FORK,
            "",
            "c4d6",
            TacticKind.FORK,
            "b7 f5",
            "Red’s horse forks the chariot and the cannon.",
        ),
        (FORK, "rf5", "c4d6", TacticKind.FORK, "f5 b7", "Red’s horse forks two chariots."),
        (FORK, ".b7 .c4 Ne5 rb8", "e5d7", TacticKind.FORK, "e9 b8", "the general and the chariot"),
        (PIN, "", "a3e3", TacticKind.PIN, "e6 e9", "Red’s chariot pins the horse to the general."),
        (
            PIN,
            "Pe4",
            "i2e2",
            TacticKind.PIN,
            "e6 e9",
            "Red’s cannon pins the horse to the general.",
        ),
        (PIN, "", "d0e0", TacticKind.PIN, "e6 e9", "Red’s general pins the horse to the general."),
        (PIN, "rg6", "a3a6", TacticKind.PIN, "e6 g6", "pins the horse to the chariot"),
        (
            SKEWER,
            "",
            "a3a8",
            TacticKind.SKEWER,
            "e8 i8",
            "skewers the general and the chariot behind",
        ),
        (SKEWER, "Ca3 Pc8", "a3a8", TacticKind.SKEWER, "e8 i8", "Red’s cannon skewers"),
        (DISCOVERY, "", "a6c5", TacticKind.DISCOVERED_ATTACK, "a8", "chariot now hits the cannon"),
        (
            DISCOVERY,
            "",
            "e6g5",
            TacticKind.DISCOVERED_CHECK,
            "e9",
            "the way opens for Red’s chariot",
        ),
        (
            DISCOVERY,
            "Nc8 Rd8 .a3 .a6",
            "d8d5",
            TacticKind.DISCOVERED_CHECK,
            "e9",
            "opens for Red’s horse",
        ),
        (
            DISCOVERY,
            ".e6 Ne5",
            "e5d7",
            TacticKind.DOUBLE_CHECK,
            "e9",
            "two pieces attack the general",
        ),
        (SCREENS, "", "d2b3", TacticKind.MAKING_A_SCREEN, "b9", "With a new screen"),
        (SCREENS, "", "h3f4", TacticKind.REMOVING_A_SCREEN, "h9", "With one screen gone"),
        (ENEMY_CANNON, "", "b4d5", TacticKind.REMOVING_A_SCREEN, "b7", "left without a screen"),
        (ENEMY_CANNON, "", "d2b3", TacticKind.MAKING_A_SCREEN, "b7", "A second screen stops"),
        (LEG, "", "i4c4", TacticKind.BLOCKED_LEG, "c5", "The cannon blocks the horse’s leg."),
        (
            DEFENDER,
            ".c2 Ri6",
            "i6c6",
            TacticKind.BLOCKED_LEG,
            "c7 b5",
            "leg leaves the cannon unguarded",
        ),
        (
            EYE,
            "",
            "a8d8",
            TacticKind.BLOCKED_EYE,
            "c9 e7",
            "elephant’s eye leaves the cannon unguarded",
        ),
        (TRAP, "", "i3a3", TacticKind.TRAP, "a9", "traps the horse, which has no safe move"),
        (
            DEFENDER,
            "",
            "c2c7",
            TacticKind.REMOVING_A_DEFENDER,
            "b5",
            "removes the cannon’s defender",
        ),
    ],
)
def test_the_tactic_is_found_and_named(diagram, extra, move, kind, targets, words):
    position, (move,) = position_of(diagram, extra), moves(move)
    (tactic,) = (each for each in find_tactics(position, move) if each.kind is kind)
    assert " ".join(map(point_name, tactic.targets)) == targets
    assert words in str(describe_tactic(tactic, position.after(move)))
    for view in (seen_by_black, in_a_mirror):
        assert kind in {each.kind for each in find_tactics(*view(position, move))}


@pytest.mark.parametrize(
    ("diagram", "extra", "move", "kind"),
    [
        pytest.param(FORK, "pe6", "c4d6", TacticKind.FORK, id="a leg is blocked"),
        pytest.param(FORK, "rh6", "c4d6", TacticKind.FORK, id="the horse can be taken"),
        pytest.param(FORK, "rf9", "c4d6", TacticKind.FORK, id="the cannon is guarded"),
        pytest.param(FORK, ".f5", "c4d6", TacticKind.FORK, id="only one piece is attacked"),
        pytest.param(PIN, "ae8", "a3e3", TacticKind.PIN, id="a second piece covers the general"),
        pytest.param(PIN, "", "i2e2", TacticKind.PIN, id="a cannon with one screen checks"),
        pytest.param(PIN, "re6", "a3e3", TacticKind.PIN, id="the pinned chariot takes the pinner"),
        pytest.param(PIN, "rg6 rg9", "a3a6", TacticKind.PIN, id="the piece behind is guarded"),
        pytest.param(SKEWER, "Ca3 nc8", "a3a8", TacticKind.PIN, id="the screen of a skewer"),
        pytest.param(SKEWER, "ri9", "a3a8", TacticKind.SKEWER, id="the chariot behind is guarded"),
        pytest.param(SKEWER, "nb6", "a3a8", TacticKind.SKEWER, id="the attacker can be taken"),
        pytest.param(DISCOVERY, "ra9", "a6c5", TacticKind.DISCOVERED_ATTACK, id="guarded"),
        pytest.param(DISCOVERY, "ae8", "e6g5", TacticKind.DISCOVERED_CHECK, id="still covered"),
        pytest.param(DISCOVERY, "", "e6g5", TacticKind.DOUBLE_CHECK, id="only one piece checks"),
        pytest.param(SCREENS, "", "d2c4", TacticKind.MAKING_A_SCREEN, id="beside the line"),
        pytest.param(SCREENS, "Ph6", "h3f4", TacticKind.REMOVING_A_SCREEN, id="two screens remain"),
        pytest.param(ENEMY_CANNON, ".b0", "b4d5", TacticKind.REMOVING_A_SCREEN, id="no threat"),
        pytest.param(LEG, ".b3", "i4c4", TacticKind.BLOCKED_LEG, id="the leg led nowhere"),
        pytest.param(LEG, "", "i4b4", TacticKind.BLOCKED_LEG, id="not the leg"),
        pytest.param(EYE, "bg9", "a8d8", TacticKind.BLOCKED_EYE, id="the other elephant guards"),
        pytest.param(TRAP, ".c7 Pc6", "i3a3", TacticKind.TRAP, id="one escape is left"),
        pytest.param(DEFENDER, "rh5", "c2c7", TacticKind.REMOVING_A_DEFENDER, id="a second guard"),
    ],
)
def test_a_near_miss_is_not_named(diagram, extra, move, kind):
    position, (move,) = position_of(diagram, extra), moves(move)
    assert kind not in {tactic.kind for tactic in find_tactics(position, move)}


def test_a_line_has_a_tactic_only_if_its_prey_is_taken():
    assert tactics_in(position_of(FORK), moves("c4d6 b7b1 d6f5")) == [TacticKind.FORK]
    assert tactics_in(position_of(FORK), moves("c4d6 b7b1 d6c4")) == []


def test_taking_a_piece_whose_guard_is_pinned_is_a_pin():
    assert tactics_in(position_of(PIN, "Re1 cc5 Rc0 .a3"), moves("c0c5")) == [TacticKind.PIN]
    assert tactics_in(position_of(PIN, "cc5 Rc0 .a3"), moves("c0c5")) == []


def test_every_tactic_in_random_play_is_by_the_mover_on_the_enemy_and_has_words():
    seen = set()
    for seed in range(6):
        game = random_game(seed, 90)
        for position, move in zip(game.positions, game.moves, strict=False):
            after = position.after(move)
            for tactic in find_tactics(position, move):
                assert after.board[tactic.actor].side is position.turn
                assert all(after.board[at].side is after.turn for at in tactic.targets)
                assert "{" not in str(describe_tactic(tactic, after))
                seen.add(tactic.kind)
    assert len(seen) >= 6
