"""The arrows and rings drawn on a position, kept in its comment as `[%cal Gh2e2]` and `[%csl Rh2]`.

That is how chess programs write them, and it lets every format with comments keep them.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.openings.mirror import mirror_point_names
from game.rules.points import Point, point_name, point_named


class Pen(StrEnum):
    """The colour of an arrow or a ring, by its letter in a comment."""

    GREEN = "G"
    RED = "R"
    BLUE = "B"
    YELLOW = "Y"


class Drawing(NamedTuple):
    """An arrow or, if it ends where it begins, a ring."""

    origin: Point
    target: Point
    pen: Pen = Pen.GREEN

    @property
    def is_ring(self) -> bool:
        return self.origin == self.target


_ITEM = "[GRBY](?:[a-i][0-9]){1,2}"
_COMMAND = rf" ?\[%c[as]l ({_ITEM}(?:,{_ITEM})*)\]"


def comment_words(comment: str) -> str:
    """A comment's text, without its arrows and rings."""
    return re.sub(_COMMAND, "", comment)


def drawings_in(comment: str) -> tuple[Drawing, ...]:
    """The arrows and rings that a comment holds, each once."""
    items = (item for items in re.findall(_COMMAND, comment) for item in items.split(","))
    found = (Drawing(point_named(i[1:3]), point_named(i[-2:]), Pen(i[0])) for i in items)
    return tuple(dict.fromkeys(found))


def as_comment(words: str, drawings: Sequence[Drawing]) -> str:
    """The comment that holds both `words` and `drawings`."""
    rings = [d.pen + point_name(d.origin) for d in drawings if d.is_ring]
    arrows = [
        d.pen + point_name(d.origin) + point_name(d.target) for d in drawings if not d.is_ring
    ]
    commands = (f"[%{name} {','.join(of)}]" for name, of in (("csl", rings), ("cal", arrows)) if of)
    return " ".join(filter(None, (words, *commands)))


def with_drawings_mirrored(comment: str) -> str:
    """The comment with its arrows and rings mirrored left to right, and its words as they were."""
    return re.sub(_COMMAND, lambda command: mirror_point_names(command[0]), comment)


def with_drawing_toggled(drawings: Sequence[Drawing], drawing: Drawing) -> tuple[Drawing, ...]:
    """`drawings` with `drawing` added. The same again removes it, and another pen recolours it."""
    others = tuple(each for each in drawings if each[:2] != drawing[:2])
    return others if drawing in drawings else (*others, drawing)
