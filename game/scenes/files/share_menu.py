"""Sending the game or the position on show to the clipboard or to a file."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from game.language import Phrase, current
from game.profile.games.saved_game import UNNAMED, for_sharing, has_secrets
from game.records import Notation, Record, write_pgn
from game.records.trees.drawings import Drawing
from game.rules import Game
from game.scenes import keys
from game.scenes.board.controller import BoardController
from game.scenes.choices import NOTATIONS
from game.scenes.places import Answer, ToDiagram, ToSaveFile, ToSaveGame
from game.scenes.screen import Screen
from game.system.tasks import Steps
from game.ui.core.app import App
from game.ui.core.scene import Part, Shortcuts
from game.ui.widgets.text_input.clipboard import copy_to_clipboard


def copy(app: App, text: str) -> None:
    """Put `text` on the clipboard, and tell the player whether that worked."""
    if copy_to_clipboard(text):
        app.tell(Phrase("Copied to the clipboard."), passing=True)
    else:
        app.tell(Phrase("The clipboard is not available. Save to a file instead."))


class GameStepper(Protocol):
    """Whatever steps through a game, and so knows the position on the board."""

    @property
    def game(self) -> Game:
        """Up to the position on the board."""


class ShareMenu(Part):
    """The "Save or copy" dialog, and the keys that do the same."""

    def __init__(
        self,
        screen: Screen,
        board: BoardController,
        shown: GameStepper,
        record: Callable[[], Record],
    ) -> None:
        super().__init__(screen)
        self._screen = screen
        self._board = board
        self._shown = shown
        self._record = record

    def ask_how(self) -> None:
        text = Phrase("PGN holds the whole game. FEN holds the position on the board.")
        if has_secrets(self._record()):
            text = Phrase("Until the game is over, PGN and FEN hold only what you have seen.")
        self._screen.ask(
            Phrase("Save or copy"),
            text,
            (Phrase("Save PGN"), lambda: self._screen.go(ToSaveGame(self.shared_record()))),
            *self.for_the_clipboard(),
            *self.for_the_position(),
            (Phrase("Cancel"), None),
        )

    def for_the_clipboard(self) -> list[Answer]:
        """The answers that copy PGN: for programs, and in the player's notation for people."""
        answers: list[Answer] = [(Phrase("Copy PGN"), self.copy_pgn)]
        if (notation := self.app.formal_notation) is not Notation.ICCS:
            label = Phrase("Copy in {notation}", notation=NOTATIONS[notation])
            answers.append((label, partial(self.copy_pgn, notation)))
        return answers

    def for_the_position(self, drawings: Sequence[Drawing] = ()) -> list[Answer]:
        """The answers that save or copy the position alone."""
        way_to, game = self._screen.way_to, self._shown.game
        return [
            (Phrase("Save FEN"), way_to(ToSaveFile("position.fen", game.fen() + "\n"))),
            (Phrase("Copy FEN"), partial(copy, self.app, game.fen())),
            (Phrase("Diagram"), way_to(ToDiagram(game.position, self._board.bottom, drawings))),
        ]

    def shortcuts(self) -> Shortcuts:
        return {
            keys.SHARE: self.ask_how,
            keys.COPY: self.copy_pgn,
            keys.COPY_FEN: lambda: copy(self.app, self._shown.game.fen()),
        }

    def shared_record(self) -> Record:
        """The record as others should see it, with the player's name."""
        record = self._record()
        unnamed = UNNAMED in (record.tags.get("Red"), record.tags.get("Black"))  # as it is stored
        return for_sharing(record, self.app.settings.player_name if unnamed else "")

    def copy_pgn(self, notation: Notation = Notation.ICCS) -> None:
        def script() -> Steps[None]:
            write = partial(write_pgn, self.shared_record(), notation, current().traditional)
            copy(self.app, (yield from self.app.disk_task(write)))

        self.app.play(script())
