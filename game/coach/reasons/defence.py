"""Reasons of defence: a check answered, a mate stopped, a piece saved or set free."""

from game.coach.ideas.idea import Idea, MoveToName, tactic_idea
from game.coach.ideas.material import (
    FIGHTERS,
    cheapest_capture,
    hanging,
    kind_of,
    kind_on,
    most_valuable,
    net_gain,
    piece_on,
)
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import find_tactics
from game.coach.ideas.terms import GlossaryTerm, holder_of, is_at_home
from game.coach.ideas.threats import lineups
from game.coach.reasons.claims import THEIR_CHECKS
from game.coach.reasons.explained_move import ExplainedMove
from game.language import Phrase, numeral
from game.rules import Kind, Move
from game.rules.moves import captures, checks_on, in_check, screens_of
from game.rules.points import CENTRAL_FILE, between, file_of
from game.rules.position import follow
from game.rules.values import piece_value

LAST_MOVE = Phrase("After each enemy move, ask what it attacks.")
_WAYS_OUT = Phrase("Against a check, try all three: take the piece, block it, or step away.")
_AGAINST_A_CANNON = Phrase("A cannon’s check also ends if its screen leaves, or a second joins it.")


def leaves_check(it: ExplainedMove) -> Idea | None:
    position, move = it.position, it.move
    if not (checkers := tuple(check.attacker for check in checks_on(position, it.side))):
        return None
    values = {"piece": it.piece, "other": piece_on(position, checkers[0])}
    check = Move(checkers[0], position.general(it.side))
    screens, lesson = screens_of(position, check), _WAYS_OUT
    if move.target in checkers:
        words = Phrase("It takes the {piece} that gives check.", piece=it.victim)
        return Idea(words, (move.target,), lesson=lesson)
    if it.piece.kind is Kind.GENERAL:
        words = Phrase("The {piece} steps out of the {other}’s check.", **values)
    elif move.origin in screens and move.target not in between(*check):
        words = Phrase(
            "The {piece} was the {other}’s screen, so the check ends as it leaves.", **values
        )
        lesson = _AGAINST_A_CANNON
    elif screens and move.target in between(*check):
        words = Phrase("The {piece} stops the {other}’s check, as a second screen.", **values)
        lesson = _AGAINST_A_CANNON
    elif kind_on(position, checkers[0]) is Kind.HORSE:
        words = Phrase("The {piece} stops the check by blocking the horse’s leg.", piece=it.piece)
        lesson = TacticKind.BLOCKED_LEG.description
    else:
        words = Phrase("The {piece} blocks the {other}’s check.", **values)
    return Idea(words, checkers, lesson=lesson)


def stops_mate(it: ExplainedMove) -> Idea | None:
    if (
        not (threat := it.mate_faced) or it.mate_left or in_check(it.after)
    ):  # which only puts it off
        return None
    values = {"side": it.side.opponent, "piece": piece_on(it.position, threat.move.origin)}
    words = Phrase("{side} threatens mate with the {piece}, and this stops it.", **values)
    if threat.moves > 1:
        words = Phrase(
            "{side} threatens mate in {count}, starting with the {piece}, and this stops it.",
            count=numeral(threat.moves),
            **values,
        )
    named = MoveToName(it.position.with_turn(it.side.opponent), threat.move)
    sequel = Phrase("The threat was {move}.", move=named)
    return Idea(words, (threat.move.origin,), lesson=THEIR_CHECKS, sequel=sequel)


def saves(it: ExplainedMove) -> Idea | None:
    """The dearest piece that was in danger is so no longer, and the line does not lose it."""
    position, move, enemy = it.position, it.move, it.side.opponent
    if in_check(position) or not it.is_sound or not (in_danger := hanging(position, it.side)):
        return None
    dearest = most_valuable(position, in_danger)
    if it.victim and dearest == move.origin:  # a capture is told as one, and not as a flight
        return None
    if follow(dearest, move) in it.in_danger or dearest in it.falling:
        return None
    if dearest != move.origin and in_check(it.after):  # which only puts it off
        return None
    takers = (each for each in sorted(captures(position, enemy)) if each.target == dearest)
    threat = min(takers, key=lambda each: piece_value(position, each.origin))
    if net_gain(position.with_turn(enemy), threat) <= 0:
        return None
    idea = Idea(_how_it_saves(it, threat), (dearest, threat.origin), lesson=LAST_MOVE)
    for tactic in find_tactics(position, move):
        if not tactic.prey and threat.origin in tactic.targets:
            return idea.adding(tactic_idea(tactic, it.after).words)._replace(theme=tactic.kind)
    return idea


def _how_it_saves(it: ExplainedMove, threat: Move) -> Phrase:
    ward, other = (piece_on(it.position, at) for at in (threat.target, threat.origin))
    values = {"piece": it.piece, "ward": ward, "other": other, "side": other.side}
    if threat.target == it.move.origin:
        return Phrase("{side}’s {other} threatens the {piece}, which moves to safety.", **values)
    if threat not in captures(it.after, other.side):
        return Phrase("{side}’s {other} threatens the {ward}, and this stops it.", **values)
    is_central = kind_of(ward) is Kind.SOLDIER and file_of(threat.target) == CENTRAL_FILE
    if is_central and it.piece.kind is Kind.HORSE and is_at_home(it.position, it.move.origin):
        return Phrase(
            "The horse comes out and protects the central {ward} from the {other}.", **values
        )
    return Phrase("{side}’s {other} threatens the {ward}, and this protects it.", **values)


def ends_hollow_cannon(it: ExplainedMove) -> Idea | None:
    enemy = it.side.opponent
    cannon = holder_of(it.position, enemy, GlossaryTerm.HOLLOW_CANNON)
    if cannon is None or holder_of(it.after, enemy, GlossaryTerm.HOLLOW_CANNON) is not None:
        return None
    words = Phrase("It puts an end to {side}’s hollow cannon.", side=enemy)
    lesson = Phrase("A hollow cannon gives check as soon as any piece steps in front of it.")
    return Idea(words, (cannon,), lesson=lesson, term=GlossaryTerm.HOLLOW_CANNON)


def unpins(it: ExplainedMove) -> Idea | None:
    position, enemy = it.position, it.side.opponent
    still = {each.front for each in lineups(it.after, enemy)}
    for attacker, front, back in lineups(position, enemy):
        is_pin = kind_on(position, back) is Kind.GENERAL
        stays = front != it.move.origin and kind_on(position, front) in FIGHTERS
        if is_pin and stays and front not in still and it.is_sound:
            words = Phrase("It frees the {piece} from a pin.", piece=piece_on(position, front))
            lesson = Phrase("Undo a pin early, before the pinned piece is attacked again.")
            return Idea(words, (front, attacker), theme=TacticKind.PIN, lesson=lesson)
    return None


def leaves_a_line(it: ExplainedMove) -> Idea | None:
    """The general or a chariot steps off a line on which an enemy waited for it to be uncovered."""
    enemy, (origin, target) = it.side.opponent, it.move
    if it.piece.kind not in (Kind.GENERAL, Kind.CHARIOT) or not it.is_sound:
        return None
    if any(each.back == target for each in lineups(it.after, enemy)):
        return None
    for attacker, _, back in lineups(it.position, enemy):
        other = piece_on(it.position, attacker)
        if back == origin and kind_of(other) in FIGHTERS - {it.piece.kind}:
            words = Phrase(
                "The {piece} steps out of the {other}’s line of fire.", piece=it.piece, other=other
            )
            lesson = Phrase(
                "One piece in between is thin cover against a chariot, a horse or a cannon."
            )
            return Idea(words, (attacker,), lesson=lesson)
    return None


def keeps_the_piece(it: ExplainedMove) -> Idea | None:
    """A chariot, horse or cannon that could be taken, if only in a trade, steps away."""
    if is_at_home(it.position, it.move.origin):  # it is coming out, more than running away
        return None
    enemy = it.side.opponent
    takers = [at for at, target in sorted(captures(it.position, enemy)) if target == it.move.origin]
    if (
        it.victim
        or not takers
        or it.piece.kind not in FIGHTERS
        or cheapest_capture(it.after, it.move.target)
    ):
        return None
    other = piece_on(it.position, takers[0])
    words = Phrase(
        "The {piece} steps away from {side}’s {other}.", piece=it.piece, side=enemy, other=other
    )
    lesson = Phrase("A piece under attack ties its protector down, and can be traded off.")
    return Idea(words, (takers[0],), lesson=lesson)
