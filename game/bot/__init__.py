"""The computer player. The names listed here are public; the modules behind them are not."""

from game.bot.client import Engine
from game.bot.request import EngineError, Limits, Reply

__all__ = ["Engine", "EngineError", "Limits", "Reply"]
