"""What each notation calls the files, for the edges of a board."""

from game.records.notation.moves import Notation, Plain, ShownNotation
from game.rules.points import FILE_LETTERS

# Red's edge and Black's, from Red's left. Each side counts the files from its own right.
FILE_NAMES: dict[ShownNotation, tuple[str, str]] = {
    Notation.WXF: ("987654321", "123456789"),
    Notation.VIETNAMESE: ("987654321", "123456789"),
    Notation.CHINESE: ("九八七六五四三二一", "123456789"),
    Notation.ICCS: (FILE_LETTERS, FILE_LETTERS),
    Plain.WORDS: (FILE_LETTERS, FILE_LETTERS),
}
