"""The one controller between the board view, which knows no rules, and any screen with a board.

It turns clicks and typed text into moves, explains those that are refused, marks checks, gives
each move its sound, and plays lines out. The screen says who may move, and gets the moves.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from game.coach.explain import Explanation, explain_refusal
from game.language import Phrase, as_sentence
from game.records import Notation, RecordError
from game.records.errors import IllegalMoveTextError
from game.records.notation.moves import read_typed_move
from game.records.trees.drawings import Drawing
from game.rules import Deal, Game, Move, Piece, Position, Side
from game.rules.moves import legal_moves
from game.rules.points import Point
from game.rules.position import follow
from game.rules.refusal import Refusal, why_illegal
from game.scenes import keys
from game.scenes.board.landing import announce, announce_preview
from game.scenes.board.move_entry import MoveEntry
from game.scenes.board.rule_marks import position_marks, refusal_marks
from game.ui.board.grid import Grid
from game.ui.board.marks import Mark
from game.ui.board.seal import Seal
from game.ui.board.view import BoardCallbacks, BoardState, BoardView, Effect
from game.ui.core.audio import Sound
from game.ui.core.scene import Part, Scene, Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box, Spot, cut_bottom
from game.ui.draw.theme import Colour
from game.ui.draw.tween import Tween
from game.ui.widgets.text_cards import Message, MessageCard, message_height
from game.ui.widgets.widget import Widget

CARD_HEIGHT = 104
SHORT_CARD = 84
_TALLEST_CARD = 160
_CARD_WIDTH = 372  # a card that is narrower may be taller in proportion
REPLY_SECONDS = 0.55  # between the moves of a scripted line
_TEACHING_SECONDS = 0.9  # the same, for a line that the player must follow and learn from
_EXAMPLES = {Notation.CHINESE: "炮二平五", Notation.VIETNAMESE: "P2-5"}


class BoardHandlers(NamedTuple):
    """What a board asks of its screen, and tells it. By default nobody may move."""

    mover: Callable[[], Side | None] = lambda: None  # the side that the player may move now
    play: Callable[[Move], object] = lambda move: None  # takes a move that was not refused
    moves: Callable[[Position], Sequence[Move]] = legal_moves
    # It is given the position as if the mover were to move.
    refusal: Callable[[Position, Move], Refusal | None] = why_illegal
    touch: Callable[[Point], object] = lambda point: None  # a click that was no move
    delete: Callable[[Point], object] = lambda point: None  # the key, at the keyboard's cursor
    draw: Callable[[Drawing], object] | None = None  # takes an arrow or a ring
    # Takes a typed move, and may ask the player before it calls `attempt_typed`.
    typed: Callable[[str], object] | None = None


class BoardController(Part):
    """A board on a screen, and the card that speaks about it."""

    def __init__(
        self,
        scene: Scene,
        position: Position,
        bottom: Side,
        handlers: BoardHandlers,
        has_rules: bool = True,
    ) -> None:
        """Without rules, as in the editor, the mover may put any piece anywhere."""
        # These parts come first, so that Esc clears a typed move before it puts a piece down.
        self.playback = ScriptPlayer(scene)  # moves being shown; reaching for the board skips them
        self._announcer = ScriptPlayer(scene)
        self._entry = MoveEntry(
            scene, lambda: has_rules and handlers.mover(), handlers.typed or self.attempt_typed
        )
        super().__init__(scene)
        self.position = self._earlier_position = position
        self.bottom = bottom
        self.held_at: Point | None = None  # the point of the piece in the hand
        self.landing = Tween(self.app.timeline)  # ends as the last change shown has landed
        self.edge_notation: Notation | None = None  # labels the files, in place of the player's
        self.capture_spots: Mapping[Side, Spot] = {}  # where each side's captures fly
        self.seals: Mapping[Point, tuple[Seal, ...]] = {}  # on the pieces of the position shown
        self.shows_worth_for = set(Side)  # the sides whose captures get a badge with their worth
        self.slows_move_to: Callable[[Position], bool] = lambda position: False
        self.game_listeners: list[Callable[[Game, Tween], object]] = []  # told of `show_game`
        self._handlers, self._has_rules = handlers, has_rules
        self._is_preview = False
        self._turned_up: dict[Position, Position] = {}  # only for show: the rules never see it
        self._remark: Message | None = None
        self._remark_marks: Sequence[Mark] = ()
        self._read_rules(last_move=None)
        callbacks = BoardCallbacks(
            self.playback.skip,
            self._hold,
            self._touch,
            self.attempt,
            handlers.delete,
            handlers.draw,
        )
        self._view = BoardView(self.app.timeline, BoardState(position), callbacks)

    @property
    def held(self) -> Piece | None:
        return None if self.held_at is None else self.position.board[self.held_at]

    @property
    def revealing(self) -> Tween:
        """Ends once every piece that the last move turned or took has begun to show its face."""
        return self._view.revealing

    @property
    def revealed_position(self) -> Position:
        """The position, or the one before while that would tell what a turning piece is."""
        return self._shown_position if self.revealing.done else self._earlier_position

    @property
    def _shown_position(self) -> Position:
        return self._turned_up.get(self.position, self.position)

    @property
    def hides_face(self) -> bool:
        """Whether the piece that has just moved has yet to show its face."""
        return self._view.hides_face

    @property
    def grid(self) -> Grid:
        """Where the points lie on the screen."""
        return self._view.grid

    @property
    def message(self) -> Message | None:
        """What the board itself has to say, which comes before anything else on the card."""
        return self._entry.message or self._remark

    @property
    def has_remark(self) -> bool:
        """Whether the card shows a remark, and not a move that is being typed."""
        return bool(self._remark) and not self._entry.message

    # Widgets

    def at(self, box: Box, marks: Iterable[Mark] = ()) -> Widget:
        """The board itself, with the screen's own `marks` on it."""
        self._view.show(self._state(marks))
        return self._view.at(box)

    def card(self, box: Box, usual: Message) -> Widget:
        """The card, which shows `usual` unless the board has a `message`."""
        self._entry.box = box
        return MessageCard(box, self.message or usual)

    def growing_card(self, area: Box, usual: Message, least: float = CARD_HEIGHT) -> Widget:
        """The card, cut from the bottom of `area`, and taller for a long message."""
        needed = message_height(self.message or usual, area.w, self.app.canvas)
        tallest = _TALLEST_CARD * max(1, _CARD_WIDTH / area.w)
        return self.card(cut_bottom(area, max(least, min(needed, tallest))), usual)

    # Changing what is shown

    def show(self, position: Position, last_move: Move | None = None) -> Tween:
        """Bring the board to `position`. The tween ends as the pieces land."""
        before = self.position
        changes = position.board != before.board
        follows = last_move and changes and position.board == before.after(last_move).board
        if changes and (not follows or self.playback.skipping):
            self._forget_last_move()
        self.remark(None)
        self.position = position
        self._earlier_position = before if changes else self._earlier_position
        self._read_rules(last_move)
        slow = bool(follows) and not self._is_preview and self.slows_move_to(position)
        taken = last_move.revealed_of(position.turn) if last_move and follows else None
        landing = self._view.show(self._state(slow=slow), taken)
        self.landing = landing if changes else self.landing
        if last_move and follows:
            self._announcer.skip()
            shows_worth = before.turn in self.shows_worth_for
            self._announcer.play(
                announce_preview(self.app, landing)
                if self._is_preview
                else announce(self.app, self._view, before, last_move, landing, shows_worth)
            )
        return landing

    def show_game(self, game: Game) -> None:
        """Show a game's last position, and tell the parts that follow the game."""
        landing = self.show(game.position, game.moves[-1] if game.moves else None)
        for listener in self.game_listeners:
            listener(game, landing)

    def raise_piece(self, move: Move) -> Tween:
        """Begin a face-down piece's move before its face is known. `show` finishes it."""
        self.app.audio.play(Sound.LIFT)
        return self._view.raise_piece(move)

    def lower_piece(self) -> None:
        """Put that piece back, if its move is not played after all."""
        self._view.lower_piece()

    def turn_up(self, deal: Deal, at_once: bool = False) -> Tween:
        """Show this position, the last of a game of Jieqi, with every piece face up from now on."""
        self._turned_up = {self.position: deal.turn_up(self.position)}
        if at_once:
            self._view.state = self._state()
        return self._view.show(self._state())

    def set_up(self, position: Position, bottom: Side) -> None:
        """Show `position` afresh: nothing that was under way goes on."""
        self.playback.cancel()
        self._forget_last_move()
        self.put_down()
        self.bottom = bottom
        self.show(position)

    def show_line(
        self,
        start: Position,
        line: Sequence[Move],
        remark: Message | None,
        pace: float = REPLY_SECONDS,
    ) -> Script:
        """Show `line` from `start`, a move at a time, with `remark` on the card throughout."""
        for move in line:
            start, seals = start.after(move), self.seals.items()
            self.seals = {follow(at, move): each for at, each in seals if at != move.target}
            self.show(start, move)
            self.remark(remark)
            if move.revealed:
                yield self.revealing
            yield pace

    @contextmanager
    def previewing(self) -> Iterator[None]:
        """Mark the board as a preview, in which no move pops a sign or sends a piece to a plate."""
        seals, self._is_preview = self.seals, True
        try:
            yield
        finally:  # also when the script that holds it is cancelled
            self.seals, self._is_preview = seals, False

    def demonstrate(self, line: Sequence[Move], remark: Message) -> None:
        """Preview `line` from the position shown, and come back to it."""

        def script() -> Script:
            with self.previewing():
                yield from self.show_line(start, line, remark, _TEACHING_SECONDS)
                yield _TEACHING_SECONDS
            self.show(start, last_move)

        self.playback.skip()
        self.put_down()
        start, last_move = self.position, self._last_move
        self.playback.play(script())

    def remark(self, message: Message | None, marks: Sequence[Mark] = ()) -> None:
        """Say something, with marks, until the board changes or a piece is handled."""
        self._remark, self._remark_marks = message, marks
        self.app.redraw()

    def flip(self) -> None:
        self.bottom = self.bottom.opponent

    def put_down(self) -> None:
        """Put back the piece in the hand, if there is one."""
        self._view.put_down()

    def take_focus(self, points: Iterable[Point]) -> None:
        """Give the keys to the board's cursor, and put that on the nearest of `points`."""
        self._view.put_cursor_on(points)
        self.scene.focus = self._view.identity

    def add_effect(self, effect: Effect) -> None:
        self._view.add_effect(effect)

    # The player's input

    def key(self, name: str) -> bool:
        if name == keys.BACK and self.held_at is not None:
            self.put_down()
        elif name == keys.BACK and self.scene.focus is not None:
            self.scene.focus = None
        else:
            return False
        return True

    def shortcuts(self) -> Shortcuts:
        return {keys.FLIP: self.flip}

    def attempt(self, move: Move) -> bool:
        """Play the move or explain its refusal, and say whether it was played."""
        if not (mover := self._handlers.mover()):
            return False
        position = self.position.with_turn(mover)
        refusal = self._handlers.refusal(position, move) if self._has_rules else None
        if refusal:
            why = explain_refusal(position, move, refusal)
            self._refuse(as_message(why, theme.DANGER), refusal_marks(move, refusal))
        else:
            self.put_down()
            self._handlers.play(move)
        return not refusal

    def attempt_typed(self, text: str) -> bool:
        """As `attempt`, for a move in any notation."""
        self.playback.skip()
        if not (mover := self._handlers.mover()):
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
        self.held_at = point
        self.remark(None)

    def _touch(self, point: Point) -> None:
        self._handlers.touch(point)
        if self._has_rules and point == self.held_at:
            self.app.audio.play(Sound.SELECT)
            self.remark(None)

    def _read_rules(self, last_move: Move | None) -> None:
        """Work out once what the rules say of the position, since each frame needs it."""
        self._last_move = last_move
        self._legal = self._handlers.moves(self.position) if self._has_rules else ()
        self._marks = position_marks(self.position, last_move) if self._has_rules else []

    def _state(self, marks: Iterable[Mark] = (), slow: bool = False) -> BoardState:
        movable = []
        if mover := self._handlers.mover():
            movable = [mover] if self._has_rules else list(Side)
        return BoardState(
            self._shown_position,
            movable,
            self._legal,
            [*self._marks, *(() if self._is_preview else marks), *self._remark_marks],
            self.seals,
            flipped=self.bottom is Side.BLACK,
            notation=self.edge_notation or self.app.notation,
            plates={} if self._is_preview else self.capture_spots,
            slow=slow,
            is_preview=self._is_preview,
        )

    def _forget_last_move(self) -> None:
        self._announcer.cancel()
        self._view.drop_move_effects()


def as_message(explanation: Explanation, colour: Colour) -> Message:
    """The coach's explanation, for a card."""
    return Message(explanation.title, explanation.detail, colour)
