import pytest

from game.coach.describe_movement import describe_movement
from game.coach.explain import explain_check, explain_outcome, explain_refusal, mating_points
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.mates import name_mate
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import find_tactics
from game.coach.ideas.threats import lineups
from game.coach.reasons.positional import positional_merit
from game.rules import START_FEN, Game, Move, Rules
from game.rules.points import point_name
from game.rules.refusal import why_illegal


def position_under(text, fen=START_FEN):
    return Game(fen, rules=Rules.from_text(text)).position


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("red horse +unblockable", "The horse moves in a horse’s L. It cannot be blocked."),
        (
            "red elephant -own-half",
            "The elephant moves two points diagonally. It may cross the river.",
        ),
        (
            "red soldier +back",
            "The soldier moves one point forward, one point back"
            " or one point sideways once over the river.",
        ),
        (
            "red general +diagonal",
            "The general moves one point along a line or one point diagonally."
            " It stays in its palace.",
        ),
        (
            "red cannon +two-screens",
            "The cannon moves by sliding along a line."
            " Its slide captures by jumping one piece or two pieces.",
        ),
        ("red advisor -diagonal", "The advisor cannot move."),
    ],
)
def test_a_changed_piece_is_described_as_it_moves(text, words):
    (changed,) = Rules.from_text(text).changes
    assert str(describe_movement(changed)) == words


@pytest.mark.parametrize(
    ("text", "move", "words"),
    [
        ("red horse +straight", "b0d1", "The horse’s leg is blocked. Your elephant"),
        ("red advisor -palace +horse", "d0b1", "Your elephant is in the way. The advisor moves"),
        ("red soldier +diagonal", "a3a2", "does not move that way. The soldier moves"),
        ("red cannon +two-screens", "b2b7", "jumping one piece or two pieces"),
        ("red chariot +cannon", "a0a5", "Your soldier is in the way. The chariot moves"),
        ("black soldier +back", "a3a2", "A soldier never moves back."),
    ],
)
def test_a_refusal_is_true_of_the_changed_piece(text, move, words):
    position, move = position_under(text), Move.from_iccs(move)
    title, detail, _ = explain_refusal(position, move, why_illegal(position, move))
    assert words in f"{title} {detail}"


def test_a_check_over_two_screens_names_neither_as_the_only_one_and_shows_both():
    position = position_under("red cannon +two-screens", "4k4/4a4/4b4/9/9/9/9/4C4/9/3K5 b")
    assert str(explain_check(position).detail) == "The cannon attacks the general."
    assert {"e2", "e7", "e8"} <= set(map(point_name, mating_points(position)))


def test_the_move_limit_is_told_as_it_is():
    game = Game(START_FEN.replace(" 0 1", " 60 31"), rules=Rules.from_text("move limit 60"))
    assert "30 moves" in str(explain_outcome(game, game.outcome()))


@pytest.mark.parametrize(("text", "pins"), [("standard", True), ("red horse +unblockable", False)])
def test_a_horse_pins_a_piece_on_its_leg_only_if_that_blocks_it(text, pins):
    position = position_under(text, "4k4/3c5/9/1N7/9/9/9/9/9/5K3 w")
    kinds = {each.kind for each in find_tactics(position, Move.from_iccs("b6c8"))}
    assert (TacticKind.PIN in kinds) == pins


@pytest.mark.parametrize(("text", "count"), [("standard", 2), ("red cannon +two-screens", 0)])
def test_two_screens_are_not_pinned_by_a_cannon_that_jumps_both(text, count):
    position = position_under(text, "r2k5/9/n8/c8/9/9/9/C8/9/4K4 w")
    assert len(list(lineups(position, position.turn))) == count


def test_an_elephant_over_the_river_can_pin():
    position = position_under("red elephant -own-half @e4", "9/4k4/3c5/9/9/4B4/9/9/9/5K3 w")
    (pin,) = find_tactics(position, Move.from_iccs("e4c6"))
    assert pin.kind is TacticKind.PIN


@pytest.mark.parametrize(
    ("fen", "name"),
    [
        ("3aka3/4n4/9/1N7/9/9/9/9/9/4K4 w", Mate.TROUGH_HORSE),
        ("3aka3/3cn4/9/1N7/9/9/9/9/9/4K4 w", None),
    ],
)
def test_a_mate_keeps_its_classic_name_unless_it_rests_on_a_change(fen, name):
    position, move = position_under("red horse +unblockable", fen), Move.from_iccs("b6c8")
    assert Game.from_position(position).after(move).outcome()
    assert name_mate(position, move) is name


@pytest.mark.parametrize(("text", "said"), [("standard", True), ("red soldier +sideways", False)])
def test_crossing_the_river_is_praised_only_if_it_gives_the_soldier_new_moves(text, said):
    position = position_under(text, "3k5/9/9/9/9/2P6/9/9/9/4K4 w")
    idea = positional_merit(position, Move.from_iccs("c4c5"))
    assert bool(idea and "sideways" in str(idea.words)) == said
