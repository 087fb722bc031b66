"""The reference: its topics and their articles, from game/data/reference.toml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.language import Phrase
from game.records.formats.toml_board import read_game, read_moves, read_points
from game.rules import Move, Position
from game.rules.moves import moves_from
from game.rules.points import Point
from game.system.paths import DATA, read_toml


@dataclass(frozen=True)
class Article:
    """One entry of the reference, with its diagram if it has one."""

    title: Phrase
    text: Phrase
    position: Position | None
    points: list[Point]
    arrows: list[Move]


@dataclass(frozen=True)
class Topic:
    """One tab of the reference."""

    title: Phrase
    articles: list[Article]


@cache
def topics() -> list[Topic]:
    return [
        Topic(Phrase(topic["title"]), [_article(article) for article in topic["entry"]])
        for topic in read_toml(DATA / "reference.toml")["section"]
    ]


def find_topic(title: Phrase) -> Topic:
    return next(topic for topic in topics() if topic.title == title)


def find_article(title: Phrase) -> tuple[Topic, int]:
    """The topic that has the article of that title, and its place there."""
    return next(
        (topic, index)
        for topic in topics()
        for index, article in enumerate(topic.articles)
        if article.title == title
    )


def _article(table: Mapping[str, Any]) -> Article:
    position = read_game(table).position if table.keys() & {"pieces", "played"} else None
    arrows = read_moves(table.get("arrows", ""))
    if position:
        for origin in read_points(table.get("moves_of", "")):
            arrows += moves_from(position, origin)
    points = read_points(table.get("points", ""))
    return Article(Phrase(table["title"]), Phrase(table["text"]), position, points, arrows)
