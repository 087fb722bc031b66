"""Film the README's animation: `python -m tools.assets.animation [--seed N]`.

The bot at full strength clicks for the player in a real game. Only the middle is cut.
"""

import argparse
import tempfile
from collections import deque
from pathlib import Path

import pygame
from PIL import Image

from game.bot import Engine, Limits
from game.rules.points import point_name
from tools.pilot import Pilot, go_headless

FILE = Path(__file__).parents[2] / "docs" / "pictures" / "play.webp"
SIZE = (880, 550)
FRAME_MS = 50
FIRST_MOVES, LAST_MOVES = 1, 3


def film(pilot: Pilot, seconds: float) -> list[Image.Image]:
    frames = []
    for _ in range(round(1000 * seconds / FRAME_MS)):
        pilot.send(pygame.WINDOWLEAVE)  # one step, and no tooltips
        pilot.run(FRAME_MS / 1000 - 2 / 60)
        small = pygame.transform.smoothscale(pilot.app.window.surface, SIZE)
        frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(small, "RGB")))
    return frames


def film_a_game(pilot: Pilot) -> list[Image.Image]:
    pilot.key("3", "return")
    pilot.run(0.4)  # the first picture also stands for the whole, where nothing may move
    match, person, opening = pilot.scene.match, pilot.scene.person, film(pilot, 1.9)
    ending: deque[list[Image.Image]] = deque(maxlen=LAST_MOVES)
    with Engine.built_in(seed=1) as player:
        while not match.outcome:
            player.ask(match.game, Limits(nodes=20_000))
            turn = []
            for point in player.wait().move:
                pilot.click(pilot.spot(point_name(point)))
                turn += film(pilot, 0.3)
            while not (person.is_to_move or match.outcome):
                turn += film(pilot, 0.05)
            turn += film(pilot, 0.6)
            if len(match.game.moves) <= 2 * FIRST_MOVES:
                opening += turn
            else:
                ending.append(turn)
    print(f"{len(match.game.moves)} plies, {match.outcome.reason}, {match.saved.mate}")
    return [*opening, *(frame for turn in ending for frame in turn), *film(pilot, 6.5)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    go_headless()
    with tempfile.TemporaryDirectory() as data:
        pilot = Pilot(Path(data), seed=seed)
        first, *rest = film_a_game(pilot)
        pilot.close()
    first.save(FILE, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, quality=70)


if __name__ == "__main__":
    main()
