"""Where the game's own files are: its data, sprites and sounds."""

import tomllib
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1]
DATA = PACKAGE / "data"


def read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def asset(relative: str) -> Path:
    """A path under `sprites/` or `sounds/`: inside the package in a wheel, beside it in a clone."""
    inside = PACKAGE / relative
    return inside if inside.exists() else PACKAGE.parent / relative
