"""Setting up a position."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.coach.explain import explain_outcome
from game.language import Phrase, as_sentence, tr
from game.records import Record
from game.rules import Game, Kind, Move, Piece, Position, PositionError, Side
from game.rules.fen import parse_fen, write_fen
from game.rules.points import Point
from game.rules.setup import validate
from game.scenes import sharing
from game.scenes.board_screen import CARD_HEIGHT, BoardScreen
from game.scenes.names import SIDES
from game.ui.board.marks import Mark, Shape
from game.ui.board.piece_names import PIECE_NAMES
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, columns, cut_bottom, cut_top
from game.ui.widgets.basic import Action, Button, Widget, button_row, caption, choices
from game.ui.widgets.cards import Message, MessageCard
from game.ui.widgets.text_field import clipboard_text

if TYPE_CHECKING:
    from game.scenes.director import Director

_BARE_GENERALS = "3k5/9/9/9/9/9/9/9/9/4K4"


class Editor(BoardScreen):
    def __init__(self, go: "Director", position: Position, on_play: Callable[[Game], None]) -> None:
        super().__init__(go, position)
        self._on_play = on_play
        self.brush: Piece | None = None  # what a click leaves on a point, unless moving
        self.moving = True
        self.board.movable = set(Side)
        self.become(position)

    def become(self, position: Position) -> None:
        self.board.deselect()
        self.board.show(position)
        self.error: PositionError | None = None
        self.ending: Phrase | None = None  # why the game would be over at once
        try:
            validate(position)
        except PositionError as error:
            self.error = error
            return
        game = self.game()
        if outcome := game.outcome():
            self.ending = explain_outcome(game, outcome)

    def put(self, point: Point, piece: Piece | None) -> None:
        board, turn = self.board.position
        self.become(Position((*board[:point], piece, *board[point + 1 :]), turn))

    def take_tool(self, moving: bool, brush: Piece | None = None) -> None:
        self.moving, self.brush = moving, brush
        self.board.deselect()
        self.board.movable = set(Side) if moving else set()

    def touch(self, point: Point) -> None:
        if not self.moving:
            self.app.audio.play("move")
            self.put(point, None if self.board.position.board[point] == self.brush else self.brush)

    def offer(self, move: Move) -> None:
        self.app.audio.play("move")
        self.become(self.board.position.after(move).with_turn(self.board.position.turn))

    def takes_typed_moves(self) -> bool:
        return False

    def clear(self) -> None:
        self.become(parse_fen(_BARE_GENERALS).position.with_turn(self.board.position.turn))

    def paste(self) -> None:
        """An impossible position is taken too, so that it can be mended."""
        try:
            self.become(parse_fen(clipboard_text()).position)
        except PositionError as error:
            self.app.tell(Phrase(error.flaw, **error.details))

    def game(self) -> Game:
        return Game(write_fen(self.board.position))

    def shortcuts(self) -> Mapping[str, Action | None]:
        point = self.board.cursor if self.focus is self.board else self.board.selected
        return {
            **super().shortcuts(),
            "ctrl+v": self.paste,
            "ctrl+c": lambda: sharing.copy(self.app, write_fen(self.board.position)),
            "delete": None if point is None else partial(self.put, point, None),
        }

    def marks(self) -> Iterator[Mark]:
        yield from (Mark(Shape.RING, point) for point in (self.error.points if self.error else ()))

    def panel(self, area: Box) -> Iterator[Widget]:
        position = self.board.position
        yield from self.header(area, Phrase("Set up a position"), theme.LARGE)
        yield from self._tools(area)
        yield caption(area, Phrase("To move"))
        sides = [(name, side) for side, name in SIDES.items()]
        row = cut_top(area, BUTTON_HEIGHT, 18)
        yield from choices(row, sides, position.turn, lambda s: self.become(position.with_turn(s)))
        yield from button_row(
            cut_top(area, BUTTON_HEIGHT, 8),
            (Phrase("Clear the board"), self.clear),
            (Phrase("Standard start"), partial(self.become, Game().position)),
        )
        yield from button_row(
            cut_top(area, BUTTON_HEIGHT),
            (Phrase("Paste FEN"), self.paste),
            (Phrase("Copy FEN"), self.shortcuts()["ctrl+c"]),
        )
        review, play = columns(cut_bottom(area, 56), 2, 8)
        yield MessageCard(cut_bottom(area, CARD_HEIGHT + 20), self._verdict())
        ready = not self.error and not self.ending
        yield Button(review, Phrase("Review"), self._review if ready else None)
        yield Button(play, Phrase("Play"), self._play if ready else None, primary=True, size=20)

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
        yield from choices(cut_top(area, BUTTON_HEIGHT, 14), tools, held, self._take_hand)

    def _take_hand(self, moving: bool | None) -> None:
        self.take_tool(bool(moving))

    def _verdict(self) -> Message:
        if self.error:
            cause = tr(self.error.flaw, **self.error.details)
            title = Phrase("This position is impossible.")
            return Message(title, as_sentence(cause), theme.DANGER)
        if self.ending:
            return Message(Phrase("The game is over."), self.ending)
        how = Phrase("Pick a piece above, then click points to place it.")
        return Message(Phrase("This position can be played."), how, theme.GOOD)

    def _play(self) -> None:
        self.back()
        self._on_play(self.game())

    def _review(self) -> None:
        self.go.review(Record(game=self.game()), SIDES, self.board.position.turn)
