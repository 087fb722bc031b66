"""Who sits across the board: a character, the Rival, a second player, or the player's engine."""

from enum import Enum
from typing import TypeAlias

from game.bot.characters import Character, character_at
from game.language import Phrase


class OpponentKind(Enum):
    """An opponent who is on no level of the ladder. The value is its number in a stored file."""

    SECOND_PLAYER = 0
    OWN_ENGINE = 9
    RIVAL = 10  # the bot, playing at the player's own rating


Opponent: TypeAlias = Character | OpponentKind

RIVAL_NAME = Phrase("Rival")
RIVAL_FACE = "rival"


def stored_number(opponent: Opponent) -> int:
    return opponent.level if isinstance(opponent, Character) else opponent.value


def opponent_stored_as(number: int) -> Opponent:
    """Raises ValueError if there is none."""
    return next((guest for guest in OpponentKind if guest.value == number), None) or character_at(
        number
    )
