"""The boards and piece finishes that stars open, read from game/data/campaign/trophies.toml."""

import tomllib
from functools import cache
from typing import NamedTuple, TypeAlias

from game.profile.settings import BoardStyle, Finish
from game.system.paths import DATA

Look: TypeAlias = BoardStyle | Finish


class Unlock(NamedTuple):
    stars: int
    look: Look


@cache
def unlocks() -> tuple[Unlock, ...]:
    """From the cheapest up."""
    table = tomllib.loads((DATA / "campaign" / "trophies.toml").read_text("utf-8"))
    found = [Unlock(stars, BoardStyle(name)) for name, stars in table["boards"].items()]
    found += [Unlock(stars, Finish(name)) for name, stars in table["finishes"].items()]
    return tuple(sorted(found))


def stars_needed(look: Look) -> int:
    """0 for whatever is open from the start."""
    # By identity, since the jade board and the jade finish are equal as strings.
    return next((unlock.stars for unlock in unlocks() if unlock.look is look), 0)


def next_unlock(stars: int) -> Unlock | None:
    """The cheapest that so many stars have not yet opened."""
    return next((unlock for unlock in unlocks() if unlock.stars > stars), None)
