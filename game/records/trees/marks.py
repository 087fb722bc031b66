"""The signs that an annotator gives a move or a position, by PGN's numbers for them."""

from collections.abc import Iterable

from game.language import Phrase

GOOD, MISTAKE, BRILLIANT, BLUNDER, INTERESTING, DUBIOUS = range(1, 7)

MOVE_MARKS = {
    GOOD: "!",
    MISTAKE: "?",
    BRILLIANT: "!!",
    BLUNDER: "??",
    INTERESTING: "!?",
    DUBIOUS: "?!",
}
# From Red's side, and in signs that every font has.
_ASSESSMENTS = {
    18: Phrase("+-"),
    16: Phrase("+/-"),
    14: Phrase("+/="),
    10: Phrase("="),
    15: Phrase("=/+"),
    17: Phrase("-/+"),
    19: Phrase("-+"),
}
POSITION_MARKS = {mark: sign.template for mark, sign in _ASSESSMENTS.items()}

# Every sign that is read, with its number.
_NUMBERS = {sign: mark for mark, sign in (MOVE_MARKS | POSITION_MARKS).items()}
_NUMBERS |= {"‼": 3, "⁇": 4, "⁉": 5, "⁈": 6, "∞": 13, "+=": 14, "⩲": 14, "=+": 15, "⩱": 15}
_NUMBERS |= {"±": 16, "∓": 17}
_NUMBERS |= {f"${mark}": mark for mark in range(1000)}


def with_mark(marks: tuple[int, ...], sign: str) -> tuple[int, ...]:
    """`marks` and the one that `sign` stands for, such as `!?` or `$5`, if it is known and new."""
    mark = _NUMBERS.get(sign)
    return marks if mark is None or mark in marks else (*marks, mark)


def signs(marks: Iterable[int]) -> str:
    """The marks as text, such as `!? +/=`."""
    return " ".join(MOVE_MARKS.get(n) or POSITION_MARKS.get(n) or f"${n}" for n in marks)


def shown_signs(marks: Iterable[int]) -> str:
    """As `signs`, for the screen alone. Chinese players write an assessment in words."""
    return " ".join(str(_ASSESSMENTS.get(mark) or signs([mark])) for mark in marks)


def with_mark_toggled(marks: tuple[int, ...], mark: int) -> tuple[int, ...]:
    """`marks` with `mark` taken away, or put in the place of any other of its kind."""
    if mark in marks:
        return tuple(each for each in marks if each != mark)
    rivals = next((kind for kind in (MOVE_MARKS, POSITION_MARKS) if mark in kind), {})
    return tuple(sorted((mark, *(each for each in marks if each not in rivals))))
