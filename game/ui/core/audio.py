"""Sound effects, or silence where there is no audio device."""

from enum import StrEnum, auto

import pygame

from game.rules import Kind
from game.system.paths import asset

_CHANNELS = 16  # a checkmate's sounds overlap, and one that finds no channel is dropped


class Sound(StrEnum):
    """Each value names a file in sounds/."""

    CLICK = auto()
    SELECT = auto()
    MOVE = auto()
    CAPTURE = auto()
    CHECK = auto()
    RIVER = auto()
    REFUSAL = auto()
    CORRECT = auto()
    COMBO = auto()
    TICK = auto()
    WIN = auto()
    DRAW = auto()
    LOSS = auto()
    DRUM = auto()  # the versus card, and the mating move as it lands
    GONG = auto()  # checkmate, the loudest of all
    WOODBLOCK = auto()
    STAMP = auto()  # a seal
    STAR = auto()
    COUNT = auto()  # one tick of a rising number
    STRIKE = auto()  # an escape point is struck out
    CALL_OUT = auto()  # a fork or a pin
    DEAL = auto()  # a card
    SLAM = auto()  # a card that is taken, or a boss's
    PLOY = auto()
    HORN = auto()  # a boss enters
    NIGHT = auto()
    # Points are scored: a note higher for each step of the combo.
    CLIMB_1 = auto()
    CLIMB_2 = auto()
    CLIMB_3 = auto()
    CLIMB_4 = auto()
    CLIMB_5 = auto()
    CLIMB_6 = auto()
    CLIMB_7 = auto()
    CLIMB_8 = auto()
    CLIMB_9 = auto()
    GENERAL_TAKES = auto()
    ADVISOR_TAKES = auto()
    ELEPHANT_TAKES = auto()
    HORSE_TAKES = auto()
    CHARIOT_TAKES = auto()
    CANNON_TAKES = auto()
    # A face-down piece is lifted, and lands as one of these.
    LIFT = auto()
    DRUM_ROLL = auto()
    CHIME = auto()
    PLUCK = auto()
    SIGH = auto()


def capture_sound(kind: Kind) -> Sound:
    """What is heard when a piece of that kind takes another. A soldier has the plain clack."""
    return Sound.CAPTURE if kind is Kind.SOLDIER else Sound(f"{kind}_takes")


def turning_sound(kind: Kind) -> Sound:
    """What is heard when a face-down piece turns out to be of that kind."""
    if kind in (Kind.CANNON, Kind.HORSE):
        return Sound.CHIME
    return {Kind.CHARIOT: Sound.DRUM_ROLL, Kind.SOLDIER: Sound.SIGH}.get(kind, Sound.PLUCK)


def climbing_sound(step: int) -> Sound:
    """The note for that step of a combo, from 1. Those above the ninth stay on its note."""
    return Sound(f"climb_{min(step, 9)}")


class Audio:
    """Plays the sound effects, loading each as it is first needed."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}
        self._available = True

    def open(self) -> bool:
        """Open the device if need be, and say whether there is one.

        pygame holds every thread while it opens, so this cannot be done beside the loop. It waits
        for the first sound or music, which is after the first frame.
        """
        if self._available and not pygame.mixer.get_init():
            try:
                pygame.mixer.init(buffer=1024)
                pygame.mixer.set_num_channels(_CHANNELS)
            except pygame.error:
                self._available = False
        return self._available

    def play(self, sound: Sound) -> None:
        if not self.volume or not self.open():
            return
        try:
            if sound not in self._sounds:
                self._sounds[sound] = pygame.mixer.Sound(asset(f"sounds/{sound}.wav"))
            self._sounds[sound].set_volume(self.volume)
            self._sounds[sound].play()
        except pygame.error:
            self._available = False
