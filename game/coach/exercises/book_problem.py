"""A problem from a book: a set position, what it asks for, and the author's line and comments."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from game.coach.exercises.puzzle_set import Line, mating_task, problem_id
from game.language import Phrase, numeral
from game.records import Record
from game.records.trees.drawings import comment_words
from game.records.trees.node import Node
from game.rules import Game, Move, Position, Reason, Side
from game.rules.moves import in_check

SHORT_MATE = 4  # moves: up to here every way to mate is looked at, and beyond it every check

_WINNERS = {"1-0": Side.RED, "0-1": Side.BLACK}
_DRAWN = "1/2-1/2"


class BookGoal(Enum):
    """What a problem asks for, as far as its line and its result show."""

    MATE = auto()  # the line ends in checkmate
    STALEMATE = auto()
    WIN = auto()  # the book gives a win, and its line stops before any mate
    DRAW = auto()
    BEST_PLAY = auto()  # the line stops, and the book does not say how it would end
    UNANSWERED = auto()  # the book gives no moves


class AuthorsComment(NamedTuple):
    """A comment's plain text, and the move that it follows, if it is not ahead of them all."""

    text: str
    before: Position | None = None  # in which the move is played
    move: Move | None = None
    number: int = 0  # the move's, as on a score sheet
    is_in_variation: bool = False


@dataclass(frozen=True)
class BookProblem:
    """A record as a problem. Only `title`, `start` and `task` may be shown before it is solved.

    The solver has the side that wins. If the loser moves first, that move is the `lead`, and
    `start` is the position after it.
    """

    id: str
    title: str  # empty if the book gives none
    start: Position  # with the solver to move
    lead: Move | None
    line: Line  # the author's, from `start`
    goal: BookGoal
    comments: tuple[AuthorsComment, ...]  # the main line's, and then the variations'
    record: Record = field(compare=False, repr=False)

    @classmethod
    def from_record(cls, record: Record) -> "BookProblem":
        """It walks the whole tree, so make it where the record is read: not in a frame."""
        game = record.game
        winner, goal = _winner_and_goal(record)
        has_lead = winner is game.positions[0].turn.opponent and len(game.moves) > 1
        if not has_lead and winner is game.positions[0].turn.opponent and game.moves:
            goal = BookGoal.BEST_PLAY  # the winner has no move to find
        return cls(
            id=problem_id(game.start_fen),
            title=record.tags.get("Title", "").strip(),
            start=game.positions[has_lead],
            lead=game.moves[0] if has_lead else None,
            line=tuple(game.moves[has_lead:]),
            goal=goal,
            comments=tuple(sorted(_comments(record), key=lambda it: it.is_in_variation)),
            record=record,
        )

    @property
    def side(self) -> Side:
        """The solver's."""
        return self.start.turn

    @property
    def length(self) -> int:
        """How many moves the solver makes in the author's line."""
        return (len(self.line) + 1) // 2

    @property
    def ends_in_mate(self) -> bool:
        """Whether the author's line leaves the defender with no move."""
        return self.goal in (BookGoal.MATE, BookGoal.STALEMATE)

    @cached_property
    def by_checks(self) -> bool:
        """Whether it is a long mate by continuous check, which its task then asks for."""
        return (
            self.goal is BookGoal.MATE
            and self.length > SHORT_MATE
            and only_checks(self.start, self.line)
        )

    @property
    def task(self) -> Phrase:
        if self.by_checks:
            return Phrase("Mate in {count} by continuous check", count=numeral(self.length))
        if self.ends_in_mate:
            return mating_task(self.side, self.length, self.goal is BookGoal.STALEMATE)
        if self.goal is BookGoal.WIN:
            return Phrase("{side} to play and win", side=self.side)
        if self.goal is BookGoal.DRAW:
            return Phrase("{side} to play and draw", side=self.side)
        return Phrase("Find the best play for {side}", side=self.side)

    def game_at_start(self) -> Game:
        """A new game that has reached `start`."""
        return self.record.game.copy(1 if self.lead else 0)


def only_checks(position: Position, line: Line) -> bool:
    """Whether the side that starts `line` gives check with every move of it."""
    for ply, move in enumerate(line):
        position = position.after(move)
        if not ply % 2 and not in_check(position):
            return False
    return True


def _winner_and_goal(record: Record) -> tuple[Side | None, BookGoal]:
    """What the board shows counts before what the Result tag says."""
    game, result = record.game, record.tags.get("Result", "")
    if not game.moves:
        return None, BookGoal.UNANSWERED
    if outcome := game.outcome():
        if not outcome.winner:
            return None, BookGoal.DRAW
        if outcome.reason is Reason.CHECKMATE:
            return outcome.winner, BookGoal.MATE
        if outcome.reason is Reason.STALEMATE:
            return outcome.winner, BookGoal.STALEMATE
        # A perpetual check or chase, which old books allow and score as a draw.
    if result in _WINNERS:
        return _WINNERS[result], BookGoal.WIN
    return None, BookGoal.DRAW if result == _DRAWN else BookGoal.BEST_PLAY


def _comments(record: Record) -> Iterator[AuthorsComment]:
    root = record.root
    main_line: set[Node] = {root, *root.continuation()}
    for node, game in root.walk_games(record.game.copy(0)):
        words = (comment_words(each).strip() for each in (node.preface, node.comment))
        if not (text := "\n".join(filter(None, words))):
            continue
        if node.move:
            number = game.move_number(len(game.moves) - 1)
            yield AuthorsComment(text, game.positions[-2], node.move, number, node not in main_line)
        else:
            yield AuthorsComment(text)
