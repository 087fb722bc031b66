"""What the players are compared by, read from what each mode keeps."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.exercises.problem import PuzzleResult
from game.modes.campaign.progress import Campaign
from game.modes.daily.today import Today
from game.modes.puzzles.record import PUZZLES_RECORD
from game.modes.stratagems.run.record import STRATAGEMS_RECORD
from game.profile.book_results import BOOKS_RECORD
from game.profile.players.roster import Player, Roster
from game.profile.progress import PROGRESS_FORMAT
from game.profile.store import Store


class Figure(Enum):
    """One column of the comparison."""

    RATING = auto()
    JIEQI_RATING = auto()
    PUZZLE_RATING = auto()
    PUZZLES_SOLVED = auto()
    PROBLEMS_SOLVED = auto()
    CAMPAIGN_STARS = auto()
    BEST_RUN = auto()
    STREAK = auto()


class PlayerFigures(NamedTuple):
    """One row of the comparison. A figure is 0 until the player has one."""

    player: Player
    figures: dict[Figure, int]


def compare_players(store: Store) -> list[PlayerFigures]:
    """The figures of all who are listed. Never in a frame."""
    store.flush()
    return [PlayerFigures(player, _figures_of(player)) for player in Roster(store).listed]


def _figures_of(player: Player) -> dict[Figure, int]:
    progress, problems = player.look_at(PROGRESS_FORMAT), player.look_at(BOOKS_RECORD).value
    puzzles = progress.section(PUZZLES_RECORD).value
    results = ([attempt.result for attempt in tries] for tries in puzzles.attempts.values())
    return {
        Figure.RATING: progress.value.rating or 0,
        Figure.JIEQI_RATING: progress.value.jieqi.rating or 0,
        Figure.PUZZLE_RATING: puzzles.rating or 0,
        Figure.PUZZLES_SOLVED: sum(PuzzleResult.SOLVED in each for each in results),
        Figure.PROBLEMS_SOLVED: sum(result.is_solved for result in problems.results.values()),
        Figure.CAMPAIGN_STARS: Campaign(progress).stars_won,
        Figure.BEST_RUN: progress.section(STRATAGEMS_RECORD).value.best,
        Figure.STREAK: Today(progress).streak,
    }
