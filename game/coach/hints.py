"""A hint: the move of the engine or of the ending tables, with a reason that its line bears out."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine, assess_move, exact_line
from game.coach.ideas.idea import Idea
from game.coach.ideas.material import SOON
from game.coach.ideas.terms import is_forcing
from game.coach.reasons.claims import mate_idea
from game.coach.reasons.merits import find_reason, may_have_a_lesson
from game.coach.reasons.outlook import with_outlook, with_standing
from game.coach.reasons.plans import line_with_a_plan, with_plan
from game.coach.tablebase_advice import likely_move, result_sentence, sure_verdict, unsure_sentence
from game.engine.request import Limits, mate_in
from game.language import Phrase
from game.rules import Game, Move, Position
from game.rules.history import loses_at_once
from game.system.tasks import Steps

THINK_MS = 900
SECOND_THINK_MS = 1200
LONG_THINK_MS = 2500
LEAST_MS = 20
OTHERS_TRIED, OTHER_MS = 2, 350
AS_GOOD = 25  # hundredths of a soldier in a level game, and a twentieth of any lead more
EXACT_PLIES = 15  # of a line from the tables
NO_REASON = Phrase("It is the best move the coach found.")


class Hint(NamedTuple):
    """The move that the coach suggests in a position, and why."""

    position: Position
    move: Move
    idea: Idea


def find_hint(
    adviser: Adviser, game: Game, earlier: Hint | None = None, among: Sequence[Move] = ()
) -> Steps[Hint]:
    """A hint for the side to move. It counts down a mate that `earlier` announced.

    If the player has another goal than winning, `among` are the moves that serve it.
    """
    if not game.legal_moves():
        raise ValueError("there is no legal move to hint at")
    if among or not (idea := (yield from _exact_idea(game))):
        best, idea = (yield from _best(adviser, game, THINK_MS, among)), None
        if best.is_lost and not best.is_mated:  # where a mate most often lies just out of sight
            best = yield from _best(adviser, game, SECOND_THINK_MS, among)
        promise = earlier.idea if earlier and not among and _was_followed(earlier, game) else None
        if promise and promise.mate and not _mates_within(best, promise.mate - 1):
            idea = yield from _keep_promise(adviser, game, promise.line, promise.mate - 1)
        idea = idea or (yield from _clearest(adviser, game, best, among))
    return Hint(game.position, idea.line[0], idea)


def _clearest(adviser: Adviser, game: Game, best: ScoredLine, among: Sequence[Move]) -> Steps[Idea]:
    """The idea of the best move or, if that has no lesson, of one about as good that has."""
    chosen, idea = best, (yield from find_reason(game, best))
    if not (idea and idea.lesson) and not mate_in(best.score):
        others = [move for move in among or game.legal_moves() if move != best.line[0]]
        chosen, idea = (yield from _instructive(adviser, game, best, others)) or (chosen, idea)
    if idea and idea.aim and not is_forcing(game.position, chosen.line[0]):
        longer = yield from line_with_a_plan(adviser, game, chosen)
        bare = idea._replace(line=longer.line[:1], plan=(), sequel=None)
        planned = yield from with_plan(bare, game.position, longer.line)
        idea = planned if planned.plan else idea
    if best.is_lost:
        return with_standing(with_outlook(idea, game, chosen), game.position, chosen)
    idea = idea or Idea(NO_REASON, line=chosen.line[: SOON - 1])
    return with_outlook(idea, game, chosen) or idea


def _instructive(
    adviser: Adviser, game: Game, best: ScoredLine, moves: Sequence[Move]
) -> Steps[tuple[ScoredLine, Idea] | None]:
    """One of `moves` that is about as good as `best`, and has a lesson."""
    likely = []
    for move in moves:
        yield None
        if may_have_a_lesson(game.position, move) and not loses_at_once(game, move):
            likely.append(move)
    for _ in range(min(OTHERS_TRIED, len(likely))):
        limits = Limits(movetime_ms=OTHER_MS, only=tuple(likely), book=False)
        tried = ScoredLine.from_reply((yield from adviser.ask(game, limits)))
        if (
            tried.line[0] not in likely
            or tried.score < best.score - AS_GOOD - abs(best.score) // 20
        ):
            break
        if (idea := (yield from find_reason(game, tried))) and idea.lesson:
            return tried, idea
        likely.remove(tried.line[0])
    return None


def _was_followed(hint: Hint, game: Game) -> bool:
    return game.positions[-3:-1] == [hint.position, hint.position.after(hint.move)]


def _exact_idea(game: Game) -> Steps[Idea | None]:
    best = yield from exact_line(game, plies=EXACT_PLIES)
    if not best or not (result := (yield from sure_verdict(game))):
        likely = likely_move(game)
        return Idea(unsure_sentence(likely[1]), line=likely[:1]) if likely else None
    if mate_in(best.score) == 1:  # which may have a name
        return (yield from find_reason(game, best))
    return Idea(result_sentence(result), line=best.line)


def _keep_promise(
    adviser: Adviser, game: Game, line: tuple[Move, ...], count: int
) -> Steps[Idea | None]:
    """The search has lost sight of the mate. Go on with its line, or else look harder."""
    if len(line) > 2 and line[1] == game.moves[-1]:
        return mate_idea(game.position, line[2:], count)
    best = yield from _best(adviser, game, LONG_THINK_MS)
    found = mate_in(best.score)
    if found and found > 0:
        return mate_idea(game.position, best.line, found if found <= count else None)
    return None


def _best(
    adviser: Adviser, game: Game, think_ms: int, among: Sequence[Move] = ()
) -> Steps[ScoredLine]:
    legal = game.legal_moves()
    sound = [move for move in legal if not loses_at_once(game, move)]
    sound = [move for move in sound if move in among] or sound
    only = tuple(sound) if len(sound) < len(legal) else ()
    reply = yield from adviser.ask(game, Limits(movetime_ms=think_ms, only=only, book=False))
    if only and reply.move not in only:
        return (yield from _best_of(adviser, game, sound))
    return ScoredLine.from_reply(reply)


def _best_of(adviser: Adviser, game: Game, moves: list[Move]) -> Steps[ScoredLine]:
    """For an engine that ignores `only`: try the moves one by one."""
    limits = Limits(movetime_ms=max(LEAST_MS, THINK_MS // len(moves)))
    lines = []
    for move in moves:
        if line := (yield from assess_move(adviser, game, move, limits)):
            lines.append(line)
    return max(lines, default=ScoredLine(0, (moves[0],)))


def _mates_within(line: ScoredLine, most: int) -> bool:
    return 0 < (mate_in(line.score) or 0) <= most
