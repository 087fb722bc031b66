"""The limits on a game file's size, each far above real use, and checks that raise RecordError."""

from game.language import Phrase
from game.records.errors import RecordError

MAX_MEGABYTES = 64
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_PLIES = 5_000  # along any one line
MAX_MOVES = 300_000  # in a game's whole tree
MAX_NESTING = MAX_PLIES  # so that any tree can be written as PGN
MAX_AMBIGUOUS_MOVES = 64  # counted along every reading of a game
MAX_GAME_CHARACTERS = 16_000_000

# One call into C holds the interpreter lock, so long work goes in pieces of this size.
CHUNK = 1 << 18


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError(Phrase("the file is larger than {limit} MB", limit=MAX_MEGABYTES))


def check_plies(plies: int) -> None:
    if plies > MAX_PLIES:
        raise too_many_plies()


def too_many_plies() -> RecordError:
    return RecordError(Phrase("the game is longer than {limit} plies", limit=MAX_PLIES))


def check_moves(count: int) -> None:
    if count > MAX_MOVES:
        raise RecordError(
            Phrase("the game and its variations have more than {limit} moves", limit=MAX_MOVES)
        )


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise RecordError(Phrase("variations are nested more than {limit} deep", limit=MAX_NESTING))


def check_game_text(characters: int) -> None:
    if characters > MAX_GAME_CHARACTERS:
        raise RecordError(
            Phrase("the game's text is longer than {limit} characters", limit=MAX_GAME_CHARACTERS)
        )
