"""The misses that a repertoire's drill remembers from one visit to the next.

A miss belongs to a position and its mirror image, and not to a file or a line. So it is found
again in a repertoire that has been renamed, edited or mirrored, by whatever moves lead there.
"""

from collections.abc import Iterable
from contextlib import suppress

from game.modes.guess.guess_run import GuessPlan
from game.modes.guess.record import DrillRecord
from game.modes.guess.score import GuessResult
from game.openings.mirror import mirror_position
from game.profile import revisits
from game.records.trees.node import Node, moves_of
from game.rules import Position, PositionError, Rules, RulesError
from game.rules.fen import parse_fen, write_fen
from game.system.files.document import Section


def miss_key(position: Position) -> str:
    """`FEN|rules`, of whichever of the position's two images sorts first."""
    return min(f"{write_fen(each)}|{each.rules}" for each in (position, mirror_position(position)))


def places_of(keys: Iterable[str], plan: GuessPlan) -> dict[str, Node]:
    """The first place at which a repertoire asks each of those positions. It takes a while."""
    wanted: dict[Position, str] = {}
    for key in keys if plan.is_repertoire else ():
        fen, _, rules = key.partition("|")
        with suppress(PositionError, RulesError):
            position = parse_fen(fen, Rules.from_text(rules)).position
            wanted |= dict.fromkeys((position, mirror_position(position)), key)
    places: dict[str, Node] = {}
    position = plan.start.position
    for move in moves_of(plan.origin.path()):
        position = position.after(move)
    waiting = [(plan.origin, position)] if wanted else []
    while waiting:
        node, position = waiting.pop()
        if node.children and position.turn is plan.side and position in wanted:
            places.setdefault(wanted[position], node)
        later = reversed(node.children)
        waiting += ((child, position.after(child.move)) for child in later if child.move)
    return places


class MissMemory:
    """Stores how one visit's guesses went. A success counts only at a position's first try."""

    def __init__(self, record: Section[DrillRecord]) -> None:
        self._record = record
        self._tried: set[str] = set()
        self._in_repertoire: set[str] = set()

    @property
    def keys(self) -> list[str]:
        """Of every stored miss, whichever repertoire it is from."""
        return list(self._record.value.misses)

    @property
    def remembered(self) -> int:
        """How many of the repertoire's positions are still to come back, sooner or later."""
        return len(self._in_repertoire & self._record.value.misses.keys())

    def begin(self, places: dict[str, Node]) -> list[Node]:
        """Take up the repertoire in which `places_of` found these, and give those that are due."""
        self._in_repertoire = set(places)
        misses, day = self._record.value.misses, revisits.today()
        return [
            place
            for key, place in places.items()
            if key not in self._tried and key in misses and misses[key].is_due(day)
        ]

    def note(self, position: Position, result: GuessResult) -> None:
        key, day = miss_key(position), revisits.today()
        if not result.is_full:
            self._record.update(lambda value: value.add_miss(key, day))
        elif key not in self._tried and key in self._record.value.misses:
            self._record.update(lambda value: value.add_success(key, day))
        self._tried.add(key)
        self._in_repertoire.add(key)
