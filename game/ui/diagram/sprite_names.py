"""The file names of the sprites that only diagrams use."""

from game.profile.settings import PieceSet
from game.rules import Piece, Side


def flat_piece_file(piece: Piece, piece_set: PieceSet) -> str:
    if piece.is_face_down:
        return f"diagrams/{piece.side}_back.png"
    return f"diagrams/{piece_set}/{piece.side}_{piece.kind}.png"


def label_file(label: str) -> str:
    """An edge label's sprite, named by code point since not every disk keeps a Chinese name."""
    return f"diagrams/labels/{ord(label):04x}.png"


def caption_file(language_code: str, turn: Side) -> str:
    return f"diagrams/captions/{language_code}_{turn}.png"
