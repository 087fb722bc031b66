"""Stepping from one game of a book to the next, without going back to its list."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.language import Phrase
from game.records import RecordError
from game.scenes import keys
from game.scenes.board.controller import BoardController
from game.scenes.book_games import read_game_at
from game.scenes.places import BookCursor
from game.scenes.screen import Screen
from game.ui.core.scene import Part, Shortcuts
from game.ui.core.scripts import Script
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_left, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Action, Label, Panel, Widget

_HEIGHT = 32


class GameStepper(Part):
    """The game's place among those that a book's list shows, with a button on either side."""

    def __init__(
        self,
        screen: Screen,
        board: BoardController,
        place: BookCursor | None,
        shows_tools: Callable[[], bool],
    ) -> None:
        super().__init__(screen)
        self._screen, self._board, self._shows_tools = screen, board, shows_tools
        self._place = place if place and len(place.games) > 1 else None

    def shortcuts(self) -> Shortcuts:
        return {keys.PREVIOUS_GAME: self._way(-1), keys.NEXT_GAME: self._way(1)}

    def widgets(self, area: Box) -> Iterator[Widget]:
        """Cut from the top of `area`, if the game is one of several."""
        if not (place := self._place):
            return
        row = cut_top(area, _HEIGHT, 8)
        yield Button(cut_left(row, 44, 6), Phrase("Previous game"), self._way(-1), icon="previous")
        yield Button(cut_right(row, 44, 6), Phrase("Next game"), self._way(1), icon="next")
        yield Panel(row, radius=8)
        count = Phrase("Game {number} of {total}", number=place.at + 1, total=len(place.games))
        yield Label(inset(row, 6, 0), count, theme.SMALL, theme.MUTED, align="centre")

    def _way(self, step: int) -> Action | None:
        if (place := self._place) and 0 <= place.at + step < len(place.games):
            return partial(self._begin, place, step)
        return None

    def _begin(self, place: BookCursor, step: int) -> None:
        self._screen.request.play(self._step(place, step))

    def _step(self, place: BookCursor, step: int) -> Script:
        """A game that cannot be read is passed over, with a word on why."""
        for at in range(place.at + step, len(place.games) if step > 0 else -1, step):
            try:
                replay = yield from read_game_at(self.app, replace(place, at=at))
            except RecordError as error:
                why = Phrase(
                    "Cannot read {name}: {cause}", name=place.book.title, cause=error.message
                )
                self.app.tell(why, passing=True)
            else:
                place.at, study = at, replay.study or self._shows_tools()
                replay = replay._replace(book=place, bottom=self._board.bottom, study=study)
                self._screen.give_way_to(replay)
                return
