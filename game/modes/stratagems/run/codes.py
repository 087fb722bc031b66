"""A run's code: all that decides its camps and cards, in nine signs that a friend can paste.

The first sign is the version, the next six hold the run, and the last two are a checksum.
"""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date

from game.language import Phrase
from game.modes.stratagems.dice import Dice
from game.modes.stratagems.run.roster import Commander, roster

# Raise this whenever a change makes the same code draw other camps or cards.
VERSION = 1
SEEDS = 1 << 22

_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # none looks like another
_LOOK_ALIKES = str.maketrans("OIL", "011")
_LENGTH = 9
_FIELD_SIZES = (4, 8, 8, SEEDS)  # of the commander, the rank, the tier and the seed
_PRIME = 1021  # the largest that two signs can hold
_WRITTEN = re.compile(r"(?<![0-9A-Z])[0-9A-Z]{3}-[0-9A-Z]{3}-[0-9A-Z]{3}(?![0-9A-Z])")


class CodeError(ValueError):
    """Some text is no code of this version. `message` tells the player why."""

    def __init__(self, message: Phrase) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class RunCode:
    """Everything that is settled before a run begins."""

    seed: int
    commander_number: int = 0  # in the roster
    rank: int = 1
    tier: int = 0  # the cards of this tier and the lower ones are dealt

    def __post_init__(self) -> None:
        table = roster()
        if not (
            self.seed < SEEDS
            and self.commander_number < len(table.commanders)
            and 1 <= self.rank <= len(table.ranks)
            and self.tier <= len(table.wins_for_tier)
        ):
            raise ValueError("a run's code is out of range")

    @property
    def commander(self) -> Commander:
        return roster().commanders[self.commander_number]

    def __str__(self) -> str:
        number, values = 0, (self.commander_number, self.rank - 1, self.tier, self.seed)
        for value, size in zip(values, _FIELD_SIZES, strict=True):
            number = number * size + value
        body = _SIGNS[VERSION] + _as_signs(number, 6)
        text = body + _checksum(body)
        return f"{text[:3]}-{text[3:6]}-{text[6:]}"


def daily_code(day: date) -> RunCode:
    """The day's run, which is the same for everyone. Its rank rises through the week."""
    table = roster()
    seed, rank = int(Dice("daily", day).roll() * SEEDS), table.daily_ranks[day.weekday()]
    return RunCode(seed, day.toordinal() % len(table.commanders), rank, len(table.wins_for_tier))


def read_code(text: str) -> RunCode:
    """Read a code as it is typed or pasted, even within a sentence. Raises CodeError."""
    text = unicodedata.normalize("NFKC", text).upper()
    written = sorted(_WRITTEN.findall(text), key=lambda each: not _adds_up(_signs_in(each)))
    signs = _signs_in(written[0] if written else text)
    if not signs:
        raise CodeError(Phrase("Type or paste a code first."))
    if stray := next((sign for sign in signs if sign not in _SIGNS), None):
        raise CodeError(Phrase("A code never has “{text}” in it.", text=stray))
    # A later version may have another length, but keeps its first sign and its checksum.
    if len(signs) >= _LENGTH and _adds_up(signs) and _SIGNS.index(signs[0]) != VERSION:
        if _SIGNS.index(signs[0]) > VERSION:
            raise CodeError(Phrase("This code is from a newer version of the game."))
        raise CodeError(Phrase("This code is from an older version, which dealt other cards."))
    if len(signs) != _LENGTH:
        length = Phrase("A code has 9 letters and digits, and this has {count}.", count=len(signs))
        raise CodeError(length)
    mistyped = CodeError(Phrase("This code does not add up. A letter or a digit is mistyped."))
    if not _adds_up(signs):
        raise mistyped
    number, values = 0, []
    for sign in signs[1:-2]:
        number = number * len(_SIGNS) + _SIGNS.index(sign)
    for size in reversed(_FIELD_SIZES):
        number, value = divmod(number, size)
        values.append(value)
    seed, tier, rank, commander = values
    try:
        return RunCode(seed, commander, rank + 1, tier)
    except ValueError:
        raise mistyped from None


def _signs_in(text: str) -> str:
    return "".join(filter(str.isalnum, text)).translate(_LOOK_ALIKES)


def _adds_up(signs: str) -> bool:
    return set(signs) <= set(_SIGNS) and _checksum(signs[:-2]) == signs[-2:]


def _checksum(body: str) -> str:
    """Two signs that change if any one sign of `body` does, or if two change places."""
    total = sum(37**place * _SIGNS.index(sign) for place, sign in enumerate(body, 1))
    return _as_signs(total % _PRIME, 2)


def _as_signs(number: int, length: int) -> str:
    base = len(_SIGNS)
    return "".join(_SIGNS[number // base**place % base] for place in reversed(range(length)))
