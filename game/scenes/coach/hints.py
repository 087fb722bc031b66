"""The coach beside the board: hints, and a second look at a beginner's move."""

from collections.abc import Iterator

from game.coach.adviser import Adviser, Advisers
from game.coach.aids import SafetyCheck
from game.coach.hints import Hint, HintSearch
from game.engine.request import EngineError
from game.language import Phrase
from game.profile.settings import Settings
from game.rules import Game, Move
from game.scenes.board.table import Table, from_note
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


class HintsAndWarnings(Part):
    """Everything it says is about one position, so `clear` it when the board changes."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._advisers = screen.context.advisers
        self._search: HintSearch | None = None
        self._hint: Hint | None = None
        self._earlier: Hint | None = None  # the last one given, whose mate the next counts down
        self._safety: SafetyCheck | None = None

    @property
    def adviser(self) -> Adviser:
        return chosen_adviser(self._advisers, self.app.settings)

    @property
    def doubts_move(self) -> bool:
        """True while the last move is being checked, and while a warning about it stands."""
        return self._safety is not None

    @property
    def shows_hint(self) -> bool:
        return self._hint is not None

    @property
    def warning(self) -> Message | None:
        note = self._safety and self._safety.warning
        return from_note(note, theme.DANGER) if note else None

    def hint(self, game: Game) -> None:
        self._search = self._search or HintSearch(self.adviser, game, self._earlier)

    def show_me(self, table: Table) -> None:
        """Play the hint's line, and come back."""
        if self._hint and (advice := self.advice()):
            table.demonstrate(self._hint.idea.line[:LONGEST_SHOWN], advice)

    def check(self, game_before: Game, move: Move) -> None:
        self.clear()
        self._safety = SafetyCheck(self._advisers.built_in(), game_before, move)

    def clear(self) -> None:
        for job in (self._search, self._safety):
            if job:
                job.cancel()
        self._search = self._hint = self._safety = None

    def close(self) -> None:
        self.clear()
        self._advisers.rest()

    def update(self, seconds: float) -> None:
        try:
            if self._search and not self._hint:
                self._hint = self._search.poll()
                if self._hint:
                    self._earlier = self._hint
                    self.app.redraw()
            if self._safety and not self._safety.done and self._safety.poll():
                self._safety = self._safety if self._safety.warning else None
                self.app.redraw()
        except EngineError as error:
            self.clear()
            self.app.tell(error.message)

    def advice(self) -> Message | None:
        if not self._hint:
            return THINKING if self._search else None
        position, move, idea = self._hint
        return Message(self.app.name_move(position, move), idea.words, theme.GOLD)

    def marks(self) -> Iterator[Mark]:
        if self._hint:
            yield from (Mark(Shape.RING, point, theme.ADVICE) for point in self._hint.idea.points)
            yield arrow(self._hint.move)
        if self._safety and self._safety.warning and self._safety.refutation:
            yield from (Mark(Shape.RING, point) for point in self._safety.warning.points)
            yield arrow(self._safety.refutation, theme.DANGER)
