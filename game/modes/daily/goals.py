"""Choosing a day's three goals: one to play, one to solve and one to study, to suit the player."""

from collections.abc import Collection
from datetime import date
from random import Random

from game.coach.exercises.puzzle_set import puzzles
from game.modes.daily.due import count_due
from game.modes.daily.today import Today
from game.modes.endgames.endgames import endgames
from game.modes.endgames.practice import EndgamePractice
from game.modes.lessons.course import Course, all_lessons
from game.modes.puzzles.puzzle_rating import NO_NEWCOMER
from game.modes.puzzles.record import PUZZLES_RECORD
from game.profile.activity import Deed
from game.profile.progress import Progress
from game.system.files.document import Document

GROUPS = (
    (Deed.STAGE, Deed.CAPTURE, Deed.CHECK, Deed.GAME, Deed.BATTLE),
    (Deed.PUZZLE, Deed.DAILY_PUZZLE, Deed.RUSH),
    (Deed.LESSON, Deed.DRILL, Deed.RETRY),
)
_RUSH_SHARE, _RUSH_TARGETS = 0.6, (3, 12)  # of the best score; the least and the most


def load_content() -> None:
    """Read the lessons, the endgames and the puzzles, so that later uses find them at hand."""
    all_lessons()
    endgames()
    puzzles()


def ensure_goals(progress: Document[Progress], has_stage: bool, due_from_books: int = 0) -> None:
    """Set today's goals if it has none. `has_stage` says whether the campaign has one left."""
    if not (today := Today(progress)).goals:
        waiting = [Deed.STAGE] if has_stage else []
        if due_from_books or count_due(progress.value, today.day):
            waiting.append(Deed.RETRY)
        today.set_goals(_choose(progress, waiting, today.day, today.earlier_deeds))


def _choose(
    progress: Document[Progress], waiting: Collection[Deed], day: date, last_time: Collection[Deed]
) -> dict[Deed, int]:
    """The target of one deed from each group, by lot, and if possible none of those `last_time`.

    A group that has nothing for this player gives its place to another.
    """
    rng, targets = Random(day.toordinal()), dict[Deed, int]()
    everything = [deed for group in GROUPS for deed in group]
    for group in GROUPS:
        lots = [*rng.sample(group, len(group)), *rng.sample(everything, len(everything))]
        lots.sort(key=lambda deed: deed in last_time)
        offers = ((it, _target(it, progress, waiting)) for it in lots if it not in targets)
        deed, target = next(offer for offer in offers if offer[1])
        targets[deed] = target
    return targets


def _target(deed: Deed, progress: Document[Progress], waiting: Collection[Deed]) -> int:
    """How much of `deed` to ask of this player: 0 if it is beyond them, or none is left."""
    solving, results = progress.section(PUZZLES_RECORD).value, progress.value.win_loss.values()
    has_won = any(record.wins for record in results)
    solves_well = (solving.rating or 0) >= NO_NEWCOMER
    match deed:
        case Deed.STAGE | Deed.RETRY if deed in waiting:
            return 1
        case Deed.CAPTURE:
            return 8 if has_won else 3
        case Deed.CHECK:
            return 3 if has_won else 1
        case Deed.GAME if results:
            return 1
        case Deed.BATTLE if has_won:
            return 1
        case Deed.PUZZLE:
            return 5 if solves_well else 3
        case Deed.DAILY_PUZZLE if solves_well and not Today(progress).is_puzzle_solved:
            return 1
        case Deed.RUSH if solving.attempts or solving.best_rush:
            least, most = _RUSH_TARGETS
            return min(max(least, round(solving.best_rush * _RUSH_SHARE)), most)
        case Deed.LESSON if Course(progress).next_lesson:
            return 1
        case Deed.DRILL if has_won or solves_well:
            return 0 if all(map(EndgamePractice(progress).is_mastered, endgames())) else 1
    return 0
