"""A finished review as the store keeps it, and back."""

from dataclasses import replace

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.review.analysis import Review
from game.coach.review.jieqi import JieqiReview, review_of
from game.profile.reviews import KeptLine, KeptReview
from game.profile.store import Store
from game.rules import Game


def keep_review(store: Store, review: Review, is_the_bots: bool) -> None:
    """Keep a complete review, unless its game has no moves."""
    if review.moves:
        searched = map(review.searched.get, range(len(review.chances)))
        lines = [KeptLine(line.score, line.line) if line else None for line in searched]
        engine, finds = "" if is_the_bots else review.engine, list(review.finds.values())
        kept = KeptReview(engine, review.effort, review.depth, lines, finds)
        if isinstance(review, JieqiReview):
            kept = replace(
                kept,
                played=[KeptLine(*line) for _, line in sorted(review.played.items())],
                standings=[KeptLine(score, ()) for _, score in sorted(review.standings.items())],
            )
        store.reviews.keep(review.game, kept)


def read_review(
    store: Store, adviser: Adviser, game: Game, shares_a_screen: bool = False
) -> Review | None:
    """The kept review of `game`, with `adviser` to judge any second tries. Never in a frame."""
    if not (kept := store.reviews.read(game)):
        return None
    review = review_of(adviser, game, kept.effort, shares_a_screen)
    review.engine, review.depth = kept.engine, kept.depth
    lines = {ply: ScoredLine(*line) for ply, line in enumerate(kept.lines) if line}
    if isinstance(review, JieqiReview):
        review.played = {ply: ScoredLine(*line) for ply, line in enumerate(kept.played)}
        review.standings = {ply: line.score for ply, line in enumerate(kept.standings)}
    review.restore(lines, kept.finds)
    return review
