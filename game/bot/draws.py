"""The bot's answer to the offer of a draw."""

from game.rules import Game, Side
from game.rules.values import material_lead

LOSING = -150  # in hundredths of a soldier
LEVEL = 40
EARLY_PLIES = 60  # until then, a level game is still worth playing
STUCK_PLIES = 60  # without a capture; a small lead is going nowhere by then
SMALL_LEAD = 150


def accepts_draw(game: Game, side: Side, score: int | None) -> bool:
    """Whether the bot, playing `side`, agrees. `score` is its last search's, from its own view."""
    position = game.position
    if score is None:
        score = round(100 * material_lead(position, side))
    if score <= LOSING:
        return True
    if game.quiet_plies() >= STUCK_PLIES:
        return score <= SMALL_LEAD
    thinned = sum(1 for _ in position.pieces()) <= 16
    return score <= LEVEL and (len(game.moves) >= EARLY_PLIES or thinned)
