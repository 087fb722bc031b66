"""Paint sprites/landscapes/: python -m tools.assets.landscapes"""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image

from tools.assets.landscapes.painting import HEIGHT, SCALE, WIDTH, Painting, ramp
from tools.assets.landscapes.views import VIEWS, backdrop

_GLINTS = 36
_BACKDROP_SIZE = (1440, 900)
_GAMMA = 2.2
_BRIGHTEST = 0.07  # the luminance that the backdrop approaches, and never reaches
_HALF_LIT = 0.16  # what is this bright in the painting gets half of that


def lights(p: Painting) -> dict[str, list[list[int]]]:
    """Where the game adds glints, most on the brightest water, and where it makes fires flicker."""
    weights = ((p.water > 0.6) * p.pixels.mean(2).astype(np.float64) ** 4).ravel()
    wet: Iterable[int]
    wet = p.chance.choice(weights.size, _GLINTS, p=weights / weights.sum()) if weights.any() else []
    rows_and_columns = (divmod(int(index), p.size[0]) for index in wet)
    return {
        "glints": [[round(x / SCALE), round(y / SCALE)] for y, x in rows_and_columns],
        "fires": [[round(n) for n in fire] for fire in p.fires],
    }


def dimmed(picture: Image.Image) -> Image.Image:
    """Dim enough for text to be set anywhere on it. Highlights lose most, and hues are kept."""
    small = np.asarray(picture.resize(_BACKDROP_SIZE, Image.Resampling.LANCZOS), np.float32)
    light = (small / 255) ** _GAMMA
    luminance = np.maximum(light @ (0.2126, 0.7152, 0.0722), 1e-6)[..., None]
    share = _BRIGHTEST / (luminance + _HALF_LIT)
    # The foreground falls into shadow, which leads the eye to the sky.
    share *= np.interp(np.linspace(0, 1, len(small)), (0.45, 1), (1, 0.3))[:, None, None]
    dim = 255 * (light * share) ** (1 / _GAMMA)
    return Image.fromarray(dim.round().astype("u1"))


def wisp() -> Image.Image:
    """A white bank of mist, for the game to tint and set drifting."""
    p = Painting(0)
    body = ramp(np.hypot(p.x / WIDTH - 0.5, p.y / HEIGHT - 0.5), 0.5, 0.05)
    alpha = Image.fromarray((255 * body * ramp(p.noise(520, 170), -0.8, 0.7)).astype("u1"))
    image = Image.new("RGBA", (480, 80), "white")
    image.putalpha(alpha.resize(image.size, Image.Resampling.LANCZOS))
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the views to paint; all, unless named")
    parser.add_argument(
        "--out", type=Path, default=Path(__file__).parents[3] / "sprites/landscapes"
    )
    arguments = parser.parse_args()
    folder = arguments.out
    folder.mkdir(parents=True, exist_ok=True)
    wisp().save(folder / "mist.png", optimize=True)
    for seed, view in enumerate((*VIEWS, backdrop)):
        name = view.__name__
        if arguments.names and name not in arguments.names:
            continue
        view(painting := Painting(seed))
        picture = painting.finished()
        if view is backdrop:
            dimmed(picture).save(folder / f"{name}.jpg", quality=92, subsampling=0, optimize=True)
            continue
        picture.save(folder / f"{name}.jpg", quality=90, subsampling=0, optimize=True)
        (folder / f"{name}.json").write_text(json.dumps(lights(painting)) + "\n")


if __name__ == "__main__":
    main()
