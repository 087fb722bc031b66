"""Puzzles against the clock."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from random import Random

from game.coach.exercises.exercise import IdlePosition
from game.coach.ideas.mate_names import Mate
from game.language import Phrase
from game.match.presets import LOW_TIME
from game.modes.puzzles.puzzles import PuzzleRun
from game.modes.puzzles.rush import Rush
from game.modes.puzzles.widgets import rush_gauges
from game.modes.puzzles.widgets.rush_pages import RushEnding, start_page
from game.rules import Game, Side
from game.scenes.board.controller import REPLY_SECONDS
from game.scenes.board.layout import board_and_wings
from game.scenes.exercises.exercise_board import ExerciseBoard
from game.scenes.exercises.goal_card import goal_card
from game.scenes.places import ToRetry
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.core.audio import Sound
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box, centred, cut_bottom, cut_top
from game.ui.draw.tween import Tween
from game.ui.scenery.panorama import Light
from game.ui.widgets.buttons import Button
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.name_plate import clock_text
from game.ui.widgets.widget import Heading, Panel, Widget

COUNT_FROM = 3
LAST_LOOK_SECONDS = 1.0  # at the board, so that a click meant for it does not land on the ending
_LIGHT = Light((156, 146, 156))


class Phase(Enum):
    START = auto()
    BOARD = auto()
    ENDING = auto()


class RushScreen(Screen):
    """Gives the rules, counts down, serves puzzles until time or lives run out, and sums up."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.phase = Phase.START
        self.rush = Rush(self.app.store.progress, Random(context.rng.random()))
        self._waiting = IdlePosition(Game().position, Side.RED)  # no puzzle is seen early
        self.board = ExerciseBoard(self, self._waiting, self._notice_feedback, gives_hints=False)
        # Not the board's own playback: a click would skip it, and land on a board not yet seen.
        self._between_puzzles = ScriptPlayer(self)
        self._ending = RushEnding(self)
        self._new_seals: list[Mate] = []
        self._countdown, self._earned = COUNT_FROM, 0
        self._beat = self._bonus = Tween(self.app.timeline)

    def start(self) -> None:
        """Count down to a rush: the first, or another."""
        if self.rush.over:
            self.rush = Rush(self.app.store.progress, Random(self.context.rng.random()))
        self.phase, self.focus, self._countdown, self._new_seals = Phase.BOARD, None, COUNT_FROM, []
        self.board.begin(self._waiting)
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
            self._between_puzzles.play(self._finish())

    def _count_down(self) -> Script:
        while self._countdown:
            self.app.audio.play(Sound.TICK)
            self._beat = self.app.timeline.tween(0.25)
            yield self.app.timeline.unhurried(1)
            self._countdown -= 1
        self.app.audio.play(Sound.RIVER)
        self.board.begin(self.rush.run)

    def _notice_feedback(self) -> None:
        if self.board.new_seal:
            self._new_seals.append(self.board.new_seal)
        if self.rush.earned:
            self.app.audio.play(Sound.COMBO)
            self._earned, self._bonus = self.rush.earned, self.app.timeline.sign(1.6)
        if self.rush.over:
            self._between_puzzles.play(self._finish())
        elif not self.rush.run.wants_move:
            self._between_puzzles.play(self._next_puzzle())

    def _next_puzzle(self) -> Script:
        yield self.app.timeline.unhurried(REPLY_SECONDS + 0.1)  # it costs the player time
        self.rush.serve()
        self.board.begin(self.rush.run)

    def _finish(self) -> Script:
        self.app.audio.play(Sound.DRUM)
        yield self.app.timeline.unhurried(LAST_LOOK_SECONDS)
        self.board.begin(self._waiting)
        self.phase, self.focus = Phase.ENDING, None
        self.app.clicks.note_change()
        yield from self._ending.count(self.rush)

    def _replay_misses(self, first: int) -> None:
        adviser = self.context.advisers.built_in()
        self.go(ToRetry([PuzzleRun(puzzle, adviser=adviser) for puzzle in self.rush.misses], first))

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "hong_canal", self.app.ambience, _LIGHT)
        if self.phase is Phase.BOARD:
            yield from self._round_the_board(area)
            return
        area = page(area)
        label = Phrase("Start") if self.phase is Phase.START else Phrase("Again")
        main = centred(cut_bottom(area, 68, 24), 380, 68)
        yield from self.header(area.copy(), "" if self.phase is Phase.START else Phrase("Rush"))
        if self.phase is Phase.START:
            yield from start_page(area, self.rush.best)
        else:
            replay = [partial(self._replay_misses, n) for n in range(len(self.rush.misses))]
            yield from self._ending.widgets(area, self.rush, self._new_seals, replay)
        yield Button(main, label, self.start, primary=True, size=30)

    def _round_the_board(self, area: Box) -> Iterator[Widget]:
        left, board, right = board_and_wings(area)
        rush, side = self.rush, left or right
        yield self.board.at(board)
        if self._countdown:
            yield rush_gauges.CountdownDisc(centred(board, 190, 190), self._countdown, self._beat)
        yield from self.header(side, Phrase("Rush"), theme.LARGE)
        earned = 0 if self._bonus.done else self._earned
        yield from rush_gauges.clock_and_lives(cut_top(side, 150 if left else 104), rush, earned)
        score = cut_top(left, 220) if left else cut_bottom(right, 150)
        yield from rush_gauges.score_panel(score, rush)
        yield from rush_gauges.combo_panel(cut_bottom(right, 72), rush, earned)
        if self._countdown:
            yield Panel(banner := cut_top(right, 96))
            yield Heading(banner.inflate(-24, 0), Phrase("Get ready"), 34)
        else:
            yield from goal_card(self.app.canvas, right, rush.run, Tween(self.app.timeline))
            yield self.board.card(right, rush.run.tip)
