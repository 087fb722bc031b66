"""A stage of lessons, and of puzzles or endgames, and then its stars."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.bot.characters import Mood
from game.language import Phrase
from game.modes.campaign.messages import star_goals_of
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import STARS_A_STAGE, CampaignStage, Fight, ToStage, ToStudyStage
from game.modes.campaign.study_stage import StudyVisit
from game.modes.campaign.widgets.stage_card import STAR_GOALS_HEIGHT, StageGoals
from game.modes.campaign.widgets.stage_mission import ways_on
from game.modes.campaign.widgets.star_counter import unlock_news
from game.modes.endgames.drill import Drill
from game.modes.lessons.widgets.lesson_board import LessonBoard
from game.scenes.board.layout import board_and_panel
from game.scenes.exercises.exercise_board import MAIN_BUTTON_HEIGHT
from game.scenes.exercises.problem_list import ProblemList
from game.scenes.exercises.star_flight import StarFlight
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.audio import Sound
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.widget import Label, Panel, State, Widget

_NEXT_STAGE_HEIGHT = 164


class StudyStageScreen(Screen):
    """Takes the player through a stage's lessons and then its problems, all on one board."""

    def __init__(self, context: ScreenContext, place: ToStudyStage) -> None:
        super().__init__(context)
        self.stage = stage = place.stage
        self._campaign = Campaign(self.app.store.progress)
        self._stars_before = self._campaign.stars_won
        adviser, seed = context.advisers.built_in(), context.rng.random()
        self._visit = visit = StudyVisit(self._campaign, stage, adviser, seed)
        self.work: LessonBoard | ProblemList = (
            LessonBoard(self, visit.lessons[0])
            if visit.lessons
            else ProblemList(self, visit.problems)
        )
        self._stars = StarFlight(self)
        self._is_over = False

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        yield self.work.at(board)
        if self._is_over:
            yield from self.header(area, self.stage.title, theme.LARGE)
            yield from self._result_panel(area)
            return
        work, lessons = self.work, self._visit.lessons
        if isinstance(work, ProblemList):
            yield from self.header(area, self.stage.title, theme.LARGE)
            yield from work.panel(area, Phrase("Finish the stage"), self._finish)
            return
        yield from self.header(area, work.run.lesson.title, theme.LARGE)
        if later := lessons[lessons.index(work.run.lesson) + 1 :]:
            yield from work.panel(area, Phrase("Next lesson"), lambda: work.begin(later[0]))
        elif problems := self._visit.problems:
            are_drills = isinstance(problems[0], Drill)
            label = Phrase("On to the endings") if are_drills else Phrase("On to the puzzles")
            yield from work.panel(area, label, lambda: self._begin_problems(work))
        else:
            yield from work.panel(area, Phrase("Finish the stage"), self._finish)
        if work.run.finished and area.h >= STAR_GOALS_HEIGHT:
            won = self._campaign.stars(self.stage)
            yield StageGoals(cut_bottom(area, STAR_GOALS_HEIGHT), star_goals_of(self.stage), won)

    def _begin_problems(self, lessons: LessonBoard) -> None:
        self.work = ProblemList(self, self._visit.problems, exercise_board=lessons.exercise_board)

    def _finish(self) -> None:
        for problem in self._visit.problems:  # the last may have been skipped
            problem.close()
        won = self._campaign.stars(self.stage)
        self._is_over, self.focus = True, None
        self._unlock_news = unlock_news(self._campaign.opened_since(self._stars_before))
        self._ways = ways_on(self._campaign, self.stage, passed=True)
        self._stars.start([star in won for star in range(STARS_A_STAGE)], 0.25)
        self.app.audio.play(Sound.DRUM)
        self.app.clicks.note_change()

    def _result_panel(self, area: Box) -> Iterator[Widget]:
        (label, place), *others = self._ways
        main = cut_bottom(area, MAIN_BUTTON_HEIGHT)
        if others:
            row = cut_bottom(area, BUTTON_HEIGHT)
            yield from button_row(row, *((words, self.way_to(way)) for words, way in others))
        yield Button(main, label, self.way_to(place), primary=True, size=20)
        if isinstance(place, ToStage):
            yield NextStageCard(cut_bottom(area, _NEXT_STAGE_HEIGHT), place.stage)
        yield Panel(area)
        inner = inset(area, 14)
        won = self._campaign.stars(self.stage)
        yield StageGoals(cut_bottom(inner, STAR_GOALS_HEIGHT, 6), star_goals_of(self.stage), won)
        if news := self._unlock_news:
            yield Label(cut_bottom(inner, 26, 0), news, 16, theme.GOOD, bold=True, align="centre")
        inner = centred(inner, inner.w, 170)
        title = Phrase("Stage cleared")
        yield Label(cut_top(inner, 40, 4), title, 28, theme.GOLD, bold=True, align="centre")
        yield self._stars.at(inset(inner, 0, 4))


@dataclass
class NextStageCard(Widget):
    """A preview of the next stage: its emblem, its title and its line of story."""

    box: Box
    stage: CampaignStage

    def draw(self, canvas: Canvas, state: State) -> None:
        stage, inner = self.stage, inset(self.box, 16, 12)
        canvas.panel(self.box)
        top = cut_top(inner, 60, 4)
        centre = cut_left(top, 60, 12).center
        if stage.emblem:
            canvas.piece(stage.emblem, centre, 60)
        elif isinstance(stage.task, Fight):
            draw_medallion(canvas, stage.task.opponent.id, Mood.CALM, centre, 58)
        canvas.text(str(Phrase("Next stage")), cut_top(top, 26, 0), theme.SMALL, theme.MUTED)
        canvas.text(str(stage.title), top, 20, bold=True)
        canvas.centred_paragraph(str(stage.story), inner, theme.SMALL, theme.GOLD)
