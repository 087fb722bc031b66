"""Which puzzle comes next: one of the right difficulty, and unlike those just served."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from game.coach.exercises.puzzle_set import Puzzle, PuzzleGoal, puzzles
from game.modes.puzzles.record import PuzzlesRecord

NEAREST = 10  # the next puzzle is one of this many closest to the rating
NEAR_ENOUGH = 100  # and at most this much further from it than the closest
TWINS_APART = 3  # puzzles, where the choice allows
# How many mates, or wins of material, may come in a row. Few wins of material are hard enough for
# a strong player, who is therefore sent one less often.
LONGEST_RUN, LONGEST_RUN_IF_STRONG = 4, 8
STRONG = 1200


def recent_puzzles(record: PuzzlesRecord) -> list[Puzzle]:
    """The puzzles that were served last, on any visit, the latest at the end."""
    by_id = {puzzle.id: puzzle for puzzle in puzzles() if puzzle.id in record.served}
    return [by_id[each] for each in record.served if each in by_id]


def next_puzzle(
    rating: int,
    seen_ids: Collection[str],
    rng: Random,
    among: Sequence[Puzzle] = (),
    recent: Sequence[Puzzle] = (),
) -> Puzzle:
    """An unseen puzzle near `rating` that may follow `recent`. Seen ones come round at the end."""
    choice = list(among or puzzles())
    rng.shuffle(choice)  # so that ties in rating fall at random
    choice.sort(key=lambda puzzle: abs(puzzle.rating - rating))
    unseen = [puzzle for puzzle in choice if puzzle.id not in seen_ids]
    overdone = _overdone_goal(recent, rating)
    wishes = (
        ([puzzle for puzzle in unseen if puzzle.goal is not overdone], TWINS_APART),
        (unseen, TWINS_APART),
        (unseen, 1),
        (choice, 1),
    )
    found = (list(islice(_unlike(recent[-apart:], each), NEAREST)) for each, apart in wishes)
    nearest = next(filter(None, found), choice)
    # A theme may have so few puzzles that its ten nearest run from easy to very hard.
    reach = abs(nearest[0].rating - rating) + NEAR_ENOUGH
    return rng.choice([puzzle for puzzle in nearest if abs(puzzle.rating - rating) <= reach])


def next_warm_up(among: Iterable[Puzzle], recent: Sequence[Puzzle]) -> Puzzle | None:
    """The easiest mate in one that may follow `recent` or, after a run of mates, free piece."""
    is_tired = _overdone_goal(recent, 0) is PuzzleGoal.MATE
    goal = PuzzleGoal.MATERIAL if is_tired else PuzzleGoal.MATE
    easy = [p for p in among if p.goal is goal and len(p.moves) == 1 and not p.stalemate]
    easy.sort(key=lambda puzzle: puzzle.rating)
    return next(_unlike(recent[-TWINS_APART:], easy), None)


def _overdone_goal(recent: Sequence[Puzzle], rating: int) -> PuzzleGoal | None:
    longest = LONGEST_RUN if rating < STRONG else LONGEST_RUN_IF_STRONG
    goals = [puzzle.goal for puzzle in recent[-longest:]]
    return goals[0] if len(goals) == longest and len(set(goals)) == 1 else None


def _unlike(recent: Sequence[Puzzle], among: Iterable[Puzzle]) -> Iterator[Puzzle]:
    return (puzzle for puzzle in among if not any(map(puzzle.is_twin_of, recent)))
