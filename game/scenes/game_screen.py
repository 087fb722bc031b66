"""A board screen that shows a whole game: name plates, a score sheet, and a place in it."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.language import Phrase, current
from game.match.cursor import Cursor
from game.openings.names import opening_name
from game.records import Notation, Record
from game.rules import Game, Side
from game.rules.history import MOVE_LIMIT
from game.scenes import sharing
from game.scenes.board_screen import BoardScreen
from game.scenes.names import NOTATIONS
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_bottom, cut_top, inset
from game.ui.widgets.basic import Action, Button, Label, Widget, Words
from game.ui.widgets.move_list import MoveList
from game.ui.widgets.plate import Plate

if TYPE_CHECKING:
    from game.scenes.director import Director


class GameScreen(BoardScreen):
    def __init__(
        self, go: "Director", game: Game, names: Mapping[Side, Words], bottom: Side, ply: int
    ) -> None:
        self.cursor = Cursor(game, ply)
        super().__init__(go, self.cursor.game.position)
        self.names = names
        self.board.flipped = bottom is Side.BLACK
        self.plates = {s: Plate(self.app.timeline, s, names[s], self.cursor.game) for s in Side}
        self.move_list = MoveList(game, self.go_to)
        self._caption: Words = ""

    def record(self) -> Record:
        """What is saved or copied."""
        raise NotImplementedError

    def follow_cursor(self) -> None:
        game = self.cursor.game
        landing = self.show(game.position, game.moves[-1] if game.moves else None)
        for plate in self.plates.values():
            plate.show(game, landing)
        self._caption = opening_name(game) or ""
        if (quiet := game.quiet_plies()) > MOVE_LIMIT / 2:
            self._caption = Phrase(
                "No capture: {count} of {limit}, then a draw", count=quiet, limit=MOVE_LIMIT
            )

    def go_to(self, ply: int) -> None:
        self.cursor.go_to(ply)
        self.follow_cursor()

    def step_back(self) -> None:
        self.cursor.back()
        self.follow_cursor()

    def step_forward(self) -> None:
        self.cursor.forward()
        self.follow_cursor()

    def go_to_end(self) -> None:
        self.go_to(len(self.cursor.record.moves))

    def share(self) -> None:
        sharing.ask_how(self.go, self.record(), self.cursor.game.fen())

    def shortcuts(self) -> Mapping[str, Action | None]:
        keys: dict[str, Action | None] = {
            **super().shortcuts(),
            "home": partial(self.go_to, 0),
            "end": self.go_to_end,
            "ctrl+s": self.share,
            "ctrl+c": lambda: sharing.copy_game(self.app, self.record()),
            "ctrl+shift+c": lambda: sharing.copy(self.app, self.cursor.game.fen()),
            "left": self.step_back,
            "right": self.step_forward,
        }
        if self.focus is None or self.focus is self.move_list:
            keys["up"] = lambda: self.go_to(self.cursor.ply - 2)
            keys["down"] = lambda: self.go_to(self.cursor.ply + 2)
        return keys

    def place_plates(self, area: Box, height: float = 82) -> Iterator[Widget]:
        """Cut a plate from each end of `area`, beside its own side of the board."""
        bottom = self.board.bottom
        yield self.plates[bottom.opponent].at(cut_top(area, height))
        yield self.plates[bottom].at(cut_bottom(area, height))
        self.board.plates = {
            side: (plate.box.right - 30, plate.box.centery + 16)
            for side, plate in self.plates.items()
        }

    def score_sheet(self, area: Box) -> Iterator[Widget]:
        """Fill `area` with the move list and the buttons that step through it."""
        first, back, forward, last, notation, share = columns(
            cut_bottom(area, 36, 6), [1, 1, 1, 1, 1.7, 1], 6
        )
        if self._caption:
            yield Label(inset(cut_top(area, 20, 6), 6, 0), self._caption, theme.SMALL, theme.GOLD)
        self.move_list.notation = self.app.notation
        self.move_list.traditional = current().traditional
        self.move_list.follow(self.cursor.ply)
        yield self.move_list.at(area)
        yield Button(first, Phrase("First move"), partial(self.go_to, 0), icon="first")
        yield Button(back, Phrase("Previous move"), self.step_back, icon="previous")
        yield Button(forward, Phrase("Next move"), self.step_forward, icon="next")
        yield Button(last, Phrase("Last move"), self.go_to_end, icon="last")
        yield Button(notation, NOTATIONS[self.app.notation], self._next_notation, size=theme.SMALL)
        yield Button(share, Phrase("Save or copy"), self.share, icon="download")

    def _next_notation(self) -> None:
        usable = [notation for notation in Notation if self.app.can_write(notation)]
        following = usable[(usable.index(self.app.notation) + 1) % len(usable)]
        self.app.change_settings(notation=following.value)
