"""Where the search saves work, and what each saving bets on. Any of the bets can be wrong.

The tables are by depth: the plies still to be searched.

In `tools.learning.trial`, null moves and the floor of the static score gain nothing measurable at
up to 10,000 nodes. They stay because the dial is calibrated with them, and level 8 searches ten
times as many.
"""

import math
from typing import NamedTuple

_DEPTHS = range(160)
_MOST_MOVES = 45 * 45  # under any rules: each goes from a piece to one of the other points

# Having to move can be what loses when few pieces are left, so no bet is made at this phase.
THIN_PHASE = 2

# Near the horizon, a lead of `Margins.futility` for each ply left will last.
LEAD_LASTS_DEPTH = 4

# If the enemy cannot catch up even when we pass, then a real move will do as well. A short
# search is enough to show that, for a free move makes most threats plain.
PASS_DEPTH = 2
AFTER_PASS = [depth - 4 - depth // 4 for depth in _DEPTHS]

# With no idea of the best move, a deep search is poor value: a ply less finds one for next time.
BLIND_DEPTH = 4

# Near the horizon, no quiet move makes up more than this. Only every second ply is ours.
HOPE_DEPTH = 3
HOPE = [45 * (depth + 1) for depth in _DEPTHS]

# The moves come likeliest first, so once this many have failed the other quiet ones will too.
PATIENCE = [4 + 2 * depth * depth for depth in _DEPTHS]


class Margins(NamedTuple):
    """How far an evaluation is trusted. Amounts are in hundredths of a soldier."""

    futility: int  # what a ply of quiet play might gain
    delta: int  # what a capture might gain besides its victim
    window: int  # how far a score is expected to move from one depth to the next
    # [depth][moves tried]: a late move is seldom best, so it is first searched this much less.
    reductions: list[bytes]


def _reductions(caution: float) -> list[bytes]:
    logs = [math.log(count + 1) for count in _DEPTHS]
    rows = ([int(0.5 + depth * tried / caution) for tried in logs[:128]] for depth in logs)
    return [bytes(row).ljust(_MOST_MOVES, bytes(row[-1:])) for row in rows]


WIDE = Margins(90, 120, 40, _reductions(2.4))  # for the named terms
TIGHT = Margins(55, 40, 20, _reductions(1.8))  # for the network, which is less often far out
