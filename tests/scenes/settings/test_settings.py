from game import language
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import stages
from game.profile.settings import BoardStyle, Finish
from game.profile.unlocks import stars_needed
from game.records import Notation
from game.records.notation.moves import Plain
from game.scenes.places import To
from game.ui.core.window import Window
from game.ui.widgets.buttons import Button
from tests.scenes.helpers import need_font, start


def test_mute_and_volume(pilot):
    pilot.press("Sound is on")
    assert pilot.app.audio.volume == 0
    pilot.go(To.SETTINGS)
    pilot.press("50%")
    assert pilot.app.audio.volume == 0.5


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
    assert "Larger text Off On" in pilot.words() and pilot.app.notation is Plain.WORDS
    pilot.press("ICCS")
    pilot.press("简体中文")
    assert (language.current().code, pilot.app.notation) == ("zh-Hans", Notation.ICCS)


def click_under(pilot, caption, label):
    top = next(box.y for text, box, *_ in pilot.drawn("text") if text == caption)
    below = (each for each in pilot.every(Button) if each.box.y > top and str(each.label) == label)
    pilot.click(
        next(each for each in below if each.box.x > pilot.app.canvas.area.centerx).box.center
    )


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
    click_under(pilot, "Music", "Off")
    click_under(pilot, "Opponents talk", "Off")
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
