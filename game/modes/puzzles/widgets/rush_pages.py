"""The pages before and after a rush: its rules in pictures, and its score and misses."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.coach.exercises.puzzle_set import Puzzle
from game.coach.ideas.mate_names import Mate
from game.language import Phrase, tr
from game.modes.puzzles.rush import BONUSES, COMBO, LIVES, SECONDS, Rush
from game.modes.puzzles.widgets.pictures import draw_puzzle
from game.scenes.exercises.goal_card import Stamp
from game.scenes.exercises.rewards import CountUp, StampDrop
from game.ui.core.audio import Sound
from game.ui.core.scene import Part, Scene
from game.ui.core.scripts import Script
from game.ui.draw import sprites, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from game.ui.widgets.buttons import Card
from game.ui.widgets.name_plate import clock_text
from game.ui.widgets.widget import Action, Heading, IconRow, Label, Painted, Panel, Widget, Words

_MISS_WIDTH = 316
_SEALS_SHOWN = 6


def start_page(area: Box, best: int) -> Iterator[Widget]:
    """The title, the three rules and the score to beat."""
    area = centred(area, 840, 540)
    yield Heading(cut_top(area, 140, 0), Phrase("Rush"), 116, theme.GOLD)
    yield Heading(cut_top(area, 44, 28), Phrase("Solve as many as you can"), 30)
    rules: list[tuple[str, int, Words, Phrase]] = [
        ("gauge", 1, clock_text(SECONDS), Phrase("Each puzzle is a little harder.")),
        ("heart", LIVES, Phrase("{count} lives", count=LIVES), Phrase("A wrong move costs one.")),
        (
            "flame",
            COMBO,
            Phrase("+{count} s", count=BONUSES[0]),
            Phrase("Every three in a row earn more time."),
        ),
    ]
    cells = columns(cut_top(area, 224, 28), len(rules), 18)
    for cell, (icon, count, figure, words) in zip(cells, rules, strict=True):
        yield Panel(cell)
        inner = inset(cell, 16, 22)
        yield IconRow(cut_top(inner, 54, 8), icon, count, count)
        yield Heading(cut_top(inner, 58, 6), figure, 46)
        yield Label(inner, words, theme.BODY, theme.MUTED, align="centre", wrapped=True)
    if best:
        yield Heading(area, Phrase("Your best: {score}", score=best), 40, theme.GOLD)


class RushEnding(Part):
    """Counts the score up, and then stamps a record."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._count, self._stamp = CountUp(scene), StampDrop(scene)
        self._is_counted = False

    def count(self, rush: Rush) -> Script:
        self._is_counted = False
        yield self._count.start(rush.score, delay=0.3)
        self._is_counted = True
        self.app.audio.play(Sound.WIN if rush.is_record else Sound.DRAW)
        if rush.is_record:
            self._stamp.start()

    def widgets(
        self, area: Box, rush: Rush, new_seals: Sequence[Mate], replay: Sequence[Action]
    ) -> Iterator[Widget]:
        """`replay` has the action for each of the rush's misses."""
        if rush.misses:
            yield from _misses(cut_bottom(area, 250, 6), rush.misses, replay)
        area = centred(area, area.w, 350)
        why = Phrase("Out of time") if rush.lives else Phrase("Out of lives")
        yield Heading(centred(cut_top(area, 50, 0), 440, 50), why, 40)
        beside, number, other_side = columns(cut_top(area, 232, 0), [1, 1.1, 1])
        yield Heading(number, str(rush.score - self._count.to_come), 250, theme.GOLD)
        if not self._is_counted:
            return
        if rush.is_record:
            yield Heading(area, Phrase("A new best!"), 52, theme.GOOD)
            yield Stamp(centred(other_side, 170, 170), self._stamp.tween, icon="trophy")
        else:
            yield Heading(area, Phrase("Your best: {score}", score=rush.best), 36)
        if new_seals:
            yield Painted(centred(beside, 290, 200), partial(_draw_seals, new_seals))


def _misses(box: Box, misses: Sequence[Puzzle], replay: Sequence[Action]) -> Iterator[Widget]:
    yield Heading(cut_top(box, 34, 8), Phrase("Replay what you missed"), 24)
    row = centred(box, len(misses) * (_MISS_WIDTH + 16) - 16, box.h)
    for index, cell in enumerate(columns(row, len(misses), 16)):
        label, face = f"{index + 1}. {misses[index].task}", partial(_draw_miss, misses[index])
        yield Card(cell, label, replay[index], face=face)


def _draw_miss(puzzle: Puzzle, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 6)
    draw_puzzle(canvas, cut_left(inner, inner.h * 0.9, 8), puzzle)
    canvas.icon("undo", cut_top(inner, 92, -8).center, 36, theme.GOLD)
    canvas.paragraph(str(puzzle.task), inset(inner, 2, 0), bold=True, align="centre")


def _draw_seals(mates: Sequence[Mate], canvas: Canvas, box: Box) -> None:
    """The latest seals that the rush has earned, three to a row."""
    shown = mates[-_SEALS_SHOWN:]
    rows = [shown[first : first + 3] for first in range(0, len(shown), 3)]
    box = centred(box, box.w, 40 + 80 * len(rows))
    title = tr("New seals") if len(shown) > 1 else tr("New seal!")
    canvas.heading(title, cut_top(box, 34, 6), 26, theme.GOLD, "centre", theme.SHADOW)
    for row in rows:
        strip = centred(cut_top(box, 74, 6), 80 * len(row), 74)
        for mate in reversed(row):
            centre = cut_right(strip, 80, 0).center
            canvas.sprite(sprites.seal_file(mate, canvas.piece_set), centre, 74)
