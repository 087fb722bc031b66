"""What a list shows of one game in a book, made from tags as people really write them."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from game.openings.ecco import openings
from game.openings.masters import RESULTS
from game.openings.names import opening_of
from game.records import Entry, Record
from game.records.formats.rule_changes import is_jieqi
from game.records.formats.tags import score_of
from game.rules import Game, Reason

UNREADABLE = -1  # as a game's plies

_YEAR = r"(?<!\d)(1[5-9]\d\d|20\d\d)"
_YEAR_FIRST = re.compile(rf"{_YEAR}(?:(\d\d)(\d\d)|[-./年 ]+(\d\d?)(?:[-./月 ]+(\d\d?))?|(?!\d))")
_YEAR_LAST = re.compile(rf"(?<!\d)(\d\d?)[-./](\d\d?)[-./]{_YEAR}")
_LONGEST_TEXT = 200


class ListedGame(NamedTuple):
    """One row of a book's index. Until the game is read, it has only what the tags say."""

    number: int  # its place in the book, from 1
    title: str = ""
    red: str = ""
    black: str = ""
    event: str = ""
    date: str = ""  # as 2004.03.23, 2004.03 or 2004, which sort by time
    result: str = ""  # as PGN writes it, if it is known
    opening: str = ""  # its ECCO code
    is_jieqi: bool = False
    source: str = ""  # the file that it is in, within a zip or a folder
    plies: int | None = None
    start: str = ""  # its FEN, if it is a set position
    mate_in: int | None = None  # moves, if the side that begins there gives checkmate

    @classmethod
    def of(cls, entry: Entry, record: Record | None = None) -> "ListedGame":
        """The file's own ECCO code is believed, since its owner searches by that."""
        tags = record.tags if record else entry.tags
        red, black, event, code = (_text(tags, tag) for tag in ("Red", "Black", "Event", "ECCO"))
        result = tags.get("Result", "")
        listed = cls(
            entry.number,
            _text(tags, "Title") or PurePosixPath(entry.source).stem,
            red,
            black,
            event,
            sortable_date(_text(tags, "Date")) or sortable_date(event)[:4],
            result if result in RESULTS else score_of(result) or "",
            code.upper() if code.upper() in openings() else "",
            is_jieqi(tags),
            entry.source,
        )
        if not record:
            return listed
        game = record.game
        is_set, plies = is_set_position(game), len(game.moves)
        opening = None if listed.opening else opening_of(game)
        return listed._replace(
            opening=opening.code if opening else listed.opening,
            plies=plies,
            start=game.start_fen if is_set else "",
            mate_in=(plies + 1) // 2 if is_set and plies % 2 and _is_checkmate(game) else None,
        )


def is_set_position(game: Game) -> bool:
    """Whether it begins with a piece away from home, unlike a game with or without a handicap."""
    start, usual = game.positions[0], Game().position
    is_moved = any(piece != usual.board[point] for point, piece in start.pieces())
    return is_moved and not game.rules.is_jieqi


def without_number(title: str, number: int) -> str:
    """A title without the number that it begins with, if that is its place in the book."""
    return re.sub(rf"^0*{number}\b[ .、]*", "", title)


def sortable_date(text: str) -> str:
    """The date in a text such as 20040323, 2004年3月23日 or 23-3-2004, or "" if it has no year."""
    text = unicodedata.normalize("NFKC", text)
    if found := _YEAR_LAST.search(text):
        day, month, year = found.groups()
        parts = [day, month] if int(month) > 12 else [month, day]
    elif found := _YEAR_FIRST.search(text):
        year, *parts = filter(None, found.groups())
    else:
        return ""
    return ".".join([year, *(part.zfill(2) for part in parts)])


def _is_checkmate(game: Game) -> bool:
    outcome = game.outcome()
    return outcome is not None and outcome.reason is Reason.CHECKMATE


def _text(tags: Mapping[str, str], tag: str) -> str:
    return " ".join(tags.get(tag, "")[:_LONGEST_TEXT].split()).strip(" ?")
