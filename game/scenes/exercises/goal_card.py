"""What a problem asks for, set large with the mover's general, which a stamp replaces."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Vector2

from game.coach.exercises.problem import Problem
from game.coach.ideas.mate_names import Mate
from game.language import Phrase, tr
from game.rules import Kind, Piece, Side
from game.rules.moves import has_legal_move
from game.scenes.exercises.progress_widgets import StepBar
from game.scenes.exercises.rewards import STAMP_LANDS
from game.ui.draw import shapes, sprites, theme
from game.ui.draw.canvas import Align, Canvas
from game.ui.draw.layout import Box, centred, cut_left, cut_top, inset
from game.ui.draw.text.lettering import can_letter, in_two_lines, lettered_width
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.widget import Heading, Label, Panel, State, Widget, Words

_EMBLEM_SIZE = 92
_NARROW = 340  # below this width the emblem stands above the words, and is larger
_TASK_SIZES = (30, 21)  # lettered: the usual, and the least before it takes another line


def goal_card(
    canvas: Canvas,
    area: Box,
    problem: Problem,
    stamp: Tween,
    place: Words | None = None,
    new_seal: Mate | None = None,
) -> Iterator[Widget]:
    """Cut the card from the top of `area`. `place` says where the problem comes from."""
    heading, task = place or Phrase("{side} to move", side=problem.side), str(problem.task)
    if not place and problem.solved and problem.ideas:
        heading = problem.ideas[0].label
    if new_seal:
        heading, task = new_seal.label, tr("New seal!")
    is_narrow = area.w < _NARROW
    align: Align = "centre" if is_narrow else "left"
    width = area.w - 32 - (0 if is_narrow else _EMBLEM_SIZE + 14)
    lines = _lettered_lines(task, width)
    task_height = 36 * len(lines) or canvas.paragraph_height(task, width, 18, bold=True)
    heading_height = canvas.paragraph_height(str(heading), width, theme.SMALL)
    made, needed = problem.moves_made, problem.moves_needed
    has_step_bar = needed > 1 and problem.states_its_length
    height = heading_height + 4 + task_height + (16 if has_step_bar else 0)
    size = _EMBLEM_SIZE * (1.25 if is_narrow else 1)
    box = cut_top(area, 32 + (height + size + 10 if is_narrow else max(height, size)))
    yield Panel(box, rim=theme.GOLD if new_seal else theme.BORDER)
    inner = inset(box, 16)
    emblem = centred(cut_top(inner, size) if is_narrow else cut_left(inner, size, 14), size, size)
    yield from _emblem(canvas, emblem, problem, stamp, new_seal)
    inner = centred(inner, inner.w, height)
    top = cut_top(inner, heading_height, 4)
    yield Label(top, heading, theme.SMALL, theme.GOLD, align=align, wrapped=True)
    words = cut_top(inner, task_height, 8)
    if lines:
        letters = min(_TASK_SIZES[0], width / max(map(lettered_width, lines)))
        for line in lines:
            yield Heading(cut_top(words, 36, 0), line, letters, align=align)
    else:
        yield Label(words, task, 18, bold=True, align=align, wrapped=True)
    if has_step_bar:
        bar = cut_left(inner.copy(), min(inner.w, 44 * needed))
        yield StepBar(centred(inner, *bar.size) if is_narrow else bar, made, needed)


def _emblem(
    canvas: Canvas, box: Box, problem: Problem, stamp: Tween, new_seal: Mate | None
) -> Iterator[Widget]:
    if not problem.solved or stamp.progress < STAMP_LANDS:
        yield SideToMove(box, problem.side)
    if problem.solved:
        mate = new_seal or next((idea for idea in problem.ideas if isinstance(idea, Mate)), None)
        is_mate = not has_legal_move(problem.position)
        yield Stamp(box, stamp, sprites.seal_file(mate, canvas.piece_set) if is_mate else None)


def _lettered_lines(task: str, width: float) -> list[str]:
    """The task as one or two even lines of lettering, or none if it is too long for that."""
    if not can_letter(task):
        return []
    for lines in [task], in_two_lines(task):
        if max(map(lettered_width, lines)) * _TASK_SIZES[1] <= width:
            return lines
    return []


@dataclass
class SideToMove(Widget):
    """The general of the side that is to move."""

    box: Box
    side: Side

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.piece(Piece(self.side, Kind.GENERAL), self.box.center, self.box.h)


@dataclass
class Stamp(Widget):
    """A mate's seal, or without one a gold rosette with an icon. It falls as its tween runs."""

    box: Box
    tween: Tween
    seal: str | None = None
    icon: str = "tick"

    def draw(self, canvas: Canvas, state: State) -> None:
        if not (t := self.tween.progress):
            return
        centre, fall = Vector2(self.box.center), min(1, t / STAMP_LANDS)
        if 0 < (spread := (t - STAMP_LANDS) / (1 - STAMP_LANDS)) < 1:
            for n in range(12):
                away = Vector2(self.box.h * (0.52 + 0.22 * ease_out(spread)), 0).rotate(n * 30)
                canvas.circle(centre + away, 3, theme.GOLD, opacity=1 - spread)
        # It has only two sizes, since each is drawn and kept afresh.
        size = self.box.h * (1.4 if fall < 1 else 1)
        if self.seal:
            canvas.sprite(self.seal, centre, size, opacity=fall)
        else:
            canvas.polygon(shapes.star(centre, size * 0.5, size * 0.43, 16), theme.GOLD, fall)
            canvas.circle(centre, size * 0.35, theme.LACQUER, 2, fall)
            canvas.sprite(f"icons/{self.icon}.png", centre, size * 0.42, theme.LACQUER, fall)
