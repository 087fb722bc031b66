"""Train: the day's goals and the streak, and a card for each way to practise."""

from collections.abc import Iterator
from functools import partial

from game.coach.ideas.mate_names import Mate
from game.language import Phrase
from game.modes.daily.due import count_due
from game.modes.daily.goals import load_content
from game.modes.daily.today import GOALS_A_DAY, Today, ToDue
from game.modes.daily.widgets.goal_cards import goal_cards, pursue
from game.modes.daily.widgets.goal_setting import set_goals
from game.modes.daily.widgets.streak_panel import streak_height, streak_panel
from game.modes.daily.widgets.train_cards import (
    Figure,
    Poster,
    draw_slim_card,
    draw_tall_card,
    draw_wide_card,
)
from game.modes.endgames.endgames import endgames
from game.modes.endgames.practice import EndgamePractice
from game.modes.lessons.course import Course, all_lessons
from game.modes.puzzles.puzzle_rating import START_RATING, theme_scores
from game.modes.puzzles.record import PUZZLES_RECORD
from game.scenes.exercises.credit import mates_given
from game.scenes.places import To, ToWorksheet
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
    wide_page,
)
from game.ui.scenery.panorama import Light
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.widget import Heading, Widget

POSTERS = {
    To.LEARN: Poster(Phrase("Learn"), theme.JADE, "3k5/9/9/9/6p2/9/2P2N2P/9/9/4K4 w", "f3g5"),
    To.PUZZLES: Poster(Phrase("Puzzles"), theme.INDIGO, "2baka3/9/4C4/5C3/9/9/9/9/9/3K5 w", "f6e6"),
    To.RUSH: Poster(Phrase("Rush"), theme.PLUM, "3aka3/4n4/9/3N1R3/9/9/9/9/9/4K4 w", "d6c8"),
    To.THEMES: Poster(Phrase("Themes"), theme.OCHRE, "4k4/1r7/9/5N3/9/9/9/9/9/3K5 w", "f6d7"),
    To.ENDGAMES: Poster(Phrase("Endings"), theme.OCHRE, "3k5/9/4P4/9/9/9/9/9/9/4K4 w", "e7e8"),
}
_LIGHT = Light((176, 168, 176))
_GAP = 14


class TrainScreen(Screen):
    """The hub of training. Its main action is the next goal that has not been reached."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._progress = self.app.store.progress
        self.today = Today(self._progress)
        self._figures = dict.fromkeys(POSTERS, Figure())
        self._due = 0
        self._counting = ScriptPlayer(self)
        self.notice_return()

    @property
    def is_counted(self) -> bool:
        """Whether the goals and every figure are there."""
        return not self._counting.playing

    def notice_return(self) -> None:
        self._day = self.today.day
        self._counting.play(self._count())

    def update(self, seconds: float) -> None:
        if self._day != self.today.day:
            self.notice_return()

    def _count(self) -> Script:
        """Set the goals and work out the figures, with the loading done beside the frames."""
        figures, record = self._figures, self._progress.section(PUZZLES_RECORD).value
        figures[To.PUZZLES] = Figure(str(record.rating or START_RATING), Phrase("Puzzle rating"))
        figures[To.RUSH] = Figure(str(record.best_rush), Phrase("Best in three minutes"))
        yield from set_goals(self.context)
        yield from self.app.disk_task(load_content)
        done = map(Course(self._progress).is_done, all_lessons())
        figures[To.LEARN] = _tally(list(done), Phrase("Lessons done"))
        mastered = map(EndgamePractice(self._progress).is_mastered, endgames())
        figures[To.ENDGAMES] = _tally(list(mastered), Phrase("Mastered"))
        scores = theme_scores(self._progress).values()
        figures[To.THEMES] = _tally([each.tried > 0 for each in scores], Phrase("Tried"))
        self._due = (
            count_due(self._progress.value, self._day) + self.app.store.book_results.count_due()
        )

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "jingxing", self.app.ambience, _LIGHT)
        area = wide_page(area)
        corner = Box(area.right - 220, area.y, 220, BUTTON_HEIGHT)
        yield from self.header(area, Phrase("Train"), 38)
        yield from self._day_column(cut_left(area, 372 + (area.w - 1000) * 0.2, 26))
        yield from self._records(cut_bottom(area, 84, _GAP + 4))
        wide = columns(cut_bottom(area, 160, _GAP + 4), 2, _GAP)
        tall = columns(area, 3, _GAP)
        for cell, (place, poster) in zip(tall + wide, POSTERS.items(), strict=True):
            draw = draw_tall_card if cell in tall else draw_wide_card
            face = partial(draw, poster, self._figures[place])
            yield Card(cell, poster.title, self.way_to(place), face=face)
        shelf = corner.move(-corner.w - _GAP, 0)
        yield Button(shelf, Phrase("Shelf"), self.way_to(To.SHELF), symbol="book")
        yield Button(corner, Phrase("Worksheet"), self.way_to(ToWorksheet()), symbol="file")

    def _day_column(self, area: Box) -> Iterator[Widget]:
        today, main = self.today, cut_bottom(area, 64, _GAP + 4)
        yield from streak_panel(cut_top(area, streak_height(area.w), _GAP), today)
        extras = cut_bottom(area, 72, _GAP + 4)
        row, done = inset(cut_top(area, 28, 8), 6, 0), f"{len(today.goals_reached)} / {GOALS_A_DAY}"
        yield Heading(row, Phrase("Today's goals"), 26, align="left")
        yield Heading(row, done, 26, theme.GOLD, "right")
        yield from goal_cards(area, today, partial(pursue, self.context))
        yield from self._daily_cards(extras)
        if not today.goals:  # for the moment that it takes to set them
            return
        if goal_left := today.next_goal:
            label, action = goal_left.words, partial(pursue, self.context, goal_left)
        elif not today.is_puzzle_solved:
            label, action = Phrase("Solve the daily puzzle"), partial(self.go, To.TODAY)
        else:
            label, action = Phrase("More puzzles"), partial(self.go, To.PUZZLES)
        yield Button(main, label, action, primary=True, size=24)

    def _daily_cards(self, box: Box) -> Iterator[Widget]:
        """The daily puzzle and, only if there is any, what is due again."""
        cells = columns(box, 2 if self._due else 1, 12)
        title, is_solved = Phrase("Daily puzzle"), self.today.is_puzzle_solved
        icon, note = ("tick", Phrase("Solved")) if is_solved else ("sun", Phrase("New today"))
        face = partial(draw_slim_card, title, (icon, theme.INDIGO), note)
        yield Card(cells[0], title, self.way_to(To.TODAY), face=face)
        if self._due:
            title, note = Phrase("Due again"), Phrase("Waiting: {count}", count=self._due)
            face = partial(draw_slim_card, title, ("undo", theme.JADE), note)
            yield Card(cells[1], title, self.way_to(ToDue(self._day)), face=face)

    def _records(self, box: Box) -> Iterator[Widget]:
        progress, (left, right) = self._progress.value, columns(box, 2, _GAP)
        title, rating = Phrase("Your rating"), progress.rating
        note = str(rating) if rating else Phrase("Play a game unaided")
        face = partial(draw_slim_card, title, ("trophy", theme.OCHRE), note)
        yield Card(left, title, self.way_to(To.RATING), face=face)
        given = mates_given(progress)
        title, latest = Phrase("Named mates"), given[-1] if given else Mate.DOUBLE_CANNONS
        seals = Phrase("{count} of {total} seals", count=len(given), total=len(Mate))
        face = partial(draw_slim_card, title, latest, seals)
        yield Card(right, title, self.way_to(To.NAMED_MATES), face=face)


def _tally(done: list[bool], caption: Phrase) -> Figure:
    return Figure(f"{sum(done)} / {len(done)}", caption, sum(done) / len(done))
