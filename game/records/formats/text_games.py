"""Finds the games in a text: as PGN for as long as it is well-formed, and then as score sheets.

The score-sheet reader is imported only if it is needed, since its patterns are slow to compile.
"""

from functools import partial

from game.records.formats.pgn.movetext import IrregularPgnError
from game.records.formats.pgn.pgn_reader import PgnGame, find_games
from game.records.record import Entry, Record
from game.system.tasks import between_frames


def entries(text: str) -> list[Entry]:
    """The games of PGN, a WXF file, a list of FENs, or anything typed or pasted."""
    games, rest = _split(text)
    found = [
        Entry(number, dict(game.tags), partial(_read, game, text))
        for number, game in enumerate(between_frames(games), start=1)
    ]
    if rest < len(text):
        from game.records.formats.score_sheets import splitter

        found += splitter.entries(text[rest:], first_number=len(found) + 1)
    return found


def spans(text: str) -> list[tuple[int, int]]:
    """Where each of the `entries` lies in `text`: from any title above it to its last note.

    There are none unless the text begins with tags and is read as it stands, unlike a web page.
    """
    games, rest = _split(text)
    found = [(game.start, game.end) for game in games]
    if rest < len(text):
        from game.records.formats.score_sheets import splitter

        found += [(rest + start, rest + end) for start, end in splitter.spans(text[rest:])]
    return found


def _split(text: str) -> tuple[list[PgnGame], int]:
    """The well-formed games that the text begins with, and where the rest of it starts."""
    games = list(between_frames(find_games(text)))
    return games, games[-1].end if games else 0


def _read(game: PgnGame, text: str) -> Record:
    try:
        return game.read()
    except IrregularPgnError:
        from game.records.formats.score_sheets import splitter

        return splitter.read_game(text[game.start : game.end])
