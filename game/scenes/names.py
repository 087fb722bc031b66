"""What players, levels and settings are called on screen."""

from game.bot.levels import LEVELS
from game.language import Phrase
from game.records import Notation
from game.rules import Kind, Piece, Side
from game.storage.settings import PieceSet
from game.storage.terms import LADDER, SECOND_PLAYER
from game.ui.widgets import Words

LEVEL_EMBLEMS = (
    Piece(Side.BLACK, Kind.SOLDIER),
    Piece(Side.BLACK, Kind.ADVISOR),
    Piece(Side.BLACK, Kind.ELEPHANT),
    Piece(Side.BLACK, Kind.HORSE),
    Piece(Side.BLACK, Kind.CANNON),
    Piece(Side.BLACK, Kind.CHARIOT),
    Piece(Side.BLACK, Kind.GENERAL),
    Piece(Side.RED, Kind.GENERAL),
)
PIECE_SETS = {
    PieceSet.TRADITIONAL: Phrase("Traditional"),
    PieceSet.SIMPLIFIED: Phrase("Simplified"),
    PieceSet.PICTURES: Phrase("Pictures"),
}
NOTATIONS: dict[Notation, Words] = {
    Notation.WXF: "WXF",
    Notation.CHINESE: Phrase("Chinese"),
    Notation.ICCS: "ICCS",
    Notation.VIETNAMESE: Phrase("Vietnamese"),
}
SIDES = {Side.RED: Phrase("red"), Side.BLACK: Phrase("black")}
SIDE_CHOICES = ((Phrase("Red, first"), Side.RED), (SIDES[Side.BLACK], Side.BLACK))


def player_names(
    opponent: int, side: Side, engine_name: str, own_name: str = ""
) -> dict[Side, Words]:
    """The names in one of the player's own games, in which they play `side`."""
    if opponent == SECOND_PLAYER:
        return dict(SIDES)
    rival = LEVELS[opponent - 1].name if opponent in LADDER else engine_name
    return {side: own_name or Phrase("You"), side.opponent: rival}
