"""Setting up a game, playing it, and its result."""
