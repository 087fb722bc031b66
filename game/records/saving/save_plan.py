"""Puts a game into a file of the player's. First comes a plan, which says what it would cost.

Everything here reads the disk, so never call it in a frame. A refusal is a RecordError.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.language import Phrase
from game.records import Record, RecordError, list_games, read_file
from game.records.encoding import decode
from game.records.notation.style import MoveStyle
from game.records.saving.losses import drawbacks
from game.records.saving.origin import Origin, fingerprint_of
from game.records.saving.replacing import add_game, lost_on_reading, replace_game
from game.records.saving.writing import FileFormat, TextEncoding, write_games
from game.system.files import browsing, disk
from game.system.files.folder import cause_of


class SavePlan(NamedTuple):
    """A file as it is to be written."""

    stamp: browsing.FileStamp | None  # of the file that is there, which must not change meanwhile
    data: bytes | None  # None if the file already holds the game as it is
    origin: Origin  # of the game, once it is saved
    drawbacks: list[Phrase]


def save(
    path: Path, make_plan: Callable[[], SavePlan], accepted: Sequence[Phrase] = ()
) -> Origin | list[Phrase]:
    """Plan and write in one turn, so that two windows cannot undo each other's saves.

    If the plan has drawbacks that are not `accepted`, nothing is written, and they are returned.
    """
    try:
        with disk.turn_to_write(Path(os.path.realpath(path)).parent):
            plan = make_plan()
            if not set(plan.drawbacks) <= set(accepted):
                return plan.drawbacks
            if plan.data is not None:
                write_unless_changed(path, plan.data, plan.stamp)
            return plan.origin
    except BlockingIOError as error:
        raise RecordError(Phrase("another window is still saving in that folder")) from error


def write_unless_changed(path: Path, data: bytes, stamp: browsing.FileStamp | None) -> None:
    """Write a file, if it still has the `stamp` that the player agreed to replace, or none."""
    if browsing.stamp_of(path) != stamp:
        raise RecordError(Phrase("another program changed the file just now"))
    try:
        browsing.save_as(path, data)
    except OSError as error:
        message = Phrase("the file cannot be written ({cause})", cause=cause_of(error))
        raise RecordError(message) from error


def plan_new_file(
    path: Path,
    record: Record,
    file_format: FileFormat,
    style: MoveStyle,
    codec: TextEncoding,
    replaces: browsing.FileStamp | None,
    origin: Origin | None,
) -> SavePlan:
    """Plan a file of this game alone. `origin` is where the game was opened from."""
    found = drawbacks(record, file_format, "" if file_format is FileFormat.XQF else codec)
    if origin and origin.file == os.path.realpath(path):
        with suppress(RecordError, IndexError):
            found += lost_on_reading(list_games(read_file(path))[origin.number - 1].read())
    data = write_games([record], file_format, style, codec)
    if file_format is not FileFormat.XQF and decode(data) != decode(data, codec):
        found.append(Phrase("so little Chinese may not be recognised as GBK, but UTF-8 is safe"))
    saved = list_games(data)[0].read()  # what cannot be read is not written
    return SavePlan(replaces, data, Origin.of(path, 1, saved), found)


def plan_addition(path: Path, record: Record, style: MoveStyle) -> SavePlan:
    """Plan to add the game after those that the file has."""
    stamp = browsing.stamp_of(path)
    edit = add_game(read_file(path), record, style)
    return SavePlan(stamp, edit.data, Origin.of(path, edit.number, edit.record), edit.drawbacks)


def plan_replacement(origin: Origin, record: Record) -> SavePlan:
    """Plan to put the game back where it came from. The file's other games may have changed."""

    def is_as_opened(found: Record) -> bool:
        return fingerprint_of(found) == origin.fingerprint

    stamp, before = browsing.stamp_of(origin.path), read_file(origin.path)
    edit = replace_game(before, origin.number, record, is_as_opened)
    saved = Origin.of(origin.path, edit.number, edit.record)
    return SavePlan(stamp, None if edit.data == before else edit.data, saved, edit.drawbacks)
