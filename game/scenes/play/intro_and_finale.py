"""The first and the last moments of a game. A click or a key ends either at once."""

from collections.abc import Callable, Iterator

from game.profile.games.saved_game import SavedGame
from game.rules import Deal, Game, Side
from game.scenes.board.checkmate import Checkmate
from game.scenes.board.controller import BoardController
from game.scenes.board.name_plates import NamePlates
from game.ui.board.effects.versus import ARRIVAL, VersusCard, VersusPlayer
from game.ui.core.audio import Sound
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.tween import Tween
from game.ui.widgets.widget import Widget

_VERSUS_SECONDS = 2.0
_LAST_LOOK_SECONDS = 0.9  # for a game that ends without a mate
_TURNED_UP_SECONDS = 1.6  # to see what was face down


class IntroAndFinale(Part):
    """Plays the versus card that opens a game, and the checkmate or the pause that ends it."""

    def __init__(self, board: BoardController, plates: NamePlates) -> None:
        super().__init__(board.scene)
        self._finale_has_begun = False
        self._board, self._plates = board, plates
        self._script = ScriptPlayer(board.scene)
        self._versus = Tween(self.app.timeline)
        self._checkmate: Checkmate | None = None
        self._after_finale: Callable[[], object] = lambda: None

    @property
    def shows_intro(self) -> bool:
        return not self._versus.done

    def play_intro(self, contenders: dict[Side, VersusPlayer]) -> None:
        def script() -> Script:
            yield _VERSUS_SECONDS * ARRIVAL
            self.app.audio.play(Sound.DRUM)
            yield self._versus
            self.app.audio.play(Sound.WOODBLOCK)

        bottom, self._versus = self._board.bottom, self.app.timeline.sign(_VERSUS_SECONDS)
        card = VersusCard(self._versus, contenders[bottom.opponent], contenders[bottom])
        self._board.add_effect(card)
        self._script.play(script())

    def play_finale(self, saved: SavedGame, triumph: bool, then: Callable[[], object]) -> None:
        """Show how the game ended, with a gong and sparks for a `triumph`, and `then` go on."""

        def script() -> Script:
            if self._checkmate:
                yield from self._checkmate.perform(self._board, triumph)
            else:
                yield _LAST_LOOK_SECONDS
            if saved.deal:
                yield from self._turn_everything_up(saved.game, saved.deal)

        self._finale_has_begun, self._after_finale = True, then
        self._checkmate = Checkmate.of(self.app, saved.game)
        self.app.clicks.note_change()  # an extra click on the last move is no wish to skip it
        self._script.play(script())

    def _turn_everything_up(self, game: Game, deal: Deal) -> Script:
        """Flip the pieces that are still face down, on the board and among those captured."""
        if not self._board.position.pool:
            return
        self._checkmate = None
        self.app.audio.play(Sound.LIFT)
        self._plates.turn_up(game, deal.turn_up(game.position))
        yield self._board.turn_up(deal)
        self.app.audio.play(Sound.CHIME)
        yield self.app.timeline.unhurried(_TURNED_UP_SECONDS)

    def notice_input(self) -> None:
        self._script.cancel()

    def update(self, seconds: float) -> None:
        if self._finale_has_begun and not self._script.playing:
            self._after_finale()

    def widgets(self) -> Iterator[Widget]:
        if self._checkmate:
            yield self._checkmate.over(self._board.grid)
