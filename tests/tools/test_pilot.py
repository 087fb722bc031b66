"""A pilot that does not paint must see all that one which does would see."""

import zlib

import pygame

from tests.scenes.helpers import play, start
from tools.pilot import Pilot


def checksum(surface):
    return zlib.crc32(pygame.image.tobytes(surface, "RGB"))


def seen_by(folder, paints):
    pilot = Pilot(folder, (800, 600), paints=paints)
    try:
        start(pilot)
        play(pilot, "h2e2 h9g7")
        pilot.run(2)
        window = checksum(pilot.app.window.surface)
        return window, pilot.words(), checksum(pilot.picture())
    finally:
        pilot.close()


def test_words_and_pictures_are_the_same_whether_or_not_frames_were_painted(tmp_path):
    painted, words, picture = seen_by(tmp_path / "painted", paints=True)
    unpainted, *seen = seen_by(tmp_path / "unpainted", paints=False)
    assert seen == [words, picture]
    assert picture == painted != unpainted
