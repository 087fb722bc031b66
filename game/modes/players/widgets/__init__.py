"""The parts of the players' screens."""
