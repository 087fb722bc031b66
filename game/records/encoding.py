"""Bytes to text, with the encoding judged from the content."""

import codecs
import io
import re
from itertools import islice

from game.records.limits import CHUNK

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CHINESE = ("gb18030", "cp950", "big5hkscs")
# UTF-8 is among them for the file with one damaged character; the last is Western Windows.
_CANDIDATES = ("utf-8-sig", *_CHINESE, "cp1252")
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


def decode(data: bytes) -> str:
    """The text of a file, with `\\n` for every kind of line end."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return _decode(data, encoding)
    even, odd = data[0:4000:2].count(0), data[1:4000:2].count(0)
    if abs(even - odd) > min(even, odd) + 1:
        return _decode(data, "utf-16-be" if even > odd else "utf-16-le")
    try:
        return _decode(data, "utf-8-sig", "strict")
    except UnicodeDecodeError:
        sample = _sample(data)
    return _decode(data, max(_CANDIDATES, key=lambda name: _score(sample.decode(name, "replace"))))


def chinese_encoding(texts: list[bytes]) -> str:
    """Whether the fields of a binary file are GBK or Big5. Each may be cut inside a character."""
    sample = [text[:_SAMPLE_BYTES] for text in texts[:_SAMPLE_RUNS]]
    return max(_CHINESE, key=lambda name: sum(_score(decode_field(text, name)) for text in sample))


def decode_field(data: bytes, encoding: str) -> str:
    """Half a character at the end is left out."""
    return codecs.getincrementaldecoder(encoding)("replace").decode(data)


def _decode(data: bytes, encoding: str, errors: str = "replace") -> str:
    with io.TextIOWrapper(io.BytesIO(data), encoding, errors) as stream:
        text = "".join(iter(lambda: stream.read(CHUNK), ""))
    # DOS ends a file with Ctrl-Z, and some programs pad one with zeros.
    return text.rstrip("\0\x1a")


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
