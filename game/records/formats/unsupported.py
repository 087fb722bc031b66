"""Recognises the kinds of file and of game that are not read, so that a refusal can name them."""

import re

from game.language import Phrase
from game.records.errors import RecordError

_SIGNATURES = {
    "RAR": rb"Rar!\x1a\x07",
    "7z": rb"7z\xbc\xaf\x27\x1c",
    "xz": rb"\xfd7zXZ\0",
    "bzip2": rb"BZh[1-9]1AY&SY",
    "tar": rb"(?s).{257}ustar[\0 ]",
    "PDF": rb"%PDF-",
    "RTF": rb"\{\\rtf",
    "Microsoft Office": rb"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "SQLite (OBK)": rb"SQLite format 3\0",
}
# Documents that are zips inside, by a file that each holds.
_ZIPPED = {"[Content_Types].xml": "Microsoft Office", "content.xml": "OpenDocument"}
_OTHER_GAMES = r"chess(?: ?960)?|janggi|shogi|mini ?xiangqi|manchu|supply|banqi|暗棋"


def check_bytes(data: bytes) -> None:
    """Raise RecordError if the file is of a known kind that is not read, such as a PDF."""
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data):
            raise _unsupported_error(name)


def check_zip(names: list[str]) -> None:
    """Raise RecordError if a zip with these members is an office document."""
    for member, name in _ZIPPED.items():
        if member in names:
            raise _unsupported_error(name)


def check_variant(variant: str) -> None:
    """Raise RecordError if a Variant tag names another game than Xiangqi."""
    if re.fullmatch(_OTHER_GAMES, variant.strip(), re.IGNORECASE):
        raise RecordError(Phrase("this is a game of {name}, not of Xiangqi", name=variant))


def _unsupported_error(name: str) -> RecordError:
    return RecordError(Phrase("{format} files cannot be read", format=name))
