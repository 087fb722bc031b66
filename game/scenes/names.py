"""What players, levels and settings are called on screen."""

from game.bot.characters import character_at
from game.language import Phrase
from game.records import Notation
from game.rules import Side
from game.storage.settings import PieceSet
from game.storage.terms import LADDER, SECOND_PLAYER
from game.ui.widgets.basic import Words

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
    rival = character_at(opponent).name if opponent in LADDER else engine_name
    return {side: own_name or Phrase("You"), side.opponent: rival}
