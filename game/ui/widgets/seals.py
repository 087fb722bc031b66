"""The seals that stand for a game's result, and for the ways to study it."""

from game.rules import Side
from game.ui.board.seal import Seal
from game.ui.draw import theme

_INK, _OCHRE, _JADE = (58, 58, 64), (146, 96, 18), (32, 110, 86)
_BLUE, _VIOLET = (36, 88, 132), (78, 58, 142)

WON, LOST = Seal("勝", theme.PRIMARY), Seal("負", _INK)
BY_WINNER = {
    Side.RED: Seal("紅", theme.PRIMARY),
    Side.BLACK: Seal("黑", _INK),
    None: Seal("和", _JADE),
}
UNFINISHED, DRAFT = Seal("續", _OCHRE), Seal("稿", _BLUE)

STUDY, GUESS, PLAY_ON = Seal("研", _BLUE), Seal("猜", _VIOLET), Seal("戰", _JADE)
TURNING_POINT, BEST_MOVE, LESSON = Seal("轉", _OCHRE), Seal("妙", _JADE), Seal("學", _BLUE)
FILE, PASTE, REFERENCE = Seal("卷", _OCHRE), Seal("抄", _VIOLET), Seal("典", _JADE)
