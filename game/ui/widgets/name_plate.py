"""A name plate: who plays, their material, what they have taken, and their clock."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.bot.characters import Mood
from game.language import as_sentence, name_of, tr
from game.rules import Game, Kind, Piece, Side, material
from game.rules.values import shares
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import Box, Spot, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.draw.tween import Timeline, Tween
from game.ui.widgets.widget import State, StatefulWidget, Words

_TICK_SECONDS = 0.45
_NARROW = 340  # below this width, a plate has only the name, the count and the status
_STATUS_WIDTH = 120  # that the captured pieces leave free
_DISPLAY_ORDER = [Kind.CHARIOT, Kind.CANNON, Kind.HORSE, Kind.ELEPHANT, Kind.ADVISOR, Kind.SOLDIER]


def clock_text(seconds: float) -> str:
    """A time as a clock shows it. It is rounded up, so that 0:00 means that none is left."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


class Countdown(NamedTuple):
    """What one clock shows. It turns red when it `is_low`."""

    seconds: int
    is_low: bool


class Seat(NamedTuple):
    """Who plays a side."""

    name: Words
    emblem: Piece
    face: str | None = None  # shown in place of the emblem


class PlateState(NamedTuple):
    """Everything that a name plate shows, other than what it counts from the game."""

    seat: Seat
    status: Words = ""
    active: bool = False
    clock: Countdown | None = None
    move_clock: Countdown | None = None  # what is left of a limit per move


class NamePlate(StatefulWidget):
    """One side's name plate. Its tooltip shows how the material adds up."""

    def __init__(self, timeline: Timeline, side: Side, game: Game) -> None:
        super().__init__()
        self.side = side
        self._state = PlateState(Seat("", Piece(side, Kind.GENERAL)))
        self._timeline = timeline
        self._counted_from, self._ticking = 0.0, Tween(timeline)
        self._read_material(game)

    @property
    def _count_shown(self) -> float:
        """The material count, which ticks to its new value in halves."""
        change = (self._count - self._counted_from) * self._ticking.progress
        return round(2 * (self._counted_from + change)) / 2

    def showing(self, state: PlateState) -> "NamePlate":
        self._state = state
        return self

    def count(self, game: Game, delay: float = 0) -> None:
        """Count the material in `game`. The number on show ticks to its new value after `delay`."""
        before, self._counted_from = self._count, self._count_shown
        self._read_material(game)
        if self._count != before or self._count != self._counted_from:
            self._ticking = self._timeline.tween(_TICK_SECONDS, delay)

    def _read_material(self, game: Game) -> None:
        self._position = game.position
        self._count = material(game.position, self.side)
        self._lead = self._count - material(game.position, self.side.opponent)
        taken = (game.captured(ply) for ply in range(len(game.moves)))
        self._captured = sorted(
            (piece for piece in taken if piece and piece.side is not self.side),
            key=lambda piece: _DISPLAY_ORDER.index(piece.kind),
        )

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        rows = [
            (f"{self._name_of(kind)}  {number} × {value:g}", f"{number * value:g}")
            for kind, value, number in shares(self._position, self.side)
        ]
        return [*rows, (tr("Material"), f"{self._count:g}")]

    def _name_of(self, kind: Kind) -> str:
        return as_sentence(name_of(Piece(self.side, kind)))

    def draw(self, canvas: Canvas, state: State) -> None:
        if self._state.active:
            canvas.glow(self.box)
        inputs = (self._state, self._count_shown, self._lead, tuple(self._captured))
        draw_face = self._draw_narrow_face if self.box.w < _NARROW else self._draw_face
        canvas.layer(f"{self.side} plate", self.box, inputs, partial(draw_face, canvas))

    def _draw_narrow_face(self, canvas: Canvas) -> None:
        seat, status, active, *_ = self._state
        rim = theme.GOLD if active else theme.BRASS
        canvas.panel(self.box, theme.LACQUER, rim, weight=2 if active else 1)
        inner, count = inset(self.box, 10, 8), f"{self._count_shown:g}"
        badge = cut_left(inner, 44, 8).center
        if seat.face:
            draw_medallion(canvas, seat.face, Mood.CALM, badge, 48)
        else:
            canvas.piece(seat.emblem, badge, 46)
        if status:
            colour = theme.GOLD if active else theme.MUTED
            canvas.text(str(status), cut_bottom(inner, 20, 0), 14, colour)
        name_room = Box(inner.topleft, (inner.w - 14 * len(count) - 8, inner.h))
        cut_left(inner, canvas.heading(str(seat.name), name_room, 22), 8)
        canvas.heading(count, inner, 23, theme.GOLD)

    def _draw_face(self, canvas: Canvas) -> None:
        if self._state.active:
            canvas.panel(self.box, border=theme.GOLD, weight=2)
        else:
            canvas.panel(self.box)
        inner = inset(self.box, 14, (self.box.h - 62) / 2)
        seat, badge = self._state.seat, cut_left(inner, 52, 12).center
        if seat.face:
            draw_medallion(canvas, seat.face, Mood.CALM, badge, 58)
        else:
            canvas.piece(seat.emblem, badge, 54)
        top = cut_top(inner, 34, 0)
        self._draw_clocks(canvas, top, inner)
        self._draw_name(canvas, top)
        if self._captured:
            room = min(inner.w / 2, inner.w - _STATUS_WIDTH)
            self._draw_captured(canvas, cut_right(inner, min(24 * len(self._captured), room)))
        colour = theme.GOLD if self._state.active else theme.MUTED
        canvas.text(str(self._state.status), inner, theme.SMALL, colour)

    def _draw_name(self, canvas: Canvas, row: Box) -> None:
        count, lead = f"{self._count_shown:g}", f"+{self._lead:g}" if self._lead > 0 else ""
        numbers = canvas.text_width(count, 27, bold=True) + canvas.text_width(lead, 16, bold=True)
        name_room = Box(row.topleft, (row.w - numbers - 20, row.h))
        cut_left(row, canvas.text(str(self._state.seat.name), name_room, 21, bold=True), 10)
        # The word stands before the number in Chinese, and is left out where there is no room.
        before, _, after = (part.strip() for part in tr("{count} material").partition("{count}"))
        if canvas.text_width(before + after, theme.SMALL) > row.w - numbers - 14:
            before = after = ""
        if before:
            cut_left(row, canvas.text(before, row.move(0, 2), theme.SMALL, theme.MUTED), 7)
        cut_left(row, canvas.text(count, row, 27, theme.GOLD, bold=True), 7)
        cut_left(row, canvas.text(lead, row, 16, theme.GOOD, bold=True), 7 if lead else 0)
        canvas.text(after, row.move(0, 2), theme.SMALL, theme.MUTED)

    def _draw_captured(self, canvas: Canvas, row: Box) -> None:
        pitch = (row.w - 24) / max(1, len(self._captured) - 1)
        for index, piece in reversed(list(enumerate(self._captured))):
            canvas.piece(piece, (row.x + 12 + index * pitch, row.centery + 1), 26)

    def _draw_clocks(self, canvas: Canvas, upper: Box, lower: Box) -> None:
        """Cut each clock from the right of a row. The time for the move goes under any other."""
        clock, for_move = self._state.clock, self._state.move_clock
        if not (main := clock or for_move):
            return
        width = 88 if main.seconds >= 3600 or (clock and for_move) else 76
        self._draw_clock(canvas, cut_right(upper, width, 6), clock_text(main.seconds), main, 21)
        if clock and for_move:
            box, text = cut_right(lower, width, 6), clock_text(for_move.seconds)
            cut_top(box, 0, 4)
            self._draw_clock(canvas, box, tr("Move {time}", time=text), for_move, theme.SMALL)

    def _draw_clock(self, canvas: Canvas, box: Box, text: str, time: Countdown, size: int) -> None:
        canvas.panel(box, theme.PRIMARY if time.is_low else theme.LACQUER, None, 8)
        colour = theme.TEXT if self._state.active or time.is_low else theme.MUTED
        canvas.text(text, inset(box, 4, 0), size, colour, bold=True, align="centre")
