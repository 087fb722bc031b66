"""The engine client, with a way to start our own bot."""

import sys
from typing import Self

from game.bot.characters import character_at
from game.desktop import is_packaged
from game.engine.client import Client


class Engine(Client):
    """An engine in a child process. Make one with `built_in` or `external`.

    Then `ask`, and either `poll` until the reply comes or `wait` for it.
    """

    @classmethod
    def built_in(
        cls, level: int = 8, seed: int | None = None, book: bool = True, name: str = ""
    ) -> Self:
        """The bot, at a `level` from 1 to 8; any other raises ValueError. `name` is for messages.

        With a seed, the same requests get the same replies, unless time cuts a search short.
        """
        character = character_at(level)
        # The engine takes 0 to mean no seed.
        number = 0 if seed is None else seed % 0x7FFFFFFF + 1
        options = {"Level": level, "Seed": number, "Book": int(book)}
        # A packaged app is its own interpreter. Elsewhere, -P keeps any `game` in the current
        # folder from being imported instead of this one.
        arguments = ["--ucci"] if is_packaged() else ["-P", "-m", "game.bot"]
        return cls(name or str(character.name), [sys.executable, *arguments], options)
