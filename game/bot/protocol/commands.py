"""Reading the arguments of the engine's commands, in both UCCI and UCI."""

from itertools import takewhile
from typing import NamedTuple

from game.bot.player import Budget
from game.engine.request import time_for_move
from game.rules import Game, IllegalMoveError, Move, Rules, Side
from game.rules.fen import usual_start
from game.rules.ruleset import STANDARD

_NUMBERED = {"depth", "nodes", "movetime", "mate", "perft", "movestogo"}
_NUMBERED |= {"wtime", "btime", "winc", "binc"}  # UCI's clock
_NUMBERED |= {"time", "increment", "opptime", "oppincrement", "oppmovestogo"}  # UCCI's
_FLAGS = {"infinite", "ponder", "draw", "searchmoves"}


class Go(NamedTuple):
    """The arguments of a `go` command."""

    budget: Budget
    only: list[Move]
    ponder: bool
    draw: bool  # is offered
    perft: int | None


def read_position(words: list[str], rules: Rules = STANDARD) -> Game:
    """Read `[rules TEXT] startpos|fen FEN [moves ...]`. Raises ValueError with the cause."""
    if words[:1] == ["rules"]:
        text = list(takewhile(lambda word: word not in ("startpos", "fen"), words[1:]))
        rules, words = Rules.from_text(" ".join(text)), words[1 + len(text) :]
    split = words.index("moves") if "moves" in words else len(words)
    if words[:1] not in (["startpos"], ["fen"]):
        raise ValueError("startpos or fen must follow")
    fen = usual_start(rules) if words[0] == "startpos" else " ".join(words[1:split])
    game = Game(fen, rules=rules)
    for word in words[split + 1 :]:
        try:
            game.play(Move.from_iccs(word))
        except IllegalMoveError as error:
            raise ValueError(f"move {len(game.moves) + 1}: {error}") from None
    return game


def read_option(words: list[str]) -> tuple[str, str]:
    """The name and value, from UCI's `name Level value 3` or UCCI's `Level 3`."""
    words = [word.lower() for word in words]
    if words[:1] == ["name"]:
        split = words.index("value") if "value" in words else len(words)
        return " ".join(words[1:split]), " ".join(words[split + 1 :])
    return " ".join(words[:1]), " ".join(words[1:])


def read_go(words: list[str], turn: Side, ucci_unit_ms: int) -> Go:
    """The limits of a search. Unknown words are skipped, as both protocols ask."""
    numbers: dict[str, int] = {}
    only: list[Move] = []
    keyword = ""
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in _NUMBERED or word in _FLAGS:
            keyword = word
            if word in _NUMBERED and following != "infinite":
                numbers[word] = read_number(word, following)
        elif keyword == "searchmoves":
            only.append(Move.from_iccs(word))

    colour = "w" if turn is Side.RED else "b"
    left, increment = numbers.get(f"{colour}time"), numbers.get(f"{colour}inc", 0)
    if "time" in numbers:
        left, increment = (numbers.get(name, 0) * ucci_unit_ms for name in ("time", "increment"))
    if "mate" in numbers:
        numbers.setdefault("depth", 2 * numbers["mate"] + 2)
    nodes, depth, movetime = (
        max(1, numbers[name]) if name in numbers else None
        for name in ("nodes", "depth", "movetime")
    )
    moves_to_go = max(0, numbers.get("movestogo", 0))
    share = None if left is None else time_for_move(left, increment, moves_to_go)
    budget = Budget(nodes, depth, movetime, share, analysing="infinite" in words)
    return Go(budget, only, "ponder" in words, "draw" in words, numbers.get("perft"))


def read_number(name: str, text: str) -> int:
    """A whole number. Raises ValueError, which says that `name` needs one."""
    if not text.removeprefix("-").isdecimal() or len(text) > 20:
        raise ValueError(f"{name} needs a whole number, not '{text[:20]}'")
    return int(text)


def read_between(name: str, text: str, lowest: int, highest: int) -> int:
    """A whole number within bounds, both included. Raises ValueError."""
    number = read_number(name, text)
    if not lowest <= number <= highest:
        raise ValueError(f"{name} is from {lowest} to {highest}, not {number}")
    return number


def read_switch(name: str, text: str) -> bool:
    """True or false, in any of the protocols' spellings. Raises ValueError."""
    if text not in ("true", "on", "1", "false", "off", "0"):
        raise ValueError(f"{name} is true or false, not '{text[:20]}'")
    return text in ("true", "on", "1")
