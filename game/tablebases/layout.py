"""Where a position's entry lies in its table.

A table is written with Red as the strong side. An index has a digit for the side to move, one
for Black's home (general, advisors and elephants), and one for each other kind of piece. Of a
home and its mirror image only one is kept, and the whole board is mirrored to match it.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from math import prod
from typing import TypeAlias

from game.rules import Kind, Piece, Side
from game.rules.points import Point, half_turned, mirrored
from game.rules.ruleset import STANDARD
from game.tablebases.material import BLACK, CODED_PIECES, PIECE_CODES, codes_of

Place: TypeAlias = tuple[Point, ...]  # where the pieces of one code stand, in rising order
Home: TypeAlias = tuple[Place, ...]  # a place for each of HOME_CODES

_HOME_KINDS = (Kind.GENERAL, Kind.ADVISOR, Kind.ELEPHANT)
HOME_CODES = [PIECE_CODES[Piece(Side.BLACK, kind)] for kind in _HOME_KINDS]


class EndingLayout:
    """The indices of one ending, on boards where `strong` is the strong side."""

    def __init__(self, ending: str, strong: Side = Side.RED) -> None:
        codes = codes_of(ending)
        turned = strong is Side.BLACK
        home_counts = tuple(codes.count(code) for code in HOME_CODES)
        self.homes = _kept_homes(home_counts)
        self.other_codes = sorted(set(codes) - set(HOME_CODES))
        others = [(code, codes.count(code)) for code in self.other_codes]
        self.size = 2 * len(self.homes) * prod(len(places(*other)) for other in others)

        swap = BLACK * turned
        self._turned = turned
        self._home_codes = [code ^ swap for code in HOME_CODES]
        self._home_numbers = _home_numbers(home_counts, turned)
        self._digits = [
            [(code ^ swap, _place_numbers(code, count, turned, mirror)) for code, count in others]
            for mirror in (False, True)
        ]

    def index(self, points: Sequence[Sequence[Point]], black_to_move: bool) -> int:
        """The index of a placement. Raises KeyError if a piece is where it can never go."""
        general, advisors, elephants = self._home_codes
        home = (*points[general], *sorted(points[advisors]), *sorted(points[elephants]))
        index, mirror = self._home_numbers[home]
        if black_to_move != self._turned:
            index += len(self.homes)
        for code, numbers in self._digits[mirror]:
            index = index * len(numbers) + numbers[tuple(sorted(points[code]))]
        return index


@cache
def places(code: int, count: int) -> list[Place]:
    """Everywhere that `count` pieces of one code can stand, in the order of their digit."""
    return list(combinations(sorted(STANDARD.of(CODED_PIECES[code]).points), count))


def _image(place: Place, turned: bool, mirror: bool) -> Place:
    points = map(half_turned, place) if turned else place
    return tuple(sorted(map(mirrored, points) if mirror else points))


@cache
def _place_numbers(code: int, count: int, turned: bool, mirror: bool) -> dict[Place, int]:
    return {_image(place, turned, mirror): n for n, place in enumerate(places(code, count))}


@cache
def _kept_homes(counts: tuple[int, ...]) -> list[Home]:
    return [
        home
        for home in product(*map(places, HOME_CODES, counts))
        if len(set().union(*home)) == sum(counts)
        and home <= tuple(_image(place, False, True) for place in home)
    ]


@cache
def _home_numbers(counts: tuple[int, ...], turned: bool) -> dict[Place, tuple[int, bool]]:
    """By a home's points: its digit, and whether it is kept as its mirror image."""
    return {
        tuple(point for place in home for point in _image(place, turned, mirror)): (number, mirror)
        for mirror in (True, False)  # a symmetric home ends up as it stands
        for number, home in enumerate(_kept_homes(counts))
    }
