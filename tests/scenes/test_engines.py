import pytest

from game import language
from game.rules import Side
from game.storage.terms import OWN_ENGINE
from tests.engine.stand_ins import stand_in
from tests.scenes.helpers import start, words


@pytest.mark.parametrize(("manner", "said"), [("pikafish", "pikafish.nnue"), ("rude-error", "bad")])
def test_an_engines_own_error_fits_the_card(pilot, tmp_path, manner, said):
    pilot.app.change_settings(engine_path=str(stand_in(tmp_path, manner)))
    start(pilot, OWN_ENGINE, Side.BLACK)
    pilot.until(lambda: said in words(pilot))
    for code in language.codes():
        language.use(code)
        pilot.app.draw()
        assert [text for text in pilot.app.canvas.cut_short if said in text] == []
