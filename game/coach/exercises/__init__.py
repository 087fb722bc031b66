"""Positions in which the player must find a move: what lessons, puzzles and drills share."""
