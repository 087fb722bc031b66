"""The colours, seals, landscapes and small parts that every screen of a run shares."""

from game.language import Phrase
from game.modes.stratagems.cards import Card, Family
from game.modes.stratagems.run.roster import act_of
from game.ui.board.seal import ENEMY_COLOUR, Seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import is_simplified
from game.ui.draw.theme import Colour
from game.ui.scenery.panorama import Light

BANNER = (232, 66, 44)
COLOURS: dict[Family, Colour] = {
    Family.MARCH: theme.JADE,
    Family.MUSTER: theme.CINNABAR,
    Family.PLOY: theme.PLUM,
    Family.PLUNDER: theme.OCHRE,
    Family.RECRUIT: theme.INDIGO,
}
FAMILY_NAMES = {
    Family.MARCH: Phrase("March"),
    Family.MUSTER: Phrase("Muster"),
    Family.PLOY: Phrase("Ploy"),
    Family.PLUNDER: Phrase("Plunder"),
    Family.RECRUIT: Phrase("Recruits"),
}
DIM = Light((156, 146, 156))  # behind cards and headings

_LANDSCAPES = ("hongmen", "jingxing", "hong_canal")


def landscape_of(battle: int) -> str:
    """Each act has a landscape of its own."""
    return _LANDSCAPES[act_of(battle) - 1]


def chinese_name(card: Card, canvas: Canvas) -> str:
    return card.chinese[is_simplified(canvas.piece_set)]


def seal_of(card: Card, canvas: Canvas, is_enemys: bool = False) -> Seal:
    colour = ENEMY_COLOUR if is_enemys else COLOURS[card.family]
    return Seal(chinese_name(card, canvas)[card.seal], colour)


def text_of(card: Card, is_enemys: bool) -> Phrase:
    return card.theirs if is_enemys and card.theirs else card.text


def number(points: int) -> str:
    """A score as it is shown, with its thousands set apart."""
    return f"{points:,}".replace(",", str(Phrase(",")))
