"""The old home of two functions, until their last user imports them from `moves`."""

from game.rules.moves import captures, is_protected

__all__ = ["captures", "is_protected"]
