"""A few steps with a new piece, which lead straight into its skirmish."""

from collections.abc import Iterator

from game.language import Phrase
from game.modes.campaign.briefings import briefing_due, briefings
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import ToBriefing, ToStage
from game.modes.campaign.widgets.stage_card import story_panel
from game.modes.lessons.lesson_run import LessonRun
from game.modes.lessons.lessons import Goal
from game.modes.lessons.widgets.lesson_board import LessonBoard
from game.scenes.board.layout import board_and_wings
from game.scenes.exercises.exercise_board import MAIN_BUTTON_HEIGHT
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_bottom
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Widget

_PAUSE_SECONDS, _MATE_SECONDS = 1.0, 2.2  # for a last look at a step that is done


class BriefingScreen(Screen):
    """Goes from step to step by itself. Nothing here is graded, and all of it can be skipped."""

    def __init__(self, context: ScreenContext, place: ToBriefing) -> None:
        super().__init__(context)
        self._stage = place.stage
        self._pause = ScriptPlayer(self)
        stage, progress = place.stage, self.app.store.progress
        lesson = briefing_due(stage, progress) or briefings()[stage.id]
        self.board = LessonBoard(self, LessonRun(lesson), self._notice_feedback)

    def build(self, area: Box) -> Iterator[Widget]:
        left, middle, right = board_and_wings(area)
        yield self.board.at(middle)
        yield from self.header(left or right, self._stage.title, theme.LARGE)
        skip = cut_bottom(right, MAIN_BUTTON_HEIGHT)
        yield from self.board.task(right, has_tutor=bool(left))
        if left:
            yield from story_panel(self.app.canvas, left, self._stage)
        yield from self.board.piece_card(left or right)
        # Once it is finished the battle follows by itself, and a late click would land in that.
        if not self.board.run.finished:
            yield Button(skip, Phrase("Skip to the battle"), self._go_to_battle)

    def _notice_feedback(self) -> None:
        if self.board.run.step_done:
            self._pause.play(self._go_on())

    def _go_on(self) -> Script:
        run = self.board.run
        yield self.app.timeline.unhurried(
            _MATE_SECONDS if run.step.goal is Goal.WIN else _PAUSE_SECONDS
        )
        if run.finished:
            self._go_to_battle()
        else:
            self.board.next_step()

    def _go_to_battle(self) -> None:
        Campaign(self.app.store.progress).note_seen(self._stage.id)
        self.go(ToStage(self._stage))
