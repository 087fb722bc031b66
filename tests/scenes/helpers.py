"""Playing, and looking at the screen. Scene tests know a screen only by what it shows."""

from game.bot.characters import character_at
from game.rules import START_FEN, Side
from game.rules.points import point_name
from game.scenes.places import ToPlay
from game.storage.opponents import Guest
from game.storage.terms import Terms
from game.ui.board.view import BoardView
from game.ui.widgets.lists import ListView
from game.ui.widgets.move_list import MoveList
from tests.diagrams import moves

MATE_IN_ONE = "4k4/R8/9/9/9/9/9/1R7/9/3K5 w - - 0 1"  # b2b9


def start(pilot, opponent=Guest.SECOND_PLAYER, side=Side.RED, fen=START_FEN, given="", clock=None):
    """A number stands for the character at that level."""
    opponent = character_at(opponent) if isinstance(opponent, int) else opponent
    pilot.go(ToPlay(Terms(opponent, side, fen, tuple(moves(given)), clock)))


def play(pilot, text):
    for move in text.split():
        pilot.move(move)


def click_row(pilot, row, x=0.3):
    pilot.finish_errands()
    box = dict(pilot.the(ListView).rows_in_view())[row]
    pilot.click((box.x + x * box.w, box.centery))


def see(pilot, text):
    """Wait until the screen says `text`."""
    pilot.until(lambda: text in pilot.words())


def position(pilot):
    return pilot.the(BoardView).state.position


def marked(pilot, shape):
    marks = pilot.the(BoardView).state.marks
    return {point_name(mark.point) for mark in marks if mark.shape is shape}


def listed(pilot):
    """The moves on the score sheet."""
    return pilot.the(MoveList).game.moves


def toasts(pilot):
    return " ".join(map(str, pilot.app.toasts.waiting))


def listen(pilot):
    heard = []
    pilot.app.audio.play = heard.append
    return heard
