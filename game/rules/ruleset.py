"""The rules as a value: the standard ones, or those with some changes, and their text form.

The text is `standard`, or changes with commas between them. A later one overrides an earlier.

    red horse +unblockable     add a trait of `Movement`
    black advisor -palace      take one away
    red chariot x3             the most that may be on the board
    red elephant @e1           another point to start on
    move limit 60              the plies without a capture that draw
    no attackers play on       no draw for want of attackers; `no attackers draw` is the standard

A piece may have several changes at once: `red elephant -own-half +diagonal x3`.

The text `jieqi` gives the rules of Jieqi, which take no changes.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.movement import JIEQI_PIECES, STANDARD_PIECES, Movement, PieceRules
from game.rules.pieces import Kind, Piece, Side
from game.rules.points import POINTS, Point, point_name, point_named

MOST_OF_A_KIND = 9
LONGEST_MOVE_LIMIT = 120  # plies; the bot's evaluation fades over no more

_PIECES = {f"{side} {kind}": Piece(side, kind) for side, kind in STANDARD_PIECES}
_TRAITS = {name.lower().replace("_", "-"): trait for name, trait in Movement.__members__.items()}
_TRAIT_NAMES = {trait: name for name, trait in _TRAITS.items()}


class RulesError(ValueError):
    """The text of some rules cannot be read, or they cannot be played. The message says why."""


@dataclass(frozen=True, repr=False)
class Rules:
    """How each side's pieces move, which set-ups are possible, and how a game ends.

    `Rules()` is the standard game, `from_text` reads any other, and `str` gives the text back.
    Rules never change, and two are equal if they have the same text.
    """

    changes: frozenset[PieceRules] = frozenset()  # for the pieces that differ from the standard
    move_limit: int = 100  # plies without a capture
    draw_without_attackers: bool = True
    is_jieqi: bool = False  # pieces start face down

    def __post_init__(self) -> None:
        if self.move_limit % 2 or not 2 <= self.move_limit <= LONGEST_MOVE_LIMIT:
            raise RulesError(
                f"the move limit is an even number of plies from 2 to {LONGEST_MOVE_LIMIT},"
                f" not {self.move_limit}"
            )
        for changed in self.changes:
            _validate(changed)

    @classmethod
    def from_text(cls, text: str) -> "Rules":
        """Read text such as `red horse +unblockable, red chariot x3`. Raises RulesError."""
        return JIEQI if text.strip().lower() == "jieqi" else STANDARD.changed(text)

    def changed(self, text: str) -> "Rules":
        """These rules with the further changes in `text`. Raises RulesError."""
        if self.is_jieqi or "jieqi" in text.lower():
            raise RulesError("the rules of Jieqi take no changes")
        pieces, limit, draw = dict(self._pieces), self.move_limit, self.draw_without_attackers
        for clause in text.lower().split(","):
            match clause.split():
                case [] | ["standard"]:
                    pass
                case ["move", "limit", plies] if re.fullmatch("[0-9]{1,6}", plies):
                    limit = int(plies)
                case ["no", "attackers", "draw"]:
                    draw = True
                case ["no", "attackers", "play", "on"]:
                    draw = False
                case [side, kind, *words] if words and (piece := _PIECES.get(f"{side} {kind}")):
                    for word in words:
                        pieces[piece] = _read_change(pieces[piece], word)
                case words:
                    shown = " ".join(words)[:40]
                    raise RulesError(f"'{shown}' is not a rule such as 'red horse +unblockable'")
        rules = Rules(frozenset(pieces.values()) - set(STANDARD_PIECES.values()), limit, draw)
        return self if rules == self else rules  # which keeps the tables that are already made

    def of(self, piece: Piece) -> PieceRules:
        """How `piece` moves, how many there may be, and where it can stand."""
        return self._pieces[piece]

    @cached_property
    def line_checkers(self) -> Mapping[Side, list[set[Piece]]]:
        """[side][screens]: its pieces that give check along a line over that many pieces.

        With no screen, its general is one of them, since the two may not face each other.
        """

        def checkers(side: Side) -> list[set[Piece]]:
            found = {0: {Piece(side, Kind.GENERAL)}}
            for each in self.army(side):
                # No line leads from a starting point to the enemy palace.
                for screens in () if each.piece.is_face_down else each.screens:
                    found.setdefault(screens, set()).add(each.piece)
            return [found.get(screens, set()) for screens in range(max(found) + 1)]

        return {side: checkers(side) for side in Side}

    @cached_property
    def steps_onto(self) -> Mapping[Side, list[list[tuple[Point, Piece, Point | None]]]]:
        """[side][point]: the origin, the piece and any leg or eye of each step that ends there."""

        def onto(side: Side, point: Point) -> Iterator[tuple[Point, Piece, Point | None]]:
            for each in self.army(side):
                for origin, leg in each.steps_onto(point).items():
                    yield origin, each.piece, leg

        return {side: [list(onto(side, point)) for point in POINTS] for side in Side}

    def __str__(self) -> str:
        if self.is_jieqi:
            return "jieqi"
        clauses = [_write_changes(each) for each in self._pieces.values() if each in self.changes]
        if self.move_limit != STANDARD.move_limit:
            clauses.append(f"move limit {self.move_limit}")
        if not self.draw_without_attackers:
            clauses.append("no attackers play on")
        return ", ".join(clauses) or "standard"

    def __repr__(self) -> str:
        return f"Rules.from_text({str(self)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle goes by the text, and so leaves the tables behind."""
        return Rules.from_text, (str(self),)

    @cached_property
    def _pieces(self) -> dict[Piece, PieceRules]:
        changes = sorted(self.changes, key=lambda each: each.piece)  # a set has no steady order
        return STANDARD_PIECES | {each.piece: each for each in changes}

    def army(self, side: Side) -> list[PieceRules]:
        """The rules of each of `side`'s pieces, the face-down ones too."""
        return [each for each in self._pieces.values() if each.piece.side is side]


def _read_change(rules: PieceRules, word: str) -> PieceRules:
    sign, rest = word[0], word[1:]
    if sign in "+-":
        if not (trait := _TRAITS.get(rest)):
            raise RulesError(f"'{rest[:20]}' is not one of: {', '.join(_TRAITS)}")
        movement = rules.movement | trait if sign == "+" else rules.movement & ~trait
        return replace(rules, movement=movement)
    if re.fullmatch("x[0-9]{1,6}", word):
        return replace(rules, most=int(rest))
    if re.fullmatch("@[a-i][0-9]", word):
        return replace(rules, starts=rules.starts | {point_named(rest)})
    raise RulesError(f"'{word[:20]}' is not a change such as +diagonal, -palace, x3 or @e1")


def _write_changes(rules: PieceRules) -> str:
    standard = STANDARD_PIECES[rules.piece]
    words: list[str] = [*rules.piece]
    words += (f"+{_TRAIT_NAMES[trait]}" for trait in (rules.movement & ~standard.movement).traits())
    words += (f"-{_TRAIT_NAMES[trait]}" for trait in (standard.movement & ~rules.movement).traits())
    if rules.most != standard.most:
        words.append(f"x{rules.most}")
    words += (f"@{point_name(point)}" for point in sorted(rules.starts - standard.starts))
    return " ".join(words)


def _validate(rules: PieceRules) -> None:
    side, kind = rules.piece
    if kind is Kind.GENERAL and rules.most != 1:
        raise RulesError(f"{side} has one general, not {rules.most}")
    if rules.most > MOST_OF_A_KIND:
        raise RulesError(f"{side} has at most {MOST_OF_A_KIND} {kind}s, not {rules.most}")
    if rules.screens and rules.movement & (Movement.PALACE | Movement.OWN_HALF):
        raise RulesError(f"the {side} {kind} slides, so it cannot be kept to a part of the board")


STANDARD = Rules()
JIEQI = Rules(JIEQI_PIECES, move_limit=80, draw_without_attackers=False, is_jieqi=True)
