"""The boards and piece finishes that stars open, read from game/data/campaign/unlocks.toml."""

from functools import cache
from typing import NamedTuple, TypeAlias

from game.profile.settings import BoardStyle, Finish
from game.system.paths import DATA, read_toml

Look: TypeAlias = BoardStyle | Finish


class Unlock(NamedTuple):
    """A board or a finish, and the stars that open it."""

    stars: int
    look: Look


@cache
def unlocks() -> tuple[Unlock, ...]:
    """Every unlock, from the cheapest up."""
    table = read_toml(DATA / "campaign" / "unlocks.toml")
    found = [Unlock(stars, BoardStyle(name)) for name, stars in table["boards"].items()]
    found += [Unlock(stars, Finish(name)) for name, stars in table["finishes"].items()]
    return tuple(sorted(found))


def stars_needed(look: Look) -> int:
    """The stars that open `look`: 0 if it is open from the start."""
    # By identity, since the jade board and the jade finish are equal as strings.
    return next((unlock.stars for unlock in unlocks() if unlock.look is look), 0)


def next_unlock(stars: int) -> Unlock | None:
    """The cheapest unlock that so many stars have not yet opened."""
    return next((unlock for unlock in unlocks() if unlock.stars > stars), None)
