from game.profile.settings import PieceSet
from game.scenes.menu.menu_screen import MenuScreen


def test_the_first_start_shows_both_sets_offers_the_campaign_and_takes_no_for_an_answer(launch):
    pilot = launch()
    pilot.director.welcome()
    assert pilot.button("Pictures").chosen and pilot.button("Learn by fighting").action
    pilot.press("Traditional")
    pilot.press("I know Xiangqi")
    pilot = launch()
    pilot.director.welcome()
    assert isinstance(pilot.scene, MenuScreen)
    assert pilot.app.canvas.piece_set is PieceSet.TRADITIONAL
    settings = pilot.app.settings
    assert settings.opponent.level == 3 and not settings.gives_aids_against(settings.opponent)


def test_enter_sends_a_newcomer_to_the_first_stage(pilot):
    pilot.director.welcome()
    pilot.key("return")
    assert "The rising at Pei" in pilot.words() and pilot.app.settings.welcomed
    pilot.key("return")
    assert "The white snake" in pilot.words() and pilot.button("Skip to the battle").action


def test_the_pieces_follow_the_language_until_they_are_chosen(pilot):
    pilot.director.welcome()
    pilot.set(language="vi")
    pilot.frame()
    assert pilot.app.settings.piece_set is PieceSet.TRADITIONAL
    pilot.press("Simplified")
    pilot.set(language="en")
    pilot.frame()
    assert pilot.app.settings.piece_set is PieceSet.SIMPLIFIED
