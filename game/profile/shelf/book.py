"""A book as the shelf lists it, and the book that comes with the game."""

import hashlib
import os
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from game.language import Phrase
from game.records.folders import game_files_in
from game.system.files.browsing import stamp_of
from game.system.files.codec import SKIP_DAMAGED
from game.system.files.versions import JsonFormat
from game.system.paths import DATA
from game.system.tasks import between_frames

OWN_BOOK_FILE = DATA / "books" / "continuous_checks.pgn"
# Its Event tags, from easiest to hardest.
OWN_BOOK_GRADES = (
    Phrase("Grade 1: Apprentice"),
    Phrase("Grade 2: Adept"),
    Phrase("Grade 3: Expert"),
    Phrase("Grade 4: Master"),
)
_OWN_BOOK_ID = "0"


@dataclass(frozen=True)
class Book:
    """A collection on the shelf, or a study that was saved."""

    id: str
    name: str  # that of its file, or one that it was given. Pasted text has none
    games: int
    is_of_problems: bool
    edition: str  # a digest of what it holds
    file: str = ""  # the whole path of the file or folder that it follows
    stamp: str = ""  # of that file, when it was last read

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[0-9a-f]+-[0-9a-f]+", self.stem) or "\0" in self.file:
            raise ValueError("a book's files cannot be named so")

    @property
    def stem(self) -> str:
        """The name of its copy and of its index."""
        return f"{self.id}-{self.edition}"

    @property
    def is_our_own(self) -> bool:
        return self.id == _OWN_BOOK_ID

    @property
    def title(self) -> str | Phrase:
        if self.is_our_own:
            return Phrase("Mates by continuous check")
        return self.name or Phrase("Pasted text")


@dataclass
class ShelfRecord:
    """The books, the latest to be added first."""

    books: list[Book] = field(default_factory=list, metadata=SKIP_DAMAGED)

    def put(self, book: Book) -> None:
        """A book that is here already keeps its place."""
        books = [book if other.id == book.id else other for other in self.books]
        self.books = books if book in books else [book, *books]

    def remove(self, book_id: str) -> None:
        self.books = [book for book in self.books if book.id != book_id]


SHELF_FORMAT = JsonFormat("shelf", ShelfRecord, version=1)


@cache
def own_book() -> Book:
    data = OWN_BOOK_FILE.read_bytes()
    return Book(_OWN_BOOK_ID, "", data.count(b"[FEN "), True, digest_of(data))


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def source_stamp(path: Path) -> str:
    """A text that changes whenever a file does, or a folder's games. It is "" if they are gone."""
    files = game_files_in(path) if os.path.isdir(path) else [path]
    stamps = [(file.name, stamp) for file in between_frames(files) if (stamp := stamp_of(file))]
    return digest_of(ascii(stamps).encode()) if stamps else ""
