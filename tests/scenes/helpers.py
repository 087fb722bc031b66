from game.rules import START_FEN, Side
from game.storage.terms import SECOND_PLAYER, Terms
from game.ui.widgets.basic import Label
from game.ui.widgets.cards import MessageCard
from tests.diagrams import moves

MATE_IN_ONE = "4k4/R8/9/9/9/9/9/1R7/9/3K5 w - - 0 1"  # b2b9


def start(pilot, opponent=SECOND_PLAYER, side=Side.RED, fen=START_FEN, given="", clock=None):
    pilot.go.play(Terms(opponent, side, fen, tuple(moves(given)), clock))
    pilot.frame()
    return pilot.scene


def play(pilot, text):
    for move in text.split():
        pilot.move(move)


def click_row(pilot, row, x=0.3):
    pilot.finish_errands()
    box = dict(pilot.scene.list.rows_in_view())[row]
    pilot.click((box.x + x * box.w, box.centery))


def showing(pilot):
    return type(pilot.scene).__name__


def reach(pilot, name):
    pilot.until(lambda: showing(pilot) == name)
    return pilot.scene


def words(pilot):
    """The text of the labels and cards on screen."""
    found = []
    for widget in pilot.scene.widgets():
        if isinstance(widget, Label):
            found.append(widget.text)
        elif isinstance(widget, MessageCard):
            found += [widget.message.title, widget.message.detail or ""]
    return " ".join(map(str, found))


def toasts(pilot):
    return " ".join(map(str, pilot.app.toasts.waiting))


def listen(pilot):
    heard = []
    pilot.app.audio.play = heard.append
    return heard
