"""When a fight is decided, and which stars it wins."""

import tomllib

import pytest

from game.modes.campaign.fights import Decision, helpful_moves, judge, setup_of, stage_played_on
from game.modes.campaign.messages import state_of
from game.modes.campaign.stages import read_chapter, stage_named
from game.profile.games.saved_game import SavedGame
from game.rules import Outcome, Reason, Side
from tests.diagrams import game_of, moves

RACE = """
    . . . k . . . . .
    . . . . a . . . .
    . . . . . . . . .
    . . P . . . . . .
    . . . . . . . . r
    P . . . . . P . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""
HUNT = """
    . . . k . . . . .
    R . . . . . . . .
    . n . . . . . . r
    . . . . . . . . .
    . . . . . . . . .
    . R . . . . n . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""


def fight_for(goal, moves=5, feats=("unaided", "no-loss"), more=""):
    text = f"""
        title = "Chapter"
        landscape = "pei"
        [[stage]]
        id = "test"
        title = "Title"
        story = "Story"
        at = [50, 50]
        emblem = "k"
        opponent = "guard"
        pieces = "Ke0 kd9"
        goal = "{goal}"
        moves = {moves}
        feats = {list(feats)}
        tip = "A tip."
        {more}
    """
    return read_chapter(1, tomllib.loads(text)).stages[0].task


def after(diagram, played, **state):
    game = game_of(diagram, played=played)
    state.setdefault("outcome", game.outcome())
    return SavedGame(setup_of(stage_named("wu-pass")), game, **state)


@pytest.mark.parametrize(
    ("goal", "moves", "diagram", "played", "decision", "won"),
    [
        ("cross 3", 5, RACE, "a4a5", None, None),
        ("cross 2", 5, RACE, "a4a5", Decision.REACHED, True),
        ("cross 3", 5, RACE, "a4a5 i5a5", Decision.TOO_SLOW, False),  # too few are left
        ("cross 3", 2, RACE, "e0e1", Decision.TOO_SLOW, False),  # two steps, and one move
        ("raid 2", 5, HUNT, "b4g4", None, None),
        ("raid 1", 5, HUNT, "b4g4", Decision.REACHED, True),
        ("raid 2", 2, HUNT, "b4b3", Decision.TOO_SLOW, False),
        ("storm", 5, RACE, "c6c7 i5i6 c7d7", None, None),  # the advisor can take it
        ("storm", 5, RACE, "c6c7 e8f9 c7d7", Decision.REACHED, True),
        ("take n", 5, HUNT, "b4g4", Decision.REACHED, True),
        ("take n", 5, HUNT, "b4b7", Decision.NO_GAIN, False),
        ("take r", 5, HUNT, "b4g4", None, None),
        ("take r", 1, HUNT, "b4g4", Decision.TOO_SLOW, False),
        ("hold", 1, HUNT, "b4b3", None, None),  # the answer has yet to come
        ("hold", 1, HUNT, "b4b3 i7i6", Decision.REACHED, True),
        ("cross 3", 5, HUNT, "", Decision.TOO_SLOW, False),
        ("take r", 2, HUNT, "b4b3 b7c5 b3b9", Decision.GAME_OVER, True),  # mate meets any goal
    ],
)
def test_a_goal_decides_the_fight(goal, moves, diagram, played, decision, won):
    card = judge(fight_for(goal, moves), after(diagram, played))
    assert (card.decision, card.won) == (decision, won)


@pytest.mark.parametrize(
    ("feat", "played", "met"),
    [
        ("within 2", "b4b3 i7i6", None),
        ("within 2", "b4b3 i7i6 b3b4", False),
        ("within 2", "b4b3 b7c5 b3b9", True),
        ("no-loss", "a8a7 b7d8 a7a6 i7i6 e0e1 i6a6", False),
        ("keep R", "a8a7 i7i6 e0e1 b7d8 a7a6 i6a6", False),
        ("keep N", "a8a7 i7i6 e0e1 b7d8 a7a6 i6a6", None),
        ("capture n", "b4g4", True),
        ("capture n", "b4b3", None),
        ("capture n", "b4b3 b7c5 b3b9", True),  # a quicker win costs no star
        ("checks", "a8a9 d9d8", None),
        ("checks", "a8a9 d9d8 b4b3", False),
        ("cross-by 2", "b4b3 i7i6", None),
        ("cross-by 2", "b4b3 i7i6 b3b4", False),
        ("cross-by 2", "b4b3 b7c5 b3b9", True),
        ("cross-by 1", "b4b3 b7c5 b3b9", False),  # it was spoilt before the win
    ],
)
def test_a_feat_is_met_spoilt_or_still_open(feat, played, met):
    assert judge(fight_for("mate", 9, (feat, "unaided")), after(HUNT, played)).met[1] is met


def test_a_hint_or_an_undo_costs_only_the_star_that_forbids_them():
    assert judge(fight_for("take n"), after(HUNT, "b4g4")).stars == [0, 1, 2]
    assert judge(fight_for("take n"), after(HUNT, "b4g4", assisted=True)).stars == [0, 2]


def test_a_draw_is_enough_only_for_holding_out():
    drawn = after(HUNT, "b4b3", outcome=Outcome(None, Reason.AGREEMENT))
    assert judge(fight_for("hold"), drawn).won
    card = judge(mate := fight_for("mate"), drawn)
    assert state_of(mate, drawn, card) == "A draw is not enough here. A tip."


def test_a_lost_fight_keeps_its_deeds_only_where_it_is_played_win_or_lose():
    lost = after(HUNT, "b4g4", outcome=Outcome(Side.BLACK, Reason.RESIGNATION))
    feats = ("capture n", "unaided")
    assert judge(fight_for("win", 9, feats), lost).stars == []
    assert judge(fight_for("win", 9, feats, "win_or_lose = true"), lost).stars == [1]


def test_terms_that_have_been_changed_are_no_longer_the_stages():
    setup = setup_of(stage := stage_named("lantian"))
    assert stage_played_on(setup) is stage
    assert stage_played_on(setup.harder()) is None


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"goal": "fly"}, "'fly' is not"),
        ({"goal": "take x"}, "'x' is not a piece"),
        ({"goal": "win", "more": "puzzles = ''"}, "puzzles is not a field"),
    ],
)
def test_a_fault_in_the_data_names_its_stage(fault, words):
    with pytest.raises(ValueError, match=f"stage test: {words}"):
        fight_for(**fault)


@pytest.mark.parametrize(
    ("goal", "diagram", "helpful"),
    [
        ("raid 2", HUNT, "b4g4"),  # the other horse is guarded
        ("raid 1", HUNT, "b4g4 b4b7"),  # but the last capture need not pay
        ("cross 3", RACE, ""),  # the chariot takes either soldier as it crosses
        ("cross 2", RACE, "a4a5 g4g5"),
        ("take n", HUNT, ""),
    ],
)
def test_the_moves_that_serve_a_count(goal, diagram, helpful):
    assert set(helpful_moves(fight_for(goal), game_of(diagram))) == set(moves(helpful))


def test_a_mate_serves_any_count_and_the_result_says_so():
    raid, before = fight_for("raid 3"), after(HUNT, "b4b3 b7c5")
    assert moves("b3b9")[0] in helpful_moves(raid, before.game)
    mated = after(HUNT, "b4b3 b7c5 b3b9")
    assert state_of(raid, mated, judge(raid, mated)) == "Trapping the general meets any goal."


def test_a_raid_is_over_once_only_the_general_is_left():
    last_stand = """
        . . . k . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . r
        P . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . .
    """
    assert judge(fight_for("raid 1"), after(last_stand, "a4a5")).decision is None
    assert judge(fight_for("raid 1"), after(last_stand, "a4a5 i5a5")).decision is Decision.TOO_SLOW
