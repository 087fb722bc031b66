"""Looking through a recorded game, and trying other moves in it."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from game.coach.explain import explain_outcome
from game.language import Phrase, tr
from game.records import Record
from game.rules import Move, Side
from game.scenes.board_screen import CARD_HEIGHT
from game.scenes.game_screen import GameScreen
from game.scenes.seats import show_emblem
from game.storage.saved_game import Summary
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom
from game.ui.widgets.basic import Action, Widget, Words, button_row
from game.ui.widgets.cards import Message, MessageCard, TextCard

if TYPE_CHECKING:
    from game.scenes.director import Director

_AUTOPLAY_SECONDS = 1.1
_RESULTS = {"1-0": Phrase("Red won."), "0-1": Phrase("Black won."), "1/2-1/2": Phrase("A draw.")}


class RecordScreen(GameScreen):
    """What replay and review share: a record that stays as it is, whatever is tried."""

    def __init__(
        self,
        go: "Director",
        record: Record,
        names: Mapping[Side, Words],
        bottom: Side,
        ply: int = 0,
    ) -> None:
        super().__init__(go, record.game, names, bottom, ply)
        self._record = record
        if own := Summary.of(record):
            show_emblem(self.plates, own.opponent, own.side)

    def record(self) -> Record:
        return self._record

    def follow_cursor(self) -> None:
        super().follow_cursor()
        turn = self.board.position.turn
        self.board.movable = {turn}
        self.board.deselect()
        for side, plate in self.plates.items():
            plate.active = side is turn
            plate.status = Phrase("To move") if side is turn else ""

    def play(self, move: Move) -> None:
        self.cursor.try_move(move)
        self.follow_cursor()

    def return_to_record(self) -> None:
        self.go_to(self.cursor.ply)

    def play_on(self) -> None:
        self.go.new_game(self.cursor.game.copy())

    def off_the_record(self) -> Message:
        way_back = Phrase("Step back, or return to the record.")
        return Message(Phrase("You are trying other moves."), way_back, theme.GOLD)


class Replay(RecordScreen):
    def __init__(
        self, go: "Director", record: Record, names: Mapping[Side, Words], bottom: Side
    ) -> None:
        super().__init__(go, record, names, bottom)
        self.comment = TextCard()
        self._until_next: float | None = None  # None unless playing by itself
        self.follow_cursor()
        if record.variations_left_out:
            self.app.tell(Phrase("This game has variations. Only its main line is shown."))

    def follow_cursor(self) -> None:
        super().follow_cursor()
        self._until_next = None
        outcome = self.cursor.game.outcome() if self.cursor.at_end else None
        self._ending = explain_outcome(self.cursor.game, outcome) if outcome else ""

    def update(self, seconds: float) -> None:
        if self._until_next is not None:
            self._until_next -= seconds
            if self._until_next <= 0:
                self.step_forward()
                self._until_next = None if self.cursor.at_end else self._reading_time()

    def toggle_autoplay(self) -> None:
        if self._until_next is None:
            self.go_to(0 if self.cursor.at_end else self.cursor.ply)
            self._until_next = 0.25
        else:
            self._until_next = None

    def review(self) -> None:
        self.go.review(self.record(), self.names, self.board.bottom, self.cursor.ply)

    def shortcuts(self) -> Mapping[str, Action | None]:
        return {**super().shortcuts(), "space": self.toggle_autoplay}

    def panel(self, area: Box) -> Iterator[Widget]:
        plates = list(self.place_plates(area))
        lower, upper = cut_bottom(area, BUTTON_HEIGHT - 4), cut_bottom(area, BUTTON_HEIGHT - 4, 8)
        first: tuple[Words, Action | None] = (Phrase("Return to the record"), self.return_to_record)
        if not self.cursor.tried:
            label = Phrase("Auto-play") if self._until_next is None else Phrase("Stop")
            first = (label, self.toggle_autoplay if self.cursor.record.moves else None)
        yield from button_row(upper, first, (Phrase("Play on from here"), self.play_on))
        yield from button_row(
            lower,
            (Phrase("Review"), self.review),
            (Phrase("Flip"), self.flip),
            (Phrase("Back"), self.back),
        )
        card, usual = cut_bottom(area, CARD_HEIGHT + 30), self.off_the_record()
        message = self.message(usual)
        if message is not usual or self.cursor.tried:
            yield MessageCard(card, message)
        else:
            yield self.comment.showing(self._text()).at(card)
        yield from self.score_sheet(area)
        yield from plates

    def _reading_time(self) -> float:
        comment = self.record().comments.get(self.cursor.ply, "")
        return _AUTOPLAY_SECONDS + min(5, len(comment.encode()) / 30)

    def _text(self) -> str:
        tags, lines = self.record().tags, []
        if self.cursor.ply == 0:
            about = (tags.get(tag, "").strip("?.") for tag in ("Title", "Event", "Site", "Date"))
            lines.append(" · ".join(filter(None, about)))
        lines.append(self.record().comments.get(self.cursor.ply, "").strip())
        if self.cursor.at_end:
            lines += [str(_RESULTS.get(tags.get("Result", ""), "")), str(self._ending)]
        return "\n".join(filter(None, lines)) or tr("Move a piece to try something else.")
