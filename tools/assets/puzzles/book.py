"""Write the book of mates by continuous check: `python -m tools.assets.puzzles.book FOLDER`.

Every problem that is in the book stays, and the best finds fill the room that is left.
"""

import argparse
from collections import Counter
from pathlib import Path

from game.coach.exercises.puzzle_set import puzzles
from game.coach.exercises.twins import Spot
from game.profile.shelf.book import OWN_BOOK_FILE, OWN_BOOK_GRADES
from game.records import Record, read_games, write_pgn
from game.rules import Game
from game.rules.moves import in_check, legal_moves
from tools.assets.puzzles.batch import read_rows
from tools.assets.puzzles.candidate import Candidate

BOOK_FINDS = "finds-checks-*.jsonl"
OF_EACH_LENGTH = 60
ENDING = 3  # moves: no two problems end with the same ones


def read_book(path: Path) -> list[Game]:
    games = []
    for record in read_games(path.read_bytes()):
        if not isinstance(record, Record):
            raise record
        games.append(record.game)
    return games


def difficulty(problem: Candidate) -> int:
    """An estimate: each move adds to it, as does each other check, defence and sacrifice."""
    total = 0
    for position, move in problem.turns:
        checks = sum(in_check(position.after(each)) for each in legal_moves(position))
        total += 100 + 20 * (checks - 1) + 15 * len(legal_moves(position.after(move)))
    return total + 80 * problem.sacrifices


def choose(kept: list[Candidate], finds: list[Candidate]) -> list[Candidate]:
    """`kept`, and finds that are no problem's or puzzle's twin: sacrifices first, few pieces."""
    chosen, lengths = list(kept), Counter(len(each.turns) for each in kept)
    taken = [each.outline for each in kept] + [each.outline for each in puzzles()]
    endings = {_ending(each) for each in kept}
    for find in sorted(finds, key=lambda it: len(it.outline.pieces) - 4 * min(it.sacrifices, 2)):
        is_wanted = lengths[len(find.turns)] < OF_EACH_LENGTH and _ending(find) not in endings
        if is_wanted and not any(map(find.outline.is_twin_of, taken)):
            chosen.append(find)
            taken.append(find.outline)
            endings.add(_ending(find))
            lengths[len(find.turns)] += 1
    return chosen


def _ending(problem: Candidate) -> frozenset[tuple[Spot, ...]]:
    """Its last moves, either way round."""
    outlines = problem.outline, problem.outline.mirrored()
    return frozenset(outline.arrivals[:ENDING] for outline in outlines)


def graded(problems: list[Candidate]) -> list[tuple[str, Candidate]]:
    """The problems from easiest to hardest, each with its grade. The grades are of one size."""
    ordered = sorted(problems, key=lambda problem: (difficulty(problem), problem.fen))
    grades = (
        OWN_BOOK_GRADES[n * len(OWN_BOOK_GRADES) // len(ordered)] for n in range(len(ordered))
    )
    return [(grade.template, problem) for grade, problem in zip(grades, ordered, strict=True)]


def report(book: list[tuple[str, Candidate]]) -> None:
    pieces = sorted(len(problem.outline.pieces) for _, problem in book)
    print(f"{len(book)} problems of {pieces[0]} to {pieces[-1]} pieces,", end=" ")
    print(f"{sum(problem.sacrifices > 0 for _, problem in book)} with a sacrifice")
    for grade in dict.fromkeys(grade for grade, _ in book):
        lengths = Counter(len(problem.turns) for its, problem in book if its == grade)
        print(f"{grade}:", ", ".join(f"{lengths[n]} in {n}" for n in sorted(lengths)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the finds are kept")
    paths = sorted(parser.parse_args().folder.glob(BOOK_FINDS))
    finds = [
        Candidate(**find) for path in paths for row in read_rows(path) for find in row["finds"]
    ]
    kept = [
        Candidate(game.start_fen, "mate", [[move.iccs() for move in game.moves]])
        for game in (read_book(OWN_BOOK_FILE) if OWN_BOOK_FILE.exists() else [])
    ]
    book = graded(choose(kept, finds))
    records = (
        Record({"Event": grade, "Result": "1-0"}, Game(problem.fen, problem.moves))
        for grade, problem in book
    )
    OWN_BOOK_FILE.write_text("\n".join(map(write_pgn, records)), "utf-8", newline="\n")
    report(book)


if __name__ == "__main__":
    main()
