"""What stands beside a plain replay: the comment, and the ways to go further with the game."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.bot.characters import Mood
from game.language import Phrase
from game.modes.study.widgets.comment_card import text_at
from game.records.tree_editor import TreeEditor
from game.scenes import seals
from game.scenes.board.controller import BoardController
from game.scenes.board.tree_stepper import TreeStepper
from game.scenes.picture_cards import icon_card, seal_card
from game.scenes.places import Seats
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_left, cut_top
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_cards import TextCard
from game.ui.widgets.widget import Action, Painted, Widget, Words

_STUDY, _GUESS, _PLAY_ON = Phrase("Study"), Phrase("Guess the move"), Phrase("Play on from here")
_RETURN = Phrase("Return to the record")
_CARD_HEIGHT, _WAY_HEIGHT = 124, 76
_FACE_HEIGHT = 200


class Ways(NamedTuple):
    """What can be done with a game besides looking through it."""

    review: Action
    study: Action
    guess: Action
    play_on: Action


class ReplayPanel:
    """The card with the record's comment, and the `Ways`, of which the review is the main one."""

    def __init__(
        self, board: BoardController, editor: TreeEditor, stepper: TreeStepper, ways: Ways
    ) -> None:
        self._board, self._editor, self._stepper, self._ways = board, editor, stepper, ways
        self._card = TextCard()

    def wing(self, area: Box, ending: Words, seats: Seats) -> Iterator[Widget]:
        """Fill a wing of a wide window. The card grows with its text, and any face has the rest."""
        ways = self._ways
        review = cut_bottom(area, 58, 14)
        play_on, guess, study = (cut_bottom(area, _WAY_HEIGHT) for _ in range(3))
        if self._is_off_the_record:
            yield self._return_button(cut_bottom(area, BUTTON_HEIGHT, 8))
        if message := self._board.message:
            yield self._board.card(cut_top(area, min(area.h, 200)), message)
        else:
            card = self._card.showing(text_at(self._editor, ending))
            yield card.cut_from(area, self._board.app.canvas, least=84)
        face = next(filter(None, (seat.face for seat in seats.values())), None)
        if face and area.h >= _FACE_HEIGHT:
            yield Painted(cut_bottom(area, _FACE_HEIGHT), partial(_draw_face, face))
        about = Phrase("Notes, masters and an engine")
        if self._editor.game.rules.is_jieqi:
            about = Phrase("Notes and live analysis")
        yield seal_card(study, seals.STUDY, _STUDY, about, ways.study)
        about = Phrase("Score for each move you find")
        yield seal_card(guess, seals.GUESS, _GUESS, about, ways.guess)
        about = Phrase("Against any opponent")
        yield seal_card(play_on, seals.PLAY_ON, _PLAY_ON, about, ways.play_on)
        yield Button(review, Phrase("Review"), ways.review, primary=True, size=22)

    def below(self, area: Box, ending: Words) -> list[Widget]:
        """Cut from the bottom of `area`, which it shares with the moves."""
        row, card = cut_bottom(area, 54, 8), cut_bottom(area, _CARD_HEIGHT, 8)
        ways, message, text = self._ways, self._board.message, text_at(self._editor, ending)
        back = [self._return_button(cut_bottom(card, 34, 6))] if self._is_off_the_record else []
        return [
            self._board.card(card, message) if message else self._card.showing(text).at(card),
            *back,
            icon_card(cut_left(row, 140, 8), "swords", _PLAY_ON, ways.play_on),
            icon_card(cut_left(row, 88, 8), "edit", _STUDY, ways.study),
            Button(row, Phrase("Review"), ways.review, primary=True, size=19),
        ]

    @property
    def _is_off_the_record(self) -> bool:
        return bool(self._editor.branch_start()) and not self._stepper.autoplay.playing

    def _return_button(self, box: Box) -> Widget:
        return Button(box, _RETURN, self._stepper.return_to_main_line, size=16)


def _draw_face(face: str, canvas: Canvas, box: Box) -> None:
    draw_face(canvas, face, Mood.CALM, box.center, box.h)
