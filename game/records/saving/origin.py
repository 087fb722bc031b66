"""Where a game came from, in a form that tells whether it is still there."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from game.records import Record


@dataclass(frozen=True)
class Origin:
    """The file that a game was opened from, and the game's place in it."""

    file: str  # a whole path
    number: int  # the game's place in it, from 1
    # Of the game and not of the file, so that saving one game spoils no draft of another.
    # Without one, the file is never written.
    fingerprint: str = ""

    @classmethod
    def of(cls, path: Path, number: int, record: Record) -> "Origin":
        """The origin of a game just read. It looks at the disk and every move: never in a frame."""
        return cls(os.path.realpath(path), number, fingerprint_of(record))

    @classmethod
    def if_in_a_file(cls, path: Path | None, number: int, record: Record) -> "Origin | None":
        """As `of`, but None for pasted text, a pipe, a folder or a file that has gone."""
        return cls.of(path, number, record) if path and os.path.isfile(path) else None

    @property
    def path(self) -> Path:
        return Path(self.file)


def fingerprint_of(record: Record) -> str:
    """A digest of all that a record says. Drafts store it, so its method must not change."""
    digest = hashlib.sha256(ascii((sorted(record.tags.items()), record.game.start_fen)).encode())
    for node in record.root.walk():
        move = node.move and node.move.iccs()
        notes = (move, len(node.children), node.comment, node.marks, node.preface)
        digest.update(ascii(notes).encode())
    return digest.hexdigest()
