import pytest

from game.match.tally import MatchTally
from game.profile import activity
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import SECOND_PLAYER
from game.rules import Game, Side
from tests.diagrams import moves
from tests.match.helpers import play, seated, undo

FIVE_MOVES = "a3a4 a6a5 c3c4 c6c5 e3e4 e6e5 g3g4 g6g5 i3i4"
SETUP = MatchSetup(SECOND_PLAYER)


@pytest.fixture
def deeds(progress, calendar):
    return lambda: activity.read(progress).on(calendar.day).counts


def watched(progress, saved=SETUP):
    match = seated(saved)
    return match, MatchTally(progress, match)


def test_a_capture_and_a_resignation_are_neither_a_game_nor_a_day_of_play(progress, deeds):
    match, tally = watched(progress)
    play(match, "h2h9 i9h9").resign(Side.RED)
    tally.catch_up()
    assert deeds() == {"capture": 1} and activity.read(progress).days_played == []


def test_five_moves_keep_the_streak_and_their_game_counts_once(progress, deeds, calendar):
    match, tally = watched(progress)
    play(match, FIVE_MOVES)
    tally.catch_up()
    assert activity.read(progress).days_played == [calendar.day] and "game" not in deeds()
    match.resign(Side.RED)
    tally.catch_up()
    tally.catch_up()
    assert deeds()["game"] == 1


def test_a_quick_mate_is_a_check_and_a_game(progress, deeds):
    match, tally = watched(progress, MatchSetup(SECOND_PLAYER, fen="4k4/R8/9/9/9/9/9/1R7/9/3K5 w"))
    play(match, "b2b9")
    tally.catch_up()
    assert deeds() == {"check": 1, "game": 1}


def test_a_capture_that_is_taken_back_and_made_again_counts_once(progress, deeds):
    match, tally = watched(progress)
    for _ in range(3):
        play(match, "h2h9")
        tally.catch_up()
        undo(match)
        tally.catch_up()
        assert not match.game.moves
    assert deeds() == {"capture": 1}


def test_a_resumed_game_counts_only_what_is_done_after_that(progress, deeds):
    def resumed():
        saved = SavedGame.new(SETUP)
        for move in moves(f"{FIVE_MOVES} i6i5 h2h9 i9h9"):
            saved.game.play(move)
        return watched(progress, saved)

    match, tally = resumed()
    match.resign(Side.RED)
    tally.catch_up()
    assert deeds() == {}
    match, tally = resumed()
    play(match, "a4a5")
    tally.catch_up()
    assert deeds() == {"play": 1, "capture": 1}


def test_moves_before_a_ploy_still_count_towards_real_play(progress, deeds):
    match, tally = watched(progress)
    play(match, "h2h9 i9h9 a3a4 a6a5 c3c4 c6c5")
    tally.catch_up()
    match.continue_with(Game())
    play(match, "h2h9 i9h9 a3a4")
    tally.catch_up()
    assert deeds() == {"capture": 2, "play": 1}
