"""Puzzles: rated, by theme, and against the clock in Rush."""
