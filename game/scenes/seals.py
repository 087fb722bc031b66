"""The seals that stand for a game's result, and for the ways to study it."""

from game.rules import Side
from game.ui.board.seal import Seal
from game.ui.draw.theme import CHARCOAL, CINNABAR, INDIGO, JADE, OCHRE, PLUM

WON, LOST = Seal("勝胜", CINNABAR), Seal("負负", CHARCOAL)
BY_WINNER = {
    Side.RED: Seal("紅红", CINNABAR),
    Side.BLACK: Seal("黑", CHARCOAL),
    None: Seal("和", JADE),
}
UNFINISHED, DRAFT = Seal("續续", OCHRE), Seal("稿", INDIGO)

STUDY, GUESS, PLAY_ON = Seal("研", INDIGO), Seal("猜", PLUM), Seal("戰战", JADE)
TURNING_POINT, BEST_MOVE, LESSON = Seal("轉转", OCHRE), Seal("妙", JADE), Seal("學学", INDIGO)
LUCK = Seal("運运", PLUM)
FILE, PASTE, REFERENCE = Seal("卷", OCHRE), Seal("抄", PLUM), Seal("典", JADE)
SHELF, GAMES, PROBLEMS = Seal("書书", CINNABAR), Seal("譜谱", INDIGO), Seal("題题", PLUM)
SOLVED, CORRECTED, MISSED = Seal("解", JADE), Seal("改", OCHRE), Seal("誤误", CHARCOAL)
