"""Scores for forced moves, which some engines play at once without looking at what follows.

ElephantEye stops as soon as every other move is seen to lose, often at depth 1. Its score is then
a count of material, even for a side that is being mated. The next position has the true one.
"""

from collections.abc import Callable
from dataclasses import replace

from game.engine.request import Limits, Reply, mate_in, nearer
from game.rules import Game, Move

MOST_FORCED = 60  # plies in a row; in a composed problem, every move of both sides may be forced
DEEP_ENOUGH = 12  # plies
# A search that took less of its time was cut short. ElephantEye takes at least a quarter otherwise.
LEAST_SHARE = 1 / 8
UNTIMED_MS = 800  # stands for the time of a search that has no limit of time


def wants_score(limits: Limits) -> bool:
    """Whether a request is for a score, and leaves time to look further. A game's does neither."""
    return not limits.book and limits.clock is None and limits.nodes is None


def is_shallow(reply: Reply, limits: Limits) -> bool:
    """Whether a search within `limits` might have told more."""
    return reply.scored and not reply.mate and reply.depth < min(limits.depth or 99, DEEP_ENOUGH)


def look_past(
    game: Game,
    reply: Reply,
    was_forced: Callable[[Reply], bool],
    search_after: Callable[[Game, tuple[Move, ...]], Reply | None],
) -> Reply:
    """`reply`, bettered: while the engine answers without thinking, play its move and ask again."""
    latest = reply
    forced: tuple[Move, ...] = ()
    while len(forced) < MOST_FORCED and was_forced(latest):
        game, forced = game.after(latest.move), (*forced, latest.move)
        if outcome := game.outcome():
            return reply if outcome.winner else replace(reply, score=0, line=forced)
        if not (later := search_after(game, forced)) or not later.scored:
            break
        reply, latest = continued(reply, forced, later), later
    return reply


def continued(first: Reply, forced: tuple[Move, ...], later: Reply) -> Reply:
    """`first`, with the score and line of `later`, which is about the position after `forced`."""
    score = nearer(later.score, -len(forced))
    if len(forced) % 2:
        score = -score
    depth = max(first.depth, later.depth + len(forced))
    return replace(first, score=score, mate=mate_in(score), line=forced + later.line, depth=depth)
