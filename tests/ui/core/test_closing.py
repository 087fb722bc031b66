"""Every way of closing the game asks the same question about unsaved data."""

import pygame
import pytest

from tests.profile.disks import full_disk

WAYS = {
    "the window's button": (pygame.WINDOWCLOSE, pygame.QUIT),
    "Cmd+Q or logging out": (pygame.QUIT,),
    "a close with no QUIT after it": (pygame.WINDOWCLOSE,),
}
every_way = pytest.mark.parametrize("events", WAYS.values(), ids=WAYS)


def close(pilot, events):
    for kind in events[:-1]:
        pygame.event.post(pygame.Event(kind))
    pilot.send(events[-1])


@every_way
def test_closing_asks_about_unsaved_data_and_a_second_request_quits(pilot, events):
    with full_disk():
        pilot.set(muted=True)
        pilot.app.store.flush()
        close(pilot, events)
        assert pilot.app.running and "Quit without saving?" in pilot.words()
        close(pilot, events)
        assert not pilot.app.running


@every_way
def test_closing_is_one_request(pilot, monkeypatch, events):
    requests = []
    monkeypatch.setattr(pilot.director, "quit", lambda: requests.append("quit"))
    close(pilot, events)
    assert requests == ["quit"] and pilot.app.running
