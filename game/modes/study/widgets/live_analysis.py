"""Live analysis: its lines, its bar and its arrow."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from game.coach.adviser import Adviser, LiveAnalysis
from game.coach.explain import explain_outcome
from game.coach.review.grades import winning_chances
from game.coach.tablebase_advice import growing_lines, result_label
from game.engine.request import EngineError, Reply
from game.language import Phrase
from game.profile.settings import MOST_LINES
from game.records.tree_editor import TreeEditor
from game.records.trees.node import Node
from game.rules import Game, Move, Outcome, Side
from game.rules.ruleset import STANDARD
from game.scenes.coach.hints import chosen_adviser
from game.scenes.places import To
from game.scenes.screen import Screen
from game.system.tasks import SlicedTask, Steps
from game.ui.board.marks import Mark, arrow
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box, Spot, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.moves.engine_lines import EngineLines
from game.ui.widgets.moves.evaluation_bar import EvaluationBar
from game.ui.widgets.text_cards import Message, MessageCard
from game.ui.widgets.widget import Label, Panel, Widget, Words

BEST_MOVE = (34, 40, 46)  # ink: every colour already means something on the board
_BUTTON = 28
_MESSAGE_HEIGHT = 190  # with the heading, where a message stands in for the lines
_NARROW = 360  # below this width, an engine's buttons need a row of their own
_AIMING_SECONDS = 0.8
_EXACT_PLIES = 16
_BAR_SPEED = 1.5  # of its length in a second


class _EngineChoice(NamedTuple):
    """The engine that the settings choose for analysis, and its options."""

    path: str  # "" for the bot
    options: dict[str, str]


@dataclass
class _AnalysedPosition:
    """One position under analysis, and what has been found so far."""

    node: Node
    engine: _EngineChoice
    adviser: Adviser
    analysis: LiveAnalysis
    outcome: Outcome | None  # if there is one, there is nothing to analyse
    exact_results: dict[Move, Words] = field(default_factory=dict)  # with any, no engine is asked


class LivePanel(Part):
    """Analyses the editor's position while it is on: by the ending tables, or by an engine."""

    def __init__(self, screen: Screen, editor: TreeEditor) -> None:
        super().__init__(screen)
        self._screen, self._editor = screen, editor
        self._list = EngineLines(self.app.canvas, self._play)
        self._current: _AnalysedPosition | None = None  # while it is on
        self._reading_tables = ScriptPlayer(screen)
        self._failure: Phrase | None = None
        self._red_share = 0.5  # as the bar shows it, on its way to the latest score
        self._was_woken = False
        self._pointer: Spot | None = None
        self._still_until = 0.0

    @property
    def is_on(self) -> bool:
        return self._current is not None

    def wake_engine(self) -> None:
        """Start the engine now, so that the first line need not wait for it."""
        self._was_woken = True
        self._adviser().wake()

    def toggle(self) -> None:
        self._pause()
        self._reading_tables.cancel()
        self._current, self._failure = None if self._current else self._start_afresh(), None

    def catch_up(self) -> None:
        """Start afresh at a change, so that no frame shows the lines of another position."""
        if not (current := self._current):
            return
        wanted = self._editor.node, self._chosen_engine(), self.app.settings.analysis_lines
        if (current.node, current.engine, current.analysis.count) != wanted:
            self._pause()
            self._current = self._start_afresh()
            if current.engine != self._current.engine:
                self._failure = None

    def notice_covered(self) -> None:
        self._pause()

    def notice_return(self) -> None:
        if self._was_woken:
            self.wake_engine()  # the screen above may have let it rest, or chosen another

    def close(self) -> None:
        self._pause()

    def update(self, seconds: float) -> None:
        if not (current := self._current) or self.app.minimised:
            self._pause()
            return
        held = self._is_aimed_at() and current.analysis.lines
        needs_no_engine = self._reading_tables.playing or current.exact_results or current.outcome
        if not (needs_no_engine or self._failure or held):
            self._poll_engine(current)
        self._move_bar(current, seconds)

    # What it shows

    def widgets(self, box: Box) -> Iterator[Widget]:
        """Fill `box`, while it is on."""
        if not (current := self._current):
            return
        analysis = current.analysis
        if current.outcome or (self._failure and not current.exact_results):
            box = cut_bottom(box, min(box.h, _MESSAGE_HEIGHT))
        yield Panel(box.copy())
        yield from self._heading(current, box)
        if current.outcome:
            why = explain_outcome(analysis.game, current.outcome)
            yield MessageCard(box, Message(Phrase("The game is over."), why, theme.GOLD))
        elif self._failure and not current.exact_results:
            yield Panel(box)
            yield Label(inset(box, 12, 6), self._failure, theme.SMALL, theme.BAD, wrapped=True)
        else:
            game, lines, notation = analysis.game, analysis.lines, self.app.notation
            yield self._list.showing(
                game, lines, analysis.count, notation, current.exact_results
            ).at(box)

    def bar(self, area: Box, red_below: bool) -> Iterator[Widget]:
        """Fill the strip beside the board."""
        if self._current:
            is_known = not self._failure or self._current.exact_results
            yield EvaluationBar(area, self._red_share if is_known else None, red_below)

    def marks(self) -> Iterator[Mark]:
        if self._current and (lines := self._current.analysis.lines):
            yield arrow(lines[0].move, BEST_MOVE)

    def _heading(self, current: _AnalysedPosition, area: Box) -> Iterator[Widget]:
        """The engine, its progress and the number of lines, cut from the top of `area`."""
        cut_top(area, 4, 0)
        name_row = row = inset(cut_top(area, _BUTTON, 6), 6, 0)
        if area.w < _NARROW and self.app.computer.engine_path:
            row = inset(cut_top(area, _BUTTON, 6), 6, 0)
        counts = columns(cut_right(row, MOST_LINES * (_BUTTON + 4), 8), MOST_LINES, 4)
        name_width = 134 if self.app.computer.engine_path else row.w * 0.55
        yield self._engine_switch(current, cut_left(name_row, name_width, 4))
        if current.engine.path:
            options = self._screen.way_to(To.ENGINE_OPTIONS)
            yield Button(cut_left(name_row, 32, 4), Phrase("Engine options"), options, icon="gear")
        if current.exact_results:
            yield Label(row, Phrase("Exact"), theme.SMALL, theme.MUTED, align="right")
        elif self._failure and not current.outcome:
            yield Button(row, Phrase("Try again"), self._try_again, size=theme.SMALL)
        elif not current.outcome:
            yield Label(row, _progress(current.analysis), theme.SMALL, theme.MUTED, align="right")
        for count, box in enumerate(counts, 1):
            choose, chosen = partial(self._show_lines, count), count == current.analysis.count
            tip = Phrase("Lines shown: {count}", count=count)
            yield Button(box, str(count), choose, chosen=chosen, size=theme.SMALL, tip=tip)

    def _engine_switch(self, current: _AnalysedPosition, box: Box) -> Widget:
        name: Words = Phrase("Built-in bot")
        if not self.app.computer.engine_path:
            return Label(inset(box, 4, 0), name, theme.SMALL, bold=True)
        if self._editor.game.rules != STANDARD:
            why = Phrase("Only the built-in bot knows this game’s rules.")
            return Button(box, name, partial(self.app.tell, why), size=theme.SMALL, tip=why)
        tip = Phrase("Switch to your engine")
        if current.engine.path:
            family = current.adviser.name.partition(" ")[0]  # without its version
            name = self.app.canvas.shortened(family, box.w, theme.SMALL)
            tip = Phrase("Switch to the built-in bot")
        return Button(box, name, self._switch_engine, size=theme.SMALL, tip=tip)

    # What the player does

    def _play(self, game: Game, line: Reply, plies: int) -> None:
        """Add the line up to a move and go there, or add all of it and go to its first move."""
        editor = self._editor
        if not self._current or game is not self._current.analysis.game:
            return  # a key has stepped on since the press
        with editor.editing():
            end = editor.add_line(line.line[: plies or None])
            editor.go_to(end if plies else editor.add_line(line.line[:1]))
        self._still_until = 0.0
        self.app.clicks.note_change()

    def _switch_engine(self) -> None:
        computer = self.app.computer
        self.app.change_computer(replace(computer, engine_analyses=not computer.engine_analyses))

    def _show_lines(self, count: int) -> None:
        self.app.change_settings(replace(self.app.settings, analysis_lines=count))

    def _try_again(self) -> None:
        self._failure = None

    # The engine

    def _adviser(self) -> Adviser:
        return chosen_adviser(self._screen.context, self._editor.game)

    def _chosen_engine(self) -> _EngineChoice:
        computer = self.app.computer
        is_standard = self._editor.game.rules == STANDARD
        path = computer.engine_path if computer.engine_analyses and is_standard else ""
        return _EngineChoice(path, computer.options_of(path))

    def _start_afresh(self) -> _AnalysedPosition:
        node, game, count = self._editor.node, self._editor.game, self.app.settings.analysis_lines
        engine, analysis = self._chosen_engine(), LiveAnalysis(game, count)
        current = _AnalysedPosition(node, engine, self._adviser(), analysis, game.outcome())
        self._reading_tables.play(self._await_tables(current))
        return current

    def _poll_engine(self, current: _AnalysedPosition) -> None:
        before = current.analysis.lines
        try:
            current.adviser.pursue(current.analysis)
        except EngineError as error:
            self._failure, current.analysis.lines = error.message, ()
        if self._failure or current.analysis.lines != before:
            self.app.redraw()

    def _await_tables(self, current: _AnalysedPosition) -> Script:
        if not current.outcome:
            yield from SlicedTask(self._read_tables(current))

    def _read_tables(self, current: _AnalysedPosition) -> Steps[None]:
        """Show the ending tables' lines as they grow. Near the move limit they need a search."""
        analysis = current.analysis
        for news in growing_lines(analysis.game.copy(), analysis.count, _EXACT_PLIES):
            if news:
                current.exact_results = {m: result_label(it) for m, it in news.results.items()}
                analysis.lines = news.lines
                self.app.redraw()
            yield None

    def _is_aimed_at(self) -> bool:
        """Lines keep still while the pointer moves over them, or a click would miss its move."""
        pointer, now = self.app.pointer, self.app.timeline.now
        if pointer != self._pointer:
            over = pointer and self._list.box.collidepoint(pointer)
            self._pointer, self._still_until = pointer, now + _AIMING_SECONDS if over else 0.0
        return now < self._still_until

    def _pause(self) -> None:
        if self._current:
            self._current.adviser.drop(self._current.analysis)

    def _move_bar(self, current: _AnalysedPosition, seconds: float) -> None:
        """Until a new position has a score, the bar stays where it was."""
        if (goal := _red_chances(current)) is not None and goal != self._red_share:
            reach = 1.0 if self.app.settings.reduced_motion else _BAR_SPEED * seconds
            self._red_share = max(self._red_share - reach, min(goal, self._red_share + reach))
            self.app.redraw()


def _progress(analysis: LiveAnalysis) -> Words:
    if not analysis.lines:
        return "…"
    return Phrase("Depth {depth}", depth=depth) if (depth := analysis.lines[0].depth) else ""


def _red_chances(current: _AnalysedPosition) -> float | None:
    if current.outcome:
        return {Side.RED: 1.0, None: 0.5, Side.BLACK: 0.0}[current.outcome.winner]
    if not current.analysis.lines:
        return None
    chances = winning_chances(current.analysis.lines[0].score)
    return chances if current.analysis.game.position.turn is Side.RED else 1 - chances
