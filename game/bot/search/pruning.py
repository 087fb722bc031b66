"""Where the search saves work, and what each saving bets on. Any of the bets can be wrong.

The tables are by depth: the plies still to be searched.

In `tools.learning.trial`, null moves gain nothing measurable at up to 10,000 nodes. They stay
because the dial is calibrated with them, and level 8 searches ten times as many.
"""

import math
from typing import NamedTuple

from game.bot.search.scores import INFINITE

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

# A policy doubts a quiet move by how far its odds fall short of the likeliest one's. Patience
# runs out at the first that is doubted more than this, and each DOUBT_A_PLY reduces one by a ply.
MOST_DOUBT = [6 + 6 * depth for depth in _DEPTHS]
DOUBT_A_PLY = 12

# A position at the horizon takes the table's place of none that was searched deeper than this.
HORIZON_REPLACES = 2


class Margins(NamedTuple):
    """How far an evaluation is trusted. Amounts are in hundredths of a soldier."""

    futility: int  # what a ply of quiet play might gain
    rising: int  # how much less that is against a side whose score has risen since its last turn
    delta: int  # what a capture might gain besides its victim
    window: int  # how far a score is expected to move from one depth to the next
    # [depth][moves tried]: a late move is seldom best, so it is first searched this much less.
    reductions: list[bytes]
    # [in check][scouting][depth]: the moves come likeliest first, so once this many have failed,
    # the other quiet ones will too.
    patience: list[list[list[int]]]
    # Whether captures that lose material wait until last, and the table serves at the horizon.
    # Both save work, but would change how the lower levels play.
    thrifty: bool


def _reductions(caution: float) -> list[bytes]:
    logs = [math.log(count + 1) for count in _DEPTHS]
    rows = ([int(0.5 + depth * tried / caution) for tried in logs[:128]] for depth in logs)
    return [bytes(row).ljust(_MOST_MOVES, bytes(row[-1:])) for row in rows]


_ENDLESS = [INFINITE for _ in _DEPTHS]
_SHORT = [2 + 3 * depth**2 // 2 for depth in _DEPTHS]

# For the named terms. The dial is calibrated with these.
WIDE = Margins(
    futility=90,
    rising=0,
    delta=120,
    window=40,
    reductions=_reductions(2.4),
    patience=[[_ENDLESS, [4 + 2 * depth**2 for depth in _DEPTHS]], [_ENDLESS, _ENDLESS]],
    thrifty=False,
)
# For the network, which is less often far out, and whose policy orders the moves better.
TIGHT = Margins(
    futility=55,
    rising=37,
    delta=40,
    window=10,
    reductions=_reductions(2.0),
    patience=[
        [[2 * count for count in _SHORT], _SHORT],
        [_ENDLESS, [2 if depth <= 2 else INFINITE for depth in _DEPTHS]],
    ],
    thrifty=True,
)
