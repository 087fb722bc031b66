"""A FEN as people and other programs write it, put into the form that the rules read."""

import re

from game.records.notation.moves import fold

RED_TO_MOVE = r"red|đỏ|[红紅]方?(?:先[行走手]?|走)?(?!\w)"
BLACK_TO_MOVE = r"black|đen|黑方?(?:先[行走手]?|走)?(?!\w)"

_GAP = re.compile(r"\[-?\]|%20|[+,]")  # no pieces in hand; spaces in a link
_NAMED_BY_SIDE = dict(zip("帅帥仕相炮兵俥傌将將士象砲包卒", "KKABCPRNkkabccp", strict=True))
# Chariots and horses are told apart by their script, or by giving Red's a radical.
_BY_SCRIPT = str.maketrans(_NAMED_BY_SIDE | dict(zip("車馬车马", "RNrn", strict=True)))
_BY_RADICAL = str.maketrans(_NAMED_BY_SIDE | dict(zip("車馬车马", "rnrn", strict=True)))


def plain_fen(text: str) -> str:
    board, *fields = _GAP.sub(" ", fold(text)).split() or [""]
    if not board.isascii():
        has_radicals = re.search("[俥傌]", board) or not re.search("[帅将车马]", board)
        board = board.translate(_BY_RADICAL if has_radicals else _BY_SCRIPT)
    for letter, words in (("w", RED_TO_MOVE), ("b", BLACK_TO_MOVE)):
        if fields and re.fullmatch(words, fields[0], re.IGNORECASE):
            fields[0] = letter
    return " ".join([board, *fields])
