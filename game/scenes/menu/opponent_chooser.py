"""The right half of a menu: an opponent, a side, and the button that starts the game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.language import Phrase
from game.profile.opponents import OWN_ENGINE, RIVAL, SECOND_PLAYER, Opponent, ladder
from game.rules import Rules
from game.scenes import keys
from game.scenes.choices import SIDES
from game.scenes.menu.buttons import SideToggle
from game.scenes.menu.opponents import ChosenOpponent, Medallion
from game.ui.core.scene import Part, Scene, Shortcuts
from game.ui.draw.layout import Box, columns, cut_bottom, cut_left, cut_right
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Action, Widget, Words

_ENTRANCE_SECONDS = 0.3


class OpponentChooser(Part):
    """Keeps in the settings who the next game under `rules` is against, and with which side."""

    def __init__(self, scene: Scene, rules: Rules) -> None:
        super().__init__(scene)
        self._rules = rules
        self._entrance = self.app.timeline.tween(_ENTRANCE_SECONDS)

    def choose(self, opponent: Opponent) -> None:
        if opponent != self.app.settings.opponent_in(self._rules):
            self._entrance = self.app.timeline.tween(_ENTRANCE_SECONDS)
        self.app.change_settings(self.app.settings.with_opponent(opponent, self._rules))

    def shortcuts(self) -> Shortcuts:
        levels = zip(keys.LEVELS, ladder(), strict=False)
        return {
            **{key: partial(self.choose, opponent) for key, opponent in levels},
            keys.RIVAL: partial(self.choose, RIVAL),
        }

    def widgets(self, box: Box, play: Action, extra: Button) -> Iterator[Widget]:
        """The `extra` button keeps its width, and is put on the right of Play."""
        settings, standing = self.app.settings, self.app.store.progress.value.standing(self._rules)
        row, medallions = cut_bottom(box, 66, 20), cut_bottom(box, 92, 4)
        side, extra_box = cut_left(row, 136, 14), cut_right(row, extra.box.w, 14)
        chosen = settings.opponent_in(self._rules)
        chosen = standing.rival if chosen == RIVAL else chosen
        is_eager = bool(self.app.pointer and row.collidepoint(self.app.pointer))
        yield ChosenOpponent(
            box, chosen, self._name(chosen), standing.against(chosen), self._entrance, is_eager
        )
        last = SECOND_PLAYER if self._rules.is_jieqi else OWN_ENGINE
        opponents = list(filter(self.app.computer.can_play, (*ladder(), RIVAL, last)))
        for cell, opponent in zip(columns(medallions, len(opponents), 0), opponents, strict=True):
            name = self._name(opponent)
            yield Medallion(
                cell,
                name,
                partial(self.choose, opponent),
                chosen=opponent == chosen,
                tip=name,
                opponent=opponent,
                caption=_caption(opponent),
            )
        tip = Phrase("Change sides. Red moves first.")
        yield SideToggle(side, SIDES[settings.side], self._change_side, side=settings.side, tip=tip)
        yield Button(row, Phrase("Play"), play, primary=True, size=27)
        yield replace(extra, box=extra_box)

    def _name(self, opponent: Opponent) -> Words:
        if opponent.is_person:
            return opponent.listed_as
        return opponent.name or Path(self.app.computer.engine_path).stem

    def _change_side(self) -> None:
        self.app.change_settings(replace(self.app.settings, side=self.app.settings.side.opponent))


def _caption(opponent: Opponent) -> Words:
    if opponent.is_person:
        return Phrase("Friend")
    return str(opponent.level or opponent.name or keys.OWN_ENGINE)
