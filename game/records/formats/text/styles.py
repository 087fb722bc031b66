"""The habits by which a writer tells Red's moves from Black's. Not every writer has one."""

import re

from game.rules import Side

# How Red's moves look, and how Black's do. The most reliable habit comes first.
_HABITS = [
    (re.compile(red), re.compile(black))
    for red, black in (
        (r".*[进進退平]\s*[一二三四五六七八九]", r".*[进進退平]\s*[1-9]"),  # by numerals
        (r"[-+]?[A-Z].*[-+=./] ?[1-9]", r"[-+]?[a-z].*[-+=./] ?[1-9]"),  # by case
        (r".*[帅帥兵].*", r".*[将將卒].*"),  # by the piece's name
    )
]
_LEAST_SHARE = 0.25  # of the rarer look; less is a slip of the pen and not a habit


def sides(texts: list[str]) -> list[Side | None]:
    """The side that each of a game's moves looks to be by, if the writer tells them apart."""
    for red, black in _HABITS:
        looks = [
            Side.RED if red.fullmatch(text) else Side.BLACK if black.fullmatch(text) else None
            for text in texts
        ]
        counts = [looks.count(side) for side in Side]
        if min(counts) >= max(1, _LEAST_SHARE * sum(counts)):
            return looks
    return [None] * len(texts)
