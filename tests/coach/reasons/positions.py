"""Small positions, and what the coach says of a line in one."""

from game.coach.assess import ScoredLine
from game.coach.reasons.merits import find_reason
from game.engine.request import mate_score
from game.rules import Game
from game.rules.points import point_name
from game.system.tasks import run_through
from tests.diagrams import fen_of, moves

LADDER = fen_of("""
    . . . . k . . . .
    . . . . . . . . .
    R . . . . . . . .
    . . . . . . . . R
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . K . . .
""")
LOOSE_HORSE = fen_of("""
    . . b a k . . . .
    . . . . a . . . .
    . . . . b . . . .
    n . . . . . . . .
    . . . . . . . . r
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    R . . . K . . . .
""")
GUARDED = fen_of("""
    r . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    r . . . . . n . .
    . . . . . . . . .
    . N . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . R . .
""")
MATE_THREAT = fen_of("""
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . r
    . . . . . . . . .
    . . . . . . . . .
    . C . . . . . . .
    r . . . . . . . .
    . . . . K . . . .
""")
ATTACKED_HORSE = fen_of("""
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . r . . . . . . p
    . . . . . . . . .
    . N . . . . . . .
    . . . . . . . . P
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
""")
FORK = fen_of("""
    . . . . k . . . .
    . . . . . . . . .
    . r . . . . . . .
    . . . . . . . . .
    . . . . . c . . .
    . . N . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
""")
CRAMPED = fen_of("""
    . . . a k a . . .
    . . . . . . . . .
    r . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . P . . . . . .
    . C N . . . . C .
    . . R . . . . . .
    . . . K . . . . .
""")
BARE_FILE = fen_of("""
    . . . a k a . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . c . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . B . . . .
    . . . . . . . . .
    . . . A K A . . .
""")
LOOSE_ADVISOR = "1R3a3/3k5/4b4/9/2b6/4C4/4P3P/4B1N1c/3rA4/2BAK4 w"


def scored(game, line, score=0, mate=None):
    line = tuple(moves(line))
    Game(game.fen(), line)  # the line is legal
    return ScoredLine(mate_score(mate) if mate else score, line)


def merit(fen, line, played="", score=0, mate=None):
    game = Game(fen, moves(played))
    return run_through(find_reason(game, scored(game, line, score, mate)))


def reason(*args, **kwargs):
    idea = merit(*args, **kwargs)
    return str(idea.words) if idea else ""


def ringed(idea):
    return set(map(point_name, idea.points))
