"""Chapters, lessons and steps, read from game/data/lessons.

docs/developers/formats.md gives the format. In Chinese, a text names each piece as its side in the
diagram writes it: 帅仕相兵 for Red, 将士象卒 for Black.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from game.language import Phrase
from game.records.formats.toml_board import (
    BOARD_KEYS,
    read_game,
    read_moves,
    read_piece,
    read_points,
)
from game.rules import Game, Move, Piece
from game.rules.points import Point, point_named
from game.system.paths import DATA, read_toml

_TEXT_KEYS = {"title", "text", "wrong", "answers", "done"}
_STEP_KEYS = BOARD_KEYS | _TEXT_KEYS | {"goal", "piece", "stars", "lines", "within", "edge", "tray"}


class Goal(StrEnum):
    """What the learner must do in a step."""

    STARS = "stars"  # visit every star while the other side stands still
    PLAY = "play"  # make the moves that the text describes
    BEST = "best"  # find the strongest moves
    SAFE = "safe"  # make any move that loses nothing
    CHECK = "check"  # give any check that loses nothing
    WIN = "win"  # leave the other side without a move, within so many moves


class FileLabels(StrEnum):
    """How a step that teaches a notation needs the files to be labelled."""

    NUMBERS = "numbers"
    LETTERS = "letters"


@dataclass(frozen=True)
class Step:
    """One position of a lesson, with its task and what is said of the moves tried."""

    goal: Goal
    title: Phrase | None
    text: Phrase
    start: Game
    stars: frozenset[Point]
    piece: Piece  # that the text speaks of, and that collects any stars
    points: list[Point]
    arrows: list[Move]
    lines: list[list[Move]]
    within: int
    wrong: Phrase | None
    answers: dict[Move, Phrase]
    done: Phrase | None
    edge: FileLabels | None
    has_tray: bool  # of what Jieqi's face-down pieces may be


@dataclass(frozen=True)
class Lesson:
    """A few steps on one subject. `piece` is its emblem in the list."""

    id: str
    title: Phrase
    piece: Piece
    steps: list[Step]


@dataclass(frozen=True)
class Chapter:
    title: Phrase
    lessons: list[Lesson]


@cache
def chapters() -> list[Chapter]:
    return [read_chapter(read_toml(path)) for path in sorted(DATA.glob("lessons/*.toml"))]


@cache
def jieqi_chapter() -> Chapter:
    """The lessons on Jieqi. They are no part of the course, so none is ever its next."""
    return read_chapter(read_toml(DATA / "jieqi_lessons.toml"))


@cache
def primer() -> Lesson:
    """The lesson for players of Western chess. It is in no chapter, so it is never the next."""
    return read_lesson(read_toml(DATA / "western_chess.toml"))


def read_chapter(table: Mapping[str, Any]) -> Chapter:
    """The chapter in a file's table. Raises ValueError that names the lesson and step at fault."""
    return Chapter(Phrase(table["title"]), [read_lesson(lesson) for lesson in table["lesson"]])


def read_lesson(table: Mapping[str, Any]) -> Lesson:
    steps = []
    for number, step in enumerate(table["step"], 1):
        try:
            steps.append(_step(step, table["piece"]))
        except ValueError as error:
            raise ValueError(f"lesson {table['id']}, step {number}: {error}") from error
    emblem = _piece(table["piece"], steps[0].start)
    return Lesson(table["id"], Phrase(table["title"]), emblem, steps)


def _piece(text: str, game: Game) -> Piece:
    """The piece that a FEN letter names, or that stands on a point, as a face-down one must."""
    standing = game.position.board[point_named(text)] if len(text) == 2 else None
    return standing or read_piece(text)


def _step(table: Mapping[str, Any], emblem: str) -> Step:
    if unknown := table.keys() - _STEP_KEYS:
        raise ValueError(f"{min(unknown)} is not a field of a step")
    needs = {Goal.STARS: ["stars"], Goal.PLAY: ["lines", "wrong"], Goal.BEST: ["lines", "wrong"]}
    for key in ["goal", "text", *needs.get(table.get("goal", ""), [])]:
        if not table.get(key):
            raise ValueError(f"{key} is missing")
    start = read_game(table)
    step = Step(
        goal=Goal(table["goal"]),
        title=Phrase(table["title"]) if "title" in table else None,
        text=Phrase(table["text"]),
        start=start,
        stars=frozenset(read_points(table.get("stars", ""))),
        piece=_piece(table.get("piece", emblem), start),
        points=read_points(table.get("points", "")),
        arrows=read_moves(table.get("arrows", "")),
        lines=[read_moves(line) for line in table.get("lines", [])],
        within=table.get("within", 1),
        wrong=Phrase(table["wrong"]) if "wrong" in table else None,
        answers={
            move: Phrase(answer)
            for moves, answer in table.get("answers", {}).items()
            for move in read_moves(moves)
        },
        done=Phrase(table["done"]) if "done" in table else None,
        edge=FileLabels(table["edge"]) if "edge" in table else None,
        has_tray=table.get("tray", False),
    )
    for line in step.lines:
        Game(start.fen(), line, start.rules)  # raises if a move is illegal
    return step
