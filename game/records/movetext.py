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
MOVE = rf"(?:{chinese.PATTERN}){_WHOLE}|(?:{wxf.PATTERN}|{algebraic.PATTERN})(?![a-z0-9])"
# `a1` or `12.5` can turn up in a title; these cannot, except as moves.
CLEAR_MOVE = rf"{chinese.PATTERN}|(?<![a-z])(?:{wxf.LETTERED}|{algebraic.COORDINATES})(?![a-z0-9])"

_TOKENS = {
    "comment": r"\{[^}]*+\}|｛[^｛｝]*+｝|/\*.*?\*/",
    "remark": r";[^\n]*|(?<![^\n])(?:%|//)[^\n]*",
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
_DAMAGED_PLAY = re.compile(
    rf"^\s*[0-9]{{1,3}} ?[.)](?![0-9])|(?<!\w)\w?\w{chinese.WAY}\w?(?!\w)"
    r"|(?<!\S)[a-z][0-9]{1,2}(?:[-+=.]|-?[a-z])[0-9]{0,2}(?!\S)|(?:/[1-9a-z]{1,9}){9}",
    re.IGNORECASE,
)
_SHORTEST_PHRASE = 6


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
        self.footer: str | None = None  # the first word of prose that no move may follow

    def run(self) -> None:
        while not self.line.error and (token := _TOKEN.match(self.folded, self.at)):
            kind = token.lastgroup
            assert kind
            start, self.at = token.span(kind)
            if kind == "unclosed" and not self.finished:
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
            case "move" | "result" if self.footer:
                self.line.error = UnreadableMoveError(self.footer)
            case "move" if self.finished:
                self.fail(Phrase("'{text}' comes after the end of the game", text=text))
            case "move":
                self.line.moves.append(text)
                limits.check_plies(len(self.line.moves))
            case "comment":
                self.comment(text[2:-2] if text[0] in "/／" else text[1:-1])
            case "remark":
                self.remark(start)
            case "result":
                self.result(start)
            case "star":
                # A star also marks annotated moves, so it ends only a game with none after it.
                self.finished |= not _ANY_MOVE.search(self.folded, self.at) and not self.footer
            case "start" | "end":
                self.inside_start = kind == "start"
                self.finished = kind == "end"
            case "number" if self.folded.startswith(")", self.at):
                self.at += 1
            case "open" if not self.finished:
                self.depth, self.bracket, self.bracket_has_moves = 1, self.at, False
            case "pass" if not self.line.moves:
                pass  # it holds Red's place when Black begins
            case "word" | "close" | "pass" | "open" | "unclosed":
                self.prose(start)

    def in_brackets(self, kind: str, start: int) -> None:
        if kind == "open":
            self.depth += 1
            limits.check_nesting(self.depth)
        elif kind == "close":
            self.depth -= 1
        elif kind == "move":
            self.bracket_has_moves = True
        if not self.depth:
            inside = self.text[self.bracket : start]
            if self.bracket_has_moves:
                self.line.variations = True
            elif not inside.isdigit():
                self.comment(inside)

    def comment(self, text: str) -> None:
        if text := text.strip():
            self.line.comments.setdefault(len(self.line.moves), []).append(unescape(text))

    def remark(self, start: int) -> None:
        """A semicolon starts a comment in PGN, but may only part the moves of a bare list."""
        if self.text[start] != ";":
            return
        if not self.is_pgn and _ONLY_MOVES.fullmatch(self.folded, start, self.at):
            self.at = start + 1
        else:
            self.comment(self.text[start + 1 : self.at])

    def result(self, start: int) -> None:
        self.line.result = self.line.result or score_of(self.folded[start : self.at])
        # Above the moves it is a heading, such as a puzzle's 红先胜.
        self.finished = bool(self.line.moves)

    def prose(self, start: int) -> None:
        """Pass over a title or a footer. Anything that could be a damaged move is an error."""
        word = self.text[start : self.at]
        first = self.folded.rfind("\n", 0, start) + 1
        last = end if (end := self.folded.find("\n", start)) >= 0 else len(self.folded)
        row = self.folded[first:last].strip()
        if self.finished:
            self.at = last
        elif self.inside_start or _CLEAR_MOVE.search(row) or _DAMAGED_PLAY.search(row):
            self.line.error = UnreadableMoveError(word)
        elif not self.line.moves and _ANY_MOVE.search(self.folded, last):
            self.at = last
        elif _is_phrase(row) and not _ANY_MOVE.search(row):
            self.footer = self.footer or word
            self.comment(self.text[start:last])
            self.at = last
        else:
            self.line.error = UnreadableMoveError(word)

    def fail(self, message: Phrase) -> None:
        self.line.error = self.line.error or RecordError(message)


def _is_phrase(row: str) -> bool:
    return len(row) >= _SHORTEST_PHRASE and (" " in row or "/" in row or not row.isascii())
