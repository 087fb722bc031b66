"""Chapters and stages, read from game/data/campaign. docs/developers/formats.md gives the format.

The menu reads all this before its first frame, so a stage only names its lessons and puzzles, and
its position stays text until it is played.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from game.bot.characters import Character, Mood, characters
from game.language import Phrase
from game.records.formats.toml_board import read_piece
from game.rules import Piece
from game.system.paths import DATA, read_toml

STARS_A_STAGE = 3

_STAGE_KEYS = {"id", "title", "story", "at", "emblem"}
_STUDY_KEYS = {"lessons", "puzzles", "endings"}
_FIGHT_KEYS = {"opponent", "pieces", "goal", "moves", "feats", "tip"}
_FIGHT_OPTIONS = {"guided", "win_or_lose", "stratagem"}


class Objective(StrEnum):
    """What a fight is for, and so its first star."""

    WIN = "win"  # the game
    MATE = "mate"  # the same, where it takes only a few moves
    RAID = "raid"  # capture so many pieces
    CROSS = "cross"  # have so many soldiers over the river
    STORM = "storm"  # have a soldier in the enemy's palace
    TAKE = "take"  # capture such a piece, for less than it is worth
    HOLD = "hold"  # be unbeaten when the moves are up


class Feat(StrEnum):
    """What a fight's second or third star is for. Winning sooner never costs one."""

    UNAIDED = "unaided"
    WITHIN = "within"  # so many moves
    NO_LOSS = "no-loss"  # of any piece
    KEEP = "keep"  # lose no such piece
    CAPTURE = "capture"  # such a piece, unless the fight is won first
    CHECKS = "checks"  # give check on every move
    CROSS_BY = "cross-by"  # have a soldier over the river by this move


class StageRequirement(NamedTuple):
    """An objective or a feat, with the number or the piece that it speaks of."""

    kind: Objective | Feat
    number: int = 0
    piece: Piece | None = None


@dataclass(frozen=True)
class Study:
    """Any lessons, and then any puzzles or else a drill of each of some endgames, by their ids."""

    lessons: tuple[str, ...]
    puzzles: tuple[str, ...]
    endgames: tuple[str, ...]

    @property
    def has_problems(self) -> bool:
        return bool(self.puzzles or self.endgames)


@dataclass(frozen=True)
class Fight:
    """A game against the bot: a skirmish from `pieces`, or without them a whole battle."""

    opponent: Character
    pieces: str
    goal: StageRequirement
    moves: int  # that the player has for the goal; 0 for no limit
    feats: tuple[StageRequirement, StageRequirement]
    tip: Phrase | None  # for a player who has failed
    guided: bool  # the tip is on show from the start
    win_or_lose: bool  # the path goes on whatever the result
    stratagem: str  # the id of the card that a boss holds


@dataclass(frozen=True, eq=False)
class CampaignStage:
    """One stop on the map: something to study, or a fight."""

    id: str
    title: Phrase
    story: Phrase
    at: tuple[int, int]  # on the map, in hundredths of its width and of its height
    emblem: Piece | None  # None for a battle, which shows the opponent's face
    task: Study | Fight

    @property
    def is_battle(self) -> bool:
        return isinstance(self.task, Fight) and not self.task.pieces


class Speech(NamedTuple):
    """One line of a scene."""

    face: str
    mood: Mood
    words: Phrase


@dataclass(frozen=True, eq=False)
class CampaignChapter:
    """One page of the map: a landscape, and the stages on its road."""

    number: int  # counted from 1
    title: Phrase
    landscape: str
    stages: tuple[CampaignStage, ...]  # the last is a battle against its boss
    opening: tuple[Speech, ...]
    closing: tuple[Speech, ...]


class ToStage(NamedTuple):
    """The place that begins a stage at once. Leaving the stage leads to its map."""

    stage: CampaignStage


class ToBriefing(NamedTuple):
    """What is due of a stage's briefing, and then its skirmish."""

    stage: CampaignStage


class ToStudyStage(NamedTuple):
    """The screen of a stage of lessons, above whatever is open now."""

    stage: CampaignStage


@cache
def chapters() -> tuple[CampaignChapter, ...]:
    paths = sorted(DATA.glob("campaign/[0-9]*.toml"))
    return tuple(read_chapter(n, read_toml(path)) for n, path in enumerate(paths, 1))


@cache
def stages() -> tuple[CampaignStage, ...]:
    return tuple(stage for chapter in chapters() for stage in chapter.stages)


def stage_named(stage_id: str) -> CampaignStage | None:
    return next((stage for stage in stages() if stage.id == stage_id), None)


def chapter_of(stage: CampaignStage) -> CampaignChapter:
    return next(chapter for chapter in chapters() if stage in chapter.stages)


def read_chapter(number: int, table: Mapping[str, Any]) -> CampaignChapter:
    """The chapter in a file's table. Raises ValueError that names the stage at fault."""
    found = []
    for entry in table["stage"]:
        try:
            found.append(_stage(entry))
        except KeyError as error:
            raise ValueError(f"stage {entry.get('id')}: {error.args[0]} is missing") from error
        except ValueError as error:
            raise ValueError(f"stage {entry.get('id')}: {error}") from error
    scenes = (tuple(map(_speech, table.get(key, ()))) for key in ("opening", "closing"))
    return CampaignChapter(
        number, Phrase(table["title"]), table["landscape"], tuple(found), *scenes
    )


def _speech(line: list[str]) -> Speech:
    face, mood, words = line
    return Speech(face, Mood(mood), Phrase(words))


def _stage(table: Mapping[str, Any]) -> CampaignStage:
    is_study = "opponent" not in table
    known = _STUDY_KEYS if is_study else _FIGHT_KEYS | _FIGHT_OPTIONS
    if unknown := table.keys() - _STAGE_KEYS - known:
        raise ValueError(f"{min(unknown)} is not a field of such a stage")
    task = _study(table) if is_study else _fight(table)
    emblem = read_piece(table["emblem"]) if is_study or "pieces" in table else None
    across, down = table["at"]
    title, story = Phrase(table["title"]), Phrase(table["story"])
    return CampaignStage(table["id"], title, story, (across, down), emblem, task)


def _study(table: Mapping[str, Any]) -> Study:
    study = Study(*(tuple(table.get(key, "").split()) for key in ("lessons", "puzzles", "endings")))
    if study.puzzles and study.endgames:
        raise ValueError("it has both puzzles and endings")
    if not (study.lessons or study.puzzles):
        raise ValueError("it has no opponent, lessons or puzzles")
    return study


def _fight(table: Mapping[str, Any]) -> Fight:
    opponent = next((each for each in characters() if each.id == table["opponent"]), None)
    if not opponent:
        raise ValueError(f"{table['opponent']!r} is not a character")
    second, third = (_requirement(Feat, text) for text in table["feats"])
    return Fight(
        opponent=opponent,
        pieces=table.get("pieces", ""),
        goal=_requirement(Objective, table.get("goal", Objective.WIN)),
        moves=table["moves"] if "pieces" in table else 0,
        feats=(second, third),
        tip=Phrase(table["tip"]) if "tip" in table else None,
        guided=table.get("guided", False),
        win_or_lose=table.get("win_or_lose", False),
        stratagem=table.get("stratagem", ""),
    )


def _requirement(kinds: type[Objective | Feat], text: str) -> StageRequirement:
    """Read words such as `unaided`, `within 5` or `keep R`."""
    name, _, detail = text.partition(" ")
    if detail.isdigit():
        return StageRequirement(kinds(name), number=int(detail))
    return StageRequirement(kinds(name), piece=read_piece(detail) if detail else None)
