"""The menu's own widgets, and the faces of its cards."""

from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.language import tr
from game.storage.progress import Standing
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import Mood, draw_portrait
from game.ui.draw.layout import Box, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.basic import Button, State, Widget
from game.ui.widgets.stars import draw_star

_GOLD_HOVER = (246, 198, 98)


@dataclass
class NextButton(Button):
    """Gold, so that it is found at once and is not taken for Play."""

    def ground(self, state: State) -> Colour:
        return _GOLD_HOVER if State.HOVERED in state else theme.GOLD

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        inner = inset(box, 12, 0)
        canvas.icon("play", cut_left(inner, 22, 6).center, 22, theme.LACQUER)
        canvas.text(str(self.label), inner, self.size, theme.LACQUER, bold=True, align="centre")


@dataclass
class Tray(Widget):
    """Darker than the cards that lie in it."""

    box: Box

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, theme.LACQUER, radius=16)


@dataclass
class StarsWon(Widget):
    """Set against the right of its box."""

    box: Box
    won: int
    possible: int

    def draw(self, canvas: Canvas, state: State) -> None:
        width = canvas.text(f"{self.won} / {self.possible}", self.box, bold=True, align="right")
        draw_star(canvas, (self.box.right - width - 17, self.box.centery - 1), 24)


@dataclass
class ContenderCard(Button):
    """A character with its level and stars, or the Rival with its rating."""

    _: KW_ONLY
    face_id: str
    standing: Standing
    level: int = 0
    elo: int = 0

    def ground(self, state: State) -> Colour:
        return theme.BUTTON_HOVER if State.HOVERED in state else theme.PANEL

    def draw(self, canvas: Canvas, state: State) -> None:
        """The landscape has the menu redrawn all the time, so a card at rest is kept as drawn."""
        paint = partial(super().draw, canvas, state)
        if self.chosen or state:
            paint()
        else:
            with_lip = Box(self.box.topleft, (self.box.w, self.box.h + 4))
            canvas.layer(
                f"card of {self.face_id}", with_lip, (repr(self.standing), self.elo), paint
            )

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        box = inset(box, 4)
        record, row, name = (cut_bottom(box, height, 1) for height in (18, 20, 24))
        draw_portrait(canvas, self.face_id, Mood.PLEASED if self.chosen else Mood.CALM, box)
        canvas.text(str(self.label), name, theme.SMALL, bold=True, align="centre")
        if not _draw_results(canvas, record, self.standing):
            row.y += 6
        if not self.level:
            canvas.text(str(self.elo), row, theme.SMALL, theme.GOLD, bold=True, align="centre")
            return
        for n in range(3):
            draw_star(
                canvas, (row.centerx + 21 * (n - 1), row.centery), 19, n < self.standing.stars
            )
        badge = Box(box.x + 3, box.y + 3, 22, 22)
        canvas.circle(badge.center, 11, theme.GOLD if self.chosen else theme.LACQUER)
        ink = theme.LACQUER if self.chosen else theme.TEXT
        canvas.text(str(self.level), badge, 14, ink, bold=True, align="centre")


def draw_today(streak: int, solved: bool, due: int, canvas: Canvas, box: Box) -> None:
    if due:
        note = tr("Waiting for you: {count}", count=due + (not solved))
    else:
        note = tr("Daily puzzle solved") if solved else tr("A new puzzle is waiting")
    _draw_tile(canvas, box, "flame", solved, streak, tr("Today"), note)


def draw_record(rating: int | None, mates: int, canvas: Canvas, box: Box) -> None:
    note = tr("No rating yet") if rating is None else tr("Mates collected: {count}", count=mates)
    _draw_tile(canvas, box, "trophy", rating is not None, rating, tr("Rating"), note)


def _draw_results(canvas: Canvas, box: Box, standing: Standing) -> bool:
    """Say whether there are any. A long record goes without its letters."""
    wins, draws, losses = standing.wins, standing.draws, standing.losses
    if not (wins or draws or losses):
        return False
    text = tr("{wins} W · {draws} D · {losses} L", wins=wins, draws=draws, losses=losses)
    if not canvas.fits(text, box.w, 13):
        text = f"{wins} · {draws} · {losses}"
    canvas.text(text, box, 13, theme.MUTED, align="centre")
    return True


def _draw_tile(
    canvas: Canvas, box: Box, icon: str, lit: bool, number: int | None, title: str, note: str
) -> None:
    inner, colour = inset(box, 12, 8), theme.GOLD if lit else theme.MUTED
    top = cut_top(inner, 28, 0)
    canvas.icon(icon, cut_left(top, 22, 6).center, 22, colour)
    if number:
        cut_right(top, canvas.text(str(number), top, 19, colour, bold=True, align="right"), 6)
    canvas.text(title, top, bold=True)
    canvas.text(note, inner, 14, theme.MUTED)
