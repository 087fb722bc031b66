"""A book's problem, a puzzle and a blunder, each as a worksheet sets it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from game.coach.exercises.book_problem import BookProblem
from game.coach.exercises.past_mistake import PastMistake
from game.coach.exercises.problem import ideas_in, name_ideas
from game.coach.exercises.puzzle_set import Puzzle
from game.language import Phrase, tr
from game.profile.shelf.listed_game import is_set_position, without_number
from game.records import Record, RecordError
from game.records.record import tree_of
from game.records.trees.node import Node
from game.rules import Game, Move, Position


@dataclass(frozen=True)
class SheetProblem:
    """A position with its task, and the answer as a tree of moves and comments."""

    game: Game  # with no moves: it starts at the position, and numbers the answer's moves
    task: Phrase
    answer: Node  # the root
    title: str = ""
    played: Move | None = None  # the mistake that was made here in a game

    @property
    def position(self) -> Position:
        return self.game.position


# It may raise RecordError, and takes too long for a frame.
ProblemReader: TypeAlias = Callable[[], SheetProblem]


def from_record(record: Record, number: int, book: str = "") -> SheetProblem:
    """A book's problem. If the loser moves first, the diagram shows that move already made.

    Its title has its `number`, and any `book` that is named, so that it can be found again.
    """
    if not is_set_position(record.game):
        raise RecordError(Phrase("this is a whole game, and a problem needs a set position"))
    problem, root = BookProblem.from_record(record), tree_of(record)
    if problem.lead:
        introduction, root = root.comment, root.children[0]
        root.comment = f"{introduction}\n{root.comment}"
    game = Game(problem.game_at_start().fen(), rules=record.game.rules)
    title = without_number(problem.title, number) or tr("Problem {number}", number=number)
    title = title if str(number) in title else f"{title} ({number})"
    return SheetProblem(game, problem.task, root, f"{title} · {book}" if book else title)


def from_puzzle(puzzle: Puzzle) -> SheetProblem:
    """One of our puzzles, with every line that is as good as the main one, and its idea."""
    root = Node()
    for line in (puzzle.moves, *puzzle.alternatives):
        node = root
        for ply, move in enumerate(line):
            node = node.child_by(move) or node.add(move)
            if node.is_alternative and ply % 2 == 0:
                node.preface = tr("Also right:")
    *_, last = root.continuation()
    last.comment = str(name_ideas(puzzle.themes) or "")
    return SheetProblem(Game(puzzle.fen), puzzle.task, root)


def from_blunder(mistake: PastMistake) -> SheetProblem:
    """The position before a blunder. Only the coach's move is known, and the answer says so."""
    root = Node()
    idea = name_ideas(ideas_in(mistake.game.position, [mistake.better]))
    root.add(mistake.better).comment = f"{idea or ''}\n{tr('Other moves may be as good.')}"
    return SheetProblem(mistake.game, Phrase("Find a better move"), root, played=mistake.played)
