"""A game's review: the graph of winning chances, the mistakes, and what was better."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.coach.review import Grade, MoveReview, Review
from game.engine.request import EngineError
from game.language import Phrase
from game.records import Record
from game.rules import Move, Side
from game.scenes.board_screen import CARD_HEIGHT, REPLY_SECONDS
from game.scenes.coaching import Coaching
from game.scenes.replay import RecordScreen
from game.scenes.retry import RetryScreen
from game.ui.board.marks import Mark, arrow
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_right, cut_top, inset
from game.ui.widgets.basic import Action, Button, ProgressBar, Widget, Words, button_row
from game.ui.widgets.cards import Message, MessageCard
from game.ui.widgets.graph import Graph

if TYPE_CHECKING:
    from game.scenes.director import Director

_GRADE_COLOURS = {
    Grade.INACCURACY: theme.MUTED,
    Grade.MISTAKE: theme.GOLD,
    Grade.BLUNDER: theme.BAD,
}
_REFUTATION_PLIES = 6


class ReviewScreen(RecordScreen):
    def __init__(
        self, go: "Director", record: Record, names: Mapping[Side, Words], side: Side, ply: int
    ) -> None:
        super().__init__(go, record, names, side, ply)
        self.coaching = Coaching(self.app)
        self.engine = self.coaching.analysts.chosen(self.app.settings)
        self.graph = Graph(self.go_to)
        self.begin()

    def begin(self) -> None:
        self.review = Review(self.engine, self.record().game)
        self.graph.chances = self.review.chances
        self.graph.badges = self.move_list.badges = {}
        self.follow_cursor()

    def update(self, seconds: float) -> None:
        self.coaching.update()
        try:
            changed = self.review.poll()
        except EngineError as error:
            changed = True
            self.app.tell(error.message)
        if changed:
            self.graph.badges = self.move_list.badges = {
                ply: (move.grade.symbol, _GRADE_COLOURS[move.grade])
                for ply, move in enumerate(self.review.moves)
                if move and move.grade
            }
            self._show_accuracy()
            self.app.redraw()

    def close(self) -> None:
        self.coaching.close()

    def follow_cursor(self) -> None:
        super().follow_cursor()
        self.coaching.clear()
        self.graph.ply = self.cursor.ply
        self._show_accuracy()

    def next_mistake(self) -> None:
        plies = [ply + 1 for ply in sorted(self.move_list.badges)]
        self.go_to(next((ply for ply in plies if ply > self.cursor.ply), plies[0]))

    def play_out(self, line: tuple[Move, ...], expected: list[Move]) -> None:
        """Play the refutation, unless the player has gone elsewhere meanwhile."""
        if line and self.cursor.game.moves == expected:
            self.play(line[0])
            self.later(REPLY_SECONDS * 1.5, partial(self.play_out, line[1:], [*expected, line[0]]))

    def retry(self) -> None:
        self.app.push(RetryScreen(self.go, self.engine, self.review, self.board.bottom))

    def marks(self) -> Iterator[Mark]:
        yield from super().marks()
        yield from self.coaching.marks()
        if (move := self._graded_move()) and move.better:
            yield arrow(move.better, theme.LEGAL)

    def shortcuts(self) -> Mapping[str, Action | None]:
        best = partial(self.coaching.hint, self.cursor.game, whole=True)
        can_ask = self.review.done and bool(self.board.legal)
        return {**super().shortcuts(), "ctrl+h": best if can_ask else None}

    def panel(self, area: Box) -> Iterator[Widget]:
        plates = list(self.place_plates(area, 72))
        lower, upper = (
            cut_bottom(area, BUTTON_HEIGHT - 6, 8),
            cut_bottom(area, BUTTON_HEIGHT - 6, 8),
        )
        yield from self._buttons(upper, lower)
        yield MessageCard(cut_bottom(area, CARD_HEIGHT - 8, 8), self.message(self._verdict()))
        yield self.graph.at(cut_top(area, 92, 8))
        yield from self.score_sheet(area)
        yield from plates

    def _buttons(self, upper: Box, lower: Box) -> Iterator[Widget]:
        if self.review.done and self.review.progress < 1:
            yield from button_row(upper, (Phrase("Start again"), self.begin))
        elif self.review.done:
            can_retry = self.review.mistakes(self.board.bottom)
            yield from button_row(
                upper,
                (Phrase("Next mistake"), self.next_mistake if self.move_list.badges else None),
                (Phrase("Retry mistakes"), self.retry if can_retry else None),
            )
        else:
            yield Button(cut_right(upper, 120), Phrase("Cancel"), self.review.cancel, size=16)
            yield ProgressBar(inset(upper, 4, 15), self.review.progress)
        first: tuple[Words, Action | None] = (Phrase("Best move"), self.shortcuts()["ctrl+h"])
        if self.cursor.tried:
            first = (Phrase("Return to the record"), self.return_to_record)
        elif (move := self._graded_move()) and move.refutation:
            line, here = move.refutation[:_REFUTATION_PLIES], list(self.cursor.game.moves)
            first = (Phrase("Show the refutation"), partial(self.play_out, line, here))
        back, flip = cut_right(lower, 100, 8), cut_right(lower, 46, 8)
        yield from button_row(lower, first)
        yield Button(flip, Phrase("Flip"), self.flip, icon="flip")
        yield Button(back, Phrase("Back"), self.back, size=16)

    def _graded_move(self) -> MoveReview | None:
        """The review of the move just shown, if it found fault."""
        on_record = self.cursor.ply and not self.cursor.tried
        move = self.review.moves[self.cursor.ply - 1] if on_record else None
        return move if move and move.grade else None

    def _verdict(self) -> Message:
        if advice := self.coaching.advice():
            return advice
        if self.cursor.tried:
            return self.off_the_record()
        if (move := self._graded_move()) and move.grade:
            title = Phrase("{grade}: the arrow shows a better move.", grade=move.grade.label)
            if move.harm:
                return Message(move.harm, title, _GRADE_COLOURS[move.grade])
            return Message(title, move.reason, _GRADE_COLOURS[move.grade])
        if (chance := self.review.chances[self.cursor.ply]) is None:
            if self.review.progress == 1:
                return Message(Phrase("The engine gave no score for this position."))
            waiting = Phrase("The coach is thinking…")
            return Message(Phrase("The review was stopped.") if self.review.done else waiting)
        red = round(100 * chance)
        return Message(
            Phrase("Chances: Red {red}%, Black {black}%", red=red, black=100 - red),
            Phrase("Click the graph to go to that point in the game."),
        )

    def _show_accuracy(self) -> None:
        for side, plate in self.plates.items():
            if (accuracy := self.review.accuracy(side)) is not None:
                plate.status = Phrase("Accuracy {share}%", share=round(accuracy))
