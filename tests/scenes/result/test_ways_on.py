"""What the result offers next, and how it celebrates."""

from dataclasses import replace
from itertools import groupby

import pytest

from game.match.presets import CHARIOT_HANDICAP
from game.profile.games.setup import MatchSetup
from game.profile.opponents import RIVAL, opponent_at
from game.profile.settings import Aids
from game.rules import Side
from game.rules.values import material_lead
from game.scenes.places import ToPlay
from game.scenes.result.celebration import Confetti
from game.ui.core.audio import Sound
from game.ui.draw import theme
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.stars import StarBurst
from tests.scenes.helpers import MATE_IN_ONE, listen, plate, position, see, start, under_more
from tests.scenes.missions import start_mission
from tools.scripted_player import ScriptedPlayer
from tools.tour.play import play_short_game
from tools.tour.samples import SHORT_GAME


def ways(pilot):
    """The labels of the buttons with words on them. Only the first is red."""
    buttons = [each for each in pilot.every(Button) if not each.icon and not isinstance(each, Card)]
    assert [each.primary for each in buttons] == [True, False][: len(buttons)]
    return [str(each.label) for each in buttons]


def be_mated(pilot):
    """As Black, in the short game that has just been started."""
    screen = pilot.scene
    pilot.app.timeline.skip()
    for move in SHORT_GAME[1::2]:
        pilot.until(lambda: screen.person.is_to_move)
        pilot.move(move)
    pilot.until(lambda: pilot.scene is not screen)


def lose(pilot, opponent):
    pilot.set(aids=Aids.NEVER)
    pilot.opponent = ScriptedPlayer(SHORT_GAME[::2])
    pilot.go(ToPlay(MatchSetup(opponent, Side.BLACK)))
    be_mated(pilot)


def test_a_heavy_defeat_offers_the_level_below(pilot):
    lose(pilot, opponent_at(4))
    assert ways(pilot) == ["Easier opponent", "Rematch"]
    pilot.key("return")
    assert "Warden" in plate(pilot, Side.RED).texts


def test_after_the_rival_it_offers_a_level_that_is_weaker(pilot):
    strength = pilot.app.store.progress.value.strength
    lose(pilot, RIVAL)
    pilot.press("Easier opponent")
    assert pilot.scene.match.setup.opponent.elo < strength


def test_at_level_1_it_offers_odds_and_then_the_campaign(pilot):
    lose(pilot, opponent_at(1))
    assert ways(pilot) == ["Start a chariot ahead", "Learn in the campaign"]
    pilot.opponent = ScriptedPlayer(SHORT_GAME[::2])
    pilot.key("return")
    assert material_lead(position(pilot), Side.BLACK) == 9
    be_mated(pilot)
    assert ways(pilot) == ["Learn in the campaign", "Rematch"]


def test_a_win_with_a_handicap_leads_to_an_even_game(pilot):
    pilot.set(aids=Aids.NEVER)
    start(pilot, 1, Side.BLACK, CHARIOT_HANDICAP.fen, replies="a3a4 a4a5 a5a6 a6a7")
    for move in ("h7e7", "e7e3", "b7b5", "b5e5"):
        pilot.until(lambda: pilot.scene.person.is_to_move)
        pilot.move(move)
    see(pilot, "Play an even game")
    pilot.press("Play an even game")
    assert pilot.scene.match.setup == MatchSetup(opponent_at(1), Side.BLACK)


def test_a_defeat_that_is_not_heavy_offers_only_a_rematch(pilot):
    start(pilot, 4)
    pilot.key("ctrl+r", "return")
    see(pilot, "Rider wins")
    assert ways(pilot) == ["Rematch"]
    under_more(pilot, "Save or copy")
    assert "Copy PGN" in pilot.words()


def test_a_first_rating_after_a_loss_is_not_shown_as_a_gain(pilot):
    heard = listen(pilot)
    lose(pilot, opponent_at(3))
    rating = str(pilot.app.store.progress.value.rating)
    assert [colour for text, _, _, colour, *_ in headings(pilot, rating)] == [theme.TEXT]
    pilot.run(3)
    assert Sound.COUNT not in heard


def headings(pilot, text):
    return [call for call in pilot.drawn("heading") if call[0] == text]


def test_the_confetti_comes_once_as_the_last_star_lands(pilot):
    heard = listen(pilot)
    play_short_game(pilot, Side.RED)
    pilot.until(lambda: pilot.find(StarBurst))
    steps = []
    for _ in range(50):
        pilot.run(0.1)
        steps.append((heard.count(Sound.STAR), bool(pilot.find(Confetti))))
    assert [step for step, _ in groupby(steps)] == [(0, False), (1, False), (2, True), (2, False)]
    assert heard.count(Sound.WIN) == 1 and len(pilot.every(StarBurst)) == 1


def test_a_star_that_was_already_won_does_not_fly_again(pilot):
    play_short_game(pilot, Side.RED)
    heard = listen(pilot)
    play_short_game(pilot, Side.RED)
    see(pilot, "Rematch")
    pilot.run(3)
    assert list(pilot.the(StarBurst).won) == [True, True, False]
    assert Sound.STAR not in heard and "new star" not in pilot.words()


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_a_skirmish_ends_in_its_stars_and_one_click_on(launch, size):
    pilot = launch(size)
    start_mission(pilot, MatchSetup(opponent_at(1), fen=MATE_IN_ONE))
    pilot.move("b2b9")
    see(pilot, "You win!")
    words = pilot.words()
    assert words.count("Lose no piece") == 1 and "Accuracy" not in words and "Review" not in words
    assert ways(pilot) == ["Onward", "Again"]
    pilot.key("return")  # while the stars are still in the air
    assert "Named mates" in pilot.words()


def test_a_battle_lost_heavily_has_no_flying_star_and_offers_an_easier_ordinary_game(pilot):
    heard, setup = listen(pilot), MatchSetup(opponent_at(4), Side.BLACK)
    start_mission(pilot, setup, replies=SHORT_GAME[::2])
    be_mated(pilot)
    assert any(pilot.the(StarBurst).won), "a star that needs no win"
    for _ in range(10):
        pilot.run(0.3)
        assert not pilot.find(Confetti)
    assert Sound.STAR not in heard and ways(pilot) == ["Onward", "Easier opponent"]
    pilot.press("Easier opponent")
    assert pilot.scene.match.setup == replace(setup, opponent=opponent_at(3))
