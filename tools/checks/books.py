"""Solve every problem of a book by its own line: `python -m tools.checks.books BOOK...`.

Each is read, run and counted by the code that the screen uses, for a player who is then forgotten.
"""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from game.coach.adviser import Adviser, Advisers
from game.coach.exercises.book_problem import BookProblem
from game.coach.exercises.exercise import Feedback
from game.modes.puzzles.book import BookPage, BookStanding, list_problems
from game.profile.book_results import BookResult, BookResults
from game.profile.store import Store
from game.records import RecordError, list_games, read_file


def fault_of(page: BookPage, results: BookResults, adviser: Adviser) -> str:
    """What goes wrong as the author's moves are played, if anything does."""
    problem, run = page.problem, page.run(results, adviser, lambda: None)
    if BookProblem.from_record(page.copy.read()) != problem:
        return "its copy for Today differs"
    for move in problem.line[::2]:
        feedback = run.attempt(move.revealing(()))
        if not (isinstance(feedback, Feedback) and feedback.accepted):
            return f"{move.iccs()} is not taken at once"
    if not problem.line:
        return "" if run.wants_move and run.unfinished_game else "it is a dead end"
    if run.position != problem.record.game.position:
        return "it does not end where the book does"
    return "" if run.solved and results.of(problem.id) is BookResult.SOLVED else "it is not solved"


def check(path: Path, store: Store) -> bool:
    entries, results = list_games(read_file(path)), store.book_results
    adviser, goals, faults = Advisers().built_in(), Counter[str](), []
    for entry in entries:
        try:
            page = BookPage.read(path.stem, entry)
        except RecordError as error:
            faults.append(str(error))
            continue
        goals[page.problem.goal.name.lower().replace("_", " ")] += 1
        if fault := fault_of(page, results, adviser):
            faults.append(f"problem {entry.number}: {fault}")
        elif not page.problem.line:
            print(f"Problem {entry.number} has no moves: it takes any mate, and offers the bot.")
    standing = BookStanding(len(entries), results)
    standing.add(list_problems(entries, results))
    print(*faults, f"{path.name}: {standing.solved} of {len(entries)} solved", sep="\n")
    print(", ".join(f"{goal}: {count}" for goal, count in goals.most_common()))
    return not faults and standing.solved >= len(entries) - goals["unanswered"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="+", type=Path)
    books = parser.parse_args().books
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        passed = [check(path, store) for path in books]
        store.close()
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
