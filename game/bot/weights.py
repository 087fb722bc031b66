"""The evaluation's weights, in hundredths of a soldier. `tools/fit_weights.py` writes the numbers.

Each table is given twice: for a full board, and for one with no chariot, horse or cannon left.
"""


def pairs(full: str, empty: str) -> list[int]:
    """Each two weights packed in one integer, so that one addition serves for both."""
    return [(int(a) << 16) + int(b) for a, b in zip(full.split(), empty.split(), strict=True)]


# General, advisor, elephant, horse, chariot, cannon, soldier.
MATERIAL = pairs(
    """
        0  260  188  355  940  412   92
    """,
    """
        0   53   36  447  989  434  120
    """,
)

# For having the move.
TEMPO = pairs(
    """
       19
    """,
    """
        3
    """,
)

# Placement: files a to e, with the piece's own edge at the bottom. The right half mirrors it.
GENERAL_PLACEMENT = pairs(
    """
        0    0    0  -32  -17
        0    0    0  -16    5
        0    0    0  -11   71
    """,
    """
        0    0    0  -31  -12
        0    0    0    8   17
        0    0    0    9    9
    """,
)

ADVISOR_PLACEMENT = pairs(
    """
        0    0    0  -21    0
        0    0    0    0   28
        0    0    0   -7    0
    """,
    """
        0    0    0  -13    0
        0    0    0    0   16
        0    0    0   -3    0
    """,
)

ELEPHANT_PLACEMENT = pairs(
    """
        0    0  -31    0    0
        0    0    0    0    0
       -7    0    0    0   39
        0    0    0    0    0
        0    0   -1    0    0
    """,
    """
        0    0   -4    0    0
        0    0    0    0    0
       -9    0    0    0    3
        0    0    0    0    0
        0    0   11    0    0
    """,
)

HORSE_PLACEMENT = pairs(
    """
        4    4    8    9    9
        8    8   16   13   11
        9   11   12   16   17
        8   18   10   27   17
        3    9   14   26   17
       -6   -4   10   16   12
      -17  -10   -3    6    4
      -36  -20  -15   -4   -5
      -34  -25  -22  -15  -17
      -28  -34  -25  -16  -14
    """,
    """
        4    4    7    8    8
        8    8   13   11    9
        9   11    8   12   14
        8   15    7   16   14
        3    5    8   15   14
       -4   -3    8   12   10
      -12   -8   -3    4    4
      -21  -18  -19   -5   -2
      -24  -19  -20  -13  -13
      -22  -24  -20  -14  -12
    """,
)

CHARIOT_PLACEMENT = pairs(
    """
       -3    2    2    5    6
        0    4    8   12    7
       -2    1    3    9    4
       -4    5   11    8    7
        0    4    7    5    7
        1    7    7    4    7
       -1    7    3    3    6
      -20  -10   -4   -5   -2
      -20  -14   -6  -11   -8
      -23  -11   -9   -6   -6
    """,
    """
       -5   -7   -1    1    4
        0   -1    4    6    4
        0    1    4    7    4
        0    4    8    6    6
        2    2    6    4    5
        4    7    6    3    6
        2    6    2    3    5
       -9   -5   -3   -3   -1
      -13   -9   -5   -8   -5
      -14  -10   -8   -7   -6
    """,
)

CANNON_PLACEMENT = pairs(
    """
       15   12    0   -4   -4
        9    9   -2   -7   -4
        5    0   -6   -7   -4
        3    5    0   -4    3
        2    0   -2   -2    6
        0    0   -3   -3    0
       -1   -2    0    0    4
       -2    1    2    4    7
       -2   -1   -3   -3    2
       -6   -7   -8   -2   -1
    """,
    """
        8    6    1   -2   -4
        6    6    0   -3   -3
        5    2   -2   -4   -4
        5    3   -3   -5   -3
        4    0   -1   -2    0
        2   -1   -3   -2    1
        2    0   -1    1    3
        3    2    1    5    6
       -1   -1   -3   -2    0
       -5   -5   -5   -3   -2
    """,
)

SOLDIER_PLACEMENT = pairs(
    """
        4    5    5    8    8
        5    8   11   18   15
        8    9   14   19   18
        7    7   14   19   17
       -1   -1    3   11   12
      -20  -11   -9    0    8
      -28  -20  -35  -11   -4
      -15  -13  -14   -8   -5
       -8   -8   -7   -5   -4
       -6   -6   -5   -4   -3
    """,
    """
        4    4    2    5    5
        6    9    9   19   17
        7    8   12   20   17
        5    8    9   15   12
       -2    1    0    7    7
      -19  -11  -15   -3    2
      -21  -14  -19   -8   -5
      -12  -10  -10   -6   -5
       -7   -7   -6   -5   -4
       -5   -5   -4   -4   -3
    """,
)

# By the number of empty points that it can slide to along its rank, and along its file.
CHARIOT_RANK = pairs(
    """
      -40  -19  -23   -7    9   10   23   25   22
    """,
    """
      -18  -14   -9   -6    0    2   21   10   14
    """,
)

CHARIOT_FILE = pairs(
    """
      -25  -22  -35    3    0    3    9   19   21   28
    """,
    """
      -14  -10  -24   -3    8    7   11   15   -2   11
    """,
)

# By the piece that it protects (first row) or attacks (second row): nothing, then as MATERIAL.
CHARIOT_SEES = pairs(
    """
        0   12   -8   -2    8   -1   16    4
        0    0   16    7   31    0   35   13
    """,
    """
        0   15  -15    1   30   -9    5   -3
        0    0   10   18   25    0   23   37
    """,
)

CANNON_SEES = pairs(
    """
        0   -5  -10   -8  -10   -1   -2   -4
        0    0    8   16   40   26    0   -7
    """,
    """
        0   -6   -2  -12    1   -2    3   -4
        0    0   -9    2   34   16    0   19
    """,
)

HORSE_SEES = pairs(
    """
        0    2  -12    0   26   13   14   20
        0    0   31   24   29   11   45   27
    """,
    """
        0    3  -17  -10    6   13   34   14
        0    0    1    8   26    7   35   26
    """,
)

# On the enemy general's file or rank, by the number of pieces between them.
CANNON_ON_FILE = pairs(
    """
       30    0   34    9
    """,
    """
       12    0   31   12
    """,
)

CANNON_ON_RANK = pairs(
    """
      -17    0   41    4
    """,
    """
       -6    0   17    3
    """,
)

# By the number of empty points that it can jump to.
HORSE_FREEDOM = pairs(
    """
      -28  -46  -35  -16    8   16   35   30   35
    """,
    """
      -26  -28  -35   -5    7   16   17   24   30
    """,
)

# Over the river, by the number of steps to the enemy general.
SOLDIER_DISTANCE = pairs(
    """
        0    1  108   95   77   73   36   16   12   -4
    """,
    """
        0    1  116   85   69   55   38   17    3   -5
    """,
)

SOLDIERS_ABREAST = pairs(
    """
       12
    """,
    """
        7
    """,
)

# For each such attacker. Rows: 0 to 2 advisors left. Columns: 0 to 2 elephants.
GUARD_AGAINST_CHARIOT = pairs(
    """
       15  -14  -14
       12  -12   -3
        4   18   -5
    """,
    """
       21  -16   -8
       26  -10    0
       -5    1  -10
    """,
)

GUARD_AGAINST_CANNON = pairs(
    """
       33   11   23
       -1   -1   18
      -35  -38  -10
    """,
    """
       46   21   27
       15    0    5
      -57  -43  -13
    """,
)

GUARD_AGAINST_HORSE = pairs(
    """
      -13  -13   -8
      -27   10   29
        5    2   15
    """,
    """
      -13  -15   -6
      -34    6   17
       11    9   25
    """,
)
