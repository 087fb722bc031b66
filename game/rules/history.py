"""A game: its start, the moves played since, and how the rules end it."""

import copy
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.rules.fen import START_FEN, is_standard_start, read_fen, write_fen
from game.rules.moves import has_legal_move, in_check, is_legal, legal_moves
from game.rules.pieces import Piece, Side
from game.rules.position import Move, Position
from game.rules.refusal import IllegalMoveError, why_illegal, why_misrevealed
from game.rules.repetition import Offence, Verdict, judge
from game.rules.ruleset import STANDARD, Rules

COUNTED_CHECKS = 10  # per side, so that checks alone cannot run the count out


class Reason(StrEnum):
    """Why a game ended. The values are those of the JSON export."""

    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"  # a loss for the side that cannot move
    PERPETUAL_CHECK = "perpetual check"
    PERPETUAL_CHASE = "perpetual chase"
    REPETITION = "repetition"  # a draw: neither side is more at fault
    MOVE_LIMIT = "move limit"  # a draw: too many plies without a capture, normally 100
    NO_ATTACKERS = "no attackers"  # a draw: no piece is left that can cross the river
    # The board never gives these three; a match does.
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    TIME = "time"


class Outcome(NamedTuple):
    """The end of a game. `winner` is None for a draw."""

    winner: Side | None
    reason: Reason

    @property
    def score(self) -> str:
        """The result as PGN writes it."""
        return {Side.RED: "1-0", Side.BLACK: "0-1", None: "1/2-1/2"}[self.winner]


class Game:
    """One line of play from `fen`, under `rules`. Raises PositionError or IllegalMoveError.

    Read `moves` and `positions` freely; change them only through `play` and `undo`.
    `positions[n]` is the position after `n` plies. A legal move is accepted even after a
    repetition or the move limit, because a record is what was played.
    """

    def __init__(
        self, fen: str = START_FEN, moves: Iterable[Move] = (), rules: Rules = STANDARD
    ) -> None:
        self._start = read_fen(fen, rules)
        self.positions = [self._start.position]
        self.moves: list[Move] = []
        for move in moves:
            self.play(move)

    @classmethod
    def from_position(cls, position: Position) -> "Game":
        """A game that starts at `position`, under its rules. Raises PositionError."""
        return cls(write_fen(position), rules=position.rules)

    @property
    def rules(self) -> Rules:
        """The rules that every position of the game carries."""
        return self._start.position.rules

    @property
    def position(self) -> Position:
        """The present position, after every move."""
        return self.positions[-1]

    @property
    def start_fen(self) -> str:
        """The start as `fen` would write it, which may not be the text that was given."""
        return write_fen(*self._start)

    def has_standard_start(self) -> bool:
        """Whether it began with the usual placement, Red to move, and the usual movement."""
        return is_standard_start(self.start_fen) and self.positions[0].has_standard_pieces()

    def fen(self) -> str:
        """The present position. The last field but one is `quiet_plies`."""
        return write_fen(self.position, self.quiet_plies(), self.move_number(len(self.moves)))

    def legal_moves(self) -> list[Move]:
        """The moves of the side to move. Only checkmate and stalemate leave none."""
        return legal_moves(self.position)

    def play(self, move: Move) -> None:
        """Play `move`, or raise IllegalMoveError with the cause.

        In Jieqi, the move of a face-down piece must say what it revealed: see `Deal.reveal`.
        """
        position = self.position
        if not is_legal(position, move):
            refusal = why_illegal(position, move)
            assert refusal
            raise IllegalMoveError(move, refusal)
        if (position.pool or move.revealed) and (refusal := why_misrevealed(position, move)):
            raise IllegalMoveError(move, refusal)
        self.positions.append(position.after(move))
        self.moves.append(move)

    def undo(self) -> Move:
        """Take back the last move and return it. Raises IndexError if there is none."""
        move = self.moves.pop()
        self.positions.pop()
        return move

    def copy(self, plies: int | None = None) -> "Game":
        """An independent copy, cut after `plies` moves if that is given."""
        twin = copy.copy(self)
        twin.moves = self.moves[:plies]
        twin.positions = self.positions[: len(twin.moves) + 1]
        return twin

    def after(self, move: Move) -> "Game":
        """A copy with `move` played. Raises IllegalMoveError."""
        twin = self.copy()
        twin.play(move)
        return twin

    def seen_by(self, side: Side) -> "Game":
        """A copy with only what `side` knows. In Jieqi, only its captor sees a face-down victim."""
        if not self.rules.is_jieqi:
            return self.copy()
        view = self.copy(0)
        for move in self.moves:
            if view.position.turn is not side:
                move = move.revealing(piece for piece in move.revealed if piece.side is not side)
            view.positions.append(view.position.after(move))
            view.moves.append(move)
        return view

    def move_number(self, ply: int) -> int:
        """The number that a score sheet gives to `moves[ply]`."""
        return self._start.move_number + (ply + (self.positions[0].turn is Side.BLACK)) // 2

    def captured(self, ply: int) -> Piece | None:
        """The piece that `moves[ply]` took, if any. In Jieqi it is face down unless it was seen."""
        move = self.moves[ply]
        victim = self.positions[ply].board[move.target]
        return victim and (move.revealed_of(victim.side) or victim)

    def quiet_plies(self) -> int:
        """The no-capture count. Checks past a side's tenth, and the replies, add nothing.

        In Jieqi every ply counts.
        """
        first = last_capture(self)
        count = 0 if first else self._start.quiet_plies
        if self.rules.is_jieqi:
            return count + len(self.moves) - first
        checks = dict.fromkeys(Side, 0)
        answering_excess = False
        for position in self.positions[first + 1 :]:
            checked = in_check(position)
            checks[position.turn] += checked
            excess = checked and checks[position.turn] > COUNTED_CHECKS
            count += not (excess or answering_excess)
            answering_excess = excess
        return count

    def occurrences(self) -> int:
        """How often the present position has stood with this side to move, counting now."""
        return self.positions.count(self.position)

    def repetition(self) -> Verdict | None:
        """The verdict on the moves since the present position first stood, if it has before.

        Its `offender` is the side that must vary, or None if neither is more at fault.
        """
        first = self.positions.index(self.position)
        return judge(self.position, self.moves[first:]) if first < len(self.moves) else None

    def outcome(self) -> Outcome | None:
        """What the rules say of the present position, or None if play goes on."""
        position = self.position
        if not has_legal_move(position):
            reason = Reason.CHECKMATE if in_check(position) else Reason.STALEMATE
            return Outcome(position.turn.opponent, reason)
        if self.occurrences() >= 3 and (verdict := self.repetition()):
            if verdict.offender is None:
                return Outcome(None, Reason.REPETITION)
            checked = verdict.grade is Offence.CHECK
            reason = Reason.PERPETUAL_CHECK if checked else Reason.PERPETUAL_CHASE
            return Outcome(verdict.offender.opponent, reason)
        if self.quiet_plies() >= self.rules.move_limit:
            return Outcome(None, Reason.MOVE_LIMIT)
        if self.rules.draw_without_attackers and not position.attackers():
            return Outcome(None, Reason.NO_ATTACKERS)
        return None


def last_capture(game: Game) -> int:
    """The plies up to and including the last capture."""
    plies = len(game.moves)
    while plies and not game.captured(plies - 1):
        plies -= 1
    return plies


def last_irreversible(game: Game) -> int:
    """The plies up to the last that took or turned a piece. No earlier position can come again."""
    plies = len(game.moves)
    while plies and not (game.captured(plies - 1) or game.moves[plies - 1].revealed):
        plies -= 1
    return plies


def loses_at_once(game: Game, move: Move) -> Outcome | None:
    """The outcome if the legal `move` ends the game against its own side, as only a repeat can."""
    if game.positions.count(game.position.after(move)) < 2:
        return None
    outcome = game.after(move).outcome()
    return outcome if outcome and outcome.winner is game.position.turn.opponent else None
