"""Where the game's own files are: its data, sprites and sounds."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
DATA = PACKAGE / "data"


def asset(relative: str) -> Path:
    """A path under `sprites/` or `sounds/`: inside the package in a wheel, beside it in a clone."""
    inside = PACKAGE / relative
    return inside if inside.exists() else PACKAGE.parent / relative
