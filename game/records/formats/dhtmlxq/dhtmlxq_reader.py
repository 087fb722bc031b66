"""Reads DhtmlXQ, whose fields look like `[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]`."""

import re
from collections import defaultdict, deque
from functools import partial
from typing import NamedTuple

from game.language import Phrase
from game.records import limits
from game.records.errors import RecordError
from game.records.formats import comment_marks, piece_list
from game.records.formats.dhtmlxq.web_page import MARKER, Fields, games_in
from game.records.formats.stored_moves import CutShortError, StoredTree
from game.records.formats.tags import score_of, tag_for_label, unescape_html
from game.records.notation.moves import fold
from game.records.record import Entry, Record
from game.records.trees.node import Node
from game.rules import Move, Side
from game.rules.points import POINTS, RANKS, Point, file_of, rank_of

# A square is a column from Red's left, then a row from Black's side.
SQUARES = [f"{file_of(point)}{RANKS - 1 - rank_of(point)}" for point in POINTS]
ABSENT = "99"
# The tags of the fields that are not also labels in a move list.
MORE_FIELDS = {
    **{name.lower(): name for name in "Group Table Judge GameType".split()},
    **{
        f"{side}{of}".lower(): side + of
        for side in ("Red", "Black")
        for of in ("Name", "Level", "Time")
    },
    "class": "EventType",
    "type": "Category",
    "record": "Recorder",
    "endtype": "Termination",
    "refer": "Source",
    "other": "Other",
}

_POINTS = dict(zip(SQUARES, POINTS, strict=True))
_USUAL_START = "0919293949596979891777062646668600102030405060708012720323436383"
_LONGEST_MARKER = 60
_MAIN_LINE_START, _BRANCH_START = "[DhtmlXQ_movelist]", "[DhtmlXQ_move_"
_SHORT_RESULTS = {"W": "1-0", "L": "0-1", "D": "1/2-1/2", "未知": "*"}

_PGN_TAG = re.compile(r'^\s{0,9}\[[^\s"]{1,200} "', re.MULTILINE)
_BRANCH = re.compile(r"move_([0-9]{1,7})_([0-9]{1,7})_([0-9]{1,7})")
_COMMENT = re.compile(r"comment(?:([0-9]{1,7})_)?([0-9]{1,7})")
_LINE_BREAK = re.compile(r"\|\||<br\s*/?>", re.IGNORECASE)


class _Branch(NamedTuple):
    """One line of moves, which is the main line or a variation."""

    number: int  # the main line's is 0
    first_ply: int  # from 1: the one of its parent's that it replaces
    digits: str


def recognises(text: str) -> bool:
    """Whether the text holds DhtmlXQ, other than quoted in a PGN's tags or comments."""
    for start in range(0, len(text), limits.CHUNK):
        if marker := MARKER.search(text, start, start + limits.CHUNK + _LONGEST_MARKER):
            return not _PGN_TAG.search(text, 0, min(marker.start(), limits.CHUNK))
    return False


def entries(text: str) -> list[Entry]:
    """The games of a file or a saved web page."""
    # Finding the fields of a game far past the limit would take seconds; counting them does not.
    if text.count(_BRANCH_START) > limits.MAX_MOVES:
        limits.check_moves(max(part.count(_BRANCH_START) for part in text.split(_MAIN_LINE_START)))
    found = enumerate(games_in(text), start=1)
    return [Entry(number, _tags(fields), partial(_read, fields)) for number, fields in found]


def tag_in(field: str) -> str | None:
    """The name of the PGN tag that a field holds, or None if it holds none."""
    name = MORE_FIELDS.get(field) or tag_for_label(field)
    return None if name in ("FEN", "Format") else name


def _tags(fields: Fields) -> dict[str, str]:
    tags = {
        name: _plain(value)
        for field, value in fields.items()
        if value and not field.startswith(("move", "comment")) and (name := tag_in(field))
    }
    if result := tags.get("Result"):
        tags["Result"] = score_of(result) or _SHORT_RESULTS.get(result.upper(), result)
    return tags


def _read(fields: Fields) -> Record:
    if None in fields.values() or not fields.keys() & {"movelist", "binit", "fen"}:
        raise CutShortError
    filled = {name: value for name, value in fields.items() if value}
    _check_size(filled)
    tree = StoredTree(digits_of)
    places = _add_branches(tree, filled)
    if not tree.root.children and filled.get("length", "").strip("0"):
        raise RecordError(Phrase("the page was saved without the game's moves"))
    for name, value in filled.items():
        if found := _COMMENT.fullmatch(name):
            # One on a move that is not there is kept ahead of the game.
            node = places.get((int(found[1] or 0), int(found[2])), tree.root)
            node.comment = "\n".join(filter(None, (node.comment, _plain(value))))
    comment_marks.extract_marks(tree.root)
    if fen := _plain(filled.get("fen", "")):
        return tree.record_from_fen(_tags(fields), fen)
    position = piece_list.position_from_points(_points(_digits(filled.get("binit", ""))), Side.RED)
    return tree.record_from(_tags(fields), position)


def _check_size(fields: dict[str, str]) -> None:
    lines = [value for name, value in fields.items() if name.startswith("move")]
    limits.check_game_text(sum(map(len, fields.values())) - sum(map(len, lines)))
    limits.check_moves(sum(-(-len(line) // 4) for line in lines))


def _add_branches(tree: StoredTree, fields: dict[str, str]) -> dict[tuple[int, int], Node]:
    """Add every branch, each after the one that it leaves. Gives the nodes by branch and ply."""
    leaving: dict[int, list[_Branch]] = defaultdict(list)
    for name, value in fields.items():
        if found := _BRANCH.fullmatch(name):
            leaving[int(found[1])].append(_Branch(int(found[3]), int(found[2]), value))
    places = {(0, 0): tree.root}
    lost = 0
    waiting = deque([(tree.root, _Branch(0, 1, fields.get("movelist", "")))])
    while waiting:
        node, branch = waiting.popleft()
        digits = _digits(branch.digits)
        for ply, at in enumerate(range(0, len(digits), 4), start=branch.first_ply):
            text = digits[at : at + 4]
            node = tree.add(node, move_of(text) or text)
            places.setdefault((branch.number, ply), node)
        for child in sorted(leaving.pop(branch.number, ())):
            if fork := _fork(tree, places, branch.number, child.first_ply):
                waiting.append((fork, child))
            else:
                lost += 1
    lost += sum(map(len, leaving.values()))
    if lost:
        tree.gaps.append(Phrase("variations left out for replacing no move: {count}", count=lost))
    return places


def _fork(
    tree: StoredTree, places: dict[tuple[int, int], Node], branch: int, ply: int
) -> Node | None:
    """The node that an alternative to this ply follows."""
    if replaced := places.get((branch, ply)):
        return replaced.parent
    last = places.get((branch, ply - 1))
    if branch or not last:
        return last
    # Moves tried after the game's end are no part of it, so they follow a twin of its last move.
    return tree.add(last.parent, tree.written[last]) if last.parent else None


def _points(digits: str) -> list[Point | None]:
    squares = re.findall("..?", digits or _USUAL_START)
    if len(squares) != 32 or any(each != ABSENT and each not in _POINTS for each in squares):
        raise RecordError(Phrase("'{text}' cannot be read as a position", text=digits))
    return [_POINTS.get(square) for square in squares]


def move_of(digits: str) -> Move | None:
    """The move that four digits name, or None if they name no two points."""
    origin, target = _POINTS.get(digits[:2]), _POINTS.get(digits[2:])
    return None if origin is None or target is None else Move(origin, target)


def digits_of(move: Move) -> str:
    """The four digits that name a move."""
    return SQUARES[move.origin] + SQUARES[move.target]


def _digits(value: str) -> str:
    return "".join(fold(_plain(value)).split())


def _plain(value: str) -> str:
    return unescape_html(_LINE_BREAK.sub("\n", value)).strip()
