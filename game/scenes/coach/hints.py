"""The coach's hints beside a board, and the choice of the engine that gives them."""

from collections.abc import Callable, Iterator, Sequence

from game.coach.adviser import Adviser
from game.coach.hints import Hint, find_hint
from game.engine.request import EngineError
from game.language import Phrase
from game.rules import Game, Move
from game.rules.ruleset import STANDARD
from game.scenes.board.controller import BoardController
from game.scenes.screen import Screen, ScreenContext
from game.system.tasks import SlicedTask
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.widgets.text_cards import Message

THINKING = Message(Phrase("The coach is thinking…"), None, theme.GOLD)
LONGEST_SHOWN = 15  # plies


def chosen_adviser(context: ScreenContext, game: Game) -> Adviser:
    """The adviser that the settings choose for hints, review and live analysis of `game`.

    Under changed rules it is always the bot, since no other engine knows them.
    """
    advisers, settings = context.advisers, context.app.settings
    if settings.engine_path and settings.engine_analyses and game.rules == STANDARD:
        return advisers.external(settings.engine_path, settings.options_of(settings.engine_path))
    return advisers.built_in()


class Hints(Part):
    """Looks for a hint and shows it. A hint is about one position, so `clear` it at a change."""

    def __init__(self, screen: Screen, on_hint: Callable[[], object] = lambda: None) -> None:
        """`on_hint` is called as a hint is shown, and so not for a search that fails."""
        super().__init__(screen)
        self._context = screen.context
        self._on_hint = on_hint
        self._searching = ScriptPlayer(screen)
        self._hint: Hint | None = None
        self._earlier: Hint | None = None  # the last one given, whose mate the next counts down

    @property
    def shows_hint(self) -> bool:
        return self._hint is not None

    def hint(self, game: Game, among: Sequence[Move] = ()) -> None:
        """Start looking for a hint, `among` any moves given, unless one is on its way or shown."""
        if not self._searching.playing and not self._hint:
            self._searching.play(self._search(game.copy(), among))

    def show_me(self, board: BoardController) -> None:
        """Play the hint's line, and come back."""
        if self._hint and (advice := self.advice()):
            board.demonstrate(self._hint.idea.line[:LONGEST_SHOWN], advice)

    def clear(self) -> None:
        self._searching.cancel()
        self._hint = None

    def close(self) -> None:
        self._context.advisers.rest()

    def advice(self) -> Message | None:
        """The message for the card: the hint, or that one is on its way."""
        if not self._hint:
            return THINKING if self._searching.playing else None
        position, move, idea = self._hint
        return Message(self.app.name_move(position, move), idea.words, theme.GOLD)

    def marks(self) -> Iterator[Mark]:
        if self._hint:
            yield from (Mark(Shape.RING, point, theme.ADVICE) for point in self._hint.idea.points)
            yield arrow(self._hint.move)

    def _search(self, game: Game, among: Sequence[Move]) -> Script:
        adviser = chosen_adviser(self._context, game)
        try:
            self._hint = yield from SlicedTask(find_hint(adviser, game, self._earlier, among))
        except EngineError as error:
            self.app.tell(error.message)
        else:
            self._earlier = self._hint
            self._on_hint()
