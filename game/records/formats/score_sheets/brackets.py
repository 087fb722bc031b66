"""Reads what stands in round brackets among a sheet's moves: variations, or only words."""

from dataclasses import dataclass, field

from game.records import limits
from game.records.formats.score_sheets import prose
from game.records.formats.score_sheets.tokens import inside_comment, value_of
from game.records.formats.score_sheets.written import Number, WrittenLine, WrittenMove


@dataclass(slots=True)
class _Bracket:
    """One bracket that is open, and what has been found in it so far."""

    start: int  # where its text begins
    line: WrittenLine = field(default_factory=WrittenLine)
    number: Number | None = None  # waiting for its move
    words: slice | None = None  # prose or damage: only what follows can tell which
    is_remark: bool = False  # a sentence that quotes moves, and no line of play
    inner_depth: int = 0  # of the brackets within a remark
    has_move: bool = False  # one that can be read

    @property
    def holds_play(self) -> bool:
        if self.is_remark:
            return False
        if self.has_move or self.line.early_variations:
            return True
        # `(1. C2=)` is a damaged variation, but `(1. Open board)` is only words.
        damaged = self.line.moves
        return bool(damaged) and not self.words and not prose.is_comment(damaged[0].folded)


class Brackets:
    """The brackets that are open, innermost last. It is given each token within them."""

    def __init__(self, text: str, folded: str, main_line: WrittenLine) -> None:
        self._text, self._folded, self._main_line = text, folded, main_line
        self._open: list[_Bracket] = []
        self.moves = 0  # met so far, whether or not they can be played

    @property
    def are_open(self) -> bool:
        return bool(self._open)

    def open(self, at: int) -> None:
        self._open.append(_Bracket(at))
        limits.check_nesting(len(self._open))

    def take(self, kind: str, start: int, end: int) -> str | None:
        """Take in a token. If it closes the outermost bracket with no variation, give its text."""
        bracket = self._open[-1]
        if kind == "move":
            self.moves += 1
            limits.check_moves(len(self._main_line.moves) + self.moves)
        if kind == "close" and not bracket.inner_depth:
            return self._close(start)
        if bracket.is_remark:
            bracket.inner_depth += (kind == "open") - (kind == "close")
        else:
            self._read_in_line(bracket, kind, start, end)
        return None

    def _read_in_line(self, bracket: _Bracket, kind: str, start: int, end: int) -> None:
        match kind:
            case "move":
                self._read_move(bracket, start, end)
            case "number":
                bracket.number = Number(value_of(self._folded[start:end]), punctuated=True)
            case "open" if bracket.words and not bracket.line.moves:
                bracket.is_remark, bracket.inner_depth = True, 1
            case "open":
                self._end_words(bracket)
                self.open(end)
            case "comment" | "comment_row":
                self._end_words(bracket)
                bracket.line.add_comment(inside_comment(self._text[start:end]))
            case "blank" | "pass" if bracket.number:
                bracket.number = bracket.number._replace(dotted=True)
            case _ if bracket.words:
                bracket.words = slice(bracket.words.start, end)
            case "aside":
                bracket.line.add_comment(self._text[start:end])
            case "mark" if not bracket.number:
                bracket.line.add_mark(self._folded[start:end])
            case "word" | "sign" | "mark" if bracket.number and self._folded[start] not in ".,":
                self._add(bracket, start, end, is_damaged=True)
            case "word" | "result" | "pass":
                bracket.words = slice(start, end)

    def _read_move(self, bracket: _Bracket, start: int, end: int) -> None:
        if bracket.words and not bracket.line.moves and not bracket.number:
            # Without a number, as in "(threatening R9=8)", nothing says where the move belongs.
            bracket.is_remark = True
            return
        self._end_words(bracket, move_is_lost=bool(bracket.line.moves) and not bracket.number)
        self._add(bracket, start, end)
        bracket.has_move = True

    def _add(self, bracket: _Bracket, start: int, end: int, is_damaged: bool = False) -> None:
        text, folded = self._text[start:end], self._folded[start:end].rstrip()
        bracket.line.add(WrittenMove(text, folded, number=bracket.number, is_damaged=is_damaged))
        bracket.number = None

    def _end_words(self, bracket: _Bracket, move_is_lost: bool = False) -> None:
        """Keep the words as a comment, unless they stand where a move should."""
        if not (words := bracket.words):
            return
        bracket.words, folded = None, self._folded[words]
        if bracket.line.moves and (move_is_lost or not prose.is_comment(folded)):
            first_word = folded.split(maxsplit=1)[0]
            bracket.line.add(WrittenMove(self._text[words][: len(first_word)], "", is_damaged=True))
        else:
            bracket.line.add_comment(self._text[words])

    def _close(self, at: int) -> str | None:
        bracket = self._open.pop()
        if bracket.holds_play:
            self._end_words(bracket)
            (self._open[-1].line if self._open else self._main_line).add_variation(bracket.line)
            return None
        if not self._open:
            return self._text[bracket.start : at]
        # Otherwise the outer bracket is only words too, and will keep all its text at once.
        if len(self._open) == 1 or self._open[-1].has_move:
            self._open[-1].line.add_comment(self._text[bracket.start : at])
        return None
