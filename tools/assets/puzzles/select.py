"""Add the best finds to the set: `python -m tools.assets.puzzles.select FOLDER`.

Every puzzle that is in the set stays, with its rating and themes worked out afresh.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, zip_longest
from pathlib import Path

from game.coach.exercises.puzzle_set import FILE
from game.coach.exercises.twins import SAME_POSITION, ProblemPattern, Spot
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.material import kind_on
from tools.assets.puzzles.batch import read_rows
from tools.assets.puzzles.book import BOOK_FINDS
from tools.assets.puzzles.candidate import Candidate

# How many to keep of each goal and number of the solver's moves; of the others, all.
QUOTAS = {("mate", 1): 650, ("mate", 2): 650, ("mate", 3): 550}

View = frozenset[Spot]


class Placements:
    """The positions taken so far, indexed by piece so that a look-alike is found quickly."""

    def __init__(self) -> None:
        self._with: defaultdict[Spot, list[View]] = defaultdict(list)

    def add(self, view: View) -> None:
        for spot in view:
            self._with[spot].append(view)

    def has_one_like(self, outline: ProblemPattern) -> bool:
        return self._overlaps(outline.pieces) or self._overlaps(outline.mirrored().pieces)

    def _overlaps(self, view: View) -> bool:
        # A look-alike cannot lack all of these, and few positions have any of them.
        enough = int((1 - SAME_POSITION) * len(view)) + 1
        rarest = sorted((self._with[spot] for spot in view), key=len)[:enough]
        return any(
            len(view & other) > SAME_POSITION * len(view | other) for other in chain(*rarest)
        )


def choose(kept: list[Candidate], finds: list[Candidate]) -> list[Candidate]:
    """`kept`, and those of `finds` that fit the quotas and look like no other."""
    chosen, groups, placements = list(kept), Counter(each.group for each in kept), Placements()
    for puzzle in kept:
        placements.add(puzzle.outline.pieces)
    endings = set()  # a game gives each last move once, however long the way to it
    for find in _scarcest_first(finds):
        ending = find.game, find.moves[-1], find.mate
        is_full = find.group in QUOTAS and groups[find.group] >= QUOTAS[find.group]
        if not is_full and ending not in endings and not placements.has_one_like(find.outline):
            chosen.append(find)
            groups[find.group] += 1
            endings.add(ending)
            placements.add(find.outline.pieces)
    return chosen


def _scarcest_first(finds: list[Candidate]) -> Iterator[Candidate]:
    """Those without a quota, then one of each length and name in turn, emptiest board first."""
    yield from (find for find in finds if find.group not in QUOTAS)
    piles = defaultdict(list)
    for find in sorted(finds, key=lambda find: -find.start.board.count(None)):
        if find.group in QUOTAS:
            piles[find.group, find.mate].append(find)
    yield from filter(None, chain(*zip_longest(*sorted(piles.values(), key=len))))


def read_set(path: Path) -> list[Candidate]:
    return [
        Candidate(entry["fen"], entry["goal"], [entry["moves"], *entry.get("alternatives", [])])
        for entry in json.loads(path.read_text("utf-8"))
    ]


def entry(puzzle: Candidate) -> dict[str, object]:
    """A puzzle as puzzles.json has it."""
    main, *alternatives = puzzle.lines
    always = {"fen": puzzle.fen, "moves": main, "goal": puzzle.goal, "rating": puzzle.rating}
    extras = {"stalemate": puzzle.mate is Mate.NO_MOVE_LEFT, "alternatives": alternatives}
    return always | {"themes": puzzle.themes} | {name: v for name, v in extras.items() if v}


def report(chosen: list[Candidate]) -> None:
    """Print what the set holds. `chosen` is in order of rating."""
    print(f"{len(chosen)} puzzles, rated {chosen[0].rating} to {chosen[-1].rating}")
    for goal, length in sorted({puzzle.group for puzzle in chosen}):
        ratings = [puzzle.rating for puzzle in chosen if puzzle.group == (goal, length)]
        print(f"{goal} in {length}: {len(ratings)}, median rating {ratings[len(ratings) // 2]}")
    firsts = Counter(kind_on(puzzle.start, puzzle.moves[0].origin) for puzzle in chosen)
    themes = Counter(theme for puzzle in chosen for theme in puzzle.themes)
    for title, counts in (("first move by", firsts), ("themes", themes)):
        print(f"{title}:", ", ".join(f"{name} {count}" for name, count in counts.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the finds are kept")
    parser.add_argument("--output", type=Path, default=FILE)
    args = parser.parse_args()
    paths = set(args.folder.glob("finds-*.jsonl")) - set(args.folder.glob(BOOK_FINDS))
    rows = chain(*map(read_rows, sorted(paths)))
    finds = [Candidate(**find, game=row["seed"]) for row in rows for find in row["finds"]]
    chosen = sorted(choose(read_set(FILE), finds), key=lambda puzzle: puzzle.rating)
    text = ",\n".join(json.dumps(entry(puzzle)) for puzzle in chosen)
    args.output.write_text(f"[\n{text}\n]\n", "utf-8")
    report(chosen)


if __name__ == "__main__":
    main()
