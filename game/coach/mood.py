"""How an opponent feels. It stands alone, so that drawing a face loads none of the coach."""

from enum import StrEnum


class Mood(StrEnum):
    """The expressions that a face can have."""

    CALM = "calm"
    PLEASED = "pleased"
    SHOCKED = "shocked"
    BEATEN = "beaten"
    THINKING = "thinking"
