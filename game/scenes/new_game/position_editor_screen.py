"""The editor in which a position is set up, to play from, to study or to ask about."""

from collections.abc import Iterator
from functools import partial

from game.coach.explain import explain_outcome
from game.language import Phrase, as_sentence, tr
from game.records import Record
from game.rules import Game, Kind, Move, Piece, Position, PositionError, Side
from game.rules.fen import parse_fen, write_fen
from game.rules.points import Point
from game.rules.setup import details_for_translation, validate
from game.scenes import keys
from game.scenes.board.controller import CARD_HEIGHT, BoardController, BoardHandlers
from game.scenes.board.layout import board_and_panel
from game.scenes.choices import SIDES, choice_row
from game.scenes.files import share_menu
from game.scenes.places import ToEditor, ToReplay, ToReview
from game.scenes.screen import Screen, ScreenContext
from game.scenes.seats import unnamed_seats
from game.ui.board.marks import Mark, Shape
from game.ui.board.piece_names import PIECE_NAMES
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, columns, cut_bottom, cut_top
from game.ui.widgets.buttons import Button, button_row, choices
from game.ui.widgets.text_cards import Message, MessageCard
from game.ui.widgets.text_input.clipboard import clipboard_text
from game.ui.widgets.widget import Widget

_BARE_GENERALS = "3k5/9/9/9/9/9/9/9/9/4K4"


class PositionEditorScreen(Screen):
    """A board without rules and a palette of pieces, with a card that says what is wrong."""

    def __init__(self, context: ScreenContext, place: ToEditor) -> None:
        super().__init__(context)
        handlers = BoardHandlers(self._mover, self.move, touch=self.touch, delete=self.remove)
        self.board = BoardController(self, place.position, Side.RED, handlers, has_rules=False)
        self.brush: Piece | None = None  # what a click leaves on a point, unless moving
        self.moving = True
        self._on_play = place.on_play
        self.set_position(place.position)

    def set_position(self, position: Position) -> None:
        """Show `position`, and work out whether it can be played."""
        self.board.put_down()
        self.position = position
        self.error: PositionError | None = None
        self.ending: Phrase | None = None  # why the game would be over at once
        try:
            validate(position)
        except PositionError as error:
            self.error = error
        else:
            game = self.game()
            if outcome := game.outcome():
                self.ending = explain_outcome(game, outcome)
        self.board.show(position)  # now, or a piece that was dragged here would travel again

    def put(self, point: Point, piece: Piece | None) -> None:
        self.set_position(self.position.with_piece(point, piece))

    def give_turn(self, side: Side) -> None:
        self.set_position(self.position.with_turn(side))

    def remove(self, point: Point) -> None:
        self.put(point, None)

    def take_tool(self, moving: bool, brush: Piece | None = None) -> None:
        """Choose what a click does: move pieces, place the `brush`, or with neither remove."""
        self.moving, self.brush = moving, brush
        self.board.put_down()

    def touch(self, point: Point) -> None:
        if not self.moving:
            self.app.audio.play(Sound.MOVE)
            self.put(point, None if self.position.board[point] == self.brush else self.brush)

    def move(self, move: Move) -> None:
        self.app.audio.play(Sound.MOVE)
        self.set_position(self.position.after(move).with_turn(self.position.turn))

    def clear(self) -> None:
        self.set_position(parse_fen(_BARE_GENERALS).position.with_turn(self.position.turn))

    def paste(self) -> None:
        """Set up the FEN on the clipboard, even an impossible one, so that it can be mended."""
        # Imported here, since its patterns are slow to compile.
        from game.records.formats.score_sheets.pastes import fen_in

        try:
            self.set_position(parse_fen(fen_in(clipboard_text())).position)
        except PositionError as error:
            self.app.tell(Phrase(error.flaw, **details_for_translation(error)))

    def copy(self) -> None:
        share_menu.copy(self.app, write_fen(self.position))

    def game(self) -> Game:
        return Game.from_position(self.position)

    def shortcuts(self) -> Shortcuts:
        held = self.board.held_at
        return {
            keys.PASTE: self.paste,
            keys.COPY: self.copy,
            keys.DELETE: None if held is None else partial(self.remove, held),
        }

    def build(self, area: Box) -> Iterator[Widget]:
        box, area = board_and_panel(area)
        flaws = self.error.points if self.error else ()
        yield self.board.at(box, [Mark(Shape.RING, point) for point in flaws])
        yield from self.header(area, Phrase("Set up a position"), theme.LARGE)
        yield from self._tools(area)
        sides = [(name, side) for side, name in SIDES.items()]
        yield from choice_row(
            area, Phrase("To move"), sides, self.position.turn, self.give_turn, 18
        )
        yield from button_row(
            cut_top(area, BUTTON_HEIGHT, 8),
            (Phrase("Clear the board"), self.clear),
            (Phrase("Standard start"), partial(self.set_position, Game().position)),
        )
        yield from button_row(
            cut_top(area, BUTTON_HEIGHT),
            (Phrase("Paste FEN"), self.paste),
            (Phrase("Copy FEN"), self.copy),
        )
        review, study, play = columns(cut_bottom(area, 56), 3, 8)
        yield MessageCard(cut_bottom(area, CARD_HEIGHT + 20), self._verdict())
        ready = not self.error and not self.ending
        yield Button(review, Phrase("Best move"), self._review if ready else None)
        yield Button(study, Phrase("Study"), None if self.error else self._study)
        yield Button(play, Phrase("Play"), self._play if ready else None, primary=True, size=20)

    def _mover(self) -> Side | None:
        return self.position.turn if self.moving else None

    def _tools(self, area: Box) -> Iterator[Widget]:
        for side in Side:
            for cell, kind in zip(columns(cut_top(area, 54, 8), 7, 4), Kind, strict=True):
                piece = Piece(side, kind)
                take = partial(self.take_tool, False, piece)
                yield Button(
                    cell, PIECE_NAMES[piece], take, pieces=[piece], chosen=piece == self.brush
                )
        tools = ((Phrase("Move pieces"), True), (Phrase("Remove pieces"), False))
        held = None if self.brush else self.moving
        yield from choices(
            cut_top(area, BUTTON_HEIGHT, 14), tools, held, self._choose_move_or_remove
        )

    def _choose_move_or_remove(self, moving: bool | None) -> None:
        self.take_tool(bool(moving))

    def _verdict(self) -> Message:
        if self.error:
            cause = tr(self.error.flaw, **details_for_translation(self.error))
            title = Phrase("This position is impossible.")
            return Message(title, as_sentence(cause), theme.DANGER)
        if self.ending:
            return Message(Phrase("The game is over."), self.ending)
        how = Phrase("Pick a piece above, then click points to place it.")
        return Message(Phrase("This position can be played."), how, theme.GOOD)

    def _play(self) -> None:
        self.back()
        self._on_play(self.game())

    def _study(self) -> None:
        self.go(ToReplay(Record(game=self.game()), unnamed_seats(), self.board.bottom, study=True))

    def _review(self) -> None:
        self.go(ToReview(Record(game=self.game()), unnamed_seats(), self.position.turn))
