"""Who is named on each plate, and what the plate says of them."""

from collections.abc import Mapping

from game.language import Phrase
from game.profile.games.saved_game import GameDetails, Summary
from game.profile.games.setup import MatchSetup
from game.profile.opponents import Opponent
from game.records import Record
from game.rules import Kind, Piece, Side
from game.scenes.choices import SIDES
from game.scenes.places import Seats
from game.ui.core.app import App
from game.ui.widgets.name_plate import PlateState, Seat
from game.ui.widgets.widget import Words


def seat(side: Side, name: Words = "", opponent: Opponent | None = None) -> Seat:
    """Who plays `side`. Without a name, it goes by its colour."""
    kind, face = (opponent.emblem, opponent.face) if opponent else (Kind.GENERAL, None)
    return Seat(name or SIDES[side], Piece(side, kind), face)


def unnamed_seats() -> Seats:
    return {side: seat(side) for side in Side}


def own_seats(setup: MatchSetup, engine_name: str, own_name: str) -> Seats:
    """The seats in one of the player's own games. Two people go by their colours."""
    side, opponent = setup.own_side, setup.opponent
    if not side:
        return unnamed_seats()
    return {
        side: seat(side, own_name or Phrase("You")),
        side.opponent: seat(side.opponent, opponent.name or engine_name, opponent),
    }


def seats_in(app: App, saved: GameDetails) -> Seats:
    """The seats in a saved game, with the player's name and emblem from the settings."""
    seats = dict(own_seats(saved.setup, saved.engine_name, app.settings.player_name))
    if side := saved.setup.own_side:
        seats[side] = seats[side]._replace(own_emblem=app.settings.emblem)
    return seats


def tagged_seats(record: Record) -> Seats:
    """The seats as a record's tags name them. An opponent of the player's keeps its face."""
    own = Summary.of(record)
    opponents = {own.setup.side.opponent: own.setup.opponent} if own else {}
    return {
        side: seat(side, record.tags.get(side.title(), "").strip(" ?"), opponents.get(side))
        for side in Side
    }


def without_faces(plates: Mapping[Side, PlateState]) -> dict[Side, PlateState]:
    """The same plates with pieces for faces, for a screen that shows the face larger elsewhere."""
    return {
        side: each._replace(seat=each.seat._replace(face=None)) for side, each in plates.items()
    }


def plates_in_record(seats: Seats, turn: Side) -> dict[Side, PlateState]:
    """The plates of a game that is being looked through, which say only who is to move."""
    waiting = PlateState(seats[turn.opponent])
    status = Phrase("{side}’s turn", side=turn)
    return {turn: PlateState(seats[turn], status, True), turn.opponent: waiting}
