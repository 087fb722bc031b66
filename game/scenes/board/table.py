"""A board that is played on by the rules, and the card that speaks about it.

It explains refused moves, marks checks, gives each move its sound, and plays lines out.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.coach.explain import Explanation, explain_refusal
from game.language import Phrase, as_sentence
from game.records import Notation, RecordError
from game.records.errors import IllegalMoveTextError
from game.records.notation.moves import read_typed_move
from game.records.trees.drawings import Drawing
from game.rules import Move, Position, Side
from game.rules.moves import legal_moves
from game.rules.points import Point
from game.rules.refusal import Refusal, why_illegal
from game.scenes.board.board_pane import BoardPane
from game.scenes.board.landing import announce
from game.scenes.board.move_entry import MoveEntry
from game.scenes.board.rule_marks import position_marks, refusal_marks
from game.ui.board.marks import Mark
from game.ui.board.view import BoardCallbacks, BoardState
from game.ui.core.audio import Sound
from game.ui.core.scene import Scene
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box, Spot, cut_bottom
from game.ui.draw.theme import Colour
from game.ui.draw.tween import Tween
from game.ui.widgets.basic import Widget
from game.ui.widgets.cards import Message, MessageCard, height_for

CARD_HEIGHT = 104
SHORT_CARD = 84
_TALLEST_CARD = 160
REPLY_SECONDS = 0.55  # between the moves of a scripted line
_TEACHING_SECONDS = 0.9  # the same, for a line that the player must follow and learn from
_EXAMPLES = {Notation.CHINESE: "炮二平五", Notation.VIETNAMESE: "P2-5"}


class Turns(NamedTuple):
    """What a table asks of its screen. `refusal` gets the position as if the mover were to move."""

    mover: Callable[[], Side | None]  # the side that the player may move now
    play: Callable[[Move], object]  # takes a move that was not refused
    moves: Callable[[Position], Sequence[Move]] = legal_moves
    refusal: Callable[[Position, Move], Refusal | None] = why_illegal
    touch: Callable[[], object] = lambda: None  # a click on the board that was no move
    draw: Callable[[Drawing], object] | None = None  # takes an arrow or a ring
    # Takes a typed move, and may ask the player before it calls `Table.attempt_typed`.
    typed: Callable[[str], object] | None = None


class Table:
    def __init__(self, scene: Scene, position: Position, bottom: Side, turns: Turns) -> None:
        self.app = scene.app
        self.line = ScriptPlayer(scene)  # moves being played out; reaching for the board skips them
        self.plates: Mapping[Side, Spot] = {}  # where captures fly
        self.landing = Tween(self.app.timeline)  # of the last change shown
        self.savours: Callable[[Position], bool] = lambda _: False  # the move to it is slowed
        self._announcing = ScriptPlayer(scene)
        self._entry = MoveEntry(scene, turns.mover, turns.typed or self.attempt_typed)
        reports = BoardCallbacks(
            self.line.skip, self._hold, self._touch, self.attempt, draw=turns.draw
        )
        self.board = BoardPane(scene, position, bottom, reports)
        self._turns = turns
        self._legal = turns.moves(position)
        self._marks = position_marks(position, None)
        self._last_move: Move | None = None
        self._remark: Message | None = None
        self._remark_marks: Sequence[Mark] = ()

    @property
    def position(self) -> Position:
        return self.board.position

    @property
    def message(self) -> Message | None:
        """What the table itself has to say, which comes before anything else on the card."""
        return self._entry.message or self._remark

    @property
    def has_remark(self) -> bool:
        """Whether the card shows a remark, and not a move that is being typed."""
        return bool(self._remark) and not self._entry.message

    # Widgets

    def at(self, box: Box, marks: Iterable[Mark] = ()) -> Widget:
        self.board.show(self._state(self.position, marks))
        return self.board.view.at(box)

    def card(self, box: Box, usual: Message) -> Widget:
        self._entry.box = box
        return MessageCard(box, self.message or usual)

    def growing_card(self, area: Box, usual: Message, least: float = CARD_HEIGHT) -> Widget:
        """Cut from the bottom of `area`, and taller for a long message."""
        needed = height_for(self.message or usual, area.w, self.app.canvas)
        return self.card(cut_bottom(area, max(least, min(needed, _TALLEST_CARD))), usual)

    # Changing what is shown

    def show(self, position: Position, last_move: Move | None = None) -> Tween:
        """Bring the board to `position`. The tween ends as the pieces land."""
        before = self.position
        changes = position.board != before.board
        follows = last_move and changes and position.board == before.after(last_move).board
        if changes and (not follows or self.line.skipping):
            self._forget_last_move()
        self.remark(None)
        self._legal, self._marks = self._turns.moves(position), position_marks(position, last_move)
        self._last_move = last_move
        slow = bool(follows) and self.savours(position)
        landing = self.board.show(replace(self._state(position), slow=slow))
        self.landing = landing if changes else self.landing
        if last_move and follows:
            self._announcing.skip()
            self._announcing.play(announce(self.app, self.board.view, before, last_move, landing))
        return landing

    def set_up(self, position: Position, bottom: Side) -> None:
        """Start afresh: nothing that was under way goes on."""
        self.line.cancel()
        self._forget_last_move()
        self.board.view.put_down()
        self.board.bottom = bottom
        self.show(position)

    def moves_of(
        self,
        start: Position,
        line: Sequence[Move],
        remark: Message | None,
        pace: float = REPLY_SECONDS,
    ) -> Script:
        """Show `line` from `start`, a move at a time, with `remark` on the card throughout."""
        for move in line:
            start = start.after(move)
            self.show(start, move)
            self.remark(remark)
            yield pace

    def demonstrate(self, line: Sequence[Move], remark: Message) -> None:
        """Play `line` from the position shown, and come back to it."""

        def script() -> Script:
            yield from self.moves_of(start, line, remark, _TEACHING_SECONDS)
            yield _TEACHING_SECONDS
            self.show(start, last_move)

        self.line.skip()
        self.board.view.put_down()
        start, last_move = self.position, self._last_move
        self.line.play(script())

    def remark(self, message: Message | None, marks: Sequence[Mark] = ()) -> None:
        """Say something, with marks, until the board changes or a piece is handled."""
        self._remark, self._remark_marks = message, marks
        self.app.redraw()

    # The player's moves

    def attempt(self, move: Move) -> bool:
        """Play the move or explain its refusal, and say whether it was played."""
        if not (mover := self._turns.mover()):
            return False
        position = self.position.with_turn(mover)
        if refusal := self._turns.refusal(position, move):
            note = explain_refusal(position, move, refusal)
            self._refuse(from_note(note, theme.DANGER), refusal_marks(move, refusal))
        else:
            self.board.view.put_down()
            self._turns.play(move)
        return not refusal

    def attempt_typed(self, text: str) -> bool:
        """As `attempt`, for a move in any notation."""
        self.line.skip()
        if not (mover := self._turns.mover()):
            return False
        try:
            move = read_typed_move(self.position.with_turn(mover), text, self.app.formal_notation)
        except RecordError as error:
            if not (isinstance(error, IllegalMoveTextError) and error.move):
                example = _EXAMPLES.get(self.app.formal_notation, "C2=5")
                advice = Phrase("Type a move like {move} or h2e2.", move=example)
                self._refuse(Message(as_sentence(error.message), advice, theme.DANGER))
                return False
            move = error.move
        return self.attempt(move)

    def _refuse(self, why: Message, marks: Sequence[Mark] = ()) -> None:
        self.app.audio.play(Sound.REFUSAL)
        self.remark(why, marks)

    def _hold(self, point: Point | None) -> None:
        self.remark(None)

    def _touch(self, point: Point) -> None:
        self._turns.touch()
        if point == self.board.held_at:
            self.app.audio.play(Sound.SELECT)
            self.remark(None)

    def _state(self, position: Position, marks: Iterable[Mark] = ()) -> BoardState:
        mover, every_mark = self._turns.mover(), [*self._marks, *marks, *self._remark_marks]
        movable = [mover] if mover else []
        return BoardState(position, movable, self._legal, every_mark, plates=self.plates)

    def _forget_last_move(self) -> None:
        self._announcing.cancel()
        self.board.view.drop_move_effects()


def from_note(note: Explanation, colour: Colour) -> Message:
    return Message(note.title, note.detail, colour)
