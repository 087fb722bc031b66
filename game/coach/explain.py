"""The rules in plain words: why a move is refused, what gives check, how a game ended."""

from typing import NamedTuple

from game.coach.describe_movement import describe_face_down, describe_movement
from game.coach.ideas.idea import joined
from game.coach.ideas.material import kind_on, piece_on
from game.language import Phrase
from game.rules import Game, Kind, Move, Outcome, Piece, Position, Reason
from game.rules.movement import PieceRules
from game.rules.moves import checks_on, reachable_points, screens_of
from game.rules.points import Point, file_of
from game.rules.refusal import Cause, Refusal
from game.rules.repetition import Offence
from game.rules.ruleset import STANDARD


class Explanation(NamedTuple):
    """A message for the player: one short sentence, and perhaps a second that says more."""

    title: Phrase
    detail: Phrase | None = None
    points: tuple[Point, ...] = ()  # the pieces that it speaks of


# The causes that have nothing to do with how a piece moves.
_WHATEVER_MOVES = (
    Cause.NOT_YOUR_PIECE,
    Cause.OWN_PIECE,
    Cause.FLYING_GENERAL,
    Cause.INTO_CHECK,
    Cause.STILL_IN_CHECK,
)


def explain_refusal(position: Position, move: Move, refusal: Refusal) -> Explanation:
    """Why `move` cannot be played, said to the side whose turn it is."""
    cause, points = refusal
    if cause is Cause.NO_PIECE:
        return Explanation(Phrase("There is no piece there."), Phrase("Pick one of your pieces."))
    piece = piece_on(position, move.origin)
    if piece.is_face_down and cause not in _WHATEVER_MOVES:
        return _against_its_point(position, move, refusal)
    match cause:
        case Cause.NOT_YOUR_PIECE:
            title = Phrase("That is your opponent’s piece.")
            return Explanation(title, Phrase("Pick one of your pieces."))
        case Cause.OWN_PIECE:
            title = Phrase("Your own {piece} is there.", piece=piece_on(position, move.target))
            return Explanation(title, Phrase("You can capture only your opponent’s pieces."))
        case Cause.PALACE_WALL:
            title = Phrase("The {piece} cannot leave the palace.", piece=piece)
            return Explanation(title, Phrase("The palace is the nine points marked with a cross."))
        case Cause.FLYING_GENERAL:
            return _facing_generals(*points)
        case Cause.INTO_CHECK | Cause.STILL_IN_CHECK:
            return _exposed_general(position.after(move), refusal)
        case Cause.LEG_BLOCKED if piece.kind is Kind.HORSE:
            return _blocked_leg(position, points[0])
        case Cause.EYE_BLOCKED if piece.kind is Kind.ELEPHANT:
            return _blocked_eye(position, points[0])
    return _against_its_movement(position, position.rules.of(piece), refusal)


def _against_its_point(position: Position, move: Move, refusal: Refusal) -> Explanation:
    """A face-down piece is refused as the standard piece of its point would be."""
    piece = piece_on(position, move.origin)
    title, how = describe_face_down(piece)
    if refusal.cause in (Cause.WRONG_SHAPE, Cause.PALACE_WALL, Cause.SOLDIER_BACK):
        return Explanation(title, how)
    standard = position.with_piece(move.origin, Piece(*piece))._replace(rules=STANDARD)
    why = explain_refusal(standard, move, refusal)
    return Explanation(title, joined(why.title, why.detail))


def _against_its_movement(position: Position, rules: PieceRules, refusal: Refusal) -> Explanation:
    """The set sentences are true only of standard pieces. Any other is told how it does move."""
    (cause, points), piece = refusal, rules.piece
    one_screen = Phrase("To capture, it must jump exactly one piece of either colour.")
    match cause if rules.moves_as_standard else None:
        case Cause.RIVER:
            title = Phrase("An {piece} cannot cross the river.", piece=piece)
            return Explanation(title, Phrase("It stays at home to defend."))
        case Cause.SOLDIER_BACK:
            title = Phrase("A {piece} never moves back.", piece=piece)
            return Explanation(title, describe_movement(rules))
        case Cause.SOLDIER_SIDEWAYS:
            title = Phrase("This {piece} cannot step sideways yet.", piece=piece)
            return Explanation(title, Phrase("It must cross the river first."))
        case Cause.NO_SCREEN:
            return Explanation(Phrase("The cannon has no screen."), one_screen)
        case Cause.TOO_MANY_SCREENS:
            return Explanation(Phrase("The cannon has too many screens."), one_screen)
        case Cause.PIECE_IN_THE_WAY if piece.kind is Kind.CANNON:
            title = _in_the_way(position, points[0])
            return Explanation(title, Phrase("A cannon jumps only to capture."))
        case Cause.PIECE_IN_THE_WAY:
            return Explanation(_in_the_way(position, points[0]), Phrase("A chariot never jumps."))
    if cause in (Cause.PIECE_IN_THE_WAY, Cause.LEG_BLOCKED, Cause.EYE_BLOCKED):
        return Explanation(_in_the_way(position, points[0]), describe_movement(rules))
    title = Phrase("The {piece} does not move that way.", piece=piece)
    return Explanation(title, describe_movement(rules))


def _facing_generals(one: Point, other: Point) -> Explanation:
    title = Phrase("The generals may not face each other.")
    if file_of(one) != file_of(other):  # one of them has crossed the river
        return Explanation(title, Phrase("On one rank too, they need a piece between them."))
    return Explanation(
        title,
        Phrase("On one file, they need a piece between them. This is the flying general rule."),
    )


def _is_own(position: Position, point: Point) -> bool:
    piece = position.board[point]
    return piece is not None and piece.side is position.turn


def _blocked_leg(position: Position, leg: Point) -> Explanation:
    title, piece = Phrase("The horse’s leg is blocked."), piece_on(position, leg)
    if _is_own(position, leg):
        return Explanation(
            title, Phrase("Your {piece} stands on its first, straight step.", piece=piece)
        )
    return Explanation(
        title, Phrase("Their {piece} stands on its first, straight step.", piece=piece)
    )


def _blocked_eye(position: Position, eye: Point) -> Explanation:
    title, piece = Phrase("The elephant’s eye is blocked."), piece_on(position, eye)
    if _is_own(position, eye):
        return Explanation(
            title, Phrase("Your {piece} stands on the point it passes over.", piece=piece)
        )
    return Explanation(
        title, Phrase("Their {piece} stands on the point it passes over.", piece=piece)
    )


def _in_the_way(position: Position, point: Point) -> Phrase:
    if _is_own(position, point):
        return Phrase("Your {piece} is in the way.", piece=piece_on(position, point))
    return Phrase("Their {piece} is in the way.", piece=piece_on(position, point))


def _exposed_general(after: Position, refusal: Refusal) -> Explanation:
    attacker, _, *screen = (piece_on(after, point) for point in refusal.points)
    if screen and attacker.kind is Kind.CANNON:
        detail = Phrase(
            "Their cannon would attack it, with the {piece} as a screen.", piece=screen[0]
        )
    else:
        detail = Phrase("Their {piece} would attack it.", piece=attacker)
    if refusal.cause is Cause.STILL_IN_CHECK:
        return Explanation(Phrase("Your general would still be in check."), detail)
    return Explanation(Phrase("Your general would be in check."), detail)


def explain_check(position: Position) -> Explanation:
    """What attacks the general of the side to move, which must be in check."""
    side, checks = position.turn, list(checks_on(position, position.turn))
    if not checks:
        raise ValueError("the side to move is not in check")
    title = Phrase("{side} is in check.", side=side)
    if len(checks) > 1:
        count = len(checks)
        return Explanation(title, Phrase("{count} pieces attack the general at once.", count=count))
    attacker, screens = checks[0].attacker, screens_of(position, checks[0].capture)
    if len(screens) == 1 and kind_on(position, attacker) is Kind.CANNON:
        piece = piece_on(position, screens[0])
        return Explanation(
            title, Phrase("The cannon attacks, with the {piece} as its screen.", piece=piece)
        )
    piece = piece_on(position, attacker)
    return Explanation(title, Phrase("The {piece} attacks the general.", piece=piece))


def explain_repetition(game: Game) -> Explanation | None:
    """What a third occurrence would bring, if this is the position's second."""
    if game.occurrences() != 2 or not (verdict := game.repetition()):
        return None
    if verdict.offender is None:
        return Explanation(
            Phrase("This position has come up twice."), Phrase("A third time is a draw.")
        )
    title = Phrase("{side} must play something else.", side=verdict.offender)
    if verdict.grade is Offence.CHECK:
        return Explanation(
            title, Phrase("Endless checks lose if this position comes up a third time.")
        )
    assert verdict.chased is not None
    return Explanation(
        title,
        Phrase(
            "Chasing the {piece} loses if this position comes up a third time.",
            piece=piece_on(game.position, verdict.chased),
        ),
    )


def explain_outcome(game: Game, outcome: Outcome) -> Phrase:
    """One sentence on why `game` ended as it did."""
    loser = outcome.winner.opponent if outcome.winner else None
    match outcome.reason:
        case Reason.CHECKMATE:
            return Phrase("{side} is in check and has no way out.", side=loser)
        case Reason.STALEMATE if game.rules.is_jieqi:
            return Phrase("{side} has no legal move, and in Jieqi that loses.", side=loser)
        case Reason.STALEMATE:
            return Phrase("{side} has no legal move, and in Xiangqi that loses.", side=loser)
        case Reason.PERPETUAL_CHECK:
            return Phrase("{side} kept checking in a repeated position, which loses.", side=loser)
        case Reason.PERPETUAL_CHASE:
            verdict = game.repetition()
            if not verdict or verdict.chased is None:  # the outcome was read from a file
                return Phrase("{side} kept chasing one piece, which loses.", side=loser)
            piece = piece_on(game.position, verdict.chased)
            return Phrase("{side} kept chasing the {piece}, which loses.", side=loser, piece=piece)
        case Reason.REPETITION:
            return Phrase("The same position came up three times, with neither side more to blame.")
        case Reason.MOVE_LIMIT:
            count = game.rules.move_limit // 2
            words = Phrase("Each side made {count} moves without a capture.", count=count)
            turns = Phrase("Turning a piece does not restart the count.")
            return joined(words, turns) if game.rules.is_jieqi else words
        case Reason.NO_ATTACKERS:
            return Phrase("Neither side has a piece that can cross the river.")
        case Reason.RESIGNATION:
            return Phrase("{side} resigned.", side=loser)
        case Reason.AGREEMENT:
            return Phrase("Both sides agreed to a draw.")
        case Reason.TIME if loser:
            return Phrase("{side} ran out of time.", side=loser)
        case Reason.TIME:
            return Phrase("Time ran out, but the other side had no way to win.")


def mating_points(position: Position) -> set[Point]:
    """The pieces that check the side to move, their screens, and those that bar its general."""
    side = position.turn
    general = position.general(side)
    escapes = [position.after(Move(general, at)) for at in reachable_points(position, general)]
    return {
        point
        for placement in (position, *escapes)
        for check in checks_on(placement, side)
        for point in (check.attacker, *screens_of(placement, check.capture))
    }
