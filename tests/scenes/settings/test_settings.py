from dataclasses import replace

import pygame
import pytest

from game import language
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import stages
from game.profile.settings import BoardStyle, Finish
from game.profile.unlocks import stars_needed
from game.records import Notation
from game.records.notation.moves import Plain
from game.scenes.places import To
from game.ui.core.audio import Sound
from game.ui.core.window import Window
from tests.scenes.helpers import listen, need_font, slide, slider, start, tab_to


def test_a_volume_that_is_slid_turns_the_sound_on_and_gives_a_sample(pilot):
    pilot.go(To.SETTINGS)
    pilot.press("All sound")
    assert pilot.app.audio.volume == pilot.app.music.volume == 0
    heard = listen(pilot)
    slide(pilot, "Effects", 35)
    assert (pilot.app.audio.volume, pilot.app.music.volume, heard) == (0.35, 0.5, [Sound.MOVE])
    assert pilot.button("All sound").is_on and "Effects 35%" in pilot.words()


def test_a_slider_follows_a_drag_the_wheel_and_the_keys_and_stops_at_its_ends(pilot):
    def volume_after(*keys):
        pilot.key(*keys)
        return pilot.app.settings.music_volume

    pilot.go(To.SETTINGS)
    music = slider(pilot, "Music")
    pilot.drag(music.spot_of(50), (music.box.right + 40, music.box.y - 100))
    assert volume_after() == 100
    pilot.hover(music.box.center)
    pilot.send(pygame.MOUSEWHEEL, y=-1)
    assert volume_after() == 95
    tab_to(pilot, music)
    assert volume_after("left", "left") == 85 and volume_after("home", "left") == 0
    assert volume_after("right") == 5 and volume_after("end", "right") == 100
    assert volume_after("up") == 100 and pilot.focused().label.template == "Effects"


def test_a_stored_value_between_two_stops_is_shown_and_kept_until_it_is_slid(pilot):
    pilot.set(volume=33, animation_speed=900)
    pilot.go(To.SETTINGS)
    assert "Effects 33%" in pilot.words() and "Animation speed 900%" in pilot.words()
    tab_to(pilot, slider(pilot, "Effects"))
    pilot.key("right")
    assert (pilot.app.settings.volume, pilot.app.settings.animation_speed) == (35, 900)


@pytest.mark.parametrize(
    ("label", "setting"),
    [
        ("Larger text", "larger_text"),
        ("Reduced motion", "reduced_motion"),
        ("Opponents talk", "opponents_talk"),
        ("Show the evaluation", "show_evaluation"),
    ],
)
def test_a_switch_turns_its_own_setting_by_click_and_by_key(pilot, label, setting):
    pilot.go(To.SETTINGS)
    before = replace(pilot.app.settings)
    turned = not getattr(before, setting)
    pilot.press(label)
    assert pilot.app.settings == replace(before, **{setting: turned})
    assert pilot.button(label).is_on == turned
    tab_to(pilot, pilot.button(label))
    pilot.key("space")
    assert pilot.app.settings == before


def test_the_switch_for_full_screen_follows_its_key(pilot):
    pilot.go(To.SETTINGS)
    pilot.key("f11")
    assert pilot.button("Full screen").is_on
    pilot.press("Full screen")
    assert not pilot.button("Full screen").is_on


def test_the_settings_offer_the_piece_sets_and_the_keys(pilot):
    pilot.go(To.SETTINGS)
    pilot.press("Pictures")
    assert pilot.app.settings.piece_set == "pictures"
    pilot.press("Keys")
    assert "Move between the controls" in pilot.words()


def test_the_first_start_follows_the_system_and_notation_follows_until_it_is_set(
    launch, monkeypatch
):
    monkeypatch.setattr(Window, "locales", lambda self: ["xx_YY", "zh_TW"])
    pilot = launch()
    for code in ("zh-Hant", "zh-Hans"):
        need_font(pilot, code)
    assert (language.current().code, pilot.app.notation) == ("zh-Hant", Notation.CHINESE)
    pilot.go(To.SETTINGS)
    pilot.press("English")
    assert "Notation Cannon h2 to e2" in pilot.words() and pilot.app.notation is Plain.WORDS
    pilot.press("ICCS")
    pilot.press("简体中文")
    assert (language.current().code, pilot.app.notation) == ("zh-Hans", Notation.ICCS)


def open_looks(pilot, stars=0):
    campaign = Campaign(pilot.app.store.progress)
    for stage in stages():
        if campaign.stars_won < stars:
            campaign.record_try(stage, range(min(3, stars - campaign.stars_won)))
    pilot.go(To.SETTINGS)
    pilot.press("Board and pieces")


def pieces_drawn(pilot):
    return {name for name, *_ in pilot.drawn("sprite") if name.startswith("pieces/")}


def test_music_and_talk_are_turned_off_without_the_other_sounds(pilot):
    pilot.go(To.SETTINGS)
    slide(pilot, "Music", 0)
    pilot.press("Opponents talk")
    settings = pilot.app.settings
    assert (settings.music_volume, settings.opponents_talk, settings.muted) == (0, False, False)


def test_a_locked_look_can_be_tried_on_but_not_kept(pilot):
    needed = stars_needed(BoardStyle.ROSEWOOD)
    open_looks(pilot, needed - 1)
    pilot.press("Rosewood")
    assert f"Rosewood is still locked Campaign stars: {needed - 1} of {needed}" in pilot.words()
    assert "pieces/traditional/gold/red_horse.webp" not in pieces_drawn(pilot)
    pilot.press("Gold")
    assert "Gold is still locked" in pilot.words()
    assert "pieces/traditional/gold/red_horse.webp" in pieces_drawn(pilot)
    assert (pilot.app.settings.theme, pilot.app.settings.finish) == ("boxwood", "ivory")


def test_a_look_that_stars_have_opened_is_played_with(pilot):
    open_looks(pilot, stars_needed(Finish.JADE))
    pilot.press("Rosewood")
    pilot.press("Jade")  # the finish, which comes before the board of that name
    assert "locked" not in pilot.words()
    assert (pilot.app.settings.theme, pilot.app.settings.finish) == ("rosewood", "jade")
    start(pilot)
    assert all("/jade/" in name for name in pieces_drawn(pilot)) and pieces_drawn(pilot)


def test_whether_the_engine_gives_hints_is_a_setting_of_the_computer(pilot):
    pilot.set(engine_path="engine")
    pilot.go(To.SETTINGS)
    pilot.press("It gives the hints and reviews")
    assert not pilot.app.computer.engine_analyses
    assert not pilot.button("It gives the hints and reviews").is_on
