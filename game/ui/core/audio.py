"""Sound effects, or silence where there is no audio device."""

import pygame

from game.ui.assets import asset


class Audio:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._available = True

    def play(self, name: str) -> None:
        if not self.volume or not self._available:
            return
        try:
            # The device opens with the first sound, so it never delays the first frame.
            if not pygame.mixer.get_init():
                pygame.mixer.init(buffer=1024)
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(asset(f"sounds/{name}.wav"))
            self._sounds[name].set_volume(self.volume)
            self._sounds[name].play()
        except pygame.error:
            self._available = False
