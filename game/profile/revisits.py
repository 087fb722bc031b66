"""Missed puzzles, blunders and endgames, which come back at growing intervals until they stick.

Each is known by a key: a puzzle's id, the FEN before a blunder, an endgame's `key`, or `book ID`.
"""

from collections.abc import Mapping
from datetime import date

from game.profile.progress import Blunder, Progress, Revisit
from game.rules import Game, Move, Position
from game.rules.fen import write_fen
from game.system.files.document import Document

INTERVALS = (1, 3, 7, 21)  # days: after a miss, and after each success but the last
BLUNDERS_A_GAME = 3  # the worst, so that one wild game does not fill a day
ZONES_APART = 2  # days: the most that a change of time zone can put the date back


def today() -> date:
    """Today's date, for all training. Call it as `revisits.today()`, which a test can set."""
    return date.today()


def remember_blunder(
    progress: Document[Progress], position: Position, played: Move, better: Move
) -> None:
    """Bring `position` back tomorrow, unless it is known already."""
    if not position.has_standard_pieces():  # it is kept as a FEN, which has no rules
        return
    fen, blunder, day = write_fen(position), Blunder(played.iccs(), better.iccs()), today()
    progress.update(lambda value: value.add_blunder(fen, blunder, day))


def remember_blunders(progress: Document[Progress], game: Game, better: Mapping[int, Move]) -> None:
    """Bring back the first few of these plies, counting those from an earlier review of `game`."""
    known = progress.value.blunders
    already = {
        ply
        for ply, move in enumerate(game.moves)
        if (kept := known.get(write_fen(game.positions[ply]))) and kept.played == move.iccs()
    }
    new = [ply for ply in better if ply not in already]
    for ply in new[: max(0, BLUNDERS_A_GAME - len(already))]:
        remember_blunder(progress, game.positions[ply], game.moves[ply], better[ply])


def reschedule(progress: Document[Progress], key: str, solved: bool) -> None:
    """Take note of a first try. A success counts only if it was due, so none counts twice."""
    day = today()

    def change(value: Progress) -> None:
        if not solved:
            value.revisits[key] = Revisit(day)
        elif revisit := _revisit(value, key):
            value.revisits[key] = after_success(revisit, day)

    progress.update(change)


def after_success(revisit: Revisit, day: date) -> Revisit:
    """The schedule after a right answer on `day`, which changes nothing unless it was due."""
    if days_to_wait(revisit, day) != 0:
        return revisit
    # One that is due only because the date was put back has not waited its time.
    return Revisit(day, revisit.successes + (revisit.day < day))


def days_to_wait(revisit: Revisit, day: date) -> int | None:
    """The days from `day` until it is due: 0 if it is due now, and None once it has stuck."""
    if revisit.successes >= len(INTERVALS):
        return None
    waited = (day - revisit.day).days
    if waited < -ZONES_APART:  # dated by a wrong clock, and it would be stranded in the future
        return 0
    return max(0, INTERVALS[revisit.successes] - waited)


def waiting(progress: Progress, day: date) -> dict[str, int]:
    """The days to wait for all that has yet to stick, by key, the longest unseen first."""
    keys = dict.fromkeys([*progress.revisits, *progress.blunders])
    revisits = {key: revisit for key in keys if (revisit := _revisit(progress, key))}
    in_order = sorted(revisits, key=lambda key: revisits[key].day)
    return {key: wait for key in in_order if (wait := days_to_wait(revisits[key], day)) is not None}


def _revisit(progress: Progress, key: str) -> Revisit | None:
    """The schedule of `key`, if it has one. A blunder whose schedule was damaged is due."""
    return progress.revisits.get(key, Revisit(date.min) if key in progress.blunders else None)
