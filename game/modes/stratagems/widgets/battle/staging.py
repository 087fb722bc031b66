"""The first and the last moments of a battle. A click or a key ends each at once."""

from game.match.result import MatchResult
from game.modes.stratagems.battle.battle import Ending
from game.modes.stratagems.places import ToRun
from game.modes.stratagems.run.roster import has_boss
from game.modes.stratagems.run.run import Run
from game.modes.stratagems.widgets.battle.ceremonies import (
    CARD_LANDS,
    SEAL_LANDS,
    BossEntrance,
    BossFall,
    LossSign,
)
from game.modes.stratagems.widgets.battle.score_show import ScoreShow
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.modes.stratagems.widgets.words import ENDINGS, cost_of_loss
from game.scenes.play.host import PlayParts
from game.ui.board.effects.shake import BoardShake
from game.ui.core.audio import Sound
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.tween import Tween

_ENTRANCE_SECONDS, _FALL_SECONDS, _LOSS_SECONDS = 4.2, 3.0, 2.2
_OVERLAP = 0.1  # seconds by which a last picture outlasts its wait, or the board would flash back


class BattleStaging(Part):
    """Opens a battle, and after its checkmate counts the spoils or lowers a banner."""

    def __init__(self, parts: PlayParts, run: Run, score: ScoreShow, clock: DiagramClock) -> None:
        assert run.fight
        super().__init__(parts.screen)
        self.after: Run | None = None  # the run once the battle is over and saved
        self.banner_fall: Tween | None = None
        self.is_closing = False  # the checkmate has been shown, and the rest has begun
        self._parts, self._score, self._clock = parts, score, clock
        self._camp, self._has_boss = run.fight.camp, has_boss(run.won)
        self._commander = run.code.commander
        self._script = ScriptPlayer(parts.screen)

    def begin(self) -> None:
        if self._has_boss:
            self._script.play(self._boss_enters())
        else:
            self._parts.effects.begin(self._commander.id)

    def end(self, result: MatchResult) -> None:
        self._parts.effects.end(result, then=self._close_up)

    def notice_input(self) -> None:
        self._script.cancel()

    def _close_up(self) -> None:
        """This is called at each step after the checkmate."""
        if self.after and not self.is_closing:
            self.is_closing = True
            is_won = self.after.ending is Ending.WON
            self._script.play(self._victory() if is_won else self._loss(self.after))
        elif self.after and not self._script.playing:
            self._parts.screen.give_way_to(ToRun(self.after))

    def _boss_enters(self) -> Script:
        tween = self.app.timeline.sign(_ENTRANCE_SECONDS)
        boss = self._camp.captain.character
        self._parts.board.add_effect(BossEntrance(tween, boss, self._camp.card, self._clock))
        self.app.audio.play(Sound.HORN)
        yield _ENTRANCE_SECONDS * CARD_LANDS
        self._slam()

    def _victory(self) -> Script:
        yield from self._score.count_victory()
        if self._has_boss:
            tween = self.app.timeline.sign(_FALL_SECONDS)
            self._parts.board.add_effect(BossFall(tween, self._camp.captain.character))
            self.app.audio.play(Sound.DRUM)
            yield _FALL_SECONDS * SEAL_LANDS
            self._slam()
            self.app.audio.play(Sound.WIN)
            yield _FALL_SECONDS * (1 - SEAL_LANDS) - _OVERLAP
        else:
            yield 0.3

    def _loss(self, after: Run) -> Script:
        assert after.ending
        tween = self.app.timeline.sign(_LOSS_SECONDS + _OVERLAP)
        cost = cost_of_loss(after)
        self._parts.board.add_effect(LossSign(tween, ENDINGS[after.ending], cost))
        self.banner_fall = None if after.lost_card else self.app.timeline.tween(0.9, 0.3)
        self.app.audio.play(Sound.NIGHT if after.ending is Ending.NIGHTFALL else Sound.LOSS)
        yield _LOSS_SECONDS

    def _slam(self) -> None:
        self.app.audio.play(Sound.SLAM)
        self._parts.board.add_effect(BoardShake(self.app.timeline.tween(0.35), 9))
