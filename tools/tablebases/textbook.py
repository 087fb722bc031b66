"""What the manuals say of each ending, to hold the tables against.

The list is model-written from common knowledge, and not taken from a book.
"""

from typing import NamedTuple

# The strong side, on the move, wins these from nearly anywhere.
GENERAL_WINS = "N- N-a NP-aa CA- CA-aa CA-b R-aa R-bb R-aab R-abb R-n R-c".split()
# Nobody wins these from any position.
DEAD_DRAWS = ["C-"]


class Example(NamedTuple):
    """A position, and the result that the manuals give it."""

    name: str
    fen: str
    red_wins: bool  # or else it is a draw
    moves: int | None = None


# A draw in tables where perpetual check draws. By the rules it is lost: the defence gives up
# an elephant, and then holds only by checking for ever.
FALSE_FORTRESS = "4k1b2/9/4b4/9/2n6/9/9/9/9/R2K5 w"

EXAMPLES = [
    Example("a soldier beats a bare general", "4k4/9/9/9/4P4/9/9/9/9/3K5 w", True),
    Example("a soldier on the last rank does not", "1P7/4k4/9/9/9/9/9/9/9/3K5 w", False),
    Example("an advisor holds a soldier", "4k4/4a4/9/9/4P4/9/9/9/9/3K5 w", False),
    Example("two soldiers beat two advisors", "3ak4/4a4/9/2P3P2/9/9/9/9/9/4K4 w", True),
    Example("two soldiers beat two elephants", "2b1k4/9/4b4/2P3P2/9/9/9/9/9/4K4 w", True),
    Example("a horse beats a bare general", "4k4/9/9/9/9/9/9/9/9/1N1K5 w", True),
    Example("a horse beats an advisor", "4k4/4a4/9/9/9/9/9/9/9/1N1K5 w", True),
    Example("an elephant on the other wing holds a horse", "9/3k5/9/9/6b2/9/9/9/9/1N2K4 w", False),
    Example("two advisors hold a horse", "3ak4/4a4/9/9/9/9/9/9/9/1N2K4 w", False),
    Example("horse and soldier beat two advisors", "3ak4/4a4/9/9/4P4/9/9/9/9/1N2K4 w", True),
    Example("cannon and advisor beat a bare general", "4k4/9/9/9/9/9/9/1C7/4A4/4K4 w", True),
    Example("cannon and advisor beat two advisors", "3ak4/4a4/9/9/9/9/9/1C7/4A4/4K4 w", True),
    Example("cannon and advisor beat an elephant", "4k4/9/4b4/9/9/9/9/1C7/4A4/4K4 w", True),
    Example("a chariot beats two advisors", "3ak4/4a4/9/9/9/9/9/9/9/R3K4 w", True),
    Example("a chariot beats two elephants", "2b1k4/9/4b4/9/9/9/9/9/9/R3K4 w", True),
    Example("a chariot beats a guard less an elephant", "3ak4/4a4/4b4/9/9/9/9/9/9/R3K4 w", True),
    Example("a chariot beats a guard less an advisor", "2b1k4/4a4/4b4/9/9/9/9/9/9/R3K4 w", True),
    Example("the full guard holds a chariot", "2bak4/4a4/4b4/9/9/9/9/9/9/R3K4 w", False),
    Example("a chariot beats a horse", "4k4/9/4n4/9/9/9/9/9/9/R2K5 w", True),
    Example("a chariot beats a cannon", "4k4/9/1c7/9/9/9/9/9/9/R2K5 w", True),
    Example("the cannon as a third advisor holds", "4c4/4a4/3ak4/9/9/9/9/9/9/R2K5 w", False),
    Example("the horse as a third elephant holds", "4k4/9/b3n4/9/2b6/7R1/9/9/9/4K4 w", False),
    Example("a chariot beats horse and elephants", "2b1k1b2/9/7n1/9/9/9/9/9/9/R2K5 w", True, 21),
]
