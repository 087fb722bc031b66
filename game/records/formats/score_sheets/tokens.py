"""The patterns of what stands among a game's moves. They are matched against folded text."""

import re
import unicodedata
from collections import Counter
from functools import cache

from game.records import limits
from game.records.formats.tags import RESULT
from game.records.notation import algebraic, chinese, vietnamese, wxf
from game.records.notation.moves import fold

SPACE = r"[^\S\n]"  # within a line
WORD_END = r"(?![a-z0-9])"

# Moves

# A digit may follow a move only as the start of the next move's number.
_STRAY_DIGITS = r"[0-9]++(?!\.)"
_CHINESE_MOVE = rf"(?:{chinese.PATTERN})(?!{_STRAY_DIGITS})"
_LETTERED_MOVE = rf"(?:{wxf.PATTERN}|{vietnamese.PATTERN}){WORD_END}"
_ALGEBRAIC_MOVE = rf"(?:{algebraic.PATTERN})(?![a-z0-9]|[-+=.]{_STRAY_DIGITS})"
MOVE = f"{_CHINESE_MOVE}|{_LETTERED_MOVE}|{_ALGEBRAIC_MOVE}"

# `a1` or `12.5` can turn up in a title; these cannot, except as moves.
_CLEAR_LETTERS = f"{wxf.LETTERED}|{vietnamese.CLEAR}|{algebraic.COORDINATES}"
CLEAR_MOVE = rf"{chinese.PATTERN}|(?<![a-z])(?:{_CLEAR_LETTERS}){WORD_END}"

# Move numbers

ROUND_WORD = "(?:回合|[步着著手])"
# "Round 3" is a round of the tournament, unless a move follows.
_ROUND_OF_MOVES = "round(?= ?[0-9]+ ?: *+[a-z]+[0-9][-+=./a-i])"
NUMBER_WORD = f"(?:回合|move|nước|hiệp|{_ROUND_OF_MOVES})"
_NUMERALS = "[一二三四五六七八九十百零〇]{1,5}"
_TWO_MORE_DIGITS = r"[0-9]{2}\b(?![+=.])"  # they make a time of day or a decimal
_ORDINAL = rf"第 ?(?:[0-9]{{1,4}}|{_NUMERALS}) ?{ROUND_WORD}"
PUNCTUATED_NUMBER = (
    rf"[0-9]{{1,6}} ?[.、:](?!{_TWO_MORE_DIGITS})"  # 12.
    rf"|(?:{_ORDINAL}|{NUMBER_WORD} ?[0-9]{{1,4}}) ?[:.]?"  # 第12回合, Move 12:
    rf"|{_NUMERALS}、"  # 十二、
    r"|[①-⑳㉑-㉟㊱-㊿]"
    r"|[0-9]{1,3}/(?![0-9])"  # 12/
)
BARE_NUMBER = r"\([0-9]{1,3}\)|\[[0-9]{1,3}\]|[0-9]{1,3}(?![0-9a-z])"  # (12), [12], 12
NUMBER = f"{PUNCTUATED_NUMBER}|{BARE_NUMBER}"

# Sides and results

RED, BLACK = "red|đỏ|[红紅]方?", "black|đen|黑方?"
_LETTER_OR_DIGIT = r"[^\W_]"
_HOW_IT_ENDED = r"(?:by|on|in|after|agreed)\b"  # "Red wins on time" is still a result
_PLAIN_WORD = r"[a-z]{1,30}+(?![-+=./0-9])"  # not the start of a move
_SENTENCE_GOES_ON = rf"{SPACE}++(?!{_HOW_IT_ENDED}){_PLAIN_WORD}"
# A result stands alone. 红胜势 and "Red wins a horse" only begin like one.
WHOLE_RESULT = rf"(?:{RESULT})(?!{_LETTER_OR_DIGIT})(?:(?<![a-z])|(?!{_SENTENCE_GOES_ON}))"

# Tokens

_NUMBERED_GLYPH = r"\$[0-9]+"  # PGN's $1 for a good move
_PUNCTUATION = r"[.!?,、。；|\">]+"
# With more after it, a sign in ASCII may be a part of a move or of a ruled line.
_JUDGEMENT = r"[‼⁇⁉⁈±∓∞⩲⩱]|\+/[-=]|[-=]/\+|(?:\+[-=]|[-=]\+|=)(?![^\s(){;,])"
_CLOCK_TIME = r"[0-9]{1,2}(?::[0-9]{2}){1,2}\b(?![+=.])"  # 1:05 or 0:12:30
_DOTTED_DATE = r"(?:[0-9]{4}\.[0-9]{1,2}\.[0-9]{1,2}|(?:[0-9]{1,2}\.){2}[0-9]{4})(?!\S)"
_CHECK_WORDS = (
    r"[绝絕叫]?[杀殺]棋?|[将將][军軍死杀殺]|[照叫][将將]|困[毙斃]|(?<=\w)[将將]"
    r"|(?:check|stale)?mate|check|chiếu(?: bí| hết| tướng)?"
)
_CHECK_OR_MATE = rf"(?:{_CHECK_WORDS})(?![^\W红紅黑0-9]|{SPACE}++{_PLAIN_WORD}\b)"

# The first kind that fits is the token's.
_KINDS = {
    "comment": r"\{[^}]*+\}|｛[^｛｝]*+｝|/\*.*?\*/",
    "semicolon": ";",
    "comment_row": r"(?<![^\n])(?:%|//)[^\n]*",  # one that begins with % or //
    "start": r"START\s*\{",  # a WXF file has its moves between START{ and }END
    "end": r"\}\s*END\b",
    "unclosed": r"[{｛]|/\*",
    "move": MOVE,
    "result": WHOLE_RESULT,
    "red": rf"(?:{RED}) ?(?::|(?={CLEAR_MOVE}))",
    "black": rf"(?:{BLACK}) ?(?::|(?={CLEAR_MOVE}))",
    "aside": f"{_CLOCK_TIME}|{_DOTTED_DATE}|{_CHECK_OR_MATE}",  # kept as a comment
    "number": PUNCTUATED_NUMBER,
    "bare_number": BARE_NUMBER,
    "label": r"(?:moves?|[着著走]法|棋[谱譜]) ?:|moves\b",
    "open": r"\(",
    "close": r"\)",
    "star": r"\*+",
    "pass": r"--(?![-+])",
    "blank": r"[-=_~─━═]{3,}|[.…]{2,}|…",  # in place of a move
    "mark": f"{_NUMBERED_GLYPH}|{_PUNCTUATION}|{_JUDGEMENT}",
    "sign": "[-+#=]",  # a check, a mate or a dash
    "word": r"[^\s(){};]+|\S",
}
TOKEN = re.compile(
    r"\s*+(?:" + "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()) + ")",
    re.IGNORECASE | re.DOTALL,
)
ANY_MOVE = re.compile(rf"(?<![a-z0-9])(?:{MOVE})", re.IGNORECASE)
ONLY_PLAY = re.compile(rf"(?>{MOVE}|{RESULT}|{NUMBER}|[\W_])*+", re.IGNORECASE)
START = re.compile(_KINDS["start"], re.IGNORECASE)
_CHUNK_OF_WORDS = re.compile(rf".{{1,{limits.CHUNK}}}\S{{0,99}}", re.DOTALL)


def check_move_count(parts: list[str]) -> None:
    """Refuse a tree that is far too large, many times sooner than reading its tokens would.

    Words repeat, so each is looked at once. A move that this misses is counted as it is read.
    """
    if sum(map(len, parts)) <= 2 * limits.MAX_MOVES:
        return
    moves_in = cache(lambda word: len(ANY_MOVE.findall(fold(word))))
    count = 0
    for chunk in _CHUNK_OF_WORDS.finditer(" ".join(parts)):
        words = Counter(chunk[0].split())
        count += sum(moves_in(word) * times for word, times in words.items())
        limits.check_moves(count)


def inside_comment(token: str) -> str:
    """The words of a `comment` or a `comment_row`, which may also begin with a semicolon."""
    if token[0] in "{｛":
        return token[1:-1]
    return token[2:-2] if fold(token[:2]) == "/*" else token.lstrip(token[0])


def value_of(number: str) -> int:
    """The value of a move number, in digits or in Chinese numerals such as 二十三."""
    if digits := re.search("[0-9]+", number):
        return int(digits[0])
    total = last = 0
    for value in (int(unicodedata.numeric(c, -1)) for c in number):
        if value in (10, 100):
            total, last = total + (last or 1) * value, 0
        elif value >= 0:
            last = 10 * last + value
    return total + last
