"""The rules of Xiangqi. The names listed here are public; the modules behind them are not."""

from game.rules.fen import START_FEN
from game.rules.history import Game, Outcome, Reason
from game.rules.pieces import Kind, Piece, Side
from game.rules.position import MalformedMoveError, Move, Position
from game.rules.refusal import IllegalMoveError
from game.rules.ruleset import Rules, RulesError
from game.rules.setup import PositionError
from game.rules.values import material

__all__ = [
    "START_FEN",
    "Game",
    "IllegalMoveError",
    "Kind",
    "MalformedMoveError",
    "Move",
    "Outcome",
    "Piece",
    "Position",
    "PositionError",
    "Reason",
    "Rules",
    "RulesError",
    "Side",
    "material",
]
