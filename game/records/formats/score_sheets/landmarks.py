"""The pattern of what marks out the games in a text, such as a tag, a FEN or a move 1."""

import re

from game.records.formats.score_sheets.tokens import NUMBER_WORD, ROUND_WORD, SPACE
from game.records.formats.start_position import BLACK_TO_MOVE, EMPTY_HAND, LINK_SPACE, RED_TO_MOVE

_SPACES = rf"{SPACE}*+"
_QUOTE = "[\"“”＂']"

# Comments are landmarks so that nothing inside one is taken for a header.

_BRACES = r"\{(?<!START\{)[^{}]*+\}|｛[^｛｝]*+｝"  # WXF's START{ opens the moves instead
_INSIDE_SLASH_STARS = r"[^*/]|\*(?!/)|/(?!\*)"  # anything but */ or another /*
_SLASH_STARS = rf"/\*(?:{_INSIDE_SLASH_STARS})*+\*/"
_SEMICOLON = r";(?P<after_semicolon>[^\n]*+)"

# PGN's tags: [Name "value"]

_NAME = r"[^\s\"“＂'\[\]]++"
_ESCAPED_TEXT = r'(?:[^"\\]|\\.)*+'
_LATER_END = rf'{_SPACES}[^\n\[{{]*"\]'  # then the first "] was a part of the value
_TAG = (
    rf'\[{_SPACES}(?P<name>{_NAME}){_SPACES}"(?P<value>{_ESCAPED_TEXT})"{_SPACES}\]'
    rf"(?!{_LATER_END})"
)
# Its quotes are unescaped or curly.
_LOOSE_VALUE = rf"{_QUOTE}(?P<loose_value>[^\n\[]*){_QUOTE}"
_LOOSE_TAG = rf"\[{_SPACES}(?P<loose_name>{_NAME}){_SPACES}{_LOOSE_VALUE}{_SPACES}\]"
# Anything else that sets out to be a tag.
_FREE_BRACKET = r"\[(?<![^\s\ufeff]\[)"  # not joined to a word before it
_ODD_TAG = rf'{_FREE_BRACKET}(?P<odd_tag>\w{{1,200}}+{SPACE}++"[^\n]*)'

# A FEN on a line of its own

_FEN_LABEL = (
    r"\[?(?:position )?fen\W{1,9}"  # FEN:, position fen
    r"|\w{1,12}[ :：]\s*+"  # any one word
    r"|(?P<title>[^\n|\t]{0,200}+)[|\t] *+"  # a title, in a column before it
)
_BOARD = r"(?P<board>\w{1,20}+(?:[/／]\w{0,20}+){5,20}+)"  # loose, so that a flaw can be named
_GAP = rf"(?:{SPACE}|{LINK_SPACE})++"
_REST_OF_A_MOVE = r"\w|[-+=./][-+=.]?[0-9]"
_TURN_WORD = rf"(?!moves)[a-zａ-ｚ]++(?!{_REST_OF_A_MOVE})"
_WRAPPED_TURN = r"\s++[wrb](?= - |\n|\Z)"  # on the next line
_TURN = rf"{_GAP}(?:{RED_TO_MOVE}|{BLACK_TO_MOVE}|{_TURN_WORD})|{_WRAPPED_TURN}"
_COUNTER = r"[-－]?\d++|[-－]"
_FIELD_END = r"(?![^\s\"'`\]|%+])"
_COUNTERS = rf"(?:{_GAP}(?:{_COUNTER}){_FIELD_END}){{0,4}}"
# Jieqi's pool can look like a move, so it needs a face-down piece before it or two counters after.
_HAS_FACE_DOWN = r"(?P<face_down>(?=[\w/]{0,99}x))?"
_LOOSE_POOL = rf"(?:[a-z]\d)++|(?!moves)[a-z]\w*+(?={_GAP}(?:{_COUNTER}){_FIELD_END})"
_SURE_POOL = rf"(?:[a-z]\d)++(?=(?:{_GAP}(?:{_COUNTER}){_FIELD_END}){{2}})"
_POOL = rf"{_GAP}(?(face_down)(?:{_LOOSE_POOL})|{_SURE_POOL}){_FIELD_END}"
_FIELDS = rf"(?P<fields>(?:{EMPTY_HAND})?(?:(?:{_TURN})(?:{_POOL})?)?{_COUNTERS})"
_FEN_QUOTE = r"[\"'`]?"
_FEN = rf"(?:{_FEN_LABEL})?{_FEN_QUOTE}{_HAS_FACE_DOWN}{_BOARD}{_FIELDS}{_FEN_QUOTE}\]?"

# What counts only at the start of a line

_WXF_KEYWORD = "FORMAT|GAME|RED|BLACK|RESULT|DATE|EVENT|SITE|ROUND|AUTHOR"
_HEADERS = (
    rf"(?P<fen>{_FEN})",
    r"(?P<start>START\s*+\{)",
    r"(?P<startpos>(?:position )?startpos\b)",
    rf"(?P<keyword>(?:{_WXF_KEYWORD})\b(?! ?[:：]))(?P<setting>[^\n]*)",
    r"(?P<labelled>[^\n:：\[{;]{1,20}+[:：])",  # 红方：
    r"(?P<wide_tag>［[^\n]*)",
    r"%[^\n]*",  # PGN's line to be ignored
)
_FIRST_NUMBER = (
    r"#?[1１](?:[.．、:：)）]|/? |\t)"  # 1.
    r"|[(（\[][1１][)）\]]"  # (1)
    rf"|第 ?[1１一] ?{ROUND_WORD}"  # 第1回合
    rf"|{NUMBER_WORD} ?1\b"  # Move 1
    r"|一、|①"
)
_NO_TITLE = r"(?![^\n|]{0,200}+\|\w*+/)"  # a problem's title may begin with a number too
_FIRST_MOVE = rf"(?P<one>(?:{_FIRST_NUMBER}){_NO_TITLE})"
_RULE = rf"[-=_*~─━═—]{{3,}}+{_SPACES}"
_PARTING = rf"(?P<parting>(?:{_RULE}|\s*)(?=\n))"  # a ruled line, or empty ones
_NO_HEADER = rf"(?![0-9]++\.{_NO_TITLE}|\[ ?\w++ ?{_QUOTE})"  # a quick way out for most lines
_HEADER = rf"{_NO_HEADER}(?:{'|'.join(_HEADERS)})"
_LINE_START = rf"\n{_SPACES}\ufeff?(?:{_FIRST_MOVE}|{_PARTING}|{_HEADER})"

# Each branch begins with one fixed character, which lets the search skip the rest quickly.
LANDMARK = re.compile(
    "|".join((_BRACES, _SLASH_STARS, _SEMICOLON, _TAG, _LOOSE_TAG, _LINE_START, _ODD_TAG)),
    re.IGNORECASE,
)
