"""Colours and text sizes. A test holds text to a contrast of 4.5:1 against its background."""

from typing import NamedTuple, TypeAlias

from game.language import Phrase
from game.profile.settings import BoardStyle, Finish

Colour: TypeAlias = tuple[int, int, int]

LACQUER = (10, 14, 16)  # what is sunk into a panel, and ink on gold
SHADOW = (38, 18, 22)  # round lettering
PANEL = (17, 22, 25)
STRIPE = (29, 34, 37)
BORDER = (72, 62, 42)  # the rim of a panel
BRASS = (104, 86, 50)  # the rim of what can be pressed
BUTTON = (33, 36, 38)
BUTTON_HOVER = (58, 53, 44)
CHOSEN = (62, 48, 22)  # the ground of what is ringed in gold
PRIMARY = (182, 38, 30)
PRIMARY_HOVER = (194, 45, 35)
PRIMARY_RIM = (226, 92, 70)
SELECTED = (36, 98, 168)

TEXT = (245, 235, 216)
MUTED = (196, 192, 180)
DISABLED = (112, 112, 108)
GOLD = (230, 178, 74)
FLAME = (255, 150, 66)
GOOD = (104, 208, 156)
BAD = (255, 156, 124)
VARIATION = (150, 198, 255)
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)

# Seals
CINNABAR = (166, 32, 26)
OCHRE = (134, 86, 12)
JADE = (28, 104, 84)
INDIGO = (34, 84, 132)
PLUM = (76, 58, 146)
CHARCOAL = (58, 58, 64)

# Marks on the board
LEGAL = (14, 118, 88)
LAST_MOVE = (36, 98, 168)
DANGER = (210, 52, 14)
ADVICE = (112, 56, 176)

SMALL, BODY, LARGE, HEADING = 15, 17, 22, 32


class BoardTheme(NamedTuple):
    """The colours and the texture of one style of board."""

    name: Phrase
    ground: Colour  # the texture's mean colour, or the whole surface without one
    ink: Colour
    texture: str | None = None
    line_weight: float = 1.0
    frame_ink: Colour | None = None  # for the numbers, where the texture has a dark frame


_GILT = (255, 224, 150)

BOARD_THEMES = {
    BoardStyle.BOXWOOD: BoardTheme(
        Phrase("Boxwood"), (219, 178, 114), (78, 46, 16), "boards/boxwood.jpg"
    ),
    BoardStyle.JADE: BoardTheme(Phrase("Jade"), (164, 196, 174), (20, 58, 48), "boards/jade.jpg"),
    BoardStyle.CONTRAST: BoardTheme(Phrase("High contrast"), WHITE, BLACK, line_weight=1.8),
    BoardStyle.ROSEWOOD: BoardTheme(
        Phrase("Rosewood"), (226, 168, 120), (74, 22, 14), "boards/rosewood.jpg", frame_ink=_GILT
    ),
    BoardStyle.SLATE: BoardTheme(
        Phrase("Slate"), (182, 195, 207), (26, 36, 50), "boards/slate.jpg", frame_ink=WHITE
    ),
    BoardStyle.SILK: BoardTheme(
        Phrase("Silk"), (242, 224, 186), (112, 30, 26), "boards/silk.jpg", frame_ink=_GILT
    ),
}

FINISH_NAMES = {
    Finish.IVORY: Phrase("Ivory"),
    Finish.JADE: Phrase("Jade"),
    Finish.BRONZE: Phrase("Bronze"),
    Finish.PORCELAIN: Phrase("Porcelain"),
    Finish.GOLD: Phrase("Gold"),
}
