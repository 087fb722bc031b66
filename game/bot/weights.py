"""The evaluation's weights, in hundredths of a soldier. `tools/fit_weights.py` writes the numbers.

Each table is given twice: for a full board, and for one with no chariot, horse or cannon left.
"""


def pairs(full: str, empty: str) -> list[int]:
    """Each two weights packed in one integer, so that one addition serves for both."""
    return [(int(a) << 16) + int(b) for a, b in zip(full.split(), empty.split(), strict=True)]


# General, advisor, elephant, horse, chariot, cannon, soldier.
MATERIAL = pairs(
    """
        0  200  200  400  900  500  100
    """,
    """
        0  200  200  450  900  400  130
    """,
)

# For having the move.
TEMPO = pairs(
    """
       10
    """,
    """
       10
    """,
)

# Placement: files a to e, with the piece's own edge at the bottom. The right half mirrors it.
GENERAL_PLACEMENT = pairs(
    """
        0    0    0  -60  -60
        0    0    0  -40  -40
        0    0    0  -15    0
    """,
    """
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
    """,
)

ADVISOR_PLACEMENT = pairs(
    """
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
    """,
    """
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
    """,
)

ELEPHANT_PLACEMENT = pairs(
    """
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0   15
        0    0    0    0    0
        0    0    0    0    0
    """,
    """
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0   15
        0    0    0    0    0
        0    0    0    0    0
    """,
)

HORSE_PLACEMENT = pairs(
    """
      -15    0   10   10    5
       10   25   35   35   30
       15   30   40   40   35
       15   30   40   40   35
        5   20   30   30   25
        0   15   25   25   20
       -5   10   20   20   15
      -10    5   15   15   10
      -25  -10    0    0   -5
      -30  -15   -5   -5  -10
    """,
    """
      -15    0   10   10    5
       10   25   35   35   30
       15   30   40   40   35
       15   30   40   40   35
        5   20   30   30   25
        0   15   25   25   20
       -5   10   20   20   15
      -10    5   15   15   10
      -25  -10    0    0   -5
      -30  -15   -5   -5  -10
    """,
)

CHARIOT_PLACEMENT = pairs(
    """
        0   15   10   20   15
        5   20   15   25   20
        0   15   10   20   15
       10   25   20   30   25
        5   20   15   25   20
        5   20   15   25   20
       -5   10    5   15   10
      -10    5    0   10    5
      -10    5    0   10    5
      -20   -5  -10    0   -5
    """,
    """
        0   15   10   20   15
        5   20   15   25   20
        0   15   10   20   15
       10   25   20   30   25
        5   20   15   25   20
        5   20   15   25   20
       -5   10    5   15   10
      -10    5    0   10    5
      -10    5    0   10    5
      -20   -5  -10    0   -5
    """,
)

CANNON_PLACEMENT = pairs(
    """
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
    """,
    """
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
    """,
)

SOLDIER_PLACEMENT = pairs(
    """
      -40  -40  -40  -40  -40
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
    """,
    """
      -40  -40  -40  -40  -40
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
        0    0    0    0    0
    """,
)

# By the number of empty points that it can slide to along its rank, and along its file.
CHARIOT_RANK = pairs(
    """
        0    3    6    9   12   15   18   21   24
    """,
    """
        0    3    6    9   12   15   18   21   24
    """,
)

CHARIOT_FILE = pairs(
    """
        0    3    6    9   12   15   18   21   24   27
    """,
    """
        0    3    6    9   12   15   18   21   24   27
    """,
)

# By the piece that it protects (first row) or attacks (second row): nothing, then as MATERIAL.
CHARIOT_SEES = pairs(
    """
        0    0    0    0    0    0    0    0
        0    0    0    0    0    0    0    0
    """,
    """
        0    0    0    0    0    0    0    0
        0    0    0    0    0    0    0    0
    """,
)

CANNON_SEES = pairs(
    """
        0    0    0    0    0    0    0    0
        0    0    0    0    0    0    0    0
    """,
    """
        0    0    0    0    0    0    0    0
        0    0    0    0    0    0    0    0
    """,
)

HORSE_SEES = pairs(
    """
        0    0    0    0    0    0    0    0
        0    0    0    0    0    0    0    0
    """,
    """
        0    0    0    0    0    0    0    0
        0    0    0    0    0    0    0    0
    """,
)

# On the enemy general's file or rank, by the number of pieces between them.
CANNON_ON_FILE = pairs(
    """
       80    0   25   10
    """,
    """
       10    0    5    0
    """,
)

CANNON_ON_RANK = pairs(
    """
       30    0   10    0
    """,
    """
        0    0    0    0
    """,
)

# By the number of empty points that it can jump to.
HORSE_FREEDOM = pairs(
    """
      -30  -15   -5    0    5   10   14   17   20
    """,
    """
      -30  -15   -5    0    5   10   14   17   20
    """,
)

# Over the river, by the number of steps to the enemy general.
SOLDIER_DISTANCE = pairs(
    """
        0  130  130  110   90   80   70   60   50   40
    """,
    """
        0  130  130  110   90   80   70   60   50   40
    """,
)

SOLDIERS_ABREAST = pairs(
    """
       15
    """,
    """
       15
    """,
)

# For each such attacker. Rows: 0 to 2 advisors left. Columns: 0 to 2 elephants.
GUARD_AGAINST_CHARIOT = pairs(
    """
      -30  -22  -18
      -18  -12   -8
      -10   -5    0
    """,
    """
      -30  -22  -18
      -18  -12   -8
      -10   -5    0
    """,
)

GUARD_AGAINST_CANNON = pairs(
    """
      -30  -22  -18
      -18  -12   -8
      -10   -5    0
    """,
    """
      -30  -22  -18
      -18  -12   -8
      -10   -5    0
    """,
)

GUARD_AGAINST_HORSE = pairs(
    """
      -30  -22  -18
      -18  -12   -8
      -10   -5    0
    """,
    """
      -30  -22  -18
      -18  -12   -8
      -10   -5    0
    """,
)
