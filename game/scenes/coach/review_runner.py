"""A review under way: its comments, its report, and what is to be learned from it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.coach.adviser import Adviser
from game.coach.exercises.past_mistake import PastMistake
from game.coach.exercises.second_try import SecondTry
from game.coach.review.analysis import DEEPER, MOST_EFFORT, Review
from game.coach.review.comments import Commentary
from game.coach.review.grades import Grade
from game.coach.review.jieqi import review_of
from game.coach.review.report import Report
from game.coach.review.turning_point import loser_of
from game.coach.review.weakness import BasicSkill, Subject, to_learn_from, weaknesses
from game.engine.request import EngineError
from game.profile.games.saved_game import Summary, own_setup
from game.profile.revisits import remember_blunders
from game.records import Record
from game.rules import Side
from game.scenes.coach.kept_reviews import keep_review, read_review
from game.scenes.places import To, ToLesson, ToPractice, ToRetry
from game.scenes.screen import Screen
from game.system.tasks import SlicedTask
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.tween import Tween
from game.ui.widgets.widget import Action


class StudySuggestion(NamedTuple):
    """A lesson or a practice that fits the player's mistakes."""

    place: To | ToLesson | ToPractice
    moves: int  # how many it fits


class ReviewRunner(Part):
    """Runs a review while its screen is in view, and keeps the report and comments up with it.

    A finished review is kept, and is shown in place of any that is unfinished or less deep.
    """

    def __init__(
        self, screen: Screen, record: Record, shown: Callable[[], int], side: Side
    ) -> None:
        """`shown` gives the plies on the board. `side` is for a record of other people."""
        super().__init__(screen)
        self._advisers, self._go = screen.context.advisers, screen.go
        self.record = record
        setup = own_setup(record)
        self.player = setup.side if setup else None
        self._given_plies = len(setup.given_moves) if setup else 0  # which the player never chose
        summary = Summary.of(record)
        self._shares_a_screen = bool(summary and summary.setup.opponent.is_person)
        self.side = self.player or side
        self._plies_shown = shown
        self._loser = loser_of(record)
        self._reviewing, self._commenting = ScriptPlayer(screen), ScriptPlayer(screen)
        self._deepening, self._reading = ScriptPlayer(screen), ScriptPlayer(screen)
        self._deeper: Review | None = None

    def begin(self, adviser: Adviser, after: Tween | None = None) -> None:
        """Show the kept review, or else start one, at once or `after` a motion has ended."""
        self.follow(review_of(adviser, self.record.game, 1, self._shares_a_screen), after)
        self._is_its_own = True

    def follow(self, review: Review, after: Tween | None = None) -> None:
        """Take up a review that another screen has begun, and that outlives this one."""
        self._show(review)
        self._reviewing.play(self._await_review(review, after))

    @property
    def under_way(self) -> Review | None:
        """The review that is being worked on: the one shown, or a deeper one that is to follow."""
        return next((each for each in (self.review, self._deeper) if each and not each.done), None)

    def deepen(self, adviser: Adviser) -> None:
        """Review again with more time. The present review stays until that one is complete."""
        effort = max(self.review.effort, min(self.review.effort * DEEPER, MOST_EFFORT))
        self._deeper = review_of(adviser, self.record.game, effort, self._shares_a_screen)
        self._deepening.play(self._await_deeper(self._deeper))

    def notice_return(self) -> None:
        """The screen that covered this one may have finished a review, or a deeper one."""
        self._reading.play(self._show_kept())

    def choose(self, side: Side) -> None:
        """Make the summary about `side`."""
        self.side = side

    def way_to_retry(self, side: Side) -> Action | None:
        """The action of "Retry mistakes", once the review is complete and has found some."""

        def retry() -> None:
            mistakes = (PastMistake.from_review(review, ply) for ply in review.mistakes(side))
            self._go(ToRetry([SecondTry(review.adviser, each) for each in mistakes]))

        review = self.review
        return retry if review.complete and self.report.mistakes(side) else None

    def update(self, seconds: float) -> None:
        if self.review.progress != self._progress:
            self._update_report()
        if self._deepening.playing:  # for its progress bar
            self.app.redraw()
        if self._commenting.playing:
            return
        if (ply := self.commentary.first_missing(self._wanted())) is not None:
            self._commenting.play(self._comment_on(ply))
        elif self.review.complete and self.side not in self.suggestions:
            self._choose_suggestion()

    def stop(self) -> None:
        """Stop the work, and cancel the review unless it is another screen's."""
        for player in (self._reviewing, self._commenting, self._deepening, self._reading):
            player.cancel()
        if self._deeper:
            self._deeper.task.cancel()
        if self._is_its_own:
            self.review.task.cancel()

    def close(self) -> None:
        self.stop()
        self._advisers.rest()

    def _show(self, review: Review) -> None:
        self.review, self._is_its_own = review, False
        self.commentary = Commentary(review)
        # A side is missing from these until its suggestion is known.
        self.suggestions: dict[Side, StudySuggestion | None] = {}
        self._update_report()
        self._commenting.cancel()

    def _show_kept(self) -> Script:
        adviser, game = self.review.adviser, self.review.game
        read = partial(read_review, self.app.store, adviser, game, self._shares_a_screen)
        kept = yield from self.app.disk_task(read)
        if kept and (not self.review.complete or kept.effort > self.review.effort):
            if self._is_its_own:
                self.review.task.cancel()
            self._show(kept)

    def _await_review(self, review: Review, after: Tween | None) -> Script:
        yield from self._show_kept()
        if review is self.review:
            yield after or 0
            yield review.task
            self._update_report()
            self._conclude(review)

    def _await_deeper(self, review: Review) -> Script:
        yield review.task
        if review.complete:
            self._show(review)
        self._conclude(review)

    def _conclude(self, review: Review) -> None:
        """Keep a review that has ended, or say why it failed."""
        if review.task.cancelled() or review.is_reported:
            return
        review.is_reported = True
        try:
            review.task.result()
        except EngineError as error:
            self.app.tell(error.message)
        else:
            keep_review(self.app.store, review, review.adviser is self._advisers.built_in())
            self._remember_blunders()

    def _comment_on(self, ply: int) -> Script:
        yield from SlicedTask(self.commentary.write(ply))

    def _update_report(self) -> None:
        self._progress = self.review.progress
        self.report = Report.of(self.review, self._loser)
        self._losses = {side: to_learn_from(self.review, side) for side in Side}
        self.app.redraw()

    def _wanted(self) -> list[int]:
        """The plies to comment on: the one shown, its neighbours, and those of the summary."""
        shown, review = self._plies_shown() - 1, self.review
        plies = [ply for ply in (shown, shown + 1, shown - 1) if 0 <= ply < len(review.moves)]
        if review.complete:
            plies += [*review.finds.values(), *self._losses[self.side]]
        return plies

    def _choose_suggestion(self) -> None:
        # The lessons and puzzles that it leads to are Xiangqi's.
        losses = {} if self.review.game.rules.is_jieqi else self._losses[self.side]
        comments = {ply: said for ply in losses if (said := self.commentary.on(ply))}
        if len(comments) == len(losses):
            found = weaknesses(self.review.game, losses, comments)
            ways = (StudySuggestion(_place_to_study(it), len(plies)) for it, plies in found)
            self.suggestions[self.side] = next(ways, None)
            self.app.redraw()

    def _remember_blunders(self) -> None:
        moves = self.review.moves_of(self.player) if self.player else {}
        game, progress = self.review.game, self.app.store.progress
        blunders = [
            (move.loss, ply, move.better)
            for ply, move in moves.items()
            if move.grade is Grade.BLUNDER and move.better and ply >= self._given_plies
        ]
        worst_first = {ply: better for _, ply, better in sorted(blunders, reverse=True)}
        remember_blunders(progress, game, worst_first)


def _place_to_study(subject: Subject) -> To | ToLesson | ToPractice:
    if subject is BasicSkill.ENDINGS:
        return To.ENDGAMES
    if isinstance(subject, BasicSkill):
        return ToLesson(subject.value)
    return ToPractice(subject)
