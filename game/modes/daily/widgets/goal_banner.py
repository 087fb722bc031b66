"""The banner that tells of a goal reached, on whichever screen the player is."""

from typing import NamedTuple

from game.coach.exercises.problem import PuzzleResult
from game.language import Phrase
from game.modes.daily.today import GOALS_A_DAY, Today
from game.modes.daily.widgets.goal_setting import set_goals
from game.scenes.exercises.progress_widgets import draw_result
from game.scenes.screen import ScreenContext
from game.ui.core.audio import Sound
from game.ui.core.scripts import ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, columns, cut_right, inset
from game.ui.draw.text.lettering import can_letter, lettered_width
from game.ui.draw.tween import STEP, ease_out

QUIET_SECONDS = 0.8  # with nothing moving, so that it never falls into a celebration
SHOWN_SECONDS = 3.0
_SLIDE_SECONDS = 0.25
_HEIGHT, _WIDEST_TEXT = 36, 460


class GoalNews(NamedTuple):
    words: Phrase
    done: int  # of the day's goals


class GoalBanner:
    """Watches the day's goals from above every screen. It takes no input: a click goes through."""

    def __init__(self, context: ScreenContext) -> None:
        self._context, self._app = context, context.app
        self.news: GoalNews | None = None  # while it is shown
        self._seconds = 0.0  # for which it has been shown, or else for which all has been quiet

    def step(self) -> None:
        self._seconds += STEP
        if self.news:
            if self._share_in_view < 1:
                self._app.redraw()
            if self._seconds >= SHOWN_SECONDS:
                self.news, self._seconds = None, 0.0
                self._app.redraw()
        elif self._is_busy:
            self._seconds = 0.0
        elif self._seconds >= QUIET_SECONDS:
            self._seconds = 0.0
            self._look_for_news()

    def draw(self, canvas: Canvas) -> None:
        if not self.news:
            return
        text, done = str(self.news.words), self.news.done
        width = min(lettered_width(text) * 20, _WIDEST_TEXT) if can_letter(text) else _WIDEST_TEXT
        box = Box(0, 0, width + 130, _HEIGHT)
        # It is slim and in the middle, where it hides neither a button nor a piece.
        box.midbottom = canvas.area.centerx, (box.h + 3) * ease_out(self._share_in_view)
        canvas.panel(box, theme.LACQUER, theme.GOLD, box.h / 2, 2)
        inner = inset(box, 14, 0)
        for index, cell in enumerate(
            columns(cut_right(inner, 24 * GOALS_A_DAY, 8), GOALS_A_DAY, 0)
        ):
            result = PuzzleResult.SOLVED if index < done else None
            draw_result(canvas, cell.center, 20, result, is_current=False)
        canvas.heading(text, inner, 20, theme.GOLD, "centre")

    @property
    def _share_in_view(self) -> float:
        slide = self._app.timeline.duration(_SLIDE_SECONDS)
        nearer_end = max(0.0, min(self._seconds, SHOWN_SECONDS - self._seconds))
        return min(1.0, nearer_end / slide) if slide else 1.0

    @property
    def _is_busy(self) -> bool:
        """Whether a motion or a sequence is playing, or a notice is showing."""
        app, parts = self._app, self._context.stack.top.parts
        in_sequence = any(isinstance(part, ScriptPlayer) and part.playing for part in parts)
        return in_sequence or app.timeline.busy or bool(app.toasts.waiting) or app.minimised

    def _look_for_news(self) -> None:
        today = Today(self._app.store.progress)
        # Goals wait for the first deed, so that merely opening the game stores nothing.
        if today.has_begun and not today.goals:
            self._app.play(set_goals(self._context))
        if goal := next((each for each in today.goals_reached if not each.told), None):
            today.mark_told(goal)
            done = len(today.goals_reached)
            self.news = GoalNews(Phrase("Goal reached: {goal}", goal=goal.words), done)
            self._app.audio.play(Sound.STAR if done == GOALS_A_DAY else Sound.STAMP)
