"""A PGN or DhtmlXQ file, and where each of its games lies in it."""

import re
from collections.abc import Iterator

from game.language import Phrase
from game.records import encoding, files
from game.records.errors import RecordError
from game.records.formats import text_games, unsupported
from game.records.formats.ccbridge import cbf, cbr
from game.records.formats.dhtmlxq import dhtmlxq_reader
from game.records.formats.dhtmlxq.web_page import games_in
from game.records.record import Record
from game.records.saving.writing import FileFormat

UNCLEAR_EDGES = Phrase("the file does not show where each game begins and ends")

_BLOCK_EDGE = re.compile(r"\[(/?)DhtmlXQ\]", re.IGNORECASE)
_WEB_PAGE = re.compile(r"<(?:!doctype|html|body|div|script)\b", re.IGNORECASE)
_LINE_ENDS = ("\r\n", "\n", "\r")
_NEARBY_BYTES = 200  # around a game: enough to see how its rows end


class TextFile:
    """A file that games can be saved into. For any other, RecordError says why they cannot."""

    def __init__(self, content: bytes) -> None:
        if content.startswith(files.ZIP_MARKS):
            raise RecordError(Phrase("a game cannot be saved into a zip"))
        unsupported.check_bytes(content)
        self.content = content
        self.encoding = encoding.encoding_of(content)
        self.text = "" if cbr.recognises(content) else encoding.decode(content, self.encoding)
        if cbr.recognises(content) or cbf.recognises(self.text):
            raise RecordError(Phrase("CCBridge files are read, but not written"))
        self.file_format = (
            FileFormat.DHTMLXQ if dhtmlxq_reader.recognises(self.text) else FileFormat.PGN
        )
        self.spans = spans_in(self.text, self.file_format)
        if self.file_format is FileFormat.DHTMLXQ:
            self._check_blocks()
        elif not self.spans:
            raise RecordError(Phrase("a game can be saved only into PGN with tags, DhtmlXQ or XQF"))

    def read(self, number: int) -> Record:
        """Game `number`, counted from 1, without looking through the whole file again."""
        if not 1 <= number <= len(self.spans):
            raise RecordError(Phrase("the file has no game {game}", game=number))
        start, end = self.neighbourhood(number)
        return read_game(self.text[start:end], self.file_format, index=min(1, number - 1))

    def neighbourhood(self, number: int) -> tuple[int, int]:
        """The text of a game with the one before and the one after, which decide where it ends."""
        start = self.spans[number - 2][0] if number > 1 else 0
        end = self.spans[number][1] if number + 1 < len(self.spans) else len(self.text)
        return start, end

    def with_text(self, start: int, end: int, new: str) -> bytes:
        """The file with `new` in the place of `text[start:end]`, and every other byte as it is.

        That stretch begins and ends with a visible character, or is empty and at the text's end.
        """
        content, codec = self.content, self.encoding
        last = encoding.bytes_through(content, codec, len(self.text[:end].rstrip()) - 1)
        if start < end:
            first = encoding.bytes_through(content, codec, start)
            first -= len(self.text[start].encode(codec))
        else:  # after the last blank line, and ahead of any padding
            blank = content[last:].decode(codec, "replace").rstrip(encoding.PADDING)
            first = last = last + len(blank.encode(codec))
        nearby = content[max(0, first - _NEARBY_BYTES) : last + _NEARBY_BYTES]
        line_end = next((each for each in _LINE_ENDS if each.encode(codec) in nearby), "\n")
        return content[:first] + new.replace("\n", line_end).encode(codec) + content[last:]

    def _check_blocks(self) -> None:
        edges = [0, *(edge for span in self.spans for edge in span), len(self.text)]
        outside = "".join(self.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
        if _WEB_PAGE.search(outside):
            raise RecordError(Phrase("a game cannot be saved into a web page"))
        if dhtmlxq_reader.recognises(outside) or len(self.spans) != len(games_in(self.text)):
            raise RecordError(UNCLEAR_EDGES)


def spans_in(text: str, file_format: FileFormat) -> list[tuple[int, int]]:
    """The start and end of each game in a text."""
    return text_games.spans(text) if file_format is FileFormat.PGN else list(_blocks(text))


def read_game(text: str, file_format: FileFormat, index: int) -> Record:
    """The game at `index` of a text, counted from 0."""
    entries = (
        text_games.entries(text) if file_format is FileFormat.PGN else dhtmlxq_reader.entries(text)
    )
    if index >= len(entries):
        raise RecordError(UNCLEAR_EDGES)
    return entries[index].read()


def _blocks(text: str) -> Iterator[tuple[int, int]]:
    """Each stretch from `[DhtmlXQ]` to `[/DhtmlXQ]`. One left open ends where the next begins."""
    start = None
    for edge in _BLOCK_EDGE.finditer(text):
        if start is not None:
            yield start, edge.end() if edge[1] else edge.start()
        start = None if edge[1] else edge.start()
    if start is not None:
        yield start, len(text)
