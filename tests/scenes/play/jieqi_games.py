"""Games of Jieqi on the play screen, with a deal that the test has chosen."""

import random

from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.rules import JIEQI, JIEQI_FEN, Deal, Game, Side
from game.rules.pieces import PIECES
from game.rules.points import point_named
from game.scenes.places import ToMatch
from game.system.files.slots import Slot
from tests.diagrams import moves
from tools.scripted_player import ScriptedPlayer


def deal_with(known, seed=0, fen=JIEQI_FEN):
    """`known` fixes some points, as in `c3R b9n`. The seed shuffles the rest."""
    position, fixed = Game(fen, rules=JIEQI).position, {}
    for word in known.split():
        point, piece, pool = point_named(word[:2]), PIECES[word[2]], list(position.pool)
        pool.remove(piece)
        position, fixed[point] = position.with_piece(point, None)._replace(pool=tuple(pool)), piece
    return Deal({**Deal.shuffled(position, random.Random(seed)).pieces, **fixed})


def start_jieqi(pilot, known="", replies="", seed=0, opponent=5, fen=JIEQI_FEN, clock=None):
    """The player has Red, against a script that plays its `replies`. Returns the match."""
    opponent = opponent_at(opponent) if isinstance(opponent, int) else opponent
    saved = SavedGame.new(MatchSetup(opponent, Side.RED, fen, (), clock, rules=JIEQI))
    saved.deal = deal_with(known, seed, fen)
    pilot.opponent = None if replies is None else ScriptedPlayer(moves(replies))
    pilot.go(ToMatch(saved, Slot()))
    pilot.app.timeline.skip()
    pilot.frame()
    return pilot.scene.match
