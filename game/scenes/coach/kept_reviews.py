"""A finished review as the store keeps it, and back."""

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.review.analysis import Review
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
        store.reviews.keep(review.game, kept)


def read_review(store: Store, adviser: Adviser, game: Game) -> Review | None:
    """The kept review of `game`, with `adviser` to judge any second tries. Never in a frame."""
    if not (kept := store.reviews.read(game)):
        return None
    review = Review(adviser, game, kept.effort)
    review.engine, review.depth = kept.engine, kept.depth
    lines = {ply: ScoredLine(*line) for ply, line in enumerate(kept.lines) if line}
    review.restore(lines, kept.finds)
    return review
