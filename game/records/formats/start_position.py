"""A FEN as people and other programs write it, put into the form that the rules read."""

import re

from game.records.notation.moves import fold

_TO_MOVE = r"方?(?:先[行走手]?|走)?(?!\w)"  # the rest of 红方, 红先, 黑方先行 or 黑走
RED_TO_MOVE = rf"red|đỏ|[红紅]{_TO_MOVE}"
BLACK_TO_MOVE = rf"black|đen|黑{_TO_MOVE}"

EMPTY_HAND = r"\[-?\]"  # after the board, from programs that also know games with drops
LINK_SPACE = r"%20|[+,]"  # what parts the fields in a web address
_GAP = re.compile(rf"{EMPTY_HAND}|{LINK_SPACE}")

_NAMED_BY_SIDE = dict(zip("帅帥仕相炮兵俥傌将將士象砲包卒", "KKABCPRNkkabccp", strict=True))
# Chariots and horses are told apart by their script, or by giving Red's a radical.
_BY_SCRIPT = str.maketrans(_NAMED_BY_SIDE | dict(zip("車馬车马", "RNrn", strict=True)))
_BY_RADICAL = str.maketrans(_NAMED_BY_SIDE | dict(zip("車馬车马", "rnrn", strict=True)))


def plain_fen(text: str) -> str:
    board, *fields = _GAP.sub(" ", fold(text)).split() or [""]
    if fields:
        fields[0] = _turn_letter(fields[0])
    return " ".join([_in_letters(board), *fields])


def _in_letters(board: str) -> str:
    if board.isascii():
        return board
    has_radicals = re.search("[俥傌]", board)
    has_simplified = re.search("[帅将车马]", board)
    return board.translate(_BY_SCRIPT if has_simplified and not has_radicals else _BY_RADICAL)


def _turn_letter(turn: str) -> str:
    for letter, words in (("w", RED_TO_MOVE), ("b", BLACK_TO_MOVE)):
        if re.fullmatch(words, turn, re.IGNORECASE):
            return letter
    return turn
