"""The words that players use, each with its definition. The reference has a page for each."""

from enum import StrEnum

from game.coach.ideas.material import FIGHTERS, REAL_GAIN, kind_on, piece_on
from game.coach.ideas.threats import sure_threats
from game.language import Phrase
from game.rules import Game, Kind, Move, Piece, Position, Side
from game.rules.moves import in_check, reachable_points, screens_of
from game.rules.points import (
    CENTRAL_FILE,
    RANKS,
    RAYS,
    Point,
    between,
    file_of,
    over_river,
    own_rank,
)
from game.rules.position import follow
from game.rules.values import material_lead, piece_value

# Ranks, counted from one's own edge.
RIVERBANK, SOLDIERS_RANK, BOTTOM_RANK = 4, 6, RANKS - 1
RIB_FILES = (CENTRAL_FILE - 1, CENTRAL_FILE + 1)
OPENING_MOVES = 12
CROWDED = 22  # pieces; with fewer, a chariot's rank has no name
CLEAR_LEAD = 3  # soldiers
_HOME_FILES = {Kind.CHARIOT: (0, 8), Kind.HORSE: (1, 7)}


class GlossaryTerm(StrEnum):
    """A players' word. Its value is the title of its page in the reference."""

    CENTRAL_CANNON = "Central cannon"
    HOLLOW_CANNON = "Hollow cannon"
    BOTTOM_CANNON = "Cannon on the bottom rank"
    RIVERBANK_CHARIOT = "Riverbank chariot"
    CROSSING_CHARIOT = "Crossing chariot"
    RIB_FILE = "Rib files"
    OPEN_FILE = "Open file"
    PALACE_HORSE = "Horse in the palace’s centre"
    GAINING_TIME = "Gaining time"
    INITIATIVE = "The initiative"
    DEVELOPMENT = "A lead in development"
    TRADING_AHEAD = "Trading when ahead"
    CANNON_FOR_HORSE = "An early cannon for a horse"
    CHARIOTS_AT_HOME = "Chariots left at home"
    SAME_PIECE_AGAIN = "One piece, again and again"
    EARLY_GENERAL = "An early walk by the general"

    @property
    def label(self) -> Phrase:
        return Phrase(self.value)


# Where a piece stands

# The other posts take their point from where Xiangqi's soldiers and guards stand.
_JIEQI_POSTS = {GlossaryTerm.HOLLOW_CANNON, GlossaryTerm.CENTRAL_CANNON, GlossaryTerm.RIB_FILE}


def posts_of(position: Position, point: Point) -> set[GlossaryTerm]:
    """The names for where the piece on `point` stands. A piece with changed moves has none."""
    posts = _posts_in_xiangqi(position, point)
    return posts & _JIEQI_POSTS if position.rules.is_jieqi else posts


def _posts_in_xiangqi(position: Position, point: Point) -> set[GlossaryTerm]:
    piece = piece_on(position, point)
    if piece.is_face_down or not position.rules.of(piece).moves_as_standard:
        return set()
    if piece.kind is Kind.CANNON:
        return _cannon_posts(position, point)
    if piece.kind is Kind.CHARIOT:
        return _chariot_posts(position, point)
    in_centre = file_of(point) == CENTRAL_FILE and own_rank(piece.side, point) == 1
    return {GlossaryTerm.PALACE_HORSE} if piece.kind is Kind.HORSE and in_centre else set()


def posts_taken(position: Position, move: Move) -> set[GlossaryTerm]:
    """The posts that the piece takes up by `move`."""
    return posts_of(position.after(move), move.target) - posts_of(position, move.origin)


def holder_of(position: Position, side: Side, post: GlossaryTerm) -> Point | None:
    """The point of one of `side`'s pieces that holds `post`."""
    return next((at for at, _ in position.pieces(side) if post in posts_of(position, at)), None)


def _cannon_posts(position: Position, point: Point) -> set[GlossaryTerm]:
    side = piece_on(position, point).side
    general = position.general(side.opponent)
    rank, generals_rank = own_rank(side, point), own_rank(side, general)
    if file_of(point) == file_of(general) == CENTRAL_FILE and rank < generals_rank - 1:
        is_screened = screens_of(position, Move(point, general))
        return {GlossaryTerm.CENTRAL_CANNON if is_screened else GlossaryTerm.HOLLOW_CANNON}
    is_sunk = rank == generals_rank == BOTTOM_RANK and between(point, general)
    return {GlossaryTerm.BOTTOM_CANNON} if is_sunk else set()


def _chariot_posts(position: Position, point: Point) -> set[GlossaryTerm]:
    side = piece_on(position, point).side
    rank, is_crowded = own_rank(side, point), len(list(position.pieces())) >= CROWDED
    holds = {
        GlossaryTerm.RIVERBANK_CHARIOT: is_crowded and rank == RIVERBANK,
        GlossaryTerm.CROSSING_CHARIOT: is_crowded and rank == SOLDIERS_RANK,
        GlossaryTerm.RIB_FILE: file_of(point) in RIB_FILES,
        GlossaryTerm.OPEN_FILE: _has_open_file(position, point),
    }
    return {term for term, is_held in holds.items() if is_held}


def _has_open_file(position: Position, chariot: Point) -> bool:
    """No soldier and no friend stands ahead of it, and it can run from its own half to theirs."""
    side = piece_on(position, chariot).side
    up, down, *_ = RAYS[chariot]
    ahead = [position.board[at] for at in (up if side is Side.RED else down)]
    if any(each and (each.side is side or each.kind is Kind.SOLDIER) for each in ahead):
        return False
    reach = reachable_points(position, chariot)
    return not over_river(side, chariot) and any(over_river(side, at) for at in reach)


# Time


def is_forcing(position: Position, move: Move) -> bool:
    """Whether `move` gives check, or makes a new threat to win a piece."""
    return in_check(position.after(move)) or bool(new_threats(position, move))


def new_threats(position: Position, move: Move) -> set[Move]:
    """The captures that `move` threatens, of pieces that were not in danger before."""
    after, side = position.after(move), position.turn
    if in_check(after) or not (threats := sure_threats(after, side)):
        return set()
    old = {threat.target for threat in sure_threats(position, side)}
    return {threat for threat in threats if threat.target not in old}


def gains_time(position: Position, move: Move, answer: Move) -> bool:
    """Whether a piece goes forward or comes out with a threat, and `answer` only parries that."""
    side, after = position.turn, position.after(move)
    is_useful = own_rank(side, move.target) > own_rank(side, move.origin)
    if not (is_useful or is_at_home(position, move.origin)) or after.board[answer.target]:
        return False
    prey = {follow(threat.target, answer) for threat in new_threats(position, move)}
    if not prey or is_forcing(after, answer):
        return False
    return prey.isdisjoint(threat.target for threat in sure_threats(after.after(answer), side))


def keeps_initiative(game: Game, move: Move) -> bool:
    """Whether `move` is its side's second forcing move in a row, and the reply between was not."""
    if len(game.moves) < 2 or not is_forcing(game.position, move):
        return False
    own, reply = zip(game.positions[-3:-1], game.moves[-2:], strict=True)
    return is_forcing(*own) and not is_forcing(*reply) and not game.captured(len(game.moves) - 1)


# Development


def is_opening(game: Game) -> bool:
    return game.has_standard_start() and game.move_number(len(game.moves)) <= OPENING_MOVES


def is_at_home(position: Position, point: Point) -> bool:
    """Whether a chariot or a horse stands where it does as a game of Xiangqi begins."""
    side, kind = piece_on(position, point)
    is_home = own_rank(side, point) == 0 and file_of(point) in _HOME_FILES.get(kind, ())
    return is_home and not position.rules.is_jieqi


def at_home(position: Position, side: Side) -> list[Point]:
    """The side's chariots and horses that have not come out. A cannon fires from where it is."""
    return [at for at, _ in position.pieces(side) if is_at_home(position, at)]


def developed(position: Position, side: Side) -> int:
    """How many of the side's chariots and horses have come out."""
    count = sum(piece.kind in _HOME_FILES for _, piece in position.pieces(side))
    return count - len(at_home(position, side))


def leads_in_development(position: Position, side: Side) -> bool:
    """Whether `side` has two more chariots and horses out, and not merely more of them left."""
    enemy = side.opponent
    fewer_at_home = len(at_home(position, side)) < len(at_home(position, enemy))
    return fewer_at_home and developed(position, side) >= developed(position, enemy) + 2


# Trades


def is_even_trade(position: Position, own: Point, other: Point) -> bool:
    """Whether the two are chariots, horses or cannons of about the same worth."""
    are_fighters = {kind_on(position, own), kind_on(position, other)} <= FIGHTERS
    return (
        are_fighters and abs(piece_value(position, own) - piece_value(position, other)) < REAL_GAIN
    )


def is_ahead(position: Position, side: Side) -> bool:
    """Whether `side` is a piece up, so that even trades favour it."""
    return material_lead(position, side) >= CLEAR_LEAD


# A beginner's usual errors


def gives_cannon_for_horse(game: Game, move: Move, answer: Move) -> bool:
    """Whether a cannon takes a horse in the opening, and `answer` takes the cannon."""
    position = game.position
    return (
        is_opening(game)
        and kind_on(position, move.origin) is Kind.CANNON
        and position.board[move.target] == Piece(position.turn.opponent, Kind.HORSE)
        and answer.target == move.target
    )


def chariots_left_at_home(game: Game, move: Move) -> list[Point]:
    """Both chariots, if they are still in their corners after `move`, the fourth or a later one."""
    after = game.position.after(move)
    idle = [at for at in at_home(after, game.position.turn) if kind_on(after, at) is Kind.CHARIOT]
    is_late = game.has_standard_start() and game.move_number(len(game.moves)) >= 4
    return idle if is_late and len(idle) == 2 else []


def moves_same_piece_again(game: Game, move: Move) -> bool:
    """Whether, in the opening, the last piece to move goes again by choice, while others wait."""
    position, side = game.position, game.position.turn
    if not is_opening(game) or len(game.moves) < 2 or game.moves[-2].target != move.origin:
        return False
    is_chased = any(each.target == move.origin for each in sure_threats(position, side.opponent))
    by_choice = not (is_chased or in_check(position) or position.board[move.target])
    return by_choice and len(at_home(position.after(move), side)) >= 2


def walks_general_early(game: Game, move: Move) -> bool:
    """Whether the general steps forward in the opening, though it is not in check."""
    position, side = game.position, game.position.turn
    steps_up = own_rank(side, move.target) > own_rank(side, move.origin)
    is_general = kind_on(position, move.origin) is Kind.GENERAL
    return is_opening(game) and is_general and steps_up and not in_check(position)
