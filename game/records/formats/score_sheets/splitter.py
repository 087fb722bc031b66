"""Splits a text into its games: WXF files, FENs, move lists, and PGN that is not well-formed.

All four are headers followed by moves, and people mix them, so one reader takes them all.
"""

import re

from game.records import limits
from game.records.formats.score_sheets import surroundings
from game.records.formats.score_sheets.landmarks import LANDMARK
from game.records.formats.score_sheets.pastes import unwrapped
from game.records.formats.score_sheets.section import (
    ENDING,
    MOVES,
    NUMBERED,
    PREVIEW_LENGTH,
    Section,
)
from game.records.formats.score_sheets.tokens import ANY_MOVE, NUMBER, SPACE
from game.records.formats.tags import (
    add_result,
    add_tag,
    has_result,
    pgn_name,
    score_of,
    tag_for_label,
    take_notation,
    unescape,
    unquote,
)
from game.records.notation.moves import fold
from game.records.record import Entry, Record
from game.rules import START_FEN

_WHOLE_LINE_TAG = re.compile(r'\[?(\w+)\s*"(.*)"\s*\]\s*')

_SPACED_SIDE = r"[红紅黑]\s{1,8}"  # 红  方, spread to line up with longer labels
_LABEL = re.compile(rf"(?<=\s)((?:{_SPACED_SIDE})?[^\s:：]{{1,20}})\s?[:：]")

_BLANK_LINE = re.compile(rf"\n{SPACE}*\n")
_FILLED_ROW = rf"\n{SPACE}*+[^\n]++"
_LAST_PARAGRAPH = re.compile(rf"\n{SPACE}*+((?:{_FILLED_ROW})++)\Z")

_DOTS = r" *+(?:\.\.|…)"  # they hold Red's place
_NUMBER = re.compile(rf"\s*+#?(?:{NUMBER})\)?(?P<dots>{_DOTS})?", re.IGNORECASE)

_PAGE = 2000  # characters enough to hold the headers of a game
_TITLE_ROWS = 5


def entries(text: str, first_number: int = 1) -> list[Entry]:
    """The games of a text, with any wrapping such as a web page taken off."""
    games = enumerate(_games(unwrapped(text)), start=first_number)
    return [Entry(number, dict(game.tags), game.read) for number, game in games]


def read_game(text: str) -> Record:
    """The record of a text that is known to be one game."""
    return _games(text)[0].read()


def spans(text: str) -> list[tuple[int, int]]:
    """Where each game lies in `text`, if it begins with PGN's tags and has no wrapping."""
    games = _games(text) if unwrapped(text) == text else []
    found = []
    for game in games if games and games[0].is_pgn else ():
        # The splitter's text has one more character ahead of it.
        start, end = max(0, game.span[0] - 1), game.span[1] - 1
        found.append((start, start + len(surroundings.without_signature(text[start:end]))))
    return found


def _games(text: str) -> list[Section]:
    games: list[Section] = []
    for section in _Splitter(text).sections():
        if section.is_game:
            games.append(section)
        elif games and not games[-1].is_pgn:  # labels below the moves, such as the result
            for name, value in section.tags.items():
                add_tag(games[-1].tags, name, value)
            games[-1].below = "".join([*section.above, *section.parts])
    for game in games:
        game.notation_name = take_notation(game.tags)
        if not has_result(game.tags):
            add_result(game.tags, score_of(game.ending))
    return games


class _Splitter:
    """Goes from landmark to landmark, giving the text between them to the present section."""

    def __init__(self, text: str) -> None:
        self.text = "\n" + text  # so that the first line starts like any other
        self.done: list[Section] = []
        self.section = Section()
        self.section_start = 0
        self.taken = 0  # the text before this has been given to a section
        self.header_end = 0  # of the latest header

    def sections(self) -> list[Section]:
        at = 0
        while at < len(self.text):
            horizon = self.section_start + limits.MAX_GAME_CHARACTERS + 1
            if found := LANDMARK.search(self.text, at, horizon):
                at = self.read_landmark(found)
            elif horizon >= len(self.text):
                break
            else:
                at = self.skip_oversized(horizon)
        self.take_text(len(self.text))
        self.begin_section()
        return self.done

    def skip_oversized(self, horizon: int) -> int:
        following = self.text.find("\n[", horizon)
        self.taken = following if following >= 0 else len(self.text)
        self.section.has_play = True
        self.begin_section()
        return self.taken

    def read_landmark(self, found: re.Match[str]) -> int:
        """Deal with one landmark, and say where the search goes on."""
        section, kind = self.section, found.lastgroup
        match kind:
            case "after_semicolon" if MOVES.match(fold(found[kind][:PREVIEW_LENGTH])):
                self.take_text(found.end())  # it may only part the moves
            case None | "after_semicolon":  # a comment
                self.take_text(found.start())
                section.parts.append(found[0])
                self.taken = found.end()
            case "value":
                self.add_pgn_tag(found, found["name"], unquote(found["value"]))
            case "loose_value":
                self.add_pgn_tag(found, found["loose_name"], unquote(found["loose_value"]))
            case "odd_tag" | "wide_tag":
                self.read_odd_tag(found, kind)
            case "fen":
                self.read_fen(found)
            case "startpos":
                self.add_header(found.start(), found.end(), {"FEN": START_FEN})
            case "start":
                self.add_header(found.start(), found.start(), {})
                self.section.has_play = True
            case "one":
                self.split_at_move_one(found.start())
            case "parting" if not section.is_pgn:
                self.split_at_paragraph(found.start(), found.end())
            case "setting" if not section.is_pgn and self.is_keyword(found):
                self.add_labels(found.start(), found.end(), [(found["keyword"], found["setting"])])
            case "labelled" if not section.is_pgn and tag_for_label(found["labelled"][:-1]):
                return self.read_labelled_line(found)
            case "setting":
                return found.end("keyword")
        return found.end()

    def read_fen(self, found: re.Match[str]) -> None:
        tags = {"FEN": found["board"] + found["fields"]}
        if title := (found["title"] or "").strip():
            tags["Title"] = title
        self.add_header(found.start(), found.end(), tags)

    def is_keyword(self, found: re.Match[str]) -> bool:
        """Whether this is a WXF header rather than a line of prose such as "Red wins"."""
        return "start" in self.text[found.end() : found.end() + _PAGE].lower()

    def read_labelled_line(self, found: re.Match[str]) -> int:
        """Read a line such as `日期：2016年  地点：杭州`, unless it belongs to the moves."""
        self.take_text(found.start())
        ahead = self.text[found.end() : found.end() + _PAGE]
        row, label = ahead.partition("\n")[0], found["labelled"][:-1]
        if _leads_moves(label, ahead) or self.moves_go_on(ahead):
            return found.end()
        self.add_labels(found.start(), found.end() + len(row), _labelled_values(label, row))
        return self.taken

    def moves_go_on(self, ahead: str) -> bool:
        number = self.section.has_play and NUMBERED.search(ahead)
        return bool(number and int(number[1]) > 1)

    def add_labels(self, start: int, end: int, pairs: list[tuple[str, str]]) -> None:
        tags: dict[str, str] = {}
        unknown = ""
        for label, value in pairs:
            name = tag_for_label(label)
            # WXF follows a player's name with a rating and a club, after semicolons.
            value, *more = value.split(";") if name in ("Red", "Black") else [value]
            if name and (value := value.strip()):
                add_tag(tags, name, (name == "Result" and score_of(fold(value))) or value)
            elif value.strip():
                unknown += f"\n{label}：{value.strip()}\n"
            for each in filter(None, map(str.strip, more)):
                add_tag(tags, f"{name}{'Elo' if each.isdigit() else 'Team'}", each)
        self.add_header(start, end, tags)
        self.section.above.append(unknown)

    def add_pgn_tag(self, found: re.Match[str], name: str, value: str) -> None:
        self.take_text(found.start())
        if not self.section.is_game:  # labels above PGN's tags are only a title
            self.section = Section(above=[self.text[self.section_start : found.start()]])
        usual = pgn_name(name)
        # Some files have both White and Red.
        name = name if usual.lower() != name.lower() and self.has_header(usual) else usual
        self.add_header(found.start(), found.end(), {unescape(name): unescape(value)})
        self.section.is_pgn = True

    def read_odd_tag(self, found: re.Match[str], kind: str) -> None:
        if whole := _WHOLE_LINE_TAG.fullmatch(fold(found[kind])):
            self.add_pgn_tag(found, whole[1], whole[2])
        elif kind == "odd_tag":
            self.add_pgn_tag(found, found[kind].split()[0], "")
            self.section.damaged_tag = found[0]

    def has_header(self, name: str) -> bool:
        return not self.section.has_play and name in self.section.tags

    def add_header(self, start: int, end: int, tags: dict[str, str]) -> None:
        self.take_text(start)
        if self.section.has_play or any(map(self.repeats, tags)):
            self.begin_section(self.title_of_next(start))
        elif not self.section.is_game:  # text above the first header is a title
            self.section.above += self.section.parts
            self.section = Section(self.section.tags, self.section.above)
        for name, value in tags.items():
            add_tag(self.section.tags, name, value)
        self.taken = self.header_end = end

    def title_of_next(self, header: int) -> str:
        """The last paragraph above a game's first header, unless it is of the game before."""
        first = max(self.header_end, self.section_start, header - _PAGE)
        _, blank, last = self.text[first:header].rstrip().rpartition("\n\n")
        if not blank or NUMBERED.match(last) or self.section.depth:
            return ""
        title = self.text[self.text.rindex(last, first, header) : header]
        touches_header = not _BLANK_LINE.search(title + self.text[header])
        return title if surroundings.is_title(fold(title).strip(), touches_header) else ""

    def repeats(self, name: str) -> bool:
        """Whether a header that the game already has begins a new game, after one with no moves."""
        tags = self.section.tags
        if name not in tags or not self.section.is_game:
            return False
        leads = name == next(iter(tags)) and len(tags) > 1
        return name == "FEN" or leads or bool(_BLANK_LINE.search(self.section.parts[-1]))

    def split_at_move_one(self, start: int) -> None:
        """Begin a new game at a move 1, if the present game has ended or has had its own."""
        self.take_text(self.title_above(start))
        section = self.section
        row = fold(self.text[start + 1 : start + PREVIEW_LENGTH]) if section.has_play else ""
        if section.depth or not MOVES.match(row):
            return
        number = _NUMBER.match(row)
        parted = self.taken < start or self.text[start - 1] == "\n"
        restarts = number and not number["dots"] and section.has_moves(1 if parted else 2)
        if section.ending or restarts:
            self.begin_section()

    def title_above(self, start: int) -> int:
        """Where the paragraph that ends at `start` begins, if it is only a title."""
        above = _LAST_PARAGRAPH.search(
            self.text, max(self.taken - 1, start - PREVIEW_LENGTH), start
        )
        if not above or ANY_MOVE.search(rows := fold(above[1])) or ENDING.search(rows):
            return start
        return max(self.taken, above.start(1))

    def split_at_paragraph(self, blank: int, start: int) -> None:
        """Begin a new game at a paragraph of unnumbered moves, after a result or a title."""
        self.take_text(blank)
        earlier = self.section
        if not earlier.has_play:
            return
        title = self.title_below(blank, start)
        if title is None or earlier.depth or not earlier.has_moves(1):
            return
        if any(map(_is_result_or_header, title)):
            return
        if score_of(earlier.ending) or any(map(surroundings.names_a_game, title)):
            self.begin_section()
        elif title and not any(row.endswith(surroundings.SENTENCE_END) for row in title):
            self.begin_section()
            doubt = (earlier, title[0], self.section)
            earlier.doubtful_splits.append(doubt)
            self.section.doubtful_splits.append(doubt)

    def title_below(self, blank: int, start: int) -> list[str] | None:
        """The rows, perhaps none, above moves that have no number. None if no such moves follow."""
        page = fold(self.text[start : start + _PAGE]).split("\n")
        rows = [row for row in page if row.strip() and row[0] != "%"]
        count = next((n for n, row in enumerate(rows[:_TITLE_ROWS]) if MOVES.match(row)), None)
        if count is None or _NUMBER.match(rows[count]):
            return None
        return [row.strip() for row in (self.text[blank:start], *rows[:count]) if row.strip()]

    def take_text(self, end: int) -> None:
        """Give the text up to `end` to the present section."""
        self.section.add(self.text[self.taken : end])
        self.taken = end

    def begin_section(self, title: str = "") -> None:
        """Close the present section, and open the next, which takes `title` from its end."""
        end = self.taken - len(title)
        self.section.span, self.section.next_title_length = (self.section_start, end), len(title)
        self.done.append(self.section)
        self.section, self.section_start = Section(above=[title]), end


def _leads_moves(label: str, ahead: str) -> bool:
    """As in `Red: C2=5`, or in 开局：炮二平五 with more moves below."""
    if tag_for_label(label) in ("Red", "Black") and MOVES.match(fold(ahead.partition("\n")[0])):
        return True
    rows = fold(ahead).strip().split("\n", 2)[:2]
    return len(rows) == 2 and all(MOVES.match(row) and not _NUMBER.match(row) for row in rows)


def _labelled_values(label: str, row: str) -> list[tuple[str, str]]:
    """Each label of a line, with its value. `row` is what follows the first `label`."""
    pairs, start = [], 0
    for cell in _LABEL.finditer(row):
        if tag_for_label(cell[1]) or (cell[1].isalpha() and not cell[1].isascii()):
            pairs.append((label, row[start : cell.start()]))
            label, start = cell[1], cell.end()
    return [*pairs, (label, row[start:])]


def _is_result_or_header(row: str) -> bool:
    return bool(ENDING.match(row) or tag_for_label(row.partition(":")[0]))
