"""The named mates that the player has given."""

from collections.abc import Iterator
from functools import partial

from game.coach.ideas.mate_names import Mate
from game.language import Phrase
from game.modes.stats.mate_examples import example_of, own_mate
from game.modes.stats.widgets.mate_seals import MateCount, MateHeading, SealButton
from game.profile.progress import CollectedMate
from game.rules import Side
from game.scenes.board.rule_marks import position_marks
from game.scenes.places import ToPractice
from game.scenes.screen import Screen, ScreenContext
from game.ui.board.grid import ASPECT
from game.ui.board.view import BoardState, BoardView
from game.ui.draw import theme
from game.ui.draw.layout import Box, centred, cut_bottom, cut_right, cut_top, grid, inset, wide_page
from game.ui.widgets.buttons import Button
from game.ui.widgets.keys import ARROWS
from game.ui.widgets.widget import Label, Panel, Widget

_COLUMNS = 5
_FADING = 6  # seals at a time, as the page opens


class NamedMatesScreen(Screen):
    """The collection: a seal for each named mate, and a diagram of the one chosen."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        # The seals come one by one, which also spreads their loading over many frames.
        self._appearing = self.app.timeline.tween(0.55)
        self._choose(next(reversed(self._given), Mate.DOUBLE_CANNONS))

    @property
    def _given(self) -> dict[Mate, CollectedMate]:
        """The mates that the player has given, the latest last."""
        mates = self.app.store.progress.value.mates
        return {Mate(name): each for name, each in mates.items() if name in list(Mate)}

    def key(self, name: str) -> bool:
        """The arrows start from the chosen seal, and choose the one that they come to."""
        if name in ARROWS and not self.focused():
            self.focus = self.mate
        if name == "enter" and self.focus is self.mate:
            self.focus = None  # so that Enter goes to the main button
        used = super().key(name)
        if name in ARROWS and isinstance(self.focus, Mate):
            self._choose(self.focus)
        return used

    def build(self, area: Box) -> Iterator[Widget]:
        area, given = wide_page(area), self._given
        details = cut_right(area, max(380, area.w * 0.33), 14)
        yield from self.header(area, Phrase("Named mates"))
        cells = grid(area, _COLUMNS, len(Mate) // _COLUMNS + 1, 6)
        front = self._appearing.progress * (len(Mate) + _FADING)
        for index, (cell, mate) in enumerate(zip(cells, Mate, strict=False)):
            yield SealButton(
                cell,
                mate.label,
                partial(self._choose, mate),
                chosen=mate is self.mate,
                stands_for=mate,
                mate=mate,
                count=given[mate].count if mate in given else 0,
                opacity=max(0, min((front - index) / _FADING, 1)),
            )
        yield MateCount(cells[len(Mate)].union(cells[-1]), len(given))
        yield from self._details(details, given.get(self.mate))

    def _details(self, box: Box, collected: CollectedMate | None) -> Iterator[Widget]:
        yield Panel(box)
        inner = inset(box, 16)
        yield MateHeading(cut_top(inner, 88, 8), self.mate, collected)
        yield Label(cut_top(inner, 72, 6), self.mate.description, 16, wrapped=True)
        foot, practise = cut_bottom(inner, 52, 6), self.way_to(ToPractice(self.mate))
        yield Button(foot, Phrase("Practise this mate"), practise, primary=True, size=21)
        whose = Phrase("Your latest") if self._is_own else Phrase("An example")
        yield Label(cut_bottom(inner, 24, 4), whose, theme.SMALL, theme.MUTED, align="centre")
        width = min(inner.w, inner.h * ASPECT)
        yield self.diagram.at(centred(inner, width, width / ASPECT))

    def _choose(self, mate: Mate) -> None:
        collected = self._given.get(mate)
        own = own_mate(collected) if collected else None
        game = own or example_of(mate)
        self.mate, self._is_own = mate, own is not None
        marks = position_marks(game.position, game.moves[-1])
        flipped = game.position.turn is Side.RED  # the winner sits at the bottom
        state = BoardState(game.position, marks=marks, flipped=flipped, notation=self.app.notation)
        self.diagram = BoardView(self.app.timeline, state, None)
