"""What a player may be called. A name is only ever text: no folder is named after it."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

LONGEST_NAME = 40

_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and the scripts of India
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy_name(typed: str) -> str:
    """The name without spare spaces, or marks that steer text. Empty if nothing in it shows."""
    spaced = re.sub(rf"[\s{_BLANK_LETTERS}]", " ", unicodedata.normalize("NFC", typed))
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = " ".join("".join(kept).split())[:LONGEST_NAME].strip(" " + _JOINERS)
    return name if any(unicodedata.category(c)[0] in "LNPS" for c in name) else ""


def is_taken(name: str, names: Iterable[str]) -> bool:
    """Whether one of `names` differs from `name` at most in case, width or unseen marks."""
    return _as_read(name) in map(_as_read, names)


def free_name(name: str, names: list[str]) -> str:
    """`name`, with a number after it if it is taken."""
    numbered = (f"{name[: LONGEST_NAME - 4]} {number}".strip() for number in count(2))
    return next(n for n in numbered if not is_taken(n, names)) if is_taken(name, names) else name


def _as_read(name: str) -> str:
    return re.sub(f"[{_JOINERS}]", "", unicodedata.normalize("NFKC", name)).casefold()
