"""Live analysis: its lines, its bar and its arrow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from game.coach.adviser import Adviser, LiveAnalysis
from game.coach.explain import explain_outcome
from game.coach.review.grades import winning_chances
from game.coach.tablebase_advice import ExactLines, growing_lines, result_label
from game.engine.request import EngineError, Reply
from game.language import Phrase
from game.profile.settings import MOST_LINES
from game.records.tree_editor import TreeEditor
from game.records.trees.node import Node
from game.rules import Game, Move, Outcome, Side
from game.scenes.coach.hints import chosen_adviser
from game.scenes.places import To
from game.scenes.screen import Screen
from game.ui.board.marks import Mark, arrow
from game.ui.core.scene import Part
from game.ui.draw import theme
from game.ui.draw.layout import Box, Spot, columns, cut_left, cut_right, cut_top, inset
from game.ui.widgets.basic import Button, Label, Panel, Widget, Words
from game.ui.widgets.cards import Message, MessageCard
from game.ui.widgets.moves.engine_lines import EngineLines
from game.ui.widgets.moves.evaluation_bar import EvaluationBar

HEIGHT = 130
BEST_MOVE = (34, 40, 46)  # ink: every colour already means something on the board
_BUTTON = 28
_AIMING_SECONDS = 0.8
_EXACT_PLIES = 16
_BAR_SPEED = 1.5  # of its length in a second


class _Analyst(NamedTuple):
    """Who is chosen to analyse, and how."""

    path: str  # "" for the bot
    options: dict[str, str]


@dataclass
class _Assignment:
    node: Node
    analyst: _Analyst
    adviser: Adviser
    analysis: LiveAnalysis
    outcome: Outcome | None  # if there is one, there is nothing to analyse
    tables: Iterator[ExactLines | None] | None  # until they have said all that they can
    verdicts: dict[Move, Words] = field(default_factory=dict)  # with any, no engine is asked


@dataclass
class _TippedButton(Button):
    tip: Words = field(kw_only=True)

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        return [(str(self.tip), "")]


class LivePanel(Part):
    def __init__(self, screen: Screen, editor: TreeEditor) -> None:
        super().__init__(screen)
        self._screen, self._editor = screen, editor
        self.is_on = False
        self._list = EngineLines(self.app.canvas, self._play)
        self._task: _Assignment | None = None
        self._failure: tuple[_Analyst, Phrase] | None = None
        self._red_share = 0.5  # as the bar shows it, on its way to the latest opinion
        self._prepared = self._covered = False
        self._pointer: Spot | None = None
        self._still_until = 0.0

    def prepare(self) -> None:
        """Start the engine now, so that the first line need not wait for it."""
        self._prepared = True
        self._adviser().wake()

    def toggle(self) -> None:
        self.is_on = not self.is_on
        self._pause()
        self._task = self._failure = None

    def notice_covered(self) -> None:
        self._covered = True
        self._pause()

    def close(self) -> None:
        self._pause()

    def update(self, seconds: float) -> None:
        if self._covered and self._prepared:
            self.prepare()  # the screen above may have let it rest, or chosen another
        self._covered = False
        if not self.is_on or self.app.minimised:
            self._pause()
            return
        task = self._present_task()
        held = self._is_aimed_at() and task.analysis.lines
        self._read_tables(task)
        if not (task.tables or task.verdicts or task.outcome or self._failure or held):
            self._pursue(task)
        self._move_bar(task, seconds)

    # What it shows

    def widgets(self, area: Box) -> Iterator[Widget]:
        """Cut from the top of `area`, while it is on."""
        if not self.is_on:
            return
        task, box = self._present_task(), cut_top(area, HEIGHT, 8)
        analysis = task.analysis
        yield from self._heading(task, cut_top(box, _BUTTON, 8))
        if task.outcome:
            why = explain_outcome(analysis.game, task.outcome)
            yield MessageCard(box, Message(Phrase("The game is over."), why, theme.GOLD))
        elif self._failure and not task.verdicts:
            yield Panel(box)
            yield Label(inset(box, 12, 6), self._failure[1], theme.SMALL, theme.BAD, wrapped=True)
        else:
            game, lines, notation = analysis.game, analysis.lines, self.app.notation
            yield self._list.showing(game, lines, analysis.count, notation, task.verdicts).at(box)

    def bar(self, area: Box, red_below: bool) -> Iterator[Widget]:
        """Fill the strip beside the board."""
        if self.is_on:
            is_known = not self._failure or self._present_task().verdicts
            yield EvaluationBar(area, self._red_share if is_known else None, red_below)

    def marks(self) -> Iterator[Mark]:
        if self.is_on and (lines := self._present_task().analysis.lines):
            yield arrow(lines[0].move, BEST_MOVE)

    def _heading(self, task: _Assignment, row: Box) -> Iterator[Widget]:
        counts = columns(cut_right(row, MOST_LINES * (_BUTTON + 4), 8), MOST_LINES, 4)
        yield self._analyst_switch(task, cut_left(row, 144, 4))
        if task.analyst.path:
            options = self._screen.way_to(To.ENGINE_OPTIONS)
            yield Button(cut_left(row, 32, 4), Phrase("Engine options"), options, icon="gear")
        if task.verdicts:
            yield Label(row, Phrase("Exact"), theme.SMALL, theme.MUTED, align="right")
        elif self._failure and not task.outcome:
            yield Button(row, Phrase("Try again"), self._try_again, size=theme.SMALL)
        elif not task.outcome:
            yield Label(row, _progress(task.analysis), theme.SMALL, theme.MUTED, align="right")
        for count, box in enumerate(counts, 1):
            choose, chosen = partial(self._show_lines, count), count == task.analysis.count
            tip = Phrase("Lines shown: {count}", count=count)
            yield _TippedButton(box, str(count), choose, chosen=chosen, size=theme.SMALL, tip=tip)

    def _analyst_switch(self, task: _Assignment, box: Box) -> Widget:
        name: Words = Phrase("Built-in bot")
        if not self.app.settings.engine_path:
            return Label(inset(box, 4, 0), name, theme.SMALL, bold=True)
        tip = Phrase("Switch to your engine")
        if task.analyst.path:
            family = task.adviser.name.partition(" ")[0]  # without its version
            name = self.app.canvas.shortened(family, box.w, theme.SMALL)
            tip = Phrase("Switch to the built-in bot")
        return _TippedButton(box, name, self._switch_analyst, size=theme.SMALL, tip=tip)

    # What the player does

    def _play(self, game: Game, line: Reply, plies: int) -> None:
        """Add the line up to a move and go there, or add all of it and go to its first move."""
        editor = self._editor
        if game is not self._present_task().analysis.game:
            return  # a key has stepped on since the press
        with editor.editing():
            end = editor.add_line(line.line[: plies or None])
            editor.go_to(end if plies else editor.add_line(line.line[:1]))
        self._still_until = 0.0
        self.app.clicks.note_change()

    def _switch_analyst(self) -> None:
        settings = self.app.settings
        self.app.change_settings(replace(settings, engine_analyses=not settings.engine_analyses))

    def _show_lines(self, count: int) -> None:
        self.app.change_settings(replace(self.app.settings, analysis_lines=count))

    def _try_again(self) -> None:
        self._failure = None

    # The engine

    def _adviser(self) -> Adviser:
        return chosen_adviser(self._screen.context.advisers, self.app.settings)

    def _present_task(self) -> _Assignment:
        """Everything goes through this, so no frame shows the lines of another position."""
        settings, node, task = self.app.settings, self._editor.node, self._task
        path = settings.engine_path if settings.engine_analyses else ""
        analyst, count = _Analyst(path, settings.options_of(path)), settings.analysis_lines
        if not task or (task.node, task.analyst, task.analysis.count) != (node, analyst, count):
            self._pause()
            game = self._editor.game
            analysis, outcome = LiveAnalysis(game, count), game.outcome()
            tables = None if outcome else growing_lines(game.copy(), count, _EXACT_PLIES)
            task = self._task = _Assignment(
                node, analyst, self._adviser(), analysis, outcome, tables
            )
            if self._failure and self._failure[0] != analyst:
                self._failure = None
        return task

    def _pursue(self, task: _Assignment) -> None:
        before = task.analysis.lines
        try:
            task.adviser.pursue(task.analysis)
        except EngineError as error:
            self._failure, task.analysis.lines = (task.analyst, error.message), ()
        if self._failure or task.analysis.lines != before:
            self.app.redraw()

    def _read_tables(self, task: _Assignment) -> None:
        """One step a frame, since near the move limit they need a search."""
        for news in task.tables or ():
            if news:
                task.verdicts = {move: result_label(exact) for move, exact in news.results.items()}
                task.analysis.lines = news.lines
                self.app.redraw()
            return
        task.tables = None

    def _is_aimed_at(self) -> bool:
        """Lines keep still while the pointer moves over them, or a click would miss its move."""
        pointer, now = self.app.pointer, self.app.timeline.now
        if pointer != self._pointer:
            over = pointer and self._list.box.collidepoint(pointer)
            self._pointer, self._still_until = pointer, now + _AIMING_SECONDS if over else 0.0
        return now < self._still_until

    def _pause(self) -> None:
        if self._task:
            self._task.adviser.drop(self._task.analysis)

    def _move_bar(self, task: _Assignment, seconds: float) -> None:
        """Until a new position has an opinion, the bar stays where it was."""
        if (goal := _red_chances(task)) is not None and goal != self._red_share:
            reach = 1.0 if self.app.settings.reduced_motion else _BAR_SPEED * seconds
            self._red_share = max(self._red_share - reach, min(goal, self._red_share + reach))
            self.app.redraw()


def _progress(analysis: LiveAnalysis) -> Words:
    if not analysis.lines:
        return "…"
    return Phrase("Depth {depth}", depth=depth) if (depth := analysis.lines[0].depth) else ""


def _red_chances(task: _Assignment) -> float | None:
    if task.outcome:
        return {Side.RED: 1.0, None: 0.5, Side.BLACK: 0.0}[task.outcome.winner]
    if not task.analysis.lines:
        return None
    chances = winning_chances(task.analysis.lines[0].score)
    return chances if task.analysis.game.position.turn is Side.RED else 1 - chances
