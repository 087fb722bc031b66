"""What every screen promises: building changes nothing, and its parts close in any order."""

import pytest

from game.coach.adviser import Advisers
from game.records import Record
from game.rules import Game, Side
from game.scenes.places import ToGuess, ToReview
from game.scenes.seats import unnamed_seats
from game.ui.core.scene import Scene
from tests.diagrams import moves
from tools import tour

RECORD = Record(game=Game(moves=moves("h2e2 h9g7")))
LAYOUT = {"box", "capture_spots"}  # where things were put, which only `build` knows


def state_of(scene):
    return {
        (type(owner).__name__, id(owner), name): value
        for owner in (scene, *scene.parts)
        for name, value in vars(owner).items()
        if name not in LAYOUT
    }


def test_building_a_screen_sets_nothing_in_it_or_its_parts(pilot, monkeypatch):
    build, changed = Scene.widgets, set()

    def watched(scene):
        before, widgets, after = state_of(scene), build(scene), state_of(scene)
        if before != after:
            changed.update(key[::2] for key in after if after[key] != before.get(key, ...))
        return widgets

    monkeypatch.setattr(Scene, "widgets", watched)
    assert list(tour.visit(pilot)) and changed == set()


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize(
    "place",
    [ToReview(RECORD, unnamed_seats(), Side.RED), ToGuess(RECORD, unnamed_seats(), Side.RED)],
    ids=["review", "guess"],
)
def test_a_busy_engine_ends_with_its_screen_whichever_part_closes_first(
    pilot, coach, monkeypatch, place, reverse
):
    monkeypatch.setattr(Advisers, "rest", lambda self: self.built_in().rest())
    monkeypatch.setattr(coach, "poll", lambda: None)
    pilot.go(place)
    if isinstance(place, ToGuess):
        pilot.until(lambda: pilot.scene.quiz.asks)
        pilot.move("c3c4")
    pilot.until(lambda: coach.game)
    if reverse:
        pilot.scene.parts.reverse()
    pilot.scene.back()
    assert coach.closed
