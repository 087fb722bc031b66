"""Tells Red's moves from Black's by how they are written, as with 马二进三 and 马8进7."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.rules import Side


class Habit(NamedTuple):
    """A writer's way of telling the sides apart: a pattern for Red's moves, and one for Black's."""

    red: str
    black: str

    def side_of(self, text: str) -> Side | None:
        """The side whose move `text` looks like, if either."""
        return _side_of(self, text)


# The most reliable habit comes first.
_HABITS = [
    Habit(r".*[进進退平]\s*[一二三四五六七八九]", r".*[进進退平]\s*[1-9]"),  # by numerals
    Habit(r"[-+]?[A-Z].*[-+=./] ?[1-9]", r"[-+]?[a-z].*[-+=./] ?[1-9]"),  # by case
    Habit(r".*[帅帥兵].*", r".*[将將卒].*"),  # by the piece's name
]
_LEAST_SHARE = 0.25  # of the rarer look; less is a slip of the pen and not a habit


def habit(texts: list[str]) -> Habit | None:
    """The habit that a game's moves show, or None if their writer does not tell the sides apart."""
    for each in _HABITS:
        looks = [_side_of(each, text) for text in texts]
        counts = [looks.count(side) for side in Side]
        if min(counts) >= max(1, _LEAST_SHARE * sum(counts)):
            return each
    return None


@lru_cache(maxsize=8192)  # the same few moves are written in every game
def _side_of(habit: Habit, text: str) -> Side | None:
    if re.fullmatch(habit.red, text):
        return Side.RED
    return Side.BLACK if re.fullmatch(habit.black, text) else None
