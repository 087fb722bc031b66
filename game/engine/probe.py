"""The old home of `EngineProbe`, until its last user imports it from `client`."""

from game.engine.client import EngineProbe

__all__ = ["EngineProbe"]
