"""Finding the games in PGN, WXF files, FEN and move lists.

All four are headers followed by moves, and people mix them, so one reader takes them all.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.language import Phrase
from game.records import limits, movetext, playback
from game.records.errors import RecordError
from game.records.movetext import CLEAR_MOVE, MOVE
from game.records.notation import fold
from game.records.record import Entry, MoveFailure, Record
from game.records.tags import NOTATION_NAMES, RESULT, labelled, pgn_name, score_of, unescape
from game.rules import START_FEN

_SPACE = r"[^\S\n]"
_NAME = rf"{_SPACE}*+(?P<{{}}>[^\s\"“＂'\[\]]++){_SPACE}*+"
# Each branch begins with one fixed character, which lets the search skip the rest quickly.
_LANDMARK = re.compile(
    rf"""
    # Comments, so that nothing inside one is taken for a header.
      \{{(?<!START\{{)[^{{}}]*+\}} | ｛[^｛｝]*+｝ | /\*(?:[^*/]|\*(?!/)|/(?!\*))*+\*/ | ;[^\n]*+
    # A tag as PGN defines it, then one with unescaped or curly quotes.
    | \[{_NAME.format("name")}"(?P<value>(?:[^"\\]|\\.)*+)"{_SPACE}*+\](?!{_SPACE}*+[^\n\[{{]*"\])
    | \[{_NAME.format("loose_name")}["“”＂'](?P<loose_value>[^\n\[]*)["“”＂']{_SPACE}*+\]
    # What may begin a line: move 1, a FEN, a WXF header, or a label such as 红方：
    | \n[^\S\n]*+\ufeff?(?:
          (?P<one>[1１][.．、](?![0-9]))
        | (?![0-9]++\.|\[\ ?\w++\ ?["“”＂'])(?:
              (?P<fen>(?:\[?(?:position\ )?fen\W{{1,9}}|\w{{1,12}}[ :：]\s*+)?["'`]?
                  (?P<board>\w{{1,20}}+(?:[/／]\w{{0,20}}+){{5,20}}+)
                  (?P<fields>(?:{_SPACE}++(?!moves)[a-zａ-ｚ]++(?!\w))?
                      (?:{_SPACE}++(?:[-－]?\d++|[-－])(?![^\s"'`\]])){{0,4}})["'`]?\]?)
            | (?P<start>START\s*+\{{)
            | (?P<startpos>(?:position\ )?startpos\b)
            | (?P<keyword>(?:FORMAT|GAME|RED|BLACK|RESULT|DATE|EVENT|SITE|ROUND|AUTHOR)\b
                  (?!\ ?[:：]))(?P<setting>[^\n]*)
            | (?P<labelled>[^\n:：\[{{;]{{1,20}}+[:：])
            | (?P<wide_tag>［[^\n]*)
            | %[^\n]*
          ))
    # Anything else that sets out to be a tag.
    | \[(?<![^\s\ufeff]\[)(?P<odd_tag>\w{{1,200}}+{_SPACE}++"[^\n]*)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_WHOLE_LINE_TAG = re.compile(r'\[?(\w+)\s*"(.*)"\s*\]\s*')
_LABEL = re.compile(r"(?<=\s)((?:[红紅黑]\s{1,8})?[^\s:：]{1,20})\s?[:：]")
_MOVES = re.compile(
    rf"(?m)^[^\w\n]{{0,40}}+(?:\d{{1,4}}\W{{0,9}}|moves?\W{{1,9}}|\w{{1,9}}:\s*)?(?:{CLEAR_MOVE})"
    rf"|(?<!\w)\d{{1,4}}\.[\s.]{{0,40}}(?:{MOVE})"
    rf"|^{_SPACE}*+(?:{MOVE})[+#]?(?:\s++(?:{MOVE})|$)",
    re.IGNORECASE,
)
_ENDING = re.compile(rf"(?<![\w/.-])({RESULT}|\*|\}}\s*END)\s*$", re.IGNORECASE)
_NUMBERED = re.compile(r"(?<!\S)(\d{1,4})[.．、](?!\d)")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_SECOND_MOVE = re.compile(r"(?<!\S)[2２][.．、]")
_DIAGRAM = re.compile(r"\A(?![{;]).*?初始局面 ?[:：]", re.DOTALL)
_ESCAPED = re.compile(r'\\(["\\])')
_GLANCE = 200  # characters enough to see how a stretch of text begins or ends
_PAGE = 2000  # and enough to hold the headers of a game


@dataclass
class _Section:
    """The headers and the text of one game."""

    tags: dict[str, str] = field(default_factory=dict)
    parts: list[str] = field(default_factory=list)
    size: int = 0
    is_pgn: bool = False
    played: bool = False  # its moves have begun, so a header belongs to the next game
    ended: bool = False
    numbered: bool = False
    depth: int = 0
    damaged_tag: str | None = None

    @property
    def is_game(self) -> bool:
        return self.is_pgn or self.played or "FEN" in self.tags

    def add(self, text: str) -> None:
        """Take in text that is outside any comment."""
        self.parts.append(text)
        if not text or text.isspace():
            return
        self.depth += text.count("(") - text.count(")")
        self.numbered = self.numbered or bool(_SECOND_MOVE.search(text))
        self.ended = self.ended or any(
            _ENDING.search(fold(row[-30:])) for row in text[-_GLANCE:].rsplit("\n", 6)[-6:]
        )
        self.played = self.played or self._shows_play(text)

    def _shows_play(self, text: str) -> bool:
        if self.is_pgn and (self.ended or _NUMBERED.search(text)):
            return True
        return bool(_MOVES.search(fold(text[: limits.CHUNK])))

    def read(self) -> Record:
        limits.check_game_text(self.size)
        if self.damaged_tag:
            raise RecordError(Phrase("'{text}' cannot be read as a tag", text=self.damaged_tag))
        line = movetext.scan("".join(self.parts), self.is_pgn)
        if "FEN" not in self.tags and any(map(_DIAGRAM.search, self.parts)):
            raise RecordError(Phrase("the start position is a drawing, which cannot be read"))
        start = playback.start_game(fold(self.tags.get("FEN", "")).strip() or START_FEN)
        game = playback.play_texts(start, line.moves, self.tags)
        if line.error:
            raise MoveFailure(game, line.error)
        tags = dict(self.tags)
        if line.result:
            tags.setdefault("Result", line.result)
        comments = {ply: "\n".join(texts) for ply, texts in line.comments.items()}
        return Record(tags, game, comments, line.variations)

    def entry(self, number: int) -> Entry:
        # The notation belongs to the file, not to the game.
        if self.tags.get("Format", "?").lower() in NOTATION_NAMES:
            del self.tags["Format"]
        tail = self.parts[-1][-40:] if self.parts else ""
        ending = "Result" not in self.tags and _ENDING.search(fold(tail))
        if ending and (score := score_of(ending[1])):
            self.tags["Result"] = score
        return Entry(number, dict(self.tags), self.read)


def entries(text: str) -> list[Entry]:
    games: list[_Section] = []
    for section in _Splitter(text).sections():
        if section.is_game:
            games.append(section)
        elif games and not games[-1].is_pgn:  # labels below the moves, such as the result
            games[-1].tags = section.tags | games[-1].tags
    return [section.entry(number) for number, section in enumerate(games, start=1)]


class _Splitter:
    def __init__(self, text: str) -> None:
        self.text = "\n" + text
        self.done: list[_Section] = []
        self.section = _Section()
        self.section_start = 0
        self.taken = 0  # the text before this has been given to a section

    def sections(self) -> Iterator[_Section]:
        at = 0
        while at < len(self.text):
            horizon = self.section_start + limits.MAX_GAME_CHARACTERS + 1
            if found := _LANDMARK.search(self.text, at, horizon):
                at = self.meet(found)
            elif horizon >= len(self.text):
                break
            else:
                at = self.skip_oversized(horizon)
        self.take(len(self.text))
        self.begin()
        return iter(self.done)

    def skip_oversized(self, horizon: int) -> int:
        following = self.text.find("\n[", horizon)
        self.taken = following if following >= 0 else len(self.text)
        self.section.played = True
        self.begin()
        return self.taken

    def meet(self, found: re.Match[str]) -> int:
        """Deal with one landmark, and say where the search goes on."""
        section, kind = self.section, found.lastgroup
        match kind:
            case None:
                self.take(found.start())
                section.parts.append(found[0])
                self.taken = found.end()
            case "value":
                self.tag(found, found["name"], _ESCAPED.sub(r"\1", found["value"]))
            case "loose_value":
                self.tag(found, found["loose_name"], _ESCAPED.sub(r"\1", found["loose_value"]))
            case "odd_tag" | "wide_tag":
                if whole := _WHOLE_LINE_TAG.fullmatch(fold(found[kind])):
                    self.tag(found, whole[1], whole[2])
                elif kind == "odd_tag":
                    self.tag(found, found[kind].split()[0], "")
                    self.section.damaged_tag = found[0]
            case "fen":
                self.header(found.start(), found.end(), {"FEN": found["board"] + found["fields"]})
            case "startpos":
                self.header(found.start(), found.end(), {"FEN": START_FEN})
            case "start":
                self.header(found.start(), found.start(), {})
                self.section.played = True
            case "one":
                self.first_move(found.start())
            case "setting" if not section.is_pgn and self.is_keyword(found):
                self.labels(found.start(), found.end(), [(found["keyword"], found["setting"])])
            case "labelled" if not section.is_pgn and labelled(found["labelled"][:-1]):
                return self.labelled_line(found)
            case "setting":
                return found.end("keyword")
        return found.end()

    def is_keyword(self, found: re.Match[str]) -> bool:
        """Whether this is a WXF header rather than a line of prose such as "Red wins"."""
        return "start" in self.text[found.end() : found.end() + _PAGE].lower()

    def labelled_line(self, found: re.Match[str]) -> int:
        """Read a line such as `日期：2016年  地点：杭州`, unless it belongs to the moves."""
        self.take(found.start())
        ahead = self.text[found.end() : found.end() + _PAGE]
        row, label = ahead.partition("\n")[0], found["labelled"][:-1]
        if labelled(label) in ("Red", "Black") and _MOVES.match(fold(row)):
            return found.end()
        if self.section.played and (number := _NUMBERED.search(ahead)) and int(number[1]) > 1:
            return found.end()
        pairs, start = [], 0
        for cell in _LABEL.finditer(row):
            if labelled(cell[1]) or (cell[1].isalpha() and not cell[1].isascii()):
                pairs.append((label, row[start : cell.start()]))
                label, start = cell[1], cell.end()
        self.labels(found.start(), found.end() + len(row), [*pairs, (label, row[start:])])
        return self.taken

    def labels(self, start: int, end: int, pairs: list[tuple[str, str]]) -> None:
        tags = {}
        for label, value in pairs:
            name = labelled(label)
            # WXF follows a player's name with a rating and a club, after semicolons.
            value = (value.split(";")[0] if name in ("Red", "Black") else value).strip()
            if name and value:
                tags[name] = (name == "Result" and score_of(fold(value))) or value
        self.header(start, end, tags)

    def tag(self, found: re.Match[str], name: str, value: str) -> None:
        self.take(found.start())
        if not self.section.is_game:  # labels above PGN's tags are only a title
            self.section.tags = {}
        usual = pgn_name(name)
        # Some files have both White and Red.
        name = name if usual.lower() != name.lower() and self.has(usual) else usual
        self.header(found.start(), found.end(), {unescape(name): unescape(value)})
        self.section.is_pgn = True

    def has(self, name: str) -> bool:
        return not self.section.played and name in self.section.tags

    def header(self, start: int, end: int, tags: dict[str, str]) -> None:
        self.take(start)
        if self.section.played or any(map(self.repeats, tags)):
            self.begin()
        elif not self.section.is_game:  # text above the first header is a title
            self.section = _Section(self.section.tags)
        self.section.tags |= tags
        self.taken = end

    def repeats(self, name: str) -> bool:
        """Whether a header that the game already has begins a new game, after one with no moves."""
        tags = self.section.tags
        if name not in tags or not self.section.is_game:
            return False
        leads = name == next(iter(tags)) and len(tags) > 1
        return name == "FEN" or leads or bool(_BLANK_LINE.search(self.section.parts[-1]))

    def first_move(self, start: int) -> None:
        """With no headers between two games, only the numbering shows the second."""
        self.take(start)
        section = self.section
        restarts = section.ended or (section.numbered and not section.is_pgn)
        if (
            section.played
            and restarts
            and section.depth <= 0
            and _MOVES.match(fold(self.text[start + 1 : start + _GLANCE]))
        ):
            self.begin()

    def take(self, end: int) -> None:
        self.section.add(self.text[self.taken : end])
        self.taken = end

    def begin(self) -> None:
        self.section.size = self.taken - self.section_start
        self.done.append(self.section)
        self.section, self.section_start = _Section(), self.taken
