"""Whether a guess that is not in the record is as good as the record's move."""

from game.coach.adviser import Adviser
from game.coach.assess import assess_move
from game.engine.request import MATE_BOUND, Limits
from game.modes.guess.score import GuessResult
from game.rules import Game, Move
from game.system.tasks import Steps

_LOOK = Limits(movetime_ms=300)
_AS_GOOD = 20  # hundredths of a soldier that the guess may fall short by


def compare_guess(adviser: Adviser, game: Game, guess: Move, answer: Move) -> Steps[GuessResult]:
    """What `guess` earns beside the record's `answer`, in the engine's view."""
    guessed = yield from assess_move(adviser, game, guess, _LOOK)
    recorded = yield from assess_move(adviser, game, answer, _LOOK)
    if not guessed or not recorded or guessed.score < recorded.score - _AS_GOOD:
        return GuessResult.MISSED
    mates_as_soon = guessed.score >= max(recorded.score, MATE_BOUND)
    return GuessResult.WINS if mates_as_soon else GuessResult.AS_GOOD
