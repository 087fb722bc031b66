"""The reference: the pieces, a glossary, history and questions, from game/data/reference.toml."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from game.coach.lesson_board import read_game, read_moves, read_points
from game.language import Phrase
from game.rules import Move, Position
from game.rules.moves import moves_from
from game.rules.points import Point

FILE = Path(__file__).parents[1] / "data" / "reference.toml"


@dataclass(frozen=True)
class Entry:
    title: Phrase
    text: Phrase
    position: Position | None
    points: list[Point]
    arrows: list[Move]


@dataclass(frozen=True)
class Section:
    title: Phrase
    entries: list[Entry]


@cache
def sections() -> list[Section]:
    return [
        Section(Phrase(section["title"]), [_entry(entry) for entry in section["entry"]])
        for section in tomllib.loads(FILE.read_text("utf-8"))["section"]
    ]


def texts() -> Iterator[str]:
    """Every English string in the data, for translation."""
    for section in sections():
        yield section.title.template
        for entry in section.entries:
            yield from (entry.title.template, entry.text.template)


def _entry(table: Mapping[str, Any]) -> Entry:
    position = read_game(table).position if table.keys() & {"pieces", "played"} else None
    arrows = read_moves(table.get("arrows", ""))
    if position:
        for origin in read_points(table.get("moves_of", "")):
            arrows += moves_from(position, origin)
    points = read_points(table.get("points", ""))
    return Entry(Phrase(table["title"]), Phrase(table["text"]), position, points, arrows)
