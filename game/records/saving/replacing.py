"""Saves one game into a file, leaving every byte outside that game as it was."""

import gzip
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.language import Phrase
from game.records import encoding, files, limits
from game.records.errors import RecordError
from game.records.formats import text_games
from game.records.formats.pgn.pgn_writer import write_pgn
from game.records.formats.xqf import xqf_reader
from game.records.formats.xqf.xqf_writer import write_xqf
from game.records.notation.moves import Notation
from game.records.notation.style import DEFAULT_STYLE, MoveStyle, usual_style
from game.records.record import Record
from game.records.saving.losses import as_references, distortions, drawbacks, losses
from game.records.saving.text_file import UNCLEAR_EDGES, TextFile, read_game, spans_in
from game.records.saving.writing import FileFormat, game_text
from game.records.trees.node import flatten
from game.records.trees.notices import cuts_among

# A result, unless it is only quoted in a tag or a comment.
_RESULT = re.compile(r'"[^"\n]*+"|\{[^}]*+\}|(?<![^\s)}])(1-0|0-1|1/2-1/2|\*)(?!\S)')
_FIRST_TAG = re.compile(r'(?m)^\s*+(\[)\w+ ?"')
_BLOCK_END = b"[/DhtmlXQ]"
_HEAD_BYTES = 1 << 18  # of a file: enough to see what kind it is, in a moment


class FileEdit(NamedTuple):
    """A file as it would be with a game saved into it."""

    data: bytes
    number: int  # the game's place in it, from 1
    record: Record  # as it reads back
    drawbacks: list[Phrase]  # for the player to accept first


def check_takes_games(data: bytes) -> None:
    """Raises RecordError if the start of a file shows that no game can be saved into it."""
    head = files.gunzipped(data)[:_HEAD_BYTES]
    if len(head) == _HEAD_BYTES and (last_end := head.rfind(_BLOCK_END)) > 0:
        head = head[: last_end + len(_BLOCK_END)]  # half a DhtmlXQ game would pass for damage
    if not xqf_reader.recognises(head):
        TextFile(head)


def replace_game(
    data: bytes, number: int, record: Record, is_expected: Callable[[Record], bool]
) -> FileEdit:
    """Put `record` in the place of game `number`, in that game's format, notation and encoding.

    Raises RecordError if it cannot be done, or unless the game that is there `is_expected`.
    """
    content = files.gunzipped(data)
    file = None if xqf_reader.recognises(content) else TextFile(content)
    old = None
    with suppress(RecordError, IndexError):
        old = file.read(number) if file else xqf_reader.entries(content)[number - 1].read()
    if not old or not is_expected(old):
        changed = Phrase("the game has been changed or moved in the file since you opened it")
        raise RecordError(changed)
    if record == old:
        return FileEdit(data, number, old, [])
    edit = _replace_text(file, number, record, old) if file else _replace_xqf(content, record, old)
    return edit._replace(data=_packed_like(data, edit.data))


def add_game(data: bytes, record: Record, style: MoveStyle = DEFAULT_STYLE) -> FileEdit:
    """Put `record` after the file's last game, in the file's format and encoding."""
    content = files.gunzipped(data)
    if xqf_reader.recognises(content):
        raise RecordError(Phrase("an XQF file holds exactly one game"))
    file = TextFile(content)
    end = len(file.text)
    edit = _splice_game(file, len(file.spans) + 1, record, style, end, end)
    return edit._replace(data=_packed_like(data, edit.data))


def lost_on_reading(old: Record) -> list[Phrase]:
    """What the file held of a game that reading could not, and that saving over it destroys."""
    lost = []
    if cuts_among(old.notices):
        lost.append(Phrase("the variations that could not be played will be gone from the file"))
    notes = (text for node in old.root.walk() for text in (node.preface, node.comment))
    if any("\ufffd" in text for text in (*old.tags.values(), *notes)):
        lost.append(Phrase("the text that could not be read in this game will be lost for good"))
    return lost


def _replace_xqf(content: bytes, record: Record, old: Record) -> FileEdit:
    saved = write_xqf(record, content)
    back = xqf_reader.entries(saved)[0].read()
    _check_moves(back, record)
    codec = xqf_reader.encoding_of(content)
    found = drawbacks(record, FileFormat.XQF, codec)
    return FileEdit(saved, 1, back, _new_drawbacks(found, old, FileFormat.XQF, codec))


def _replace_text(file: TextFile, number: int, record: Record, old: Record) -> FileEdit:
    start, end = file.spans[number - 1]
    old_text = file.text[start:end].lstrip()
    start, old_text = end - len(old_text), old_text.rstrip()
    style: MoveStyle | None = DEFAULT_STYLE
    first, last = 0, len(old_text)
    if file.file_format is FileFormat.PGN:
        first, last, record = _part_to_rewrite(old_text, record, old)
        style = usual_style(old_text[first:last]) or usual_style(file.text)
    edit = _splice_game(file, number, record, style or DEFAULT_STYLE, start + first, start + last)
    found = edit.drawbacks
    if old.game.moves and not style:
        found.append(Phrase("this game’s notation is read but not written, so it will be in ICCS"))
    return edit._replace(drawbacks=_new_drawbacks(found, old, file.file_format, file.encoding))


def _new_drawbacks(
    found: list[Phrase], old: Record, file_format: FileFormat, codec: str
) -> list[Phrase]:
    """The drawbacks to ask about, without the distortions that the file already has."""
    known = distortions(old, file_format, codec)
    return [each for each in found if each not in known] + lost_on_reading(old)


def _splice_game(
    file: TextFile, number: int, record: Record, style: MoveStyle, start: int, end: int
) -> FileEdit:
    """The file with the game in the place of `text[start:end]`, or added if that is empty."""
    file_format, codec, old_text = file.file_format, file.encoding, file.text[start:end]

    def written(style: MoveStyle) -> str:
        new = game_text(record, file_format, style, old_text)
        return new.rstrip() if old_text else _blank_line_after(file.text) + new

    if codec in encoding.BIG5:
        style = style._replace(traditional=True)
    elif style.notation is Notation.CHINESE and encoding.characters_outside(codec, "平"):
        style = DEFAULT_STYLE
    # A GBK file may already have characters that only GB18030 has. They stay as they are.
    present = set(old_text) if codec == "gb18030" else set()
    new, found = written(style), drawbacks(record, file_format, codec, present)
    new = encoding.with_references(new, encoding.characters_outside(codec, new) - present)
    saved = file.with_text(start, end, new)
    if not new.isascii() and encoding.encoding_of(saved) != codec:
        # The new text would make the file pass for another encoding, and so read as nonsense.
        new = written(DEFAULT_STYLE if style.notation is Notation.CHINESE else style)
        if foreign := {character for character in new if not character.isascii()}:
            new = encoding.with_references(new, foreign)
            found = [*losses(record, file_format, codec), as_references(foreign, codec)]
        saved = file.with_text(start, end, new)
    limits.check_size(len(saved))
    back = _read_in_place(file, number, new, start, end)
    _check_moves(back, record)
    return FileEdit(saved, number, back, found)


def _blank_line_after(text: str) -> str:
    return "" if text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"


def _read_in_place(file: TextFile, number: int, new: str, start: int, end: int) -> Record:
    """The new game as it reads between its neighbours. Raises RecordError if it runs into one."""
    first, last = file.neighbourhood(number)
    text = file.text[first:start] + new + file.text[end:last]
    index = min(1, number - 1)
    found = _game_texts(text, file.file_format)
    expected = _game_texts(file.text[first:last], file.file_format)
    expected[index : index + 1] = found[index : index + 1] or [""]
    if found != expected:
        raise RecordError(UNCLEAR_EDGES)
    return read_game(text, file.file_format, index)


def _game_texts(text: str, file_format: FileFormat) -> list[str]:
    return [text[start:end].strip() for start, end in spans_in(text, file_format)]


def _part_to_rewrite(pgn: str, record: Record, old: Record) -> tuple[int, int, Record]:
    """The least of a game's old text that must be rewritten, and what to write there.

    Words above the tags and below the result are read as comments, but may as well be the file's
    own heading or signature. They stay where they are, unless the player has changed them.
    """
    tags = _FIRST_TAG.search(pgn)
    result = next((found for found in _RESULT.finditer(pgn) if found[1]), None)
    starts = (tags.start(1) if tags else 0, 0)
    ends = (result.end() if result else len(pgn), len(pgn))
    for start, end in product(starts, ends):
        if (start, end) == (0, len(pgn)):
            break
        if inner := _only_game_in(pgn[start:end]):
            rest = _without_outer_notes(record, old, inner)
            back = _only_game_in(pgn[:start] + write_pgn(rest).rstrip() + pgn[end:])
            if back and flatten(back.root) == flatten(record.root):
                return start, end, rest
    return 0, len(pgn), record


def _without_outer_notes(record: Record, old: Record, inner: Record) -> Record:
    """`record`, less the first and last comments' text that `old` has and `inner` has not."""
    rest = replace(record)
    last, comments = len(old.game.moves), dict(record.comments)
    above = old.comments.get(0, "").removesuffix(inner.comments.get(0, "")).strip()
    below = old.comments.get(last, "").removeprefix(inner.comments.get(last, "")).strip()
    comments[0] = comments.get(0, "").removeprefix(above).removeprefix("\n" if above else "")
    comments[last] = comments.get(last, "").removesuffix(below).removesuffix("\n" if below else "")
    rest.comments = comments
    return rest


def _only_game_in(pgn: str) -> Record | None:
    with suppress(RecordError):
        entries = text_games.entries(pgn)
        return entries[0].read() if len(entries) == 1 else None
    return None


def _check_moves(back: Record, record: Record) -> None:
    def moves_in(game: Record) -> object:
        return game.game.positions[0], [(n.parent, n.move) for n in flatten(game.root)]

    if moves_in(back) != moves_in(record):
        raise RecordError(Phrase("the game would not read back whole"))


def _packed_like(original: bytes, content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0) if original.startswith(files.GZIP_MARK) else content
