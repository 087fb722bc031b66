"""Puzzles against the clock."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil
from random import Random

from game.coach.exercises.exercise import IdlePosition
from game.language import Phrase
from game.match.presets import LOW_TIME
from game.modes.puzzles.puzzles import PuzzleRun
from game.modes.puzzles.rush import COMBO, LIVES, SECONDS, Rush
from game.rules import Game, Side
from game.scenes.board.controller import REPLY_SECONDS
from game.scenes.board.layout import board_and_panel
from game.scenes.exercises.exercise_board import MAIN_BUTTON_HEIGHT, ExerciseBoard
from game.scenes.exercises.goal_card import Stamp, goal_card
from game.scenes.exercises.progress_widgets import ResultRow
from game.scenes.exercises.rewards import StampDrop
from game.scenes.places import To, ToRetry
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.audio import Sound
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    GAP,
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.buttons import Button
from game.ui.widgets.name_plate import clock_text
from game.ui.widgets.text_cards import Message, MessageCard, message_height
from game.ui.widgets.widget import (
    IconRow,
    Label,
    Panel,
    Picture,
    ProgressBar,
    State,
    Widget,
    caption,
)

COUNT_FROM = 3
_RULES = Message(
    Phrase("Three minutes, three lives."),
    Phrase("Every three in a row earn more time."),
    theme.GOLD,
)


class RushScreen(Screen):
    """Counts down to the start, and then serves puzzles until the time or the lives run out."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.rush = Rush(self.app.store.progress, Random(context.rng.random()))
        waiting = IdlePosition(Game().position, Side.RED)  # the first puzzle is not seen early
        self.board = ExerciseBoard(self, waiting, self._notice_feedback, gives_hints=False)
        # Not the board's own playback: a click would skip it, and land on a board not yet seen.
        self._between_puzzles = ScriptPlayer(self)
        self._record_stamp = StampDrop(self)
        self._countdown, self._earned = COUNT_FROM, 0
        self._beat = self._bonus = Tween(self.app.timeline)
        self._between_puzzles.play(self._count_down())

    def update(self, seconds: float) -> None:
        if self._countdown or self.rush.over:
            return
        shown = clock_text(self.rush.seconds_left)
        self.rush.update(seconds)
        if shown != clock_text(self.rush.seconds_left):
            self.app.redraw()
            if self.rush.seconds_left <= LOW_TIME / 2:
                self.app.audio.play(Sound.TICK)
        if self.rush.over:
            self._finish()

    def _count_down(self) -> Script:
        while self._countdown:
            self.app.audio.play(Sound.TICK)
            self._beat = self.app.timeline.tween(0.25)
            yield self.app.timeline.unhurried(1)
            self._countdown -= 1
        self.app.audio.play(Sound.RIVER)
        self.board.begin(self.rush.run)

    def _notice_feedback(self) -> None:
        if self.rush.earned:
            self.app.audio.play(Sound.COMBO)
            self._earned, self._bonus = self.rush.earned, self.app.timeline.sign(1.6)
        if self.rush.over:
            self._finish()
        elif not self.rush.run.wants_move:
            self._between_puzzles.play(self._next_puzzle())

    def _next_puzzle(self) -> Script:
        yield self.app.timeline.unhurried(REPLY_SECONDS + 0.1)  # it costs the player time
        self.rush.serve()
        self.board.begin(self.rush.run)

    def _finish(self) -> None:
        self._between_puzzles.cancel()
        self.app.audio.play(Sound.STAR if self.rush.is_record else Sound.DRAW)
        if self.rush.is_record:
            self._record_stamp.start()

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        rush = self.rush
        yield self.board.at(board)
        if self._countdown:
            yield CountdownDisc(centred(board, 190, 190), self._countdown, self._beat)
        yield from self.header(area, Phrase("Rush"), theme.LARGE)
        yield from self._clock_and_lives(cut_top(area, 96))
        if rush.over:
            main = cut_bottom(area, MAIN_BUTTON_HEIGHT)
            yield from self._miss_buttons(area)
            yield from self._result_banner(cut_top(area, 84))
            yield from self._score_panel(cut_top(area, 132))
            again = partial(self.give_way_to, To.RUSH)
            yield Button(main, Phrase("Try again"), again, primary=True, size=20)
            return
        yield from self._score_panel(cut_bottom(area, 132))
        yield from self._combo_panel(cut_bottom(area, 72))
        canvas = self.app.canvas
        if self._countdown:
            yield from self._banner(cut_top(area, 84), Phrase("Get ready"))
            yield MessageCard(cut_top(area, message_height(_RULES, area.w, canvas) + 16), _RULES)
        else:
            yield from goal_card(canvas, area, rush.run, Tween(self.app.timeline))
            yield self.board.card(area, rush.run.tip)

    def _banner(self, box: Box, text: Phrase) -> Iterator[Widget]:
        yield Panel(box)
        yield Label(inset(box, 16, 0), text, 26, bold=True, align="centre")

    def _result_banner(self, box: Box) -> Iterator[Widget]:
        if self.rush.is_record:
            yield from self._banner(box, Phrase("A new best!"))
            yield Stamp(Box(box.x + 12, box.y + 14, 56, 56), self._record_stamp.tween, icon="star")
        elif self.rush.lives:
            yield from self._banner(box, Phrase("Time is up."))
        else:
            yield from self._banner(box, Phrase("No lives are left."))

    def _score_panel(self, box: Box) -> Iterator[Widget]:
        rush = self.rush
        yield Panel(box)
        inner = inset(box, 18, 12)
        unanswered = [] if rush.over or rush.run.result else [None]
        yield ResultRow(cut_bottom(inner, 26, 6), [*rush.results, *unanswered])
        top, best = cut_top(inner, 22, 0), Phrase("Your best: {score}", score=rush.best)
        solved, beside = columns(top, 2)
        yield Label(solved, Phrase("Solved"), theme.SMALL, theme.MUTED)
        yield Label(cut_left(inner, 76), str(rush.score), 42, theme.GOLD, bold=True)
        yield Label(beside, best, theme.SMALL, theme.MUTED, align="right")
        if rush.best:
            yield ProgressBar(centred(inner, inner.w, 10), rush.score / rush.best)

    def _clock_and_lives(self, box: Box) -> Iterator[Widget]:
        rush = self.rush
        yield Panel(box)
        inner = inset(box, 18, 12)
        yield ProgressBar(cut_bottom(inner, 8, 6), min(1, ceil(rush.seconds_left) / SECONDS))
        clock, lives = columns(inner, 2)
        colour = theme.BAD if rush.seconds_left <= LOW_TIME else theme.TEXT
        colour = colour if self._bonus.done else theme.GOOD
        yield Label(clock, clock_text(rush.seconds_left), 40, colour, bold=True)
        yield IconRow(inset(cut_right(lives, 112), 0, 12), "heart", rush.lives, LIVES)

    def _combo_panel(self, box: Box) -> Iterator[Widget]:
        rush, just_earned = self.rush, not self._bonus.done
        yield Panel(box)
        inner = inset(box, 18, 10)
        lit = theme.GOLD if rush.combo else theme.DISABLED
        yield Picture(inset(cut_left(inner, 34, 12), 0, 9), "icons/flame.png", lit)
        prize = Phrase("+{count} s", count=self._earned if just_earned else rush.next_bonus)
        size, colour = (28, theme.GOOD) if just_earned else (20, theme.MUTED)
        yield Label(cut_right(inner, 92), prize, size, colour, bold=True, align="right")
        yield Label(cut_top(inner, 32, 4), Phrase("Combo: {count}", count=rush.combo), bold=True)
        filled = COMBO if just_earned and rush.earned else rush.combo % COMBO
        for index, cell in enumerate(columns(cut_top(inner, 8), COMBO, 6)):
            yield ProgressBar(cell, index < filled)

    def _miss_buttons(self, area: Box) -> Iterator[Widget]:
        if not (misses := self.rush.misses):
            return
        box = cut_bottom(area, 18 + len(misses) * (BUTTON_HEIGHT + GAP))
        yield caption(box, Phrase("Replay what you missed"))
        for index, puzzle in enumerate(misses):
            label, replay = f"{index + 1}. {puzzle.task}", partial(self._replay_misses, index)
            yield Button(cut_top(box, BUTTON_HEIGHT), label, replay, size=16)

    def _replay_misses(self, first: int) -> None:
        adviser = self.context.advisers.built_in()
        self.go(ToRetry([PuzzleRun(puzzle, adviser=adviser) for puzzle in self.rush.misses], first))


@dataclass
class CountdownDisc(Widget):
    """The number over the board before a rush starts, which swells on each `beat`."""

    box: Box
    number: int
    beat: Tween

    def draw(self, canvas: Canvas, state: State) -> None:
        # It swells in a few steps, since each size is drawn and kept afresh.
        radius = self.box.w / 2 * (0.8 + round(ease_out(self.beat.progress) * 5) / 25)
        canvas.circle(self.box.center, radius, theme.PRIMARY)
        canvas.circle(self.box.center, radius, theme.GOLD, 4)
        canvas.text(str(self.number), self.box, 96, bold=True, align="centre")
