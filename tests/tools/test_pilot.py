"""A pilot that does not paint must see all that one which does would see."""

import pygame

from tests.scenes.helpers import play, start
from tools.pilot import Pilot


def seen_by(folder, paints):
    pilot = Pilot(folder, (800, 600), paints=paints)
    try:
        start(pilot)
        play(pilot, "h2e2 h9g7")
        pilot.run(2)
        was_blank = pilot.app.window.surface.get_at((400, 300))[:3] == (0, 0, 0)
        return was_blank, pilot.words(), pygame.image.tobytes(pilot.picture(), "RGB")
    finally:
        pilot.close()


def test_words_and_pictures_are_the_same_whether_or_not_frames_were_painted(tmp_path):
    was_blank, *seen = seen_by(tmp_path / "painted", paints=True)
    assert not was_blank
    assert seen_by(tmp_path / "unpainted", paints=False) == (True, *seen)
