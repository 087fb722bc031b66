"""The first and the last moments of a game. A click or a key ends either at once."""

from collections.abc import Callable, Iterator

from game.rules import Game, Side
from game.scenes.board.checkmate import Checkmate
from game.scenes.board.table import Table
from game.ui.board.flourishes.versus import ARRIVAL, Contender, VersusCard
from game.ui.core.audio import Sound
from game.ui.core.scene import Part, Scene
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.tween import Tween
from game.ui.widgets.basic import Widget

_VERSUS_SECONDS = 2.0
_LAST_LOOK_SECONDS = 0.9  # for a game that ends without a mate


class IntroAndFinale(Part):
    def __init__(self, scene: Scene, table: Table) -> None:
        super().__init__(scene)
        self.is_falling = False
        self._table = table
        self._track = ScriptPlayer(scene)
        self._versus = Tween(self.app.timeline)
        self._checkmate: Checkmate | None = None
        self._when_down: Callable[[], object] = lambda: None

    @property
    def is_rising(self) -> bool:
        return not self._versus.done

    def rise(self, contenders: dict[Side, Contender]) -> None:
        def script() -> Script:
            yield _VERSUS_SECONDS * ARRIVAL
            self.app.audio.play(Sound.DRUM)
            yield self._versus
            self.app.audio.play(Sound.WOODBLOCK)

        bottom, self._versus = self._table.board.bottom, self.app.timeline.sign(_VERSUS_SECONDS)
        card = VersusCard(self._versus, contenders[bottom.opponent], contenders[bottom])
        self._table.board.view.add_effect(card)
        self._track.play(script())

    def fall(self, game: Game, landing: Tween, triumph: bool, then: Callable[[], object]) -> None:
        def script() -> Script:
            if self._checkmate:
                yield from self._checkmate.perform(self._table.board.view, landing, triumph)
            else:
                yield _LAST_LOOK_SECONDS

        self.is_falling, self._when_down = True, then
        self._checkmate = Checkmate.of(self.app, game)
        self.app.clicks.note_change()  # an extra click on the last move is no wish to skip it
        self._track.play(script())

    def notice_input(self) -> None:
        self._track.cancel()

    def update(self, seconds: float) -> None:
        if self.is_falling and not self._track.playing:
            self._when_down()

    def widgets(self) -> Iterator[Widget]:
        if self._checkmate:
            yield self._checkmate.over(self._table.board.view.grid)
