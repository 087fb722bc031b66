"""A name plate: who plays, their material, what they have taken, and their clock."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.bot.characters import Mood
from game.language import Phrase, as_sentence, name_of, tr
from game.profile.settings import Emblem
from game.rules import Game, Kind, Piece, Position, Side, material
from game.rules.values import shares, worth_changes
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.emblems import draw_emblem
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import Box, Spot, cut_bottom, cut_left, cut_right, inset
from game.ui.draw.text.lettering import can_letter, lettered_width
from game.ui.draw.theme import Colour
from game.ui.draw.turning_piece import draw_turning_piece
from game.ui.draw.tween import Timeline, Tween
from game.ui.widgets.widget import Painted, State, StatefulWidget, Widget, Words

_TICK_SECONDS, _TURN_SECONDS = 0.45, 0.4
NARROW_PLATE = 340  # below this width, a plate leaves its clocks and its captures to a `tray`
_STATUS_WIDTH = 120  # that the captured pieces leave free
DISPLAY_ORDER = [Kind.CHARIOT, Kind.CANNON, Kind.HORSE, Kind.ELEPHANT, Kind.ADVISOR, Kind.SOLDIER]
_FADED = Phrase("Cannons fade from 5 as screens get few.")
_AVERAGED = Phrase("A face-down piece counts as the average of what it may be.")
# Why a piece has that worth, where it is not the one that it began with.
_WHY: dict[tuple[Kind | None, float], Phrase] = {
    (Kind.CANNON, 4.5): _FADED,
    (Kind.CANNON, 4): _FADED,
    (Kind.SOLDIER, 2): Phrase("A soldier counts double over the river."),
}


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
    own_emblem: Emblem | None = None  # that the player has chosen


class PlateState(NamedTuple):
    """Everything that a name plate shows, other than what it counts from the game."""

    seat: Seat
    status: Words = ""
    active: bool = False
    clock: Countdown | None = None
    move_clock: Countdown | None = None  # what is left of a limit per move


def draw_badge(canvas: Canvas, seat: Seat, centre: Spot, size: float) -> None:
    """Draw what stands for a seat. A player's emblem has a small general to show the side."""
    if seat.face:
        draw_medallion(canvas, seat.face, Mood.CALM, centre, size)
    elif seat.own_emblem:
        draw_emblem(canvas, seat.own_emblem, centre, size)
        canvas.piece(seat.emblem, Vector2(centre) + Vector2(size * 0.34), size * 0.46)
    else:
        canvas.piece(seat.emblem, centre, size)


def draw_name(canvas: Canvas, name: Words, box: Box, size: float) -> float:
    """Draw a name and return its width. A player may choose one that our lettering cannot show."""
    text = str(name)
    if can_letter(text) and lettered_width(text) * size * 0.7 <= box.w:
        return canvas.heading(text, box, size)
    return canvas.text(text, box, size * 0.9 / canvas.text_scale, bold=True)


def _worth_note(game: Game, side: Side) -> Phrase | None:
    """Why `side`'s count has just changed with no piece lost. It lasts a move of each side."""
    for ply in reversed(range(len(game.moves))[-2:]):
        changes = worth_changes(game.positions[ply], game.moves[ply], side)
        if change := changes.get(Kind.CANNON):
            return Phrase("Cannons {change}: fewer screens", change=f"−{-change:g}")
        if changes.get(Kind.SOLDIER, 0) > 0:
            return Phrase("Soldier +1: over the river")
        if changes:
            return Phrase("Soldier −1: back home")
        if (lost := game.captured(ply)) and lost.side is side:  # which says more than older news
            break
    return None


class NamePlate(StatefulWidget):
    """One side's name plate. Its tooltip shows how the material adds up."""

    def __init__(self, timeline: Timeline, side: Side, game: Game) -> None:
        super().__init__()
        self.side = side
        self._state = PlateState(Seat("", Piece(side, Kind.GENERAL)))
        self._timeline = timeline
        self._counted_from, self._ticking = 0.0, Tween(timeline)
        self._note: Phrase | None = None
        self._captured: list[Piece] = []
        self._faces: list[Piece] = []  # of those captured unseen, once the game is over
        self._turning = Tween(timeline)
        self._read_material(game.position)
        self._read_history(game)

    @property
    def _count_shown(self) -> float:
        """The material count, which ticks to its new value in halves."""
        change = (self._count - self._counted_from) * self._ticking.progress
        return self._count if self._ticking.done else self._counted_from + round(2 * change) / 2

    def showing(self, state: PlateState) -> "NamePlate":
        self._state = state
        return self

    def count(self, game: Game, delay: float = 0) -> None:
        """Count the material in `game`. The number on show ticks to its new value after `delay`."""
        self._read_history(game)
        self._tick_to(game.position, delay)

    def turn_up(self, game: Game, position: Position) -> None:
        """Flip the captures that were unseen, all of which `game` knows, and count `position`."""
        self._faces = list((Counter(self._taken_in(game)) - Counter(self._captured)).elements())
        self._turning, self._note = self._timeline.tween(_TURN_SECONDS), None
        self._tick_to(position, _TURN_SECONDS)

    def _tick_to(self, position: Position, delay: float) -> None:
        before, self._counted_from = self._count, self._count_shown
        self._read_material(position)
        if self._count != before or self._count != self._counted_from:
            self._ticking = self._timeline.tween(_TICK_SECONDS, delay)

    def _read_material(self, position: Position) -> None:
        """Face-down pieces count in fractions, of which one decimal is shown."""
        self._position = position
        self._count = round(material(position, self.side), 1)
        self._lead = round(self._count - round(material(position, self.side.opponent), 1), 1)

    def _read_history(self, game: Game) -> None:
        self._note, self._captured = _worth_note(game, self.side), self._taken_in(game)

    def _taken_in(self, game: Game) -> list[Piece]:
        taken = (game.captured(ply) for ply in range(len(game.moves)))
        return sorted(
            (piece for piece in taken if piece and piece.side is not self.side),
            key=lambda piece: (piece.is_face_down, DISPLAY_ORDER.index(piece.kind)),
        )

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        parts = shares(self._position, self.side)
        rows = [
            (f"{self._name_of(kind)}  {number} × {value:.3g}", f"{number * value:.3g}")
            for kind, value, number in parts
        ]
        whys = (_WHY.get((kind, value)) if kind else _AVERAGED for kind, value, _ in parts)
        reasons = [(str(why), "") for why in whys if why]
        return [*rows, (tr("Material"), f"{self._count:g}"), *reasons]

    def _name_of(self, kind: Kind | None) -> str:
        return as_sentence(name_of(Piece(self.side, kind)) if kind else tr("face-down piece"))

    def tray(self, box: Box) -> Widget:
        """The clocks and the captured pieces, in a strip of their own beside a narrow plate."""
        return Painted(box, self._draw_tray)

    def draw(self, canvas: Canvas, state: State) -> None:
        if self._state.active:
            canvas.glow(self.box)
        captured = (*self._captured, *self._faces, self._turning.progress)
        inputs = (self._state, self._count_shown, self._lead, captured, self._note)
        canvas.layer(f"{self.side} plate", self.box, inputs, partial(self._draw_face, canvas))

    def _draw_face(self, canvas: Canvas) -> None:
        seat, status, active, clock, move_clock = self._state
        is_wide = self.box.w >= NARROW_PLATE
        canvas.panel(self.box, border=theme.GOLD if active else theme.BORDER, weight=1 + active)
        inner = inset(self.box, 10, max(4, (self.box.h - 52) / 2))
        draw_badge(canvas, seat, cut_left(inner, 44, 8).center, 48 if seat.face else 46)
        lower = cut_bottom(inner, 22, 0) if status or self._note or is_wide else None
        if is_wide and lower:
            if main := clock or move_clock:
                self._draw_clock(canvas, cut_right(inner, 88, 6), main)
            if clock and move_clock:
                self._draw_move_clock(canvas, cut_right(lower, 88, 6).move(0, 2), move_clock)
            if not self._note:
                room = min(lower.w / 2, lower.w - _STATUS_WIDTH)
                self._draw_captured(canvas, lower, room, 24)
        self._draw_name(canvas, inner, is_wide)
        if lower and self._note:
            width = min(lower.w, canvas.text_width(str(self._note), 14, bold=True) + 12)
            tag = cut_left(lower, width)
            canvas.panel(tag, theme.GOLD, None, 6)
            canvas.text(str(self._note), inset(tag, 5, 0), 14, theme.LACQUER, True, "centre")
        elif lower:
            canvas.text(str(status), lower, 14, theme.GOLD if active else theme.MUTED)

    def _draw_name(self, canvas: Canvas, row: Box, is_wide: bool) -> None:
        count, lead = f"{self._count_shown:g}", f"+{self._lead:g}" if self._lead > 0 else ""
        numbers = 24 * lettered_width(count) + 8
        if lead and is_wide:
            numbers += canvas.text_width(lead, 15, bold=True) + 7
        name_room = Box(row.topleft, (row.w - numbers, row.h))
        cut_left(row, draw_name(canvas, self._state.seat.name, name_room, 23), 8)
        # The word stands before the number in Chinese, and is left out where there is no room.
        before, _, after = (part.strip() for part in tr("{count} material").partition("{count}"))
        if lead and not is_wide:
            numbers += canvas.text_width(lead, 15, bold=True) + 7
        if canvas.text_width(before + after, 14) > row.w - numbers:
            before = after = ""
        if before:
            cut_left(row, canvas.text(before, row.move(0, 2), 14, theme.MUTED), 7)
        cut_left(row, canvas.heading(count, row, 24, theme.GOLD), 7)
        if lead and canvas.text_width(lead, 15, bold=True) <= row.w + 2:
            cut_left(row, canvas.text(lead, row, 15, theme.GOOD, bold=True), 7)
        if after:
            canvas.text(after, row.move(0, 2), 14, theme.MUTED)

    def _draw_tray(self, canvas: Canvas, row: Box) -> None:
        clock, move_clock = self._state.clock, self._state.move_clock
        if main := clock or move_clock:
            self._draw_clock(canvas, cut_left(row, 88, 6), main)
        if clock and move_clock:
            self._draw_move_clock(canvas, cut_left(row, 80, 6), move_clock)
        self._draw_captured(canvas, row, row.w, 30)

    def _draw_captured(self, canvas: Canvas, area: Box, room: float, size: float) -> None:
        """Draw the captured pieces at the right of `area`, overlapping if they need more `room`."""
        if not self._captured:
            return
        row = cut_right(area, min((size - 2) * len(self._captured), room))
        pitch = (row.w - size + 2) / max(1, len(self._captured) - 1)
        faces = reversed(self._faces)
        for index, piece in reversed(list(enumerate(self._captured))):
            centre = Vector2(row.x + size / 2 - 1 + index * pitch, row.centery + 2)
            face = next(faces, piece)  # the unseen ones are last in the row
            turn = 0 if face == piece else self._turning.progress
            draw_turning_piece(canvas, piece, face, centre, size, turn, plain=True)

    def _draw_clock(self, canvas: Canvas, box: Box, time: Countdown) -> None:
        text = clock_text(time.seconds)
        canvas.heading(text, inset(box, 6, 0), 23, self._draw_dial(canvas, box, time), "centre")

    def _draw_move_clock(self, canvas: Canvas, box: Box, time: Countdown) -> None:
        text = tr("Move {time}", time=clock_text(time.seconds))
        canvas.text(text, inset(box, 4, 0), 14, self._draw_dial(canvas, box, time), True, "centre")

    def _draw_dial(self, canvas: Canvas, box: Box, time: Countdown) -> Colour:
        """Draw a clock's ground, and return the colour for its figures."""
        canvas.panel(box, theme.PRIMARY if time.is_low else theme.LACQUER, radius=8)
        return theme.TEXT if self._state.active or time.is_low else theme.MUTED
