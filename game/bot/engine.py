"""The engine client, with a way to start our own bot."""

import sys
from typing import Self

from game.bot.characters import character_at
from game.bot.strength import strength_at
from game.engine.client import Client
from game.system.desktop import is_packaged


class Engine(Client):
    """An engine in a child process. Make one with `built_in`, `at_elo` or `external`.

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
        return cls._ours(name or str(character.name), {"Level": level}, seed, book)

    @classmethod
    def at_elo(cls, elo: int, seed: int | None = None, name: str = "", style: int = 0) -> Self:
        """The bot at any strength from 100 to 3400; any other raises ValueError.

        The scale is our own: level 1 is 600, and each level up to 7 adds 300. It has no style,
        unless `style` is the level of the character to play like.
        """
        options = {"UCI_Elo": strength_at(elo).elo, "Style": style and character_at(style).level}
        return cls._ours(name or f"Xiangqi {elo}", options, seed, True)

    @classmethod
    def _ours(cls, name: str, strength: dict[str, int], seed: int | None, book: bool) -> Self:
        # The engine takes 0 to mean no seed.
        number = 0 if seed is None else seed % 0x7FFFFFFF + 1
        options = {**strength, "Seed": number, "Book": int(book)}
        # A packaged app is its own interpreter. Elsewhere, -P keeps any `game` in the current
        # folder from being imported instead of this one.
        arguments = ["--ucci"] if is_packaged() else ["-P", "-m", "game.bot"]
        return cls(name, [sys.executable, *arguments], options)
