"""Naming a game's opening."""

from game.language import Phrase
from game.openings.ecco import NAMING_PLIES, Opening, opening_by_moves, openings
from game.openings.masters import MasterCounts, master_counts
from game.rules import Game


def opening_of(game: Game, counts: MasterCounts | None = None) -> Opening | None:
    """The opening so far.

    A position that masters nearly always reach by one opening has its name, whichever moves led
    there. From the last such position the name goes by the moves, and stays if they make no other.
    """
    counts, opening = counts or master_counts(), None
    for plies in range(min(len(game.moves), NAMING_PLIES), -1, -1):
        if (played := counts.at(game.positions[plies])) and played.code:
            opening = openings()[played.code]
            break
    if game.has_standard_start():
        return opening_by_moves(game.moves, opening, plies)
    return opening


def opening_name(game: Game) -> Phrase | None:
    """The opening's code and name, as screens show them."""
    opening = opening_of(game)
    return opening.caption if opening else None
