"""The menu's own widgets, and the faces of its cards."""

from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.bot.characters import Mood
from game.language import tr
from game.profile.opponents import Opponent
from game.profile.progress import WinLossRecord
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_portrait
from game.ui.draw.layout import Box, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Button
from game.ui.widgets.stars import draw_star
from game.ui.widgets.widget import State


@dataclass
class OpponentCard(Button):
    """An opponent's face and record, with its level and stars or, off the ladder, its rating."""

    _: KW_ONLY
    opponent: Opponent
    win_loss: WinLossRecord

    def ground(self, state: State) -> Colour:
        return theme.BUTTON_HOVER if State.HOVERED in state else theme.PANEL

    def draw(self, canvas: Canvas, state: State) -> None:
        """Keep a card at rest as it was drawn, since the landscape redraws the menu always."""
        paint = partial(super().draw, canvas, state)
        if self.chosen or state:
            paint()
        else:
            with_lip = Box(self.box.topleft, (self.box.w, self.box.h + 4))
            inputs = repr(self.win_loss), self.opponent.elo
            canvas.layer(f"card of {self.opponent.id}", with_lip, inputs, paint)

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        box = inset(box, 4)
        record, row, name = (cut_bottom(box, height, 1) for height in (18, 20, 24))
        draw_portrait(canvas, self.opponent.id, Mood.PLEASED if self.chosen else Mood.CALM, box)
        canvas.text(str(self.label), name, theme.SMALL, bold=True, align="centre")
        if not _draw_results(canvas, record, self.win_loss):
            row.y += 6
        if not self.opponent.level:
            canvas.text(
                str(self.opponent.elo), row, theme.SMALL, theme.GOLD, bold=True, align="centre"
            )
            return
        for n in range(3):
            draw_star(
                canvas, (row.centerx + 21 * (n - 1), row.centery), 19, n < self.win_loss.stars
            )
        badge = Box(box.x + 3, box.y + 3, 22, 22)
        canvas.circle(badge.center, 11, theme.GOLD if self.chosen else theme.LACQUER)
        ink = theme.LACQUER if self.chosen else theme.TEXT
        canvas.text(str(self.opponent.level), badge, 14, ink, bold=True, align="centre")


def draw_rating(rating: int | None, mates: int, canvas: Canvas, box: Box) -> None:
    """The face of the card with the player's rating and their count of named mates."""
    note = tr("No rating yet") if rating is None else tr("Mates collected: {count}", count=mates)
    draw_tile(canvas, box, "trophy", rating is not None, rating, tr("Rating"), note)


def _draw_results(canvas: Canvas, box: Box, win_loss: WinLossRecord) -> bool:
    """Draw the wins, draws and losses, and say whether there are any."""
    wins, draws, losses = win_loss.wins, win_loss.draws, win_loss.losses
    if not (wins or draws or losses):
        return False
    text = tr("{wins} W · {draws} D · {losses} L", wins=wins, draws=draws, losses=losses)
    if not canvas.fits(text, box.w, 13):
        text = f"{wins} · {draws} · {losses}"
    canvas.text(text, box, 13, theme.MUTED, align="centre")
    return True


def draw_tile(
    canvas: Canvas, box: Box, icon: str, lit: bool, number: int | None, title: str, note: str
) -> None:
    """The face of a small card: an icon, a title and a number above a line of text."""
    inner, colour = inset(box, 12, 8), theme.GOLD if lit else theme.MUTED
    top = cut_top(inner, 28, 0)
    canvas.icon(icon, cut_left(top, 22, 6).center, 22, colour)
    if number:
        cut_right(top, canvas.text(str(number), top, 19, colour, bold=True, align="right"), 6)
    canvas.text(title, top, bold=True)
    canvas.text(note, inner, 14, theme.MUTED)
