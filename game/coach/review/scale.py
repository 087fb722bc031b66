"""Bringing any engine's opinion of a position to the scale that the grades were made for.

The client makes engines agree on what pieces are worth. They still differ on everything else:
Fairy-Stockfish prices a lead in development at nearly three times what the bot does.
"""

from statistics import fmean

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine, search
from game.coach.ideas.material import start_of_line, trade
from game.engine.request import MATE_BOUND, Limits
from game.rules import Game, Position
from game.rules.values import material_lead
from game.system.tasks import Steps

# Material is level, and Red's pieces are far better placed.
BETTER_PLACED = (
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1CN1C1N2/3R5/2BAKABR1",
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/2P3P2/P3P3P/1CN1B1NC1/4A3R/3RKAB2",
    "r1bakab1r/9/nc5cn/2p1p1p2/p7p/9/P1P1P1P1P/1CN3NC1/3R1R3/2BAKAB2",
)
USUAL_LEAD = 270  # Red's mean there, in hundredths of a soldier, by an engine that needs no change
MOST_PLACEMENT = 500  # any more is something that the search has seen, such as an attack that wins
GLANCE = Limits(movetime_ms=20)


def measure_placement_weight(adviser: Adviser) -> Steps[float]:
    """The share of its lead beyond material that an engine is believed for: at most 1."""
    leads = []
    for board in BETTER_PLACED:
        for turn, sign in (("w", 1), ("b", -1)):  # so that the worth of the move cancels out
            if not (line := (yield from search(adviser, Game(f"{board} {turn}"), GLANCE))):
                return 1
            leads.append(sign * line.score)
    return USUAL_LEAD / max(USUAL_LEAD, fmean(leads))


def rescaled(position: Position, line: ScoredLine, weight: float) -> ScoredLine:
    """`line`, with the part of its score that material does not explain multiplied by `weight`."""
    is_a_result = line.score == 0 or abs(line.score) >= MATE_BOUND
    if weight == 1 or is_a_result:
        return line
    captures = start_of_line(position, line.line, 0) or line.line[:1]
    material = 100 * (material_lead(position, position.turn) + trade(position, captures).gain)
    placement = max(-MOST_PLACEMENT, min(line.score - material, MOST_PLACEMENT))
    return line._replace(score=round(line.score - (1 - weight) * placement))
