"""The lists of games: the player's own, and those in a file."""
