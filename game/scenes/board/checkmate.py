"""The picture of a checkmate, and the script that builds it up."""

from game.coach.explain import explain_outcome, mating_points
from game.coach.ideas.mates import name_mate
from game.coach.ideas.mating_net import mating_net_of, ways_out
from game.language import Phrase
from game.rules import Game, Reason
from game.scenes.board.controller import BoardController
from game.ui.board.effects.checkmate import BarredPoint, CheckmateOverlay, MateBanner
from game.ui.board.effects.shake import BoardShake
from game.ui.board.grid import Grid
from game.ui.core.app import App
from game.ui.core.audio import Sound
from game.ui.core.scripts import Script
from game.ui.draw.sprites import seal_file
from game.ui.draw.tween import Tween
from game.ui.widgets.widget import Widget

_READING_SECONDS = 1.3


class Checkmate:
    """The lit pieces, the barred ways out and the mate's name. It is whole until `perform`."""

    def __init__(
        self, app: App, game: Game, title: Phrase, detail: Phrase, seal: str | None
    ) -> None:
        self._app = app
        self._title, self._detail, self._seal = title, detail, seal
        position = game.position
        self._general = position.general(position.turn)
        # The net adds the pieces that only pin or guard.
        net = mating_net_of(game.positions[-2], game.moves[-1])
        helpers = net.workers | net.screens if net else set()
        self._lit = [self._general, *sorted(mating_points(position) | helpers)]
        self._dusk = self._band = self._pressed = ended = Tween(app.timeline)
        self._strikes = [
            BarredPoint(point, not position.board[point], ended) for point in ways_out(position)
        ]
        self._sparks: Tween | None = None

    @classmethod
    def of(cls, app: App, game: Game) -> "Checkmate | None":
        """The picture for a game that its last move has ended by mate, or else None."""
        outcome = game.outcome()
        if not (game.moves and outcome and outcome.reason in (Reason.CHECKMATE, Reason.STALEMATE)):
            return None
        if mate := name_mate(game.positions[-2], game.moves[-1]):
            return cls(app, game, mate.label, mate.description, mate.value)
        return cls(app, game, Phrase("Checkmate"), explain_outcome(game, outcome), None)

    def perform(self, board: BoardController, triumph: bool) -> Script:
        """Build the picture up. Without `triumph` it has no gong, no jolt and no sparks."""
        tween, play = self._app.timeline.tween, self._app.audio.play
        landing = board.landing
        self._dusk, lands = tween(0.8), landing.seconds * self._app.timeline.speed
        first, count = lands + 0.4, len(self._strikes)
        self._strikes = [
            strike._replace(tween=tween(0.24, first + 0.28 * n))
            for n, strike in enumerate(self._strikes)
        ]
        self._band = tween(0.3, first + 0.28 * count)
        self._pressed = tween(0.2, first + 0.28 * count + 0.3)
        yield landing
        play(Sound.DRUM)
        if triumph:
            play(Sound.GONG)
            self._sparks = tween(1.1)
            board.add_effect(BoardShake(tween(0.55), 11))
        for strike in self._strikes:
            yield strike.tween
            play(Sound.STRIKE)
        yield self._pressed
        play(Sound.STAMP)
        if triumph:
            board.add_effect(BoardShake(tween(0.25), 4))
        yield _READING_SECONDS

    def over(self, grid: Grid, stamped: bool = True) -> Widget:
        """The picture as a widget over the board, with the mate's name if it is `stamped`."""
        seal = seal_file(self._seal, self._app.settings.piece_set)
        stamp = MateBanner(seal, self._title, self._detail, self._band, self._pressed)
        lights = self._general, self._lit, self._dusk, self._sparks
        return CheckmateOverlay(grid, *lights, self._strikes, stamp if stamped else None)
