"""The button that copies a run's code."""

from functools import partial

from game.language import Phrase
from game.modes.stratagems.run.codes import RunCode
from game.ui.core.app import App
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_right, inset
from game.ui.widgets.buttons import Card
from game.ui.widgets.text_input.clipboard import copy_to_clipboard
from game.ui.widgets.widget import Widget


def code_button(app: App, box: Box, code: RunCode) -> Widget:
    """Shows the code, and copies it when pressed."""
    tip = Phrase("Copy the code, for a friend to play the same run")
    return Card(box, str(code), partial(_copy, app, code), tip=tip, face=partial(_draw, code))


def _copy(app: App, code: RunCode) -> None:
    if copy_to_clipboard(str(code)):
        app.tell(Phrase("The code {code} is copied.", code=code), passing=True)
    else:
        app.tell(Phrase("The clipboard cannot be used. The code is {code}.", code=code))


def _draw(code: RunCode, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 10, 0)
    canvas.icon("copy", cut_right(inner, 20, 6).center, 20, theme.GOLD)
    canvas.text(str(code), inner, 16, bold=True, align="centre")
