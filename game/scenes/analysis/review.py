"""A game's review: the graph of winning chances, the mistakes, and what was better."""

from collections.abc import Iterator
from functools import partial

from game.coach.review import Grade, MoveReview, Review
from game.engine.request import EngineError
from game.language import Phrase
from game.match.cursor import Cursor
from game.rules import Side
from game.rules.moves import has_legal_move
from game.scenes import keys
from game.scenes.parts.board_pane import board_and_panel
from game.scenes.parts.coaching import Coaching
from game.scenes.parts.game_view import OFF_THE_RECORD, GameView
from game.scenes.parts.seats import plates_in_record
from game.scenes.parts.sharing import Sharing
from game.scenes.parts.table import CARD_HEIGHT
from game.scenes.places import ToRetry, ToReview
from game.scenes.screen import Screen, Shared
from game.ui.board.marks import Mark, arrow
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_right, cut_top, inset
from game.ui.widgets.basic import Action, Button, ProgressBar, Widget, Words, button_row
from game.ui.widgets.cards import Message
from game.ui.widgets.graph import Graph
from game.ui.widgets.plate import PlateState

_GRADE_COLOURS = {
    Grade.INACCURACY: theme.MUTED,
    Grade.MISTAKE: theme.GOLD,
    Grade.BLUNDER: theme.BAD,
}
_REFUTATION_PLIES = 6


class ReviewScreen(Screen):
    def __init__(self, shared: Shared, place: ToReview) -> None:
        super().__init__(shared)
        self.seats = place.seats
        self.cursor = Cursor(place.record.game, place.ply)
        self.coaching = Coaching(self)
        self.view = GameView(self, self.cursor, place.bottom, on_change=self.coaching.clear)
        self.table = self.view.table
        self.sharing = Sharing(self, self.cursor, lambda: place.record)
        self.graph = Graph(self.view.go_to)
        self.begin()

    def begin(self) -> None:
        self.coaching.clear()
        self.review = Review(self.coaching.adviser, self.cursor.record)
        self._accuracy: dict[Side, float | None] = {}  # too slow to work out for each frame

    def update(self, seconds: float) -> None:
        try:
            if self.review.poll():
                self._read_accuracy()
                self.app.redraw()
        except EngineError as error:
            self._read_accuracy()
            self.app.tell(error.message)

    def close(self) -> None:
        self.review.cancel()
        super().close()

    def next_mistake(self) -> None:
        plies = [ply + 1 for ply in self.review.graded()]
        self.view.go_to(next((ply for ply in plies if ply > self.cursor.ply), plies[0]))

    def shortcuts(self) -> Shortcuts:
        best = partial(self.coaching.hint, self.cursor.game, whole=True)
        can_ask = self.review.done and has_legal_move(self.table.position)
        return {keys.HINT: best if can_ask else None}

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        yield self.table.at(board, self._marks())
        plates = self.view.plates(area, self._plates(), 72)
        lower = cut_bottom(area, BUTTON_HEIGHT - 6, 8)
        yield from self._buttons(cut_bottom(area, BUTTON_HEIGHT - 6, 8), lower)
        yield self.table.card(cut_bottom(area, CARD_HEIGHT - 8, 8), self._verdict())
        graded = self.review.graded().items()
        badges = {ply: (grade.symbol, _GRADE_COLOURS[grade]) for ply, grade in graded}
        graph = self.graph.showing(self.review.chances, badges, self.cursor.ply)
        yield graph.at(cut_top(area, 92, 8))
        yield from self.view.score_sheet(area, self.sharing.ask_how, badges)
        yield from plates

    def _read_accuracy(self) -> None:
        self._accuracy = {side: self.review.accuracy(side) for side in Side}

    def _marks(self) -> Iterator[Mark]:
        yield from self.coaching.marks()
        if (move := self._graded_move()) and move.better:
            yield arrow(move.better, theme.LEGAL)

    def _plates(self) -> dict[Side, PlateState]:
        plates = plates_in_record(self.seats, self.table.position.turn)
        for side, accuracy in self._accuracy.items():
            if accuracy is not None:
                status = Phrase("Accuracy {share}%", share=round(accuracy))
                plates[side] = plates[side]._replace(status=status)
        return plates

    def _buttons(self, upper: Box, lower: Box) -> Iterator[Widget]:
        if self.review.done and self.review.progress < 1:
            yield from button_row(upper, (Phrase("Start again"), self.begin))
        elif self.review.done:
            side = self.table.board.bottom
            retry = self.way_to(ToRetry(self.review, side)) if self.review.mistakes(side) else None
            yield from button_row(
                upper,
                (Phrase("Next mistake"), self.next_mistake if self.review.graded() else None),
                (Phrase("Retry mistakes"), retry),
            )
        else:
            yield Button(cut_right(upper, 120), Phrase("Cancel"), self.review.cancel, size=16)
            yield ProgressBar(inset(upper, 4, 15), self.review.progress)
        first: tuple[Words, Action | None] = (Phrase("Best move"), self.shortcuts()[keys.HINT])
        if self.cursor.tried:
            first = (Phrase("Return to the record"), self.view.return_to_record)
        elif (move := self._graded_move()) and move.refutation:
            line = move.refutation[:_REFUTATION_PLIES]
            first = (Phrase("Show the refutation"), partial(self.view.play_out, line))
        back, flip = cut_right(lower, 100, 8), cut_right(lower, 46, 8)
        yield from button_row(lower, first)
        yield Button(flip, Phrase("Flip"), self.table.board.flip, icon="flip")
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
            return OFF_THE_RECORD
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
