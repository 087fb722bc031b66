"""What a problem asks for, set large beside the mover's general, which a stamp replaces."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Vector2

from game.coach.exercises.problem import Problem
from game.coach.ideas.mate_names import Mate
from game.language import Phrase
from game.rules import Kind, Piece, Side
from game.rules.moves import has_legal_move
from game.scenes.exercises.progress_widgets import StepBar
from game.scenes.exercises.rewards import STAMP_LANDS
from game.ui.draw import shapes, sprites, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, cut_left, cut_top, inset
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.widget import Label, Panel, State, Widget, Words

_EMBLEM_SIZE = 92


def goal_card(
    canvas: Canvas, area: Box, problem: Problem, stamp: Tween, place: Words | None = None
) -> Iterator[Widget]:
    """Cut the card from the top of `area`. `place` says where the problem comes from."""
    heading = place or Phrase("{side} to move", side=problem.side)
    if not place and problem.solved and problem.ideas:
        heading = problem.ideas[0].label
    width = area.w - _EMBLEM_SIZE - 46
    size = _task_size(canvas, str(problem.task), width)
    task_height = canvas.paragraph_height(str(problem.task), width, size, bold=True)
    made, needed = problem.moves_made, problem.moves_needed
    has_step_bar = needed > 1 and problem.states_its_length
    height = 26 + task_height + (16 if has_step_bar else 0)
    box = cut_top(area, max(height, _EMBLEM_SIZE) + 32)
    yield Panel(box)
    inner = inset(box, 16)
    emblem = centred(cut_left(inner, _EMBLEM_SIZE, 14), _EMBLEM_SIZE, _EMBLEM_SIZE)
    if not problem.solved or stamp.progress < STAMP_LANDS:
        yield SideToMove(emblem, problem.side)
    if problem.solved:
        mate = next((idea for idea in problem.ideas if isinstance(idea, Mate)), None)
        is_mate = not has_legal_move(problem.position)
        seal = sprites.seal_file(mate, canvas.piece_set) if is_mate else None
        yield Stamp(emblem, stamp, seal)
    inner = centred(inner, inner.w, height)
    yield Label(cut_top(inner, 24, 2), heading, theme.SMALL, theme.GOLD)
    yield Label(cut_top(inner, task_height, 8), problem.task, size, bold=True, wrapped=True)
    if has_step_bar:
        yield StepBar(cut_left(inner, min(inner.w, 44 * needed)), made, needed)


def _task_size(canvas: Canvas, task: str, width: float) -> float:
    """The text size that suits `task`: a puzzle's is a few words, a second try's a sentence."""
    for size, most_lines in ((26, 1), (22, 2)):
        if len(canvas.lines(task, width, size, bold=True)) <= most_lines:
            return size
    return 18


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
