"""How a match ends, by its game or by its mission, and what is then kept."""

from dataclasses import replace
from itertools import cycle, islice, pairwise

import pytest

from game.match.match import Match
from game.match.result import MatchResult, MissionStatus
from game.match.saver import MatchSaver
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import SECOND_PLAYER, opponent_at
from game.profile.store import Store
from game.rules import Outcome, Reason, Side
from tests.diagrams import moves
from tests.match.helpers import person_in, play, seated
from tools.scripted_player import ScriptedPlayer

WARDEN = MatchSetup(opponent_at(3))
SKIRMISH = replace(WARDEN, fen="4k4/R8/9/9/8p/9/9/1R7/9/3K5 w", stage="a stage")
WON, LOST = (Outcome(side, Reason.RESIGNATION) for side in Side)
DRAWN = Outcome(None, Reason.AGREEMENT)


@pytest.fixture
def store(tmp_path):
    yield (store := Store(tmp_path))
    store.close()


def status(won):
    return MissionStatus("title", "goal", [], won)


def won_after(plies):
    return lambda saved: status(True if len(saved.game.moves) >= plies else None)


def result_of(setup, outcome, mission=None):
    return MatchResult(replace(SavedGame.new(setup), outcome=outcome), mission)


@pytest.mark.parametrize(
    ("outcome", "mission", "winner", "reason"),
    [
        (LOST, None, Side.BLACK, Reason.RESIGNATION),
        (DRAWN, None, None, Reason.AGREEMENT),
        (None, status(True), Side.RED, None),
        (None, status(False), Side.BLACK, None),
        (DRAWN, status(True), Side.RED, None),  # held out
        (DRAWN, status(False), None, Reason.AGREEMENT),
    ],
)
def test_who_has_won_and_why(outcome, mission, winner, reason):
    result = result_of(WARDEN, outcome, mission)
    assert (result.winner, result.reason) == (winner, reason)


@pytest.mark.parametrize(
    ("setup", "outcome", "victory", "defeat", "coached"),
    [
        (WARDEN, WON, True, False, Side.RED),
        (WARDEN, LOST, False, True, Side.RED),
        (WARDEN, DRAWN, False, False, Side.RED),
        (MatchSetup(SECOND_PLAYER), WON, True, False, Side.BLACK),
        (MatchSetup(SECOND_PLAYER), LOST, True, False, Side.RED),
    ],
)
def test_what_a_result_means_at_this_screen(setup, outcome, victory, defeat, coached):
    result = result_of(setup, outcome)
    assert (result.is_victory, result.is_defeat, result.side_to_coach) == (victory, defeat, coached)


@pytest.mark.parametrize(
    ("setup", "played", "reviewed"),
    [
        (WARDEN, "h2e2", False),
        (WARDEN, "h2e2 h9g7", True),
        (replace(WARDEN, given_moves=tuple(moves("h2e2"))), "h9g7", False),
        (SKIRMISH, "b2b3 i5i4", False),
    ],
)
def test_which_games_are_reviewed(setup, played, reviewed):
    (match := play(seated(setup), played)).resign(Side.RED)
    assert match.result.is_worth_reviewing is reviewed


def test_a_mission_ends_the_match_before_the_game_and_a_skirmish_is_then_dropped(store):
    setup = replace(SKIRMISH, time_control=TimeControl(60, 0))
    match = seated(setup, ScriptedPlayer(moves("i5i4 i4i3")), store, judge_mission=won_after(3))
    play(match, "b2b3").update(1)
    assert match.is_against_the_clock and store.game_to_continue()
    play(match, "b3b4").update(100)
    assert (match.result.winner, match.outcome, len(match.game.moves)) == (Side.RED, None, 3)
    assert not (person_in(match).is_to_move or match.is_against_the_clock)
    assert not match.can_take_back(Side.RED)
    match.note_said("a line")
    match.close()
    assert store.flush() and not store.game_to_continue() and len(store.games.listing()) == 0


def test_a_skirmish_that_is_resumed_already_decided_is_dropped(store):
    play(seated(SKIRMISH, ScriptedPlayer(), store), "b2b3")
    saved, slot = store.games.resume(store.game_to_continue())
    players = {side: ScriptedPlayer() for side in Side}
    match = Match(saved, players, MatchSaver(store, SKIRMISH, slot).save, won_after(1))
    assert match.is_over and not store.game_to_continue()


def test_a_skirmishs_mate_is_collected_once(store):
    match = play(seated(SKIRMISH, ScriptedPlayer(), store), "b2b9")
    match.note_help()
    match.close()
    assert [mate.count for mate in store.progress.value.mates.values()] == [1]


def test_a_hint_reaches_the_mission_and_the_saved_game(store):
    def unaided(saved):
        return status(None)._replace(goal="helped" if saved.assisted else "unaided")

    match = play(seated(WARDEN, ScriptedPlayer(), store, judge_mission=unaided), "h2e2")
    match.note_help()
    assert match.mission.goal == "helped"
    assert store.games.summary(store.game_to_continue()).assisted


def ended(fen, played, outcome=None, side=Side.BLACK):
    saved = SavedGame.new(MatchSetup(opponent_at(3), side, fen))
    for move in moves(played):
        saved.game.play(move)
    return MatchResult(replace(saved, outcome=outcome or saved.game.outcome()))


@pytest.mark.parametrize(("moves_before", "is_heavy"), [(0, True), (19, True), (20, False)])
def test_a_mate_within_twenty_moves_is_a_heavy_defeat(moves_before, is_heavy):
    """A cannon wanders, and a soldier steps to and fro, before the chariots mate."""
    path = "i0 i1 i2 i3 h3 h2 h1 h0 g0 g1 g2 g3 f3 f2 f1 f0 f4 g4 h4 i4 i5".split()
    pairs = zip(map("".join, pairwise(path)), cycle(["a1b1", "b1a1"]))
    played = " ".join(map(" ".join, islice(pairs, moves_before)))
    result = ended("4k4/R8/9/9/9/9/9/1R7/p8/3K4C w", f"{played} b2b9")
    assert result.is_defeat and result.is_heavy_defeat is is_heavy


@pytest.mark.parametrize(
    ("played", "is_heavy"), [("", False), ("a0a5", False), ("a0a5 e9e8 a5i5", True)]
)
def test_so_is_losing_a_chariot_and_a_horse_more_than_any_odds(played, is_heavy):
    fen = "4k4/9/9/9/r7n/9/9/1RCC5/9/R2K5 w"
    assert ended(fen, played, WON).is_heavy_defeat is is_heavy
    assert not ended(fen, played, DRAWN).is_heavy_defeat
    assert not ended(fen, played, WON, Side.RED).is_heavy_defeat
