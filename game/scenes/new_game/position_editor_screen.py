"""The editor in which a position is set up, to play from, to study or to ask about."""

from collections.abc import Iterator
from functools import partial

from game.coach.explain import explain_outcome
from game.language import Phrase, as_sentence, tr
from game.records import Record
from game.rules import START_FEN, Game, Kind, Move, Piece, Position, PositionError, Rules, Side
from game.rules.fen import parse_fen, rules_shown_by, write_fen
from game.rules.pieces import FaceDownPiece
from game.rules.points import Point, over_river
from game.rules.ruleset import STANDARD
from game.rules.setup import details_for_translation, validate
from game.scenes import keys, seals
from game.scenes.board.controller import BoardController, BoardHandlers
from game.scenes.board.layout import board_and_wings
from game.scenes.choices import SIDES
from game.scenes.files import share_menu
from game.scenes.picture_cards import icon_card, seal_card
from game.scenes.places import ToEditor, ToReplay, ToReview
from game.scenes.screen import Screen, ScreenContext
from game.scenes.seats import unnamed_seats
from game.ui.board.marks import Mark, Shape
from game.ui.board.piece_names import PIECE_NAMES
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_cards import Message, MessageCard
from game.ui.widgets.text_input.clipboard import clipboard_text
from game.ui.widgets.widget import Action, Label, Panel, Widget, caption

_BARE_GENERALS = "3k5/9/9/9/9/9/9/9/9/4K4"
_BEST_MOVE, _STUDY = Phrase("Best move"), Phrase("Study")
_TOOL_HEIGHT = 56
_FACE_DOWN = FaceDownPiece(Side.RED, Kind.SOLDIER)  # the brush for any face-down piece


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
        self._rearrange(self.position.with_piece(point, piece))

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
            brush, there = self.brush, self.position.board[point]
            if brush == _FACE_DOWN:  # its point says whose it is, and how it moves
                side = Side.BLACK if over_river(Side.RED, point) else Side.RED
                brush = there if there and there.is_face_down else FaceDownPiece(side, Kind.SOLDIER)
            self.put(point, None if there == brush else brush)

    def move(self, move: Move) -> None:
        self.app.audio.play(Sound.MOVE)
        self._rearrange(self.position.after(move).with_turn(self.position.turn))

    def clear(self) -> None:
        self._rearrange(self.position._replace(board=parse_fen(_BARE_GENERALS).position.board))

    def paste(self) -> None:
        """Set up the FEN on the clipboard, even an impossible one, so that it can be mended."""
        # Imported here, since its patterns are slow to compile.
        from game.records.formats.score_sheets.pastes import fen_in

        fen = fen_in(clipboard_text())
        self._set_fen(fen, rules_shown_by(fen))

    def _rearrange(self, position: Position) -> None:
        """In Jieqi the pool follows the board, as it does for a FEN that gives none."""
        if position.rules.is_jieqi:
            self._set_fen(" ".join(write_fen(position).split()[:2]), position.rules)
        else:
            self.set_position(position)

    def _set_fen(self, fen: str, rules: Rules) -> None:
        try:
            self.set_position(parse_fen(fen, rules).position)
        except PositionError as error:
            self.app.tell(Phrase(error.flaw, **details_for_translation(error)))
            self.set_position(self.position)
        if self.brush == _FACE_DOWN and not self.position.rules.is_jieqi:
            self.take_tool(moving=True)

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
        left, box, right = board_and_wings(area)
        flaws = self.error.points if self.error else ()
        yield self.board.at(box, [Mark(Shape.RING, point) for point in flaws])
        yield from self.header(left or right, Phrase("Set up a position"), theme.LARGE)
        if left:
            tools = cut_bottom(left, _TOOL_HEIGHT)
            yield from self._palette_in_columns(left)
        else:
            yield from self._palette_in_rows(right)
            tools = cut_top(right, _TOOL_HEIGHT, 12)
        yield from self._tools(tools)
        yield from self._turn(right)
        yield from self._whole_board(right)
        ready = not self.error and not self.ending
        play = cut_bottom(right, 58, 14)
        ways = list(self._other_ways(right, ready) if left else self._other_buttons(play, ready))
        yield MessageCard(cut_bottom(right, min(right.h, 150)), self._verdict())
        yield from ways
        yield Button(play, Phrase("Play"), self._play if ready else None, primary=True, size=22)

    def _mover(self) -> Side | None:
        return self.position.turn if self.moving else None

    def _palette_in_rows(self, area: Box) -> Iterator[Widget]:
        for side in Side:
            for cell, kind in zip(columns(cut_top(area, 54, 8), len(Kind), 4), Kind, strict=True):
                yield self._piece_button(cell, Piece(side, kind))

    def _palette_in_columns(self, area: Box) -> Iterator[Widget]:
        """Each kind's name between its two pieces, and how many of each are on the board."""
        yield Panel(area)
        for row, kind in zip(grid(inset(area, 12), 1, len(Kind), 8), Kind, strict=True):
            width, pieces = min(row.h, row.w / 3.6), [Piece(side, kind) for side in Side]
            for cut, piece in zip((cut_left, cut_right), pieces, strict=True):
                yield self._piece_button(centred(cut(row, width, 4), width, width), piece)
            row, counts = centred(row, row.w, 46), map(self.position.board.count, pieces)
            yield Label(
                cut_top(row, 24, 0), as_sentence(tr(kind.value)), 16, bold=True, align="centre"
            )
            yield Label(row, " · ".join(map(str, counts)), 15, theme.MUTED, align="centre")

    def _piece_button(self, box: Box, piece: Piece) -> Widget:
        take = partial(self.take_tool, False, piece)
        return Button(box, PIECE_NAMES[piece], take, pieces=[piece], chosen=piece == self.brush)

    def _tools(self, row: Box) -> Iterator[Widget]:
        tools = (("move", Phrase("Move pieces"), True), ("trash", Phrase("Remove pieces"), False))
        if self.position.rules.is_jieqi:
            take, is_held = partial(self.take_tool, False, _FACE_DOWN), self.brush == _FACE_DOWN
            box, label = cut_left(row, _TOOL_HEIGHT, 8), as_sentence(Phrase("face-down piece"))
            yield Button(box, label, take, pieces=[_FACE_DOWN], chosen=is_held)
        for cell, (icon, name, moving) in zip(columns(row, 2, 8), tools, strict=True):
            is_held = not self.brush and moving == self.moving
            yield icon_card(cell, icon, name, partial(self.take_tool, moving), is_held)

    def _turn(self, area: Box) -> Iterator[Widget]:
        yield caption(area, Phrase("To move"))
        for cell, side in zip(columns(cut_top(area, BUTTON_HEIGHT, 14), 2, 8), Side, strict=True):
            give, general = partial(self.give_turn, side), Piece(side, Kind.GENERAL)
            is_chosen = side is self.position.turn
            yield Button(cell, SIDES[side], give, pieces=[general], chosen=is_chosen, size=16)

    def _whole_board(self, area: Box) -> Iterator[Widget]:
        actions: tuple[tuple[str, Phrase, Action], ...] = (
            ("close", Phrase("Clear the board"), self.clear),
            ("undo", Phrase("Standard start"), partial(self._set_fen, START_FEN, STANDARD)),
            ("paste", Phrase("Paste FEN"), self.paste),
            ("copy", Phrase("Copy FEN"), self.copy),
        )
        cells = grid(cut_top(area, 2 * _TOOL_HEIGHT + 8, 14), 2, 2, 8)
        for cell, (icon, name, action) in zip(cells, actions, strict=True):
            yield icon_card(cell, icon, name, action)

    def _other_ways(self, area: Box, ready: bool) -> Iterator[Widget]:
        study, review = cut_bottom(area, 80), cut_bottom(area, 80)
        about = Phrase("Ask the coach")
        yield seal_card(review, seals.BEST_MOVE, _BEST_MOVE, about, self._review if ready else None)
        about = Phrase("Notes, masters and an engine")
        if self.position.rules.is_jieqi:
            about = Phrase("Notes and live analysis")
        yield seal_card(study, seals.STUDY, _STUDY, about, None if self.error else self._study)

    def _other_buttons(self, row: Box, ready: bool) -> Iterator[Widget]:
        yield icon_card(cut_left(row, 104, 8), "hint", _BEST_MOVE, self._review if ready else None)
        yield icon_card(cut_left(row, 104, 8), "edit", _STUDY, None if self.error else self._study)

    def _verdict(self) -> Message:
        if self.error:
            cause = tr(self.error.flaw, **details_for_translation(self.error))
            title = Phrase("This position is impossible.")
            return Message(title, as_sentence(cause), theme.DANGER)
        if self.ending:
            return Message(Phrase("The game is over."), self.ending)
        how = Phrase("Pick a piece, then click points to place it.")
        if self.position.rules.is_jieqi:
            how = Phrase(
                "This is Jieqi. After a change, a face-down piece may be any that is not face up."
            )
        return Message(Phrase("This position can be played."), how, theme.GOOD)

    def _play(self) -> None:
        self.back()
        self._on_play(self.game())

    def _study(self) -> None:
        self.go(ToReplay(Record(game=self.game()), unnamed_seats(), self.board.bottom, study=True))

    def _review(self) -> None:
        self.go(ToReview(Record(game=self.game()), unnamed_seats(), self.position.turn))
