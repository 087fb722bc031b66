"""The points, the streak, and how each guess went."""

from collections.abc import Iterator

from game.coach.exercises.problem import PuzzleResult
from game.language import Phrase
from game.modes.guess.guess_run import GuessRun
from game.scenes.exercises.progress_widgets import ResultRow
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_bottom, cut_right, cut_top, inset
from game.ui.widgets.widget import Heading, Label, Panel, Picture, Widget

HEIGHT = 120

_MOST_DISCS = 20
_BY_POINTS = (PuzzleResult.MISSED, PuzzleResult.HINTED, PuzzleResult.SOLVED)


def scoreboard(box: Box, run: GuessRun) -> Iterator[Widget]:
    """A panel that fills `box` with the score so far or, once the run is over, its totals."""
    score, inner = run.score, inset(box, 16, 10)
    yield Panel(box)
    results = [_BY_POINTS[result.points] for result in score.results[-_MOST_DISCS:]]
    yield ResultRow(cut_bottom(inner, 22, 4), results, 0 if run.over else run.questions_left)
    points, streak = columns(inner, [1.9, 1], 6)
    if run.over:
        right, asked = sum(result.is_full for result in score.results), len(score.results)
        heading = Phrase("Found unaided: {count} of {total}", count=right, total=asked)
    else:
        heading = Phrase("Score · {count} still to guess", count=run.questions_left)
    yield Label(cut_top(points, 22, 0), heading, theme.SMALL, theme.MUTED)
    yield Heading(points, f"{score.points} / {score.possible}", 44, theme.GOLD, "left")
    title, count = Phrase("In a row"), score.streak
    if run.over:
        title, count = Phrase("Longest run"), score.best_streak
    yield Label(cut_top(streak, 22, 0), title, theme.SMALL, theme.MUTED, align="right")
    flame = inset(cut_right(streak, 28, 6), 0, 11)
    yield Picture(flame, "icons/flame.png", theme.GOLD if count else theme.DISABLED)
    yield Heading(streak, str(count), 44, align="right")
