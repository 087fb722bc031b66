"""A line of play as it is written, before the rules have seen it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from game.records.formats.tags import PREFACE, unescape
from game.records.notation import algebraic
from game.records.trees.marks import with_mark
from game.rules import Side

_ON_THE_MOVE = re.compile("[!?]{1,2}")  # among other punctuation, as in `C2=5!,`


class Number(NamedTuple):
    """A move number as it is written."""

    value: int
    punctuated: bool  # as in `12.`; a bare 12 or (12) may be minutes on the clock instead
    leads_row: bool = False
    dotted: bool = False  # `12...` holds Red's place


@dataclass(eq=False, slots=True)
class Notes:
    """What an annotator says of one place in a game."""

    comments: list[str] = field(default_factory=list)
    marks: tuple[int, ...] = ()
    preface: str = ""


@dataclass(eq=False, slots=True)
class WrittenMove:
    """A move, and what stands around it on the page."""

    text: str
    folded: str
    row: int = 0
    number: Number | None = None
    label: Side | None = None  # as in `Red: C2=5`
    gap: int = 0  # the room before it, after its number or at the start of its row, in spaces
    is_damaged: bool = False
    looks_like: Side | None = None  # the side whose numerals, case or piece name it has
    notes: Notes = field(default_factory=Notes)
    variations: "list[WrittenLine]" = field(default_factory=list)  # each replaces this move

    @property
    def names_points(self) -> bool:
        """Whether it names both of its points, and so is never legal for the wrong side."""
        return algebraic.fits(self.folded, algebraic.ICCS)


@dataclass(eq=False, slots=True)
class WrittenLine:
    """Moves in the order in which they are written. What follows a move is said of that move."""

    moves: list[WrittenMove] = field(default_factory=list)
    above: Notes = field(default_factory=Notes)  # ahead of the first move
    early_variations: "list[WrittenLine]" = field(default_factory=list)  # likewise
    next_preface: str = ""

    @property
    def notes(self) -> Notes:
        """The notes of the last move, or those ahead of the first."""
        return self.moves[-1].notes if self.moves else self.above

    def add(self, move: WrittenMove) -> None:
        move.notes.preface, self.next_preface = self.next_preface, ""
        self.moves.append(move)

    def add_comment(self, text: str) -> None:
        """Keep a comment on the last move or, if it is labelled as a preface, for the next."""
        text = text.strip()
        if text.startswith(PREFACE):
            self.next_preface = unescape(text.removeprefix(PREFACE))
        elif text:
            self.notes.comments.append(unescape(text))

    def add_mark(self, text: str) -> None:
        """Keep the mark that `text` stands for, if it is more than punctuation."""
        sign = found[0] if (found := _ON_THE_MOVE.search(text)) else text
        if self.moves or sign[0] == "$":
            self.notes.marks = with_mark(self.notes.marks, sign)

    def add_variation(self, variation: "WrittenLine") -> None:
        """Add a variation that replaces the last move."""
        (self.moves[-1].variations if self.moves else self.early_variations).append(variation)
