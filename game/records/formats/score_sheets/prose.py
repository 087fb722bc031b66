"""Tells the words around a game's moves from moves that are damaged. Rows are folded text."""

import re

from game.records.formats.score_sheets.tokens import ANY_MOVE, BLACK, CLEAR_MOVE, RED
from game.records.formats.tags import score_of
from game.records.notation import chinese

_CLEAR_MOVE = re.compile(CLEAR_MOVE, re.IGNORECASE)
_REMARK = re.compile(
    rf"{RED}|{BLACK}|[双雙]方|[均和][势勢棋局]|draw|white|resign|and ", re.IGNORECASE
)
_RESIGNS = "resign|认输|認輸"
_OPENS_A_VARIATION = "better (?:was|is)|instead|variation|[变變][着著化]|biến"
_LEAVES_THE_GAME = re.compile(rf"{_RESIGNS}|(?:{_OPENS_A_VARIATION})\W*$", re.IGNORECASE)
_BLACK_COLUMN_FIRST = re.compile(rf"\W*(?:{BLACK})\W+(?:{RED})\W*", re.IGNORECASE)

# What is left of play that cannot be read.
_LEADING_NUMBER = r"^[0-9]{1,3} ?[.)](?![0-9])"
_CHINESE_START = rf"{chinese.PIECE}{chinese.NUMBER}\w?\w?"  # 炮二
_CHINESE_END = rf"\w?\w{chinese.WAY}{chinese.NUMBER}"  # 二平五
_PART_IN_CHINESE = rf"(?<!\w)(?:{_CHINESE_START}|{_CHINESE_END})(?!\w)"
_PART_IN_LETTERS = r"(?<!\S)[a-z][0-9]{1,2}(?:[-+=./]|-?[a-z])[0-9]{0,2}(?!\S)"  # C2=, h2e
_PART_OF_A_FEN = r"(?:[1-9rnbakcphe]{1,9}/){3}"
_DAMAGED_PLAY = re.compile(
    f"{_LEADING_NUMBER}|{_PART_IN_CHINESE}|{_PART_IN_LETTERS}|{_PART_OF_A_FEN}", re.IGNORECASE
)

_SHORTEST_SENTENCE = 6
_STARTS_A_MOVE = f"{chinese.PIECE}|[前中后後一二三四五]"
_CHINESE_HEADING = rf"(?!{_STARTS_A_MOVE})[\u4e00-\u9fff][\w :]*[。!,]?"
_NUMBERED_HEADING = r"\w{3} [0-9]"  # Ván 2
_SHORT_HEADING = re.compile(f"{_CHINESE_HEADING}|{_NUMBERED_HEADING}")

_MAY_BE_A_MOVE = re.compile(rf"[0-9]|{chinese.PIECE}|{chinese.WAY}|^[-(){{}}]+$")
_LABELLED_MOVES = rf":(?:\W{{0,9}}+(?:{CLEAR_MOVE})){{1,20}}+\W{{0,9}}+$"  # 开局：炮二平五
_MORE_THAN_TALK = re.compile(f"{_PART_OF_A_FEN}|{_LEADING_NUMBER}|{_LABELLED_MOVES}", re.IGNORECASE)
_FIRST_MOVE_AFTER_WORDS = re.compile(rf"(?<=[:,.!?。]) *+(?=1 ?[.、)] *+(?:{CLEAR_MOVE}))", re.I)


def end_of_introduction(text: str, start: int, end: int) -> int | None:
    """Where words such as "Here is my game:" end, if move 1 follows them on their row."""
    found = _FIRST_MOVE_AFTER_WORDS.search(text, start, end)
    return found.start() if found and not holds_play(text[start : found.start()]) else None


def only_quotes_moves(row: str) -> bool:
    """Whether a row above move 1 is talk, and no damaged position or part of the game."""
    return not _MORE_THAN_TALK.search(row)


def begins_a_remark(text: str, start: int) -> bool:
    """Whether a remark such as "Red stands better" begins here. It may share a row with moves."""
    return bool(_REMARK.match(text, start))


def holds_play(row: str) -> bool:
    """Whether the row has a move in it, or what is left of a move or a FEN."""
    return bool(_CLEAR_MOVE.search(row) or _DAMAGED_PLAY.search(row))


def is_prose(row: str) -> bool:
    """Whether the row reads like a sentence or a heading."""
    if len(row) < _SHORTEST_SENTENCE:
        return bool(_SHORT_HEADING.fullmatch(row))
    return " " in row or "/" in row or not row.isascii()


def is_sign_off(row: str) -> bool:
    """Whether a row too short for a sentence, such as "Thanks!", has nothing of a move in it."""
    return not _MAY_BE_A_MOVE.search(row)


def says_how_it_ended(result: str) -> bool:
    """Whether a result in words says more than the score, as "Black resigned" does."""
    return bool(re.search(_RESIGNS, result, re.IGNORECASE))


def is_comment(words: str) -> bool:
    """Whether words in a variation, which have no row to themselves, can be only talk."""
    is_talk = is_prose(words) or begins_a_remark(words, 0) or score_of(words)
    return bool(is_talk) and not _DAMAGED_PLAY.search(words)


def leaves_the_game(row: str) -> bool:
    """Whether the moves below were never played. A note that quotes its own says no such thing."""
    return bool(_LEAVES_THE_GAME.search(row) and not ANY_MOVE.search(row))


def puts_black_first(heading: str) -> bool:
    """Whether a heading shows that Black's column comes before Red's."""
    return bool(_BLACK_COLUMN_FIRST.fullmatch(heading))
