"""What a move loses, and how: a mate or material that the engine's answer wins."""

from collections.abc import Mapping, Sequence

from game.coach.assess import ScoredLine
from game.coach.ideas.idea import Idea, can_answer, joined, tactic_idea
from game.coach.ideas.material import (
    FIGHTERS,
    REAL_GAIN,
    SOON,
    Taken,
    Trade,
    end_of,
    far_trade,
    first_trade,
    hanging,
    kind_of,
    lasting_trade,
    piece_on,
    played_out,
)
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import tactics_winning
from game.coach.ideas.themes import BasicTheme
from game.coach.ideas.threats import guarded_by, pinned_guard
from game.coach.reasons.claims import (
    PINNED_GUARDS,
    THEIR_CHECKS,
    is_exact,
    mate_ending,
    mate_name_sentence,
    mate_theme,
    mating_line,
    pieces_of,
    pinned,
    up_to_last,
)
from game.coach.reasons.defence import LAST_MOVE
from game.engine.request import mate_in
from game.language import Phrase, numeral
from game.rules import Move, Position
from game.rules.moves import in_check
from game.rules.points import Point
from game.rules.position import follow

# The hundredths that a score must fall for each soldier lost: at once, to a tactic, or later.
SURE_SHARE, TACTIC_SHARE, GUESSED_SHARE = 25, 45, 65


def allows_mate(position: Position, played: ScoredLine) -> Idea | None:
    """The idea that the move allows a forced mate, if its score says so."""
    move, *answer = played.line
    moves = mate_in(-played.score)
    if not moves or moves < 0 or not answer:
        return None
    after = position.after(move)
    name = mate_ending(after, answer)
    values = {
        "count": numeral(moves),
        "side": after.turn,
        "piece": piece_on(after, answer[0].origin),
    }
    words = Phrase("It allows mate in at most {count}, starting with {side}’s {piece}.", **values)
    if moves == 1:
        words = Phrase("It allows mate at once, by {side}’s {piece}.", **values)
    elif is_exact(after, moves):
        words = Phrase("It allows mate in {count}, starting with {side}’s {piece}.", **values)
    return Idea(
        joined(words, mate_name_sentence(name)),
        (answer[0].origin, after.general(position.turn)),
        played.line,
        mate_theme(name, moves),
        mate=moves,
        lesson=THEIR_CHECKS,
        sequel=mating_line(after, answer) or (can_answer(after, answer[0]) if moves > 1 else None),
    )


def avoidable_loss(position: Position, played: ScoredLine, best: ScoredLine) -> Idea | None:
    """The material that the move loses and the best one keeps, and how it is lost.

    A line is a guess that grows worse with each ply, so the later that a piece falls in it, the
    more of its worth the scores must show as lost.
    """
    line, drop = played.line, best.score - played.score
    if position.turns_piece(line[0]):  # the line ends there
        return None
    kept = min(lasting_trade(position, best.line).gain, 0)
    lasting = lasting_trade(position, line)
    for cost in (lasting, first_trade(position, line), far_trade(position, line)):
        if not cost.lost or kept <= cost.gain / 2:
            continue
        is_at_once = cost.lost[0].ply == 1
        is_plain = is_at_once or cost is lasting or cost.gain < -REAL_GAIN - 1
        if not is_plain or not (idea := _loss(position, line, cost)):
            continue
        share = TACTIC_SHARE if isinstance(idea.theme, TacticKind) else GUESSED_SHARE
        if drop >= -cost.gain * (SURE_SHARE if is_at_once and cost is lasting else share):
            return idea
    return None


def loss_in_line(position: Position, line: Sequence[Move]) -> Idea | None:
    """The material that `line` soon loses, and how, whatever the scores say."""
    first = first_trade(position, line)
    return _loss(position, line, first) or _loss(position, line, lasting_trade(position, line))


def _loss(position: Position, line: Sequence[Move], cost: Trade) -> Idea | None:
    won, lost, gain = cost
    if not lost or gain > -min(REAL_GAIN, lost[0].value):
        return None
    line = played_out(position, line)
    how = how_it_is_lost(position, line, lost[0])
    # A line may give up a piece by choice, so one that falls later needs a cause that forces it.
    is_at_once = lost[0].ply == 1
    is_forced = isinstance(how.theme, TacticKind) or (
        lost[0].ply <= SOON and in_check(end_of(position, line[:2]))
    )
    is_big = kind_of(lost[0].piece) in FIGHTERS or how.theme is TacticKind.FORK
    if not is_at_once and not (is_forced and is_big):
        return None
    words = Phrase("It loses {pieces}.", pieces=pieces_of(lost))
    is_its_twin = (
        lost[0].start != line[0].origin and lost[0].piece == position.board[line[0].origin]
    )
    if is_its_twin and len(lost) == 1:
        words = Phrase("It loses the ringed {piece}.", piece=lost[0].piece)
    if won:
        words = Phrase(
            "It loses {pieces} for {others}.", pieces=pieces_of(lost), others=pieces_of(won)
        )
    points = (*(follow(each.start, line[0]) for each in lost), *how.points)
    return how._replace(
        words=joined(words, how.words if is_at_once else None),
        sequel=None if is_at_once else can_answer(position.after(line[0]), line[1], how.words),
        points=tuple(dict.fromkeys(points)),
        line=up_to_last(position, line, [*won, *lost]),
        gain=gain,
    )


def how_it_is_lost(position: Position, line: Sequence[Move], victim: Taken) -> Idea:
    """The tactic or the oversight by which `victim` is lost in `line`."""
    move, answer = line[0], line[1]
    after = position.after(move)
    taker = piece_on(end_of(position, line[: victim.ply]), line[victim.ply].origin)
    values = {"side": after.turn, "piece": taker, "other": victim.piece}
    if victim.ply > SOON + 1:
        words = Phrase("{side}’s {piece} hunts the {other} down over several moves.", **values)
        return Idea(words, (answer.origin,), theme=BasicTheme.COMBINATION)
    if victim.ply > 1:
        return _lost_later(after, line[1:], follow(victim.start, move), values)
    if (guard := pinned_guard(after, answer)) is not None:
        points = (answer.origin, guard)
        return Idea(pinned(after, guard), points, theme=TacticKind.PIN, lesson=PINNED_GUARDS)
    lesson = lesson_of_loss(position, move, follow(victim.start, move))
    if victim.start == move.origin:
        words = Phrase("The {other} lands where {side}’s {piece} can take it.", **values)
    elif victim.start in hanging(position, position.turn):
        words = Phrase("{side}’s {piece} was already attacking the {other}.", **values)
    elif victim.start in guarded_by(position, move.origin) - guarded_by(after, move.target):
        words = Phrase("The {other} loses its protector, and {side}’s {piece} takes it.", **values)
    else:
        words = Phrase("It leaves the {other} open to {side}’s {piece}.", **values)
    return Idea(words, (answer.origin,), theme=BasicTheme.FREE_PIECE, lesson=lesson)


def lesson_of_loss(position: Position, move: Move, lost: Point) -> Phrase:
    """What to have looked at, if the piece on `lost` after `move` can be taken at once."""
    if lost == move.target:
        return Phrase("Before a piece moves, see what attacks the point where it will land.")
    if lost in hanging(position, position.turn):
        return LAST_MOVE
    return Phrase("Before a piece moves, see what it protects and what it shields.")


def _lost_later(
    after: Position, answer: Sequence[Move], victim: Point, values: Mapping[str, object]
) -> Idea:
    first, following = answer[0], after.after(answer[0])
    if tactics := tactics_winning(after, answer, victim):
        how = tactic_idea(tactics[0], following)
        actor = first.origin if tactics[0].actor == first.target else tactics[0].actor
        return how._replace(points=(actor, *how.points))
    words = Phrase("{side}’s {piece} gets at the {other} a move or two later.", **values)
    if in_check(following):
        words = Phrase("{side} checks first, and then the {piece} takes the {other}.", **values)
    elif after.board[first.target]:
        words = Phrase("The {other} falls to {side}’s {piece} as the captures go on.", **values)
    return Idea(words, (first.origin,), theme=BasicTheme.COMBINATION)
