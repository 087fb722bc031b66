"""The errors that say what is wrong with a game file or a written move."""

from game.language import Phrase
from game.rules import Game, Move, Position
from game.rules.refusal import Cause, why_illegal, why_misrevealed

_LONGEST_QUOTE = 120

_CAUSES = {
    Cause.NO_PIECE: Phrase("there is no piece on that point"),
    Cause.NOT_YOUR_PIECE: Phrase("that piece belongs to the other side"),
    Cause.WRONG_SHAPE: Phrase("that piece does not move that way"),
    Cause.OWN_PIECE: Phrase("a piece of the same side is on that point"),
    Cause.LEG_BLOCKED: Phrase("the horse's leg is blocked"),
    Cause.EYE_BLOCKED: Phrase("the elephant's eye is blocked"),
    Cause.PIECE_IN_THE_WAY: Phrase("a piece is in the way"),
    Cause.NO_SCREEN: Phrase("the cannon has no screen"),
    Cause.TOO_MANY_SCREENS: Phrase("the cannon has more than one screen"),
    Cause.RIVER: Phrase("an elephant cannot cross the river"),
    Cause.PALACE_WALL: Phrase("that piece cannot leave the palace"),
    Cause.SOLDIER_BACK: Phrase("a soldier cannot move back"),
    Cause.SOLDIER_SIDEWAYS: Phrase("a soldier cannot move sideways before the river"),
    Cause.FLYING_GENERAL: Phrase("the generals would face each other"),
    Cause.INTO_CHECK: Phrase("the general would be in check"),
    Cause.STILL_IN_CHECK: Phrase("the general would still be in check"),
    Cause.TURNED_PIECE_NOT_NAMED: Phrase("it does not say what the face-down piece turned up as"),
    Cause.NAMED_PIECE_NOT_FACE_DOWN: Phrase("it names a piece that was not face down"),
    Cause.NAMED_PIECE_NOT_IN_POOL: Phrase("no such piece is left in the pool"),
}


class RecordError(ValueError):
    """A file, a game or a move cannot be read. `message` is one printable line."""

    def __init__(self, message: Phrase) -> None:
        values = {k: _safe_quote(v) if type(v) is str else v for k, v in message.values.items()}
        self.message = Phrase(message.template, **values)
        super().__init__(self.message)


class UnreadableMoveError(RecordError):
    """The text is a move in no notation."""

    def __init__(self, text: str) -> None:
        super().__init__(Phrase("'{text}' cannot be read as a move", text=text[:40]))


class IllegalMoveTextError(RecordError):
    """The text fits no legal move. `move` is the one illegal move that it names, if any."""

    def __init__(self, position: Position, text: str, move: Move | None) -> None:
        refusal = move and (why_illegal(position, move) or why_misrevealed(position, move))
        cause = _CAUSES[refusal.cause] if refusal else Phrase("no piece can make that move")
        super().__init__(Phrase("'{text}' is illegal: {cause}", text=text, cause=cause))
        # In Jieqi the move itself may be legal, and the fault in what it says it revealed.
        self.is_misrevealed = bool(move and not why_illegal(position, move))
        self.move = None if self.is_misrevealed else move


class AmbiguousMoveError(RecordError):
    """The text fits each of `moves`."""

    def __init__(self, text: str, moves: list[Move]) -> None:
        first, second, *_ = sorted(move.iccs() for move in moves)
        super().__init__(
            Phrase(
                "'{text}' is ambiguous: it could be {first} or {second}",
                text=text,
                first=first,
                second=second,
            )
        )
        self.moves = moves


class MoveFailure(RecordError):
    """An `error` at the move that `game` would play next."""

    def __init__(self, game: Game, error: RecordError) -> None:
        super().__init__(error.message)
        self.game, self.error = game, error


def _safe_quote(text: str) -> str:
    """Text from a file, made short and unable to break a line or steer a terminal."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_LONGEST_QUOTE])
    return shown + "..." * (len(text) > _LONGEST_QUOTE)
