"""A hint: the move of the engine or of the ending tables, with a reason that its line bears out."""

from typing import NamedTuple

from game.coach.adviser import Adviser
from game.coach.ideas.claims import mate_idea
from game.coach.ideas.idea import Idea
from game.coach.ideas.material import SOON
from game.coach.ideas.reasons import find_reason
from game.coach.job import Job, ScoredLine, Steps, exact_opinion
from game.coach.tablebase_advice import likely_move, result_sentence, sure_verdict, unsure_sentence
from game.engine.request import Limits, mate_in
from game.language import Phrase
from game.rules import Game, Move, Position
from game.rules.history import loses_at_once

THINK_MS = 900
LONG_THINK_MS = 2500
LEAST_MS = 20
EXACT_PLIES = 15  # of a line from the tables
NO_REASON = Phrase("It is the best move the coach found.")


class Hint(NamedTuple):
    """The move that the coach suggests in a position, and why."""

    position: Position
    move: Move
    idea: Idea


class HintSearch(Job):
    """Finds a hint for the side to move."""

    def __init__(self, adviser: Adviser, game: Game, earlier: Hint | None = None) -> None:
        """If `earlier` announced a mate and was followed, this hint's count is lower."""
        super().__init__(adviser)
        self._game = game.copy()
        self._legal = game.legal_moves()
        self._hint: Hint | None = None
        if not self._legal:
            raise ValueError("there is no legal move to hint at")
        followed = earlier and game.positions[-3:-1] == [
            earlier.position,
            earlier.position.after(earlier.move),
        ]
        self._promise = earlier.idea if earlier and followed else None

    def poll(self) -> Hint | None:
        """Do a little more. Gives the hint once it is ready."""
        self._advance()
        return self._hint

    def _run(self) -> Steps[None]:
        if idea := (yield from self._exact_idea()):
            self._hint = Hint(self._game.position, idea.line[0], idea)
            return
        best = yield from self._best(THINK_MS)
        if self._promise and self._promise.mate and not _mates_within(best, self._promise.mate - 1):
            idea = yield from self._keep_promise(self._promise.line, self._promise.mate - 1)
        idea = idea or (yield from find_reason(self._game, best))
        idea = idea or Idea(NO_REASON, line=best.line[: SOON - 1])
        self._hint = Hint(self._game.position, idea.line[0], idea)

    def _exact_idea(self) -> Steps[Idea | None]:
        best = yield from exact_opinion(self._game, plies=EXACT_PLIES)
        if not best or not (result := (yield from sure_verdict(self._game))):
            likely = likely_move(self._game)
            return Idea(unsure_sentence(likely[1]), line=likely[:1]) if likely else None
        if mate_in(best.score) == 1:  # which may have a name
            return (yield from find_reason(self._game, best))
        return Idea(result_sentence(result), line=best.line)

    def _keep_promise(self, line: tuple[Move, ...], count: int) -> Steps[Idea | None]:
        """The search has lost sight of the mate. Go on with its line, or else look harder."""
        if len(line) > 2 and line[1] == self._game.moves[-1]:
            return mate_idea(self._game.position, line[2:], count)
        best = yield from self._best(LONG_THINK_MS)
        found = mate_in(best.score)
        if found and found > 0:
            return mate_idea(self._game.position, best.line, found if found <= count else None)
        return None

    def _best(self, think_ms: int) -> Steps[ScoredLine]:
        sound = [move for move in self._legal if not loses_at_once(self._game, move)]
        only = tuple(sound) if len(sound) < len(self._legal) else ()
        reply = yield from self._ask(self._game, Limits(movetime_ms=think_ms, only=only))
        if only and reply.move not in only:
            return (yield from self._best_of(sound))
        return ScoredLine.from_reply(reply)

    def _best_of(self, moves: list[Move]) -> Steps[ScoredLine]:
        """For an engine that ignores `only`: try the moves one by one."""
        limits = Limits(movetime_ms=max(LEAST_MS, THINK_MS // len(moves)))
        opinions = []
        for move in moves:
            if opinion := (yield from self._assess_move(self._game, move, limits)):
                opinions.append(opinion)
        return max(opinions, default=ScoredLine(0, (moves[0],)))


def _mates_within(opinion: ScoredLine, most: int) -> bool:
    return 0 < (mate_in(opinion.score) or 0) <= most
