"""What a quiet move does for the position: the post that it takes, or the room that it makes.

These are facts of the board alone. Whether the piece survives there is for the caller to ask.
"""

from game.coach.ideas.idea import Idea
from game.coach.ideas.material import FIGHTERS, GUARDS, kind_of, kind_on, piece_on
from game.coach.ideas.terms import (
    RIVERBANK,
    GlossaryTerm,
    at_home,
    holder_of,
    is_ahead,
    is_at_home,
    posts_of,
    posts_taken,
)
from game.coach.ideas.threats import guarded_by
from game.language import Phrase
from game.rules import Kind, Move, Position, Side
from game.rules.moves import captures, reachable_points
from game.rules.points import (
    CENTRAL_FILE,
    FILES,
    Point,
    crosses_river,
    distance,
    file_of,
    over_river,
    own_rank,
    point_at,
    rank_of,
)
from game.rules.position import follow

MORE_ROOM = {Kind.HORSE: 2, Kind.CHARIOT: 3}  # the change in its moves that is worth a word
CRAMPED = {Kind.HORSE: 2, Kind.CHARIOT: 4}  # the most moves that such a piece has
NEAR = 5  # steps from the enemy general, within which a piece is attacking

CHARIOTS_FIRST = Phrase("The chariot is the strongest piece, and does nothing in its corner.")
ROOM = {
    Kind.HORSE: Phrase("A horse is only as good as the points that it can jump to."),
    Kind.CHARIOT: Phrase("A chariot needs open lines."),
}
PALACE_HORSE = Phrase("A horse in the palace’s centre shuts in its own general and advisors.")
HOLLOW_CANNON = Phrase("No guard can then step into the middle: it would be the cannon’s screen.")
THE_MIDDLE = Phrase("Most attacks come down the middle, so guard it before they start.")
GENERAL_AT_HOME = Phrase("A general is safest on the back rank, behind its guards.")

# In the order in which they are worth a word.
_POSTS = {
    GlossaryTerm.HOLLOW_CANNON: Idea(
        Phrase("It makes a hollow cannon, with nothing between it and the general."),
        lesson=HOLLOW_CANNON,
        aim=Phrase("for a hollow cannon"),
    ),
    GlossaryTerm.CENTRAL_CANNON: Idea(
        Phrase("It sets up a central cannon, aimed at the general."),
        lesson=Phrase("A central cannon ties enemy pieces to the defence of the middle."),
        aim=Phrase("for a central cannon"),
    ),
    GlossaryTerm.BOTTOM_CANNON: Idea(
        Phrase("It sinks the cannon to the bottom rank, in line with the general."),
        lesson=Phrase("From there it hampers the guards, and a chariot can join the attack."),
        aim=Phrase("to sink the cannon to the bottom rank"),
    ),
    GlossaryTerm.CROSSING_CHARIOT: Idea(
        Phrase("It makes a crossing chariot, on the rank of the enemy’s soldiers."),
        lesson=Phrase("From there a chariot can pick off soldiers and hold horses down."),
        aim=Phrase("for a crossing chariot"),
    ),
    GlossaryTerm.RIVERBANK_CHARIOT: Idea(
        Phrase("It makes a riverbank chariot, on its own edge of the river."),
        lesson=Phrase("From there a chariot guards the crossings, and can swing to either wing."),
        aim=Phrase("for a riverbank chariot"),
    ),
    GlossaryTerm.RIB_FILE: Idea(
        Phrase("The chariot takes a rib file, next to the central one."),
        lesson=Phrase("The rib files lead straight into both palaces."),
        aim=Phrase("to take a rib file"),
    ),
    GlossaryTerm.OPEN_FILE: Idea(
        Phrase("The chariot takes an open file, and can run up it over the river."),
        lesson=ROOM[Kind.CHARIOT],
        aim=Phrase("to take an open file"),
    ),
}


def positional_merit(position: Position, move: Move) -> Idea | None:
    """What a move does for the position. Its points are those before the move."""
    merits = (
        post_taken,
        _development,
        _room_made,
        _road_for_a_horse,
        _road_for_a_chariot,
        _home_guard,
        _advance,
        _room_taken,
        _protection,
    )
    in_jieqi = (post_taken, _room_made, _advance, _room_taken, _protection)
    if position.turns_piece(move):  # a place is good for one piece and bad for another
        return None
    found = (merit(position, move) for merit in (in_jieqi if position.rules.is_jieqi else merits))
    return next(filter(None, found), None)


def post_taken(position: Position, move: Move) -> Idea | None:
    """The idea of the named post that the piece takes up."""
    side, taken = position.turn, posts_taken(position, move)
    if own_rank(side, move.target) < own_rank(side, move.origin):  # a retreat takes no post
        taken &= {GlossaryTerm.HOLLOW_CANNON}
    enemies = position.pieces(side.opponent)
    if not any(
        each.kind is Kind.SOLDIER and rank_of(at) == rank_of(move.target) for at, each in enemies
    ):
        taken.discard(GlossaryTerm.CROSSING_CHARIOT)  # with no soldier there, the rank has no point
    term = next((each for each in _POSTS if each in taken), None)
    if not term:
        return None
    aims = kind_on(position, move.origin) is Kind.CANNON
    return _POSTS[term]._replace(points=(position.general(side.opponent),) * aims, term=term)


def _development(position: Position, move: Move) -> Idea | None:
    kind, side = kind_on(position, move.origin), position.turn
    if GlossaryTerm.PALACE_HORSE in posts_of(position, move.origin):
        words = Phrase("The horse leaves the palace’s centre.")
        aim = Phrase("to clear the palace’s centre")
        return Idea(words, lesson=PALACE_HORSE, term=GlossaryTerm.PALACE_HORSE, aim=aim)
    if not is_at_home(position, move.origin):
        return None
    if kind is Kind.HORSE:
        lesson = Phrase("A horse at home guards little, and stands in its chariot’s way.")
        if not any(distance(at, move.origin) == 1 for at in at_home(position, side)):
            lesson = ROOM[Kind.HORSE]
        words = Phrase("It brings the horse out from the back rank.")
        return Idea(words, lesson=lesson, aim=Phrase("to bring out the horse"))
    words = Phrase("The chariot leaves its corner for a file of its own.")
    reach = reachable_points(position.after(move), move.target)
    if own_rank(side, move.target) and sum(file_of(at) != file_of(move.target) for at in reach) > 2:
        words = Phrase("The chariot steps up from its corner, to come out along a rank.")
    elif sum(rank_of(at) != rank_of(move.target) for at in reach) < 3 or own_rank(
        side, move.target
    ):
        words = Phrase("The chariot leaves its corner.")
    return Idea(words, lesson=CHARIOTS_FIRST, aim=Phrase("to bring out the chariot"))


def _room_made(position: Position, move: Move) -> Idea | None:
    for at, kind, gained in changes_of_room(position, move, position.turn):
        if gained < 0:
            return None  # what one piece gains, another pays for
        if at != move.origin and kind is Kind.HORSE:
            words = Phrase("It frees the horse, whose leg was blocked.")
            return Idea(words, (at,), lesson=ROOM[kind], aim=Phrase("to free the horse"))
        if at != move.origin:
            words = Phrase("It clears a line for the chariot.")
            return Idea(words, (at,), lesson=ROOM[kind], aim=Phrase("to clear the chariot’s way"))
    return None


def _road_for_a_horse(position: Position, move: Move) -> Idea | None:
    """The soldier that would block a horse, once that has come out, steps up beforehand."""
    piece, (origin, target) = piece_on(position, move.origin), move
    if piece.kind is not Kind.SOLDIER or own_rank(piece.side, target) != RIVERBANK:
        return None
    for at in at_home(position, piece.side):
        is_on_its_wing = file_of(origin) == {1: 2, 7: 6}.get(file_of(at))
        if is_on_its_wing and position.has_standard_pieces():
            words = Phrase("The soldier steps up, to open a road for the horse on its wing.")
            aim = Phrase("to open a road for the horse")
            return Idea(words, (at,), lesson=ROOM[Kind.HORSE], aim=aim)
    return None


def _road_for_a_chariot(position: Position, move: Move) -> Idea | None:
    """A cannon steps off a file that a chariot in its corner can then take."""
    side, still = position.turn, position.after(move).with_turn(position.turn)
    if kind_on(position, move.origin) is not Kind.CANNON:
        return None
    for at in at_home(position, side):
        out = Move(at, point_at(file_of(move.origin), rank_of(at)))
        if out.target in reachable_points(still, at) and GlossaryTerm.OPEN_FILE in posts_taken(
            still, out
        ):
            words = Phrase("The cannon steps aside, and opens its file for the chariot.")
            aim = Phrase("to clear the chariot’s way")
            return Idea(words, (at,), lesson=CHARIOTS_FIRST, term=GlossaryTerm.OPEN_FILE, aim=aim)
    return None


def _home_guard(position: Position, move: Move) -> Idea | None:
    after, piece = position.after(move), piece_on(position, move.origin)
    if piece.kind is Kind.GENERAL:
        return _general(position, move)
    is_central = file_of(move.target) == CENTRAL_FILE == file_of(position.general(piece.side))
    if piece.kind not in GUARDS or any(over_river(piece.side, point) for point in move):
        return None
    cannon = holder_of(after, piece.side.opponent, GlossaryTerm.CENTRAL_CANNON)
    aim = Phrase("to guard the middle")
    lesson = THE_MIDDLE
    if is_central and cannon is not None:
        words = Phrase(
            "The {piece} strengthens the middle against the central cannon.", piece=piece
        )
        return Idea(words, (cannon,), lesson=lesson, term=GlossaryTerm.CENTRAL_CANNON, aim=aim)
    for at in guarded_by(after, move.target) - guarded_by(position, move.origin):
        if after.board[at] == piece:
            words = Phrase("It links the two {piece}s, so that each guards the other.", piece=piece)
            lesson = Phrase("Linked guards are hard to take, and keep the general covered.")
            return Idea(
                words, (at,), lesson=lesson, aim=Phrase("to link the {piece}s", piece=piece)
            )
    words = Phrase("The {piece} shields the general on the central file.", piece=piece)
    in_front = own_rank(piece.side, move.target) > own_rank(
        piece.side, position.general(piece.side)
    )
    return Idea(words, lesson=lesson, aim=aim) if is_central and in_front else None


def _general(position: Position, move: Move) -> Idea | None:
    after, side, (origin, target) = position.after(move), position.turn, move
    piece = piece_on(position, origin)
    is_alone = sum(map(bool, after.board[file_of(target) :: FILES])) == 1
    is_attacking = is_ahead(position, side)
    if file_of(target) != file_of(origin) and is_alone and is_attacking:
        words = Phrase("The {piece} takes a clear file, where its rival may not go.", piece=piece)
        lesson = Phrase("The generals may not face each other, so a general can help to give mate.")
        return Idea(words, (position.general(side.opponent),), lesson=lesson)
    has_guards = sum(each.kind in GUARDS for _, each in position.pieces(side)) >= 2
    if has_guards and own_rank(side, target) < own_rank(side, origin):
        words = Phrase("The {piece} steps back down its palace.", piece=piece)
        return Idea(words, lesson=GENERAL_AT_HOME, aim=Phrase("to bring the general home"))
    return None


def _advance(position: Position, move: Move) -> Idea | None:
    side, (origin, target) = position.turn, move
    piece, general = piece_on(position, origin), position.general(side.opponent)
    is_soldier = piece.kind is Kind.SOLDIER and position.rules.of(piece).moves_as_standard
    crossing = Phrase("to cross the river")
    if is_soldier and crosses_river(side, origin, target):
        words = Phrase("The {piece} crosses the river, and can now step sideways too.", piece=piece)
        return Idea(words, lesson=Phrase("A soldier over the river is worth two."), aim=crossing)
    together = Phrase("One piece seldom mates alone: bring several near the palace.")
    closes_in = distance(target, general) < min(distance(origin, general), NEAR + 1)
    if closes_in and over_river(side, target) and piece.kind in (Kind.HORSE, Kind.SOLDIER):
        other = piece_on(position, general)
        words = Phrase("The {piece} closes in on the enemy {other}.", piece=piece, other=other)
        return Idea(words, (general,), lesson=together, aim=Phrase("to close in on the palace"))
    if piece.kind is Kind.HORSE and crosses_river(side, origin, target):
        words = Phrase("It takes the {piece} over the river, to attack.", piece=piece)
        return Idea(words, lesson=together, aim=crossing)
    if piece.kind is Kind.HORSE and own_rank(side, origin) < own_rank(side, target) == RIVERBANK:
        words = Phrase("The horse goes up to the riverbank, ready to cross.")
        return Idea(words, lesson=ROOM[Kind.HORSE], aim=Phrase("to advance the horse"))
    old, new = _room(position, origin), _room(position.after(move), target)
    if piece.kind in MORE_ROOM and new - old >= MORE_ROOM[piece.kind]:
        words = Phrase(
            "It gives the {piece} room: {new} moves, where it had {old}.",
            piece=piece,
            new=new,
            old=old,
        )
        return Idea(words, lesson=ROOM[piece.kind] if old <= CRAMPED[piece.kind] else None)
    return None


def _room_taken(position: Position, move: Move) -> Idea | None:
    enemy = position.turn.opponent
    for at, kind, gained in changes_of_room(position, move, enemy):
        if gained < 0 and kind is Kind.HORSE:
            words = Phrase("It blocks the leg of {side}’s horse.", side=enemy)
            return Idea(words, (at,), lesson=ROOM[kind], aim=Phrase("to block the enemy horse"))
    return None


def _protection(position: Position, move: Move) -> Idea | None:
    """A chariot, horse or cannon that had no protector gets one."""
    after, side = position.after(move), position.turn
    for at in sorted(guarded_by(after, move.target)):
        if kind_on(after, at) in FIGHTERS and not _has_protector(position, side, at):
            values = {"piece": piece_on(after, move.target), "other": piece_on(after, at)}
            words = Phrase("The {piece} protects the {other}, which had no protector.", **values)
            if values["piece"] == values["other"]:
                words = Phrase("One {piece} protects the other, which had no protector.", **values)
            is_attacked = any(each.target == at for each in captures(after, side.opponent))
            lesson = Phrase("Pieces that protect each other are safe from most tricks.")
            return Idea(words, (at,), lesson=lesson if is_attacked else None)
    return None


def _has_protector(position: Position, side: Side, point: Point) -> bool:
    return any(point in guarded_by(position, at) for at, _ in position.pieces(side))


def changes_of_room(position: Position, move: Move, side: Side) -> list[tuple[Point, Kind, int]]:
    """The side's horses and chariots that gain or lose several moves, the worst change first."""
    after, changes = position.after(move), []
    for at, piece in position.pieces(side):
        # What is said of a piece that stands still is of legs and lines, which may have changed.
        describable = at == move.origin or position.rules.of(piece).moves_as_standard
        if kind_of(piece) in MORE_ROOM and at != move.target and describable:
            gained = _room(after, follow(at, move)) - _room(position, at)
            if abs(gained) >= MORE_ROOM[piece.kind]:
                changes.append((at, piece.kind, gained))
    return sorted(changes, key=lambda change: change[2])


def _room(position: Position, point: Point) -> int:
    return len(reachable_points(position, point))
