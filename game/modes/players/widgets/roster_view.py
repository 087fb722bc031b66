"""The players as a page of cards, which stays up to date with the disk."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.language import Phrase
from game.profile.players.roster import Player, Roster
from game.scenes.screen import Screen
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.layout import Box, centred, columns, cut_left, cut_right, cut_top
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Widget

_CARD, _GAP = (240, 330), 12  # the largest


class RosterView(Part):
    """Reads the `roster` as its screen opens, and on each return. Until then it is None."""

    def __init__(self, screen: Screen, on_read: Callable[[Roster], object] = bool) -> None:
        super().__init__(screen)
        self.roster: Roster | None = None
        self._on_read, self._page = on_read, 0
        self._reader = ScriptPlayer(screen)
        self.read()

    def read(self) -> None:
        def script() -> Script:
            self.roster = yield from self.app.disk_task(partial(Roster, self.app.store))
            self._on_read(self.roster)

        self._reader.play(script())

    def notice_return(self) -> None:
        self.read()

    def cards(
        self,
        area: Box,
        players: Sequence[Player],
        grids: Sequence[tuple[int, int]],
        card: Callable[[Box, Player], Iterator[Widget]],
    ) -> Iterator[Widget]:
        """A `card` for each, in the first of the `grids` that holds them all, or else on pages."""
        across, down = next((it for it in grids if math.prod(it) >= len(players)), grids[-1])
        last = max(0, len(players) - 1) // (across * down)
        if last:
            yield from self._page_turners(area, last)
        shown = players[min(self._page, last) * across * down :][: across * down]
        rows = [shown[first : first + across] for first in range(0, len(shown), across)]
        width = min(_CARD[0], (area.w + _GAP) / across - _GAP)
        height = min(_CARD[1], (area.h + _GAP) / down - _GAP)
        area = centred(area, area.w, len(rows) * (height + _GAP) - _GAP)
        for row in rows:
            box = centred(cut_top(area, height, _GAP), len(row) * (width + _GAP) - _GAP, height)
            for cell, player in zip(columns(box, len(row), _GAP), row, strict=True):
                yield from card(cell, player)

    def _page_turners(self, area: Box, last: int) -> Iterator[Widget]:
        page = min(self._page, last)
        for cut, label, icon, to in (
            (cut_left, Phrase("Previous page"), "previous", page - 1),
            (cut_right, Phrase("Next page"), "next", page + 1),
        ):
            turn = partial(setattr, self, "_page", to) if 0 <= to <= last else None
            yield Button(centred(cut(area, 44), 44, 90), label, turn, icon=icon)
