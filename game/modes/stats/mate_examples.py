"""The position that shows each named mate: the player's own, or else an example."""

from contextlib import suppress
from functools import cache

from game.coach.ideas.mate_names import Mate
from game.profile.progress import CollectedMate
from game.rules import Game, Move
from game.system.paths import DATA, read_toml


def own_mate(collected: CollectedMate) -> Game | None:
    """The player's latest such mate, as a game of one move.

    None if what is stored is damaged, or is a position that only changed rules allow.
    """
    with suppress(ValueError):
        return Game(collected.fen, [Move.from_iccs(collected.move)])
    return None


@cache
def example_of(mate: Mate) -> Game:
    """A few moves that end in that mate, with few pieces so that the pattern is plain."""
    example = read_toml(DATA / "mate_examples.toml")[mate]
    return Game(example["fen"], map(Move.from_iccs, example["moves"].split()))
