"""What a position or a move is worth: by the rules, by the ending tables, or else by an engine."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.bot.search.scores import score_of
from game.coach.adviser import Adviser
from game.coach.tablebase_advice import best_line, likely_move, sure_moves
from game.engine.request import MATE, MATE_BOUND, Limits, Reply, mate_score, nearer
from game.rules import Game, Move, Outcome, Side
from game.system.tasks import Steps

_EXACT_PLIES = 7
DECIDED = 700  # a lead, in hundredths of a soldier, that the other side seldom makes up
LIKELY_WIN = 2_000  # the score of a table's win that is not certain, and so is no mate


class ScoredLine(NamedTuple):
    """A line of play, and its worth to the side that starts it in hundredths of a soldier."""

    score: int
    line: tuple[Move, ...]

    @classmethod
    def from_reply(cls, reply: Reply) -> "ScoredLine":
        line = tuple(reply.line) if reply.line and reply.line[0] == reply.move else (reply.move,)
        return cls(mate_score(reply.mate) if reply.mate else reply.score, line)

    @classmethod
    def from_outcome(cls, outcome: Outcome, mover: Side) -> "ScoredLine":
        """The score of a game that is over, with no line."""
        return cls(0 if not outcome.winner else MATE if outcome.winner is mover else -MATE, ())

    @property
    def is_mated(self) -> bool:
        """Whether the side that starts the line is mated by force."""
        return self.score <= -MATE_BOUND

    @property
    def is_lost(self) -> bool:
        """Whether the side that starts the line is too far behind to expect anything."""
        return self.score <= -DECIDED

    def before(self, move: Move) -> "ScoredLine":
        """The same line from one ply earlier, where the other side plays `move`."""
        return ScoredLine(nearer(-self.score, -1), (move, *self.line))


def exact_line(
    game: Game, only: Collection[Move] = (), plies: int = _EXACT_PLIES
) -> Steps[ScoredLine | None]:
    """The best line, or the best that starts with one of `only`, if the tables make it certain."""
    for move, result in (yield from sure_moves(game, 1, only)).items():
        line = yield from best_line(game, move, plies)
        return ScoredLine(score_of(result, game.position.turn), line)
    return None


def table_line(game: Game, only: Collection[Move] = ()) -> Steps[ScoredLine | None]:
    """The tables' best line, whether it is certain or only likely. None if they have none."""
    if exact := (yield from exact_line(game, only)):
        return exact
    if likely := likely_move(game, only):
        move, winner = likely
        return ScoredLine(LIKELY_WIN if winner is game.position.turn else -LIKELY_WIN, (move,))
    return None


def search(adviser: Adviser, game: Game, limits: Limits) -> Steps[ScoredLine | None]:
    """The tables' best line, or else the engine's. None if that is a move without a score."""
    if known := (yield from table_line(game, limits.only)):
        return known
    reply = yield from adviser.ask(game, replace(limits, book=False))
    return ScoredLine.from_reply(reply) if reply.scored else None


def assess(adviser: Adviser, game: Game, limits: Limits) -> Steps[ScoredLine | None]:
    """The score that the rules give if the game is over, and otherwise the best line."""
    if outcome := game.outcome():
        return ScoredLine.from_outcome(outcome, game.position.turn)
    return (yield from search(adviser, game, limits))


def assess_move(
    adviser: Adviser, game: Game, move: Move, limits: Limits
) -> Steps[ScoredLine | None]:
    """The best line that starts with `move`. Some engines ignore `only`, so it is played first.

    A move that turns a piece cannot be, and its score is what it can expect.
    """
    move = move.revealing(())
    if game.position.turns_piece(move):
        return (yield from search(adviser, game, replace(limits, only=(move,))))
    answer = yield from assess(adviser, game.after(move), limits)
    return answer.before(move) if answer else None
