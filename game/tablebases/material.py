"""Which endings have tables. One is named by its FEN letters, strong side first: `R-nbb`."""

from itertools import product

from game.rules import Kind, Piece, Side
from game.rules.pieces import LETTERS

BLACK = 8  # added to the code of a Red piece, so `code ^ BLACK` changes its side
PIECE_CODES = {
    Piece(side, kind): number + BLACK * (side is Side.BLACK)
    for side in Side
    for number, kind in enumerate(Kind, 1)
}
CODED_PIECES = {code: piece for piece, code in PIECE_CODES.items()}
_LETTER_CODES = {LETTERS[piece]: code for piece, code in PIECE_CODES.items()}
_STRONGEST_FIRST = "rncpab"
_GUARDS = "ab"

TAUGHT = (
    "P-",
    "P-a",
    "PP-aa",
    "PP-bb",
    "N-",
    "N-a",
    "N-b",
    "NP-aa",
    "CA-",
    "CA-aa",
    "CA-b",
    "R-aa",
    "R-bb",
    "R-aab",
    "R-abb",
    "R-aabb",
    "R-n",
    "R-nbb",
    "R-c",
    "R-caa",
)


def codes_of(ending: str) -> list[int]:
    """A code for each piece, generals too, in rising order. The strong side is Red."""
    return sorted(_LETTER_CODES[letter] for letter in "Kk" + ending.replace("-", ""))


def all_endings() -> list[str]:
    """The taught endings and all that captures make of them, while an attacker is left."""
    found = {
        _name(strong, weak)
        for ending in TAUGHT
        for strong, weak in product(*map(_remnants, ending.lower().split("-")))
        if (strong + weak).strip(_GUARDS)
    }
    return sorted(found, key=lambda ending: (len(ending), ending))


def _remnants(letters: str) -> set[str]:
    return {"".join(kept) for kept in product(*((letter, "") for letter in letters))}


def _name(one: str, other: str) -> str:
    def strength(letters: str) -> list[int]:
        return [-_STRONGEST_FIRST.index(letter) for letter in letters]

    weak, strong = sorted((one, other), key=strength)
    return f"{strong.upper()}-{weak}"
