import pytest

from game.bot.characters import Mood
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import stages
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import RIVAL, SECOND_PLAYER, opponent_at
from game.rules import Side
from game.scenes.entry_button import EntryButton
from game.scenes.menu.menu_screen import MenuScreen
from game.scenes.menu.opponents import ChosenOpponent
from game.scenes.places import To, ToPlay
from game.ui.draw import theme
from game.ui.draw.tween import STEP
from game.ui.widgets.buttons import Button
from tests.scenes.helpers import (
    at_bottom,
    await_plies,
    last_saved,
    listed,
    plate,
    start,
    toasts,
)


def entries(pilot):
    return {str(entry.label): str(entry.line) for entry in pilot.every(EntryButton)}


def test_black_sits_at_the_bottom_and_the_bot_opens(pilot):
    pilot.press("red")
    pilot.press("Play")
    await_plies(pilot, 1)
    assert len(listed(pilot)) == 1 and "Your move" in plate(pilot, Side.BLACK).texts
    assert at_bottom(pilot) is Side.BLACK


def test_an_opponent_is_chosen_by_keyboard_alone(pilot):
    pilot.key(*["tab"] * len(entries(pilot)), "tab", "right", "return")
    assert pilot.app.settings.opponent == opponent_at(2)


def test_a_level_is_picked_and_played_in_two_clicks(pilot):
    pilot.press("Warden")
    assert "Warden Level 3 · Builds a wall and waits" in pilot.words()
    pilot.press("Play")
    assert pilot.scene.match.saved.setup == MatchSetup(opponent_at(3), Side.RED)


def test_each_control_leads_to_its_screen_and_only_play_is_red(pilot):
    assert [str(it.label) for it in pilot.every(Button) if it.primary] == ["Play"]
    assert list(entries(pilot)) == ["Campaign", "Stratagems", "Jieqi", "Train", "Library"]
    for label, place in {
        "Campaign": To.CAMPAIGN,
        "Stratagems": To.STRATAGEMS,
        "Train": To.TRAIN,
        "Library": To.LIBRARY,
        "More ways": To.NEW_GAME,
        "Settings": To.SETTINGS,
    }.items():
        pilot.press(label)
        opened = type(pilot.stack.scenes[1])
        pilot.go(To.MENU)
        pilot.go(place)
        assert type(pilot.stack.scenes[1]) is opened
        pilot.go(To.MENU)


def test_ink_lies_under_the_entry_that_is_pointed_at_or_has_the_focus(pilot):
    def gold():
        return [text for text, *rest in pilot.drawn("heading") if theme.GOLD in rest]

    assert gold() == []
    pilot.key("tab", "down")
    assert gold() == ["Stratagems"]
    pilot.hover(pilot.button("Library").box.center)
    assert gold() == ["Library"]


def test_continue_comes_first_and_says_against_whom_and_at_which_move(launch):
    def first_entry():
        pilot.frame()
        pilot.finish_disk_work()
        pilot.run(0.1)
        return next(iter(entries(pilot).items()))

    pilot = launch()
    start(pilot, 3, replies="h9g7 i9h9")
    pilot.move("h2e2")
    await_plies(pilot, 2)
    pilot.go(To.MENU)
    assert first_entry() == ("Continue", "Against Warden · move 2")
    pilot.key("c")
    pilot.move("h0g2")
    await_plies(pilot, 4)
    pilot.go(To.MENU)
    assert first_entry() == ("Continue", "Against Warden · move 3")
    pilot.go(ToPlay(MatchSetup(SECOND_PLAYER)))
    pilot.move("h2e2")
    pilot = launch()
    assert first_entry() == ("Continue", "Two players · move 1")


def test_the_opponent_greets_the_player_settles_and_is_eager_to_play(pilot):
    pilot.key("4")
    assert pilot.the(ChosenOpponent).mood is Mood.PLEASED
    pilot.run(3)
    assert pilot.the(ChosenOpponent).mood is Mood.CALM
    pilot.hover(pilot.button("Play").box.center)
    assert pilot.the(ChosenOpponent).mood is Mood.PLEASED


def test_key_9_chooses_the_players_engine_or_says_how_to_get_one(pilot):
    pilot.key("9")
    assert "Choose it in Settings" in toasts(pilot)
    pilot.set(engine_path="pikafish")
    pilot.key("9")
    assert pilot.button("pikafish").chosen


def test_continue_restores_the_level_the_side_the_moves_and_the_clocks(launch):
    pilot, clock = launch(), TimeControl(300, 3)
    start(pilot, 3, Side.BLACK, clock=clock, replies="h2e2")
    await_plies(pilot, 1)
    pilot.run(7.5 - 2 * STEP)  # the wait and the run each end with a frame
    before = listed(pilot), [plate(pilot, side) for side in Side]
    assert "4:53" in plate(pilot, Side.BLACK).texts
    pilot = launch()
    pilot.press("Continue")
    assert (listed(pilot), [plate(pilot, side) for side in Side]) == before
    assert at_bottom(pilot) is Side.BLACK
    resumed = pilot.app.timeline.now
    pilot.until(lambda: "4:52" in pilot.words())  # the half second is kept too
    assert pilot.app.timeline.now - resumed == pytest.approx(0.5, abs=0.1)
    pilot.press("Menu")
    assert last_saved(pilot).setup == MatchSetup(opponent_at(3), Side.BLACK, time_control=clock)


def test_a_game_that_has_gone_is_no_longer_offered(launch):
    pilot = launch()
    start(pilot)
    pilot.move("h2e2")
    pilot = launch()
    pilot.app.store.game_to_continue().unlink()
    pilot.press("Continue")
    assert "no longer" in toasts(pilot) and "Continue" not in entries(pilot)
    assert isinstance(pilot.scene, MenuScreen)


def test_the_rival_is_chosen_like_any_level_and_plays_at_the_rating_shown(pilot):
    elo = pilot.app.store.progress.value.rival.elo
    pilot.press("Rival")
    assert f"Rival Plays at your rating: {elo}" in pilot.words()
    pilot.key("return")
    setup = pilot.scene.match.saved.setup
    assert (setup.opponent, setup.opponent.elo) == (RIVAL, elo)


def test_the_chosen_opponent_shows_the_record_against_it(pilot):
    guard = opponent_at(2)
    pilot.app.store.progress.update(lambda it: it.add_result(guard, Side.RED, Side.RED, True))
    assert " W · " not in pilot.words()
    pilot.key("2")
    assert "1 W · 0 D · 0 L" in pilot.words()


def test_the_campaign_names_the_next_stage_until_every_star_is_won(pilot):
    campaign = Campaign(pilot.app.store.progress)
    pilot.go(To.SETTINGS)
    campaign.record_try(stages()[0], [0, 1])
    pilot.key("escape")
    assert entries(pilot)["Campaign"] == f"Next: {stages()[1].title}"
    for stage in stages():
        campaign.record_try(stage, [0, 1, 2])
    pilot.run(2.1)
    assert entries(pilot)["Campaign"] == "Every star is yours."
