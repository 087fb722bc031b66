"""Who is named on each plate, and what the plate says of them."""

from collections.abc import Mapping

from game.bot.characters import Character
from game.language import Phrase
from game.profile.games.saved_game import SavedGame, Summary
from game.profile.opponents import RIVAL_FACE, RIVAL_NAME, Opponent, OpponentKind
from game.records import Record
from game.rules import Kind, Piece, Side
from game.scenes.choices import SIDES
from game.scenes.places import Seats
from game.ui.core.app import App
from game.ui.widgets.basic import Words
from game.ui.widgets.plate import PlateState, Seat


def face_of(opponent: Opponent | None) -> str | None:
    if isinstance(opponent, Character):
        return opponent.id
    return RIVAL_FACE if opponent is OpponentKind.RIVAL else None


def seat(side: Side, name: Words = "", opponent: Opponent | None = None) -> Seat:
    kind = opponent.emblem.kind if isinstance(opponent, Character) else Kind.GENERAL
    return Seat(name or SIDES[side], Piece(side, kind), face_of(opponent))


def unnamed_seats() -> Seats:
    return {side: seat(side) for side in Side}


def own_seats(opponent: Opponent, side: Side, engine_name: str, own_name: str = "") -> Seats:
    """In one of the player's own games, in which they play `side`."""
    if opponent is OpponentKind.SECOND_PLAYER:
        return unnamed_seats()
    rival = opponent.name if isinstance(opponent, Character) else engine_name
    rival = RIVAL_NAME if opponent is OpponentKind.RIVAL else rival
    return {
        side: seat(side, own_name or Phrase("You")),
        side.opponent: seat(side.opponent, rival, opponent),
    }


def seats_in(app: App, saved: SavedGame) -> Seats:
    setup = saved.setup
    return own_seats(setup.opponent, setup.side, saved.engine_name, app.settings.player_name)


def tagged_seats(record: Record) -> Seats:
    opponents = {own.side.opponent: own.opponent} if (own := Summary.of(record)) else {}
    return {
        side: seat(side, record.tags.get(side.title(), "").strip(" ?"), opponents.get(side))
        for side in Side
    }


def without_faces(plates: Mapping[Side, PlateState]) -> dict[Side, PlateState]:
    """For a screen that shows the face larger elsewhere."""
    return {
        side: each._replace(seat=each.seat._replace(face=None)) for side, each in plates.items()
    }


def plates_in_record(seats: Seats, turn: Side) -> dict[Side, PlateState]:
    waiting = PlateState(seats[turn.opponent])
    return {turn: PlateState(seats[turn], Phrase("To move"), True), turn.opponent: waiting}
