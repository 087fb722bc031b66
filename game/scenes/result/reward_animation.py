"""What a finished game has brought: its stars, the rating, the accuracy and a collected mate."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.coach.ideas.mate_names import Mate
from game.coach.review.analysis import FIRST_PASS_SHARE
from game.language import Phrase
from game.profile.games.scoring import mating_move, why_unrated
from game.rules import Side
from game.scenes.choices import SIDES
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.exercises.rewards import CountUp
from game.scenes.exercises.star_flight import StarFlight
from game.scenes.mission import STAR_GOAL_HEIGHT, StarGoalList
from game.scenes.places import To, ToResult
from game.scenes.screen import Screen
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_bottom, cut_right, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Card
from game.ui.widgets.widget import Action, Label, State, Widget, Words

ROW_HEIGHT = 36
_NEW_STARS = (Phrase("You earned a new star!"), Phrase("You earned two new stars!"))
_NEXT_STAR = (
    Phrase("Win for your first star."),
    Phrase("Next star: win without undo or hint."),
    Phrase("Next star: do that with the other colour too."),
    Phrase("You have all three stars here."),
)


@dataclass
class Figure:
    """A named number in a row of its own, such as the rating or the accuracy."""

    name: Words
    value: Words = ""
    colour: Colour = theme.TEXT
    action: Action | None = None  # leads to the page that tells more
    progress: float = 1  # of the work behind it

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self.progress < 1:
            bar = Box(box.x + 10, box.bottom - 4, (box.w - 20) * self.progress, 2)
            canvas.fill(bar, theme.GOLD)
        inner = inset(box, 14, 0)
        if self.action:
            canvas.icon("next", cut_right(inner, 10, 8).center, 13, theme.MUTED)
        value = str(self.value)
        cut_right(inner, canvas.text(value, inner, 18, self.colour, bold=True, align="right"), 8)
        canvas.text(str(self.name), inner, theme.SMALL, theme.MUTED)


@dataclass
class FigureRow(Widget):
    """A figure that leads nowhere, and so is no button."""

    box: Box
    figure: Figure

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, radius=10)
        self.figure.draw(canvas, self.box)


class RewardAnimation:
    """Flies the stars in and counts the rating up, and makes the rows that show them."""

    def __init__(self, screen: Screen, place: ToResult) -> None:
        self.app, self._screen, self._place = screen.app, screen, place
        result, progress = place.result, self.app.store.progress.value
        self._saved, self._mission = result.saved, result.mission
        setup = result.saved.setup
        self._stars = StarFlight(screen)
        self._ladder_stars = progress.against(setup.opponent).stars if setup.earns_stars else None
        if result.mission:
            self._stars.won = [bool(goal.met) for goal in result.mission.star_goals]
        elif self._ladder_stars is not None:
            self._stars.won = [n < self._ladder_stars for n in range(3)]
        wait = 0.3
        if result.is_victory and self.has_stars:
            landed = self._stars.start(self._stars.won, wait)
            wait = (landed.end - self.app.timeline.now) * self.app.timeline.speed
        self._unrated = why_unrated(result.saved)
        games = progress.rating_history.games
        self._rated = games[-1] if games and not self._unrated else None
        self._count = CountUp(screen)
        gain = self._rated.after - (self._rated.before or 0) if self._rated else 0
        self.counting = self._count.start(gain, wait)

    @property
    def has_stars(self) -> bool:
        return bool(self._mission) or self._ladder_stars is not None

    def figures(self, area: Box, runner: ReviewRunner | None) -> Iterator[Widget]:
        """The rows for the rating, the accuracy and the mates, cut from the bottom of `area`."""
        rows = [*self._rating(), *self._accuracy(runner), *self._mates()]
        boxes = [cut_bottom(area, ROW_HEIGHT, 5) for _ in rows]
        for box, row in zip(reversed(boxes), rows, strict=True):
            if row.action:
                yield Card(box, row.name, row.action, face=row.draw)
            else:
                yield FigureRow(box, row)

    def star_goals(self, area: Box) -> Iterator[Widget]:
        """What the stars are for, cut from the bottom of `area`."""
        if self._mission and self._place.mission_result:
            if news := self._place.mission_result.news:
                row = cut_bottom(area, 26, 2)
                yield Label(row, news, 16, theme.GOOD, bold=True, align="centre")
            rows = cut_bottom(area, 3 * STAR_GOAL_HEIGHT, 2)
            goal, *feats = self._mission.star_goals
            if not goal.met:  # they fell with the goal, and were not failed for themselves
                feats = [feat._replace(met=feat.met or None) for feat in feats]
            yield StarGoalList(inset(rows, 14, 0), [goal, *feats])
        elif self._ladder_stars is not None:
            note, colour = _NEXT_STAR[self._ladder_stars], theme.MUTED
            if self._place.new_stars:
                note, colour = _NEW_STARS[self._place.new_stars > 1], theme.GOLD
            yield Label(cut_bottom(area, 26, 2), note, theme.SMALL, colour, align="centre")

    def stars(self, box: Box) -> Widget:
        return self._stars.at(box)

    def _rating(self) -> Iterator[Figure]:
        setup = self._saved.setup
        is_settled = self.app.store.progress.value.rating_history.is_settled
        if self._rated:
            start, end = self._rated.before or 0, self._rated.after
            value = str(end - self._count.to_come)
            # The first guesses swing by hundreds, which says little about this game.
            if start and is_settled:
                value += f"  {end - start:+}".replace("-", "−")
            name = Phrase("Your rating") if is_settled else Phrase("Your rating, so far")
            colour = theme.GOOD if end > start else theme.TEXT
            yield Figure(name, value, colour, self._screen.way_to(To.RATING))
        elif self._unrated and setup.opponent.is_rated and not setup.stage:
            yield Figure(self._unrated.words)

    def _accuracy(self, runner: ReviewRunner | None) -> Iterator[Figure]:
        if not runner:
            return
        review, own_side = runner.review, self._saved.setup.own_side
        for side in [own_side] if own_side else Side:
            name: Words = Phrase("Accuracy")
            if not own_side:
                name = f"{name} · {SIDES[side]}"
            share, value = runner.report.accuracy[side], "–" if review.done else "…"
            if share is not None and review.complete:
                value = f"{share:.0f}%"
            elif share is not None and review.progress >= FIRST_PASS_SHARE:
                value = str(Phrase("about {share}%", share=round(share)))
            colour = theme.TEXT if review.complete else theme.MUTED
            yield Figure(name, value, colour, progress=1 if review.done else review.progress)

    def _mates(self) -> Iterator[Figure]:
        mates, given = self.app.store.progress.value.mates, mating_move(self._saved)
        if given and given.name in mates:
            value = Phrase("{shown} of {total}", shown=len(mates), total=len(Mate))
            colour, way = theme.TEXT, self._screen.way_to(To.NAMED_MATES)
            if mates[given.name].count == 1:
                value, colour = Phrase("{count} · new", count=value), theme.GOOD
            yield Figure(Phrase("Mates collected"), value, colour, way)
