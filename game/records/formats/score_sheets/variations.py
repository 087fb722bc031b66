"""Builds a sheet's tree from its written lines, and marks where a variation does not add up."""

from typing import NamedTuple

from game.language import Phrase
from game.records.errors import RecordError, UnreadableMoveError
from game.records.formats.raw_tree import RawTree
from game.records.formats.score_sheets.numbering import number_error, side_error
from game.records.formats.score_sheets.written import Notes, WrittenLine, WrittenMove
from game.records.notation.algebraic import Spelling
from game.records.notation.habits import Habit
from game.records.notation.lines import PlayableLine, mover_at, read_side_line
from game.records.record import Record
from game.records.trees.node import Node
from game.records.trees.notices import cut_notice
from game.rules import Game, Position, Side


class _Variation(NamedTuple):
    """A variation that is still to be added."""

    line: WrittenLine
    parent: Node
    ply: int
    is_numbered: bool  # as the main line is, by rounds of Red and Black


class VariationBuilder:
    """Hangs the variations on a main line that `game` has played, from `moves`."""

    def __init__(
        self, game: Game, moves: list[WrittenMove], spelling: Spelling, habit: Habit | None
    ) -> None:
        self._game, self._moves, self._spelling, self._habit = game, moves, spelling, habit
        self._shift = _number_shift(game, moves)
        # A move that the page itself shows to be wrong stands in the tree as its error.
        self._tree = RawTree[str | RecordError]()

    def record(self, tags: dict[str, str], main_line: WrittenLine, notices: list[Phrase]) -> Record:
        """The record of the whole sheet."""
        root, is_numbered = self._tree.root, self._shift is not None
        _annotate(root, main_line.above)
        waiting = self._add_moves(self._moves, root, 0, is_numbered)
        if self._moves:
            waiting += (
                _Variation(each, root, 0, is_numbered) for each in main_line.early_variations
            )
        elif main_line.early_variations:  # it would become the main line
            error = RecordError(Phrase("the game itself has no moves"))
            notices = [*notices, cut_notice(self._game, 0, error, 0)]
        waiting.reverse()
        while waiting:
            waiting += reversed(self._add_variation(waiting.pop()))
        return self._tree.record(tags, self._game, self._read_line, notices)

    def _add_variation(self, variation: _Variation) -> list[_Variation]:
        """Add it up to its first fault, and give the variations that branch from that much."""
        line, parent, ply, is_numbered = variation
        moves = line.moves
        if moves:
            first, notes = moves[0], moves[0].notes
            notes.preface = "\n".join(filter(None, (*line.above.comments, notes.preface)))
            # Some writers number each variation from 1, which says nothing of its place.
            if first.number and first.number.value == 1 != self._number_at(ply):
                is_numbered = False
        has_numbers = is_numbered and any(move.number for move in moves)
        fault = None
        for index, move in enumerate(moves):
            if fault := self._fault(move, ply + index, has_numbers, is_first=index == 0):
                moves = moves[: index + 1]
                break
        inner = self._add_moves(moves, parent, ply, is_numbered, fault)
        early = [_Variation(each, parent, ply, is_numbered) for each in line.early_variations]
        return inner + early

    def _add_moves(
        self,
        moves: list[WrittenMove],
        parent: Node,
        first_ply: int,
        is_numbered: bool,
        fault: RecordError | None = None,
    ) -> list[_Variation]:
        """Add a line, with any `fault` in the place of its last move. Give its variations."""
        variations = []
        for ply, move in enumerate(moves, start=first_ply):
            variations += [_Variation(line, parent, ply, is_numbered) for line in move.variations]
            parent = self._tree.add(parent, fault if fault and move is moves[-1] else move.text)
            _annotate(parent, move.notes)
        return variations

    def _fault(
        self, move: WrittenMove, ply: int, has_numbers: bool, is_first: bool
    ) -> RecordError | None:
        """What the page shows to be wrong with a variation's move, before it is played."""
        mover = mover_at(self._game.positions[0].turn, ply)
        if move.is_damaged:
            return UnreadableMoveError(move.text)
        number = move.number if has_numbers else None
        if number and (error := number_error(number, self._number_at(ply), mover)):
            return error
        if has_numbers and not is_first:  # past its start, numbers are the better evidence
            return None
        if self._habit and self._habit.side_of(move.folded) is mover.opponent:
            return side_error(move, mover.opponent)
        return None

    def _number_at(self, ply: int) -> int:
        return self._game.move_number(ply) + (self._shift or 0)

    def _read_line(self, position: Position, line: list[str | RecordError]) -> PlayableLine:
        texts = [each for each in line if isinstance(each, str)]
        fault = next((each for each in line if isinstance(each, RecordError)), None)
        moves, error = read_side_line(position, texts, self._spelling)
        return PlayableLine(moves, error or fault)


def _number_shift(game: Game, moves: list[WrittenMove]) -> int | None:
    """How far the main line's numbers are ahead of the FEN's. None if they count in another way."""
    numbers = {ply: m.number for ply, m in enumerate(moves) if m.number and m.number.punctuated}
    shifts = {number.value - game.move_number(ply) for ply, number in numbers.items()}
    black_leads = len(numbers) > 1 and all(game.positions[n].turn is Side.BLACK for n in numbers)
    return shifts.pop() if len(shifts) == 1 and not black_leads else None


def _annotate(node: Node, notes: Notes) -> None:
    node.comment, node.marks, node.preface = "\n".join(notes.comments), notes.marks, notes.preface
