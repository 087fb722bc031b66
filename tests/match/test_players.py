"""The match asks any two players the same things, and waits for their answers."""

from dataclasses import replace

import pytest

from game.coach.adviser import Adviser
from game.engine.request import EngineError
from game.language import Phrase
from game.match.engine_player import engine_player
from game.match.match import Match
from game.match.person import Person
from game.match.player import OfferKind
from game.profile.computer import ComputerSettings
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import SECOND_PLAYER, opponent_at
from game.rules import Outcome, Reason, Side
from tests.coach.fakes import ScriptedEngine, says
from tests.diagrams import moves
from tests.engine.stand_ins import is_running, until
from tests.match.helpers import offer_draw, person_in, play, seated, undo
from tools.scripted_player import ScriptedPlayer

RED_MATES = moves("b2e2 h7e7 e2e6 e7e3 h2h4 a9a8 h4e4")
RECRUIT = MatchSetup(opponent_at(1))


def between(red, black, setup=RECRUIT):
    return Match(SavedGame.new(setup), {Side.RED: red, Side.BLACK: black})


def test_two_scripts_play_a_whole_game_a_move_a_step():
    match = between(ScriptedPlayer(RED_MATES[::2]), ScriptedPlayer(RED_MATES[1::2]))
    for plies in range(len(RED_MATES)):
        assert match.game.moves == RED_MATES[:plies]
        match.update(1)
    assert match.outcome == Outcome(Side.RED, Reason.CHECKMATE)


def test_two_real_bots_play_each_other_and_leave_no_process():
    red, black = (engine_player(opponent_at(level), ComputerSettings, seed=1) for level in (1, 2))
    match = between(red, black)
    until(lambda: match.update(1) or len(match.game.moves) >= 6)
    pids = red.engine.pid, black.engine.pid
    assert all(map(is_running, pids)) and not match.failure
    match.close()
    until(lambda: not any(map(is_running, pids)))


@pytest.fixture
def people():
    """Two people with a seat each, after a move each."""
    red, black = Person(Side.RED), Person(Side.BLACK)
    match = between(red, black, MatchSetup(SECOND_PLAYER))
    for person, move in zip((red, black), moves("h2e2 h9g7"), strict=True):
        assert person.is_to_move and red.is_to_move != black.is_to_move
        person.play(move)
        match.update(1)
    return match, red, black


def test_a_draw_is_answered_later(people):
    match, _, black = people
    offer = match.offer(OfferKind.DRAW, Side.RED)
    match.update(5)
    assert black.draw_offer is offer and not match.is_over
    offer.accept()
    match.update(1)
    assert match.outcome == Outcome(None, Reason.AGREEMENT)


def test_an_offer_lapses_at_the_next_move(people):
    match, red, _ = people
    offer = match.offer(OfferKind.DRAW, Side.RED)
    red.play(*moves("h0g2"))
    match.update(1)
    offer.accept()
    match.update(1)
    assert not match.is_over


@pytest.mark.parametrize(("side", "left"), [(Side.RED, ""), (Side.BLACK, "h2e2")])
def test_a_take_back_returns_to_the_askers_last_move(people, side, left):
    match, *_ = people
    match.offer(OfferKind.TAKE_BACK, side)
    assert match.game.moves == moves(left)
    assert [each for each in Side if match.players[each].is_to_move] == [side]


@pytest.mark.parametrize(("accepted", "left"), [(True, ""), (False, "h2e2")])
def test_a_take_back_waits_for_its_answer(accepted, left):
    (opponent := ScriptedPlayer()).consider = lambda offer: None
    offer = undo(match := play(seated(RECRUIT, opponent), "h2e2"))
    match.update(1)
    assert match.game.moves == moves("h2e2")
    offer.accepted = accepted
    match.update(1)
    assert (match.game.moves, match.saved.assisted) == (moves(left), accepted)


def test_two_people_at_one_screen_take_back_one_move_and_are_asked_about_a_draw():
    match = play(seated(MatchSetup(SECOND_PLAYER)), "h2e2 h9g7")
    undo(match)
    assert (match.game.moves, person_in(match).side) == (moves("h2e2"), Side.BLACK)
    assert offer_draw(match) is person_in(match).draw_offer and not match.is_over


def test_a_held_move_waits():
    match = play(seated(RECRUIT, ScriptedPlayer(moves("h9g7"))), "h2e2")
    match.update(1, hold_move=True)
    assert len(match.game.moves) == 1
    match.update(1)
    assert len(match.game.moves) == 2


def test_a_player_is_handed_only_what_the_view_gives_its_side(monkeypatch):
    views = {side: SavedGame.new(RECRUIT).game for side in Side}
    monkeypatch.setattr(Match, "view", lambda match, side: views[side])
    match = play(seated(RECRUIT, opponent := ScriptedPlayer()), "h2e2")
    assert opponent.request.game is offer_draw(match).game is views[Side.BLACK]


def test_a_player_cannot_change_the_game_through_its_view():
    match = play(seated(RECRUIT, opponent := ScriptedPlayer()), "h2e2")
    opponent.request.game.undo()
    assert match.game.moves == moves("h2e2")


# The coach's second look at a beginner's move

HANGS = replace(RECRUIT, fen="3aka3/9/9/9/r8/9/N8/4B4/4A2R1/2BAK4 w")
BLUNDER = {"": says("h1h3"), "h1h5": says("a5h5", 900)}


def coached(script, opponent=None, tell=print):
    """A person who has put a chariot where it can be taken, and has made a move ahead."""
    adviser = Adviser(ScriptedEngine(script))
    person = Person(Side.RED, lambda: adviser, tell)
    match = seated(HANGS, opponent or ScriptedPlayer(moves("a5h5")), person=person)
    return play(match, "h1h5 e2g4"), person


def run(match):
    for _ in range(200):
        match.update(0.1)


def test_a_warning_holds_the_reply_and_drops_the_move_made_ahead():
    match, person = coached(BLUNDER)
    assert person.premove
    run(match)
    assert "loses the chariot" in str(person.warning.title)
    assert (match.game.moves, person.premove) == (moves("h1h5"), None)
    person.dismiss_warning()
    match.update(0.1)
    assert (match.game.moves, person.take_premove()) == (moves("h1h5 a5h5"), None)


def test_with_no_warning_the_reply_comes_and_the_move_made_ahead_is_kept():
    match, person = coached({**BLUNDER, "": says("h1h5")})
    run(match)
    assert (len(match.game.moves), [person.take_premove()]) == (2, moves("e2g4"))


def test_a_take_back_ends_the_warning():
    match, person = coached(BLUNDER)
    run(match)
    undo(match)
    assert person.is_to_move and not person.warning


def test_a_coach_that_fails_is_told_of_and_holds_nothing_up():
    told, crash = [], Phrase("It crashed.")
    match, _ = coached({"h1h5": EngineError(crash)}, tell=told.append)
    run(match)
    assert (told, len(match.game.moves)) == ([crash], 2)


def test_two_people_at_one_screen_get_no_second_look():
    engine = ScriptedEngine(BLUNDER)
    person = Person(Side.RED, lambda: Adviser(engine))
    run(match := play(seated(replace(HANGS, opponent=SECOND_PLAYER), person=person), "h1h5"))
    assert (match.turn, person.warning, engine.asked) == (Side.BLACK, None, [])


def test_a_move_that_loses_by_the_rules_is_known_before_it_is_played():
    chase = tuple(moves("c6b6 c2b2 b6c6 b2c2 c6b6 c2b2 b6c6"))
    setup = MatchSetup(SECOND_PLAYER, fen="4k4/9/9/2c6/9/9/9/2R6/9/3K5 b", given_moves=chase)
    losing, other = map(person_in(seated(setup)).would_lose_by, moves("b2c2 b2a2"))
    assert (losing, other) == (Outcome(Side.BLACK, Reason.PERPETUAL_CHASE), None)


def test_no_move_is_made_ahead_once_the_game_is_over():
    (match := seated(RECRUIT, ScriptedPlayer())).resign(Side.RED)
    assert not play(match, "h2e2").game.moves and not person_in(match).premove
