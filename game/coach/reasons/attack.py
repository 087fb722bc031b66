"""Reasons of attack: threats of mate, tactics, trades, checks and threats that gain time."""

from game.coach.ideas.idea import Idea, MoveToName, joined, tactic_idea
from game.coach.ideas.material import (
    FIGHTERS,
    REAL_GAIN,
    captures_in,
    cheapest_capture,
    exchange,
    is_recapture,
    kind_of,
    kind_on,
    most_valuable,
    net_gain,
    piece_on,
)
from game.coach.ideas.mates import name_mate
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import find_tactics, is_worth_naming
from game.coach.ideas.terms import (
    GlossaryTerm,
    gains_time,
    is_ahead,
    is_even_trade,
    keeps_initiative,
    new_threats,
)
from game.coach.ideas.threats import guards, is_safe_from_capture
from game.coach.reasons.claims import LOOSE_PIECES, mate_name_sentence, worth_of
from game.coach.reasons.explained_move import ExplainedMove
from game.language import Phrase, numeral
from game.rules import Kind
from game.rules.moves import captures, checks_on, in_check, is_protected, moves_from
from game.rules.points import over_river, own_rank
from game.rules.values import piece_value

CLEARLY_AHEAD = 200  # hundredths of a soldier: the engine must agree that a lead is real
TRADE_WHEN_AHEAD = Phrase(
    "Trade when ahead: the fewer pieces are left, the more an extra one counts."
)


def takes_back(it: ExplainedMove) -> Idea | None:
    ply = len(it.game.moves)
    if not is_recapture(it.game, ply, it.move):
        return None
    (lost,), (won,) = (
        captures_in(it.game.positions[-2], it.game.moves[-1:]),
        captures_in(it.position, it.line[:1]),
    )
    words = Phrase(
        "It takes the {piece} that has just taken the {other}.", piece=won.piece, other=lost.piece
    )
    gain = net_gain(it.position, it.move)
    lesson = worth_of([won], [lost]) if gain - lost.value >= REAL_GAIN else None
    lesson = lesson or Phrase("When a piece is taken, look first for a way to take back.")
    return Idea(words, (it.move.target,), gain=max(gain, 0), lesson=lesson)


def threatens_mate(it: ExplainedMove) -> Idea | None:
    if not (threat := it.mate_made) or it.move.target in it.in_danger:
        return None
    piece, name = piece_on(it.after, threat.move.origin), None
    words = Phrase(
        "It threatens mate in {count}, starting with the {piece}.",
        count=numeral(threat.moves),
        piece=piece,
    )
    if threat.moves == 1:
        name = name_mate(it.after.with_turn(it.side), threat.move)
        words = Phrase("It threatens mate with the {piece}.", piece=piece)
    points = (it.before_the_move(threat.move.origin), it.after.general(it.after.turn))
    lesson = Phrase("A threat of mate is as forcing as a check, and easier to overlook.")
    return Idea(
        joined(words, mate_name_sentence(name)),
        points,
        theme=name,
        lesson=name.description if name else lesson,
        sequel=Phrase(
            "The threat is {move}.", move=MoveToName(it.after.with_turn(it.side), threat.move)
        ),
    )


def makes_a_tactic(it: ExplainedMove) -> Idea | None:
    tactics = find_tactics(it.position, it.move) if it.is_sound else []
    pins = [each for each in tactics if each.kind is TacticKind.PIN]
    # A piece that can leave with check is not held, and nor is a cannon's other screen.
    ways_out = (way for pin in pins for way in moves_from(it.after, pin.targets[0]))
    slips = any(in_check(it.after.after(way)) for way in ways_out)
    for tactic in tactics:
        if is_worth_naming(tactic, it.after) and not (slips and tactic in pins):
            return tactic_idea(tactic, it.after)
    return None


def trades(it: ExplainedMove) -> Idea | None:
    position, (origin, target) = it.position, it.move
    if not it.victim or not it.is_taken:
        return None
    if kind_of(it.victim) is it.piece.kind:
        words = Phrase("It trades one {piece} for another.", piece=it.piece)
    elif is_even_trade(position, origin, target):
        words = Phrase("It trades the {piece} for the {other}.", piece=it.piece, other=it.victim)
    else:
        return None
    return _with_the_point_of_a_trade(it, Idea(words, (target,)))


def offers_a_trade(it: ExplainedMove) -> Idea | None:
    """Two like pieces now attack each other, and the one that has moved is protected."""
    capture = cheapest_capture(it.after, it.move.target)
    if it.victim or not capture or exchange(it.after, capture) > 1:
        return None
    is_mutual = (capture.target, capture.origin) in captures(it.after, it.side)
    if not is_mutual or kind_on(it.after, capture.origin) is not it.piece.kind:
        return None
    if not is_protected(it.after, capture):
        return None
    words = Phrase("It offers a trade of {piece}s.", piece=it.piece)
    return _with_the_point_of_a_trade(it, Idea(words, (capture.origin,)))


def _with_the_point_of_a_trade(it: ExplainedMove, idea: Idea) -> Idea:
    if it.piece.kind not in FIGHTERS:
        lesson = Phrase("A trade of soldiers opens lines for horses and chariots.")
        return idea._replace(lesson=lesson if it.piece.kind is Kind.SOLDIER else None)
    if is_ahead(it.position, it.side) and it.score >= CLEARLY_AHEAD:
        ahead = Phrase("That suits {side}, who is ahead in material.", side=it.side)
        return idea.adding(ahead)._replace(lesson=TRADE_WHEN_AHEAD, term=GlossaryTerm.TRADING_AHEAD)
    if over_river(it.side.opponent, idea.points[0]):
        lesson = Phrase("Trading off a piece that has crossed the river weakens the attack.")
        return idea._replace(lesson=lesson)
    return idea


def threatens(it: ExplainedMove) -> Idea | None:
    """A threat to win a piece, by one that cannot simply be taken first."""
    threats = new_threats(it.position, it.move) if it.is_sound else set()
    threats = {
        each
        for each in threats
        if is_safe_from_capture(it.after, each.origin)
        and kind_on(it.after, each.target) is not Kind.SOLDIER
    }
    if not threats:
        return None
    prey = most_valuable(it.after, (each.target for each in threats))
    threat = min(each for each in threats if each.target == prey)
    piece, other = piece_on(it.after, threat.origin), piece_on(it.after, prey)
    values = {"piece": piece, "other": other}
    if not guards(it.after, threat):
        words = Phrase("The {piece} attacks the {other}, which has no protector.", **values)
        lesson = LOOSE_PIECES
    elif piece_value(it.after, prey) > piece_value(it.after, threat.origin):
        words = Phrase("The {piece} attacks the {other}, which is worth more.", **values)
        lesson = Phrase("A protector is no help against an attacker that is worth less.")
    else:
        return None
    idea = Idea(words, (prey,), lesson=lesson)
    if threat.origin != it.move.target:
        words = joined(Phrase("It lets the ringed {piece} strike.", piece=piece), words)
        idea = Idea(words, (prey, threat.origin), lesson=lesson)
    must_move = kind_of(other) in FIGHTERS  # a guard may be left
    return _with_time_gained(it, idea) if must_move else idea


def gives_check(it: ExplainedMove) -> Idea | None:
    if not in_check(it.after) or not it.is_sound:
        return None
    general = it.after.general(it.after.turn)
    checker = piece_on(it.after, next(checks_on(it.after, it.after.turn)).attacker)
    words = Phrase("The {piece} gives check.", piece=checker)
    if all(each.origin == general for each in it.game.after(it.move).legal_moves()):
        values = {"piece": checker, "other": piece_on(it.after, general)}
        words = Phrase("The {piece} gives check, and the {other} has to move.", **values)
        lesson = Phrase("A general that is driven from its place is easier to attack.")
        return Idea(words, (general,), lesson=lesson)
    return _with_time_gained(it, Idea(words, (general,)))


def _with_time_gained(it: ExplainedMove, idea: Idea) -> Idea:
    sides = {"side": it.side, "enemy": it.side.opponent}
    if it.score > 0 and keeps_initiative(it.game, it.move):
        words = Phrase("With a second threat in a row, {side} keeps the initiative.", **sides)
        lesson = Phrase("An opponent who keeps answering threats has no time for a plan.")
        return idea.adding(words)._replace(lesson=lesson, term=GlossaryTerm.INITIATIVE)
    if it.answer and gains_time(it.position, it.move, it.answer):
        words = Phrase("That gains time, as {enemy} must see to it.", **sides)
        lesson = Phrase("A useful move that also threatens is like a free move.")
        return idea.adding(words)._replace(lesson=lesson, term=GlossaryTerm.GAINING_TIME)
    return idea


def takes(it: ExplainedMove) -> Idea | None:
    """A capture that the line does not show to be a gain."""
    if not it.victim or it.is_taken:
        return None
    if guards(it.position, it.move):
        return Idea(Phrase("It takes the {piece}.", piece=it.victim), (it.move.target,))
    words = Phrase("It takes the {piece}, which nothing protects.", piece=it.victim)
    is_free = not it.answer or not it.after.board[it.answer.target]
    return Idea(words, (it.move.target,), lesson=LOOSE_PIECES if is_free else None)


def goes_after_a_soldier(it: ExplainedMove) -> Idea | None:
    if not it.is_sound or in_check(it.after):
        return None
    again = it.after.with_turn(it.side)
    old = {each.target for each in captures(it.position, it.side)}
    for capture in sorted(captures(it.after, it.side)):
        is_new = capture.origin == it.move.target and capture.target not in old
        is_spent = own_rank(it.side, capture.target) == 0
        is_soldier = kind_on(again, capture.target) is Kind.SOLDIER and not is_spent
        if (
            is_new
            and is_soldier
            and not is_protected(again, capture)
            and net_gain(again, capture) > 0
        ):
            words = Phrase(
                "The {piece} attacks the {other}, which has no protector.",
                piece=it.piece,
                other=piece_on(again, capture.target),
            )
            lesson = Phrase("Soldiers count: one or two more often decide the ending.")
            return Idea(words, (capture.target,), lesson=lesson)
    return None


def presses(it: ExplainedMove) -> Idea | None:
    """An attack on a protected chariot, horse or cannon, which cannot take the attacker."""
    again = it.after.with_turn(it.side)
    if not it.is_sound or in_check(it.after) or cheapest_capture(it.after, it.move.target):
        return None
    old = {each.target for each in captures(it.position, it.side) if each.origin == it.move.origin}
    for capture in sorted(captures(it.after, it.side)):
        other = piece_on(again, capture.target)
        is_new = capture.origin == it.move.target and capture.target not in old
        if is_new and kind_of(other) in FIGHTERS and is_protected(again, capture):
            words = Phrase(
                "The {piece} presses on the {other}, and ties its protector to it.",
                piece=it.piece,
                other=other,
            )
            lesson = Phrase("A piece that is attacked more often than it is protected can fall.")
            return Idea(words, (capture.target,), lesson=lesson)
    return None
