"""Judges the text above, below and between games: which game it belongs to, and what it says."""

import re

from game.records.formats.score_sheets.prose import holds_play
from game.records.formats.score_sheets.tokens import ANY_MOVE, BLACK, RED
from game.records.formats.tags import score_of
from game.records.notation.moves import fold

_TWO_PLAYERS = r"\w (?:-|vs?\.?|先?[胜勝负負和对對]) \w"  # Hu vs Yang, 甲 先胜 乙
_GAME_NUMBER = r"\b(?:game|board|round|ván|bàn) ?[0-9]|第.{1,4}[局盘盤台轮輪]"
_NAMES_A_GAME = re.compile(f"{_TWO_PLAYERS}|{_GAME_NUMBER}", re.IGNORECASE)
_HEADING = re.compile(rf"#+ |\W*+(?:{_GAME_NUMBER})|.{{1,30}}{_TWO_PLAYERS}", re.IGNORECASE)
SENTENCE_END = tuple(".,:!?。")

# What a program puts below each game that it saves: a ruled line, an advertisement, an address.
_ADVERTISEMENT = r"(?:[欢歡]迎[访訪][问問]|感[谢謝]使用|棋[谱譜]由.{1,30}生成)[^\n{}]*+"
_MORE_OF_IT = rf"\s*+(?:{_ADVERTISEMENT}|推[荐薦]用[^\n{{}}]*+|(?:https?://|www\.)\S++|[-=]{{3,}}+)"
_SIGNATURE = re.compile(rf"\n\s*+(?:[-=]{{3,}}+\s*+)?{_ADVERTISEMENT}(?:{_MORE_OF_IT})*+\s*+\Z")
_LONGEST_SIGNATURE = 400

_SIGNS = r"[\s!-/:-@\[-`{-~─━═…]"
_HEADINGS = r"moves?|no|round|棋[谱譜]|[着著]法|回合"
_LAYOUT = re.compile(  # a ruled line, or headings such as `No. Red Black`
    rf"(?:{_SIGNS}*+(?:(?:{_HEADINGS}){_SIGNS}*+)?(?:(?:{RED}|{BLACK}){_SIGNS}*+){{2}})*+{_SIGNS}*+",
    re.IGNORECASE,
)
_BRACED = re.compile(r"\{([^{}]*+)\}")
_COMMENT = re.compile(r"\{[^{}]*+\}|^ *+[%;].*+", re.MULTILINE)
_MARGIN = re.compile(r"\A[\s\ufeff]*+(?:%+|;+|//|[#>*-]++ )?")  # of a comment, or of Markdown


def names_a_game(row: str) -> bool:
    """Whether the row names two players or numbers a game, as a title does."""
    return bool(_NAMES_A_GAME.search(row))


def is_title(paragraph: str, touches_header: bool) -> bool:
    """Whether a paragraph between two games belongs to the second, and not to the first."""
    if not touches_header and (paragraph.endswith(SENTENCE_END) or not _HEADING.match(paragraph)):
        return False
    words = _COMMENT.sub("", paragraph)
    is_ending = words.strip() == "*" or score_of(words.strip()) or "}" in words or "*/" in words
    return not (is_ending or ANY_MOVE.search(words) or holds_play(words))


def without_signature(text: str) -> str:
    """The text without a program's closing advertisement, which is no note on the game."""
    found = _SIGNATURE.search(text, max(0, len(text) - _LONGEST_SIGNATURE))
    return text[: found.start()] if found else text


def notes_in(text: str) -> str:
    """The words of a text that holds no play, without ruled lines or the signs of a comment."""
    rows = (_MARGIN.sub("", row).strip() for row in _BRACED.sub(r"\1", text).split("\n"))
    return "\n".join(row for row in rows if not _LAYOUT.fullmatch(fold(row)))
