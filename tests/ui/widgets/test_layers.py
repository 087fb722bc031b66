"""The board, the plates and the move list repeat their pixels until something changes."""

import pygame

from game.profile.games.setup import TimeControl
from game.ui.widgets.moves.move_list import MoveList
from tests.diagrams import random_game
from tests.scenes.helpers import pixels, speak, start


def test_what_is_repeated_is_what_would_be_drawn_afresh(pilot):
    game, canvas = random_game(3, 40), pilot.app.canvas
    start(pilot, given=" ".join(move.iccs() for move in game.moves), clock=TimeControl(60, 0))
    changes = [
        lambda: pilot.move(game.legal_moves()[0]),
        lambda: pilot.key("left"),
        lambda: pilot.hover(pilot.the(MoveList).box.center),
        lambda: pilot.send(pygame.MOUSEWHEEL, y=2),
        lambda: pilot.key("ctrl+f"),
        lambda: pilot.press("Words"),
        lambda: pilot.press("Undo"),
        lambda: pilot.key("tab", "tab"),
        lambda: pilot.set(larger_text=True),
        lambda: speak(pilot, "vi"),
    ]
    for number, change in enumerate(changes):
        change()
        pilot.run(1.2)
        repeated = pixels(pilot, canvas.area)
        pilot.stack.resize()  # which forgets every picture
        pilot.stack.draw()
        assert (repeated == pixels(pilot, canvas.area), number) == (True, number)
