"""The player's saved games, finished and unfinished, and what a finished one counts for."""
