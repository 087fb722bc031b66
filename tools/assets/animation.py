"""Film the README's animations: `python -m tools.assets.animation play|stratagems [--seed N]`.

The bot at full strength clicks for the player in a real game. Only the middle is cut.
"""

import argparse
import tempfile
from collections import deque
from pathlib import Path

import pygame
from PIL import Image

from game.bot import Engine, Limits
from game.modes.stratagems.widgets.dealer import Dealt
from game.profile.settings import PieceSet
from game.rules.points import point_name
from game.ui.board.view import BoardView
from tools.pilot import Pilot, go_headless
from tools.stratagems.samples import cards, open_run, sample_run

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
SIZE = (880, 550)
FRAME_MS = 50
FIRST_MOVES, LAST_MOVES = 1, 3


def film(pilot: Pilot, seconds: float, keeps_pointer: bool = False) -> list[Image.Image]:
    frames = []
    for _ in range(round(1000 * seconds / FRAME_MS)):
        pilot.send(pygame.USEREVENT if keeps_pointer else pygame.WINDOWLEAVE)  # one step
        pilot.run(FRAME_MS / 1000 - 2 / 60)
        small = pygame.transform.smoothscale(pilot.app.window.surface, SIZE)
        frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(small, "RGB")))
    return frames


def film_a_game(pilot: Pilot) -> list[Image.Image]:
    pilot.key("3", "return")
    pilot.run(0.4)  # the first picture also stands for the whole, where nothing may move
    return [*film(pilot, 1.9), *film_the_match(pilot, FIRST_MOVES), *film(pilot, 6.5)]


def film_a_boss(pilot: Pilot) -> list[Image.Image]:
    """From the choice before the first boss, in a run that is set up for it, to his fall."""
    pilot.set(piece_set=PieceSet.PICTURES)
    offers = cards("hidden-knife loot-the-fire besiege-wei")
    seed = pilot.scene.context.rng.randrange(1000)
    run = sample_run("retreat feint-east", seed, won=2, offers=offers, points={"mates": 14_350})
    open_run(pilot, run, replies=None)
    pilot.run(0.8)
    frames = []
    for card in pilot.every(Dealt)[::-1]:
        pilot.hover(card.box.center)
        frames += film(pilot, 1.0, keeps_pointer=True)
    pilot.key("1")
    frames += film(pilot, 2.2)
    pilot.key("2")
    pilot.until(lambda: pilot.find(BoardView))
    frames += [*film(pilot, 2.8), *film_the_match(pilot, 0)]
    while pilot.find(BoardView):
        frames += film(pilot, 0.05)
    return frames


def film_the_match(pilot: Pilot, first_moves: int) -> list[Image.Image]:
    """Play the match on the screen, and give its `first_moves` and its last few."""
    match, person, opening = pilot.scene.match, pilot.scene.person, []
    ending: deque[list[Image.Image]] = deque(maxlen=LAST_MOVES)
    with Engine.built_in(seed=1) as player:
        while not match.is_over:
            player.ask(match.game, Limits(nodes=20_000))
            turn = []
            for point in player.wait().move:
                pilot.click(pilot.spot(point_name(point)))
                turn += film(pilot, 0.3)
            while not (person.is_to_move or match.is_over):
                turn += film(pilot, 0.05)
            turn += film(pilot, 0.7)
            if len(match.game.moves) <= 2 * first_moves:
                opening += turn
            else:
                ending.append(turn)
    print(f"{len(match.game.moves)} plies, {match.outcome}, {match.saved.mate}")
    return [*opening, *(frame for turn in ending for frame in turn)]


# Each with the seed of the README's film, and the quality that keeps its file to a few megabytes.
FILMS = {"play": (film_a_game, 1, 70), "stratagems": (film_a_boss, 10, 45)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int)
    parser.add_argument("film", choices=FILMS)
    options = parser.parse_args()
    shoot, seed, quality = FILMS[options.film]
    go_headless()
    with tempfile.TemporaryDirectory() as data:
        pilot = Pilot(Path(data), seed=seed if options.seed is None else options.seed)
        first, *rest = shoot(pilot)
        pilot.close()
    path = FOLDER / f"{options.film}.webp"
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, quality=quality)


if __name__ == "__main__":
    main()
