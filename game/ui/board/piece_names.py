"""Each piece by name. They are listed whole because Chinese has a word for each colour."""

from game.language import Phrase
from game.rules import Kind, Piece, Side
from game.rules.pieces import FaceDownPiece

PIECE_NAMES = {
    Piece(Side.RED, Kind.GENERAL): Phrase("Red general"),
    Piece(Side.RED, Kind.ADVISOR): Phrase("Red advisor"),
    Piece(Side.RED, Kind.ELEPHANT): Phrase("Red elephant"),
    Piece(Side.RED, Kind.HORSE): Phrase("Red horse"),
    Piece(Side.RED, Kind.CHARIOT): Phrase("Red chariot"),
    Piece(Side.RED, Kind.CANNON): Phrase("Red cannon"),
    Piece(Side.RED, Kind.SOLDIER): Phrase("Red soldier"),
    Piece(Side.BLACK, Kind.GENERAL): Phrase("Black general"),
    Piece(Side.BLACK, Kind.ADVISOR): Phrase("Black advisor"),
    Piece(Side.BLACK, Kind.ELEPHANT): Phrase("Black elephant"),
    Piece(Side.BLACK, Kind.HORSE): Phrase("Black horse"),
    Piece(Side.BLACK, Kind.CHARIOT): Phrase("Black chariot"),
    Piece(Side.BLACK, Kind.CANNON): Phrase("Black cannon"),
    Piece(Side.BLACK, Kind.SOLDIER): Phrase("Black soldier"),
}
_FACE_DOWN = {Side.RED: Phrase("Red face-down piece"), Side.BLACK: Phrase("Black face-down piece")}
PIECE_NAMES |= {FaceDownPiece(side, kind): _FACE_DOWN[side] for side in Side for kind in Kind}


def piece_tooltip(piece: Piece) -> list[tuple[str, str]]:
    """A piece's name and, if it is face down, how it moves."""
    moves_as = Phrase("Moves as the {piece} of this point", piece=Piece(*piece))
    lines = [PIECE_NAMES[piece], *([moves_as] if piece.is_face_down else [])]
    return [(str(line), "") for line in lines]
