"""A screen with the board on the left and a panel on the right.

It joins the board view, which knows no rules, to the rules: it explains refused moves, marks
checks, gives each move its sound, and takes typed moves.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.coach.explain import Note, explain_refusal
from game.language import Phrase, as_sentence
from game.records import Notation, RecordError
from game.records.errors import IllegalMoveTextError
from game.records.notation.moves import fold, read_typed_move
from game.rules import Kind, Move, Position
from game.rules.moves import checks_on, has_legal_move, in_check, legal_moves
from game.rules.points import Point, crosses_river
from game.rules.refusal import Cause, Refusal, why_illegal
from game.scenes.screen import Screen
from game.ui.board.effects import CheckBanner, RiverCrossing
from game.ui.board.grid import ASPECT
from game.ui.board.marks import Mark, Shape
from game.ui.board.view import BoardView
from game.ui.draw import theme
from game.ui.draw.layout import Box, Spot, centred, cut_left, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.basic import Action, Widget
from game.ui.widgets.cards import Message, MessageCard

if TYPE_CHECKING:
    from game.scenes.director import Director

CARD_HEIGHT = 104
REPLY_SECONDS = 0.55  # between the moves of a scripted line
_PANEL_WIDTHS = (372, 440)
_LONGEST_TYPED = 8
_MOVE_KEYS = frozenset("abcdefghikmnprstx0123456789+-=./")
_EXAMPLES = {Notation.CHINESE: "炮二平五", Notation.VIETNAMESE: "P2-5"}
_ATTACKS = (Cause.FLYING_GENERAL, Cause.INTO_CHECK, Cause.STILL_IN_CHECK)


class BoardScreen(Screen):
    def __init__(self, go: "Director", position: Position) -> None:
        super().__init__(go)
        self.board = BoardView(self.app.timeline, position)
        self.board.on_move = self.offer
        self.board.on_touch = self.touch
        self.last_move: Move | None = None
        self._remark: Message | None = None
        self._remark_marks: Sequence[Mark] = ()
        self._typed = ""
        self._card_box = Box(0, 0, 1, 1)  # where a typed move shows

    # What a screen defines

    def panel(self, area: Box) -> Iterator[Widget]:
        raise NotImplementedError

    def play(self, move: Move) -> None:
        """The player has made a legal move."""

    def moves_offered(self, position: Position) -> list[Move]:
        return legal_moves(position)

    def marks(self) -> Iterator[Mark]:
        if self.last_move:
            yield Mark(Shape.SMALL_SQUARE, self.last_move.origin, theme.LAST_MOVE)
            yield Mark(Shape.SQUARE, self.last_move.target, theme.LAST_MOVE)
        checks = list(checks_on(self.board.position, self.board.position.turn))
        for attacker, general, screen in checks:
            yield Mark(Shape.BURST, general)
            yield from _attack_marks(attacker, general, screen)

    # What a screen may call

    def show(self, position: Position, last_move: Move | None = None) -> float:
        """Bring the board to `position`, and return the seconds until the pieces land."""
        before = self.board.position
        self.last_move = last_move
        self.remark(None)
        self.board.legal = self.moves_offered(position)
        landing = self.board.show(position)
        if last_move and before.board != position.board == before.after(last_move).board:
            self.later(landing, partial(self._announce, before, last_move))
        return landing

    def show_line(self, start: Position, line: Sequence[Move], then: Action = lambda: None) -> None:
        """Play `line` out from `start`, a move at a time, leaving the remark as it is."""
        if not line:
            then()
            return
        remark, after = self._remark, start.after(line[0])
        self.show(after, line[0])
        self.remark(remark)
        self.later(REPLY_SECONDS, partial(self.show_line, after, line[1:], then))

    def remark(self, message: Message | None, marks: Sequence[Mark] = ()) -> None:
        """Say something, with marks, until the board changes or a piece is picked up."""
        self._remark, self._remark_marks = message, marks
        self.app.redraw()

    def message(self, usual: Message) -> Message:
        """What the panel's card says now."""
        if unfinished := self.app.composing:
            waiting = Phrase("Choose the characters in your input method.")
            return Message(f"{self._typed}[{unfinished}]", waiting, theme.GOLD)
        if self._typed:
            return Message(self._typed, Phrase("Enter plays this move. Esc clears it."), theme.GOLD)
        return self._remark or usual

    def flip(self) -> None:
        self.board.flipped = not self.board.flipped

    # The player's moves

    def touch(self, point: Point) -> None:
        if point == self.board.selected:
            self.app.audio.play("select")
            self.remark(None)

    def offer(self, move: Move) -> None:
        if refusal := why_illegal(self.board.position, move):
            self.refuse(self.board.position, move, refusal)
        else:
            self.board.deselect()
            self.play(move)

    def refuse(self, position: Position, move: Move, refusal: Refusal) -> None:
        self.app.audio.play("refusal")
        note = explain_refusal(position, move, refusal)
        self.remark(from_note(note, theme.DANGER), list(_refusal_marks(move, refusal)))

    def press(self, spot: Spot) -> None:
        self._typed = ""
        if self.board.box.collidepoint(spot):
            self.settle()  # so that a click during a scripted line acts on where it ends
        super().press(spot)

    def key(self, name: str) -> bool:
        if self._typed and name == "enter":
            self._offer_typed()
        elif self._typed and name in ("backspace", "escape"):
            self._typed = self._typed[:-1] if name == "backspace" else ""
        elif name in _MOVE_KEYS and self.takes_typed_moves():
            if not self.text_box():  # or it arrives as text too
                self.type_text(name)
        elif name == "escape" and self.board.selected is not None:
            self.board.deselect()
            self.remark(None)
        elif name == "escape" and self.focus is not None:
            self.focus = None
        else:
            if self.focus is self.board and name in ("enter", "space"):
                self.settle()
            return super().key(name)
        return True

    def text_box(self) -> Box | None:
        """An input method swallows keys, so it is let in only where moves are shown in Chinese."""
        in_chinese = self.app.notation is Notation.CHINESE
        return self._card_box if in_chinese and self.takes_typed_moves() else None

    def type_text(self, text: str) -> None:
        if self.takes_typed_moves():
            signs = fold(text).replace("。", ".").lower()
            wanted = "".join(sign for sign in signs if sign in _MOVE_KEYS or sign.isalpha())
            self._typed = (self._typed + wanted.upper())[:_LONGEST_TYPED]

    def takes_typed_moves(self) -> bool:
        return bool(self.board.movable)

    def shortcuts(self) -> Mapping[str, Action | None]:
        return {"escape": self.back, "ctrl+f": self.flip}

    def build(self, area: Box) -> Iterator[Widget]:
        area, gap = inset(area, 14), 18
        width = min(area.h * ASPECT, area.w - gap - _PANEL_WIDTHS[0])
        area = centred(area, width + gap + _PANEL_WIDTHS[1], width / ASPECT)
        self.board.notation = self.app.notation
        self.board.marks = [*self.marks(), *self._remark_marks]
        yield self.board.at(cut_left(area, width, gap))
        for widget in self.panel(area):
            if isinstance(widget, MessageCard):
                self._card_box = widget.box
            yield widget

    def _offer_typed(self) -> None:
        self.settle()
        text, self._typed = self._typed, ""
        if not (sides := self.board.movable):
            return
        position = self.board.position
        if position.turn not in sides:  # typed ahead, while the opponent thinks
            position = position.with_turn(position.turn.opponent)
        try:
            self.offer(read_typed_move(position, text, self.app.notation))
        except RecordError as error:
            if isinstance(error, IllegalMoveTextError) and error.move:
                self.offer(error.move)
            else:
                self.app.audio.play("refusal")
                move = _EXAMPLES.get(self.app.notation, "C2=5")
                example = Phrase("Type a move like {move} or h2e2.", move=move)
                self.remark(Message(as_sentence(error.message), example, theme.DANGER))

    def _announce(self, before: Position, move: Move) -> None:
        after, piece, sign = before.after(move), before.board[move.origin], self.app.timeline.sign
        self.app.audio.play("capture" if before.board[move.target] else "move")
        if piece and piece.kind is Kind.SOLDIER and crosses_river(piece.side, *move):
            self.app.audio.play("river")
            self.board.effects.append(RiverCrossing(sign(0.8), move.target))
        if in_check(after) and has_legal_move(after):
            self.app.audio.play("check")
            self.board.effects.append(CheckBanner(sign(1.1)))


def from_note(note: Note, colour: Colour) -> Message:
    return Message(note.title, note.detail, colour)


def _attack_marks(attacker: Point, general: Point, screen: Point | None = None) -> Iterator[Mark]:
    yield Mark(Shape.DASHES, attacker, to=general)
    yield Mark(Shape.RING, attacker)
    if screen is not None:
        yield Mark(Shape.BRACKETS, screen)


def _refusal_marks(move: Move, refusal: Refusal) -> Iterator[Mark]:
    if refusal.cause in _ATTACKS:
        yield from _attack_marks(*refusal.points)
    else:
        yield from (Mark(Shape.RING, point) for point in refusal.points)
    yield Mark(Shape.CROSS, move.target)
