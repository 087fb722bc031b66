"""Encodes a picture as PNG without holding up the window.

`pygame.image.save` keeps the interpreter lock while it works, so even on another thread it stops
every frame for a third of a second. zlib lets go of the lock.
"""

import struct
import zlib

import pygame
from pygame import Surface

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEPTH, _TRUE_COLOUR = 8, 2
_UNFILTERED = b"\0"


def encode_png(image: Surface) -> bytes:
    """The bytes of a PNG file of `image`, without its transparency."""
    pixels, stride = pygame.image.tobytes(image, "RGB"), 3 * image.width
    rows = (_UNFILTERED + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    header = struct.pack(">IIBBxxx", *image.size, _DEPTH, _TRUE_COLOUR)
    chunks = (b"IHDR", header), (b"IDAT", zlib.compress(b"".join(rows))), (b"IEND", b"")
    return _SIGNATURE + b"".join(_chunk(*each) for each in chunks)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
