"""The rows of a wrapped text, as ranges of its characters. Only those asked for are worked out."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from game.ui.draw.text.long_text import passage_starts


class WrappedRows:
    """The rows of a text that is being edited. A row leaves out the line break that ends it."""

    def __init__(self, text: str, row_starts: Callable[[str], Sequence[int]]) -> None:
        self.text = text
        self._row_starts = row_starts
        self._passages = [*passage_starts(text), len(text)]

    def at(self, index: int) -> range:
        """The row that holds the character at `index`."""
        index = max(0, min(index, len(self.text)))
        passage = min(bisect_right(self._passages, index), len(self._passages) - 1)
        first, last = self._passages[passage - 1 : passage + 1]
        start = max(first, self.text.rfind("\n", first, index) + 1)
        end = found if (found := self.text.find("\n", index, last)) >= 0 else last
        edges = [*self._row_starts(self.text[start:end]), end - start]
        row = min(bisect_right(edges, index - start), len(edges) - 1)
        return range(start + edges[row - 1], start + edges[row])

    def is_wrapped(self, row: range) -> bool:
        """Whether the row ends for lack of room, and not at a line break or the text's end."""
        return self.text[row.stop : row.stop + 1] not in ("", "\n")

    def onward(self, row: range, count: int) -> list[range]:
        """`row` and those after it, up to `count` in all."""
        rows = [row]
        while len(rows) < count and rows[-1].stop < len(self.text):
            rows.append(self.at(rows[-1].stop + (not self.is_wrapped(rows[-1]))))
        return rows

    def moved(self, row: range, steps: int) -> range:
        """The row that many below, or above, or else the last on the way."""
        while steps < 0 < row.start:
            row, steps = self.at(row.start - 1), steps + 1
        return self.onward(row, steps + 1)[-1]
