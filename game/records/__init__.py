"""Game files and notations. The names listed here are public; the modules behind them are not."""

from game.records.errors import RecordError
from game.records.files import list_games, read_file, read_games
from game.records.formats.pgn.pgn_writer import write_pgn
from game.records.notation.moves import Notation, read_move, write_move
from game.records.record import Entry, Record, tree_of

__all__ = [
    "Entry",
    "Notation",
    "Record",
    "RecordError",
    "list_games",
    "read_file",
    "read_games",
    "read_move",
    "tree_of",
    "write_move",
    "write_pgn",
]
