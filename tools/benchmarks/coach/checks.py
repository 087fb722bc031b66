"""A check for each sentence that the coach can say, by its English words.

The checks read the words as a player does, and ask the rules and the referee. They use the coach's
own code only to count material, and for the names of tactics and mates, which have tests of their
own. A sentence that no check fits counts as false.
"""

import math
import re
from collections.abc import Callable
from typing import TypeVar

from game.coach.ideas.idea import describe_tactic
from game.coach.ideas.material import end_of
from game.coach.ideas.mates import name_mate
from game.coach.ideas.tactics import find_tactics
from game.rules import Game, Move, Position, Side
from game.rules.moves import (
    captures,
    checks_on,
    has_legal_move,
    in_check,
    is_protected,
    reachable_points,
)
from game.rules.values import material_lead, piece_value
from tools.benchmarks.coach.subject import MATE_NODES, Subject, attacks, is_a
from tools.referee import MATE

Check = TypeVar("Check", bound=Callable[..., bool])  # takes the subject and the pattern's groups
CHECKS: dict[re.Pattern[str], Callable[..., bool]] = {}

WORTH = {"chariot": 9, "cannon": 4, "horse": 4, "advisor": 2, "elephant": 2, "soldier": 1}
LOSING = -300  # by the referee's score
NOISE = 60  # by which two of its searches can differ
MISTAKE = 0.13  # in lost chances, as in benchmarks/review.py
MATED = 1000 - MATE
_WORDS = {
    "P": "(general|advisor|elephant|horse|chariot|cannon|soldier)",
    "S": "(?:Red|Black)",
    "N": r"(\d+)",
}


def check(*sentences: str) -> Callable[[Check], Check]:
    """Register a check. In a sentence {P} is a piece, {S} a side and {N} a number."""

    def register(function: Check) -> Check:
        CHECKS.update({re.compile(each.format(**_WORDS)): function for each in sentences})
        return function

    return register


def holds(it: Subject, sentence: str) -> bool:
    for pattern, function in CHECKS.items():
        if match := pattern.fullmatch(sentence):
            return function(it, *match.groups())
    return _names_a_tactic(it, sentence)


def _names_a_tactic(it: Subject, sentence: str) -> bool:
    """Of the move or of the answer shown. The referee must not simply take the piece."""
    subjects = [it, *(it.instead(answer, it.after) for answer in it.shown[1:2])]
    return any(
        f"{sentence}." == str(describe_tactic(tactic, each.after))
        and (
            each.survives
            or each.gain() > 0
            or each.score > -MATED
            or tactic.actor != each.move.target
        )
        for each in subjects
        for tactic in find_tactics(each.position, each.move)
    )


# The worth of a move


def is_playable(it: Subject) -> bool:
    """Whether the referee would not call it a mistake, nor see a mate where it has a defence."""
    best, own = (math.tanh(score / 700) / 2 for score in (it.best_score, it.score))
    return best - own < MISTAKE and (it.score > it.best_score - 1000 or abs(it.score) > 1000)


def is_no_worse(it: Subject, than: Subject) -> bool:
    margin = NOISE + abs(than.score) // 5
    return it.score >= min(than.score, 2000) - margin or than.score < -2000


@check("{S} is losing")
def is_losing(it: Subject) -> bool:
    return it.best_score <= LOSING


@check("{S} is losing, and this is the most stubborn try")
def _is_stubborn(it: Subject) -> bool:
    return is_losing(it) and is_no_worse(it, it.instead(it.opinions.on(it.position).line[0]))


check(
    "It is the best move the coach found",
    "It is the coach’s own choice",
    "It gives little or nothing away",
    "Masters play it here",
)(is_playable)


@check("It gives {S} the upper hand")
def _gives_the_upper_hand(it: Subject) -> bool:
    return it.score < min(-NOISE, it.best_score)


@check("It gives away some of {S}’s lead", "It throws away {S}’s lead")
def _lessens_the_lead(it: Subject) -> bool:
    return it.best_score > max(NOISE, it.score)


@check("It makes things harder for {S}")
def _is_worse(it: Subject) -> bool:
    return it.score < it.best_score


@check("With best play (Red|Black) wins in \\d+", "(Red|Black) wins, unless the move limit .*")
def _wins_the_ending(it: Subject, winner: str) -> bool:
    return it.score * (1 if it.side is Side(winner.lower()) else -1) > 0


@check("With best play it is a draw", "It is a draw, unless a repetition decides the game")
def _is_drawn(it: Subject) -> bool:
    """The referee has no tables, so it can only fail to find a mate."""
    return abs(it.score) < -MATED


check("That throws the (?:win|draw) away", "There was a quicker win")(_is_worse)


@check("It is the only legal move")
def _is_forced(it: Subject) -> bool:
    return it.game.legal_moves() == [it.move]


# Mates


@check("It is checkmate", "It leaves no legal move, and that wins")
def _ends_the_game(it: Subject) -> bool:
    return not has_legal_move(it.after)


@check("It is checkmate: “(.+)”", "The pattern is “(.+)”")
def _has_that_name(it: Subject, name: str) -> bool:
    """The mate that ends the line shown or, failing that, one that the move threatens."""
    ends = [(end_of(it.position, it.shown[:-1]), it.shown[-1])]
    if not in_check(it.after):
        again = it.instead(it.move, it.after.with_turn(it.side)).game
        ends += [(again.position, move) for move in again.legal_moves()]
    return any(str(mate.label) == name for end in ends if (mate := name_mate(*end)))


@check("No legal move is left, and that loses")
def _ends_without_a_move(it: Subject) -> bool:
    return not has_legal_move(end_of(it.position, it.shown))


@check("It mates in (?:at most )?{N}", "It leads to a forced mate()")
def _mates(it: Subject, count: str) -> bool:
    return it.opinions.mates_within(it.after, int(count or 99) - 1, it.side)


@check(
    "{S} mates in at most {N}",
    "It allows mate in (?:at most )?{N}, starting with {S}’s \\w+",
    "Mate cannot be stopped()",
)
def _is_mated(it: Subject, count: str) -> bool:
    where = it.after if count else it.position
    return it.opinions.mates_within(where, int(count or 99), it.side.opponent)


@check("Mate cannot be stopped, and this is the most stubborn try")
def _holds_out(it: Subject) -> bool:
    return _is_mated(it, "") and _is_stubborn(it)


@check("{S}’s {P} mates next move", "It allows mate at once, by {S}’s {P}")
def _is_mated_at_once(it: Subject, piece: str) -> bool:
    answer = it.shown[1]
    return is_a(it.after, answer.origin, piece) and not has_legal_move(it.after.after(answer))


@check("The mating moves: (.+)")
def _is_a_mating_line(it: Subject, text: str) -> bool:
    moves = [Move.from_iccs(name) for name in text.split(", ")]
    is_over = not Game(it.game.fen(), it.shown).legal_moves()
    return is_over and list(it.shown[::-2][: len(moves)]) == moves[::-1]


@check("The threat (is|was) (.+)")
def _is_a_mating_threat(it: Subject, tense: str, name: str) -> bool:
    position, side = (it.after, it.side) if tense == "is" else (it.position, it.side.opponent)
    return it.opinions.mates_within(
        position.after(Move.from_iccs(name)).with_turn(side.opponent), 2, side
    )


@check("It passes over a forced mate")
def _misses_mate(it: Subject) -> bool:
    return (
        it.opinions.mates_within(it.position, 99, it.side)
        and it.score < it.opinions.on(it.position, MATE_NODES).score
    )


@check("It threatens mate(?: in {N}, starting)? with the \\w+")
def _threatens_mate(it: Subject, count: str | None) -> bool:
    return it.opinions.mates_within(it.after.with_turn(it.side), int(count or 1), it.side)


@check("{S} threatens mate(?: in {N}, starting)? with the \\w+, and this stops it")
def _stops_mate(it: Subject, count: str | None) -> bool:
    enemy, moves = it.side.opponent, int(count or 1)
    return (
        it.opinions.mates_within(it.position.with_turn(enemy), moves, enemy)
        and it.score > moves - MATE
    )


# Material


def _worth(pieces: str | None) -> int:
    counts = {"the": 1, "two": 2}
    found = re.findall(r"(the|two|\d) (\w+?)s?\b", (pieces or "").replace("ringed ", ""))
    return sum((counts.get(count) or int(count)) * WORTH[kind] for count, kind in found)


@check("It wins the {P}, which nothing protects", "It takes the {P}, which nothing protects")
def _takes_for_free(it: Subject, piece: str) -> bool:
    return it.takes(piece) and not is_protected(it.position, it.move) and is_playable(it)


@check("It wins the {P}, since taking back would not pay")
def _takes_in_safety(it: Subject, piece: str) -> bool:
    return (
        it.takes(piece)
        and is_playable(it)
        and (it.line[1].target != it.move.target or it.gain(2) > 0)
    )


@check("It wins (.+?)(?: for (.+))?")
def _wins(it: Subject, won: str, lost: str | None) -> bool:
    """At least half of it, in the referee's own line."""
    return it.score > -MATED or it.gain() >= (_worth(won) - _worth(lost)) / 2


@check("It loses (.+?)(?: for (.+))?")
def _loses(it: Subject, lost: str, won: str | None) -> bool:
    """At least half of it, in the referee's own line or by the answer shown, if that is as good."""
    half, answer = (_worth(lost) - _worth(won)) / 2, it.instead(it.shown[1], it.after)
    taken = piece_value(it.position, it.move.target)
    by_answer = answer.gain(1) - taken >= half and is_playable(answer) and it.score < it.best_score
    return it.score < MATED or it.gain() <= -half or by_answer


@check("It passes over a chance to win material")
def _misses_gain(it: Subject) -> bool:
    takers = [it.opinions.on(it.position).line[0], *captures(it.position, it.side)]
    others = (it.instead(move) for move in takers if move != it.move)
    return any(each.score > it.score and max(each.gain(1), each.gain()) >= 1 for each in others)


@check("It takes the {P} that has just taken the {P}")
def _takes_back(it: Subject, piece: str, other: str) -> bool:
    last = it.game.moves[-1].target
    return it.move.target == last and it.takes(piece) and is_a(it.game.positions[-2], last, other)


check("It (?:also )?takes the {P}")(Subject.takes)
check("It also gives check")(lambda it: in_check(it.after))


@check("It trades one {P} for another()", "It trades the {P} for the {P}")
def _trades(it: Subject, piece: str, other: str) -> bool:
    return it.is_by(piece) and it.takes(other or piece) and is_protected(it.position, it.move)


@check("It offers a trade of {P}s")
def _offers(it: Subject, piece: str) -> bool:
    takers = (
        each
        for each in attacks(it.after, it.after.turn, piece, piece)
        if each.target == it.move.target
    )
    return any(is_protected(it.after, each) for each in takers)


@check("That suits {S}, who is ahead in material")
def _is_ahead(it: Subject) -> bool:
    return material_lead(it.position, it.side) > 0 and it.score > 0


@check("It trades pieces, which suits {S}, who is ahead")
def _is_behind(it: Subject) -> bool:
    return (
        material_lead(it.position, it.side) < 0
        and it.score < 0
        and is_protected(it.position, it.move)
    )


@check("It gives a cannon for a horse, and early on the cannon is worth more")
def _cannon_for_horse(it: Subject) -> bool:
    is_full = piece_value(it.position, it.move.origin) > piece_value(it.position, it.move.target)
    return _trades(it, "cannon", "horse") and is_full and it.score < it.best_score


@check("{S}’s chariot comes out as it takes back")
def _chariot_takes_back(it: Subject) -> bool:
    return any(
        each.target == it.move.target
        for each in attacks(it.after, it.after.turn, "chariot", "cannon")
    )


@check("The {P} is offered as a sacrifice")
def _can_be_taken(it: Subject, piece: str) -> bool:
    return any(
        each.target == it.move.target for each in attacks(it.after, it.after.turn, None, piece)
    )


@check(
    "{S} can still take the ringed {P}, but saving it is no better",
    "{S} can take the {P} in return",
)
def _is_left(it: Subject, piece: str) -> bool:
    return bool(attacks(it.after, it.after.turn, None, piece)) and is_playable(it)


# How a piece is lost


@check("The {P} lands where {S}’s {P} can take it")
def _lands_badly(it: Subject, piece: str, taker: str) -> bool:
    return any(
        each.target == it.move.target for each in attacks(it.after, it.after.turn, taker, piece)
    )


@check("{S}’s {P} was already attacking the {P}")
def _was_attacked(it: Subject, taker: str, piece: str) -> bool:
    enemy = it.side.opponent
    return bool(set(attacks(it.position, enemy, taker, piece)) & captures(it.after, enemy))


@check("It leaves the {P} open to {S}’s {P}", "The {P} loses its protector, and {S}’s {P} takes it")
def _is_left_open(it: Subject, piece: str, taker: str) -> bool:
    return bool(attacks(it.after, it.after.turn, taker, piece))


@check("The {P} falls to {S}’s {P} as the captures go on")
def _falls_later(it: Subject, piece: str, taker: str) -> bool:
    later = (
        (end_of(it.position, it.shown[:ply]), it.shown[ply]) for ply in range(3, len(it.shown), 2)
    )
    return any(is_a(then, at, taker) and is_a(then, to, piece) for then, (at, to) in later)


@check("{S}’s {P} gets at the {P} a move or two later", "{S}’s {P} hunts the {P} down .*")
def _is_got_at(it: Subject, taker: str, piece: str) -> bool:
    return _falls_later(it, piece, taker)


@check("{S} checks first, and then the {P} takes the {P}")
def _falls_to_a_check(it: Subject, taker: str, piece: str) -> bool:
    return in_check(it.after.after(it.shown[1])) and _falls_later(it, piece, taker)


@check("The {P} that protects it is pinned, and cannot take back")
def _is_pinned(it: Subject, _: str) -> bool:
    tries = [(it.position, it.move), *((it.after, answer) for answer in it.shown[1:2])]
    return any(at.board[move.target] and not is_protected(at, move) for at, move in tries)


# Threats and checks


def _pays(it: Subject, position: Position, side: Side, capture: Move) -> bool:
    """Whether `side`, given the turn, would be no worse for the capture, or keep what it took."""
    now = it.opinions.on(position).score * (1 if side is position.turn else -1)
    taking = it.instead(capture, position.with_turn(side))
    return taking.score >= min(now, 2000) - NOISE or (taking.score > MATED and taking.gain() >= 1)


@check("The {P} attacks the {P}, which (has no protector|is worth more)")
def _attacks(it: Subject, piece: str, other: str, why: str) -> bool:
    again = it.after.with_turn(it.side)
    return it.survives and any(
        (
            WORTH[other] > WORTH[piece] or other == "cannon"
            if "worth" in why
            else not is_protected(again, each)
        )
        and _pays(it, it.after, it.side, each)
        for each in attacks(it.after, it.side, piece, other)
    )


@check(
    "{S}’s {P} threatens the {P}, (?:which moves to safety|and this stops it|and this protects it)"
)
def _saves(it: Subject, attacker: str, piece: str) -> bool:
    enemy = it.side.opponent
    is_taken = it.line[1:] and is_a(it.after, it.line[1].target, piece) and it.gain(2) < 0
    threats = attacks(it.position, enemy, attacker, piece)
    return not is_taken and any(_pays(it, it.position, enemy, each) for each in threats)


@check("The horse comes out and protects the central soldier from the {P}")
def _saves_the_soldier(it: Subject, attacker: str) -> bool:
    threats = attacks(it.after, it.after.turn, attacker, "soldier")
    return it.is_by("horse") and any(is_protected(it.after, each) for each in threats)


@check("That gains time, as {S} must see to it")
def _gains_time(it: Subject) -> bool:
    """To pass would cost the opponent a soldier or more."""
    return it.opinions.on(it.after.with_turn(it.side)).score >= min(it.score + 100, 2000)


@check("With a second threat in a row, {S} keeps the initiative")
def _keeps_initiative(it: Subject) -> bool:
    return it.score > -NOISE and (in_check(it.after) or _gains_time(it))


@check(
    "The {P} gives check(?:, and the general has to (move))?",
    "The check must be answered first()()",
)
def _checks(it: Subject, piece: str, must_move: str | None) -> bool:
    checkers = [each.attacker for each in checks_on(it.after, it.after.turn)]
    origins = {move.origin for move in it.game.after(it.move).legal_moves()}
    is_forced = origins == {it.after.general(it.after.turn)}
    return any(not piece or is_a(it.after, at, piece) for at in checkers) and (
        is_forced or not must_move
    )


@check(
    "The {P} steps out of the {P}’s check",
    "The {P} blocks the {P}’s check",
    "The {P} stops the {P}’s check, as a second screen",
    "The {P} was the {P}’s screen, so the check ends as it leaves",
    "The {P} stops the check by blocking the (horse)’s leg",
    "It takes the (){P} that gives check",
    "That also ends the check()()",
)
def _leaves_check(it: Subject, piece: str, checker: str) -> bool:
    checkers = [each.attacker for each in checks_on(it.position, it.side)]
    is_named = any(not checker or is_a(it.position, at, checker) for at in checkers)
    return is_named and (not piece or it.is_by(piece))


@check("It frees the {P} from a pin")
def _unpins(it: Subject, piece: str) -> bool:
    def is_pinned(position: Position, point: int) -> bool:
        return any(checks_on(position.with_piece(point, None), it.side))

    own = (at for at, _ in it.position.pieces(it.side) if is_a(it.position, at, piece))
    return any(is_pinned(it.position, at) and not is_pinned(it.after, at) for at in own)


@check("It lets the ringed {P} strike")
def _uncovers(it: Subject, piece: str) -> bool:
    new = captures(it.after, it.side)
    return any(is_a(it.after, at, piece) and at != it.move.target for at, _ in new)


@check("The {P} presses on the {P}, and ties its protector to it")
def _presses(it: Subject, piece: str, other: str) -> bool:
    again, threats = it.after.with_turn(it.side), attacks(it.after, it.side, piece, other)
    return it.survives and any(is_protected(again, each) for each in threats)


@check("The {P} steps away from {S}’s {P}")
def _steps_away(it: Subject, piece: str, other: str) -> bool:
    threats = attacks(it.position, it.side.opponent, other, piece)
    return it.survives and any(each.target == it.move.origin for each in threats)


@check("The {P} steps out of the {P}’s line of fire")
def _leaves_the_line(it: Subject, piece: str, other: str) -> bool:
    """With one piece gone, the other would have reached it."""
    points = [at for at, _ in it.position.pieces() if at != it.move.origin]
    enemies = [at for at, _ in it.position.pieces(it.side.opponent) if is_a(it.position, at, other)]
    return (
        it.is_by(piece)
        and it.survives
        and any(
            it.move.origin in reachable_points(it.position.with_piece(gone, None), enemy)
            for gone in points
            for enemy in enemies
        )
    )
