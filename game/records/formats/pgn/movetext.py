"""Reads PGN's movetext, which is all of a game that follows its tags, into a tree.

    {A comment.} 1. C2=5! (1. P7+1 $10 {A variation.}) 1... H8+7 2. H2+3

Each move of Red's has its number, and one of Black's may have it, with three dots. A mark or a
comment belongs to the move before it, and a variation replaces the move before it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.records import limits
from game.records.formats.raw_tree import RawTree
from game.records.formats.tags import PREFACE, unescape
from game.records.notation.habits import habit
from game.records.notation.lines import mover_at
from game.records.notation.moves import fold, looks_like_a_move
from game.records.notation.revealed import without_ending
from game.records.trees.marks import with_mark
from game.records.trees.node import Node
from game.rules import Game, Side

COMMENT = r"\{[^{}]*+\}"
_NUMBER = r"[0-9]{1,6}\.(?:\.\.)?(?!\d)"  # 12. or 12... but not 12.3, which is a move in WXF
_NUMBERED_MARK = r"\$[0-9]{1,9}"

_PIECE = re.compile(rf"(?P<comment>{COMMENT})|(?P<open>\()|(?P<close>\))|(?P<word>[^\s(){{]++)")
# A word is a number, a move or a mark, or several with no space between them, as in `1.Che2+!`.
_WORD = re.compile(
    rf"(?P<number>{_NUMBER})?"
    r"(?:(?P<move>[^!?$]{1,12}?)[+#]?)?"  # a sign of check or mate says nothing new
    rf"(?P<mark>[!?]{{1,2}}|{_NUMBERED_MARK})?"
)
# These tokens lead up to a move, and each may be followed only by certain others.
_MAY_FOLLOW = {"open": ("preface", "number"), "preface": ("number", "move"), "number": ("move",)}

_BEGINNING = re.compile(rf"(?:\s|{_NUMBERED_MARK})*+(?:{_NUMBER}|\Z)")
# What has a meaning on a score sheet: a row that begins with move 1 again is another game, unless
# it opens a variation, and a wide blank after a number is a move that is missing.
_SHEET_LAYOUT = re.compile(r"\n(?<!\(\n)[^\S\n]*+1\.(?!\.\.)|\.(?:\s{4}|\s{0,3}\t)")


class IrregularPgnError(Exception):
    """The game looks like PGN, but cannot be read without guessing what its writer meant."""


class _Token(NamedTuple):
    kind: str  # a group's name in `_PIECE` or `_WORD`, or "preface"
    text: str


def is_well_formed(movetext: str, is_jieqi: bool) -> bool:
    """Whether every word is one of PGN's. This is quick, since it plays no move."""
    bare = re.sub(COMMENT, " ", movetext)
    beginning = _BEGINNING.match(bare)
    if not beginning or _SHEET_LAYOUT.search(bare, max(0, beginning.end() - 1)):
        return False
    return all(_tokens_of_word(word, is_jieqi) for word in _words(bare))


def parse(movetext: str, start: Game) -> RawTree[str]:
    """The tree of a well-formed movetext. Raises IrregularPgnError, or RecordError past a limit."""
    is_jieqi = start.rules.is_jieqi
    limits.check_moves(_count_moves(movetext, is_jieqi))
    tree = RawTree[str]()
    node, ply = tree.root, 0
    outer: list[tuple[Node, int]] = []  # where to go on when each open variation closes
    comments: dict[Node, list[str]] = defaultdict(list)
    movers: set[tuple[str, Side]] = set()
    number = preface = ""  # of the move to come
    for kind, text in _tokens(movetext, is_jieqi):
        match kind:
            case "number":
                number = text
            case "preface":
                preface = text
            case "move":
                movers.add((text, _checked_mover(number, start, ply)))
                node, ply = tree.add(node, text), ply + 1
                node.preface, number, preface = preface, "", ""
            case "mark":
                node.marks = with_mark(node.marks, text)
            case "comment":
                comments[node].append(text)
            case "open" if node.parent:
                outer.append((node, ply))
                limits.check_nesting(len(outer))
                node, ply = node.parent, ply - 1
            case "close" if outer:
                node, ply = outer.pop()
            case _:
                raise IrregularPgnError("a bracket is out of place")
    if outer or number or preface:
        raise IrregularPgnError("the moves break off")
    for node, texts in comments.items():
        node.comment = "\n".join(filter(None, texts))
    _check_habit(tree.main_line(), movers, _bare if is_jieqi else fold)
    return tree


def _tokens(movetext: str, is_jieqi: bool) -> Iterator[_Token]:
    """Each token in turn. A comment that belongs to the move after it is a preface."""
    previous = ""
    for piece in _PIECE.finditer(movetext):
        kind, text = piece.lastgroup or "", piece[0]
        if kind == "comment":
            text = text[1:-1].strip()
            kind = "preface" if previous == "open" or text.startswith(PREFACE) else kind
            text = unescape(text.removeprefix(PREFACE))
        for token in _tokens_of_word(text, is_jieqi) if kind == "word" else [_Token(kind, text)]:
            if previous in _MAY_FOLLOW and token.kind not in _MAY_FOLLOW[previous]:
                raise IrregularPgnError(f"no move follows the {previous}")
            previous = token.kind
            yield token


@lru_cache(maxsize=8192)  # the same few words are written in every game
def _tokens_of_word(word: str, is_jieqi: bool) -> tuple[_Token, ...]:
    """The tokens that a word is made of, or none if it is no word of PGN's."""
    parts = _WORD.fullmatch(word)
    if not parts or (parts["move"] and not looks_like_a_move(parts["move"], is_jieqi)):
        return ()
    return tuple(_Token(kind, text) for kind, text in parts.groupdict().items() if text)


def _words(bare: str) -> list[str]:
    return bare.replace("(", " ").replace(")", " ").split()


def _count_moves(movetext: str, is_jieqi: bool) -> int:
    """Counting is many times quicker than building, so a tree past the limit is refused at once."""
    words = Counter(_words(re.sub(COMMENT, " ", movetext)))
    tokens = ((token, n) for word, n in words.items() for token in _tokens_of_word(word, is_jieqi))
    return sum(n for token, n in tokens if token.kind == "move")


def _checked_mover(number: str, start: Game, ply: int) -> Side:
    """The side that moves after `ply` plies, provided that `number` is right for that move."""
    mover, due = mover_at(start.position.turn, ply), start.move_number(ply)
    if number not in ((f"{due}.",) if mover is Side.RED else (f"{due}...", "")):
        raise IrregularPgnError(f"move {due} is numbered {number!r}")
    return mover


def _bare(text: str) -> str:
    return without_ending(fold(text))


def _check_habit(
    main_line: list[str], movers: set[tuple[str, Side]], plain: Callable[[str], str]
) -> None:
    """Chinese and WXF moves fit both sides, so one written like the other side's is in doubt."""
    found = habit([plain(text) for text in main_line])
    if found and any(found.side_of(plain(text)) is mover.opponent for text, mover in movers):
        raise IrregularPgnError("a move is written like one of the other side's")
