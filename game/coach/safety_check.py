"""A second look at the move just played, to warn a beginner of what it loses."""

from game.coach.adviser import Adviser
from game.coach.explain import Explanation
from game.coach.ideas.faults import allows_mate, how_it_is_lost
from game.coach.ideas.material import REAL_GAIN, lasting_trade, played_out, trade
from game.coach.job import Job, ScoredLine, Steps
from game.engine.request import Limits
from game.language import Phrase
from game.rules import Game, Kind, Move, Position
from game.rules.chase import follow

LOOK = Limits(movetime_ms=130)
WORTH_A_WARNING = 150  # hundredths of a soldier, against the best move


class SafetyCheck(Job):
    """Finds whether `move` loses a piece or allows mate, where another move would not."""

    def __init__(self, adviser: Adviser, game_before: Game, move: Move) -> None:
        super().__init__(adviser)
        self.warning: Explanation | None = None
        self.refutation: Move | None = None
        self._game = game_before.copy()
        self._move = move

    def poll(self) -> bool:
        """Do a little more, and say whether it is done. Any `warning` is then set."""
        self._advance()
        return self.done

    def _run(self) -> Steps[None]:
        position = self._game.position
        played = yield from self._assess_move(self._game, self._move, LOOK)
        if not played or len(played.line) < 2 or not (harm := explain_harm(position, played)):
            return
        yield
        best = yield from self._search(self._game, LOOK)
        if not best or best.line[0] == self._move or best.is_mated:
            return
        saved = trade(position, best.line).gain - trade(position, played.line).gain
        if played.is_mated or (best.score - played.score >= WORTH_A_WARNING and saved >= 1):
            self.warning, self.refutation = harm, played.line[1]


def explain_harm(position: Position, played: ScoredLine) -> Explanation | None:
    """The mate or the lost piece that the line bears out, if any, and how it comes about."""
    if mate := allows_mate(position, played):
        return Explanation(Phrase("That move allows mate."), mate.words, mate.points)
    won, lost, gain = lasting_trade(position, played.line)
    if gain > -REAL_GAIN or not lost or lost[0].piece.kind is Kind.SOLDIER:
        return None
    title = Phrase("That move loses the {piece}.", piece=lost[0].piece)
    how = how_it_is_lost(position, played_out(position, played.line), lost[0])
    if won:
        how = how.adding(Phrase("The {piece} is not enough in return.", piece=won[0].piece))
    return Explanation(title, how.words, (follow(lost[0].start, played.line[0]), *how.points))
