"""Check the levels, clipping, offset, ends and loop points of sounds/, from their waveforms.

No sound may peak above half of full scale, so that any two can play together without clipping.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from game.system.paths import asset
from tools.pilot import go_headless

Wave: TypeAlias = NDArray[np.float64]  # a row for each moment, and a column for each ear

RATE = 44100
GONG_OVER_CHECK = 8  # dB at least
_QUIETEST, _LOUDEST_MUSIC = -36, -17  # dB
_HIGHEST_PEAK, _LARGEST_OFFSET, _LARGEST_END = 0.5, 0.001, 0.002  # of full scale
_NEAR_SEAM = RATE // 50


class Levels(NamedTuple):
    seconds: float
    loudest: float  # dB of the loudest twentieth of a second
    peak: float
    offset: float
    ends: float  # the larger of the first and last samples
    seam: float  # the step from the last sample to the first, over the largest step near it


def decoded(folder: Path) -> dict[str, Wave]:
    """Every sound, as the game's own mixer reads it."""
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    paths = [*sorted(folder.glob("*.wav")), *sorted(folder.glob("music/*.ogg"))]
    waves = {
        path.relative_to(folder).with_suffix("").as_posix(): (
            pygame.sndarray.array(pygame.mixer.Sound(path)) / 32768
        )
        for path in paths
    }
    pygame.mixer.quit()
    return waves


def measure(wave: Wave) -> Levels:
    window = RATE // 20
    energy = np.pad((wave**2).mean(1), window).cumsum()
    loudest = 10 * np.log10((energy[window:] - energy[:-window]).max() / window + 1e-12)
    steps = np.abs(np.diff(np.vstack([wave[-_NEAR_SEAM:], wave[:_NEAR_SEAM]]), axis=0)).max(1)
    seam = steps[_NEAR_SEAM - 1] / max(np.delete(steps, _NEAR_SEAM - 1).max(), 8 / 32768)
    offset, ends = np.abs(wave.mean(0)).max(), np.abs(wave[[0, -1]]).max()
    return Levels(len(wave) / RATE, loudest, np.abs(wave).max(), offset, ends, seam)


def faults(sounds: dict[str, Levels]) -> Iterator[str]:
    gong = sounds["gong"].loudest
    for name, levels in sounds.items():
        is_loop = name.startswith("music/")
        found = {
            "is too quiet": levels.loudest < _QUIETEST,
            "could clip beside another sound": levels.peak > _HIGHEST_PEAK,
            "has a DC offset": levels.offset > _LARGEST_OFFSET,
            "clicks at one end": not is_loop and levels.ends > _LARGEST_END,
            "clicks as it loops": is_loop and levels.seam > 1.5,
            "is too loud for music": is_loop and levels.loudest > _LOUDEST_MUSIC,
            "is louder than the gong": levels.loudest > gong,
            "is too near the gong": name == "check" and levels.loudest > gong - GONG_OVER_CHECK,
        }
        yield from (f"{name} {fault}" for fault, is_so in found.items() if is_so)


def plot(waves: dict[str, Wave], path: Path) -> None:
    """Effects four to a row; then each loop, and the tenth of a second around its seam."""
    width, height = 400, 110
    effects = [(name, wave) for name, wave in waves.items() if "/" not in name]
    cells = [(name, wave, n % 4, n // 4, 1) for n, (name, wave) in enumerate(effects)]
    for name, wave in list(waves.items())[len(effects) :]:
        row, seam = cells[-1][3] + 1, np.vstack([wave[-RATE // 20 :], wave[: RATE // 20]])
        cells.append((name, wave, 0, row, 3))
        cells.append(("its seam, magnified", 0.7 * seam / np.abs(seam).max(), 3, row, 1))
    image = Image.new("RGB", (4 * width, (cells[-1][3] + 1) * height), "white")
    pen = ImageDraw.Draw(image)
    for name, wave, column, row, span in cells:
        left, middle = column * width, (row + 0.5) * height
        for x, part in enumerate(np.array_split(wave[:, 0], span * width - 10), left):
            pen.line([(x, middle - n * height / 2) for n in (part.min(), part.max())], "teal")
        pen.text((left + 250, row * height + 4), f"{name} {len(wave) / RATE:.2f} s", "black")
    image.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plot", type=Path, metavar="PNG", help="also draw the waveforms")
    picture = parser.parse_args().plot
    go_headless()
    waves = decoded(asset("sounds"))
    sounds = {name: measure(wave) for name, wave in waves.items()}
    print(f"{'':15} seconds     dB  peak   offset  seam")
    for name, (seconds, loudest, peak, offset, _, seam) in sounds.items():
        print(f"{name:15} {seconds:7.2f} {loudest:6.1f} {peak:5.2f} {offset:8.5f} {seam:5.2f}")
    if picture:
        plot(waves, picture)
    sys.exit("\n".join(faults(sounds)) or 0)


if __name__ == "__main__":
    main()
