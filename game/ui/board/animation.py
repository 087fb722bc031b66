"""The pieces that are on their way from one position to the next."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pygame import Vector2

from game.rules import Move, Piece
from game.rules.points import Point
from game.rules.position import Board
from game.ui.board.grid import Grid
from game.ui.board.motion import PieceMotion, difference
from game.ui.board.turning import ARRIVED, EDGE_ON, TurningMotion
from game.ui.draw.tween import Timeline, Tween

_FADE_SECONDS = 0.2
_RIPPLE_SECONDS = 0.05  # between pieces that are turned where they stand


class MovingPiece(NamedTuple):
    """A piece that is drawn afresh on each frame, because it is moving, fading or held."""

    point: Point | None  # its place in the position, if it has one
    piece: Piece
    centre: Vector2
    height: float = 0
    opacity: float = 1
    turn: float = 0  # in half turns
    becomes: Piece | None = None  # its other side


class PieceAnimation:
    """Times the motions between two boards, and says where each piece is now."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.landing = Tween(timeline)  # ends as the last piece comes to rest
        self.suspense = Tween(timeline)  # ends as a turning piece begins to show its face
        self._motions: dict[PieceMotion, Tween] = {}
        self._appeared: dict[Point, Piece] = {}
        self._vanished: dict[Point, Piece] = {}
        self._raised: Move | None = None

    def play(self, old: Board, new: Board, slow: bool, dropped: Move | None) -> list[PieceMotion]:
        """Start the motions from `old` to `new`. The player's hand has made the `dropped` move."""
        found, appeared, self._vanished = difference(old, new)
        self._appeared = {point: piece for point in appeared if (piece := new[point])}
        self._motions, self.suspense = {}, Tween(self._timeline)
        is_lone = len(found) == 1 and not appeared and not self._vanished
        for number, motion in enumerate(found):
            move, delay, skippable = Move(motion.origin, motion.target), 0.0, slow
            if motion.origin == motion.target:
                delay, skippable = number * _RIPPLE_SECONDS, True
            elif is_lone and motion.piece.is_face_down and motion.becomes:
                begins = EDGE_ON if move == self._raised else ARRIVED if move == dropped else 0
                motion, skippable = TurningMotion(**vars(motion), begins=begins), begins < EDGE_ON
                self.suspense = self._timeline.tween(EDGE_ON - begins)
            else:
                motion = replace(motion, slow=slow, carried=move == dropped)
            self._motions[motion] = self._timeline.tween(motion.style.seconds, delay, skippable)
        self.landing = max(
            self._motions.values() or [self._timeline.tween(_FADE_SECONDS, skippable=slow)],
            key=lambda tween: tween.end,
        )
        self._raised = None
        return list(self._motions)

    def raise_piece(self, piece: Piece, move: Move, is_carried: bool) -> Tween:
        """Bring a face-down piece along `move` until it is edge on. `play` goes on from there."""
        motion = TurningMotion(piece, *move, begins=ARRIVED if is_carried else 0, ends=EDGE_ON)
        self._raised, self._appeared, self._vanished = move, {}, {}
        self._motions = {motion: self._timeline.tween(motion.style.seconds)}
        return self._motions[motion]

    def lower_piece(self) -> None:
        """Put a raised piece back, since its move is not to be played after all."""
        if self._raised:
            self._raised, self._motions = None, {}

    def pieces(self, grid: Grid) -> Iterator[MovingPiece]:
        """Those that are travelling, turning or fading."""
        if (fade := self.landing.progress) == 1 and not self._raised:
            return
        for point, piece in self._vanished.items():
            yield MovingPiece(None, piece, grid.centre(point), opacity=1 - fade)
        for motion, tween in self._motions.items():
            if motion.victim:
                yield MovingPiece(None, motion.victim, grid.centre(motion.target))
            t, point = tween.progress, motion.origin if self._raised else motion.target
            pose = motion.place(grid, t), motion.height(t), 1, motion.turn(t), motion.becomes
            yield MovingPiece(point, motion.piece, *pose)
        for point, piece in self._appeared.items():
            yield MovingPiece(point, piece, grid.centre(point), opacity=fade)
