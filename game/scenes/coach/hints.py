"""The coach's hints beside a board, and the choice of the engine that gives them."""

from collections.abc import Callable, Iterator

from game.coach.adviser import Adviser, Advisers
from game.coach.hints import Hint, HintSearch
from game.engine.request import EngineError
from game.language import Phrase
from game.profile.settings import Settings
from game.rules import Game
from game.scenes.board.controller import BoardController
from game.scenes.screen import Screen
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.core.scene import Part
from game.ui.draw import theme
from game.ui.widgets.cards import Message

THINKING = Message(Phrase("The coach is thinking…"), None, theme.GOLD)
LONGEST_SHOWN = 15  # plies


def chosen_adviser(advisers: Advisers, settings: Settings) -> Adviser:
    """The one for hints, review and live analysis."""
    if settings.engine_path and settings.engine_analyses:
        return advisers.external(settings.engine_path, settings.options_of(settings.engine_path))
    return advisers.built_in()


class Hints(Part):
    """Looks for a hint and shows it. A hint is about one position, so `clear` it at a change."""

    def __init__(self, screen: Screen, on_hint: Callable[[], object] = lambda: None) -> None:
        """`on_hint` is called as a hint is shown, and so not for a search that fails."""
        super().__init__(screen)
        self._advisers = screen.context.advisers
        self._on_hint = on_hint
        self._search: HintSearch | None = None
        self._hint: Hint | None = None
        self._earlier: Hint | None = None  # the last one given, whose mate the next counts down

    @property
    def adviser(self) -> Adviser:
        return chosen_adviser(self._advisers, self.app.settings)

    @property
    def shows_hint(self) -> bool:
        return self._hint is not None

    def hint(self, game: Game) -> None:
        self._search = self._search or HintSearch(self.adviser, game, self._earlier)

    def show_me(self, board: BoardController) -> None:
        """Play the hint's line, and come back."""
        if self._hint and (advice := self.advice()):
            board.demonstrate(self._hint.idea.line[:LONGEST_SHOWN], advice)

    def clear(self) -> None:
        if self._search:
            self._search.cancel()
        self._search = self._hint = None

    def close(self) -> None:
        self.clear()
        self._advisers.rest()

    def update(self, seconds: float) -> None:
        if not self._search or self._hint:
            return
        try:
            self._hint = self._search.poll()
        except EngineError as error:
            self.clear()
            self.app.tell(error.message)
        if self._hint:
            self._earlier = self._hint
            self._on_hint()
            self.app.redraw()

    def advice(self) -> Message | None:
        if not self._hint:
            return THINKING if self._search else None
        position, move, idea = self._hint
        return Message(self.app.name_move(position, move), idea.words, theme.GOLD)

    def marks(self) -> Iterator[Mark]:
        if self._hint:
            yield from (Mark(Shape.RING, point, theme.ADVICE) for point in self._hint.idea.points)
            yield arrow(self._hint.move)
