"""What is due today: how many things wait, and the position of a remembered blunder."""

from datetime import date

from game.coach.exercises.past_mistake import PastMistake
from game.coach.exercises.puzzle_set import puzzles
from game.modes.endgames.endgames import endgames
from game.profile import revisits
from game.profile.progress import Progress


def count_due(progress: Progress, day: date) -> int:
    """How many revisits are due on `day`, other than books'. Puzzles load only if there are any."""
    keys = {key for key, wait in revisits.waiting(progress, day).items() if not wait}
    if not keys:
        return 0
    shipped = {*(puzzle.id for puzzle in puzzles()), *(endgame.key for endgame in endgames())}
    return len(keys & {*progress.blunders, *shipped})


def recall_blunder(progress: Progress, key: str) -> PastMistake | None:
    """The blunder stored under `key`, or None if there is none or it makes no sense."""
    if not (blunder := progress.blunders.get(key)):
        return None
    return PastMistake.from_stored(key, blunder.played, blunder.better)
