"""A draft as bytes: lines of JSON, of which the first is enough to list it.

It is not PGN, which would be slower to write, and which the reader may refuse past its limits.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from game.records import Record
from game.records.formats.rule_changes import rules_in
from game.records.record import record_from_tree
from game.records.saving.origin import Origin
from game.records.trees.node import Node, moves_of
from game.rules import Game, Move, Side
from game.system.files.codec import decode
from game.system.files.versions import JsonFormat
from game.system.tasks import wait_for_frame

_NODES_A_LINE = 400
_END = b'"end"'  # shows up a file that was cut short


@dataclass(frozen=True)
class Heading:
    """All of a draft but its moves."""

    tags: dict[str, str]
    fen: str
    place: list[int]  # which child to take at each step from the root
    bottom: Side
    origin: Origin | None
    edited: str  # as 2026.12.24 18:30:00, which sorts by time


_HEADING_FORMAT = JsonFormat("draft", Heading, version=1)


class Draft(NamedTuple):
    """A study to be written. `root` may be a tree editor's own, edited while the writer reads it.

    That is safe, since a tree editor replaces a list of children and never changes one: whatever is
    read is a legal tree, and each edit asks for another write.
    """

    heading: Heading
    root: Node


def write_draft(draft: Draft) -> bytes:
    lines = [json.dumps(_HEADING_FORMAT.write(draft.heading)).encode()]
    rows = _rows(draft.root)
    while some := list(islice(rows, _NODES_A_LINE)):
        lines.append(json.dumps(some, separators=(",", ":")).encode())
        wait_for_frame()
    return b"\n".join([*lines, _END, b""])


def read_heading(data: bytes) -> Heading:
    """The heading of a draft's file. Raises ValueError, or RecursionError for endless nesting."""
    return _HEADING_FORMAT.read(json.loads(data.partition(b"\n")[0]))


def read_draft(data: bytes) -> tuple[Heading, Record]:
    """A whole draft. It plays every move to find any damage, and raises as `read_heading` does."""
    heading, lines = read_heading(data), data.splitlines()[1:]
    if lines[-1:] != [_END]:
        raise ValueError("the file is cut short")
    nodes: list[Node] = []
    for line in lines[:-1]:
        for row in decode(json.loads(line), list):
            nodes.append(_node(decode(row, list), nodes))
    if not nodes:
        raise ValueError("there is no game")
    rules = rules_in(heading.tags)
    for _ in nodes[0].walk_games(Game(heading.fen, rules=rules)):
        pass
    main_line = Game(heading.fen, moves_of(nodes[0].continuation()), rules)
    return heading, record_from_tree(dict(heading.tags), main_line, nodes[0])


def _rows(root: Node) -> Iterator[tuple[object, ...]]:
    numbers: dict[Node | None, int] = {}
    for number, node in enumerate(root.walk()):
        numbers[node] = number
        move = node.move and node.move.iccs()
        yield numbers.get(node.parent), move, node.comment, node.marks, node.preface


def _node(row: list[object], earlier: list[Node]) -> Node:
    parent, move, comment, marks, preface = row
    node = Node()
    if earlier:
        if (number := decode(parent, int)) >= len(earlier):
            raise ValueError("a move follows nothing")
        node = earlier[number].add(Move.from_iccs(decode(move, str)))
    node.comment, node.preface = decode(comment, str), decode(preface, str)
    node.marks = tuple(decode(marks, list[int]))
    return node
