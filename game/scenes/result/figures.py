"""The figures of a finished game: the rating, the accuracy and a collected mate."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.coach.ideas.mate_names import Mate
from game.coach.review.analysis import FIRST_PASS_SHARE
from game.language import Phrase
from game.match.result import MatchResult
from game.profile.games.scoring import mating_move, why_unrated
from game.rules import Side
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.exercises.rewards import CountUp
from game.scenes.places import To, ToRating
from game.scenes.screen import Screen
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_right, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Card
from game.ui.widgets.widget import Action, Painted, Widget, Words

ROW, TALL_ROW = 38, 60  # heights; a tall row has its name above its value


@dataclass
class Figure:
    """A named number in a row of its own, which leads to the page that tells more."""

    name: Words
    value: Words = ""
    colour: Colour = theme.GOLD
    action: Action | None = None
    link: Words = ""  # names the page, where the figure's own name does not
    progress: float = 1  # of the work behind it

    def at(self, box: Box) -> Widget:
        if self.action:
            return Card(box, self.link or self.name, self.action, face=self._draw)
        return Painted(box, self._draw_note)

    def _draw(self, canvas: Canvas, box: Box) -> None:
        if self.progress < 1:
            bar = Box(box.x + 10, box.y + 3, (box.w - 20) * self.progress, 2)
            canvas.fill(bar, theme.GOLD)
        inner, name, value = inset(box, 14, 3), str(self.name), str(self.value)
        canvas.icon("next", cut_right(inner, 10, 8).center, 13, theme.MUTED)
        if is_tall := box.h >= TALL_ROW and bool(name):
            canvas.text(name, cut_top(inner, 22, 0), theme.SMALL, theme.MUTED)
        if self.link:
            room = Box(inner.midtop, (inner.w / 2, inner.h))
            cut_right(inner, canvas.text(str(self.link), room, 16, bold=True, align="right"), 14)
        if is_tall:
            canvas.heading(value, inner, 26, self.colour)
        else:
            room = cut_right(inner.copy(), inner.w * 0.55)
            cut_right(inner, canvas.heading(value, room, 21, self.colour, "right"), 8)
            canvas.text(name, inner, theme.SMALL, theme.MUTED)

    def _draw_note(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, radius=10)
        canvas.centred_paragraph(str(self.name), inset(box, 14, 2), theme.SMALL, theme.MUTED)


class Figures:
    """Makes the figures, and counts the rating to its new value after `delay`."""

    def __init__(self, screen: Screen, result: MatchResult, delay: float) -> None:
        self.app, self._screen = screen.app, screen
        self._result, self._saved = result, result.saved
        self._unrated = why_unrated(result.saved)
        standing = self.app.store.progress.value.standing(result.saved.setup.rules)
        games, self._is_settled = standing.rating_history.games, standing.rating_history.is_settled
        self._rated = rated = games[-1] if games and not self._unrated else None
        gain = 0
        if rated and (rated.before or result.is_victory):  # a first rating is no gain by itself
            gain = rated.after - (rated.before or 0)
        self._is_a_gain = gain > 0 and not result.is_defeat
        self._count = CountUp(screen)
        self.counting = self._count.start(gain, delay)

    def listed(self, runner: ReviewRunner | None, open_review: Action) -> list[Figure]:
        """A skirmish has neither a rating nor a review."""
        if self._saved.setup.is_skirmish:
            return [*self._mates()]
        return [*self._rating(), *self._mates(), self._accuracy(runner, open_review)]

    def _rating(self) -> Iterator[Figure]:
        setup, is_settled = self._saved.setup, self._is_settled
        if self._rated:
            start, end = self._rated.before or 0, self._rated.after
            value = str(end - self._count.to_come)
            # The first guesses swing by hundreds, which says little about this game.
            if start and is_settled:
                value += f"  {end - start:+}".replace("-", "−")
            name = Phrase("Your rating") if is_settled else Phrase("Your rating, so far")
            if setup.rules.is_jieqi:
                name = Phrase("Jieqi rating") if is_settled else Phrase("Jieqi rating, so far")
            colour = theme.GOOD if self._is_a_gain else theme.TEXT
            yield Figure(name, value, colour, self._screen.way_to(ToRating(setup.rules)))
        elif self._unrated and setup.opponent.is_rated and not setup.stage:
            yield Figure(self._unrated.words)

    def _accuracy(self, runner: ReviewRunner | None, open_review: Action) -> Figure:
        figure = Figure(Phrase("Accuracy"), "–", theme.MUTED, open_review, Phrase("Review"))
        if not runner:
            return figure
        review, own_side = runner.review, self._saved.setup.own_side
        shares = [runner.report.accuracy[side] for side in ([own_side] if own_side else Side)]
        if not own_side:
            figure.name = Phrase("Accuracy: Red, Black")
        if review.complete:
            figure.value = " · ".join("–" if share is None else f"{share:.0f}%" for share in shares)
            figure.colour = theme.TEXT
        elif own_side and shares[0] is not None and review.progress >= FIRST_PASS_SHARE:
            figure.value = Phrase("about {share}%", share=round(shares[0]))
        elif not review.done:
            figure.value = "…"
        figure.progress = 1 if review.done else review.progress
        return figure

    def _mates(self) -> Iterator[Figure]:
        mates, given = self.app.store.progress.value.mates, mating_move(self._saved)
        if given and given.name in mates:
            value = Phrase("{shown} of {total}", shown=len(mates), total=len(Mate))
            colour, way = theme.TEXT, self._screen.way_to(To.NAMED_MATES)
            if mates[given.name].count == 1:
                value, colour = Phrase("{count} · new", count=value), theme.GOOD
            yield Figure(Phrase("Mates collected"), value, colour, way)
