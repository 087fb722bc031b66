"""From written lines to a tree. A fault in a side line costs only the rest of that line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.language import Phrase
from game.records import limits
from game.records.errors import RecordError, UnreadableMoveError
from game.records.formats.score_sheets.numbering import number_error, side_error
from game.records.formats.score_sheets.written import Notes, Written, WrittenLine
from game.records.notation import lines
from game.records.notation.algebraic import Spelling
from game.records.notation.habits import Habit
from game.records.trees.node import Node
from game.records.trees.notices import Notices
from game.rules import Game, Move, Position, Side


class _Place(NamedTuple):
    """Where a line begins."""

    node: Node
    position: Position
    ply: int
    branch_ply: int | None  # where the way here left the main line
    is_numbered: bool  # as the main line is, by rounds of Red and Black


class VariationBuilder:
    """Hangs the variations on a main line that `game` has played, from `moves`."""

    def __init__(
        self, game: Game, moves: list[Written], spelling: Spelling, habit: Habit | None
    ) -> None:
        self._game, self._moves, self._spelling, self._habit = game, moves, spelling, habit
        self._shift = _number_shift(game, moves)
        self.notices = Notices(game)

    def grow(self, main_line: WrittenLine) -> Node:
        root = Node()
        _annotate(root, main_line.above)
        start = _Place(root, self._game.positions[0], 0, None, self._shift is not None)
        waiting = list(_hang(start, self._moves, self._game.moves))
        if self._moves:
            waiting += ((start, line) for line in main_line.early_variations)
        elif main_line.early_variations:  # it would become the main line
            self.notices.cut(0, RecordError(Phrase("the game itself has no moves")), 0)
        waiting.reverse()
        while waiting:
            waiting += reversed(self._add_line(*waiting.pop()))
        return root

    def _add_line(self, place: _Place, line: WrittenLine) -> list[tuple[_Place, WrittenLine]]:
        """Add as much of it as is sound, and give the variations that branch from that."""
        branch_ply = place.ply if place.branch_ply is None else place.branch_ply
        is_numbered = place.is_numbered and not self._starts_again(place, line)
        place = place._replace(branch_ply=branch_ply, is_numbered=is_numbered)
        texts, fault = self._sound_texts(place, line.moves)
        moves, error = lines.play_side_line(place.position, texts, self._spelling)
        if error := error or fault:
            self.notices.cut(place.ply + len(moves), error, branch_ply)
        if moves:
            first = line.moves[0].notes
            first.preface = "\n".join(filter(None, (*line.above.comments, first.preface)))
        early = [(place, each) for each in line.early_variations]
        return [*_hang(place, line.moves, moves), *early]

    def _starts_again(self, place: _Place, line: WrittenLine) -> bool:
        """Some writers number each variation from 1, which says nothing of its place."""
        number = line.moves[0].number if line.moves else None
        return bool(number and number.value == 1 != self._number_at(place.ply))

    def _sound_texts(
        self, place: _Place, written: list[Written]
    ) -> tuple[list[str], RecordError | None]:
        """The moves before the first that the page itself shows to be wrong."""
        texts: list[str] = []
        has_numbers = place.is_numbered and any(move.number for move in written)
        mover = place.position.turn
        try:
            for ply, move in enumerate(written, start=place.ply):
                limits.check_plies(ply + 1)
                if move.is_damaged:
                    raise UnreadableMoveError(move.text)
                if has_numbers:
                    self._check_number(move, ply, mover)
                if not (has_numbers and texts):  # past its start, numbers are the better evidence
                    self._check_style(move, mover)
                texts.append(move.text)
                mover = mover.opponent
        except RecordError as error:
            return texts, error
        return texts, None

    def _check_number(self, move: Written, ply: int, mover: Side) -> None:
        if move.number and (error := number_error(move.number, self._number_at(ply), mover)):
            raise error

    def _check_style(self, move: Written, mover: Side) -> None:
        if self._habit and self._habit.side_of(move.folded) is mover.opponent:
            raise side_error(move, mover.opponent)

    def _number_at(self, ply: int) -> int:
        return self._game.move_number(ply) + (self._shift or 0)


def _number_shift(game: Game, moves: list[Written]) -> int | None:
    """How far the main line's numbers are ahead of the FEN's. None if they count in another way."""
    numbers = {ply: m.number for ply, m in enumerate(moves) if m.number and m.number.punctuated}
    shifts = {number.value - game.move_number(ply) for ply, number in numbers.items()}
    black_leads = len(numbers) > 1 and all(game.positions[n].turn is Side.BLACK for n in numbers)
    return shifts.pop() if len(shifts) == 1 and not black_leads else None


def _hang(
    place: _Place, written: Sequence[Written], moves: Sequence[Move]
) -> Iterator[tuple[_Place, WrittenLine]]:
    """Add `moves` at `place`. Give their variations, and those of a move that failed after them."""
    node, position = place.node, place.position
    for index, each in enumerate(written[: len(moves) + 1]):
        for line in each.variations:
            yield place._replace(node=node, position=position, ply=place.ply + index), line
        if index < len(moves):
            node, position = node.add(moves[index]), position.after(moves[index])
            _annotate(node, each.notes)


def _annotate(node: Node, notes: Notes) -> None:
    node.comment, node.marks, node.preface = "\n".join(notes.comments), notes.marks, notes.preface
