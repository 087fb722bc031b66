"""The notices that tell the player where a game was not opened as it is written, and why."""

from collections.abc import Iterable

from game.language import Phrase
from game.records.errors import RecordError
from game.records.notation.lines import mover_at
from game.rules import Game, Side

MAX_NOTICES = 20  # of cut variations in one game; any more are only counted


def turn_changed(side: Side) -> Phrase:
    """The notice that `side` begins, although the FEN gives the turn to the other."""
    return Phrase("{side} begins, since the moves are not legal with the FEN's turn", side=side)


def cuts_among(notices: Iterable[Phrase]) -> list[Phrase]:
    """The notices of variations that were cut short or left out."""
    return [notice for notice in notices if notice not in map(turn_changed, Side)]


def cut_notice(game: Game, ply: int, error: RecordError, branch_ply: int) -> Phrase:
    """The notice that a line which leaves `game` after `branch_ply` plies fails after `ply`."""
    return Phrase(
        "a variation from move {branch} is cut at move {move} ({side}): {cause}",
        branch=game.move_number(branch_ply),
        move=game.move_number(ply),
        side=mover_at(game.positions[0].turn, ply),
        cause=error.message,
    )
