"""Finding what an engine's scores are worth, from what it says of known material odds.

Engines do not keep to their protocol's unit, and the chances of winning that some report are no
substitute: they reach certainty about a piece up, and then a lost chariot costs nothing.

One factor serves the whole game. Pikafish's unit changes with the material, by its source, so
with next to nothing on the board its leads read up to half as large again.
"""

from collections.abc import Callable, Iterable

from game.rules import Game, Side
from game.rules.points import Point, half_turned, point_named
from game.rules.values import material_lead

# A unit is the worth of 1 in an engine's score, in hundredths of a soldier.
UCI_UNIT = 1
UCCI_UNIT = 4  # the protocol counts a horse as 100
# Engines differ by this much on what pieces are worth. So one that comes this near to a usual unit
# is taken to use it, and its scores read as they do in any other interface.
TOLERANCE = 0.15

# Where Red's missing pieces would stand: a cannon, a chariot, and a chariot with a horse.
ODDS = (("b2",), ("a0",), ("a0", "h0"))


def measure_unit(score: Callable[[Game], int | None]) -> float | None:
    """The unit in which `score` judges a game for Red, or None if its answers make no sense."""
    hundredths = scored = 0.0
    for names in ODDS:
        ahead, behind = (
            at_odds(map(point_named, names), giver) for giver in (Side.BLACK, Side.RED)
        )
        if (high := score(ahead)) is None or (low := score(behind)) is None or high <= low:
            return None
        # In the difference, the worth of the first move and any optimism cancel out.
        scored += high - low
        odds = material_lead(ahead.position, Side.RED) - material_lead(behind.position, Side.RED)
        hundredths += 100 * odds
    unit = hundredths / scored
    return next((u for u in (UCI_UNIT, UCCI_UNIT) if abs(unit / u - 1) <= TOLERANCE), unit)


def at_odds(points: Iterable[Point], giver: Side) -> Game:
    """The usual start without Red's pieces on `points`, or without Black's that match them."""
    position = Game().position
    for point in points:
        position = position.with_piece(point if giver is Side.RED else half_turned(point), None)
    return Game.from_position(position)
