"""What a name plate says while a match is being played."""

from collections.abc import Mapping

from game.bot.characters import character_at
from game.language import Phrase
from game.match.match import Match
from game.match.presets import LOW_TIME
from game.rules import Piece, Side
from game.storage.terms import LADDER
from game.ui.core.app import App
from game.ui.widgets.basic import Words
from game.ui.widgets.plate import Plate, clock_text


def show_emblem(plates: Mapping[Side, Plate], opponent: int, player: Side) -> None:
    """A level's plate carries the piece from its card in the menu."""
    if opponent in LADDER:
        plates[player.opponent].emblem = Piece(player.opponent, character_at(opponent).emblem.kind)


def update_plate(app: App, plate: Plate, match: Match, awaits_player: bool) -> None:
    """`awaits_player` is true while the opponent holds its move for a take-back."""
    side = plate.side
    before = (plate.name, plate.status, plate.active, plate.clock)
    plate.active = side is match.turn and not match.outcome
    if not match.opponent or side is match.player:
        plate.status = Phrase("Your move") if plate.active else ""
    else:
        plate.status = Phrase("Waiting for you") if awaits_player else _status(app, plate, match)
        if match.terms.opponent not in LADDER:
            plate.name = match.opponent_name
    if (seconds := match.saved.seconds_left.get(side)) is not None:
        plate.clock, plate.clock_is_low = clock_text(seconds), seconds <= LOW_TIME
        if plate.clock_is_low and side is match.player and plate.clock != before[-1]:
            app.audio.play("tick")
    if before != (plate.name, plate.status, plate.active, plate.clock):
        app.redraw()


def _status(app: App, plate: Plate, match: Match) -> Words:
    if match.opponent and match.opponent.error:
        return Phrase("Not answering")
    if plate.active:
        dots = 3 if app.settings.reduced_motion else 1 + int(app.timeline.now * 3) % 3
        return Phrase("Thinking{dots}", dots="." * dots)
    if match.terms.opponent in LADDER:
        return Phrase("Level {level} of 8", level=match.terms.opponent)
    return Phrase("Your engine")
