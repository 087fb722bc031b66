"""Turns a game file's bytes into text, telling UTF-8, UTF-16, GBK and Big5 apart by content."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import islice

from game.records.limits import CHUNK

PADDING = "\0\x1a"  # DOS ends a file with Ctrl-Z, and some programs pad one with zeros
_BYTE_ORDER_MARK = "\ufeff"
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
BIG5 = ("cp950", "big5hkscs")
CHINESE = ("gb18030", *BIG5)
# UTF-8 is among them for the file with one damaged character; the last is Western Windows.
_CANDIDATES = ("utf-8", *CHINESE, "cp1252")
_XML_DECLARATION = re.compile(rb"""<\?xml[^>]{0,99}encoding=["'](gb|big5)""", re.IGNORECASE)
_SAMPLE_BYTES = 200
_SAMPLE_RUNS = 300
_RUN = re.compile(rb"[A-Za-z]?[\x80-\xff][^\n]{0,80}")
_LONE_ACCENT = re.compile(r"(?<=[A-Za-z])[À-ÿ’](?![^\0-\x7f])|(?<![^\0-\x7f])[À-ÿ](?=[a-z]{2})")
# A whole word, mostly of plain letters. Chinese read a byte at a time is at least half accents.
_LATIN_WORD = re.compile(r"(?<![^\0-@\[])[A-Za-zÀ-ÖØ-öø-ÿ’]{2,}(?![^\0-@\]])")
# The characters of moves, then of tags, then common family names.
_EXPECTED = frozenset(
    "车車马馬炮砲相象仕士帅帥将將兵卒进進退平前后後一二三四五六七八九１２３４５６７８９"
    "红紅黑方棋局赛賽杯盃胜勝负負和先全国國年第轮輪队隊大师師中"
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫胡朱高林何郭许許吕呂郑鄭谢謝洪蒋蔣柳"
)


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text of a file, with `\\n` for every kind of line end."""
    text = "".join(_pieces(data, encoding or encoding_of(data)))
    return text.removeprefix(_BYTE_ORDER_MARK).rstrip(PADDING)


def encoding_of(data: bytes) -> str:
    """The name of the codec that a text file is most likely in."""
    for encoding in _WIDE:
        if data.startswith(_BYTE_ORDER_MARK.encode(encoding)):
            return encoding
    even, odd = data[0:4000:2].count(0), data[1:4000:2].count(0)
    if abs(even - odd) > min(even, odd) + 1:
        return "utf-16-be" if even > odd else "utf-16-le"
    if _is_utf8(data):  # whatever it declares, since an editor that converts a file leaves that
        return "utf-8"
    if declared := _XML_DECLARATION.match(data):
        return "gb18030" if declared[1].lower() == b"gb" else "cp950"
    sample = _sample(data)
    return max(_CANDIDATES, key=lambda name: _score(sample.decode(name, "replace")))


def bytes_through(data: bytes, encoding: str, index: int) -> int:
    """How many bytes hold `decode(data)` up to and with its character at `index`, no line end."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), True)
    wanted = index + 1 + data[:4].decode(encoding, "replace").startswith(_BYTE_ORDER_MARK)
    at = 0
    for step in (CHUNK, 512, 1):  # go as far as each step can without passing the character
        while at < len(data):
            before = decoder.getstate()
            characters = len(decoder.decode(data[at : at + step]))
            if characters >= wanted:
                decoder.setstate(before)
                break
            at, wanted = at + step, wanted - characters
    return min(at + 1, len(data))


def chinese_encoding(texts: list[bytes]) -> str:
    """Whether the fields of a binary file are GBK or Big5. Each may be cut inside a character."""
    sample = [text[:_SAMPLE_BYTES] for text in texts[:_SAMPLE_RUNS]]
    return max(CHINESE, key=lambda name: sum(_score(decode_field(text, name)) for text in sample))


def decode_field(data: bytes, encoding: str) -> str:
    """The text of a binary file's field, without any half of a character at its end."""
    return codecs.getincrementaldecoder(encoding)("replace").decode(data)


def name_of(encoding: str) -> str:
    """The name by which players know an encoding, such as GBK."""
    names = {"gb18030": "GBK", "cp1252": "Windows-1252"} | dict.fromkeys(BIG5, "Big5")
    return names.get(encoding, encoding.upper())


def characters_outside(encoding: str, text: str) -> set[str]:
    """The characters of `text` that the encoding lacks.

    GBK is read as GB18030, which has every character. But most programs know only GBK.
    """
    if encoding.startswith("utf"):
        return set()
    encoding = "gbk" if encoding == "gb18030" else encoding
    return {each for each in set(text) if each.encode(encoding, "ignore").decode(encoding) != each}


def with_references(text: str, characters: set[str]) -> str:
    """Write those characters as references such as `&#7877;`, which PGN and DhtmlXQ read back."""
    return text.translate({ord(each): f"&#{ord(each)};" for each in characters})


def clean_field(field: str) -> str:
    """A binary file's text with plain line ends, no zeros and no space around it."""
    return field.replace("\r\n", "\n").replace("\0", "").strip()


def _pieces(data: bytes, encoding: str, errors: str = "replace") -> Iterator[str]:
    with io.TextIOWrapper(io.BytesIO(data), encoding, errors) as stream:
        yield from iter(lambda: stream.read(CHUNK), "")


def _is_utf8(data: bytes) -> bool:
    try:
        return data.isascii() or all(_pieces(data, "utf-8", "strict"))
    except UnicodeDecodeError:
        return False


def _sample(data: bytes) -> bytes:
    """Some of the lines that are not ASCII."""
    runs: list[bytes] = []
    for start in range(0, len(data), CHUNK):
        if len(runs) < _SAMPLE_RUNS and not data[start : start + CHUNK].isascii():
            found = _RUN.finditer(data, start, start + CHUNK)
            runs += (run[0] for run in islice(found, _SAMPLE_RUNS))
    return b"\n".join(runs)


def _score(text: str) -> int:
    """How much `text` looks like a record. A wrong decoding yields rare characters."""
    score = len(_LONE_ACCENT.findall(text))
    for word in _LATIN_WORD.findall(text):
        accents = sum(not letter.isascii() for letter in word)
        if 2 * accents < len(word) or (accents == 1 and word[1].islower() and word.istitle()):
            score += 3 * accents
    for character in text:
        if character in _EXPECTED:
            score += 6
        elif character == "\ufffd":
            score -= 2
        elif "\u4e00" <= character <= "\u9fff" and _is_common(character):
            score += 2
    return score


def _is_common(character: str) -> bool:
    """GB 2312 and Big5 each keep their everyday characters in one block."""
    return (
        b"\xb0\xa1" <= character.encode("gb2312", "ignore") <= b"\xd7\xf9"
        or b"\xa4\x40" <= character.encode("big5", "ignore") <= b"\xc6\x7e"
    )
