"""The patterns of what stands among a game's moves. They are matched against folded text."""

import re
import unicodedata

from game.records.formats.tags import RESULT
from game.records.notation import algebraic, chinese, vietnamese, wxf

# A digit may follow a move only as the start of the next move's number.
_WHOLE = r"(?![0-9]++(?!\.))"
MOVE = (
    rf"(?:{chinese.PATTERN}){_WHOLE}|(?:{wxf.PATTERN}|{vietnamese.PATTERN})(?![a-z0-9])"
    rf"|(?:{algebraic.PATTERN})(?![a-z0-9]|[-+=.][0-9]++(?!\.))"
)
# `a1` or `12.5` can turn up in a title; these cannot, except as moves.
CLEAR_MOVE = (
    rf"{chinese.PATTERN}"
    rf"|(?<![a-z])(?:{wxf.LETTERED}|{vietnamese.PATTERN}|{algebraic.COORDINATES})(?![a-z0-9])"
)

ROUND_WORD = "(?:回合|[步着著手])"
NUMBER_WORD = "(?:回合|move|nước|hiệp|round(?= ?[0-9]+ ?: *+[a-z]+[0-9][-+=./a-i]))"
_NUMERALS = "[一二三四五六七八九十百零〇]{1,5}"
PUNCTUATED_NUMBER = (
    r"[0-9]{1,6} ?[.、:](?![0-9]{2}\b(?![+=.]))"  # but not a time of day or a decimal
    rf"|(?:第 ?(?:[0-9]{{1,4}}|{_NUMERALS}) ?{ROUND_WORD}|{NUMBER_WORD} ?[0-9]{{1,4}}) ?[:.]?"
    rf"|{_NUMERALS}、|[①-⑳㉑-㉟㊱-㊿]|[0-9]{{1,3}}/(?![0-9])"
)
BARE_NUMBER = r"\([0-9]{1,3}\)|\[[0-9]{1,3}\]|[0-9]{1,3}(?![0-9a-z])"
NUMBER = f"{PUNCTUATED_NUMBER}|{BARE_NUMBER}"

RED, BLACK = "red|đỏ|[红紅]方?", "black|đen|黑方?"
# A result stands alone. 红胜势 and "Red wins a horse" only begin like one.
WHOLE_RESULT = (
    rf"(?:{RESULT})(?![^\W_])"
    r"(?:(?<![a-z])|(?![^\S\n]++(?!(?:by|on|in|after|agreed)\b)[a-z]{1,30}+(?![-+=./0-9])))"
)

_KINDS = {
    "comment": r"\{[^}]*+\}|｛[^｛｝]*+｝|/\*.*?\*/",
    "semicolon": ";",
    "ignored_line": r"(?<![^\n])(?:%|//)[^\n]*",
    "start": r"START\s*\{",
    "end": r"\}\s*END\b",
    "unclosed": r"[{｛]|/\*",
    "move": MOVE,
    "result": WHOLE_RESULT,
    "red": rf"(?:{RED}) ?(?::|(?={CLEAR_MOVE}))",
    "black": rf"(?:{BLACK}) ?(?::|(?={CLEAR_MOVE}))",
    "time": r"[0-9]{1,2}(?::[0-9]{2}){1,2}\b(?![+=.])",
    "number": PUNCTUATED_NUMBER,
    "bare_number": BARE_NUMBER,
    "label": r"(?:moves?|[着著走]法|棋[谱譜]) ?:|moves\b",
    "open": r"\(",
    "close": r"\)",
    "star": r"\*+",
    "pass": r"--(?![-+])",
    "blank": r"[-=_~─━═]{3,}|[.…]{2,}|…",
    "mark": r"\$[0-9]+|[.!?,、。；|\">]+|\+/-|-/\+|[-+#=±∓∞]",
    "word": r"[^\s(){};]+|\S",
}
TOKEN = re.compile(
    r"\s*+(?:" + "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()) + ")",
    re.IGNORECASE | re.DOTALL,
)
ANY_MOVE = re.compile(rf"(?<![a-z0-9])(?:{MOVE})", re.IGNORECASE)
START = re.compile(_KINDS["start"], re.IGNORECASE)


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
