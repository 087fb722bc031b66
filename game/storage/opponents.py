"""Who sits across the board: a character, a second player, or the player's own engine."""

from enum import Enum
from typing import TypeAlias

from game.bot.characters import Character, character_at


class Guest(Enum):
    """An opponent from outside the game. The value is its number in a stored file."""

    SECOND_PLAYER = 0
    OWN_ENGINE = 9


Opponent: TypeAlias = Character | Guest


def stored_number(opponent: Opponent) -> int:
    return opponent.level if isinstance(opponent, Character) else opponent.value


def opponent_stored_as(number: int) -> Opponent:
    """Raises ValueError if there is none."""
    return next((guest for guest in Guest if guest.value == number), None) or character_at(number)
