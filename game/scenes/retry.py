"""Each mistake set up again, until the player finds a good move."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from game.bot import Engine
from game.coach.review import Retry, Review
from game.engine.request import EngineError
from game.language import Phrase
from game.rules import Move, Side
from game.scenes.board_screen import CARD_HEIGHT
from game.scenes.exercise import Exercise, task_card
from game.ui.board.marks import Mark, arrow
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom
from game.ui.widgets.basic import Action, Button, Widget, button_row
from game.ui.widgets.cards import Message, MessageCard

if TYPE_CHECKING:
    from game.scenes.director import Director


class RetryScreen(Exercise):
    def __init__(self, go: "Director", engine: Engine, review: Review, side: Side) -> None:
        self.engine, self.review, self.plies = engine, review, review.mistakes(side)
        super().__init__(go, review.game.positions[self.plies[0]])
        self._begin(0)

    def _begin(self, index: int) -> None:
        self.index = index
        self.retry = Retry(self.engine, self.review, self.plies[index])
        self.found = False
        self._tried: Move | None = None
        self.set_up(self.retry.game.position)

    def play(self, move: Move) -> None:
        self._tried = move
        self.board.movable = set()
        self.retry.attempt(move)
        self.show(self.board.position.after(move), move)
        self.remark(Message(Phrase("The coach is thinking…"), None, theme.GOLD))

    def update(self, seconds: float) -> None:
        try:
            good = self.retry.poll() if self._tried else None
        except EngineError as error:
            self.app.tell(error.message)
            self._begin(self.index)
            return
        if self._tried is None or good is None:
            return
        start, tried, self._tried, self.found = self.retry.game.position, self._tried, None, good
        if good:
            self.app.audio.play("correct")
            self.remark(Message(Phrase("Yes, that is a good move."), None, theme.GOOD))
        else:
            self.board.movable = {start.turn}
            why = Message(Phrase("There is something better."), Phrase("Try again."), theme.DANGER)
            self.show_wrong(start, list(filter(None, (tried, self.retry.refutation))), why)

    def advance(self) -> None:
        self.retry.cancel()
        if self.index + 1 < len(self.plies):
            self._begin(self.index + 1)
        else:
            self.back()

    def hint(self) -> None:
        self.settle()
        self.give_hint(self.retry.better)

    def close(self) -> None:
        self.retry.cancel()

    def shortcuts(self) -> Mapping[str, Action | None]:
        return {
            **super().shortcuts(),
            "ctrl+h": self.hint if self.board.movable else None,
        }

    def marks(self) -> Iterator[Mark]:
        yield from super().marks()
        if self.board.position == self.retry.game.position:
            yield arrow(self.review.game.moves[self.plies[self.index]], theme.DANGER)

    def panel(self, area: Box) -> Iterator[Widget]:
        yield from self.header(area, Phrase("Retry mistakes"), theme.LARGE)
        main, row = cut_bottom(area, 56), cut_bottom(area, BUTTON_HEIGHT)
        usual = Message(Phrase("{side} to move.", side=self.retry.game.position.turn))
        yield MessageCard(cut_bottom(area, CARD_HEIGHT), self.message(usual))
        place = Phrase("{shown} of {total}", shown=self.index + 1, total=len(self.plies))
        task = Phrase("The red arrow is the move that was played. Find a better one.")
        yield from task_card(area, place, task, (self.index + self.found) / len(self.plies))
        yield from button_row(row, (Phrase("Hint"), self.shortcuts()["ctrl+h"]))
        last = self.index + 1 == len(self.plies)
        label = Phrase("Skip") if not self.found else Phrase("Done") if last else Phrase("Next")
        yield Button(main, label, self.advance, primary=self.found)
