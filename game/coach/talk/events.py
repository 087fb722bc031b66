"""What there is to say about a move or a result. Whatever is in doubt goes unsaid."""

from dataclasses import dataclass, field

from game.bot.characters import Mood
from game.coach.ideas.material import REAL_GAIN, exchange, hanging, is_recapture, piece_on
from game.coach.ideas.mates import name_mate
from game.coach.review.luck import reveals_of
from game.rules import Game, Kind, Position, Reason, Side
from game.rules.moves import captures, checks_on, has_legal_move, in_check
from game.rules.points import Point, crosses_river
from game.rules.values import material_lead, piece_value

# Leads in material, in soldiers.
_CLEAR_LEAD = 5
_HAPPY_LEAD = 9
_HOPELESS_LEAD = 18

_LUCK = 1.5  # soldiers by which a turned piece must beat the mean of its pool, or fall short
_TRADE_PLIES = 6  # a capture this soon after a loss may only be getting even
# By whether the turned piece is the speaker's own, and whether it is a good one.
_LUCK_EVENTS = {
    (True, True): (Mood.PLEASED, "lucky"),
    (True, False): (Mood.BEATEN, "unlucky"),
    (False, True): (Mood.SHOCKED, "player_lucky"),
    (False, False): (Mood.PLEASED, "player_unlucky"),
}


@dataclass(frozen=True)
class TalkEvent:
    """Something that has happened, with the mood and the topics that it calls for."""

    mood: Mood
    topics: tuple[str, ...] = ()  # keys of talk.toml, the most particular first
    values: dict[str, object] = field(default_factory=dict)  # for a line's placeholders
    shows: bool = True  # in the face, even when nothing is said
    is_urgent: bool = False  # it is spoken of however lately something else was


def resting_mood(position: Position, side: Side) -> Mood:
    """How `side` looks when nothing has just happened."""
    if position.turn is side and in_check(position) and not _checker_hangs(position):
        return Mood.SHOCKED
    if _leads(position, side, _HAPPY_LEAD):
        return Mood.PLEASED
    return Mood.BEATEN if _leads(position, side.opponent, _HOPELESS_LEAD) else Mood.CALM


def events_of_move(game: Game, side: Side) -> list[TalkEvent]:
    """What the last move means to `side`, the weightiest first."""
    if not game.moves or not has_legal_move(game.position):
        return []
    found = (event(game, side) for event in (_capture, _check, _luck, _crossing, _clear_lead))
    return [event for event in found if event]


def changes_the_subject(game: Game) -> bool:
    """Whether the last move outdates a remark on the move before: it takes, checks or parries."""
    is_capture = bool(game.captured(len(game.moves) - 1))
    return is_capture or any(in_check(position) for position in game.positions[-2:])


def event_of_end(game: Game, side: Side, winner: Side | None, reason: Reason | None) -> TalkEvent:
    """What the end of the game means to `side`."""
    by_mate = reason is Reason.CHECKMATE
    if winner is None:
        return TalkEvent(Mood.CALM, ("draw",))
    if winner is side:
        return TalkEvent(Mood.PLEASED, ("mates", "victory") if by_mate else ("victory",))
    if by_mate and game.moves and (mate := name_mate(game.positions[-2], game.moves[-1])):
        return TalkEvent(Mood.BEATEN, ("mated_by_name", "mated", "defeat"), {"mate": mate.label})
    return TalkEvent(Mood.BEATEN, ("mated", "defeat") if by_mate else ("defeat",))


def _capture(game: Game, side: Side) -> TalkEvent | None:
    victim, (origin, target) = game.captured(len(game.moves) - 1), game.moves[-1]
    if not victim or _gain(game) < REAL_GAIN:
        return None
    lost = victim.side is side
    mood = Mood.SHOCKED if lost else Mood.PLEASED
    if is_recapture(game, len(game.moves) - 1, game.moves[-1]):
        return TalkEvent(mood)  # taking back is nothing to talk about, however well it pays
    before, topic = game.positions[-2], "loses" if lost else "takes"
    if victim.is_face_down:
        return TalkEvent(mood, (f"{topic}_face_down",))
    topics = [] if lost else _of_its_kind("takes_with", before, origin)
    # The lines for a kind speak of its post, which in Jieqi an advisor or an elephant has left.
    if not before.rules.is_jieqi or _of_its_kind(topic, before, target):
        topics.append(f"{topic}_{victim.kind}")
    return TalkEvent(mood, (*topics, topic), {"piece": victim})


def _luck(game: Game, side: Side) -> TalkEvent | None:
    """In Jieqi, a piece has turned out much better or worse than could be expected."""
    turned = reveals_of(game.positions[-2], game.moves[-1])  # no victim is known to both sides
    if not turned or abs(turned[0].luck) < _LUCK:
        return None
    if turned[0].luck < 0 and game.captured(len(game.moves) - 1):
        return None  # a poor piece that has just taken something is nothing to laugh or sigh at
    _, piece, luck = turned[0]
    mood, topic = _LUCK_EVENTS[piece.side is side, luck > 0]
    return TalkEvent(mood, (topic,), {"piece": piece}, is_urgent=piece.kind is Kind.CHARIOT)


def _check(game: Game, side: Side) -> TalkEvent | None:
    position = game.position
    if not (check := next(checks_on(position, position.turn), None)) or _checker_hangs(position):
        return None
    piece = piece_on(position, check.attacker)
    if piece.side is side:
        topics = *_of_its_kind("checks_with", position, check.attacker), "checks"
        return TalkEvent(Mood.PLEASED, topics, {"piece": piece})
    topics = *_of_its_kind("checked_by", position, check.attacker), "checked"
    return TalkEvent(Mood.SHOCKED, topics, {"piece": piece})


def _checker_hangs(position: Position) -> bool:
    """Such a check only gives a piece away, so it is nothing to fear or to boast of."""
    loose = hanging(position, position.turn.opponent)
    return any(check.attacker in loose for check in checks_on(position, position.turn))


def _of_its_kind(topic: str, position: Position, point: Point) -> list[str]:
    """The topic narrowed to the piece on `point`, unless its lines would mistake that piece."""
    piece = piece_on(position, point)
    is_usual = position.rules.of(piece).moves_as_standard and not piece.is_face_down
    return [f"{topic}_{piece.kind}"] if is_usual else []


def _crossing(game: Game, side: Side) -> TalkEvent | None:
    origin, target = game.moves[-1]
    piece = piece_on(game.position, target)
    crosses = piece == (side, Kind.SOLDIER) and crosses_river(side, origin, target)
    if crosses and target not in hanging(game.position, side):
        return TalkEvent(Mood.PLEASED, ("crosses",), {"piece": piece}, shows=False)
    return None


def _clear_lead(game: Game, side: Side) -> TalkEvent | None:
    """After a quiet move of its own. Odds that the game began with are no news."""
    position = game.position
    if position.turn is side or game.captured(len(game.moves) - 1) or in_check(position):
        return None
    for leader, mood, topic in (
        (side, Mood.PLEASED, "ahead"),
        (side.opponent, Mood.CALM, "behind"),
    ):
        odds = max(0, material_lead(game.positions[0], leader))
        if _leads(position, leader, odds + _CLEAR_LEAD):
            return TalkEvent(mood, (topic,), shows=False)
    return None


def _gain(game: Game) -> float:
    """What the last capture wins, less what its side has just lost and what it now may lose."""
    before, recent = game.positions[-2], game.positions[-2 - _TRADE_PLIES :][0]
    owed = max(0, material_lead(recent, before.turn) - material_lead(before, before.turn))
    gain = piece_value(before, game.moves[-1].target) - owed
    return gain - _best_capture(game.position) if gain >= REAL_GAIN else gain


def _leads(position: Position, side: Side, margin: float) -> bool:
    """Even after the other side's best capture, so that half a trade is no lead."""
    spare = material_lead(position, side) - margin
    return spare >= 0 and (position.turn is side or _best_capture(position) <= spare)


def _best_capture(position: Position) -> float:
    return max([0, *(exchange(position, move) for move in captures(position, position.turn))])
