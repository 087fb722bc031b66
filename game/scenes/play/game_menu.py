"""What lies a level below the board in a match: More, resigning and a draw."""

from dataclasses import replace
from functools import partial

from game.language import Phrase
from game.match.match import Match
from game.rules import Side
from game.scenes.board.game_view import GameView
from game.scenes.files.share_menu import ShareMenu
from game.scenes.places import Answer, To
from game.scenes.screen import Screen
from game.scenes.seats import face_of
from game.ui.draw import theme
from game.ui.widgets.cards import Message

_STAY = (Phrase("Keep playing"), None)


class GameMenu:
    def __init__(self, screen: Screen, match: Match, view: GameView, share_menu: ShareMenu) -> None:
        self._screen, self._match, self._view, self._share_menu = screen, match, view, share_menu

    def open(self) -> None:
        screen = self._screen
        screen.focus = None  # the keys go back to the board
        answers: list[Answer] = [
            (Phrase("Flip"), self._view.table.board.flip),
            (Phrase("Save or copy"), self._share_menu.ask_how),
            (Phrase("Offer draw"), self.offer_draw),
            (Phrase("Resign"), self.resign),
            (Phrase("Reference"), screen.way_to(To.REFERENCE)),
            _STAY,
        ]
        if face_of(self._match.setup.opponent):  # with no face, the moves are always shown
            shown = screen.app.settings.show_moves
            label = Phrase("Hide the moves") if shown else Phrase("Show the moves")
            answers.insert(0, (label, self._toggle_moves))
        screen.ask(Phrase("More"), self._view.caption, *answers)

    def resign(self) -> None:
        match = self._match
        if match.bot:
            text = Phrase("It will count as a win for {side}.", side=match.player.opponent)
            answers = [(Phrase("Resign"), partial(match.resign, match.player))]
        else:
            text = Phrase("The other side will win.")
            answers = [(Phrase("{side} resigns", side=s), partial(match.resign, s)) for s in Side]
        self._screen.ask(Phrase("Resign this game?"), text, *answers, _STAY)

    def offer_draw(self) -> None:
        if not self._match.bot:
            accept, question = self._match.offer_draw, Phrase("Do both players agree?")
            self._screen.ask(
                Phrase("A draw is offered"), question, (Phrase("Accept"), accept), _STAY
            )
        elif not self._match.offer_draw():
            why = Phrase("Your opponent thinks there is still something to play for.")
            self._view.table.remark(Message(Phrase("The draw is declined."), why, theme.GOLD))

    def _toggle_moves(self) -> None:
        app = self._screen.app
        app.change_settings(replace(app.settings, show_moves=not app.settings.show_moves))
