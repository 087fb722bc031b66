"""Finds what a file would lose of a game, and what other programs would show wrongly."""

import re
from collections.abc import Iterator, Set

from game.language import Phrase
from game.records import encoding
from game.records.errors import RecordError
from game.records.formats.comment_marks import comment_with_marks
from game.records.formats.dhtmlxq import dhtmlxq_writer
from game.records.formats.tags import score_of
from game.records.formats.xqf import xqf_reader, xqf_writer
from game.records.record import Record
from game.records.saving.writing import FileFormat, unsafe_in_comments
from game.records.trees.drawings import drawings_in
from game.records.trees.node import Node

# They describe the file or the start position, which every format does in a way of its own.
_TAGS_ABOUT_THE_FILE = ("Game", "Variant", "Format", "SetUp", "FEN")
_UNKNOWN = ("", "?", "-", "*", "????.??.??")
_UNWRITABLE = {
    FileFormat.PGN: re.compile(r"[\ud800-\udfff]"),
    FileFormat.DHTMLXQ: dhtmlxq_writer.UNWRITABLE,
    FileFormat.XQF: xqf_writer.UNWRITABLE,
}
_MOST_NAMED = 8
_TAG_NAMES = {
    "Title": Phrase("Title"),
    "Event": Phrase("Event"),
    "Site": Phrase("Site"),
    "Date": Phrase("Date"),
    "Round": Phrase("Round"),
}


def drawbacks(
    record: Record, file_format: FileFormat, codec: str = "", present: Set[str] = frozenset()
) -> list[Phrase]:
    """All that a player should know before the game is written: its losses, then its distortions.

    `codec` is the file's encoding, where that is not the format's usual one. `present` are
    characters that the file already holds as they are.
    """
    return losses(record, file_format, codec) + distortions(record, file_format, codec, present)


def losses(record: Record, file_format: FileFormat, codec: str = "") -> list[Phrase]:
    """What `file_format` cannot hold of this game. Nothing, if it will read back whole.

    Space around a text does not count, nor does a tag that says only that nothing is known.
    """
    return _printable(_losses(record, file_format, codec or _usual_encoding(file_format)))


def distortions(
    record: Record, file_format: FileFormat, codec: str = "", present: Set[str] = frozenset()
) -> list[Phrase]:
    """What reads back whole here, but shows wrongly in other programs."""
    codec = codec or _usual_encoding(file_format)
    return _printable(_distortions(record, file_format, codec, present))


def as_references(characters: set[str], codec: str) -> Phrase:
    """The distortion of characters that a text file's encoding does not take."""
    return Phrase(
        "the file is taken as {encoding}, so other programs will show {names} as codes like "
        "{example}",
        encoding=encoding.name_of(codec),
        example=f"&#{ord(min(characters))};",
        names=_list_of_characters(characters),
    )


def _usual_encoding(file_format: FileFormat) -> str:
    return xqf_reader.ENCODING if file_format is FileFormat.XQF else "utf-8"


def _printable(phrases: Iterator[Phrase]) -> list[Phrase]:
    # An error's message is made fit to print, and these too quote a file's text.
    return [RecordError(phrase).message for phrase in phrases]


def _losses(record: Record, file_format: FileFormat, codec: str) -> Iterator[Phrase]:
    nodes, held = list(record.root.walk()), _held_tags(record, file_format)
    text = _all_text(held, nodes, file_format)
    if file_format is FileFormat.XQF:
        yield from _shortened_by_xqf(record, held, codec)
    if unplaced := [name for name in _stated_tags(record) if name not in held]:
        yield Phrase(
            "{format} has no place for these tags: {names}",
            format=file_format.label,
            names=_short_list([str(_TAG_NAMES.get(name, name)) for name in unplaced]),
        )
    if file_format is not FileFormat.PGN and any(node.preface.strip() for node in nodes):
        yield Phrase("a comment ahead of a variation will follow its first move instead")
    if unwritable := set(_UNWRITABLE[file_format].findall(text)):
        yield Phrase(
            "{format} cannot hold these characters: {names}",
            format=file_format.label,
            names=_list_of_characters(unwritable),
        )
    # XQF has no character references to fall back on.
    is_big5_xqf = file_format is FileFormat.XQF and codec in encoding.BIG5
    if is_big5_xqf and (outside := encoding.characters_outside(codec, text) - unwritable):
        yield Phrase(
            "the file is in Big5, so these characters will become question marks: {names}",
            names=_list_of_characters(outside),
        )


def _distortions(
    record: Record, file_format: FileFormat, codec: str, present: Set[str]
) -> Iterator[Phrase]:
    nodes, held = list(record.root.walk()), _held_tags(record, file_format)
    text = _UNWRITABLE[file_format].sub("", _all_text(held, nodes, file_format))
    outside = encoding.characters_outside(codec, text) - present
    if file_format is FileFormat.PGN:
        outside |= unsafe_in_comments(codec, _all_text({}, nodes, file_format))
    if outside and file_format is not FileFormat.XQF:
        yield as_references(outside, codec)
    elif outside and codec not in encoding.BIG5:
        yield Phrase(
            "other programs read XQF as GBK, and will garble these characters: {names}",
            names=_list_of_characters(outside),
        )
    if file_format is FileFormat.PGN:
        return
    if any(node.marks for node in nodes):
        yield Phrase(
            "{format} has no marks, so they will stand in the comments, as in [%mark !]",
            format=file_format.label,
        )
    if any(drawings_in(node.comment) for node in nodes):
        yield Phrase("other programs will show the arrows and rings as text, as in [%cal Gh2e2]")
    if file_format is FileFormat.DHTMLXQ and (
        escaped := dhtmlxq_writer.escaped_characters(held.values(), map(comment_with_marks, nodes))
    ):
        yield Phrase(
            "a web page would take {names} for markup, so some viewers will show codes like "
            "{example}",
            example=f"&#{ord(min(escaped))};",
            names=_list_of_characters(escaped),
        )


def _stated_tags(record: Record) -> dict[str, str]:
    """The tags that say something about the game."""
    return {
        name: value.strip()
        for name, value in record.tags.items()
        if name not in _TAGS_ABOUT_THE_FILE and value.strip() not in _UNKNOWN
    }


def _held_tags(record: Record, file_format: FileFormat) -> dict[str, str]:
    """The tags that the format has a place for."""
    if file_format is FileFormat.PGN:
        return record.tags
    stated = _stated_tags(record).items()
    if file_format is FileFormat.DHTMLXQ:
        return {name: value for name, value in stated if name in dhtmlxq_writer.FIELDS}
    return {
        name: value
        for name, value in stated
        if name in xqf_reader.TEXTS or (name == "Result" and score_of(value))
    }


def _all_text(tags: dict[str, str], nodes: list[Node], file_format: FileFormat) -> str:
    comments = [text for node in nodes for text in (node.preface, node.comment) if text]
    kept = comments if file_format is FileFormat.PGN else map(str.strip, comments)
    return "".join([*tags, *tags.values(), *kept])


def _shortened_by_xqf(record: Record, tags: dict[str, str], codec: str) -> Iterator[Phrase]:
    for name, (_, room) in xqf_reader.TEXTS.items():
        kept = xqf_writer.fit_to_field(tags.get(name, ""), room, codec)
        if len(kept) < len(tags.get(name, "")):
            shown = _TAG_NAMES.get(name, name)
            yield Phrase("XQF shortens the tag {name} to '{text}'", name=shown, text=kept)
    *_, quiet_plies, move_number = record.game.start_fen.split()
    if move_number != "1":
        yield Phrase("XQF numbers the moves from 1, not from {number}", number=move_number)
    if quiet_plies != "0":
        yield Phrase("XQF starts the no-capture count at 0, not at {count}", count=quiet_plies)


def _list_of_characters(characters: set[str]) -> str:
    """Each as itself or, if it cannot be seen, by its number."""
    return _short_list([c if c.isprintable() else f"U+{ord(c):04X}" for c in sorted(characters)])


def _short_list(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + ", ..." * (len(names) > _MOST_NAMED)
