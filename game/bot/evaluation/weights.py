"""The evaluation's weights, in hundredths of a soldier. `tools.tuning.fit_weights` writes them.

Each table is given twice: for a full board, and for one with no chariot, horse or cannon left.
"""


def pairs(full: str, empty: str) -> list[int]:
    """Each two weights packed in one integer, so that one addition serves for both."""
    return [(int(a) << 16) + int(b) for a, b in zip(full.split(), empty.split(), strict=True)]


def extended(table: list[int]) -> list[int]:
    """`table`, with its last weight repeated for any count that a board allows."""
    return table + table[-1:] * (90 - len(table))


# General, advisor, elephant, horse, chariot, cannon, soldier.
MATERIAL = pairs(
    """
        0   84   34  369  971  394   75
    """,
    """
        0   84   34  390  760  390  117
    """,
)

# For having the move.
TEMPO = pairs(
    """
       24
    """,
    """
        5
    """,
)

# Placement: files a to e, with the piece's own edge at the bottom. The right half mirrors it.
GENERAL_PLACEMENT = pairs(
    """
        0    0    0  -59  -24
        0    0    0  -33   -1
        0    0    0   18   99
    """,
    """
        0    0    0  -26    8
        0    0    0   13   32
        0    0    0   -9  -18
    """,
)

ADVISOR_PLACEMENT = pairs(
    """
        0    0    0  -21    0
        0    0    0    0   73
        0    0    0   26    0
    """,
    """
        0    0    0  -22    0
        0    0    0    0  -20
        0    0    0  -36    0
    """,
)

ELEPHANT_PLACEMENT = pairs(
    """
        0    0   -4    0    0
        0    0    0    0    0
       -6    0    0    0   77
        0    0    0    0    0
        0    0   37    0    0
    """,
    """
        0    0  -23    0    0
        0    0    0    0    0
      -22    0    0    0  -36
        0    0    0    0    0
        0    0  -23    0    0
    """,
)

HORSE_PLACEMENT = pairs(
    """
        1    6    2    0    0
        7   10    7   -4    3
       16   10   -5   13   14
       -2   30    3   27   -3
        9   17   15   21    9
        4   12   22   -8   -7
        3   -5   -4  -11  -13
        0   -2   -7    5  -17
      -29  -15  -23   -8  -34
      -18  -11  -18  -10  -15
    """,
    """
        1    3   -2   -3   -2
        4    7   -8   -8   -2
       14    4   -4    7    2
        8   20    8   11   -4
       12   13   13    8    6
        7   11   13    3   -2
        5    6    6    1   -5
        1    1   -4   -2  -16
      -13  -10  -13  -11  -22
      -14  -14  -14  -13  -14
    """,
)

CHARIOT_PLACEMENT = pairs(
    """
        1   14   12   21   22
        3    7    7   19   21
       -1  -14    4   15   14
        2    4   19   13   14
       -9   -4   13   -2   11
        1    5   16    7    7
      -11   12    9   14    7
      -26   -8  -11   -1   -9
      -35  -20  -20  -31  -23
      -36  -11  -11  -15  -16
    """,
    """
       -4    3    5    3   17
        0    5    5    5   13
        1    1    6   11   13
        3    4    3    5   12
       -1    1    9    3   11
        7    5   12    7   12
       -2    5    8    7    8
      -10   -5   -2    2   -5
      -19  -13  -13  -17  -13
      -34  -19  -18  -19  -16
    """,
)

CANNON_PLACEMENT = pairs(
    """
       19    5  -16  -19  -29
        3   -5  -13  -14  -23
       -1   -7  -15  -15  -17
       11    5    4   -4    6
        3    0   -1    0   26
       -5    3    5   -3    8
       -5   -5   -1    9   10
       -3   10   10   22   12
        0    3    8    4   14
       -4   -8   -6    9   11
    """,
    """
       -5   -2   -9  -15  -27
       -1   -4  -10  -12  -17
       -4    0   -9   -8  -13
        8    6    3    7    5
        8    2    1    4    3
       -1    1    4    4    6
       -1    4    3   12   11
        4    5    2   16   23
        1    3   -3    2   12
       -5   -9  -12    1    7
    """,
)

SOLDIER_PLACEMENT = pairs(
    """
        3   -4  -12  -15  -17
        1    7   15   26   20
        1    6   14   34   29
        2    7   27   27   27
        2   -1   14   26   13
      -27  -12   -4    2   -4
      -32  -22  -45  -11   -1
      -15  -13  -15   -7   -3
       -7   -7   -6   -4   -2
       -5   -4   -4   -3   -2
    """,
    """
        4   -7  -27  -39  -42
        4   11   18   25   20
        5   12   21   43   30
        7   13   20   17   11
       -2   -2    6   22   13
      -26  -13  -13    4   15
      -28  -17  -23   -5    3
      -13  -11  -10   -5   -1
       -7   -6   -5   -3   -2
       -4   -4   -3   -2   -2
    """,
)

# By the number of empty points that it can slide to along its rank, and along its file.
CHARIOT_RANK = pairs(
    """
      -33  -20  -21   -3    5   15   13   16   28
    """,
    """
      -20  -14  -15  -12    5    9    5   17   24
    """,
)

CHARIOT_FILE = pairs(
    """
      -29  -25  -23   -6   -1    7   12   12   22   31
    """,
    """
      -19  -15  -20   -3    6    3    9   18   13    9
    """,
)

# By the piece that it protects (first row) or attacks (second row): nothing, then as MATERIAL.
CHARIOT_SEES = pairs(
    """
        0   22    5    1   19   15   23   10
        0    0   14   17   46    0   37   21
    """,
    """
        0   24  -15    9    2   17  -16    3
        0    0    4    8   49    0   62   44
    """,
)

CANNON_SEES = pairs(
    """
        0   -9   -3    8    8   -1    5   -2
        0    0    9   22   49   72    0    6
    """,
    """
        0   -8  -16   -6   10  -13    2    6
        0    0   -1    4   67   50    0   33
    """,
)

HORSE_SEES = pairs(
    """
        0   -3   -3    6   24   13   15   10
        0    0    0   20   38   29   51   10
    """,
    """
        0    4  -11    3   -4   13   39   13
        0    0   -6   -1   25    5   28   43
    """,
)

# On the enemy general's file or rank, by the number of pieces between them.
CANNON_ON_FILE = pairs(
    """
       52    0   43    8
    """,
    """
       16    0   63   21
    """,
)

CANNON_ON_RANK = pairs(
    """
        6    0   44   15
    """,
    """
       -4    0   25   12
    """,
)

# By the number of empty points that it can jump to.
HORSE_FREEDOM = pairs(
    """
      -49  -31  -22   -9    3    9   19   30   50
    """,
    """
      -52  -33   -9   -2   11   22   28   18   18
    """,
)

# Over the river, by the number of steps to the enemy general.
SOLDIER_DISTANCE = pairs(
    """
        0    8  140  106   70   57   30    9   10    2
    """,
    """
        0   11  100   69   65   48   32   21   -7    2
    """,
)

SOLDIERS_ABREAST = pairs(
    """
        6
    """,
    """
      -13
    """,
)

# By the number of steps to the enemy general.
HORSE_DISTANCE = pairs(
    """
        0   26   95   28   50    7   12   -7  -27  -30  -31  -41  -49  -34    2
    """,
    """
        0   14   23   15   15   27   18    9   -1  -12  -19  -27  -36  -28    1
    """,
)

# For having a chariot when the enemy has none.
CHARIOTS_UNOPPOSED = pairs(
    """
      174
    """,
    """
      147
    """,
)

# For each such attacker. Rows: 0 to 2 advisors missing. Columns: 0 to 2 elephants missing.
GUARD_AGAINST_CHARIOT = pairs(
    """
        0  -12  -41
      -43  -78  -53
      -53  -76  -68
    """,
    """
        0  -22  -31
      -23  -58  -42
      -12  -54  -45
    """,
)

GUARD_AGAINST_CANNON = pairs(
    """
        0  -42  -61
       21    8   -2
       59   43   46
    """,
    """
        0  -35  -56
      -12   -8   22
       45   41   79
    """,
)

GUARD_AGAINST_HORSE = pairs(
    """
        0  -25  -43
        8  -37  -92
      -33  -50  -75
    """,
    """
        0  -26  -49
       -9  -65  -81
      -23  -62  -67
    """,
)

GUARD_AGAINST_SOLDIER = pairs(
    """
        0    4  -13
       -7   -4  -38
      -33  -32  -58
    """,
    """
        0  -24  -35
       -8  -39  -64
      -58  -52  -96
    """,
)
