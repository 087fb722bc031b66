"""Reduces a player's name to a form that is the same however it is spelt, for searching."""

import unicodedata
from functools import cache, lru_cache

from game import language
from game.system.paths import DATA

TABLE = DATA / "simplified.txt"


@lru_cache(4096)
def search_key(name: str) -> str:
    """The name in small letters and simplified characters, with no accents."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_simplifications())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def key_in_every_language(english: str) -> str:
    """One of the game's own texts with all its translations. Never call this in a frame."""
    texts = (language.load(code).text.get(english, "") for code in language.codes())
    return search_key(" ".join([english, *texts]))


@cache
def _simplifications() -> dict[int, str]:
    rows = (row for row in TABLE.read_text("utf-8").splitlines() if not row.startswith("#"))
    pairs = [pair for row in rows for pair in row.split()]
    return {ord(pair[0]): pair[1] for pair in [*pairs, "đd", "øo"]}
