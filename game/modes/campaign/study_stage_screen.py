"""A stage of lessons, and of puzzles or endgames, and then its stars."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.bot.characters import Mood
from game.language import Phrase
from game.match.result import StarGoal
from game.modes.campaign.messages import star_goals_of
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import STARS_A_STAGE, CampaignStage, Fight, ToStage, ToStudyStage
from game.modes.campaign.study_stage import StudyVisit
from game.modes.campaign.widgets.stage_card import (
    STAR_GOALS_HEIGHT,
    StageEmblem,
    StageGoals,
    story_panel,
)
from game.modes.campaign.widgets.stage_mission import ways_on
from game.modes.endgames.drill import Drill
from game.modes.lessons.course import Course
from game.modes.lessons.widgets.lesson_board import LessonBoard
from game.scenes.board.layout import board_and_wings
from game.scenes.exercises.exercise_board import MAIN_BUTTON_HEIGHT
from game.scenes.exercises.problem_list import ProblemList
from game.scenes.exercises.star_flight import StarFlight
from game.scenes.places import Place
from game.scenes.screen import Screen, ScreenContext
from game.scenes.starred_goals import starred_goals
from game.ui.core.audio import Sound
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.widget import Action, Heading, State, Widget, Words

_NEXT_STAGE_HEIGHT = 200


class StudyStageScreen(Screen):
    """Takes the player through a stage's lessons and then its problems, all on one board."""

    def __init__(self, context: ScreenContext, place: ToStudyStage) -> None:
        super().__init__(context)
        self.stage = stage = place.stage
        self._campaign = Campaign(self.app.store.progress)
        self._course = Course(self.app.store.progress)
        adviser, seed = context.advisers.built_in(), context.rng.random()
        self._visit = visit = StudyVisit(self._campaign, stage, adviser, seed)
        self.work: LessonBoard | ProblemList = (
            LessonBoard(self, self._course.begin(visit.lessons[0]))
            if visit.lessons
            else ProblemList(self, visit.problems)
        )
        self._stars = StarFlight(self)
        self._ways: Sequence[tuple[Words, Place]] = ()  # known once the stage is over

    def build(self, area: Box) -> Iterator[Widget]:
        left, middle, right = board_and_wings(area)
        work, canvas = self.work, self.app.canvas
        yield work.at(middle)
        yield from self.header(left or right, self.stage.title, theme.LARGE)
        if self._ways:
            yield from self._result(left, right)
            return
        if left:
            won = self._campaign.stars(self.stage)
            yield StageGoals(cut_bottom(left, STAR_GOALS_HEIGHT), star_goals_of(self.stage), won)
        if isinstance(work, ProblemList):
            yield from work.panel(right, Phrase("Finish the stage"), self._finish)
            if left:
                yield from story_panel(canvas, left, self.stage)
                yield StageEmblem(left, self.stage)
            return
        restart = partial(self._begin_afresh, work)
        yield from work.buttons(right, *self._way_on_from(work), restart)
        yield from work.task(right, has_tutor=bool(left))
        yield from work.piece_card(left or right)

    def _way_on_from(self, board: LessonBoard) -> tuple[Phrase, Action]:
        lessons, problems = self._visit.lessons, self._visit.problems
        if later := lessons[lessons.index(board.run.lesson) + 1 :]:
            return Phrase("Next lesson"), lambda: board.begin(self._course.begin(later[0]))
        if not problems:
            return Phrase("Finish the stage"), self._finish
        are_drills = isinstance(problems[0], Drill)
        label = Phrase("On to the endings") if are_drills else Phrase("On to the puzzles")
        return label, partial(self._begin_problems, board)

    def _begin_afresh(self, board: LessonBoard) -> None:
        board.begin(self._course.begin_afresh(board.run.lesson))

    def _begin_problems(self, lessons: LessonBoard) -> None:
        self.work = ProblemList(self, self._visit.problems, exercise_board=lessons.exercise_board)

    def _finish(self) -> None:
        for problem in self._visit.problems:  # the last may have been skipped
            problem.close()
        won, self.focus = self._campaign.stars(self.stage), None
        self._ways = ways_on(self._campaign, self.stage, passed=bool(won))
        self._stars.start([star in won for star in range(STARS_A_STAGE)], 0.25)
        self.app.clicks.note_change()
        if won:
            self.app.audio.play(Sound.WIN)
            self._campaign.note_cleared()

    def _result(self, left: Box | None, right: Box) -> Iterator[Widget]:
        (label, place), *others = self._ways
        main = cut_bottom(right, MAIN_BUTTON_HEIGHT)
        if others:
            row = cut_bottom(right, BUTTON_HEIGHT)
            yield from button_row(row, *((words, self.way_to(way)) for words, way in others))
        yield Button(main, label, self.way_to(place), primary=True, size=20)
        if isinstance(place, ToStage):
            yield NextStageCard(cut_bottom(left or right, _NEXT_STAGE_HEIGHT), place.stage)
        if left:
            yield StageEmblem(left, self.stage)
        right = centred(right, right.w, 360)
        title = Phrase("Stage cleared") if any(self._stars.won) else Phrase("Not yet")
        yield Heading(cut_top(right, 60), title, 46, theme.GOLD)
        goals = map(StarGoal, star_goals_of(self.stage), self._stars.won)
        yield from starred_goals(right, list(goals), self._stars)


@dataclass
class NextStageCard(Widget):
    """A preview of the next stage: its emblem, its title and its line of story."""

    box: Box
    stage: CampaignStage

    def draw(self, canvas: Canvas, state: State) -> None:
        stage, inner = self.stage, inset(self.box, 12)
        canvas.panel(self.box)
        top = cut_top(inner, 60, 4)
        centre = cut_left(top, 52, 8).center
        if stage.emblem:
            canvas.piece(stage.emblem, centre, 52)
        elif isinstance(stage.task, Fight):
            draw_medallion(canvas, stage.task.opponent.id, Mood.CALM, centre, 50)
        canvas.text(str(Phrase("Next stage")), cut_top(top, 26, 0), theme.SMALL, theme.MUTED)
        canvas.heading(str(stage.title), top, 22)
        canvas.centred_paragraph(str(stage.story), inner, theme.SMALL, theme.GOLD)
