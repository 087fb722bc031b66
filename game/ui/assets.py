"""Where the sprites and sounds are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def asset(relative: str) -> Path:
    """A wheel carries the assets inside the package; a clone has them beside it."""
    inside = _PACKAGE / relative
    return inside if inside.exists() else _PACKAGE.parent / relative
