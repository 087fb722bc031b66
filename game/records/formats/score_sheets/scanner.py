"""Scans one game's text for its moves, numbers, comments, variations, result and prose."""

import re
from dataclasses import dataclass
from functools import cached_property

from game.language import Phrase
from game.records import limits
from game.records.errors import RecordError, UnreadableMoveError
from game.records.formats.score_sheets import prose, surroundings
from game.records.formats.score_sheets.brackets import Brackets
from game.records.formats.score_sheets.tokens import (
    ANY_MOVE,
    MOVE,
    NUMBER,
    ONLY_PLAY,
    SPACE,
    START,
    TOKEN,
    inside_comment,
    value_of,
)
from game.records.formats.score_sheets.written import Number, WrittenLine, WrittenMove
from game.records.formats.tags import RESULT, score_of
from game.records.notation import revealed
from game.records.notation.moves import fold
from game.rules import Side

# Play is what is neither comment nor prose: moves, their numbers and a result.
_LEADING_NUMBER = rf"(?P<number>{NUMBER})[). …]*+"
_PLAY = re.compile(rf"{SPACE}*+(?:{_LEADING_NUMBER})?(?:{MOVE}|{RESULT})", re.IGNORECASE)
_NUMBERED_MOVE = re.compile(rf"(?<!\w)(?:{NUMBER})[).,|\s…]{{0,20}}+(?:{MOVE})", re.IGNORECASE)
_NUMBERED_ROW = re.compile(rf"\n[^\w\n]{{0,40}}{_NUMBERED_MOVE.pattern}", re.IGNORECASE)
_MOVE_ONE = re.compile(rf"\n[^\w\n]*+1 ?[.、)] *+(?:{MOVE})", re.IGNORECASE)
_WORD_AHEAD = re.compile(rf"{SPACE}*+[^\W0-9]")
_BEFORE_A_NOTE = " \t-–—,，;；、。.:：!！?？|+#="
_EMPTY_CELL = "\t,|?(-"  # each is as wide as any column


@dataclass
class ScannedGame(WrittenLine):
    """A game's main line and all that hangs on it, as written. With an `error` it is not whole."""

    result: str | None = None
    heading_result: str | None = None  # above the moves, such as a puzzle's 红先胜
    error: RecordError | None = None


def scan(text: str, is_pgn: bool, is_jieqi: bool) -> ScannedGame:
    """Pick out the main line, and what hangs on it. Raises RecordError only past a limit."""
    scanner = _Scanner(text, is_pgn, is_jieqi)
    scanner.run()
    return scanner.line


class _Scanner:
    """Takes one token at a time. Its text runs from `start`, an argument, to `self.at`."""

    def __init__(self, text: str, is_pgn: bool, is_jieqi: bool) -> None:
        self.text = text
        self.folded = fold(text).rstrip()
        self.endings: dict[int, int] = {}  # where each of Jieqi's starts, and where it stops
        if is_jieqi:
            self.endings = dict(found.span() for found in revealed.ENDING.finditer(self.folded))
            self.folded = revealed.blanked(self.folded)
        self.is_pgn = is_pgn
        self.line = ScannedGame()
        self.at = 0
        self.row = 0
        self.row_is_new = True
        self.comment_start = 0  # this row's text from here on is not in `line` yet
        self.gap_start: int | None = 0  # just after a number, or at the start of a row
        self.number: Number | None = None  # waiting for its move
        self.numbers: set[int] = set()  # those that have had a move
        self.highest_number = 0
        self.label: Side | None = None
        self.passed = False  # `--` has held Red's place
        self.brackets = Brackets(text, self.folded, self.line)
        self.inside_start = False  # between WXF's START{ and }END
        self.finished = False
        self.prose_word: str | None = None  # the first word of prose below the last move
        self.prose_ends_play = False  # that prose says that what follows was not played
        self.damage: str | None = None  # the first word that should have been a move
        # What looking ahead has shown, kept so that no text is searched twice.
        self.next_move = self.next_numbered_row = -1
        self.parted_until = 0

    def run(self) -> None:
        while not self.line.error and (token := TOKEN.match(self.folded, self.at)):
            kind = token.lastgroup
            assert kind
            start, self.at = token.span(kind)
            if kind == "move":
                self.at = self.endings.get(self.at, self.at)
            if (line_break := self.folded.rfind("\n", token.start(), start)) >= 0:
                self.begin_row(line_break + 1)
            if kind == "unclosed" and self.finished:
                self.keep_as_comment(len(self.folded))
            elif kind == "unclosed":
                self.fail(Phrase("a comment is never closed"))
            elif self.brackets.are_open:
                self.read_in_brackets(kind, start)
            else:
                self.read_on_main_line(kind, start)
            self.row_is_new = False
        self.check_whole()

    def check_whole(self) -> None:
        if self.damage:
            self.line.error = UnreadableMoveError(self.damage)
        elif self.brackets.are_open:
            self.fail(Phrase("a variation is never closed"))
        elif self.inside_start:
            self.fail(Phrase("the game is cut short"))

    def begin_row(self, start: int) -> None:
        self.row, self.row_is_new, self.label, self.gap_start = self.row + 1, True, None, start
        self.comment_start = start
        if self.number and not self.number.punctuated:
            self.number = None  # a page number, perhaps

    def read_on_main_line(self, kind: str, start: int) -> None:
        text = self.text[start : self.at]
        match kind:
            case "move" | "result" if self.prose_word:
                self.line.error = UnreadableMoveError(self.prose_word)
            case "move" if self.finished:
                self.fail(Phrase("'{text}' comes after the end of the game", text=text))
            case "move":
                self.add_move(start)
            case "comment" | "comment_row":
                self.line.add_comment(inside_comment(text))
                self.gap_start, self.comment_start = None, self.at
            case "aside" if self.row_is_new and self.words_follow():
                self.read_words(start)
            case "aside":
                self.line.add_comment(text)
                self.comment_start = self.at
            case "semicolon" if not self.separates_moves(start):
                self.at = self.line_end()
                self.line.add_comment(self.text[start + 1 : self.at])
            case "result":
                self.read_result(start)
            case "star":
                self.finished |= self.star_ends_game() and not self.prose_word
                self.comment_start = self.comment_start if self.words_follow() else self.at
            case "start" | "end":
                self.inside_start = kind == "start"
                self.finished, self.comment_start = kind == "end", self.at
            case "red" | "black":
                self.label = Side(kind)
            case "number" | "bare_number":
                self.read_number(start, punctuated=kind == "number")
            case "open" if not self.finished:
                self.brackets.open(self.at)
            case "mark" if self.follows_its_move():
                self.line.add_mark(self.folded[start : self.at])
                if self.comment_start >= start - 1:
                    self.comment_start = self.at
            case "blank" | "pass" if self.number:
                self.number = self.number._replace(dotted=True)
            case "pass" if not self.line.moves:
                self.passed = True
            case "word" | "close" | "pass" | "open":
                self.read_words(start)

    def read_in_brackets(self, kind: str, start: int) -> None:
        if kind == "semicolon" and self.is_pgn:
            kind, self.at = "comment_row", self.line_end()
        if inside := self.brackets.take(kind, start, self.at):
            self.read_aside(inside)
        self.comment_start = self.at

    def read_aside(self, inside: str) -> None:
        """Take in brackets with no variation: a result, minutes on the clock or a comment."""
        if self.line.moves and score_of(fold(inside).strip()):
            self.take_result(inside.strip())
        else:
            self.line.add_comment(inside)

    def star_ends_game(self) -> bool:
        """Whether a star is the result. It may also mark an annotated move."""
        following = self.is_pgn and self.line.moves and TOKEN.match(self.folded, self.at)
        return bool(following and following.lastgroup == "word") or not self.play_follows(self.at)

    def follows_its_move(self) -> bool:
        """Whether a mark is on the last move. After a number, `?` stands for one that is lost."""
        return not (self.number or self.finished) and (self.is_pgn or not self.row_is_new)

    def add_move(self, start: int) -> None:
        text, folded = self.text[start : self.at], self.folded[start : self.at].rstrip()
        label = Side.BLACK if self.passed else self.label
        before = "" if self.gap_start is None else self.folded[self.gap_start : start]
        gap = before.count(" ") + 8 * sum(map(before.count, _EMPTY_CELL))
        self.line.add(WrittenMove(text, folded, self.row, self.number, label, gap))
        if self.number:
            self.numbers.add(self.number.value)
            self.highest_number = max(self.highest_number, self.number.value)
            self.label = None  # after a number it is for one move; elsewhere, for its row
        self.number, self.passed, self.gap_start, self.comment_start = None, False, None, self.at
        limits.check_plies(len(self.line.moves))
        limits.check_moves(len(self.line.moves) + self.brackets.moves)

    def read_number(self, start: int, punctuated: bool) -> None:
        value = value_of(self.folded[start : self.at])
        if self.folded.startswith(")", self.at):
            self.at, punctuated = self.at + 1, True
        numbered = self.number or next((m.number for m in self.line.moves[:1] if m.number), None)
        in_brackets = self.folded[start] in "([" and not self.row_is_new
        if in_brackets and (self.number or (numbered and numbered.punctuated)):
            self.line.add_comment(str(value))  # the minutes in `12. (3) C2=5 (4)`
            self.comment_start = self.at
        else:
            self.number = Number(value, punctuated, self.row_is_new)
        self.gap_start = self.at
        if self.finished and self.row_is_new:
            # The last column can end above the foot of the first.
            self.finished = value in self.numbers or not 0 < value < self.highest_number
        elif not (self.is_pgn or self.finished or self.prose_ends_play):
            self.prose_word = None  # it was a note between two numbered lines

    def separates_moves(self, start: int) -> bool:
        """Whether a semicolon only stands between moves. In PGN it starts a comment."""
        if self.finished:
            return False
        if start < self.parted_until:
            return bool(ANY_MOVE.search(self.folded, self.at, self.parted_until))
        end = self.line_end()
        parts = self.play_goes_on(start, end)
        self.parted_until = end if parts else 0
        return parts

    def play_goes_on(self, semicolon: int, end: int) -> bool:
        """Whether the rest of the row is play. In PGN that takes more evidence."""
        first = _PLAY.match(self.folded, self.at, end)
        follows_closely = bool(self.folded[semicolon - 1 : semicolon].strip())
        only_play = bool(first and ONLY_PLAY.fullmatch(self.folded, self.at, end))
        parted_again = any(map(_PLAY.match, self.folded[self.at : end].split(";")[1:]))
        if not self.is_pgn:
            return parted_again or only_play or bool(first and follows_closely)
        if not first or self.row_is_new:
            return False
        if first["number"]:
            return parted_again or follows_closely or (only_play and not self.play_follows(end))
        return parted_again or (follows_closely and only_play)

    def read_result(self, start: int) -> None:
        score = score_of(self.folded[start : self.at])
        self.finished = bool(self.line.moves)
        if not self.finished and self.play_follows(self.at):
            self.line.heading_result = self.line.heading_result or score
            if not self.words_follow():
                self.keep_as_comment(self.at)
        elif self.words_follow():  # "Red wins on time" is then kept whole
            self.line.result = self.line.result or score
        else:
            self.take_result(self.text[start : self.at])
            self.comment_start = self.at

    def take_result(self, words: str) -> None:
        """Note the result. Its words are kept if they say more than the score, or give another."""
        score = score_of(fold(words))
        self.line.result = self.line.result or score
        if score != self.line.result or prose.says_how_it_ended(words):
            self.line.add_comment(words)

    def read_words(self, start: int) -> None:
        """Keep prose as a comment. Anything that could be a damaged move is an error."""
        if self.damage:
            return
        last = self.line_end()
        is_remark = bool(self.line.moves) and prose.begins_a_remark(self.folded, start)
        first = start if is_remark else self.folded.rfind("\n", 0, start) + 1
        row = self.folded[first:last].strip()
        if self.finished:
            self.keep_as_comment(last)
        elif not self.line.moves and self.introduces_play(row, start, last):
            self.passed = prose.puts_black_first(row)
        elif self.is_note(start, last):
            self.keep_note(start, last)
        elif self.inside_start or prose.holds_play(row) or ANY_MOVE.search(row):
            self.add_damaged_move(start)
        elif is_remark or prose.is_prose(row) or prose.is_sign_off(row):
            self.keep_note(start, last)
        else:
            self.add_damaged_move(start)

    def introduces_play(self, row: str, start: int, end: int) -> bool:
        """Keep the words, if they stand ahead of the game's first move and are no part of it."""
        if stop := prose.end_of_introduction(self.folded, start, end):
            self.keep_as_comment(stop)
            return True
        if self.inside_start or not self.play_follows(end):
            return False
        # Where move 1 follows, no move can be lost in a sentence that quotes some.
        if prose.holds_play(row) and not (prose.only_quotes_moves(row) and end < self.move_one):
            return False
        self.keep_as_comment(end)
        return True

    @cached_property
    def move_one(self) -> int:
        """Where the row that begins with move 1 is, or 0 if there is none."""
        found = _MOVE_ONE.search(self.folded)
        return found.start() + 1 if found else 0

    def keep_as_comment(self, end: int) -> None:
        """Make a comment of the row up to `end`, with any number or label ahead of its words."""
        words = self.text[self.comment_start : end]
        if self.text[self.comment_start - 1] == "\n":
            self.line.add_comment(surroundings.notes_in(words))
        else:
            self.line.add_comment(words.lstrip(_BEFORE_A_NOTE))
        self.at, self.comment_start, self.number = end, end, None

    def is_note(self, start: int, end: int) -> bool:
        """Whether the words stand between two whole numbered rounds, where no move can be lost."""
        if self.is_pgn or self.number or not any(m.number for m in self.line.moves[-2:-1]):
            return False
        if self.line.moves[-1].number or _NUMBERED_MOVE.search(self.folded, start, end):
            return False
        if self.next_numbered_row < end:
            found = _NUMBERED_ROW.search(self.folded, end)
            self.next_numbered_row = found.start() if found else len(self.folded)
        return self.next_numbered_row < len(self.folded)

    def keep_note(self, start: int, end: int) -> None:
        self.prose_word = self.prose_word or self.text[start : self.at]
        self.keep_as_comment(end)
        self.prose_ends_play |= prose.leaves_the_game(self.folded[start:end])

    def add_damaged_move(self, start: int) -> None:
        """Give a word a move's place and read on, since in columns later text has earlier moves."""
        self.damage = self.text[start : self.at]
        self.add_move(start)
        self.line.moves[-1].is_damaged = True

    def words_follow(self) -> bool:
        word = _WORD_AHEAD.match(self.folded, self.at)
        return bool(word) and not _PLAY.match(self.folded, self.at)

    def line_end(self) -> int:
        end = self.folded.find("\n", self.at)
        return end if end >= 0 else len(self.folded)

    def play_follows(self, at: int) -> bool:
        if self.next_move < at:
            found = ANY_MOVE.search(self.folded, at) or START.search(self.folded, at)
            self.next_move = found.start() if found else len(self.folded)
        return self.next_move < len(self.folded)

    def fail(self, message: Phrase) -> None:
        self.line.error = self.line.error or RecordError(message)
