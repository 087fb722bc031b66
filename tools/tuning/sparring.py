"""The players that a match can be between, each named by a short text.

8                      a level of the bot
1350                   the bot with no style, at that point on the dial
4:elo=1600             a level's style, at another point on the dial
8:ms=300               a level with a limit: ms, nodes or depth; add book=0 for no book
path/to/engine:ms=100  any UCI or UCCI engine; for Jieqi, a UCI one with Pikafish's dialect
path/to/checkout       the bot of another copy of this project, at level 8 or with elo=2870
random                 plays any legal move
careful                looks one move ahead, takes what is free and leaves nothing hanging
"""

import random
import re
import subprocess
import sys
from pathlib import Path
from typing import Protocol

from game.bot import Engine, EngineError, Limits
from game.bot.characters import character_at
from game.bot.encoding import decode
from game.bot.player import Budget, Player
from game.bot.strength import LOWEST_ELO, Strength, strength_at
from game.engine.dialect import Dialect
from game.language import Phrase
from game.rules import Game, Move, Position, Rules
from game.rules.history import last_irreversible
from game.rules.moves import captures, has_legal_move, in_check, is_protected
from game.rules.ruleset import STANDARD
from game.rules.values import piece_value

_RUN_CHECKOUT = (
    "import runpy, sys; sys.path[:0] = sys.argv[1:]; "
    "runpy.run_module('game.bot', run_name='__main__')"
)
# The colon of a Windows drive is followed by a path, and not by settings.
_WITH_SETTINGS = re.compile(r"(.+):(\w+=[^:/\\]*)")


class Contestant(Protocol):
    """One side of a match."""

    knows_chase: bool

    def move(self, game: Game) -> Move: ...

    def close(self) -> None: ...


class EnginePlayer:
    """An engine in a child process."""

    def __init__(self, engine: Engine, limits: Limits, knows_chase: bool) -> None:
        self.engine, self.limits, self.knows_chase = engine, limits, knows_chase

    def move(self, game: Game) -> Move:
        self.engine.ask(game, self.limits)
        return self.engine.wait().move

    def close(self) -> None:
        self.engine.close()


class OutsideJieqiPlayer:
    """A UCI engine that plays nothing but Jieqi, and so would fail the client's opening tests."""

    knows_chase = False

    def __init__(self, path: str, limits: Limits) -> None:
        self.name, self.limits, pipe = Path(path).name, limits, subprocess.PIPE
        self.process = subprocess.Popen([path], stdin=pipe, stdout=pipe, text=True, bufsize=1)
        self._answer(["uci", "ucinewgame", "isready"], "readyok")

    def move(self, game: Game) -> Move:
        commands = Dialect().commands(game, self.limits)
        return Move.from_iccs(self._answer(commands, "bestmove").split()[1][:4])

    def close(self) -> None:
        self.process.communicate("quit\n")

    def _answer(self, commands: list[str], word: str) -> str:
        print(*commands, sep="\n", file=self.process.stdin)
        for line in self.process.stdout or ():
            if line.startswith(word):
                return line
        raise EngineError(Phrase("{name} stopped running.", name=self.name))


class Unhurried(Strength):
    """A strength that the clock never cuts short."""

    @property
    def cutoff_ms(self) -> int:
        return 3_600_000


class BotPlayer:
    """The bot in this process. Only nodes limit it, so a busy machine plays the same games."""

    knows_chase = True

    def __init__(self, number: int, elo: int | None, seed: int, book: bool) -> None:
        self.player = player = Player()
        if number < LOWEST_ELO:
            player.play_as(character_at(number))
        else:
            player.play_at(number)
        player.strength = Unhurried(*(strength_at(elo) if elo else player.strength))
        player.seed, player.use_book = seed + 1, book

    def move(self, game: Game) -> Move:
        # As much of the game as the client would send.
        first = last_irreversible(game)
        recent = Game(game.copy(first).fen(), game.moves[first:], game.rules)
        result = self.player.choose(recent, Budget())
        assert result
        return decode(result.line[0])

    def close(self) -> None:
        pass


class RandomPlayer:
    """Plays any legal move."""

    knows_chase = False

    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)

    def move(self, game: Game) -> Move:
        return self.chance.choice(game.legal_moves())

    def close(self) -> None:
        pass


class CarefulPlayer(RandomPlayer):
    """Looks one move ahead: it takes what is free, and leaves nothing hanging."""

    def move(self, game: Game) -> Move:
        moves = game.legal_moves()
        self.chance.shuffle(moves)
        return max(moves, key=lambda move: self._worth(game.position, move))

    def _worth(self, position: Position, move: Move) -> float:
        after = position.after(move)
        if in_check(after) and not has_legal_move(after):
            return 1000
        losses = (
            piece_value(after, reply.target)
            - (piece_value(after, reply.origin) if is_protected(after, reply) else 0)
            for reply in captures(after, after.turn)
        )
        return piece_value(position, move.target) - max([0, *losses])


def contestant(text: str, seed: int, rules: Rules = STANDARD) -> Contestant:
    """The player that `text` names. Raises ValueError if it cannot be read."""
    name, listed = found.groups() if (found := _WITH_SETTINGS.fullmatch(text)) else (text, "")
    pairs = (setting.partition("=") for setting in listed.split(",") if setting)
    settings = {key: int(value) for key, _, value in pairs}
    if unknown := settings.keys() - {"ms", "nodes", "depth", "book", "elo"}:
        raise ValueError(f"unknown setting: {min(unknown)}")
    if name in ("random", "careful"):
        return RandomPlayer(seed) if name == "random" else CarefulPlayer(seed)
    book = bool(settings.get("book", 1))
    limits = Limits(settings.get("nodes"), settings.get("ms"), settings.get("depth"), book=book)
    if name.isdecimal() and settings.keys() <= {"book", "elo"}:
        return BotPlayer(int(name), settings.get("elo"), seed, book)
    if not name.isdecimal() and Path(name).is_dir():
        command = [sys.executable, "-P", "-c", _RUN_CHECKOUT, name]
        options = {"Seed": seed + 1}
        if "elo" in settings:
            options["UCI_Elo"] = strength_at(settings["elo"]).elo
        return EnginePlayer(Engine(name, command, options), limits, True)
    if "elo" in settings:
        raise ValueError("elo goes with a checkout, or with a level that has no other limit")
    if name.isdecimal():
        start = Engine.built_in if int(name) < LOWEST_ELO else Engine.at_elo
        return EnginePlayer(start(int(name), seed), limits, True)
    if rules.is_jieqi:
        return OutsideJieqiPlayer(name, limits)
    return EnginePlayer(Engine.external(name), limits, False)
