"""The named mates as seals: red once given, and until then a faint outline."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import pygame
from pygame import Surface

from game.coach.ideas.mate_names import Mate
from game.language import tr
from game.profile.progress import CollectedMate
from game.ui.draw import sprites, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, centred, cut_left, cut_right, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import ProgressBar, State, Widget

_ONLY_THE_PALE = bytes(min(255, max(0, 2 * (level - 80))) for level in range(256))


def draw_seal(
    canvas: Canvas, mate: Mate, centre: Spot, size: float, given: bool, opacity: float = 1
) -> None:
    """Draw a mate's seal: red if it has been `given`, and otherwise in outline."""
    name, pixels = sprites.seal_file(mate.value, canvas.piece_set), canvas.px(size)
    load = partial(sprites.load_scaled, name, pixels)
    if given:
        canvas.sprite(name, centre, size, opacity=opacity)
    elif outline := canvas.loader.fetch((name, pixels, "outline"), load, _outline):
        canvas.blit(outline, centre, opacity)


def _outline(red_seal: Surface) -> Surface:
    """The carved strokes without the red ground, which has hardly any green in it."""
    seal = red_seal.premul_alpha()
    strokes = bytearray((*theme.DISABLED, 0)) * seal.width * seal.height
    strokes[3::4] = pygame.image.tobytes(seal, "RGBA")[1::4].translate(_ONLY_THE_PALE)
    return pygame.image.frombytes(bytes(strokes), seal.size, "RGBA").convert_alpha()


def draw_mates_button(given: Sequence[Mate], canvas: Canvas, box: Box) -> None:
    """Draw the face of the button that opens the collection."""
    row = inset(box, 10, 5)
    mate = given[0] if given else Mate.DOUBLE_CANNONS
    draw_seal(canvas, mate, cut_left(row, row.h).center, row.h, bool(given))
    count = f"{len(given)} / {len(Mate)}"
    canvas.heading(count, cut_right(row, 72, 4), 20, theme.GOLD, "right")
    canvas.text(tr("Named mates"), row, 16, bold=True)


@dataclass
class MateHeading(Widget):
    """A large seal, the mate's name, and how often it has been given."""

    box: Box
    mate: Mate
    collected: CollectedMate | None

    def draw(self, canvas: Canvas, state: State) -> None:
        box, name, collected = self.box.copy(), str(self.mate.label), self.collected
        draw_seal(canvas, self.mate, cut_left(box, box.h, 12).center, box.h, bool(collected))
        box = centred(box, box.w, 66)
        canvas.heading(name, cut_top(box, 42, 0), 28, theme.GOLD)
        if collected:
            day = f"{collected.first_day:%Y.%m.%d}"
            count_text = tr("Given: {count} · first on {day}", count=collected.count, day=day)
            canvas.text(count_text, box, theme.SMALL, theme.GOOD)
        else:
            canvas.text(tr("Mate the bot this way to earn it."), box, theme.SMALL, theme.MUTED)


@dataclass
class MateCount(Widget):
    """How many of the named mates have been collected, as a count and a bar."""

    box: Box
    count: int

    def draw(self, canvas: Canvas, state: State) -> None:
        box = centred(inset(self.box, 14, 0), self.box.w, 92)
        count = f"{self.count} / {len(Mate)}"
        canvas.heading(count, cut_top(box, 52, 0), 46, theme.GOLD, "centre", theme.SHADOW)
        canvas.text(
            tr("Mates collected"), cut_top(box, 24, 8), theme.SMALL, theme.MUTED, align="centre"
        )
        ProgressBar(box, self.count / len(Mate)).draw(canvas, state)


@dataclass
class SealButton(Button):
    """One mate in the collection, with a badge if it has been given more than once."""

    mate: Mate = field(kw_only=True)
    count: int = field(kw_only=True)
    opacity: float = field(kw_only=True)

    def ground(self, state: State) -> Colour:
        return super().ground(state) if State.HOVERED in state or self.chosen else theme.PANEL

    def rim(self) -> Colour | None:
        return super().rim() if self.count or self.chosen else theme.STRIPE

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        inner = inset(box, 4, 6)
        seal = cut_top(inner, inner.h - 38, 2)
        if self.opacity:
            draw_seal(
                canvas, self.mate, seal.center, min(seal.size), bool(self.count), self.opacity
            )
        colour = theme.TEXT if self.count else theme.MUTED
        canvas.paragraph(str(self.label), inner, 13, colour, align="centre")
        if self.count > 1 and self.opacity:
            text = str(self.count)
            badge = Box(0, 0, max(24, canvas.text_width(text, 13, True) + 12), 24)
            badge.topright = box.right - 5, box.y + 5
            canvas.panel(badge, theme.GOLD, None)
            canvas.text(text, badge, 13, theme.LACQUER, True, "centre")
