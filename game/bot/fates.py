"""The former home of `score_of`. Import it from `game.bot.search.scores`."""

from game.bot.search.scores import score_of

__all__ = ["score_of"]
