"""One game being played or replayed: players, turn, undo, clocks, resigning and draw offers."""
