"""A table's file, read a block at a time. `tools/tablebases/make.py` writes it.

After the heading come the offsets of the blocks and of the file's end, then the blocks. Each is
an xz stream with its own checksum, and unpacks to a byte a position: 0 for a draw, and otherwise
one more than the plies to mate.
"""

import struct
from functools import lru_cache

from game.system.paths import DATA

TABLES_FOLDER = DATA / "tablebases"
FORMAT_VERSION = 1
BLOCK_ENTRIES = 9 * 90 * 90  # a general and two free pieces: alike rows then pack together
CACHED_BLOCKS = 48
OFFSET = struct.Struct(">I")
_SPAN = struct.Struct(">II")


def file_name(ending: str) -> str:
    return f"{ending}.bin"


def heading(ending: str) -> bytes:
    """The bytes that an ending's file starts with."""
    return f"Xiangqi ending table {FORMAT_VERSION} {ending}\0".encode()


@lru_cache(CACHED_BLOCKS)
def read_block(ending: str, number: int) -> bytes:
    """The block's entries. There are none if it is missing, damaged or of another version."""
    try:
        import lzma  # Python can be built without it, and the game must still start
    except ImportError:
        return b""
    expected = heading(ending)
    try:
        with (TABLES_FOLDER / file_name(ending)).open("rb") as file:
            if file.read(len(expected)) != expected:
                return b""
            file.seek(len(expected) + number * OFFSET.size)
            start, end = _SPAN.unpack(file.read(_SPAN.size))
            if not 0 < end - start < 2 * BLOCK_ENTRIES:
                return b""
            file.seek(start)
            return lzma.decompress(file.read(end - start), lzma.FORMAT_XZ)
    except (OSError, struct.error, lzma.LZMAError):
        return b""
