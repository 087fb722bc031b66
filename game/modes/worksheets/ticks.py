"""The ticked problems as text, the way a print dialog lists pages: `1-6, 12`."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from game.language import Phrase

# The escapes are a wave dash and two Chinese words for "to".
_DASH = r"\s*[-‐‑–—−~\u301c\u81f3\u5230]+\s*"
_SEPARATORS = r"[\s,;、。.]+"
_RANGE = r"([0-9]{1,9})(?:-([0-9]{1,9}))?"


def write_ticks(numbers: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    ranges = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in ranges)


def read_ticks(text: str, count: int) -> list[range] | Phrase:
    """The ranges that `text` lists among the numbers from 1 to `count`, or what is wrong."""
    plain = re.sub(_DASH, "-", unicodedata.normalize("NFKC", text))
    ranges = []
    for word in filter(None, re.split(_SEPARATORS, plain)):
        if not (match := re.fullmatch(_RANGE, word)):
            return Phrase("Write numbers like this: 1-6, 12")
        first, last = sorted((int(match[1]), int(match[2] or match[1])))
        if first < 1 or last > count:
            return Phrase("The numbers run from 1 to {count}.", count=count)
        ranges.append(range(first, last + 1))
    return ranges
