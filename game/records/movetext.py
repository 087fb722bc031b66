"""The moves of one game as text: numbers, comments, variations, a result and prose around them."""

import re
from dataclasses import dataclass, field

from game.language import Phrase
from game.records import algebraic, chinese, limits, wxf
from game.records.errors import RecordError, UnreadableMoveError
from game.records.notation import fold
from game.records.tags import RESULT, score_of, unescape

# A digit may follow a move only as the start of the next move's number.
_WHOLE = r"(?![0-9]++(?!\.))"
MOVE = (
    rf"(?:{chinese.PATTERN}){_WHOLE}|(?:{wxf.PATTERN})(?![a-z0-9])"
    rf"|(?:{algebraic.PATTERN})(?![a-z0-9]|[-+=.][0-9]++(?!\.))"
)
# `a1` or `12.5` can turn up in a title; these cannot, except as moves.
CLEAR_MOVE = rf"{chinese.PATTERN}|(?<![a-z])(?:{wxf.LETTERED}|{algebraic.COORDINATES})(?![a-z0-9])"

_TOKENS = {
    "comment": r"\{[^}]*+\}|｛[^｛｝]*+｝|/\*.*?\*/",
    "semicolon": ";",
    "ignored_line": r"(?<![^\n])(?:%|//)[^\n]*",
    "start": r"START\s*\{",
    "end": r"\}\s*END\b",
    "unclosed": r"[{｛]|/\*",
    "move": MOVE,
    "result": rf"(?:{RESULT})(?![a-z0-9])",
    "label": r"(?:moves?|red|black|[红紅黑]方?|[着著走]法|棋[谱譜]) ?:|moves\b|第 ?\d+ ?回合:?",
    "number": r"[0-9]{1,6} ?[.、:](?![0-9]{2}\b(?![+=.]))|[0-9]{1,3}(?![0-9a-z])",
    "open": r"\(",
    "close": r"\)",
    "star": r"\*+",
    "pass": r"--(?![-+])",
    "mark": r"\$[0-9]+|[-=_~─━═]{3,}|[.…!?,、。；|]+|\+/-|-/\+|[-+#=±∓∞]",
    "word": r"[^\s(){};]+|\S",
}
_TOKEN = re.compile(
    r"\s*+(?:" + "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()) + ")",
    re.IGNORECASE | re.DOTALL,
)
_CLEAR_MOVE = re.compile(CLEAR_MOVE, re.IGNORECASE)
_ANY_MOVE = re.compile(rf"(?<![a-z0-9])(?:{MOVE})", re.IGNORECASE)
_ONLY_MOVES = re.compile(rf"(?>{MOVE}|{RESULT}|[0-9]+\.|[\s;!?+#*])*+", re.IGNORECASE)
_START = re.compile(_TOKENS["start"], re.IGNORECASE)
_DAMAGED_PLAY = re.compile(
    rf"""
      ^[0-9]{{1,3}}\ ?[.)](?![0-9])  # a move number
    | (?<!\w)(?:{chinese.PIECE}{chinese.NUMBER}\w?\w?|\w?\w{chinese.WAY}{chinese.NUMBER})(?!\w)
    | (?<!\S)[a-z][0-9]{{1,2}}(?:[-+=.]|-?[a-z])[0-9]{{0,2}}(?!\S)  # WXF or ICCS
    | (?:[1-9rnbakcphe]{{1,9}}/){{3}}  # a FEN
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SHORTEST_SENTENCE = 6
_SHORT_HEADING = re.compile(rf"(?!{chinese.PIECE}|[前中后後一二三四五])[\u4e00-\u9fff][\w :]*")


@dataclass
class MainLine:
    """What the text says, up to `error` if it has one."""

    moves: list[str] = field(default_factory=list)
    comments: dict[int, list[str]] = field(default_factory=dict)
    variations: bool = False
    result: str | None = None
    error: RecordError | None = None


def scan(text: str, is_pgn: bool) -> MainLine:
    """Pick out the main line. Raises RecordError only past a limit."""
    scanner = _Scanner(text, is_pgn)
    scanner.run()
    return scanner.line


class _Scanner:
    def __init__(self, text: str, is_pgn: bool) -> None:
        self.text = text
        self.folded = fold(text).rstrip()
        self.is_pgn = is_pgn
        self.line = MainLine()
        self.at = 0
        self.depth = 0
        self.bracket = 0  # where the outermost open bracket's text begins
        self.bracket_has_moves = False
        self.inside_start = False  # between WXF's START{ and }END
        self.finished = False
        self.stray: str | None = None  # the first word of prose below the last move
        # What looking ahead has shown, kept so that no text is searched twice.
        self.next_move = -1
        self.parted_until = 0

    def run(self) -> None:
        while not self.line.error and (token := _TOKEN.match(self.folded, self.at)):
            kind = token.lastgroup
            assert kind
            start, self.at = token.span(kind)
            if kind == "unclosed" and self.finished:
                self.at = len(self.folded)
            elif kind == "unclosed":
                self.fail(Phrase("a comment is never closed"))
            elif self.depth:
                self.in_brackets(kind, start)
            else:
                self.on_main_line(kind, start)
        if self.depth:
            self.fail(Phrase("a variation is never closed"))
        elif self.inside_start:
            self.fail(Phrase("the game is cut short"))

    def on_main_line(self, kind: str, start: int) -> None:
        text = self.text[start : self.at]
        match kind:
            case "move" | "result" if self.stray:
                self.line.error = UnreadableMoveError(self.stray)
            case "move" if self.finished:
                self.fail(Phrase("'{text}' comes after the end of the game", text=text))
            case "move":
                self.line.moves.append(text)
                limits.check_plies(len(self.line.moves))
            case "comment":
                self.comment(text[2:-2] if text[0] in "/／" else text[1:-1])
            case "semicolon":
                self.semicolon()
            case "result":
                self.result(start)
            case "star":
                # A star also marks annotated moves, so it ends only a game with none after it.
                self.finished |= not self.play_follows(self.at) and not self.stray
            case "start" | "end":
                self.inside_start = kind == "start"
                self.finished = kind == "end"
            case "number" if self.folded.startswith(")", self.at):
                self.at += 1
            case "number" if not self.is_pgn and not self.finished:
                self.stray = None  # it was a note between two numbered lines
            case "open" if not self.finished:
                self.depth, self.bracket, self.bracket_has_moves = 1, self.at, False
            case "pass" if not self.line.moves:
                pass  # it holds Red's place when Black begins
            case "word" | "close" | "pass" | "open":
                self.prose(start)

    def in_brackets(self, kind: str, start: int) -> None:
        if kind == "open":
            self.depth += 1
            limits.check_nesting(self.depth)
        elif kind == "close":
            self.depth -= 1
        elif kind == "move":
            self.bracket_has_moves = True
        elif kind == "semicolon" and self.is_pgn:
            self.at = self.line_end()
        if not self.depth:
            inside = self.text[self.bracket : start]
            if self.bracket_has_moves:
                self.line.variations = True
            elif not inside.isdigit():
                self.comment(inside)

    def comment(self, text: str) -> None:
        if text := text.strip():
            self.line.comments.setdefault(len(self.line.moves), []).append(unescape(text))

    def semicolon(self) -> None:
        """It starts a comment in PGN, but in a bare list it may only part the moves."""
        if self.at <= self.parted_until:
            return
        end = self.line_end()
        if not self.is_pgn and _ONLY_MOVES.fullmatch(self.folded, self.at, end):
            self.parted_until = end
        else:
            self.comment(self.text[self.at : end])
            self.at = end

    def result(self, start: int) -> None:
        self.line.result = self.line.result or score_of(self.folded[start : self.at])
        # Above the moves it is a heading, such as a puzzle's 红先胜.
        self.finished = bool(self.line.moves)

    def prose(self, start: int) -> None:
        """Pass over a title or a footer. Anything that could be a damaged move is an error."""
        word = self.text[start : self.at]
        first = self.folded.rfind("\n", 0, start) + 1
        last = self.line_end()
        row = self.folded[first:last].strip()
        if self.finished:
            self.at = last
        elif self.inside_start or _CLEAR_MOVE.search(row) or _DAMAGED_PLAY.search(row):
            self.line.error = UnreadableMoveError(word)
        elif not self.line.moves and self.play_follows(last):
            self.at = last
        elif _is_prose(row) and not _ANY_MOVE.search(row):
            self.stray = self.stray or word
            self.comment(self.text[start:last])
            self.at = last
        else:
            self.line.error = UnreadableMoveError(word)

    def line_end(self) -> int:
        end = self.folded.find("\n", self.at)
        return end if end >= 0 else len(self.folded)

    def play_follows(self, at: int) -> bool:
        if self.next_move < at:
            found = _ANY_MOVE.search(self.folded, at) or _START.search(self.folded, at)
            self.next_move = found.start() if found else len(self.folded)
        return self.next_move < len(self.folded)

    def fail(self, message: Phrase) -> None:
        self.line.error = self.line.error or RecordError(message)


def _is_prose(row: str) -> bool:
    if len(row) < _SHORTEST_SENTENCE:
        return bool(_SHORT_HEADING.fullmatch(row))
    return " " in row or "/" in row or not row.isascii()
