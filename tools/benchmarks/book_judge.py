"""Judge moves that are not the author's, and have Fairy-Stockfish judge them too.

`python -m tools.benchmarks.book_judge BOOK`. At a random step of each sampled problem it tries the
referee's best other move, another check and any other move, at the pace of the screen's frames.
"""

import argparse
import gc
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from game.coach.adviser import Adviser, Advisers
from game.coach.exercises.book_problem import BookProblem
from game.coach.exercises.book_run import BookRun
from game.records import list_games, read_file
from game.rules import Move
from game.rules.fen import write_fen
from game.rules.moves import in_check, legal_moves
from game.system.tasks import Task
from game.ui.draw.tween import STEP
from tools.referee import MATE, Referee, mate_in

_NODES, _SECOND_LOOK = 200_000, 20  # and how many times as many before a verdict is called false
_AS_GOOD = 100  # hundredths of a soldier
_LOST = -700


def run_at(problem: BookProblem, step: int, adviser: Adviser) -> BookRun:
    run = BookRun(problem, adviser)
    for move in problem.line[: 2 * step : 2]:
        run.attempt(move)
    return run


def other_moves(run: BookRun, referee: Referee, rng: Random) -> Iterator[Move]:
    position, authors = run.position, run.problem.line[2 * run.moves_made]
    others = [move for move in legal_moves(position) if move != authors]
    best = [it.line[0] for it in referee.opinions(write_fen(position), _NODES, lines=2)]
    for pool in (best, [it for it in others if in_check(position.after(it))], others):
        if pool := [move for move in pool if move in others]:
            others.remove(move := pool[0] if pool[0] in best else rng.choice(pool))
            yield move


def judged(run: BookRun, move: Move) -> tuple[str, float, float]:
    """The verdict, the seconds that it took, and the most that it computed in one step."""
    began, longest = time.perf_counter(), 0.0
    feedback = run.attempt(move)
    while isinstance(feedback, Task) and not feedback.done():
        step, computed = time.perf_counter(), time.thread_time()
        feedback.poll()
        longest = max(longest, time.thread_time() - computed)
        time.sleep(max(0, step + STEP - time.perf_counter()))
    accepted = (feedback.result() if isinstance(feedback, Task) else feedback).accepted
    verdict = "accepted" if accepted else "refused" if run.result else "undecided"
    return verdict, time.perf_counter() - began, longest


def worth(referee: Referee, fen: str, move: Move, nodes: int = _NODES) -> int:
    """The referee's score for whoever plays `move`, where a mate's length counts that move."""
    referee.forget()
    if not (found := referee.opinions(fen, nodes, [move])):
        return MATE - 1
    return -found[0].score - bool(mate_in(-found[0].score))


def is_right(referee: Referee, before: BookRun, move: Move, nodes: int) -> bool:
    """Whether the referee finds that `move` mates in time, or is as good as the author's."""
    problem, fen = before.problem, write_fen(before.position)
    score = worth(referee, fen, move, nodes)
    if not problem.ends_in_mate and mate_in(score):
        return True
    if (mate_in(score) or MATE) <= problem.length - before.moves_made:
        return True
    if problem.ends_in_mate and not mate_in(score):
        return False
    authors = worth(referee, fen, problem.line[2 * before.moves_made], nodes)
    return score >= authors if problem.ends_in_mate else score > max(_LOST, authors - _AS_GOOD)


def measure(problems: list[BookProblem], referee: Referee, adviser: Adviser, rng: Random) -> None:
    counts, seconds, longest = Counter[str](), [], 0.0
    for problem in problems:
        before = run_at(problem, step := rng.randrange(problem.length), adviser)
        for move in other_moves(before, referee, rng):
            verdict, took, computed = judged(run_at(problem, step, adviser), move)
            right = is_right(referee, before, move, _NODES)
            disputed = "refused" if right else "accepted"
            if verdict == disputed:
                right = is_right(referee, before, move, _NODES * _SECOND_LOOK)
            if verdict == ("refused" if right else "accepted"):
                print(f"  falsely {verdict}: {write_fen(before.position)} {move.iccs()}")
            counts[f"{verdict}, and the referee finds it {'right' if right else 'wrong'}"] += 1
            seconds.append(took)
            longest = max(longest, computed)
    print(*(f"  {name}: {count}" for name, count in sorted(counts.items())), sep="\n")
    print(
        f"  {len(seconds)} moves: median {median(seconds):.2f} s, slowest {max(seconds):.1f} s, "
        f"longest step {longest * 1000:.0f} ms",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    parser.add_argument("--problems", type=int, default=50, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    book = [BookProblem.from_record(it.read()) for it in list_games(read_file(options.book))]
    gc.freeze()  # the screen holds one problem, and the collector would search them all
    rng, adviser = Random(options.seed), Advisers().built_in()
    with Referee() as referee:
        for name, ends_in_mate in (("Mates", True), ("Lines that stop early", False)):
            if kind := [it for it in book if it.line and it.ends_in_mate == ends_in_mate]:
                print(name)
                measure(rng.sample(kind, min(len(kind), options.problems)), referee, adviser, rng)
    adviser.rest()


if __name__ == "__main__":
    main()
