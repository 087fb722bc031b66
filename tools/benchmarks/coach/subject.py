"""A move that the coach speaks of, as the rules and the referee see it."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from game.coach.ideas.material import start_of_line, trade
from game.rules import Game, Kind, Move, Position, Side
from game.rules.moves import captures
from tools.referee import MATE, Referee, ScoredLine

NODES, MATE_NODES = 100_000, 2_000_000
HORIZON = 6  # plies of the referee's line in which a gain must show


class Opinions:
    """The referee's best line in any position. A `cache` file keeps them from run to run."""

    def __init__(self, referee: Referee, cache: Path | None) -> None:
        self._referee, self._cache = referee, cache
        self._known = json.loads(cache.read_text()) if cache and cache.exists() else {}

    def on(self, position: Position, nodes: int = NODES) -> ScoredLine:
        fen = Game.from_position(position).fen()
        if (key := f"{fen} {nodes}") not in self._known:
            self._referee.forget()
            score, line = next(iter(self._referee.opinions(fen, nodes)), (-MATE, []))
            self._known[key] = score, [move.iccs() for move in line]
        score, moves = self._known[key]
        return ScoredLine(score, [Move.from_iccs(move) for move in moves])

    def mates_within(self, position: Position, count: int, side: Side) -> bool:
        """Whether `side` mates in `count` moves or fewer. It looks harder before it says no."""
        sign = 1 if side is position.turn else -1
        scores = (sign * self.on(position, nodes).score for nodes in (NODES, MATE_NODES))
        return any(score >= MATE - count for score in scores)

    def save(self) -> None:
        if self._cache:
            self._cache.write_text(json.dumps(self._known))


@dataclass(frozen=True)
class Subject:
    """The move that "it" stands for, and the line that the coach shows with it."""

    opinions: Opinions
    game: Game
    move: Move
    shown: tuple[Move, ...] = ()

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def side(self) -> Side:
        return self.position.turn

    @cached_property
    def after(self) -> Position:
        return self.position.after(self.move)

    @cached_property
    def line(self) -> list[Move]:
        """The move, and the referee's play after it."""
        return [self.move, *self.opinions.on(self.after).line]

    @property
    def score(self) -> int:
        return -self.opinions.on(self.after).score

    @property
    def best_score(self) -> int:
        best = self.opinions.on(self.position)
        return self.score if best.line[0] == self.move else max(best.score, self.score)

    def gain(self, plies: int = HORIZON) -> float:
        """The soldiers that its side has gained so far into the referee's line."""
        return trade(self.position, start_of_line(self.position, self.line, plies)).gain

    def instead(self, move: Move, position: Position | None = None) -> Self:
        """Another move, here or in another position."""
        game = Game.from_position(position) if position else self.game
        return type(self)(self.opinions, game, move)

    def is_by(self, kind: str) -> bool:
        return is_a(self.position, self.move.origin, kind)

    def takes(self, kind: str) -> bool:
        return is_a(self.position, self.move.target, kind)

    @property
    def survives(self) -> bool:
        """Whether the referee does not simply take the piece, for less than it is worth."""
        is_taken = self.line[1:] and self.line[1].target == self.move.target
        return not is_taken or self.gain(2) > -1


def is_a(position: Position, point: int, kind: str) -> bool:
    piece = position.board[point]
    return bool(piece and piece.kind is Kind(kind))


def attacks(position: Position, side: Side, attacker: str | None, victim: str) -> list[Move]:
    """The legal captures of a `victim` by an `attacker`, or by any piece, on `side`'s turn."""
    return [
        each
        for each in sorted(captures(position, side))
        if is_a(position, each.target, victim)
        and (not attacker or is_a(position, each.origin, attacker))
    ]
