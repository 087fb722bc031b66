"""The limit per move, and time controls of the player's own."""

import pytest

from game.bot import Engine
from game.engine.request import time_for_move
from game.match.clocks import Clocks
from game.match.custom_clock import (
    INCREMENT,
    MOVE_LIMIT,
    TIME,
    ClockError,
    control_of,
    remembered,
)
from game.match.engine_player import EnginePlayer
from game.match.result import explain_ending
from game.profile.games.saved_game import SavedGame, for_sharing
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import OWN_ENGINE, SECOND_PLAYER, opponent_at
from game.profile.store import Store
from game.records import list_games, write_pgn
from game.rules import Outcome, Reason, Side
from tests.match.helpers import play, seated, undo


@pytest.fixture
def store(tmp_path):
    yield (store := Store(tmp_path))
    store.close()


def two_players(store, control, played):
    return play(seated(MatchSetup(SECOND_PLAYER, time_control=control), store=store), played)


@pytest.mark.parametrize(
    ("control", "why"),
    [
        (TimeControl(600, 5, 30), "Red took more than 30 seconds over one move."),
        (TimeControl(0, 0, 30), "Red took more than 30 seconds over one move."),
        (TimeControl(30, 0, 60), "Red ran out of time."),
    ],
)
def test_each_move_has_the_whole_limit_and_no_more(store, control, why):
    match = two_players(store, control, "h2e2")
    match.update(29)
    play(match, "h9g7")
    match.update(29)
    assert not match.outcome
    match.update(1)
    assert match.outcome == Outcome(Side.BLACK, Reason.TIME)
    assert str(explain_ending(match.saved, match.outcome)) == why


def test_undo_starts_the_move_afresh_but_returns_no_time(store):
    match = two_players(store, TimeControl(600, 0, 30), "h2e2 h9g7")
    match.update(20)
    undo(match)
    assert [match.clocks.left_for_move(side) for side in Side] == [30, 30]
    assert match.saved.seconds_left == {Side.RED: 580, Side.BLACK: 600}


@pytest.mark.parametrize(
    ("control", "tag"), [(TimeControl(95, 0, 30), "95+0"), (TimeControl(0, 0, 30), None)]
)
def test_a_game_resumes_in_the_middle_of_its_move(store, control, tag):
    match = two_players(store, control, "h2e2")
    match.update(12.5)
    match.close()
    stored = store.games.record(store.game_to_continue())
    record = list_games(write_pgn(stored).encode())[0].read()
    again = seated(SavedGame.from_record(record))
    assert again.setup.time_control == control and again.clocks.left_for_move(Side.BLACK) == 17.5
    assert record.tags.get("TimeControl") == tag
    assert not {"MoveLimit", "MoveTime"} & for_sharing(record, "").tags.keys()


def test_an_engine_that_must_think_again_has_its_whole_limit():
    saved = SavedGame.new(MatchSetup(opponent_at(8), Side.BLACK, time_control=TimeControl(0, 0, 5)))
    saved.seconds_on_move = 4.9
    match = seated(saved, EnginePlayer(Engine.built_in()))
    assert match.clocks.left_for_move(Side.RED) == 5
    saved.seconds_on_move = 4.9
    match.reseat(Side.RED, EnginePlayer(Engine.built_in()))
    assert match.clocks.left_for_move(Side.RED) == 5
    match.close()


@pytest.mark.parametrize(
    ("control", "seconds"),
    [
        (TimeControl(7200, 60, 10), 5),
        (TimeControl(0, 0, 3), 1.5),
        (TimeControl(30, 0, 600), 0.9),
    ],
)
def test_an_engine_is_given_the_tighter_of_half_the_limit_and_its_share(control, seconds):
    saved = SavedGame.new(MatchSetup(OWN_ENGINE, time_control=control))
    left, _, increment = Clocks(saved).limits().clock
    assert seconds - 0.05 < time_for_move(left, increment) / 1000 <= seconds


@pytest.mark.parametrize(
    ("value", "text", "seconds"),
    [
        (TIME, " 15 ", 900),
        (TIME, "1.1", 66),
        (TIME, "2:30", 150),
        (TIME, "１：３０：００", 5400),
        (TIME, "", 0),
        (INCREMENT, "7", 7),
        (MOVE_LIMIT, "3:00", 180),
    ],
)
def test_typed_values(value, text, seconds):
    assert value.read(text) == seconds == value.read(value.written(seconds))


@pytest.mark.parametrize(
    ("value", "text", "why"),
    [
        *((TIME, text, "Type minutes") for text in ("-5", "ten", "1:75", "1e3", "nan", ".", "1:")),
        (TIME, "601", "from 10 seconds to 600 minutes"),
        (TIME, "0:09", "from 10 seconds to 600 minutes"),
        (INCREMENT, "0.5", "whole number"),
        (INCREMENT, "601", "At most 600"),
        (MOVE_LIMIT, "2", "from 3 to 3600"),
    ],
)
def test_a_bad_value_is_told_why(value, text, why):
    with pytest.raises(ClockError, match=why):
        value.read(text)


def test_a_control_needs_a_clock_or_a_limit():
    with pytest.raises(ClockError, match="Give each side some time"):
        control_of([0, 5, 0])
    assert control_of([0, 5, 20]) == TimeControl(0, 0, 20)
    assert [remembered(each) for each in ([], [60, 0], [60, 0, 1], [60, 0, 0, 0])] == [None] * 4
