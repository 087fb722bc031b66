"""The opponents' lines. They are data, in game/data/talk.toml."""

from collections.abc import Iterator
from functools import cache

from game.system.paths import DATA, read_toml

FILE = DATA / "talk.toml"


@cache
def lines_by_face() -> dict[str, dict[str, list[str]]]:
    """The English lines, by face and then by topic."""
    return read_toml(FILE)


def texts() -> Iterator[str]:
    """Every English string in the data, for translation."""
    for topics in lines_by_face().values():
        for lines in topics.values():
            yield from lines
