"""Writing games into the player's own files, and saying beforehand what a format would lose."""
