"""Using a ploy: the player picks its points on the board, one after the other."""

from collections.abc import Callable, Iterator

from game.language import Phrase
from game.modes.stratagems.battle.battle import Battle
from game.modes.stratagems.battle.ploys import PloyUse
from game.modes.stratagems.cards import Card
from game.rules.moves import in_check
from game.rules.points import Point
from game.scenes import keys
from game.scenes.board.controller import BoardController
from game.ui.board.marks import Mark, Shape
from game.ui.core.audio import Sound
from game.ui.core.scene import Part
from game.ui.draw import theme
from game.ui.widgets.text_cards import Message

_LIMITS = Phrase("A ploy may not mate, or leave you in check.")
_FEW = 6  # empty points, which as mere dots could be lost in the line of a check


class PloyPicker(Part):
    """Holds the ploy that is being aimed, and hands it to `use` once its points are picked."""

    def __init__(
        self, board: BoardController, battle: Battle, use: Callable[[PloyUse], object]
    ) -> None:
        super().__init__(board.scene, goes_first=True)  # or the board would take Esc
        self.card: Card | None = None
        self._board, self._battle, self._use = board, battle, use
        self._uses: list[PloyUse] = []
        self._picks: tuple[Point, ...] = ()

    def toggle(self, card: Card) -> None:
        """Begin to aim `card`, or stop. If it has nothing to work on, say so."""
        if card is self.card:
            self.cancel()
            return
        self._board.put_down()
        self._board.remark(None)
        self._uses, self._picks = list(self._battle.uses_of(card)), ()
        self.card = card if self._uses else None
        if self._uses:
            self._offer_points()
        elif in_check(self._battle.game.position):
            self._refuse(Message(Phrase("It cannot get you out of check."), None, theme.DANGER))
        else:
            self._refuse(Message(Phrase("It has nothing to work on now."), card.text, theme.DANGER))

    def cancel(self) -> None:
        self.card = None
        self._board.remark(None)

    def key(self, name: str) -> bool:
        if is_taken := name == keys.BACK and self.card is not None:
            self.cancel()
        return is_taken

    def touch(self, point: Point) -> None:
        if not self.card:
            return
        self._board.remark(None)
        picks = (*self._picks, point)
        if use := next((use for use in self._uses if use.picks == picks), None):
            self.card = None
            self._use(use)
        elif self._picks == (point,):
            self._picks = ()
        elif any(use.picks[0] == point for use in self._uses):
            self._picks = (point,)
            self.app.audio.play(Sound.SELECT)
            self._offer_points()
        else:
            self._refuse(Message(self._request(), _LIMITS, theme.DANGER))

    def marks(self) -> Iterator[Mark]:
        if not self.card:
            return
        points, board = self._open_points(), self._board.position.board
        yield from (Mark(Shape.RING, point, theme.ADVICE) for point in self._picks)
        for point in points:
            is_bold = board[point] or len(points) <= _FEW
            yield Mark(Shape.BRACKETS if is_bold else Shape.DOT, point, theme.ADVICE)

    def prompt(self) -> Message | None:
        if not self.card:
            return None
        way_out = Phrase("Click the card again, or press Esc, to keep it for later.")
        return Message(self._request(), way_out, theme.GOLD)

    def _request(self) -> Phrase:
        """What to pick next. For an empty point, it names the piece that will stand there."""
        use = next(use for use in self._uses if use.picks[: len(self._picks)] == self._picks)
        point = use.picks[len(self._picks)]
        if not self._battle.game.position.board[point]:
            return Phrase("Pick a marked point for the {piece}.", piece=use.after.board[point])
        if self._picks:
            return Phrase("Pick the piece to swap it with.")
        return Phrase("Pick a marked piece.")

    def _open_points(self) -> set[Point]:
        step = len(self._picks)
        return {use.picks[step] for use in self._uses if use.picks[:step] == self._picks}

    def _offer_points(self) -> None:
        if self.app.keyboard_in_use:
            self._board.take_focus(self._open_points())

    def _refuse(self, why: Message) -> None:
        self.app.audio.play(Sound.REFUSAL)
        self._board.remark(why)
