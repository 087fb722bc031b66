from game.storage.settings import PieceSet


def test_the_first_start_shows_both_sets_offers_lessons_and_takes_no_for_an_answer(launch):
    pilot = launch()
    pilot.director.welcome()
    assert pilot.button("Traditional").pieces == pilot.button("Pictures").pieces != []
    assert pilot.button("Start the lessons").action
    pilot.press("Pictures")
    pilot.press("No, thanks")
    pilot = launch()
    pilot.director.welcome()
    assert "Choose your opponent" in pilot.words()
    assert pilot.app.canvas.piece_set is PieceSet.PICTURES
