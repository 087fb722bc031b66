"""Writes PGN, laid out so that simple readers find the right main line.

Web viewers such as vschess delete from a row's first bracket to its last, and then search what is
left for moves, a result and a FEN. xqbase's programs count round brackets inside comments too.
So each variation of the main line fills exactly one row, a comment on the main line ends its row,
and whatever in a comment would still mislead them is written as a character reference.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.records.formats.rule_changes import with_rules
from game.records.formats.start_position import plain_fen
from game.records.formats.tags import NOTATION_NAMES, PREFACE, SCORES, escape, pgn_name
from game.records.notation.moves import Notation, write_listed_move
from game.records.notation.style import MoveStyle
from game.records.record import Record
from game.records.trees.node import Node
from game.rules import JIEQI, START_FEN, Game, Position, PositionError, Side
from game.rules.ruleset import STANDARD

_FORMATS = {
    Notation.ICCS: "ICCS",
    Notation.WXF: "WXF",
    Notation.CHINESE: "Chinese",
    Notation.VIETNAMESE: "Vietnamese",
}
_CONTROLS = r"\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff"
_UNSAFE_IN_VALUE = rf"[\n{_CONTROLS}]|<(?=[^<>]*+(?:<|\Z))"  # an unclosed < hangs vschess
# Readers trim a comment, and many take a line that begins with `[` for the next game.
_TAG_OR_ESCAPE_LINE = r"(?<=\n)(?:%|\[(?!%c[as]l ))"  # arrows and rings must stay as they are
_LIKE_A_PREFACE = rf"\A(?={re.escape(PREFACE)})."
# vschess takes a FEN anywhere for the start, and the others for the signs of DhtmlXQ and of XML.
_LIKE_OTHER_DATA = r"/(?=(?:\w{1,9}/){8}\w)|\[(?=DhtmlXQ)|(?<=n) (?=version)"
_UNSAFE_IN_COMMENT = "|".join(
    (rf"[{{}}{_CONTROLS}]", r"\A\s|\s\Z", _TAG_OR_ESCAPE_LINE, _LIKE_A_PREFACE, _LIKE_OTHER_DATA)
)
_LIKE_A_RESULT = r"(?<=1)-(?=0)|(?<=0)-(?=1)|(?<=1/2)-(?=1/2)"
_UNSAFE_ON_MAIN_LINE = f"{_UNSAFE_IN_COMMENT}|{_LIKE_A_RESULT}"
_UNSAFE_IN_VARIATION = rf"{_UNSAFE_IN_COMMENT}|\n"


class _PendingMove(NamedTuple):
    """A move of a variation that is still to be written."""

    node: Node
    position: Position  # before its move
    ply: int
    opens: bool = False  # it is the first of its variation
    resumes: bool = False  # it follows a closing bracket


def write_pgn(record: Record, notation: Notation = Notation.ICCS, traditional: bool = False) -> str:
    """One game as PGN, with its variations and marks, to be saved as UTF-8.

    The FEN, Format, Variant and RuleChanges tags are kept true. Changed rules are written in ICCS.
    """
    return write_styled_pgn(record, MoveStyle(notation, traditional))


def write_styled_pgn(record: Record, style: MoveStyle) -> str:
    """As `write_pgn`, in any style of moves."""
    tags = with_rules(record.tags, record.game.rules)
    if record.game.rules not in (STANDARD, JIEQI):
        style = MoveStyle(Notation.ICCS)  # the others cannot name every move of a changed piece
    if not _starts_from(record.game, tags.get("FEN", "")):
        tags["FEN"] = record.game.start_fen
    if tags.get("Format", "").lower() in NOTATION_NAMES:
        tags["Format"] = _FORMATS[style.notation]
    result = tags["Result"] if tags.get("Result") in SCORES else "*"
    head = [_tag(name, value) for name, value in tags.items()]
    return "\n".join([*head, "", *_Movetext(record, style).rows(), result, ""])


def _starts_from(game: Game, fen: str) -> bool:
    """Whether a FEN tag gives the game's start, and leaves no reader to guess whose turn it is."""
    if game.rules.is_jieqi:  # always given, so that a reader that knows only Xiangqi stops there
        return fen == game.start_fen
    fen = plain_fen(fen) or START_FEN
    with suppress(PositionError):
        return " " in fen and Game(fen, rules=game.rules).start_fen == game.start_fen
    return False


def _tag(name: str, value: str) -> str:
    # A name that the reader would respell, such as White, is disguised by its first letter.
    name = escape(name, r"\W" if pgn_name(name) == name else r"\A.")
    value = escape(value, _UNSAFE_IN_VALUE).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{value}"]'


class _Movetext:
    """The moves of a game: a row for each round of the main line, and one for each variation."""

    def __init__(self, record: Record, style: MoveStyle) -> None:
        self._game, self._root, self._style = record.game, record.root, style

    def rows(self) -> Iterator[str]:
        if notes := _notes(self._root, _UNSAFE_ON_MAIN_LINE):
            yield " ".join(notes)
        words: list[str] = []
        for ply, node in enumerate(self._root.continuation()):
            position, alternatives = self._game.positions[ply], node.alternatives
            if node.preface:
                yield " ".join([*words, _comment(node.preface, _UNSAFE_ON_MAIN_LINE, PREFACE)])
                words = []
            words += self._move(node, position, ply, numbered=not words)
            words += _notes(node, _UNSAFE_ON_MAIN_LINE)
            if position.turn is Side.BLACK or node.comment or alternatives or not node.children:
                yield " ".join(words)
                words = []
            for other in alternatives:
                yield "  " + "".join(self._variation(other, position, ply)).lstrip()

    def _variation(self, first: Node, position: Position, ply: int) -> Iterator[str]:
        """A variation and all that lie inside it, with no recursion however deep they go."""
        waiting: list[_PendingMove | str] = [")", _PendingMove(first, position, ply, opens=True)]
        while waiting:
            step = waiting.pop()
            if isinstance(step, str):
                yield step
                continue
            node, position, ply, opens, resumes = step
            label = "" if opens else PREFACE
            words = [_comment(node.preface, _UNSAFE_IN_VARIATION, label)] if node.preface else []
            words += self._move(node, position, ply, numbered=opens or resumes)
            words += _notes(node, _UNSAFE_IN_VARIATION)
            yield (" (" if opens else " ") + " ".join(words)
            alternatives = node.alternatives
            if node.move and node.children:
                after = position.after(node.move)
                waiting.append(
                    _PendingMove(node.children[0], after, ply + 1, resumes=bool(alternatives))
                )
            for other in reversed(alternatives):
                waiting += [")", _PendingMove(other, position, ply, opens=True)]

    def _move(self, node: Node, position: Position, ply: int, numbered: bool) -> list[str]:
        """The move, after its number if it is Red's or is `numbered`."""
        assert node.move
        notation, traditional, dotted = self._style
        text = write_listed_move(position, node.move, notation, traditional)
        if notation == Notation.ICCS and not position.rules.is_jieqi:
            text = f"{text[:2]}-{text[2:]}".upper()  # Xiangqi programs expect it as H2-E2
        elif dotted:
            text = re.sub("=(?=[1-9])", ".", text)
        if position.turn is Side.RED:
            return [f"{self._game.move_number(ply)}.", text]
        return [f"{self._game.move_number(ply)}...", text] if numbered else [text]


def _notes(node: Node, unsafe: str) -> list[str]:
    marks = [f"${mark}" for mark in node.marks]
    return [*marks, _comment(node.comment, unsafe)] if node.comment else marks


def _comment(text: str, unsafe: str, label: str = "") -> str:
    return "{" + label + _without_lone_brackets(escape(text, unsafe)) + "}"


def _without_lone_brackets(text: str) -> str:
    """Write each round bracket that has no partner, as in `:)`, as a character reference."""
    pieces = re.split("([()])", text)
    unclosed: list[int] = []
    for index, piece in enumerate(pieces):
        if piece == "(":
            unclosed.append(index)
        elif piece == ")" and unclosed:
            unclosed.pop()
        elif piece == ")":
            pieces[index] = "&#41;"
    for index in unclosed:
        pieces[index] = "&#40;"
    return "".join(pieces)
