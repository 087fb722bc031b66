"""The practical endgames: the idea of each, and how far its drills have come."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from game.language import Phrase
from game.modes.endgames.endgames import STEPS, Endgame, ToDrill, endgames
from game.modes.endgames.practice import EndgamePractice
from game.scenes.exercises.progress_widgets import StepBar
from game.scenes.screen import Screen, ScreenContext
from game.ui.board.grid import ASPECT
from game.ui.board.view import BoardState, BoardView
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    Box,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
    wide_page,
)
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.keys import ARROWS
from game.ui.widgets.widget import Heading, Label, Panel, ProgressBar, State, Widget

_COLUMNS = 3


class EndgamesScreen(Screen):
    """Lists the endgames, and explains the one chosen. A second click on it starts a drill."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._practice = EndgamePractice(self.app.store.progress)
        self._choose(self._practice.next_endgame)

    def key(self, name: str) -> bool:
        """The arrows start from the chosen endgame, and choose the one that they come to."""
        if name in ARROWS and not self.focused():
            self.focus = self.endgame
        used = super().key(name)
        if name in ARROWS and isinstance(self.focus, Endgame):
            self._choose(self.focus)
        return used

    def build(self, area: Box) -> Iterator[Widget]:
        area, practice = wide_page(area), self._practice
        details = cut_right(area, area.w * 0.33, 14)
        totals = Box(area.right - 240, area.y, 240, 46)
        yield from self.header(area, Phrase("Endings"))
        count, total = sum(map(practice.is_mastered, endgames())), len(endgames())
        summary = Phrase("Mastered: {count} of {total}", count=count, total=total)
        yield Heading(cut_top(totals, 30, 4), summary, 22, theme.GOLD, "right")
        steps = sum(map(practice.steps_done, endgames()))
        yield ProgressBar(cut_top(totals, 8), steps / (STEPS * total))
        cells = grid(area, _COLUMNS, ceil(total / _COLUMNS), 8)
        for cell, endgame in zip(cells, endgames(), strict=False):
            chosen = endgame is self.endgame
            action = self.way_to(ToDrill(endgame)) if chosen else partial(self._choose, endgame)
            face = partial(_draw_endgame, endgame, practice.steps_done(endgame))
            yield Card(cell, endgame.title, action, chosen=chosen, face=face, stands_for=endgame)
        yield from self._details(details)

    def _details(self, box: Box) -> Iterator[Widget]:
        endgame = self.endgame
        yield Panel(box)
        inner = inset(box, 16)
        yield Heading(cut_top(inner, 36, 6), endgame.title, 25, theme.GOLD, "left")
        height = self.app.canvas.paragraph_height(str(endgame.idea), inner.w, 16)
        yield Label(cut_top(inner, min(max(height, 135), 220), 6), endgame.idea, 16, wrapped=True)
        label = Phrase("Win it") if endgame.is_to_win else Phrase("Hold the draw")
        start = self.way_to(ToDrill(endgame))
        yield Button(cut_bottom(inner, 52, 6), label, start, primary=True, size=21)
        yield Label(cut_bottom(inner, 24, 4), self._count_text(), 14, theme.MUTED, align="centre")
        width = min(inner.w, inner.h * ASPECT)
        yield self.diagram.at(centred(inner, width, width / ASPECT))

    def _count_text(self) -> Phrase:
        drills = self._practice.drills_done(self.endgame)
        if not drills.finished:
            return Phrase("Five flawless drills master it.")
        return Phrase(
            "Finished: {total}. With no slip or hint: {count}.",
            count=drills.clean,
            total=drills.finished,
        )

    def _choose(self, endgame: Endgame) -> None:
        self.endgame = endgame
        state = BoardState(
            endgame.example, flipped=not endgame.is_to_win, notation=self.app.notation
        )
        self.diagram = BoardView(self.app.timeline, state, None)


def _draw_endgame(endgame: Endgame, done: int, canvas: Canvas, box: Box) -> None:
    """The two sides' pieces, the title, the goal, and the steps done."""
    inner = inset(box, 10, 7)
    forces, foot = cut_top(inner, inner.h - 48, 0), cut_bottom(inner, 20, 2)
    own, others = (endgame.forces(side) for side in (endgame.side, endgame.side.opponent))
    size = min(forces.h, 42)
    pitch = min(size, (forces.w - 24 - 2 * size) / max(1, len(own) + len(others) - 2))
    for piece in own:
        canvas.piece(piece, cut_left(forces, size, pitch - size).center, size)
    cut_left(forces, size - pitch, 0)
    canvas.icon("swords", cut_left(forces, 24, 0).center, 16, theme.MUTED)
    for piece in others:
        canvas.piece(piece, cut_left(forces, size, pitch - size).center, size)
    canvas.text(str(endgame.title), inner, theme.SMALL, bold=True)
    steps = cut_right(foot, foot.w * 0.5, 6)
    goal = Phrase("Win it") if endgame.is_to_win else Phrase("Draw it")
    canvas.text(str(goal), foot, 14, theme.GOLD if endgame.is_to_win else theme.VARIATION)
    if done == STEPS:
        canvas.text(str(Phrase("Mastered")), steps, 14, theme.GOOD, bold=True, align="right")
    else:
        StepBar(centred(steps, steps.w, 7), done, STEPS).draw(canvas, State.PLAIN)
