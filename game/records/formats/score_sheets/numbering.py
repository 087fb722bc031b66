"""Puts a sheet's moves in order by their numbers and side labels, and finds any that is missing.

Chinese and WXF moves read the same for both sides, so without this a list with a move left out
would often be a legal game, and the wrong one.
"""

import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from game.language import Phrase
from game.records.errors import RecordError
from game.records.formats.score_sheets.written import Number, WrittenMove
from game.records.notation import habits
from game.records.notation.lines import mover_at
from game.rules import Game, Move, Side
from game.rules.fen import is_standard_start

_CELL = 4  # spaces that could have held a move
_POINTS = re.compile(r"([a-i][0-9])\W*([a-i][0-9])")


class Fault(NamedTuple):
    """What is wrong after `ply` moves."""

    ply: int
    message: Phrase


class _NumberedRun(NamedTuple):
    """A number, and the moves up to the next one."""

    number: int
    dotted: bool
    moves: list[WrittenMove]


class Sheet:
    """A game's main line as it is written, and what the page shows of whose each move is."""

    def __init__(self, moves: list[WrittenMove]) -> None:
        self.habit = habits.habit([move.folded for move in moves])
        for move in moves:
            move.looks_like = self.habit.side_of(move.folded) if self.habit else None
        self.written = moves

    @property
    def black_begins(self) -> bool:
        """Whether the first move's label, look or number shows it to be Black's."""
        if not self.written:
            return False
        first = self.written[0]
        return Side.BLACK in (first.label, first.looks_like) or bool(
            first.number and first.number.dotted
        )

    def first_move_by_points(self) -> Move | None:
        """The first move, if its text names both of its points."""
        found = self.written and _POINTS.fullmatch(self.written[0].folded.lower())
        return Move.from_iccs(found[1] + found[2]) if found else None

    def in_order(self, start: Game) -> tuple[list[WrittenMove], RecordError | None]:
        """The moves as they were played, up to the first fault if there is one."""
        turn = start.position.turn
        runs = _runs(self.written, turn)
        if runs:
            moves = [move for run in runs for move in run.moves]
            fault = _first_number_fault(runs[0].number, start) or _numbering_fault(runs, turn)
        else:
            moves = self.written
            fault = _row_fault(moves, turn)
        faults = filter(None, (_side_fault(moves, runs, turn), fault, _gap_fault(moves, turn)))
        first = min(faults, key=lambda fault: fault.ply, default=None)
        if not first:
            return moves, None
        if any(move.is_damaged for move in moves[: first.ply + 1]):
            return moves[: first.ply + 1], None  # that is the better thing to report
        return moves[: first.ply], RecordError(first.message)


def number_error(number: Number, due: int, mover: Side) -> RecordError | None:
    """What is wrong, if anything, with a side line's `number` on a move of round `due`."""
    if number.value > due or (number.value == due and number.dotted and mover is Side.RED):
        return RecordError(_missing(0, number.value, number.dotted).message)
    return RecordError(_too_many(0, number.value).message) if number.value < due else None


def side_error(move: WrittenMove, side: Side) -> RecordError:
    """The error that a move is written as one by `side`, whose turn it is not."""
    return RecordError(Phrase("'{text}' is written as a move by {side}", text=move.text, side=side))


def _runs(moves: list[WrittenMove], turn: Side) -> list[_NumberedRun]:
    """The runs in the order of their numbers, which is how columns are read. Empty if none."""
    trusts_any = not any(m.number and m.number.punctuated for m in moves) and any(
        move.number for move in moves[:1]
    )
    runs: list[_NumberedRun] = []
    above: list[WrittenMove] = []
    for move in moves:
        number = move.number
        if number and (number.punctuated or number.leads_row or number.dotted or trusts_any):
            runs.append(_NumberedRun(number.value, number.dotted, []))
        (runs[-1].moves if runs else above).append(move)
    if runs and above:
        left_out = runs[0].number - (len(above) + 1) // 2
        runs.insert(0, _NumberedRun(max(left_out, int(turn is Side.RED)), False, above))
    return sorted(runs, key=lambda run: run.number)


def _first_number_fault(first: int, start: Game) -> Fault | None:
    """A position out of a longer game may keep that game's numbers, but must not be just short."""
    usual = (1, start.move_number(0))
    if first == 0 or first in usual:
        return None
    if is_standard_start(start.start_fen, start.rules) or first - 1 in usual:
        return _missing(0, first)
    return None


def _numbering_fault(runs: list[_NumberedRun], turn: Side) -> Fault | None:
    first, played = runs[0], 0
    counts_plies = _counts_plies(runs, turn)
    # When Black begins, either that move is a round alone or every round begins with Black.
    head_start = turn is Side.BLACK and (first.dotted or len(first.moves) % 2 == 1)
    for index, run in enumerate(runs):
        repeated = index > 0 and run.number == runs[index - 1].number
        due = run.number - first.number
        if not counts_plies:
            due = max(0, 2 * due - head_start + (run.dotted or repeated))
        if played < due:
            return _missing(played, run.number, run.dotted)
        if played > due and repeated:
            return Fault(due, Phrase("number {number} is written twice", number=run.number))
        if played > due:
            return _too_many(due, run.number)
        played += len(run.moves)
    return _overrun_fault(runs, played, turn)


def _counts_plies(runs: list[_NumberedRun], turn: Side) -> bool:
    """Whether each move has a number of its own, rather than one for Red's and Black's."""
    if any(len(run.moves) > 1 or run.dotted for run in runs):
        return False
    if len({run.number for run in runs}) < len(runs):
        return False
    # Only two numbered moves could also be two rounds, of which the first has lost a move.
    return len(runs) > 2 or _shows_side(runs[-1].moves[0], turn.opponent)


def _overrun_fault(runs: list[_NumberedRun], plies: int, turn: Side) -> Fault | None:
    """An odd move after the last round may be what is left of a round that lost its number."""
    *earlier, last = runs
    if len(last.moves) % 2 == 0 or len(last.moves) < 3:
        return None
    if last.moves[0].row == last.moves[-1].row or any(len(run.moves) > 2 for run in earlier):
        return None
    if _shows_side(last.moves[-1], mover_at(turn, plies - 1)):
        return None
    return Fault(plies - 1, Phrase("'{text}' has no number", text=last.moves[-1].text))


def _row_fault(moves: list[WrittenMove], turn: Side) -> Fault | None:
    """With no numbers, rows of two moves must all begin with the same side."""
    rows = [list(row) for _, row in groupby(moves, lambda move: move.row)]
    lengths = Counter(map(len, rows))
    if max(lengths, default=0) != 2 or lengths[2] < lengths[1] - 1:
        return None
    ply, leader = 0, Side.RED if turn is Side.RED else None
    for row in rows:
        mover = mover_at(turn, ply)
        if len(row) == 2 and not _shows_side(row[0], mover):
            leader = leader or mover
            if mover is not leader:
                return _missing_before(ply, row[0])
        ply += len(row)
    return None


def _gap_fault(moves: list[WrittenMove], turn: Side) -> Fault | None:
    """A round's only move, standing where the second of two would, has lost the first."""
    widest = None
    for ply, move in enumerate(moves):
        leads = move.number or ply == 0 or moves[ply - 1].row != move.row
        if not leads or mover_at(turn, ply) is not Side.RED:
            continue
        following = moves[ply + 1 : ply + 2]
        is_alone = all(other.number or other.row != move.row for other in following)
        is_shifted = widest is not None and move.gap >= widest + _CELL
        if is_shifted and is_alone and not _shows_side(move, Side.RED):
            return _missing_before(ply, move)
        widest = max(widest or 0, move.gap)
    return None


def _side_fault(moves: list[WrittenMove], runs: list[_NumberedRun], turn: Side) -> Fault | None:
    # In a whole numbered round, two moves in one side's manner are only careless typing.
    careless = {
        move
        for run in runs
        if len(run.moves) == 2 and run.moves[0].looks_like is run.moves[1].looks_like
        for move in run.moves
    }
    for ply, move in enumerate(moves):
        side = move.label or (None if move in careless else move.looks_like)
        if side and side is not mover_at(turn, ply):
            return Fault(ply, side_error(move, side).message)
    return None


def _shows_side(move: WrittenMove, side: Side) -> bool:
    """Whether the move itself shows that `side` plays it, or cannot be played by the wrong side."""
    return side in (move.label, move.looks_like) or move.names_points


def _too_many(ply: int, number: int) -> Fault:
    return Fault(ply, Phrase("there are too many moves before number {number}", number=number))


def _missing_before(ply: int, move: WrittenMove) -> Fault:
    return Fault(ply, Phrase("a move is missing before '{text}'", text=move.text))


def _missing(ply: int, number: int, dotted: bool = False) -> Fault:
    written = f"{number}..." if dotted else number
    return Fault(ply, Phrase("a move is missing before number {number}", number=written))
