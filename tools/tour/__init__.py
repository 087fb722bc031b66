"""Visits every screen in a typical state, for screenshots and the test that nothing is clipped."""

from collections.abc import Iterable, Iterator

import pygame

from game.scenes.places import To
from tools.pilot import Pilot
from tools.tour import (
    books,
    campaign,
    endings,
    explorer,
    guess,
    home,
    jieqi,
    learn,
    library,
    live,
    play,
    players,
    record,
    settings,
    shelf,
    stratagems,
    study,
    training,
    worksheets,
)

_MODULES = (
    home,
    settings,
    play,
    learn,
    library,
    shelf,
    study,
    live,
    explorer,
    guess,
    worksheets,
    training,
    endings,
    books,
    campaign,
    stratagems,
    jieqi,
    record,
    players,
)
PARTS = {module.__name__.rpartition(".")[2]: module.STOPS for module in _MODULES}


def visit(pilot: Pilot, parts: Iterable[str] = PARTS) -> Iterator[str]:
    """Yield the name of each screen while it is on show."""
    pilot.stack.banner = None  # which goals are reached depends on the date
    for stop in (stop for part in parts for stop in PARTS[part]):
        for name in stop(pilot):
            pilot.send(pygame.WINDOWLEAVE)
            pilot.run(0.6)
            yield name
        pilot.go(To.MENU)
        pilot.app.toasts.waiting.clear()  # one would take the next stop's click
