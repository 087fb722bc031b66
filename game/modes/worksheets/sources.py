"""Where a worksheet's problems come from: a book, a theme of our puzzles, or a player's mistakes.

Listing any of them takes too long for a frame.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from enum import Enum, auto
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.coach.exercises.past_mistake import PastMistake
from game.coach.exercises.puzzle_set import problem_id, puzzles
from game.coach.ideas.themes import THEMES, Theme
from game.modes.worksheets.page.sheets import PER_SHEET
from game.modes.worksheets.problems import (
    ProblemReader,
    SheetProblem,
    from_blunder,
    from_puzzle,
    from_record,
)
from game.profile import revisits
from game.profile.book_results import ProblemCopy
from game.profile.progress import Progress
from game.records import Entry, Record, RecordError
from game.system.tasks import between_frames

_MISTAKES_TICKED = 2 * PER_SHEET


class Difficulty(Enum):
    """A third of a theme's puzzles by rating, or sheets that each run from easy to hard."""

    EASY = 0
    MEDIUM = 1
    HARD = 2
    MIXED = 3


class MistakeKind(Enum):
    PUZZLE = auto()
    BOOK_PROBLEM = auto()
    BLUNDER = auto()


class Mistake(NamedTuple):
    kind: MistakeKind
    read: ProblemReader
    comes_back: bool  # it has yet to stick


class ProblemOffer(NamedTuple):
    """The problems to choose among, and the numbers of those ticked at first, from 1."""

    problems: Sequence[ProblemReader] = ()
    ticked: frozenset[int] = frozenset()


def book_offer(entries: Sequence[Entry], is_solved: Callable[[str], bool]) -> ProblemOffer:
    """A book's problems. The first six that the player has not solved are ticked."""
    unsolved = (not is_solved(problem_id(entry.tags.get("FEN", ""))) for entry in entries)
    return _offer([partial(_read_record, entry.read, entry.number) for entry in entries], unsolved)


def count_themes() -> dict[Theme, int]:
    """How many puzzles each theme has, for those that have any."""
    counts = Counter(theme for puzzle in puzzles() for theme in puzzle.themes)
    return {theme: counts[theme] for theme in THEMES.values() if counts[theme]}


def theme_offer(theme: Theme, difficulty: Difficulty) -> ProblemOffer:
    """A theme's puzzles, the easiest first. A small theme's thirds overlap, to fill a sheet."""
    graded = sorted((it for it in puzzles() if theme in it.themes), key=lambda it: it.rating)
    if difficulty is Difficulty.MIXED:
        sheets = max(1, len(graded) // PER_SHEET)
        dealt, rest = graded[: sheets * PER_SHEET], graded[sheets * PER_SHEET :]
        chosen = [puzzle for sheet in range(sheets) for puzzle in dealt[sheet::sheets]] + rest
    else:
        size = max(PER_SHEET, (len(graded) + 2) // 3)
        first = max(0, len(graded) - size) * difficulty.value // 2
        chosen = graded[first : first + size]
    return _offer([partial(from_puzzle, puzzle) for puzzle in chosen])


def list_mistakes(progress: Progress, missed: Mapping[str, ProblemCopy]) -> list[Mistake]:
    """A player's mistakes, the latest first, and those that have stuck after all the others.

    `missed` has the problems from books, by their keys in the schedule of revisits.
    """
    found: dict[str, tuple[MistakeKind, ProblemReader]] = {}
    for puzzle in puzzles():
        if puzzle.id in progress.revisits:
            found[puzzle.id] = MistakeKind.PUZZLE, partial(from_puzzle, puzzle)
    for key, copy in missed.items():
        found[key] = (
            MistakeKind.BOOK_PROBLEM,
            partial(_read_record, copy.read, copy.number, copy.book),
        )
    for fen, blunder in between_frames(progress.blunders.items()):
        if mistake := PastMistake.from_stored(fen, blunder.played, blunder.better):
            found[fen] = MistakeKind.BLUNDER, partial(from_blunder, mistake)
    waiting = revisits.waiting(progress, revisits.today())
    days = {key: revisit.day for key, revisit in progress.revisits.items()}
    keys = sorted(found, key=lambda key: (key in waiting, days.get(key, date.min)), reverse=True)
    return [Mistake(*found[key], key in waiting) for key in keys]


def mistakes_offer(mistakes: Sequence[Mistake]) -> ProblemOffer:
    """The latest of those that still come back are ticked, up to two sheets of them."""
    comes_back = (mistake.comes_back for mistake in mistakes)
    return _offer([mistake.read for mistake in mistakes], comes_back, _MISTAKES_TICKED)


def read_problems(
    problems: Sequence[ProblemReader], numbers: Iterable[int]
) -> dict[int, SheetProblem | RecordError]:
    """Each of those numbers' problems, or why it cannot be read."""
    found: dict[int, SheetProblem | RecordError] = {}
    for number in between_frames(numbers):
        try:
            found[number] = problems[number - 1]()
        except RecordError as error:
            found[number] = error
    return found


def _offer(
    problems: Sequence[ProblemReader], wanted: Iterable[bool] = (), most: int = PER_SHEET
) -> ProblemOffer:
    """The first few that are `wanted` are ticked or, if none is, the first few of all."""
    numbers = (number for number, is_wanted in enumerate(wanted, start=1) if is_wanted)
    ticked = frozenset(islice(numbers, most)) or frozenset(range(1, len(problems) + 1)[:most])
    return ProblemOffer(problems, ticked)


def _read_record(read: Callable[[], Record], number: int, book: str = "") -> SheetProblem:
    return from_record(read(), number, book)
