"""A board for a screen, from a bare one to a game's with its name plates."""
