"""Matches for tests, with no screen."""

from game.match.match import Match
from game.match.person import Person
from game.match.player import OfferKind
from game.match.saver import MatchSaver
from game.profile.games.saved_game import SavedGame
from tests.diagrams import moves


def seated(saved, opponent=None, store=None, person=None, judge_mission=lambda saved: None):
    """A person against `opponent` or, with none, at both sides. `saved` may be just a set-up."""
    saved = saved if isinstance(saved, SavedGame) else SavedGame.new(saved)
    side = saved.setup.side
    person = person or Person(side)
    save = MatchSaver(store, saved.setup).save if store else lambda match: None
    return Match(saved, {side: person, side.opponent: opponent or person}, save, judge_mission)


def person_in(match):
    return match.players[match.setup.side]


def play(match, text):
    """The person's moves. One that comes out of turn is made ahead."""
    for move in moves(text):
        person_in(match).play(move)
        match.collect_answers()
    return match


def undo(match):
    return match.offer(OfferKind.TAKE_BACK, person_in(match).side)


def offer_draw(match):
    return match.offer(OfferKind.DRAW, person_in(match).side)
