"""Puzzles, dates and progress for tests that must not depend on the game's set, or on the day."""

from datetime import date, timedelta

from game.modes.lessons.record import LESSONS_RECORD
from tests.diagrams import fen_of

# Red mates by b2b9. The check b2e2 lets the general out, and b2f2 leaves Black no move.
LADDER = """
    . . . . k . . . .
    R . . . . . . . .
    . . . . . . . . .
    . . . . . . 1 2 3
    . . . . . . 4 5 6
    . . . . . . . . .
    . . . . . . 7 . 8
    . R . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
_SOLDIERS = [(first, second) for first in "123456" for second in "12345678" if first < second]


def ladder(number=0, rating=500, themes=("mate in 1",), goal="mate"):
    """An entry of puzzles.json. Each `number` below 27 has its idle soldiers elsewhere."""
    first, second = _SOLDIERS[number]
    fen = fen_of(LADDER.replace(first, "P").replace(second, "P"))
    return {"fen": fen, "moves": ["b2b9"], "goal": goal, "rating": rating, "themes": themes}


class Calendar:
    def __init__(self):
        self.day = date(2026, 3, 10)

    def turn(self, days):
        self.day += timedelta(days)


def pass_lessons(progress, *lesson_ids):
    """Store each of those lessons as done, with one star."""
    for each in lesson_ids:
        progress.section(LESSONS_RECORD).update(lambda record, each=each: record.note_try(each, 1))
