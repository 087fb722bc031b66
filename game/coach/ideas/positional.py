"""Positional ideas. The evaluation's terms say what a move changes most; the board says how."""

from collections.abc import Iterator

from game.coach.ideas.idea import Idea
from game.coach.ideas.material import FIGHTERS, piece_on
from game.coach.ideas.threats import guarded_by
from game.language import Phrase
from game.rules import Kind, Move, Position, Side
from game.rules.moves import reachable_points
from game.rules.points import (
    CENTRAL_FILE,
    FILES,
    Point,
    between,
    crosses_river,
    distance,
    file_of,
    in_line,
    over_river,
    own_rank,
    point_named,
)
from game.rules.position import follow

RIVERBANK = 4  # the last rank on one's own side
_HOME = {Side.RED: point_named("e0"), Side.BLACK: point_named("e9")}
GUARDS = (Kind.ADVISOR, Kind.ELEPHANT)
MORE_ROOM = {Kind.HORSE: 2, Kind.CHARIOT: 3}  # the change in its moves that is worth a word
_BROUGHT_OUT = {
    Kind.HORSE: Phrase("It brings the horse off the back rank, into play."),
    Kind.CHARIOT: Phrase("It brings the chariot off the back rank, into play."),
}

Observation = tuple[Kind, Idea]  # with the kind of piece whose term weighs it


def positional_merit(position: Position, move: Move) -> Idea | None:
    """What a move does for the position. Its points are those before the move."""
    aim = _development(position, move)
    return aim or _weightiest(position, move, _merits(position, move), sign=1)


def positional_fault(position: Position, move: Move) -> Idea | None:
    """What a move spoils in the position. Its points are those after the move."""
    return _weightiest(position, move, _faults(position, move), sign=-1)


def lost_guard(position: Position, point: Point) -> Phrase | None:
    """What the loss of an advisor or an elephant means, while there are pieces to use it."""
    side, kind = piece_on(position, point)
    is_guard = kind in GUARDS and not over_river(side, point)
    if is_guard and any(piece.kind in FIGHTERS for _, piece in position.pieces(side.opponent)):
        general = piece_on(position, position.general(side))
        return Phrase("{side}’s {piece} has one guard fewer.", side=side, piece=general)
    return None


def placement(position: Position, move: Move) -> Idea | None:
    """What is left to say of where the piece lands."""
    kind = piece_on(position, move.origin).kind
    if kind is Kind.GENERAL:
        return _general_placement(position, move)
    on_guard = kind in GUARDS and not any(over_river(position.turn, point) for point in move)
    return (_guard_placement if on_guard else _attacker_placement)(position, move)


def _weightiest(
    position: Position, move: Move, seen: Iterator[Observation], sign: int
) -> Idea | None:
    """The observation whose term moves furthest in the direction of `sign`, if any does."""
    # The search's tables take a moment to build, which the first frame should not wait for.
    from game.bot.board import Board
    from game.bot.encoding import BLACK, RED
    from game.bot.evaluation import terms

    term_of = {
        Kind.HORSE: terms.horses,
        Kind.CHARIOT: terms.chariots,
        Kind.CANNON: terms.cannons,
        Kind.SOLDIER: terms.soldiers,
    }
    before, after = Board(position), Board(position.after(move))
    own, other = (RED, BLACK) if position.turn is Side.RED else (BLACK, RED)

    def change(kind: Kind) -> int:
        term = term_of[kind]
        old, new = (term(board, own) - term(board, other) for board in (before, after))
        return sign * terms.blend(new - old, before.phase)

    weighed = [(change(kind), idea) for kind, idea in seen]
    weight, idea = max(weighed, key=lambda each: each[0], default=(0, None))
    return idea if weight > 0 else None


def _merits(position: Position, move: Move) -> Iterator[Observation]:
    after, side, piece = position.after(move), position.turn, piece_on(position, move.origin)
    general = position.general(side.opponent)
    for at, kind, gained in _changes_of_room(position, move, side):
        if gained > 0 and at == move.origin:
            old, new = _room(position, at), _room(after, move.target)
            words = Phrase(
                "It gives the {piece} room: {new} moves, where it had {old}.",
                piece=piece,
                new=new,
                old=old,
            )
            yield kind, Idea(words)
        elif gained > 0 and kind is Kind.HORSE:
            yield kind, Idea(Phrase("It frees the horse, whose leg was blocked."), (at,))
        elif gained > 0:
            yield kind, Idea(Phrase("It clears a line for the chariot."), (at,))
    for at, kind, gained in _changes_of_room(position, move, side.opponent):
        if gained < 0 and kind is Kind.HORSE:
            words = Phrase("It blocks the leg of {side}’s horse.", side=side.opponent)
            yield Kind.HORSE, Idea(words, (at,))
        elif gained < 0:
            words = Phrase("It shuts a line on {side}’s chariot.", side=side.opponent)
            yield Kind.CHARIOT, Idea(words, (at,))
    was_covered = _bare_cannon(position, side.opponent) is None
    if was_covered and _bare_cannon(after, side.opponent) is not None:
        words = Phrase(
            "The {piece} is exposed to the cannon: any piece that steps between means check.",
            piece=piece_on(position, general),
        )
        yield Kind.CANNON, Idea(words, (general,))
    if (cannon := _bare_cannon(position, side)) is not None and _bare_cannon(after, side) is None:
        words = Phrase(
            "It ends the cannon’s aim at the exposed {piece}.",
            piece=piece_on(position, position.general(side)),
        )
        yield Kind.CANNON, Idea(words, (cannon,))
    if distance(move.target, general) < distance(move.origin, general):
        words = Phrase(
            "The {piece} closes in on the {other}.", piece=piece, other=piece_on(position, general)
        )
        if piece.kind is Kind.SOLDIER and over_river(side, move.origin):
            yield Kind.SOLDIER, Idea(words, (general,))
        elif piece.kind is Kind.HORSE and over_river(side, move.target):
            yield Kind.HORSE, Idea(words, (general,))


def _faults(position: Position, move: Move) -> Iterator[Observation]:
    after, side = position.after(move), position.turn
    for at, kind, gained in _changes_of_room(position, move, side):
        if gained < 0 and at == move.origin:
            words = Phrase("It leaves the {piece} with little room.", piece=piece_on(position, at))
            if _room(after, move.target) <= 2 * MORE_ROOM[kind] - 1:
                yield kind, Idea(words, (move.target,))
        elif gained < 0 and kind is Kind.HORSE:
            yield kind, Idea(Phrase("It blocks the leg of its own horse."), (at,))
        elif gained < 0:
            yield kind, Idea(Phrase("It stands in the way of its own chariot."), (at,))
    for at, kind, gained in _changes_of_room(position, move, side.opponent):
        if gained > 0 and kind is Kind.HORSE:
            yield Kind.HORSE, Idea(Phrase("It frees {side}’s horse.", side=side.opponent), (at,))
        elif gained > 0:
            words = Phrase("It opens a line for {side}’s chariot.", side=side.opponent)
            yield Kind.CHARIOT, Idea(words, (at,))
    if (cannon := _bare_cannon(after, side)) is not None and _bare_cannon(position, side) is None:
        general = after.general(side)
        words = Phrase("It exposes the {piece} to the cannon.", piece=piece_on(after, general))
        yield Kind.CANNON, Idea(words, (cannon, general))


def _development(position: Position, move: Move) -> Idea | None:
    """The aims that every manual begins with."""
    side, (origin, target) = position.turn, move
    piece, changes_file = piece_on(position, origin), file_of(origin) != file_of(target)
    general = position.general(side.opponent)
    if (
        piece.kind is Kind.CHARIOT
        and _is_open(position.after(move), target)
        and not _is_open(position, origin)
    ):
        return Idea(Phrase("The chariot takes an open file, where no soldier stands in its way."))
    if piece.kind in _BROUGHT_OUT and own_rank(side, origin) == 0 < own_rank(side, target):
        return Idea(_BROUGHT_OUT[piece.kind])
    if _is_standard(position, origin, Kind.SOLDIER) and crosses_river(side, origin, target):
        return Idea(Phrase("Over the river, the {piece} can step sideways too.", piece=piece))
    joins_file = changes_file and file_of(target) == file_of(general)
    aims = joins_file and _is_standard(position, origin, Kind.CANNON)
    if aims and _bare_cannon(position.after(move), side.opponent) is None:
        words = Phrase(
            "The cannon takes aim along the {piece}’s file.", piece=piece_on(position, general)
        )
        return Idea(words, (general,))
    return None


def _guard_placement(position: Position, move: Move) -> Idea | None:
    after, piece = position.after(move), piece_on(position, move.origin)
    for at in guarded_by(after, move.target):
        if after.board[at] == piece and move.target in guarded_by(after, at):
            words = Phrase("It links the two {piece}s, so that each guards the other.", piece=piece)
            return Idea(words, (at,))
    if file_of(move.target) == CENTRAL_FILE:
        return Idea(Phrase("The {piece} shields the central file.", piece=piece))
    return None


def _general_placement(position: Position, move: Move) -> Idea | None:
    after, side, (origin, target) = position.after(move), position.turn, move
    piece, home = piece_on(position, origin), _HOME[side]
    if _lines_on(after, target) < _lines_on(position, origin):
        return Idea(Phrase("The {piece} steps out of the line of fire.", piece=piece))
    if file_of(target) != file_of(origin) and _is_alone_on_file(after, target):
        words = Phrase("The {piece} takes a clear file, where its rival may not go.", piece=piece)
        return Idea(words, (position.general(side.opponent),))
    if distance(target, home) < distance(origin, home):
        return Idea(Phrase("The {piece} goes back towards its home point.", piece=piece))
    return None


def _attacker_placement(position: Position, move: Move) -> Idea | None:
    side, (origin, target) = position.turn, move
    piece, general = piece_on(position, origin), position.general(side.opponent)
    slides = position.rules.of(piece).screens
    if slides and in_line(target, general) and not in_line(origin, general):
        other = piece_on(position, general)
        words = Phrase("The {piece} lines up with the {other}.", piece=piece, other=other)
        return Idea(words, (general,))
    if crosses_river(side, origin, target):
        return Idea(Phrase("It takes the {piece} over the river, to attack.", piece=piece))
    if crosses_river(side, target, origin):
        return Idea(Phrase("It brings the {piece} back to its own side of the river.", piece=piece))
    steps_up = own_rank(side, origin) < own_rank(side, target) == RIVERBANK
    if piece.kind is Kind.SOLDIER and steps_up and origin in position.attackers(side):
        return Idea(Phrase("The {piece} steps up to the river, ready to cross.", piece=piece))
    return None


def _changes_of_room(
    position: Position, move: Move, side: Side
) -> Iterator[tuple[Point, Kind, int]]:
    """The side's horses and chariots that gain or lose several moves, and how many."""
    after = position.after(move)
    for at, piece in position.pieces(side):
        # What is said of a piece that stands still is of legs and lines, which may have changed.
        describable = at == move.origin or _is_standard(position, at, piece.kind)
        if piece.kind in MORE_ROOM and at != move.target and describable:
            gained = _room(after, follow(at, move)) - _room(position, at)
            if abs(gained) >= MORE_ROOM[piece.kind]:
                yield at, piece.kind, gained


def _room(position: Position, point: Point) -> int:
    return len(reachable_points(position, point))


def _bare_cannon(position: Position, side: Side) -> Point | None:
    """An enemy cannon that faces the side's general along its file, with nothing between."""
    general = position.general(side)
    for at, piece in position.pieces(side.opponent):
        way = between(at, general) if file_of(at) == file_of(general) else ()
        is_cannon = piece.kind is Kind.CANNON and 1 in position.rules.of(piece).screens
        if is_cannon and way and not any(position.board[p] for p in way):
            return at
    return None


def _is_open(position: Position, point: Point) -> bool:
    file = position.board[file_of(point) :: FILES]
    return not any(piece and piece.kind is Kind.SOLDIER for piece in file)


def _lines_on(position: Position, general: Point) -> int:
    enemies = position.pieces(piece_on(position, general).side.opponent)
    return sum(in_line(at, general) for at, piece in enemies if position.rules.of(piece).screens)


def _is_alone_on_file(position: Position, general: Point) -> bool:
    return sum(piece is not None for piece in position.board[file_of(general) :: FILES]) == 1


def _is_standard(position: Position, point: Point, kind: Kind) -> bool:
    """Whether the piece on `point` is of that kind, and moves as in the standard game."""
    piece = piece_on(position, point)
    return piece.kind is kind and position.rules.of(piece).moves_as_standard
