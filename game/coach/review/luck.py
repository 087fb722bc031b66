"""Luck: what each face-down piece proved to be, against the average that could be expected."""

from collections.abc import Iterable
from typing import NamedTuple

from game.coach.ideas.odds import one
from game.language import Phrase
from game.rules import Move, Piece, Position, Side
from game.rules.values import face_down_value, kind_value

NOTABLE = 1  # soldier: any nearer to the average is no luck to speak of
STROKE = 3  # soldiers of luck in one move, which the graph marks


class Reveal(NamedTuple):
    """A face-down piece that a side turned or took."""

    side: Side
    piece: Piece
    luck: float  # in soldiers

    @property
    def in_words(self) -> Phrase:
        verdict = Phrase("about average")
        if abs(self.luck) >= NOTABLE:
            verdict = Phrase("lucky") if self.luck > 0 else Phrase("unlucky")
        values = {"piece": one(self.piece), "verdict": verdict, "luck": signed(self.luck)}
        if self.piece.side is self.side:
            return Phrase("{side} turned up {piece}: {verdict} ({luck}).", side=self.side, **values)
        return Phrase("{side} took {piece}: {verdict} ({luck}).", side=self.side, **values)


def reveals_of(view: Position, move: Move) -> list[Reveal]:
    """What `move` revealed. `view` is the position before it, as its side saw that."""
    return [
        Reveal(view.turn, piece, kind_value(view, piece.kind) - face_down_value(view, piece.side))
        for piece in move.revealed
    ]


def total_luck(reveals: Iterable[Reveal]) -> float:
    return sum(reveal.luck for reveal in reveals)


def signed(luck: float) -> str:
    """Luck to a tenth of a soldier, as in "+5.7"."""
    return f"{luck:+.1f}".replace("-", "−") if round(luck, 1) else "0"
