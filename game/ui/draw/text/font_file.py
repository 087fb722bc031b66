"""Lists the faces that a font file holds, by reading its OpenType headers.

pygame can open a face by its index, but cannot count them. Trying each index will not do: on
Windows, pygame-ce 2.5.2 crashes Python when a face fails to open, though 2.5.9 does not.
"""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import pygame

INSTANCE = 1 << 16  # FreeType numbers a variable font's named weights in an index's upper half


def face_indexes(path: Path) -> list[int]:
    """The index of each face and each named weight in the file; none if it is damaged."""
    try:
        pygame.font.init()
        pygame.font.Font(path).size("a")  # this other reader of fonts fails safely
        with path.open("rb") as file:
            return list(_indexes(file))
    except (OSError, ValueError, struct.error, pygame.error):
        return []


def _indexes(file: BinaryIO) -> Iterator[int]:
    starts: tuple[int, ...] = (0,)
    if file.read(4) == b"ttcf":
        (face_count,) = _numbers(file, 8, "I")
        starts = _numbers(file, 12, f"{face_count}I")
    for face, start in enumerate(starts):
        for instance in range(1 + _instance_count(file, start)):
            yield face + instance * INSTANCE


def _instance_count(file: BinaryIO, start: int) -> int:
    (table_count,) = _numbers(file, start + 4, "H")
    file.seek(start + 12)
    tables = dict(struct.iter_unpack(">4s4xI4x", file.read(16 * table_count)))
    if b"fvar" in tables and (b"gvar" in tables or b"CFF2" in tables):
        return _numbers(file, tables[b"fvar"] + 12, "H")[0]
    return 0


def _numbers(file: BinaryIO, offset: int, layout: str) -> tuple[int, ...]:
    file.seek(offset)
    return struct.unpack(f">{layout}", file.read(struct.calcsize(f">{layout}")))
