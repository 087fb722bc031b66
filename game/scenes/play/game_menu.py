"""The More menu of a game in play, and the questions about resigning and a draw."""

from dataclasses import replace
from functools import partial

from game.language import Phrase
from game.match.match import Match
from game.match.person import Person
from game.match.player import Offer, OfferKind
from game.scenes.board.controller import BoardController
from game.scenes.places import JIEQI_RULES, Answer, To
from game.scenes.screen import Screen
from game.ui.core.scene import Part
from game.ui.draw import theme
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Action, Words

_STAY = (Phrase("Keep playing"), None)


class GameMenu(Part):
    """Opens those dialogs over the play screen, and passes their answers to the match."""

    def __init__(
        self, screen: Screen, match: Match, person: Person, board: BoardController, share: Action
    ) -> None:
        super().__init__(screen)
        self._screen, self._match, self._person = screen, match, person
        self._board, self._share = board, share
        self._own_offer: Offer | None = None  # of a draw, until it is declined

    def open(self, caption: Words, offers_moves: bool) -> None:
        """It `offers_moves` where the list of moves is a choice, and not always shown."""
        screen = self._screen
        screen.focus = None  # the keys go back to the board
        reference = JIEQI_RULES if self._match.setup.rules.is_jieqi else To.REFERENCE
        answers: list[Answer] = [
            (Phrase("Flip"), self._board.flip),
            (Phrase("Save or copy"), self._share),
            (Phrase("Offer draw"), self.offer_draw),
            (Phrase("Resign"), self.resign),
            (Phrase("Reference"), screen.way_to(reference)),
            _STAY,
        ]
        if offers_moves:
            shown = self.app.settings.show_moves
            label = Phrase("Hide the moves") if shown else Phrase("Show the moves")
            answers.insert(0, (label, self._toggle_moves))
        screen.ask(Phrase("More"), caption, *answers)

    def resign(self) -> None:
        """Ask first. Of two people at the screen, either may be the one who resigns."""
        resign, sides = self._match.resign, self._match.sides_of(self._person)
        if len(sides) == 1:
            text = Phrase("It will count as a win for {side}.", side=sides[0].opponent)
            answers = [(Phrase("Resign"), partial(resign, sides[0]))]
        else:
            text = Phrase("The other side will win.")
            answers = [(Phrase("{side} resigns", side=s), partial(resign, s)) for s in sides]
        self._screen.ask(Phrase("Resign this game?"), text, *answers, _STAY)

    def offer_draw(self) -> None:
        self._own_offer = self._match.offer(OfferKind.DRAW, self._person.side)
        self._follow_offers()

    def update(self, seconds: float) -> None:
        self._follow_offers()

    def _follow_offers(self) -> None:
        """Put a draw offer to the person who is asked, and tell of one that has been declined."""
        if offer := self._person.draw_offer:
            self._person.draw_offer = None
            title, question = Phrase("A draw is offered"), Phrase("Do both players agree?")
            self._screen.ask(title, question, (Phrase("Accept"), offer.accept), _STAY)
        if self._own_offer and self._own_offer.accepted is False:
            self._own_offer = None
            why = Phrase("Your opponent thinks there is still something to play for.")
            self._board.remark(Message(Phrase("The draw is declined."), why, theme.GOLD))

    def _toggle_moves(self) -> None:
        settings = self.app.settings
        self.app.change_settings(replace(settings, show_moves=not settings.show_moves))
