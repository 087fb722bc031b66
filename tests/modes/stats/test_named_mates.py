from datetime import date

import pytest

from game.coach.ideas.mate_names import Mate
from game.coach.ideas.mates import name_mate
from game.modes.stats.mate_examples import example_of
from game.profile.games.scoring import MatingMove
from game.rules import Game, Side
from game.scenes.places import To
from tests.diagrams import moves
from tests.scenes.helpers import at_bottom, position, puzzle_shown

BLACK_MATES = Game(moves=moves("a0a1 b7e7 h2e2 e7e3 e2e6 h7h5 a1a2 h5e5"))


def collect(pilot, fen, move, name="double cannons"):
    mate = MatingMove(name, fen, move)
    for day in (1, 2):
        pilot.app.store.progress.update(lambda it, day=day: it.add_mate(mate, date(2026, 3, day)))
    pilot.go(To.NAMED_MATES)


@pytest.mark.parametrize("mate", Mate)
def test_each_example_is_the_mate_that_it_stands_for(mate):
    game = example_of(mate)
    assert name_mate(game.copy(len(game.moves) - 1).position, game.moves[-1]) is mate


def test_a_mate_that_was_given_shows_the_players_own_position(pilot):
    collect(pilot, BLACK_MATES.copy(7).fen(), "h5e5")
    assert (position(pilot), at_bottom(pilot)) == (BLACK_MATES.position, Side.BLACK)
    assert all(each in pilot.words() for each in ("1 / 23", "Given: 2 · first on 2026.03.01"))
    pilot.press("Iron bolt")
    assert position(pilot) == example_of(Mate.IRON_BOLT).position and "An example" in pilot.words()


@pytest.mark.parametrize(
    ("fen", "move"), [("?", "h5e5"), (Game().fen(), "?"), (Game().fen(), "a0a9")]
)
def test_a_damaged_position_gives_way_to_the_example(pilot, fen, move):
    collect(pilot, fen, move)
    assert "An example" in pilot.words() and "Given: 2" in pilot.words()


def test_a_name_that_the_game_does_not_know_is_not_counted(pilot):
    collect(pilot, Game().fen(), "h2e2", "fool's mate")
    assert "0 / 23" in pilot.words()


def test_the_arrows_choose_a_mate_and_enter_practises_it(pilot):
    pilot.go(To.RATING)
    pilot.press("Named mates")
    pilot.key("right", "down")
    assert str(Mate.DOUBLE_HORSES.description) in pilot.words()
    pilot.key("return")
    assert Mate.DOUBLE_HORSES in puzzle_shown(pilot).themes
