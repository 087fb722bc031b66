"""What the plates say during a game: whose move it is, and the clocks."""

import math

from game.bot.characters import Character
from game.language import Phrase
from game.match.match import Match
from game.match.presets import LOW_MOVE_TIME, LOW_TIME
from game.rules import Side
from game.scenes.seats import seats_in
from game.ui.core.app import App
from game.ui.widgets.basic import Words
from game.ui.widgets.plate import Countdown, PlateState


def plates_in_match(app: App, match: Match) -> dict[Side, PlateState]:
    seats, plates = seats_in(app, match.saved), {}
    for side in Side:
        active = side is match.turn and not match.outcome
        if match.bot and side is not match.player:
            status = _bots_status(app, match, active)
        else:
            status = Phrase("Your move") if active else ""
        plates[side] = PlateState(seats[side], status, active, *countdowns(match, side))
    return plates


def countdowns(match: Match, side: Side) -> tuple[Countdown | None, Countdown | None]:
    """A side's clock, and its time for the move."""
    clock = move_clock = None
    if (seconds := match.saved.seconds_left.get(side)) is not None:
        clock = Countdown(math.ceil(seconds), seconds <= LOW_TIME)
    control = match.setup.time_control
    if control and (seconds := match.clocks.left_for_move(side)) is not None:
        is_low = seconds <= min(LOW_MOVE_TIME, control.move_limit // 3)
        move_clock = Countdown(math.ceil(seconds), is_low)
    return clock, move_clock


def _bots_status(app: App, match: Match, active: bool) -> Words:
    if match.bot and match.bot.error:
        return Phrase("Not answering")
    if active:
        dots = 3 if app.settings.reduced_motion else 1 + int(app.timeline.now * 3) % 3
        return Phrase("Thinking{dots}", dots="." * dots)
    if isinstance(match.setup.opponent, Character):
        return Phrase("Level {level} of 8", level=match.setup.opponent.level)
    if match.setup.elo:
        return Phrase("Rating {rating}", rating=match.setup.elo)
    return Phrase("Your engine")
