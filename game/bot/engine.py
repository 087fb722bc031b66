"""The engine client, with a way to start our own bot."""

import sys
from typing import Self

from game.bot.characters import character_at
from game.desktop import is_packaged
from game.engine.client import Client


class Engine(Client):
    """Use `built_in` or `external` to make one; then `ask`, and `poll` until the reply comes."""

    @classmethod
    def built_in(
        cls, level: int = 8, seed: int | None = None, book: bool = True, name: str = ""
    ) -> Self:
        """The bot. With a seed, the same requests get the same replies. `name` is for messages."""
        character = character_at(level)
        # The engine takes 0 to mean no seed.
        number = 0 if seed is None else seed % 0x7FFFFFFF + 1
        options = {"Level": level, "Seed": number, "Book": int(book)}
        # A packaged app is its own interpreter. Elsewhere, -P keeps any `game` in the current
        # folder from being imported instead of this one.
        arguments = ["--ucci"] if is_packaged() else ["-P", "-m", "game.bot"]
        return cls(name or str(character.name), [sys.executable, *arguments], options)
