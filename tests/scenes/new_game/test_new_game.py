import pytest

from game.match.presets import HANDICAPS
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import RIVAL, opponent_at
from game.rules import Game, Side
from game.scenes.places import To
from tests.diagrams import moves
from tests.scenes.helpers import GAME, at_bottom, await_plies, last_saved, listed, plate, see, slide
from tools.scripted_player import ScriptedPlayer


def test_a_handicap_with_a_clock(pilot):
    pilot.opponent = ScriptedPlayer(moves("h2e2"))
    pilot.go(To.NEW_GAME)
    slide(pilot, "Clock", 2)
    assert "Each side has 5:00, and gains 3 s" in pilot.words()
    for label in ("A chariot", "Play"):
        pilot.press(label)
    assert at_bottom(pilot) is Side.BLACK and {"You", "5:00"} <= set(plate(pilot, Side.BLACK).texts)
    await_plies(pilot, 1)
    setup = last_saved(pilot).setup
    assert "/1NBAKABNR w" in setup.fen
    assert (setup.side, setup.time_control) == (Side.BLACK, TimeControl(300, 3))


def test_the_rival_is_shown_at_the_present_rating(pilot):
    pilot.set(opponent=RIVAL)
    pilot.go(To.NEW_GAME)
    assert pilot.words().count(f"Rival · {pilot.app.store.progress.value.strength}") == 2


@pytest.mark.parametrize("handicap", HANDICAPS, ids=lambda handicap: handicap.back_rank)
def test_a_handicaps_card_shows_the_pieces_that_it_takes_off(handicap):
    kept = dict(Game(handicap.fen).position.pieces())
    missing = [piece.kind for at, piece in Game().position.pieces() if at not in kept]
    assert list(handicap.given) == missing


def test_play_on_from_here(pilot, clipboard):
    pilot.opponent = ScriptedPlayer()
    clipboard.append(GAME)
    pilot.key("ctrl+v")
    see(pilot, "Play on from here")
    pilot.key("right")
    pilot.press("Play on from here")
    pilot.press("6 · Charioteer")
    pilot.press("Play")
    assert listed(pilot) == moves("h2e2") and "Charioteer" in plate(pilot, Side.RED).texts
    pilot.move("b9c7")
    given = tuple(moves("h2e2"))
    assert last_saved(pilot).setup == MatchSetup(opponent_at(6), Side.BLACK, given_moves=given)
