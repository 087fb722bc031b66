"""What a puzzle or a mistake is about."""

from enum import StrEnum
from typing import TypeAlias

from game.coach.ideas.mate_names import Mate
from game.coach.ideas.tactic_names import TacticKind
from game.language import Phrase, numeral


class BasicTheme(StrEnum):
    """The themes that are neither a tactic nor a named mate."""

    MATE_IN_1 = "mate in 1"
    MATE_IN_2 = "mate in 2"
    MATE_IN_3 = "mate in 3"
    MATE_IN_4 = "mate in 4"
    MATE_IN_5 = "mate in 5"
    FREE_PIECE = "free piece"
    COMBINATION = "combination"
    SACRIFICE = "sacrifice"
    QUIET_MOVE = "quiet move"

    @property
    def label(self) -> Phrase:
        if self in MATES_IN:
            return Phrase("Mate in {count}", count=numeral(MATES_IN.index(self) + 1))
        return _LABELS[self]


MATES_IN = (
    BasicTheme.MATE_IN_1,
    BasicTheme.MATE_IN_2,
    BasicTheme.MATE_IN_3,
    BasicTheme.MATE_IN_4,
    BasicTheme.MATE_IN_5,
)
_LABELS = {
    BasicTheme.FREE_PIECE: Phrase("Taking a free piece"),
    BasicTheme.COMBINATION: Phrase("Combination"),
    BasicTheme.SACRIFICE: Phrase("Sacrifice"),
    BasicTheme.QUIET_MOVE: Phrase("Quiet move"),
}

Theme: TypeAlias = BasicTheme | TacticKind | Mate

# By the names in puzzles.json, which never change.
THEMES: dict[str, Theme] = {theme.value: theme for theme in (*BasicTheme, *TacticKind, *Mate)}
