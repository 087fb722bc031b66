"""Visits every screen in a typical state, for screenshots and the test that nothing is clipped."""

from collections.abc import Iterator

import pygame

from game.scenes.places import To
from tools.pilot import Pilot
from tools.tour import (
    campaign,
    endings,
    explorer,
    guess,
    home,
    library,
    live,
    play,
    record,
    settings,
    stratagems,
    study,
    training,
)

_PARTS = (
    home,
    settings,
    play,
    library,
    study,
    live,
    explorer,
    guess,
    training,
    endings,
    campaign,
    stratagems,
    record,
)


def visit(pilot: Pilot) -> Iterator[str]:
    """Yields the name of each screen while it is on show."""
    for stop in (stop for part in _PARTS for stop in part.STOPS):
        for name in stop(pilot):
            pilot.send(pygame.WINDOWLEAVE)
            pilot.run(0.6)
            yield name
        pilot.go(To.MENU)
        pilot.app.toasts.waiting.clear()  # one would take the next stop's click
