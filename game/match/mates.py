"""The named mate that a game ended in, for the player's collection."""

from game.coach.ideas.mates import Mate, name_mate
from game.profile.games.saved_game import SavedGame
from game.rules import Outcome, Reason


def mate_given(saved: SavedGame, outcome: Outcome) -> Mate | None:
    """None unless the player gave it, and it has a name."""
    moves = saved.game.moves
    on_the_board = outcome.reason in (Reason.CHECKMATE, Reason.STALEMATE)
    if not (on_the_board and moves and outcome.winner is saved.setup.side):
        return None
    return name_mate(saved.game.copy(len(moves) - 1).position, moves[-1])
