"""Writes a game as DhtmlXQ."""

import html
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain

from game.records.formats.comment_marks import comment_with_marks
from game.records.formats.dhtmlxq import dhtmlxq_reader
from game.records.formats.dhtmlxq.web_page import games_in
from game.records.formats.piece_list import listed_points
from game.records.formats.rule_changes import require_standard_rules
from game.records.formats.tags import score_of
from game.records.record import Record
from game.records.trees.node import Node, moves_of
from game.rules import START_FEN

FIELDS = {
    "Title": "title",
    "Event": "event",
    "Date": "date",
    "Site": "place",
    "Round": "round",
    "Red": "red",
    "RedTeam": "redteam",
    "RedElo": "redrating",
    "Black": "black",
    "BlackTeam": "blackteam",
    "BlackElo": "blackrating",
    "Result": "result",
    "Opening": "open",
    "Variation": "variation",
    "ECCO": "ecco",
    "Annotator": "remark",
    "Author": "author",
    "TimeControl": "timerule",
    **{tag: field for field, tag in dhtmlxq_reader.MORE_FIELDS.items()},
}
# HTML has no reference for these, and as they stand they could steer a terminal.
UNWRITABLE = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")

_RESULTS = {"1-0": "红胜", "0-1": "黑胜", "1/2-1/2": "和棋", "*": "未知"}
# Some viewers show a character reference as it stands, so only what would be taken for markup
# becomes one: `||` breaks a line, a forum obeys `[b]` and `[/url]`, and a page `<b>` and `&lt`.
_MARKUP = (
    r"\|(?=[|\n])|(?<=[|\n])\||[\r\u2028\u2029]|\[(?=\s*[/*A-Za-z])"
    r"|<(?=[/!?A-Za-z])|&(?:#|\w+;?)"
)
_MARKUP_IN_COMMENT = re.compile(_MARKUP)
_MARKUP_IN_TAG = re.compile(f"{_MARKUP}|<")  # viewers cut a tag's text at any <
_REWRITTEN_FIELD = re.compile(r"move|comment|binit|fen|length|firstnum")


def write_dhtmlxq(record: Record, replaced: str = "") -> str:
    """One game's block. If it replaces an earlier text, the fields that we do not read are kept."""
    require_standard_rules(record.game, "DhtmlXQ")
    fields = dict(_unread_fields(replaced)) | _head(record) | dict(_tree(record.root))
    rows = (f"[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]" for name, value in fields.items())
    return "\n".join(["[DhtmlXQ]", *rows, "[/DhtmlXQ]\n"])


def _unread_fields(text: str) -> Iterator[tuple[str, str]]:
    for fields in games_in(text):
        for name, value in fields.items():
            if value and not dhtmlxq_reader.tag_in(name) and not _REWRITTEN_FIELD.match(name):
                yield name, value


def _head(record: Record) -> dict[str, str]:
    tags, game = dict(record.tags), record.game
    if result := tags.get("Result"):
        tags["Result"] = _RESULTS.get(score_of(result) or result, result)
    texts = {field: tags[tag] for tag, field in FIELDS.items() if tags.get(tag)}
    fields = {field: _field_value(text, _MARKUP_IN_TAG) for field, text in texts.items()}
    if game.start_fen != START_FEN:
        fields["fen"] = game.start_fen
    points = listed_points(game.positions[0])
    fields["binit"] = "".join(
        dhtmlxq_reader.ABSENT if p is None else dhtmlxq_reader.SQUARES[p] for p in points
    )
    return fields | {"length": str(len(game.moves))}


def _tree(root: Node) -> Iterator[tuple[str, str]]:
    """The fields of moves and comments. Each branch is numbered after the one that it leaves."""
    if remark := comment_with_marks(root):
        yield "comment0", _field_value(remark)
    waiting = deque([("movelist", 0, 1, list(root.continuation()))])
    branches = 0
    while waiting:
        name, number, first_ply, line = waiting.popleft()
        yield name, "".join(map(dhtmlxq_reader.digits_of, moves_of(line)))
        for ply, node in enumerate(line, start=first_ply):
            if remark := comment_with_marks(node):
                yield f"comment{number}_{ply}" if number else f"comment{ply}", _field_value(remark)
            for other in node.alternatives:
                branches += 1
                name = f"move_{number}_{ply}_{branches}"
                waiting.append((name, branches, ply, [other, *other.continuation()]))


def escaped_characters(tags: Iterable[str], comments: Iterable[str]) -> set[str]:
    """The characters of these texts that are written as references."""
    found = chain(
        (each for text in tags for each in _MARKUP_IN_TAG.findall(text)),
        (each for text in comments for each in _MARKUP_IN_COMMENT.findall(text)),
    )
    return {markup[0] for markup in found if _escaped(markup) != markup}


def _field_value(text: str, markup: re.Pattern[str] = _MARKUP_IN_COMMENT) -> str:
    text = UNWRITABLE.sub("?", text.strip())
    return markup.sub(lambda found: _escaped(found[0]), text).replace("\n", "||")


def _escaped(markup: str) -> str:
    is_plain = markup[0] == "&" and markup != "&#" and html.unescape(markup) == markup  # as in R&D
    return markup if is_plain else f"&#{ord(markup[0])};{markup[1:]}"
