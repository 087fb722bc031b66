"""The headers and the text of one game, and the steps from them to a record."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeAlias

from game.language import Phrase
from game.records import limits
from game.records.errors import AmbiguousMoveError, MoveFailure, RecordError
from game.records.formats import unsupported
from game.records.formats.rule_changes import VARIANT_TAG, is_jieqi, rules_in
from game.records.formats.score_sheets import scanner, surroundings
from game.records.formats.score_sheets.numbering import Sheet
from game.records.formats.score_sheets.tokens import (
    ANY_MOVE,
    BLACK,
    CLEAR_MOVE,
    MOVE,
    NUMBER,
    RED,
    SPACE,
    START,
    check_move_count,
)
from game.records.formats.score_sheets.variations import VariationBuilder
from game.records.formats.score_sheets.written import WrittenMove
from game.records.formats.start_position import guess_turn, placement, plain_fen, start_game
from game.records.formats.tags import RESULT, add_result
from game.records.notation import revealed
from game.records.notation.algebraic import Spelling
from game.records.notation.lines import play_main_line
from game.records.notation.moves import fold
from game.records.record import Record
from game.records.trees.notices import turn_changed
from game.rules import Game
from game.rules.fen import is_standard_start, usual_start

PREVIEW_LENGTH = 200  # characters enough to see how a stretch of text begins or ends

# What may stand on a row before its first move, as in `> Moves: 1. Red C2=5`.
_MARGIN = r"[^\w\n]{0,40}+"
_MOVES_LABEL = r"moves?\W{1,9}"
_ROW_NUMBER = rf"(?:\d{{1,4}}|{NUMBER})\W{{0,9}}"
_MOVER = rf"\w{{1,9}}:\s*|(?:{RED}|{BLACK}) *"
_LEAD_IN = rf"{_MARGIN}(?:{_MOVES_LABEL})?(?:{_ROW_NUMBER})?(?:{_MOVER})?"

# The signs that a text holds moves, and not only words that look like one.
_ROW_WITH_A_CLEAR_MOVE = rf"^{_LEAD_IN}(?:{CLEAR_MOVE})"
_MOVE_AFTER_A_NUMBER = rf"(?<!\w)\d{{1,4}}\.[\s.]{{0,40}}(?:{MOVE})"
_ROW_OF_BARE_MOVES = rf"^{SPACE}*+(?:{MOVE})[+#]?(?:\s++(?:{MOVE})|$)"
MOVES = re.compile(
    f"{_ROW_WITH_A_CLEAR_MOVE}|{_MOVE_AFTER_A_NUMBER}|{_ROW_OF_BARE_MOVES}",
    re.IGNORECASE | re.MULTILINE,
)

# A result follows a move or stands alone. At the end of a sentence it is only talk.
_BEFORE_A_RESULT = rf"(?:^|[\n:,。;；!?)}}]|{MOVE})[^\w\n]*?(?<![\w/])"
_WXF_END = r"\}\s*END"
ENDING = re.compile(rf"{_BEFORE_A_RESULT}({RESULT}|\*)\s*$|{_WXF_END}\s*$", re.IGNORECASE)

NUMBERED = re.compile(r"(?<!\S)(\d{1,4})[.．、](?!\d)")  # 12. but not 12.5
_CLEAR_MOVE = re.compile(CLEAR_MOVE, re.IGNORECASE)
_BRACKET = re.compile("([()])")
_DIAGRAM = re.compile(r"\A(?![{;]).*?初始局面 ?[:：]", re.DOTALL)  # "start position:"
_BLACK_FIRST = re.compile(
    r"黑方?[先走]|\bblack (?:to (?:move|play)|(?:moves |plays )?first|begins)|đen đi trước",
    re.IGNORECASE,
)

_Played: TypeAlias = tuple[Game, list[WrittenMove], Spelling]


@dataclass(eq=False)
class Section:
    """One game's part of a text. The splitter fills it in, and `read` scans and plays its moves."""

    tags: dict[str, str] = field(default_factory=dict)
    above: list[str] = field(default_factory=list)  # the text above and among the headers
    below: str = ""  # the text among labels below the moves
    next_title_length: int = 0  # characters at the end of `parts` that are the next game's title
    parts: list[str] = field(default_factory=list)
    plain_parts: list[str] = field(default_factory=list)  # those outside any comment
    span: tuple[int, int] = (0, 0)  # in the file's text
    is_pgn: bool = False
    has_play: bool = False  # its moves have begun, so a header belongs to the next game
    depth: int = 0  # brackets still open
    damaged_tag: str | None = None
    notation_name: str = ""
    # Two sections, parted by words that may be a title or only a remark.
    doubtful_splits: "list[tuple[Section, str, Section]]" = field(default_factory=list)
    _ending: str = ""
    _parts_seen: int = 0  # by `ending`

    @property
    def is_game(self) -> bool:
        return self.is_pgn or self.has_play or "FEN" in self.tags

    @property
    def ending(self) -> str:
        """What closes the moves so far, such as a result."""
        endings = map(_ending_of, reversed(self.plain_parts[self._parts_seen :]))
        self._ending = next((each for each in endings if each is not None), self._ending)
        self._parts_seen = len(self.plain_parts)
        return self._ending

    def add(self, text: str) -> None:
        """Take in text that is outside any comment."""
        self.parts.append(text)
        if not text or text.isspace():
            return
        if not self.has_play and _begins_like_jieqi(text):
            self._take_for_jieqi()
        if is_jieqi(self.tags):
            text = revealed.blanked(fold(text))
        self.plain_parts.append(text)
        self.depth = max(0, self.depth + text.count("(") - text.count(")"))
        self.has_play = self.has_play or self._shows_play(text)

    def has_moves(self, count: int) -> bool:
        """Whether there are at least so many, leaving out those of variations."""
        moves = (move for text in self._outside_brackets() for move in ANY_MOVE.finditer(text))
        return len(list(islice(moves, count))) == count

    def heading(self) -> str:
        """The words above the moves."""
        text = fold(self._text()[: 10 * PREVIEW_LENGTH])
        first_move = ANY_MOVE.search(text)
        above = "".join(self.above)[-PREVIEW_LENGTH:]
        return above + text[: first_move.start() if first_move else None]

    def read(self) -> Record:
        """Play the game, or raise RecordError."""
        self._check_headers()
        line = self._scan()
        sheet, tags, notices = Sheet(line.moves), dict(self.tags), []
        try:
            game, moves, spelling = self._play_sheet(self._start(sheet), sheet)
        except RecordError:
            if not (turned := self._with_other_turn(sheet)):
                raise
            game, moves, spelling = turned
            tags["FEN"], notices = game.start_fen, [turn_changed(game.positions[0].turn)]
        if line.error:
            raise MoveFailure(game, line.error)
        self._check_splits()
        add_result(tags, line.result)
        if line.heading_result:
            tags.setdefault("Result", line.heading_result)
        line.above.comments[:0] = filter(None, [surroundings.notes_in("".join(self.above))])
        line.add_comment(surroundings.notes_in(self.below))
        return VariationBuilder(game, moves, spelling, sheet.habit).record(tags, line, notices)

    def _take_for_jieqi(self) -> None:
        """Its programs say `startpos`, or give Xiangqi's usual FEN, for its own start."""
        fen = plain_fen(self.tags.get("FEN", ""))
        variant = {VARIANT_TAG: self.tags.get(VARIANT_TAG, "Jieqi")}
        if (not fen or is_standard_start(fen)) and is_jieqi(variant):
            self.tags.pop("FEN", None)
            self.tags |= variant

    def _text(self) -> str:
        text = "".join(self.parts)
        return surroundings.without_signature(text[: len(text) - self.next_title_length])

    def _outside_brackets(self) -> Iterator[str]:
        depth = 0
        for part in self.plain_parts:
            for piece in _BRACKET.split(fold(part)):
                depth = max(0, depth + (piece == "(") - (piece == ")"))
                if not depth:
                    yield piece

    def _shows_play(self, text: str) -> bool:
        if self.is_pgn and (NUMBERED.search(text) or self.ending):
            return True
        return bool(MOVES.search(fold(text[: limits.CHUNK])))

    def _check_headers(self) -> None:
        if self.damaged_tag:
            raise RecordError(Phrase("'{text}' cannot be read as a tag", text=self.damaged_tag))
        unsupported.check_variant(self.tags.get("Variant", ""))
        if "FEN" not in self.tags and any(map(_DIAGRAM.search, self.parts)):
            raise RecordError(Phrase("the start position is a drawing, which cannot be read"))

    def _scan(self) -> scanner.ScannedGame:
        limits.check_game_text(self.span[1] - self.span[0])
        check_move_count(self.plain_parts)
        return scanner.scan(self._text(), self.is_pgn, is_jieqi(self.tags))

    def _start(self, sheet: Sheet) -> Game:
        """The game's start. Where a FEN does not say whose turn it is, the moves or heading may."""
        rules = rules_in(self.tags)
        fen = plain_fen(self.tags.get("FEN", "")) or usual_start(rules)
        if " " in fen:
            return start_game(fen, rules)
        heading = f"{self.tags.get('Title', '')} {self.heading()}"
        if sheet.black_begins or _BLACK_FIRST.search(heading):
            return start_game(f"{fen} b", rules)
        return guess_turn(placement(fen, rules), sheet.first_move_by_points())

    def _play_sheet(self, start: Game, sheet: Sheet) -> _Played:
        moves, fault = sheet.in_order(start)
        game, spelling = self._play(start, moves)
        if fault:
            raise MoveFailure(game, fault)
        return game, moves, spelling

    def _with_other_turn(self, sheet: Sheet) -> _Played | None:
        """A set-up position's moves, if they are legal only when the other side begins."""
        rules = rules_in(self.tags)
        fen = plain_fen(self.tags.get("FEN", "")) or usual_start(rules)
        if not sheet.written or fen.split()[0] == usual_start(rules).split()[0]:
            return None  # from the usual start, it is Red's first move that is missing
        board, *fields = fen.split()
        possible = []
        for turn in "wb":
            with suppress(RecordError):
                placement(fen, rules)  # a flaw in its own turn is not passed over
                start = start_game(" ".join([board, turn, *fields[1:]]), rules)
                if self._is_legal(start, sheet.written):
                    possible.append(start)
        with suppress(RecordError):
            return self._play_sheet(possible[0], sheet) if len(possible) == 1 else None
        return None

    def _is_legal(self, start: Game, moves: list[WrittenMove]) -> bool:
        """Whether the moves have any legal reading, even if they have several."""
        try:
            self._play(start, moves)
        except MoveFailure as failure:
            return isinstance(failure.error, AmbiguousMoveError)
        return True

    def _play(self, start: Game, moves: list[WrittenMove]) -> tuple[Game, Spelling]:
        is_wxf_file = any(map(START.search, self.plain_parts[:1]))
        clues = self.tags | {"Format": self.notation_name or "WXF" * is_wxf_file}
        return play_main_line(start, [move.text for move in moves], clues)

    def _check_splits(self) -> None:
        """Refuse two sections that are also legal as one game, since either may be meant."""
        for earlier, words, later in self.doubtful_splits:
            if earlier._goes_on_with(later):
                raise RecordError(Phrase("'{text}' may or may not begin a new game", text=words))

    def _goes_on_with(self, later: "Section") -> bool:
        with suppress(RecordError):
            moves = self._scan().moves
            self._play(self._start(Sheet(moves)), moves + later._scan().moves)
            return True
        return False


def _begins_like_jieqi(text: str) -> bool:
    """Whether the first two moves, or the only one, say what they turned up."""
    folded = fold(text[: 10 * PREVIEW_LENGTH])
    if not revealed.ENDING.search(folded):
        return False
    bare = revealed.blanked(folded)
    first_two = islice(_CLEAR_MOVE.finditer(bare), 2)
    endings = [revealed.ENDING.match(folded, move.end()) for move in first_two]
    turns = [ending and not ending[0].startswith(("x", "吃")) for ending in endings]
    return bool(turns and all(turns) and MOVES.search(bare))


def _ending_of(text: str) -> str | None:
    """The ending that closes a text; "" if a move comes later; None if it has neither."""
    for row in reversed(fold(text[-PREVIEW_LENGTH:]).split("\n")[-6:]):
        if found := ENDING.search(row[-40:]):
            return found[1] or found[0]
        if ANY_MOVE.search(row):
            return ""
    return None
