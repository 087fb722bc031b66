"""Looking through a recorded game, and trying other moves in it."""

from collections.abc import Iterator

from game.coach.explain import explain_outcome
from game.language import Phrase, tr
from game.match.cursor import Cursor
from game.scenes import keys
from game.scenes.parts.board_pane import board_and_panel
from game.scenes.parts.game_view import OFF_THE_RECORD, GameView
from game.scenes.parts.seats import plates_in_record
from game.scenes.parts.sharing import Sharing
from game.scenes.parts.table import CARD_HEIGHT
from game.scenes.places import ToNewGame, ToReplay, ToReview
from game.scenes.screen import Screen, Shared
from game.ui.core.scene import Shortcuts
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom
from game.ui.widgets.basic import Action, Widget, Words, button_row
from game.ui.widgets.cards import TextCard

_AUTOPLAY_SECONDS = 1.1
_RESULTS = {"1-0": Phrase("Red won."), "0-1": Phrase("Black won."), "1/2-1/2": Phrase("A draw.")}


class ReplayScreen(Screen):
    def __init__(self, shared: Shared, place: ToReplay) -> None:
        super().__init__(shared)
        self.record, self.seats = place.record, place.seats
        self.cursor = Cursor(place.record.game)
        self.view = GameView(self, self.cursor, place.bottom, on_change=self._read_ending)
        self.sharing = Sharing(self, self.cursor, lambda: place.record)
        self.comment = TextCard()
        self._read_ending()
        if place.record.variations_left_out:
            self.app.tell(Phrase("This game has variations. Only its main line is shown."))

    def toggle_autoplay(self) -> None:
        if self.view.autoplay.playing:
            self.view.autoplay.cancel()
        else:
            self.view.play_through(self._reading_time)

    def play_on(self) -> None:
        self.go(ToNewGame(self.cursor.game.copy()))

    def review(self) -> None:
        self.go(ToReview(self.record, self.seats, self.view.table.board.bottom, self.cursor.ply))

    def shortcuts(self) -> Shortcuts:
        return {keys.AUTOPLAY: self.toggle_autoplay}

    def build(self, area: Box) -> Iterator[Widget]:
        view, table = self.view, self.view.table
        board, area = board_and_panel(area)
        yield table.at(board)
        plates = view.plates(area, plates_in_record(self.seats, table.position.turn))
        lower, upper = cut_bottom(area, BUTTON_HEIGHT - 4), cut_bottom(area, BUTTON_HEIGHT - 4, 8)
        first: tuple[Words, Action | None] = (Phrase("Return to the record"), view.return_to_record)
        if not self.cursor.tried:
            label = Phrase("Stop") if view.autoplay.playing else Phrase("Auto-play")
            first = (label, self.toggle_autoplay if self.cursor.record.moves else None)
        yield from button_row(upper, first, (Phrase("Play on from here"), self.play_on))
        yield from button_row(
            lower,
            (Phrase("Review"), self.review),
            (Phrase("Flip"), table.board.flip),
            (Phrase("Back"), self.back),
        )
        card = cut_bottom(area, CARD_HEIGHT + 30)
        if table.message or self.cursor.tried:
            yield table.card(card, OFF_THE_RECORD)
        else:
            yield self.comment.showing(self._text()).at(card)
        yield from view.score_sheet(area, self.sharing.ask_how, {})
        yield from plates

    def _read_ending(self) -> None:
        outcome = self.cursor.game.outcome() if self.cursor.at_end else None
        self._ending = explain_outcome(self.cursor.game, outcome) if outcome else ""

    def _reading_time(self) -> float:
        comment = self.record.comments.get(self.cursor.ply, "")
        return _AUTOPLAY_SECONDS + self.app.timeline.unhurried(min(5, len(comment.encode()) / 30))

    def _text(self) -> str:
        tags, lines = self.record.tags, []
        if self.cursor.ply == 0:
            about = (tags.get(tag, "").strip("?.") for tag in ("Title", "Event", "Site", "Date"))
            lines.append(" · ".join(filter(None, about)))
        lines.append(self.record.comments.get(self.cursor.ply, "").strip())
        if self.cursor.at_end:
            lines += [str(_RESULTS.get(tags.get("Result", ""), "")), str(self._ending)]
        return "\n".join(filter(None, lines)) or tr("Move a piece to try something else.")
