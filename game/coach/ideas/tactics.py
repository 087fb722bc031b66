"""The tactics that a move makes, found from the position alone.

A threat is a check, or a capture that gains two soldiers or more once the exchange is over. There
is no fork, pin, skewer, trap or discovered attack if the opponent can take the attacker without
loss. Both of a cannon's screens are pinned.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach.ideas.material import (
    FIGHTERS,
    REAL_GAIN,
    captures_in,
    exchange,
    is_blind,
    kind_of,
    kind_on,
    piece_on,
)
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.threats import (
    Lineup,
    guards,
    is_safe_from_capture,
    lineups,
    outweighs_guards,
    pinned_guard,
    real_threats,
)
from game.rules import Kind, Move, Position
from game.rules.movement import StepTargets
from game.rules.moves import checks_on, in_check, moves_from, reachable_points, screens_of
from game.rules.points import Point, between, in_line
from game.rules.position import follow
from game.rules.values import piece_value

_BLOCKED = {TacticKind.BLOCKED_LEG: Kind.HORSE, TacticKind.BLOCKED_EYE: Kind.ELEPHANT}


class Tactic(NamedTuple):
    """One tactic. Its points are those of the position after the move."""

    kind: TacticKind
    actor: Point  # the mover's piece that does the work
    targets: tuple[Point, ...]  # the enemy pieces that it works on, nearest first
    prey: tuple[Point, ...] = ()  # those that stand to be taken; none if the tactic defends


def find_tactics(position: Position, move: Move) -> list[Tactic]:
    """Every tactic that the legal `move` makes, in the order of `TacticKind`."""
    if is_blind(position, move):
        return []
    change = _ThreatChange(position, move)
    finders = (_double_check, _fork, _pins, _discoveries, _lost_screens, _traps, _lost_guards)
    found = [tactic for finder in (*finders, _blocks) for tactic in finder(change)]
    return sorted(found, key=lambda tactic: (list(TacticKind).index(tactic.kind), tactic))


def confirmed_tactics(position: Position, line: Sequence[Move]) -> list[Tactic]:
    """The first move's tactics that `line` confirms: they check, or their prey is taken."""
    after = position.after(line[0])
    taken = {each.start for each in captures_in(after, line[1:5]) if each.piece.side is after.turn}
    return [
        tactic
        for tactic in find_tactics(position, line[0])
        if taken.intersection(tactic.prey) or tactic.prey == (after.general(after.turn),)
    ]


def tactics_winning(position: Position, line: Sequence[Move], prize: Point) -> list[Tactic]:
    """The confirmed tactics that explain the fall of `prize`: they attack it, or give check."""
    aims = {prize, position.general(position.turn.opponent)}
    return [tactic for tactic in confirmed_tactics(position, line) if aims & set(tactic.prey)]


def is_worth_naming(tactic: Tactic, after: Position) -> bool:
    """Whether an attack is worth its name even if the opponent wriggles out of it."""
    if tactic.kind is TacticKind.PIN:
        return kind_on(after, tactic.targets[0]) in FIGHTERS
    if tactic.kind is TacticKind.SKEWER:
        return kind_on(after, tactic.targets[-1]) in FIGHTERS
    return bool(tactic.prey) and tactic.kind is not TacticKind.TRAP


def tactics_in(position: Position, line: Sequence[Move]) -> list[TacticKind]:
    """The tactics of the first mover that `line` bears out, the earliest first."""
    found: list[TacticKind] = []
    for ply, move in enumerate(line):
        if ply % 2 == 0:
            found += [tactic.kind for tactic in confirmed_tactics(position, line[ply:])]
            if pinned_guard(position, move) is not None:
                found.append(TacticKind.PIN)
        position = position.after(move)
    return list(dict.fromkeys(found))


class _ThreatChange:
    """What a move does to the threats of both sides."""

    def __init__(self, before: Position, move: Move) -> None:
        self.before, self.move, self.after = before, move, before.after(move)
        self.mover = before.turn
        self.general = before.general(self.mover.opponent)
        self.threats = real_threats(self.after, self.mover)
        old = {Move(follow(at, move), victim) for at, victim in real_threats(before, self.mover)}
        self.new_threats = sorted(self.threats - old)
        self.parried = {
            threat
            for threat in real_threats(before, self.mover.opponent)
            - real_threats(self.after, self.mover.opponent)
            if threat.origin != move.target and threat.target != move.origin
        }


def _double_check(change: _ThreatChange) -> Iterator[Tactic]:
    if len(list(checks_on(change.after, change.after.turn))) > 1:
        yield Tactic(
            TacticKind.DOUBLE_CHECK, change.move.target, (change.general,), (change.general,)
        )


def _fork(change: _ThreatChange) -> Iterator[Tactic]:
    after, actor = change.after, change.move.target
    victims = [victim for attacker, victim in change.new_threats if attacker == actor]
    victims.sort(key=lambda at: (at != change.general, -piece_value(after, at)))
    if len(victims) > 1 and is_safe_from_capture(after, actor):
        yield Tactic(TacticKind.FORK, actor, tuple(victims), tuple(victims))


def _pins(change: _ThreatChange) -> Iterator[Tactic]:
    """Pins, and skewers: there the piece in front is the one that must run."""
    after, move = change.after, change.move
    old = {
        Lineup(follow(attacker, move), front, back)
        for attacker, front, back in lineups(change.before, change.mover)
    }
    skewered: set[tuple[Point, Point]] = set()
    # A cannon's second screen comes first here: if that is skewered, the other is not also pinned.
    for attacker, front, back in reversed(list(lineups(after, change.mover))):
        if (attacker, front, back) in old or (attacker, back) in skewered:
            continue
        if kind_on(after, front) is Kind.SOLDIER or not is_safe_from_capture(after, attacker):
            continue
        if back == change.general:
            yield Tactic(TacticKind.PIN, attacker, (front, back), (front,))
        elif outweighs_guards(after.with_piece(front, None), Move(attacker, back)):
            dearer = front == change.general or piece_value(after, front) > piece_value(after, back)
            if dearer and Move(attacker, front) in change.threats:
                skewered.add((attacker, back))
                yield Tactic(TacticKind.SKEWER, attacker, (front, back), (front, back))
            elif front != change.general and kind_on(after, back) in FIGHTERS:
                yield Tactic(TacticKind.PIN, attacker, (front, back), (front, back))


def _discoveries(change: _ThreatChange) -> Iterator[Tactic]:
    """Threats by a piece that stood still, whose line, leg or eye the move has changed."""
    after, (origin, target) = change.after, change.move
    for attacker, victim in change.new_threats:
        if attacker == target or (
            victim != change.general and not is_safe_from_capture(after, attacker)
        ):
            continue
        way = _way(after, attacker, victim)
        screens = screens_of(after, Move(attacker, victim))
        is_cannon = kind_on(after, attacker) is Kind.CANNON and bool(screens)
        if origin in way and victim == change.general:
            yield Tactic(TacticKind.DISCOVERED_CHECK, attacker, (victim,), (victim,))
        elif origin in way and not is_cannon:
            yield Tactic(TacticKind.DISCOVERED_ATTACK, attacker, (victim,), (victim,))
        if is_cannon and origin in way:
            yield Tactic(TacticKind.REMOVING_A_SCREEN, attacker, (victim,), (victim,))
        elif is_cannon and target in way and not change.before.board[target]:
            yield Tactic(TacticKind.MAKING_A_SCREEN, attacker, (victim,), (victim,))


def _lost_screens(change: _ThreatChange) -> Iterator[Tactic]:
    """An enemy cannon is silenced by taking its screen away, or by giving it a second."""
    origin, target = change.move
    for cannon, victim in change.parried:
        is_cannon = kind_on(change.before, cannon) is Kind.CANNON
        if is_cannon and victim not in reachable_points(change.after, cannon):
            way = between(cannon, victim)
            screens = len(screens_of(change.after, Move(cannon, victim)))
            if screens == 0 and origin in way:
                yield Tactic(TacticKind.REMOVING_A_SCREEN, target, (cannon,))
            elif screens == 2 and target in way:
                yield Tactic(TacticKind.MAKING_A_SCREEN, target, (cannon,))


def _traps(change: _ThreatChange) -> Iterator[Tactic]:
    after = change.after
    if in_check(after):
        return
    pinned = {each.front for each in lineups(after, change.mover) if each.back == change.general}
    for attacker, victim in change.new_threats:
        if kind_on(after, victim) not in FIGHTERS or victim in pinned:
            continue
        escapes = (exchange(after, move) > -REAL_GAIN for move in moves_from(after, victim))
        if is_safe_from_capture(after, attacker) and not any(escapes):
            yield Tactic(TacticKind.TRAP, attacker, (victim,), (victim,))


def _lost_guards(change: _ThreatChange) -> Iterator[Tactic]:
    before, taken = change.before, change.move.target
    for attacker, victim in change.new_threats if before.board[taken] else ():
        is_guarded = victim != change.general and attacker != taken
        if is_guarded and taken in guards(before, Move(attacker, victim)):
            yield Tactic(TacticKind.REMOVING_A_DEFENDER, taken, (victim,), (victim,))


def _blocks(change: _ThreatChange) -> Iterator[Tactic]:
    """Landing on a leg or an eye counts if it stops a threat, cuts off a guard or holds prey."""
    after, block = change.after, change.move.target
    if change.before.board[block]:
        return
    prey = {victim for _, victim in change.new_threats}
    for at, piece in after.pieces(after.turn):
        tactic = TacticKind.BLOCKED_LEG if in_line(at, block) else TacticKind.BLOCKED_EYE
        if kind_of(piece) is not _BLOCKED[tactic]:  # the words would be false of any other piece
            continue
        cut_off = {target for target, leg in _steps(after, at).items() if leg == block}
        if unguarded := sorted(prey & cut_off - {change.general}):
            yield Tactic(tactic, block, (at, *unguarded), tuple(unguarded))
        elif any(Move(at, target) in change.parried for target in cut_off):
            yield Tactic(tactic, block, (at,))
        elif cut_off and at in prey and not in_check(after) and not moves_from(after, at):
            yield Tactic(tactic, block, (at,), (at,))


def _way(position: Position, attacker: Point, victim: Point) -> Sequence[Point]:
    """The points that decide whether an attack gets through."""
    leg = _steps(position, attacker).get(victim)
    return between(attacker, victim) if leg is None else (leg,)


def _steps(position: Position, point: Point) -> StepTargets:
    return position.rules.of(piece_on(position, point)).steps[point]
