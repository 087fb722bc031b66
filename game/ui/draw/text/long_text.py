"""Scrolls through a text of any length. Only the passages in view are ever broken into lines."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

Wrap: TypeAlias = Callable[[str], list[str]]

_LONGEST_PASSAGE = 1500  # characters
# A passage ends a line, so it ends where that shows least. Best first.
_ENDINGS = ("\n", "。", ". ", " ")


class Line(NamedTuple):
    """A wrapped line. `start` and `end` are in characters, as if all were equally long."""

    text: str
    start: float
    end: float


class LongText:
    """A text to be read, and how far it has been scrolled."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._starts = list(passage_starts(text))
        self._place = 0.0  # in characters, so that it outlasts a change of width
        self._lines_to_scroll = 0

    def scroll(self, lines: int) -> None:
        """Scroll down by so many lines, or up if the number is negative."""
        self._lines_to_scroll += lines

    def go_to(self, share: float) -> None:
        """Jump to a share of the text's length, from 0 to 1."""
        self._place, self._lines_to_scroll = max(0, min(share, 1)) * len(self.text), 0

    def in_view(self, wrap: Wrap, count: int) -> list[Line]:
        """`count` lines from the present place, which moves back if fewer are left."""
        steps, self._lines_to_scroll = self._lines_to_scroll, 0
        above = list(islice(self._lines_above(wrap), max(0, -steps) + count))[::-1]
        lines = above + list(islice(self._lines_onward(wrap), max(0, steps) + count))
        first = max(0, min(len(above) + steps, len(lines) - count))
        if lines:
            self._place = lines[first].start
        return lines[first : first + count]

    def _lines_onward(self, wrap: Wrap) -> Iterator[Line]:
        for passage in range(self._passage_in_view(), len(self._starts)):
            yield from (line for line in self._lines(passage, wrap) if line.end > self._place)

    def _lines_above(self, wrap: Wrap) -> Iterator[Line]:
        for passage in range(self._passage_in_view(), -1, -1):
            yield from (
                line for line in self._lines(passage, wrap)[::-1] if line.end <= self._place
            )

    def _passage_in_view(self) -> int:
        return bisect_right(self._starts, self._place) - 1

    def _lines(self, passage: int, wrap: Wrap) -> list[Line]:
        start, end, *_ = *self._starts[passage : passage + 2], len(self.text)
        texts, length = wrap(self.text[start:end]), end - start
        return [
            Line(text, start + length * n / len(texts), start + length * (n + 1) / len(texts))
            for n, text in enumerate(texts)
        ]


def passage_starts(text: str) -> Iterator[int]:
    """Where each passage begins. A passage is short enough to be wrapped within a frame."""
    yield (start := 0)
    while (limit := start + _LONGEST_PASSAGE) < len(text):
        places = ((text.rfind(ending, start, limit), len(ending)) for ending in _ENDINGS)
        start = next((place + length for place, length in places if place >= 0), limit)
        yield start
