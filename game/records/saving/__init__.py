"""Writes games into the player's own files, and says beforehand what a format would lose."""
