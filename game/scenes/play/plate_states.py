"""What the name plates say during a game: whose move it is, and the clocks."""

import math

from game.language import Phrase
from game.match.match import Match
from game.match.person import Person
from game.match.presets import LOW_MOVE_TIME, LOW_TIME
from game.rules import Side
from game.scenes.seats import seats_in
from game.ui.core.app import App
from game.ui.widgets.name_plate import Countdown, PlateState
from game.ui.widgets.widget import Words


def plate_states(app: App, match: Match, person: Person) -> dict[Side, PlateState]:
    """What each side's plate says now."""
    seats, plates = seats_in(app, match.saved), {}
    for side in Side:
        active = side is match.turn and not match.is_over
        if match.players[side] is person:
            status: Words = Phrase("Your move") if active else ""
        elif person.warning:
            status = Phrase("Waiting for you")
        elif match.players[side].failure:
            status = Phrase("Not answering")
        else:
            status = _thinking(app) if active else match.setup.opponent.status
        plates[side] = PlateState(seats[side], status, active, *countdowns(match, side))
    return plates


def countdowns(match: Match, side: Side) -> tuple[Countdown | None, Countdown | None]:
    """A side's clock and its time for the move, each None if the game has none."""
    clock = move_clock = None
    if (seconds := match.saved.seconds_left.get(side)) is not None:
        clock = Countdown(math.ceil(seconds), seconds <= LOW_TIME)
    control = match.setup.time_control
    if control and (seconds := match.clocks.left_for_move(side)) is not None:
        is_low = seconds <= min(LOW_MOVE_TIME, control.move_limit // 3)
        move_clock = Countdown(math.ceil(seconds), is_low)
    return clock, move_clock


def _thinking(app: App) -> Phrase:
    dots = 3 if app.settings.reduced_motion else 1 + int(app.timeline.now * 3) % 3
    return Phrase("Thinking{dots}", dots="." * dots)
