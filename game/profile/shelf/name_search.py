"""Reduces a player's name to a form that is the same however it is spelt, for searching."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from game import language
from game.system.paths import DATA

SIMPLIFIED_TABLE, PINYIN_TABLE = DATA / "simplified.txt", DATA / "pinyin.txt"


@lru_cache(4096)
def search_key(name: str) -> str:
    """The name in small letters and simplified characters, with no accents."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_simplifications())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def player_key(name: str) -> str:
    """The name's key in pinyin, by which it sorts, and then as it is written.

    It has no spaces within it, since files pad a short name with them and nobody types those.
    """
    written = "".join(search_key(name).split())
    return " ".join(dict.fromkeys((written.translate(_pinyin()), written)))


def key_in_every_language(english: str) -> str:
    """One of the game's own texts with all its translations. Never call this in a frame."""
    texts = (language.load(code).text.get(english, "") for code in language.codes())
    return search_key(" ".join([english, *texts]))


@cache
def _simplifications() -> dict[int, str]:
    pairs = [pair for row in _rows_of(SIMPLIFIED_TABLE) for pair in row]
    return {ord(pair[0]): pair[1] for pair in [*pairs, "đd", "øo"]}


@cache
def _pinyin() -> dict[int, str]:
    return {ord(each): syllable for syllable, read in _rows_of(PINYIN_TABLE) for each in read}


def _rows_of(table: Path) -> list[list[str]]:
    return [row.split() for row in table.read_text("utf-8").splitlines() if not row.startswith("#")]
