"""What marks out the games in a text, found without looking at their moves."""

import re

from game.records.formats.fen_text import BLACK_TO_MOVE, RED_TO_MOVE
from game.records.formats.text.tokens import NUMBER_WORD, ROUND_WORD

_SPACE = r"[^\S\n]"
_QUOTE = "[\"“”＂']"

# Comments are landmarks so that nothing inside one is taken for a header.
_BRACES = r"\{(?<!START\{)[^{}]*+\}|｛[^｛｝]*+｝"
_SLASH_STARS = r"/\*(?:[^*/]|\*(?!/)|/(?!\*))*+\*/"
_SEMICOLON = r";(?P<after_semicolon>[^\n]*+)"

_NAME = rf"{_SPACE}*+(?P<{{}}>[^\s\"“＂'\[\]]++){_SPACE}*+"
_TAG = (
    rf'\[{_NAME.format("name")}"(?P<value>(?:[^"\\]|\\.)*+)"{_SPACE}*+\]'
    rf'(?!{_SPACE}*+[^\n\[{{]*"\])'
)
# Its quotes are unescaped or curly.
_LOOSE_TAG = rf"\[{_NAME.format('loose_name')}{_QUOTE}(?P<loose_value>[^\n\[]*){_QUOTE}{_SPACE}*+\]"
# Anything else that sets out to be a tag.
_ODD_TAG = rf'\[(?<![^\s\ufeff]\[)(?P<odd_tag>\w{{1,200}}+{_SPACE}++"[^\n]*)'

_FEN_LABEL = r"\[?(?:position )?fen\W{1,9}|\w{1,12}[ :：]\s*+|(?P<title>[^\n|\t]{0,200}+)[|\t] *+"
_BOARD = r"(?P<board>\w{1,20}+(?:[/／]\w{0,20}+){5,20}+)"
_GAP = rf"(?:{_SPACE}|%20|[+,])++"
_TURN = (
    rf"{_GAP}(?:{RED_TO_MOVE}|{BLACK_TO_MOVE}|(?!moves)[a-zａ-ｚ]++(?!\w|[-+=./][-+=.]?[0-9]))"
    r"|\s++[wrb](?= - |\n|\Z)"
)
_COUNTERS = rf"(?:{_GAP}(?:[-－]?\d++|[-－])(?![^\s\"'`\]|%+])){{0,4}}"
_FIELDS = rf"(?P<fields>(?:\[-?\])?(?:{_TURN})?{_COUNTERS})"
_KEYWORD = (
    r"(?P<keyword>(?:FORMAT|GAME|RED|BLACK|RESULT|DATE|EVENT|SITE|ROUND|AUTHOR)\b(?! ?[:：]))"
)

_RULE = rf"[-=_*~─━═—]{{3,}}+{_SPACE}*+"
_FIRST_NUMBER = (
    rf"#?[1１](?:[.．、:：)）]|/? |\t)|[(（\[][1１][)）\]]"
    rf"|第 ?[1１一] ?{ROUND_WORD}|{NUMBER_WORD} ?1\b|一、|①"
)
# Only at the start of a line.
_HEADERS = (
    rf"(?P<fen>(?:{_FEN_LABEL})?[\"'`]?{_BOARD}{_FIELDS}[\"'`]?\]?)",
    r"(?P<start>START\s*+\{)",
    r"(?P<startpos>(?:position )?startpos\b)",
    rf"{_KEYWORD}(?P<setting>[^\n]*)",
    r"(?P<labelled>[^\n:：\[{;]{1,20}+[:：])",
    r"(?P<wide_tag>［[^\n]*)",
    r"%[^\n]*",
)
_NO_TITLE = r"(?![^\n|]{0,200}+\|\w*+/)"  # a problem's title may begin with a number too
_NO_HEADER = rf"(?![0-9]++\.{_NO_TITLE}|\[ ?\w++ ?{_QUOTE})"  # a quick way out for most lines
_LINE_START = (
    rf"\n{_SPACE}*+\ufeff?(?:(?P<one>(?:{_FIRST_NUMBER}){_NO_TITLE})"
    rf"|(?P<parting>(?:{_RULE}|\s*)(?=\n))|{_NO_HEADER}(?:{'|'.join(_HEADERS)}))"
)

# Each branch begins with one fixed character, which lets the search skip the rest quickly.
LANDMARK = re.compile(
    "|".join((_BRACES, _SLASH_STARS, _SEMICOLON, _TAG, _LOOSE_TAG, _LINE_START, _ODD_TAG)),
    re.IGNORECASE,
)
