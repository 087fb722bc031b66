"""The sound effects, each with its loudness: the dB of its loudest twentieth of a second."""

from typing import TypeAlias

import numpy as np

from game.ui.core.audio import Sound as Name
from game.ui.core.audio import climbing_sound
from tools.assets.sounds.instruments import (
    D4,
    RATE,
    Sound,
    drum,
    gong,
    great_gong,
    melody,
    metal,
    mix,
    noise,
    pitch_of,
    placed,
    ring,
    string,
    times,
    wood,
)

Effects: TypeAlias = dict[Name, tuple[float, Sound]]

_PEAK = 0.85
_HEADROOM = 0.68  # every effect is turned down by this, so that any two can sound at once


def effects() -> dict[Name, Sound]:
    every = _handling() | _captures() | _big_moments() | _rewards() | _stratagems() | _jieqi()
    return {name: _levelled(sound, decibels) for name, (decibels, sound) in every.items()}


def _handling() -> Effects:
    refusal = mix((0, 1, wood(262, 0.022, 0.5)), (0.11, 0.9, wood(208, 0.028, 0.5)))
    return {
        Name.CLICK: (-30, wood(1250, 0.007, 0.6)),
        Name.SELECT: (-26, wood(980, 0.011, 0.7)),
        Name.TICK: (-23, wood(1175, 0.024, 0.45)),
        Name.MOVE: (-20, placed(720)),
        Name.REFUSAL: (-21, refusal),
        Name.RIVER: (-22, melody([3, 4, 5, 6], 0.045, 0.6)),
    }


def _captures() -> Effects:
    """Each begins with its blow, because it is played as the piece lands."""
    clack = mix((0, 0.6, wood(1320, 0.011)), (0.05, 1, placed(560)))
    cannon = mix(
        (0, 1, drum(62, 0.16)), (0, 1.5, noise(90, 900, 0.11)), (0, 0.9, noise(900, 5000, 0.025))
    )
    wheels = [(0.06 + n * 0.038, 0.5 * 0.8**n, wood(170 + 37 * (n % 3), 0.02)) for n in range(9)]
    chariot = mix(
        (0, 1, placed(400)),
        (0, 0.8, noise(1500, 7000, 0.06)),
        (0, 0.8, noise(70, 320, 0.12)),
        *wheels,
    )
    hoofs = [(0, 1, 610), (0.075, 0.6, 820), (0.15, 0.8, 520), (0.3, 0.3, 800), (0.37, 0.4, 530)]
    horse = mix((0, 0.6, placed(560)), *((at, gain, wood(f, 0.018, 0.6)) for at, gain, f in hoofs))
    elephant = mix((0, 0.7, placed(440)), (0, 1, drum(84, 0.06)), (0.16, 0.8, drum(70, 0.08)))
    advisor = mix(
        (0, 1, placed(640)), (0, 0.4, noise(3000, 9000, 0.04)), (0, 0.5, metal(2350, 0.1))
    )
    general = mix((0, 1, placed(480)), (0, 0.6, drum(130, 0.07)), (0.01, 0.6, metal(D4 * 2, 0.16)))
    return {
        Name.CAPTURE: (-18, clack),
        Name.CANNON_TAKES: (-15, cannon),
        Name.CHARIOT_TAKES: (-16, chariot),
        Name.HORSE_TAKES: (-17, horse),
        Name.ELEPHANT_TAKES: (-16, elephant),
        Name.ADVISOR_TAKES: (-18, advisor),
        Name.GENERAL_TAKES: (-17, general),
    }


def _big_moments() -> Effects:
    check = mix((0, 0.8, wood(880, 0.015)), (0.02, 1, gong(2 * D4, 0.8, 0.06)))
    stamp = mix(
        (0, 1, drum(110, 0.04)), (0, 0.9, wood(310, 0.03)), (0, 0.6, noise(800, 4000, 0.02))
    )
    strike = mix((0, 0.7, noise(1800, 6500, 0.018, rise=0.03)), (0.03, 1, wood(1480, 0.012, 0.8)))
    call_out = mix(
        (0, 0.7, wood(1050, 0.02)),
        (0.08, 0.7, wood(1400, 0.02)),
        (0.16, 1, string(8, 0.6, bend=0.11)),
    )
    return {
        Name.CHECK: (-20, check),
        Name.DRUM: (-13, mix((0, 1, drum(D4 / 3, 0.19)), (0, 0.35, wood(420, 0.014)))),
        Name.GONG: (-9, great_gong(D4 / 2, 3.2)),
        Name.WOODBLOCK: (-19, wood(880, 0.034, 0.55)),
        Name.STAMP: (-15, stamp),
        Name.STRIKE: (-22, strike),
        Name.CALL_OUT: (-19, call_out),
    }


def _rewards() -> Effects:
    """The endings are strings alone, in the key of the gong that may still ring beneath them."""
    chord = [(0.62 + n * 0.018, 0.6, string(degree, 1.7)) for n, degree in enumerate((-5, 0, 3, 5))]
    win = mix((0, 1, melody([0, 1, 2, 3, 4, 5, 8], 0.08, 0.7)), (0.68, 1, string(10, 1.7)), *chord)
    # It walks down and comes to rest on the home note, over an open fifth.
    steps = [(n * 0.34, 0.8, string(degree, 1.1)) for n, degree in enumerate((3, 2, 1))]
    rest = [(1.1 + n * 0.03, 0.7, string(degree, 1.7)) for n, degree in enumerate((-5, -2, 0))]
    star = mix((0, 1, metal(pitch_of(10), 0.16)), (0.045, 0.7, metal(pitch_of(13), 0.16)))
    return {
        Name.CORRECT: (-19, melody([5, 8], 0.1, 0.7)),
        Name.COMBO: (-17, melody([5, 7, 8, 10, 12], 0.06, 0.8)),
        Name.STAR: (-19, star),
        Name.COUNT: (-28, metal(pitch_of(13), 0.012)),
        Name.WIN: (-16, win),
        Name.LOSS: (-20, mix(*steps, *rest)),
        Name.DRAW: (-19, melody([3, 1, 3], 0.2, 1.1)),
    }


def _stratagems() -> Effects:
    deal = mix((0, 1, noise(1400, 6000, 0.02, rise=0.05)), (0.07, 0.6, wood(760, 0.008, 0.5)))
    slam = mix((0, 1, drum(78, 0.08)), (0, 0.9, wood(260, 0.03)), (0, 0.7, noise(600, 5000, 0.03)))
    ploy = mix(
        (0, 0.9, noise(500, 3200, 0.04, rise=0.16)),
        *((0.14 + n * 0.045, 0.5, metal(pitch_of(7 + 2 * n), 0.09)) for n in range(4)),
    )
    blast = ring([(n * D4 / 2, 1 / n**0.8, 0.45) for n in range(1, 12)], 1.3, 0.08)
    blast *= np.minimum(np.arange(len(blast)) / (0.16 * RATE), 1)  # a horn swells
    horn = mix((0, 1, blast), *((n * 0.2, 0.7, drum(D4 / 3, 0.08)) for n in range(3)))
    # The watchman's clapper, and a far bell.
    night = mix(
        (0, 0.6, wood(620, 0.03)), (0.3, 0.6, wood(620, 0.03)), (0.6, 1, gong(D4 / 2, 1.2, 0))
    )
    climb: Effects = {
        climbing_sound(step): (
            -21 + step / 2,
            mix((0, 1, string(step + 3, 0.36)), (0.03, 0.5, metal(pitch_of(step + 8), 0.06))),
        )
        for step in range(1, 10)
    }
    return climb | {
        Name.DEAL: (-25, deal),
        Name.SLAM: (-14, slam),
        Name.PLOY: (-19, ploy),
        Name.HORN: (-15, horn),
        Name.NIGHT: (-18, night),
    }


def _jieqi() -> Effects:
    """The better the piece that is turned up, the more there is to hear."""
    lift = mix((0, 1, noise(700, 2600, 0.025, rise=0.36)), (0, 0.25, wood(980, 0.011, 0.7)))
    beats = [(0, 1, 0.11), (0.13, 0.5, 0.05), (0.21, 0.6, 0.05), (0.32, 1, 0.19)]
    drum_roll = mix(
        *((at, gain, drum(D4 / 3, decay)) for at, gain, decay in beats),
        (0.32, 0.3, metal(pitch_of(10), 0.18)),
    )
    chime = mix((0.02, 1, string(5, 0.5)), (0.1, 1, string(8, 0.7)), (0.1, 0.4, metal(1760, 0.1)))
    # A breath let out, over a voice that sinks by a fourth.
    time = times(0.7)
    phase = 2 * np.pi * np.cumsum(D4 * (0.75 + 0.25 / (1 + np.exp((time - 0.27) / 0.08)))) / RATE
    voice = np.sum([np.sin(n * phase) / n**1.8 for n in range(1, 6)], axis=0)
    voice *= np.sin(np.pi * (time / 0.7) ** 0.6) ** 2
    sigh = mix((0.05, 0.3, voice), (0.03, 1, noise(450, 1500, 0.13, rise=0.12)))
    return {
        Name.LIFT: (-27, lift),
        Name.DRUM_ROLL: (-13, drum_roll),
        Name.CHIME: (-20, chime),
        Name.PLUCK: (-24, mix((0.03, 1, string(3, 0.5)))),
        Name.SIGH: (-24, sigh),
    }


def _levelled(sound: Sound, decibels: float) -> Sound:
    """Peaks are rounded off, so that a blow can be loud and still not clip."""
    window = RATE // 20
    loudest = np.sqrt(np.convolve(sound**2, np.ones(window) / window).max())
    sound = _HEADROOM * _PEAK * np.tanh(sound * 10 ** (decibels / 20) / loudest / _PEAK)
    hump = np.hanning(len(sound))
    return np.asarray(sound - hump * sound.sum() / hump.sum())  # no offset, and silent ends
