"""A book as it stands on the shelf: bound with thread, with its title on a slip of paper."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from game.language import Phrase, tr
from game.profile.shelf.book import Book
from game.scenes import keys, seals
from game.scenes.exercises.sketch import PAPER
from game.ui.board.seal import Seal, draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Action, State, draw_share

_INK, _THREAD = (44, 30, 20), (226, 212, 180)
_WOOD, _WOOD_TOP, _WOOD_SHADOW = (92, 54, 30), (140, 90, 50), (46, 26, 16)
_STITCHES = (0.1, 0.36, 0.64, 0.9)  # down the spine
_LIFT = 8  # of a book under the pointer
_TITLE_SIZES = (22, 18, 16, 14)


@dataclass
class BookCover(Button):
    """With a way to `remove` it, it shows a bin in its corner while it is pointed at."""

    _: KW_ONLY
    book: Book
    solved: int  # of its problems
    remove: Action | None

    def release(self, spot: Spot) -> None:
        if self.remove and self._bin().collidepoint(spot):
            self.remove()
        else:
            super().release(spot)

    def key(self, name: str) -> bool:
        if name == keys.DELETE and self.remove:
            self.remove()
            return True
        return super().key(name)

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        is_on_bin = self.remove and self._bin().collidepoint(spot)
        return [(tr("Take off the shelf"), "")] if is_on_bin else ()

    def draw(self, canvas: Canvas, state: State) -> None:
        box = self.box.move(0, -_LIFT if State.HOVERED in state else 0)
        seal, count = self._kind()
        canvas.panel(box.move(5, 0).inflate(0, -8), PAPER, None, 4)  # the edges of its pages
        canvas.panel(box, seal.colour, _darker(seal.colour, 0.5), 5)
        _draw_spine(canvas, cut_left(box, 20, 0), seal.colour)
        inner = inset(box, 8, 12)
        if self.solved:
            draw_share(canvas, cut_bottom(inner, 5, 4), self.solved / self.book.games)
        canvas.text(str(count), cut_bottom(inner, 22, 4), 14, theme.TEXT, align="centre")
        self._draw_title(canvas, cut_top(inner, inner.h - 54, 6))
        draw_seal(canvas, seal._replace(colour=theme.CINNABAR), inner.center, 42)
        if self.remove and State.HOVERED in state:
            canvas.circle(self._bin().center, 15, theme.LACQUER)
            canvas.icon("trash", self._bin().center, 17, theme.TEXT)

    def _bin(self) -> Box:
        return Box(self.box.right - 34, self.box.bottom - 84, 32, 32)

    def _kind(self) -> tuple[Seal, Phrase]:
        games = self.book.games
        if self.solved:
            return seals.PROBLEMS, Phrase(
                "Solved {count} of {total}", count=self.solved, total=games
            )
        if self.book.is_of_problems:
            return seals.PROBLEMS, Phrase("Problems: {count}", count=games)
        if games > 1:
            return seals.GAMES, Phrase("Games: {count}", count=games)
        return seals.STUDY._replace(colour=theme.JADE), Phrase("Saved study")

    def _draw_title(self, canvas: Canvas, slip: Box) -> None:
        canvas.panel(slip, PAPER, None, 2)
        canvas.panel(inset(slip, 3), None, _INK, 1)
        room, text = inset(slip, 7, 6), str(self.label)
        size = next((it for it in _TITLE_SIZES if _fits(canvas, text, room, it)), _TITLE_SIZES[-1])
        lines, height = canvas.lines(text, room.w, size, bold=True), canvas.line_height(size)
        if len(lines) > (fitting := int(room.h / height)):
            lines[fitting - 1 :] = [" ".join(lines[fitting - 1 :])]
        room = centred(room, room.w, height * len(lines))
        for line in lines:
            line = canvas.shortened(line, room.w, size, bold=True)
            canvas.text(line, cut_top(room, height, 0), size, _INK, True, "centre")


def _fits(canvas: Canvas, title: str, room: Box, size: float) -> bool:
    """With no word broken, but for Chinese, which may break anywhere."""
    words = re.findall(r"[^\s\u2e80-\uffff]+", title)
    is_whole = all(canvas.text_width(word, size, bold=True) <= room.w for word in words)
    return is_whole and canvas.paragraph_height(title, room.w, size, bold=True) <= room.h


def draw_plank(canvas: Canvas, box: Box) -> None:
    canvas.panel(box.move(0, 5), _WOOD_SHADOW, None, 4)
    canvas.panel(box, _WOOD, None, 3)
    canvas.panel(cut_top(box, 5), _WOOD_TOP, None, 2)


def _draw_spine(canvas: Canvas, spine: Box, colour: Colour) -> None:
    canvas.fill(Box(spine.x + 2, spine.y + 2, spine.w - 2, spine.h - 4), _darker(colour, 0.78))
    canvas.fill(Box(spine.right - 1, spine.y + 1, 1.5, spine.h - 2), _THREAD)
    for share in _STITCHES:
        y = spine.y + spine.h * share
        canvas.fill(Box(spine.x, y - 0.75, spine.w, 1.5), _THREAD)
        canvas.circle((spine.right, y), 2.2, _THREAD)


def _darker(colour: Colour, share: float) -> Colour:
    red, green, blue = (round(part * share) for part in colour)
    return red, green, blue
