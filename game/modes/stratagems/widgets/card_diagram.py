"""A card's moving diagram: a corner of the board on which its effect is played out."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from pygame import Vector2

from game.modes.stratagems.cards import Card, rules_under
from game.modes.stratagems.widgets.look import COLOURS
from game.records.formats.toml_board import read_board
from game.rules import Piece, Position, Side
from game.rules.moves import reachable_points
from game.rules.points import Point, file_of, point_at, point_named, rank_of
from game.ui.board.motion import Difference, difference
from game.ui.core.scene import Part, Scene
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, inset
from game.ui.draw.tween import ease, rise_and_fall

FILES_SHOWN, RANKS_SHOWN = 5, 4
_LINES, _RIVER = (160, 132, 88), (196, 214, 206)
_PALACE_CENTRES = (point_named("e1"), point_named("e8"))
_CYCLE, _CHANGE_AT, _CHANGE_SECONDS = 3.0, 0.8, 0.6  # in seconds
_PIECE = 0.9  # cells

# From files and ranks, counted from the diagram's bottom left point, to a place on the canvas.
Projection: TypeAlias = Callable[[float, float], Vector2]


class DiagramClock(Part):
    """Keeps the time of a screen's diagrams, and asks for frames only while one is moving."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._start = self.app.timeline.now
        self._is_watched = False
        self._last = 0.0

    def read(self) -> float:
        """How far a diagram that is being drawn has come: 0 before its change, and 1 after."""
        self._is_watched = True
        return self._progress()

    def update(self, seconds: float) -> None:
        last, self._last = self._last, self._progress()
        if self._is_watched and last != self._last:
            self._is_watched = False
            self.app.redraw()

    def _progress(self) -> float:
        timeline = self.app.timeline
        if timeline.reduced_motion:
            return 1.0
        moment = (timeline.now + timeline.ahead - self._start) % _CYCLE
        return max(0.0, min(1.0, (moment - _CHANGE_AT) / _CHANGE_SECONDS))


class Scenario(NamedTuple):
    """What a diagram shows, worked out from its two boards."""

    still: dict[Point, Piece]
    change: Difference
    new_moves: list[Point]  # where the card lets the moving piece go, and the usual rules do not


@cache
def scenario_of(card: Card) -> Scenario:
    before, after = read_board(card.diagram.before), read_board(card.diagram.after)
    change, new_moves = difference(before, after), []
    if card.rules and change.motions:
        usual, origin = Position(before, Side.RED), change.motions[0].origin
        changed = usual._replace(rules=rules_under([(Side.RED, card)]))
        known = reachable_points(usual, origin)
        new_moves = [at for at in reachable_points(changed, origin) if at not in known]
    still = {at: piece for at, piece in enumerate(before) if piece and after[at] == piece}
    return Scenario(still, change, [at for at in new_moves if is_in_view(card, at)])


def is_in_view(card: Card, point: Point) -> bool:
    files, ranks = _offset(card, point)
    return 0 <= files < FILES_SHOWN and 0 <= ranks < RANKS_SHOWN


def draw_diagram_ground(canvas: Canvas, card: Card, at: Projection) -> None:
    """Draw what never moves: the lines, the river or a palace, and the ways that pieces take."""
    corner, cell = point_named(card.diagram.corner), at(0, 0).distance_to(at(1, 0))
    top, right, bank = RANKS_SHOWN - 1, FILES_SHOWN - 1, 4 - rank_of(corner)

    def line(start: Vector2, end: Vector2) -> None:
        canvas.polygon(shapes.bar(start, end, 1.2), _LINES)

    if 0 <= bank < top:
        river = Box(at(0, bank), at(right, bank + 1) - at(0, bank))
        river.normalize()
        canvas.fill(river, _RIVER)
    for rank in range(RANKS_SHOWN):
        line(at(0, rank), at(right, rank))
        for file in range(FILES_SHOWN) if rank < top and rank != bank else ():
            line(at(file, rank), at(file, rank + 1))
    for centre, way in product(_PALACE_CENTRES, product((-1, 1), repeat=2)):
        end = point_at(file_of(centre) + way[0], rank_of(centre) + way[1])
        if is_in_view(card, centre) and is_in_view(card, end):
            line(at(*_offset(card, centre)), at(*_offset(card, end)))
    _, change, new_moves = scenario_of(card)
    for motion in change.motions:
        start, end_spot = at(*_offset(card, motion.origin)), at(*_offset(card, motion.target))
        dots = round(start.distance_to(end_spot) / cell * 4.5)
        for n in range(dots + 1):
            canvas.circle(start.lerp(end_spot, n / dots), cell * 0.06, theme.LEGAL)
    for point in new_moves:
        canvas.circle(at(*_offset(card, point)), cell * 0.16, theme.LEGAL)
    if card.diagram.barred:
        barred = at(*_offset(card, point_named(card.diagram.barred)))
        canvas.icon("close", barred, cell * 0.7, theme.DANGER)


def draw_diagram_pieces(
    canvas: Canvas, card: Card, at: Projection, t: float, is_enemys: bool = False
) -> None:
    """Draw the pieces as the change goes from 0 to 1. An enemy's card has the colours swapped."""
    cell = at(0, 0).distance_to(at(1, 0))
    still, (motions, appeared, vanished), _ = scenario_of(card)
    after = read_board(card.diagram.after) if appeared else ()

    def place(point: Point) -> Vector2:
        return at(*_offset(card, point))

    def draw(piece: Piece, centre: Vector2, opacity: float = 1, is_ringed: bool = False) -> None:
        if is_ringed:
            canvas.circle(centre, cell * 0.53, COLOURS[card.family], cell * 0.06, opacity)
        shown = Piece(piece.side.opponent, piece.kind) if is_enemys else piece
        canvas.sprite("shadow.png", centre + Vector2(1, 3), cell * 1.04, opacity=0.5 * opacity)
        canvas.piece(shown, centre, cell * _PIECE, opacity)

    for point, piece in still.items():
        draw(piece, place(point))
    for point, piece in vanished.items():
        draw(piece, place(point), 1 - t * (1 if point in appeared else 0.8))
    for point in appeared:
        if t and (new := after[point]):
            draw(new, place(point) - Vector2(0, cell * 0.5 * (1 - t) ** 2), t, is_ringed=True)
    for motion in motions:
        if motion.victim:  # it is knocked aside, and stays faintly so that the capture can be read
            hit = max(0.0, t * 4 - 3)
            aside = Vector2(0.5, -0.25) * cell * hit
            draw(motion.victim, place(motion.target) + aside, 1 - 0.6 * hit)
        centre = place(motion.origin).lerp(place(motion.target), ease(t))
        draw(motion.piece, centre - Vector2(0, cell * 0.3 * rise_and_fall(t)))
    if card.diagram.label:
        _draw_badge(canvas, card, at(0.7, 2.7 + 0.3 * rise_and_fall(t)), cell)


def _draw_badge(canvas: Canvas, card: Card, centre: Vector2, cell: float) -> None:
    badge = Box(0, 0, cell * 1.8, cell * 0.85)
    badge.center = centre
    canvas.panel(badge, theme.LACQUER, theme.GOLD, badge.h / 2)
    inner = inset(badge, cell * 0.18, 0)
    canvas.icon(card.diagram.icon, cut_left(inner, cell * 0.55, 2).center, cell * 0.55, theme.GOLD)
    canvas.heading(card.diagram.label, inner, cell * 0.6, theme.GOLD, "centre")


def _offset(card: Card, point: Point) -> tuple[int, int]:
    corner = point_named(card.diagram.corner)
    return file_of(point) - file_of(corner), rank_of(point) - rank_of(corner)
