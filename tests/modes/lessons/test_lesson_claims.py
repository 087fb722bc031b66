"""Fairy-Stockfish's opinion of the moves that the lessons call best."""

import os
import re
import shutil
import subprocess

import pytest

from game.modes.lessons.lessons import Goal, chapters
from game.rules import Move

ENGINE = shutil.which("fairy-stockfish", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games")
MARGIN = 50  # hundredths of a pawn, the engine's unit
MATE = 100_000

STEPS = {
    f"{lesson.id}-{number}": step
    for chapter in chapters()
    for lesson in chapter.lessons
    for number, step in enumerate(lesson.steps, 1)
    if step.goal is Goal.BEST
}


def top_moves(fen, count):
    """The engine's best moves with their scores, best first."""
    found = {}
    with subprocess.Popen(
        ENGINE, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as engine:
        engine.stdin.write(f"ucci\nsetoption MultiPV {count}\nposition fen {fen}\ngo depth 11\n")
        engine.stdin.flush()
        for line in engine.stdout:
            if line.startswith("bestmove"):
                break
            if info := re.search(r"multipv (\d+) score (cp |mate |)(-?\d+) .* pv (\w+)", line):
                score = MATE / int(info[3]) if info[2] == "mate " else int(info[3])
                found[int(info[1])] = Move.from_iccs(info[4]), score
    return [found[place] for place in sorted(found)]


@pytest.mark.skipif(not ENGINE, reason="needs Fairy-Stockfish")
@pytest.mark.parametrize("name", STEPS)
def test_the_accepted_moves_are_clearly_the_best(name):
    step = STEPS[name]
    accepted = {line[0] for line in step.lines}
    *best, (_, runner_up) = top_moves(step.start.fen(), len(accepted) + 1)
    assert {move for move, _ in best} == accepted
    assert all(score >= runner_up + MARGIN for _, score in best)
