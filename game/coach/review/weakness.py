"""What a side's faults have in common, as something to study."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple, TypeAlias

from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.themes import BasicTheme, Theme
from game.coach.review.analysis import Review
from game.coach.review.comments import Comment
from game.language import Phrase
from game.rules import Game, Side
from game.tablebases.lookup import verdict

OPENING_PLIES = 16
SLIP = 0.02  # a loss that earns no grade, though enough of them lose a game


class BasicSkill(Enum):
    """Something to study that is broader than a puzzle's theme.

    The values are the ids of the lessons that teach them. Endings have drills instead.
    """

    THREATS = "threats"
    VALUES = "values"
    DOUBLE_ATTACK = "double-attack"
    CHECKMATE = "checkmate"
    HOME_GUARD = "home-guard"
    ACTIVE_PIECES = "open-files"
    OPENING = "screen-horses"
    ENDINGS = "endings"

    @property
    def lesson_title(self) -> Phrase:
        return _LESSON_TITLES[self]


_LESSON_TITLES = {
    BasicSkill.THREATS: Phrase("Spot the threat"),
    BasicSkill.VALUES: Phrase("What pieces are worth"),
    BasicSkill.DOUBLE_ATTACK: Phrase("Two attacks at once"),
    BasicSkill.CHECKMATE: Phrase("Checkmate"),
    BasicSkill.HOME_GUARD: Phrase("The home guard"),
    BasicSkill.ACTIVE_PIECES: Phrase("Chariots and open files"),
    BasicSkill.OPENING: Phrase("The screen horses"),
}


Subject: TypeAlias = Theme | BasicSkill


class Weakness(NamedTuple):
    """A subject to study, and the moves that call for it."""

    subject: Subject
    plies: list[int]  # the moves that show it


def to_learn_from(review: Review, side: Side) -> dict[int, float]:
    """The losses by ply: of the side's faults or, if it made none, of its slips."""
    moves = review.moves_of(side).items()
    faults = {ply: move.loss for ply, move in moves if move.grade.is_fault}
    return faults or {ply: move.loss for ply, move in moves if move.loss >= SLIP}


def weaknesses(
    game: Game, losses: dict[int, float], comments: dict[int, Comment]
) -> list[Weakness]:
    """The subjects that the losses call for.

    The costliest first. A move counts for less under each broader subject that it fits.
    """
    costs: dict[Subject, float] = defaultdict(float)
    plies: dict[Subject, list[int]] = defaultdict(list)
    for ply, loss in losses.items():
        for rank, subject in enumerate(dict.fromkeys(_subjects(game, ply, comments[ply]))):
            costs[subject] += loss / 2**rank
            plies[subject].append(ply)
    ranked = sorted(costs, key=costs.__getitem__, reverse=True)
    return [Weakness(subject, plies[subject]) for subject in ranked]


def _subjects(game: Game, ply: int, comment: Comment) -> Iterator[Subject]:
    """The narrowest first. The last is always one of the basics, in case a theme has no puzzles."""
    played, better, _ = comment
    if verdict(game.positions[ply]):
        yield BasicSkill.ENDINGS
    elif played and played.theme is BasicTheme.FREE_PIECE:  # it was left there, and not overlooked
        yield BasicSkill.THREATS
    elif idea := next((each for each in comment.ideas if each.theme or each.mate), None):
        if idea.theme:
            yield idea.theme
        if idea.mate:
            yield BasicSkill.CHECKMATE
        elif idea.theme is TacticKind.FORK:
            yield BasicSkill.DOUBLE_ATTACK
        else:
            yield BasicSkill.VALUES if idea is better else BasicSkill.THREATS
    elif game.moves[ply].origin not in game.positions[ply].attackers():
        yield BasicSkill.HOME_GUARD
    elif ply < OPENING_PLIES and game.has_standard_start():
        yield BasicSkill.OPENING
    else:
        yield BasicSkill.ACTIVE_PIECES
