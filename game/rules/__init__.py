"""The rules of Xiangqi. The names listed here are public; the modules behind them are not."""

from game.rules.deal import Deal
from game.rules.fen import JIEQI_FEN, START_FEN
from game.rules.history import Game, Outcome, Reason
from game.rules.pieces import Kind, Piece, Side
from game.rules.position import MalformedMoveError, Move, Position
from game.rules.refusal import IllegalMoveError
from game.rules.ruleset import JIEQI, Rules, RulesError
from game.rules.setup import PositionError
from game.rules.values import material

__all__ = [
    "JIEQI",
    "JIEQI_FEN",
    "START_FEN",
    "Deal",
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
