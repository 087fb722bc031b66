"""One loop at a time, streamed from sounds/music/. It fades out, and takes up where it left off.

It stops and seeks, and never pauses. pygame's `pause` and `unpause` hold Python's lock while they
wait for the mixer's. As a sound ends the mixer does the reverse, and the window freezes for good.
"""

import struct

import pygame

from game.system.paths import asset
from game.ui.core.audio import Audio

_FADE_IN_SECONDS, _FADE_OUT_SECONDS = 2.0, 0.6
_SAMPLE_SECONDS = 4.0


class Music:
    """Plays the looping tune that the scene wants, with fades between tunes."""

    def __init__(self, audio: Audio) -> None:
        self.volume = 1.0
        self._audio = audio
        self._tune: str | None = None
        self._length = 0  # of the tune, in milliseconds
        self._place = 0  # how far into it the next start is
        self._fade = 0.0  # from silent to full
        self._sample_left = 0.0
        self._playable = True

    def sample(self) -> None:
        """Play for a moment on any screen, so that a new volume can be judged."""
        self._sample_left = _SAMPLE_SECONDS

    def step(self, seconds: float, wanted: str | None) -> None:
        """Fade towards the tune that is `wanted`, or towards silence."""
        if self._sample_left > 0:
            self._sample_left -= seconds
            wanted = wanted or self._tune or "menu"
        if not self.volume:
            self.silence()
        elif self._fade and wanted != self._tune:
            self._fade_to(self._fade - seconds / _FADE_OUT_SECONDS)
        elif wanted and (self._fade or self._start(wanted)):
            self._fade_to(self._fade + seconds / _FADE_IN_SECONDS)

    def silence(self) -> None:
        if self._fade:
            self._fade_to(0)

    def _start(self, tune: str) -> bool:
        if not (self._playable and self._audio.open()):
            return False
        try:
            pygame.mixer.music.set_volume(0)
            if tune != self._tune:
                path = asset(f"sounds/music/{tune}.ogg")
                pygame.mixer.music.load(path)
                self._tune, self._length, self._place = tune, _milliseconds(path.read_bytes()), 0
            pygame.mixer.music.play(loops=-1, start=self._place / 1000)
        except pygame.error:  # a build of SDL may lack the decoder
            self._playable = False
        return self._playable

    def _fade_to(self, fade: float) -> None:
        self._fade = max(0.0, min(1.0, fade))
        if not pygame.mixer.get_init():
            return
        pygame.mixer.music.set_volume(self.volume * self._fade)
        if not self._fade:
            played = max(0, pygame.mixer.music.get_pos())
            self._place = (self._place + played) % self._length  # a seek past the end fails
            pygame.mixer.music.stop()


def _milliseconds(ogg: bytes) -> int:
    """The length of a Vorbis file, which pygame tells only by decoding all of it."""
    rate: int = struct.unpack_from("<I", ogg, ogg.index(b"\x01vorbis") + 12)[0]
    samples: int = struct.unpack_from("<q", ogg, ogg.rindex(b"OggS") + 6)[0]  # on the last page
    return 1000 * samples // rate
