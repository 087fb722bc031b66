"""The computer player. The names listed here are public; the modules behind them are not."""

from game.bot.engine import Engine
from game.engine.request import EngineError, Limits, Reply

__all__ = ["Engine", "EngineError", "Limits", "Reply"]
